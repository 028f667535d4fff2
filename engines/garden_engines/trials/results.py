"""Trials added up. Only running totals and the first few trials are kept, so memory is bounded."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, Protocol

import numpy as np

from garden_engines.checks import one_of
from garden_engines.intervals import Measure, mean, share
from garden_engines.values import Floats, Rows

MAX_TRIALS = 1_000_000
KEPT_TRIALS = 10_000
SAMPLE_SIZES, MOST_SAMPLES = (6, 10, 30, 60, 100, 1_000), 200

_TRAIL = sorted({round(1.02**n) for n in range(698)} | {10**n for n in range(7)})
_MARKS = sorted({*_TRAIL, *(n * size for size in SAMPLE_SIZES for n in range(1, MOST_SAMPLES + 1))})
"""The counts at which the totals are noted. They do not depend on how the trials are sliced."""


class Subject(Protocol):
    """What results need to know of their question."""

    @property
    def id(self) -> str: ...

    @property
    def text(self) -> str: ...

    @property
    def outcomes(self) -> tuple[str, ...]: ...

    @property
    def unit(self) -> str: ...

    @property
    def theory(self) -> Mapping[str, Fraction | float] | None: ...


class Results:
    def __init__(self, question: Subject, seed: int | None) -> None:
        self.question, self.seed, self.trials = question, seed, 0
        columns = len(question.outcomes)
        self.first: Floats = np.zeros((0, columns))
        self.histograms = {outcome: Counter[float]() for outcome in question.outcomes}
        """For a question with a unit: how often each value came up."""
        self._totals: Floats = np.zeros((2, columns))
        """The sums of the values, and of their squares."""
        self._marks = {0: self._totals}

    def add(self, values: Floats) -> None:
        done, self.trials = self.trials, self.trials + len(values)
        running = self._totals + np.cumsum(np.stack([values, values**2], axis=1), axis=0)
        for mark in _MARKS[bisect_right(_MARKS, done) : bisect_right(_MARKS, self.trials)]:
            self._marks[mark] = running[mark - done - 1].copy()
        self._totals = running[-1].copy()
        if done < KEPT_TRIALS:
            self.first = np.concatenate([self.first, values[: KEPT_TRIALS - done]])
        if self.question.unit:
            for histogram, column in zip(self.histograms.values(), values.T, strict=True):
                seen, counts = np.unique(column, return_counts=True)
                values_seen = map(whole_if_so, seen.astype(float).tolist())
                histogram.update(dict(zip(values_seen, counts.tolist(), strict=True)))

    def count(self, outcome: str) -> float:
        """A shared win counts as a part of one."""
        return self._sums(self._totals, outcome)[0]

    def estimate(self, outcome: str) -> Measure:
        """The outcome's relative frequency, or the mean."""
        return self._measure(self._totals, outcome, self.trials)

    def spread(self, outcome: str) -> float:
        """The standard deviation of one trial."""
        total, squares = self._sums(self._totals, outcome)
        return float(np.sqrt(max(squares - total**2 / self.trials, 0) / max(self.trials - 1, 1)))

    def trail(self, outcome: str) -> Iterator[tuple[int, Measure]]:
        """The estimate as it stood after more and more trials."""
        for trials in _TRAIL[: bisect_right(_TRAIL, self.trials - 1)]:
            yield trials, self._measure(self._marks[trials], outcome, trials)
        if self.trials:
            yield self.trials, self.estimate(outcome)

    def samples(self, outcome: str, size: int) -> list[float]:
        """The estimate from the first `size` trials, from the next `size`, and so on."""
        ends = range(0, min(self.trials, size * MOST_SAMPLES) + 1, size)
        sums = [self._sums(self._marks[end], outcome)[0] for end in ends]
        return [round(gain, 6) / size for gain in np.diff(sums).tolist()]

    @property
    def rows(self) -> Rows:
        """A row an outcome. Where a question has a unit, `estimate` and `theory` are means."""
        theory = self.question.theory
        return [
            self.row(outcome) | {"theory": float(theory[outcome]) if theory else None}
            for outcome in self.question.outcomes
        ]

    def row(self, outcome: str) -> dict[str, Any]:
        count = {} if self.question.unit else {"count": whole_if_so(self.count(outcome))}
        value, low, high = self.estimate(outcome)
        return {
            "outcome": outcome,
            "trials": self.trials,
            **count,
            "estimate": value,
            "low": low,
            "high": high,
        }

    def __repr__(self) -> str:
        return f"<{self.question.text} {self.trials:,} trials with seed {self.seed}>"

    def _measure(self, totals: Floats, outcome: str, trials: int) -> Measure:
        total, squares = self._sums(totals, outcome)
        return mean(total, squares, trials) if self.question.unit else share(total, trials)

    def _sums(self, totals: Floats, outcome: str) -> tuple[float, float]:
        outcomes = self.question.outcomes
        known = outcome if outcome in outcomes else one_of("", outcome, outcomes, "an outcome")
        # Thirds of a win must add up the same however they were sliced.
        sums = totals[:, outcomes.index(known)]
        total, squares = (sums if self.question.unit else sums.round(4)).tolist()
        return total, squares


def whole_if_so(count: float) -> int | float:
    return int(count) if count.is_integer() else count
