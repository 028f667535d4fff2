"""A figure beside its baseline from the same run."""

from time import perf_counter
from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    own: float
    baseline: float
    at_most: float | None = None
    """The target for own ÷ baseline, where less is better."""
    at_least: float | None = None

    @property
    def met(self):
        ratio = self.own / self.baseline
        return (self.at_least or 0) <= ratio <= (self.at_most or ratio)

    def __str__(self):
        target = f"≤ {self.at_most:.3g}" if self.at_most else f"≥ {self.at_least or 0:g}"
        verdict = f"{target:>8}  {'met' if self.met else 'MISSED'}"
        numbers = (self.own, self.baseline, self.own / self.baseline)
        columns = "".join(f"{n:12,.{0 if n >= 100 else 1 if n >= 10 else 2}f}" for n in numbers)
        return f"{self.work:52}{columns}" + verdict * bool(self.at_most or self.at_least)


HEADING = f"{'':52}{'Garden Odds':>12}{'baseline':>12}{'ratio':>12}{'target':>8}"


def seconds(*works, rounds=5):
    """Each one's best time. They take turns, so that a busy spell of the machine falls on all."""
    times = [[] for _ in works]
    for _ in range(rounds + 1):
        for work, taken in zip(works, times, strict=True):
            began = perf_counter()
            work()
            taken.append(perf_counter() - began)
    return [*map(min, times)]
