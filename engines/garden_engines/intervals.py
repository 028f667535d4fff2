"""Confidence intervals for simulated chances and means."""

from functools import lru_cache
from math import cos, hypot, inf, pi, sin, sqrt, tan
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
    centre = total / trials
    if trials == 1:
        return Measure(centre, -inf, inf)
    variance = max(squares - total * centre, 0) / (trials - 1)
    reach = student(trials - 1) * sqrt(variance / trials)
    return Measure(centre, centre - reach, centre + reach)


@lru_cache(maxsize=256)
def student(freedom: int) -> float:
    """The 97.5% point of Student's t. SciPy has it, but cannot be had in a browser."""
    if freedom > 300:  # Abramowitz and Stegun, 26.7.5
        terms = (
            (Z**3 + Z) / 4,
            (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
            (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
            (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
        )
        return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
    low, high = 0.0, pi / 2
    for _ in range(52):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 0.95 else (low, angle)
    return sqrt(freedom) * tan(low)


def _within(angle: float, freedom: int) -> float:
    """The chance that |t| is under √freedom × tan(angle). Likewise, 26.7.3 and 26.7.4."""
    odd = freedom % 2
    total, term = 0.0, cos(angle) if odd else 1.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total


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
