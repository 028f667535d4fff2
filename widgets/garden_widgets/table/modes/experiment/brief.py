"""An experiment for younger students: Run, a tally and one line. The rest waits under More."""

import htpy as h

from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, menu, notice_line
from garden_widgets.kit.notation import counted, several
from garden_widgets.kit.notices import Notice
from garden_widgets.table.modes.experiment import controls
from garden_widgets.table.modes.experiment.dot_plot import dot_plot
from garden_widgets.table.modes.experiment.findings import Findings
from garden_widgets.table.modes.experiment.state import ExperimentState
from garden_widgets.table.modes.experiment.tally_chart import tally_chart
from garden_widgets.table.modes.experiment.trail_chart import trail_chart

_RUNS = (1, 10, 100, 1_000, 10_000)
_SAMPLE_SIZES = (6, 20, 60, 100)
_TWO_ABREAST = 600


def buttons(experiment: ExperimentState, notice: Notice | None) -> h.Node:
    runner, questions = experiment.runner, {name: q.text for name, q in experiment.only.items()}
    runs = (
        command(
            do.RUN,
            str(size),
            style="go-main go-primary" if size == 1 else "go-button",
            usable=runner.trials < runner.most,
            key="R" if size == 1 else None,
        )[h.span(class_=None if size == 1 else "go-unseen")["Run "], f"{size:,}"]
        for size in _RUNS
        if size <= runner.most
    )
    return h.section(".go-card.go-controls.go-brief")[
        menu(do.ASK, "Question", questions, experiment.asked)
        if len(questions) > 1
        else h.h2[experiment.question.text],
        h.div(".go-runs", role="group", aria_label="Run trials")[runs],
        h.div(role="alert")[notice_line(notice)],
    ]


def results(experiment: ExperimentState, found: Findings, chart: str, lab_width: float) -> h.Node:
    """A measure has its histogram alone."""
    abreast = lab_width >= _TWO_ABREAST and not found.question.unit
    width = (lab_width - 28) / (1 + abreast) - 8 * abreast
    charts = {"tally": tally_chart(found, width)}
    if not found.question.unit:
        charts[chart] = (
            dot_plot(found, width) if chart == "samples" else trail_chart(found, width, plain=True)
        )
    runner, sizes = experiment.runner, {str(n): str(n) for n in _SAMPLE_SIZES}
    return h.section(".go-card.go-brief-results")[
        h.div(class_={"go-two-charts": abreast})[
            (h.div(".go-plot", data_panel=part)[to_svg(scene)] for part, scene in charts.items())
        ],
        controls.status(experiment, "")
        if runner.running or runner.playing
        else h.div(".go-row")[
            h.p[_so_far(found)],
            chart == "samples" and menu(do.SAMPLE_SIZE, "Groups of", sizes, str(found.sample_size)),
            command(do.AGAIN, style="go-link")["Start again"],
            switch(False),
        ],
    ]


def switch(in_full: bool) -> h.Node:
    return h.button(
        ".go-button.go-detail",
        type="button",
        data_do=do.DETAIL.name,
        aria_expanded=str(in_full).lower(),
    )["Less" if in_full else "More"]


def _so_far(found: Findings) -> h.Node:
    for series in found.followed[:1]:
        trials, name = series.results.trials, found.labels[found.focus].text
        done = several(trials, "trial")
        if found.question.unit:
            return [f"After {done}, the mean is ", h.b[found.estimate(series)], "."]
        return [
            f"“{name}”: {counted(series.results.count(found.focus))} out of {done}, or ",
            h.b[found.estimate(series)],
            ".",
        ]
    return "Press Run to begin."
