"""Confidence intervals for simulated chances."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when wins are rare or nearly certain."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = (centre - spread) / (games + _Z**2), (centre + spread) / (games + _Z**2)
    return (low if wins > 0 else 0.0, high if wins < games else 1.0)


def margin(chance: float, games: int) -> float:
    """How far the further end of the interval lies from a simulated chance."""
    low, high = wilson(chance * games, games)
    return max(chance - low, high - chance)
