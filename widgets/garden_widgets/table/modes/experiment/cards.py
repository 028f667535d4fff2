"""The experiment's four cards of results."""

from collections.abc import Callable

from htpy import (
    Node,
    div,
    h2,
    p,
    section,
    small,
)

from garden_engines.trials.results import KEPT_TRIALS, MOST_SAMPLES, SAMPLE_SIZES
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit import downloads
from garden_widgets.kit.controls import command, link, menu, notation_switch
from garden_widgets.table.modes.experiment.base import Experiment
from garden_widgets.table.modes.experiment.dot_plot import dot_plot, spread_words
from garden_widgets.table.modes.experiment.findings import Findings
from garden_widgets.table.modes.experiment.tally_chart import tally_chart
from garden_widgets.table.modes.experiment.trail_chart import trail_chart
from garden_widgets.table.modes.experiment.verdict import verdict

CHARTS: dict[str, tuple[str, Callable[[Findings, float], Scene]]] = {
    "tally": ("Tally", tally_chart),
    "trail": ("Closing in", trail_chart),
    "samples": ("Many samples", dot_plot),
}
_SWITCHES = {"Theory": "Show the theory", "Panel": "Show the panel’s number", "Truth": "Reveal it"}


def results(experiment: Experiment, found: Findings, width: float, working: Node = None) -> Node:
    """With a card of `working`, the tally comes first, to lie beside it."""

    def card(part: str, extra: Node = None, note: Node = None) -> Node:
        title, draw = CHARTS[part]
        title = "Histogram" if part == "tally" and found.question.unit else title
        return section(".go-card", data_panel=part)[
            div(".go-heading")[h2[title], extra, downloads.links(part, title, found.begun)],
            div(".go-plot")[to_svg(draw(found, width))],
            note,
        ]

    outcomes = {outcome: label.text for outcome, label in found.labels.items()}
    sizes = {str(size): f"{size:,} trials" for size in SAMPLE_SIZES}
    missing = (
        min(MOST_SAMPLES * found.sample_size, experiment.runner.most) - experiment.runner.trials
    )
    return [
        div(".go-row.go-question")[
            h2[found.question.text],
            command(
                do.THEORY,
                style="go-switch",
                pressed=experiment.show_theory,
                key="T",
                about=experiment.theory_waits_for or None,
                usable=not experiment.theory_waits_for,
            )[_SWITCHES[found.theory_name]],
            notation_switch(found.notation.name),
        ],
        div(".go-cards")[
            bool(working) and [card("tally"), working],
            section(".go-card.go-verdict", data_panel="numbers")[
                div(".go-heading")[
                    h2["So far"],
                    len(outcomes) > 1 and menu(do.FOLLOW, "Follow", outcomes, found.focus),
                    downloads.links("numbers", "the numbers", found.begun, ("csv",)),
                ],
                verdict(experiment, found, width),
                found.begun
                and p(".go-note")[
                    link(
                        do.SAVE,
                        "trials.csv",
                        "Download every trial"
                        if experiment.runner.trials <= KEPT_TRIALS
                        else f"Download the first {KEPT_TRIALS:,} trials",
                    )
                ],
            ],
            not working and card("tally"),
            card("trail", small(".go-subject")[found.subject]),
            card(
                "samples",
                menu(do.SAMPLE_SIZE, "Each", sizes, str(found.sample_size)),
                p(".go-note")[
                    spread_words(found)
                    or "The trials are cut into samples, and each sample gets a dot.",
                    " ",
                    missing > 0
                    and link(do.RUN, str(missing), f"Run {missing:,} more trials for more dots"),
                ],
            ),
        ],
    ]
