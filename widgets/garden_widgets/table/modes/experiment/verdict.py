"""The results in sentences: the estimate, the theory, a difference, and how real data fits."""

from collections.abc import Iterator
from fractions import Fraction
from math import isfinite

from htpy import Node, b, div, p

from garden_engines.experiments.real_data.observed import CLASSES, as_far_off
from garden_engines.game import MAX_TURNS
from garden_engines.intervals import Measure
from garden_engines.values import half_up
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import badge, link, plus_or_minus
from garden_widgets.kit.notation import counted, several
from garden_widgets.table.modes.experiment.base import Experiment
from garden_widgets.table.modes.experiment.data_check import in_brief
from garden_widgets.table.modes.experiment.findings import Findings, Series
from garden_widgets.table.modes.experiment.interval_strip import interval_strip

_SURPRISING = 0.05


def verdict(experiment: Experiment, found: Findings, width: float) -> Iterator[Node]:
    if not found.begun:
        yield p(".go-empty")["What do you predict? Run one trial and watch it, then run more."]
    for series in found.followed:
        yield _estimate(found, series)
    if strip := interval_strip(found, width):
        yield div(".go-plot")[to_svg(strip)]
    if experiment.comparing and found.followed[1:]:
        yield _difference(found, *found.followed)
    if experiment.show_theory:
        yield from _theory(experiment, found)
    if experiment.observed:
        yield p(".go-note")[
            f"Your data was read as {in_brief(experiment.observed, found.labels)}. ",
            link(do.CHECK_DATA, "", "Check how"),
        ]
    elif experiment.asked in experiment.brought and not experiment.comparing:
        yield p(".go-notice")[
            "Your data is not in use, because it cannot be read as it stands. ",
            link(do.CHECK_DATA, "", "See why"),
        ]
    if experiment.observed and (theory := found.series[-1].theory) and not found.question.unit:
        yield _fit(
            as_far_off(experiment.observed.results, theory), experiment.observed.results.trials
        )
    if stopped := sum(map(_unfinished, found.series)):
        how = f"count as {MAX_TURNS:,}" if found.question.unit else "are nobody’s win"
        yield p(".go-note")[
            f"{stopped:,} games were stopped unfinished at {MAX_TURNS:,} turns, and {how}."
        ]


def _estimate(found: Findings, series: Series) -> Node:
    results, measure = series.results, series.results.estimate(found.focus)
    trials = several(results.trials, "trial")
    words = f"is the {found.subject} in {trials}."
    if not found.question.unit:
        count = counted(results.count(found.focus))
        words = f"came out “{found.labels[found.focus].text}”: {count} out of {trials}."
    low = max(measure.low, 0) if found.never_negative else measure.low
    return p[
        bool(found.series[1:]) and b(style=f"color: {series.colour}")[f"{series.name}: "],
        b(".go-figure")[found.estimate(series)],
        f" {words}",
        isfinite(measure.low)
        and f" 95% interval: {found.write(low)} to {found.write(measure.high)}.",
    ]


def difference(found: Findings, first: Series, second: Series) -> Measure:
    return second.results.estimate(found.focus).minus(first.results.estimate(found.focus))


def _difference(found: Findings, first: Series, second: Series) -> Node:
    gap, unit = difference(found, first, second), found.question.unit
    if not isfinite(gap.low):
        return None

    def signed(value: float) -> str:
        return f"{value:+,.2f}".replace("-", "−") if unit else found.notation.change(value)

    meaning = (
        "That holds 0, so these trials cannot tell A and B apart."
        if gap.holds(0)
        else f"That is all {'above' if gap.value > 0 else 'below'} 0, "
        "so luck alone is unlikely to explain it."
    )
    return p(".go-finding")[
        b[f"B − A = {signed(gap.value)}{f' {unit}' if unit else found.notation.points}. "],
        f"95% interval: {signed(gap.low)} to {signed(gap.high)}. {meaning}",
    ]


def _theory(experiment: Experiment, found: Findings) -> Iterator[Node]:
    apart = experiment.comparing and any(series.theory for series in found.series)
    for arm, series in zip(
        experiment.arms if apart else experiment.arms[-1:], found.series, strict=False
    ):
        name = found.theory_name + f" for {series.name}" * apart
        if not arm.theory_known:
            yield p(".go-note")["Working out the theory…"]
        elif not series.theory:
            yield p[
                b[f"{name}: none. "],
                experiment.without_theory,
            ]
        elif found.focus in series.theory:
            value, panel = series.theory[found.focus], experiment.panel_odds
            method = "simulated" if panel else "exact" if isinstance(value, Fraction) else "solved"
            after = (
                f" It came from {panel.games:,} other games."
                if panel
                else _holds(found, series, float(value))
            )
            yield p[
                b[
                    f"{name}: {found.write(value)}",
                    plus_or_minus(float(value), panel, found.notation) if panel else None,
                    " ",
                ],
                badge(method),
                after,
            ]


def _holds(found: Findings, series: Series, value: float) -> str:
    if (
        not series.has(found.focus)
        or found.series[1:]
        or not isfinite(series.results.estimate(found.focus).low)
    ):
        return ""
    _, low, high = series.results.estimate(found.focus)
    if low - 1e-9 <= value <= high + 1e-9:
        return " It is inside the interval."
    return " It is outside the interval, which happens by luck about 1 time in 20."


def _fit(share: float, trials: int) -> Node:
    often = f"about {half_up(100 * share)} in 100" if share >= 0.01 else "fewer than 1 in 100"
    surprising = share < _SURPRISING
    return p(".go-finding")[
        b[
            "Your data would be a surprise for this model. "
            if surprising
            else "Your data fits this model. "
        ],
        f"If the model is right, {often} sets of {trials:,} trials are at least this far off, "
        f"over all the outcomes ({CLASSES:,} sets were simulated). ",
        "Check the real pieces, and the counting."
        if surprising
        else "That does not prove it right.",
    ]


def _unfinished(series: Series) -> int:
    results, question = series.results, series.results.question
    if question.id == "length":
        return results.histograms[question.outcomes[0]][MAX_TURNS]
    return round(results.trials - sum(map(results.count, question.outcomes))) * (
        question.id == "winner"
    )
