"""Confidence intervals for simulated chances and means."""

from math import hypot, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Measure(NamedTuple):
    """An estimate and its 95% interval."""

    value: float
    low: float
    high: float

    def holds(self, number: float) -> bool:
        return self.low <= number <= self.high

    def minus(self, other: "Measure") -> "Measure":
        """For independent estimates. With Wilson's intervals, this is Newcombe's."""
        gap = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Measure(gap, gap - below, gap + above)


def share(count: float, trials: int) -> Measure:
    return Measure(count / trials, *wilson(count, trials))


def mean(total: float, squares: float, trials: int) -> Measure:
    """Student's interval, from the sum of the values and of their squares."""
    from scipy.special import stdtrit

    centre = total / trials
    if trials == 1:
        return Measure(centre, -inf, inf)
    variance = max(squares - total * centre, 0) / (trials - 1)
    reach = float(stdtrit(trials - 1, 0.975)) * sqrt(variance / trials)
    return Measure(centre, centre - reach, centre + reach)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when wins are rare or nearly certain."""
    centre = wins + Z**2 / 2
    spread = Z * sqrt(wins * (games - wins) / games + Z**2 / 4)
    low, high = (centre - spread) / (games + Z**2), (centre + spread) / (games + Z**2)
    return (low if wins > 0 else 0.0, high if wins < games else 1.0)


def margin(chance: float, games: int) -> float:
    """How far the further end of the interval lies from a simulated chance."""
    low, high = wilson(chance * games, games)
    return max(chance - low, high - chance)
