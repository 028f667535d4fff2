"""An experiment's results as rows, for files and for Python."""

from collections.abc import Callable, Iterator
from typing import Any

from garden_engines.trials.results import whole_if_so
from garden_engines.values import Rows
from garden_widgets.table.modes.experiment.findings import Findings, Series
from garden_widgets.table.modes.experiment.verdict import difference

Row = dict[str, Any]


def rows(part: str, found: Findings, seed: int) -> Rows:
    """Every row says what it is about, so that files can be put together."""
    made = [
        {
            "source": series.name,
            **row,
            "question": found.question.text,
            "seed": seed if series.results.seed is not None else None,
        }
        for series in found.series
        if series.results.trials
        for row in _PARTS[part](found, series)
    ]
    if part == "numbers" and found.followed[1:] and found.series[1].results.seed is not None:
        gap, low, high = difference(found, *found.followed)
        blank = dict.fromkeys(made[0]) | {"question": found.question.text, "seed": seed}
        made.append(
            blank
            | {"source": "B − A", "outcome": found.focus, "estimate": gap, "low": low, "high": high}
        )
    return made


def _numbers(found: Findings, series: Series) -> Iterator[Row]:
    for outcome in series.results.question.outcomes:
        yield series.results.row(outcome) | {"theory": series.expected(outcome)}


def _tally(found: Findings, series: Series) -> Iterator[Row]:
    if not found.question.unit:
        yield from _numbers(found, series)
    for outcome, histogram in series.results.histograms.items():
        for value, count in sorted(histogram.items()):
            yield {"measure": outcome, "result": value, "count": count}


def _trail(found: Findings, series: Series) -> Iterator[Row]:
    if series.has(found.focus) and series.in_order:
        for trials, (value, low, high) in series.results.trail(found.focus):
            estimate = {"estimate": value, "low": low, "high": high}
            yield {
                "outcome": found.focus,
                "trials": trials,
                **estimate,
                "theory": series.expected(found.focus),
            }


def _samples(found: Findings, series: Series) -> Iterator[Row]:
    for name, size, value in series.samples(found.focus, found.sample_size):
        yield {"outcome": found.focus, "sample": name, "trials": size, "estimate": value}


def _trials(found: Findings, series: Series) -> Iterator[Row]:
    outcomes = series.results.question.outcomes
    for number, values in enumerate(series.results.first.tolist() if series.in_order else (), 1):
        if found.question.unit:
            result = " ".join(str(whole_if_so(value)) for value in values)
        else:
            result = " and ".join(o for o, share in zip(outcomes, values, strict=True) if share)
        yield {"trial": number, "result": result or "unfinished"}


_PARTS: dict[str, Callable[[Findings, Series], Iterator[Row]]] = {
    "numbers": _numbers,
    "tally": _tally,
    "trail": _trail,
    "samples": _samples,
    "trials": _trials,
}
