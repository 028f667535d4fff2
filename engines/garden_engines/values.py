"""Win chances that say what they are, and how to write them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from garden_engines.game import MAX_TURNS

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Rows = list[dict[str, Any]]
"""A table, as pandas and the csv module take it."""

TOLERANCE = 1e-6
"""No chance is called solved unless its error is proved to be below this."""


@dataclass(frozen=True, kw_only=True)
class Odds:
    """Win chances, with the method and the strategies that they rest on.

    >>> round(win_chances("getaway").chances["turtle"], 6)
    0.25
    """

    method: Literal["solved", "simulated"]
    chances: Mapping[str, float]
    seats: tuple[float, ...]
    """Each seat's chance of winning."""
    mean_turns: float | None
    """Turns still to begin. None if the game may never end, or no simulated game did."""
    strategies: tuple[str, ...]
    notes: tuple[str, ...] = ()

    error: float | None = None
    """Solved: no chance is further than this from the truth."""
    never_ends: float | None = None
    """Solved: the chance that the game goes on for ever."""
    gain: float | None = None
    """Solved, with experts: the most that one could add to its chance by playing otherwise."""

    games: int | None = None
    seed: int | None = None
    intervals: Mapping[str, tuple[float, float]] | None = None
    """Simulated: 95% intervals."""
    unfinished: int | None = None
    """Simulated: games stopped at the turn limit. They count as nobody's win."""

    @property
    def rows(self) -> Rows:
        """A row an outcome. A solved chance has no interval."""
        intervals: Mapping[str, Any] = self.intervals or dict.fromkeys(self.chances, (None, None))
        return [
            {"outcome": o, "chance": p, "low": intervals[o][0], "high": intervals[o][1]}
            for o, p in self.chances.items()
        ]

    def __str__(self) -> str:
        width = max(map(len, self.chances))
        lines = [f"{self._method()}. Players: {', '.join(self.strategies)}."]
        for outcome, chance in self.chances.items():
            line = f"  {outcome:<{width}} {percent(chance, 2):>8}"
            if self.intervals:
                low, high = self.intervals[outcome]
                line += f"   (95% interval {percent(low, 2)} to {percent(high, 2)})"
            lines.append(line)
        by_seat = (f"{seat}: {percent(p, 2)}" for seat, p in enumerate(self.seats, 1))
        lines.append(f"By seat: {', '.join(by_seat)}")
        if self.mean_turns is not None:
            lines.append(f"Mean turns: {self.mean_turns:,.2f}")
        return "\n".join([*lines, *self.notes])

    def _method(self) -> str:
        if self.method == "solved":
            return f"Solved to within {TOLERANCE:f}"
        cut_short = f", counting only wins within {MAX_TURNS:,} turns" if self.unfinished else ""
        return f"Simulated over {self.games:,} games with seed {self.seed}{cut_short}"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


@dataclass(frozen=True)
class Batch:
    """Simulated games, a row each."""

    numbers: range
    outcomes: Floats
    """Each outcome's share of the win; all 0 in an unfinished game."""
    seats: Floats
    """Each seat's share of the win."""
    turns: Ints
    points: Ints | None = None
    """Each seat's, in a game that keeps a score."""


def half_up(value: float | Fraction) -> int:
    """As in school. A float that only just misses a half, as 0.38575 × 10,000 does, is one."""
    return floor((round(value, 8) if isinstance(value, float) else value) + Fraction(1, 2))


def percent(chance: float | Fraction, places: int = 1) -> str:
    """A chance as a percentage. Only the impossible reads 0%, and only the certain 100%."""
    if chance <= 0 or chance >= 1:
        return "0%" if chance <= 0 else "100%"
    scale = 10**places
    units = half_up(chance * 100 * scale)
    if units == 0:
        return f"<{1 / scale:.{places}f}%"
    if units == 100 * scale:
        return f">{100 - 1 / scale:.{places}f}%"
    return f"{units / scale:.{places}f}%"
