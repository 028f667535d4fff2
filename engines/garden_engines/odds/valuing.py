"""What a position is worth to the seat under review: solved, or else simulated.

A value is an array: one number if it is certain, and otherwise a result for each simulated game.
Every value uses the same numbered games, so any sum or difference of them has its own interval.
"""

from copy import copy
from dataclasses import dataclass
from math import hypot, sqrt
from typing import Any, Protocol

import numpy as np

from garden_engines.intervals import Z
from garden_engines.odds.engine import Forecast
from garden_engines.odds.rollouts import Rollouts
from garden_engines.odds.tally import affordable_share
from garden_engines.values import TOLERANCE, Floats

REVIEW_SEED, _SCREENING_SEED = 1, 2
_GAMES, _FEWEST_GAMES = 20_000, 30
_ROUGHER = 16
_BEYOND_DOUBT = 4
"""Standard errors. A game has dozens of choices, so a 95% test would often blame one unfairly."""
_ROUNDING = 1e-12
_GENEROUS = (
    "While cards are secret, the chance is the mean of the best replies to each deal that still "
    "fits. That is a little generous, and the difference is put down to information."
)


@dataclass(frozen=True)
class Amount:
    """A chance, or a change in one. A simulated one is within `margin`, 19 times in 20."""

    value: float
    margin: float = 0.0

    @classmethod
    def of(cls, values: Floats | None) -> "Amount":
        if values is None:
            return cls(0.0)
        if len(values) == 1:
            return cls(float(values[0]) if abs(values[0]) > _ROUNDING else 0.0)
        # The second term allows for a result so rare that no game showed it.
        games = len(values)
        margin = hypot(Z * float(values.std(ddof=1)) / sqrt(games), Z**2 / games)
        return cls(float(values.mean()), margin)

    @property
    def clear(self) -> bool:
        """Whether it is too far from 0 to be noise or rounding."""
        return abs(self.value) > max(self.margin / Z * _BEYOND_DOUBT, TOLERANCE)


class Valuer(Protocol):
    @property
    def games(self) -> int | None: ...

    def value(self, forecast: Forecast, choice: Any = None) -> Floats: ...

    def best(self, forecast: Forecast, choices: tuple[Any, ...], made: Any) -> tuple[Any, ...]:
        """All that are best. If the one that was made is among them, it comes first."""

    def result(self, forecast: Forecast) -> Floats | None:
        """If the game is over, and the last value may not have known it."""

    def basis(self, forecast: Forecast) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """How each seat is taken to play (nothing, for a best reply), and any other notes."""


class Solved:
    games = None

    def __init__(self, seat: int) -> None:
        self._seat = seat

    def value(self, forecast: Forecast, choice: Any = None) -> Floats:
        return np.array([forecast.model(choice).best_reply(self._seat)])

    def best(self, forecast: Forecast, choices: tuple[Any, ...], made: Any) -> tuple[Any, ...]:
        worth = {choice: self.value(forecast, choice)[0] for choice in (made, *choices)}
        return tuple(choice for choice in worth if max(worth.values()) - worth[choice] < _ROUNDING)

    def result(self, forecast: Forecast) -> None:
        return None

    def basis(self, forecast: Forecast) -> tuple[tuple[str, ...], tuple[str, ...]]:
        odds, unsure = next(forecast.estimates()), len(forecast.model().worlds) > 1
        return tuple(name * (s != self._seat) for s, name in enumerate(odds.strategies)), (
            *odds.notes,
            *[_GENEROUS] * unsure,
        )


class Simulated:
    def __init__(self, seat: int, start: Forecast) -> None:
        self._seat, rollouts = seat, start.rollouts(None, seat)
        share = affordable_share(lambda numbers: rollouts.play(REVIEW_SEED, numbers), rollouts.cost)
        self.games = max(round(_GAMES * share), _FEWEST_GAMES)
        self._slow = rollouts.cost > 1 or share < 1

    def rough(self) -> "Simulated | None":
        """The same from far fewer games, if this one would keep someone waiting."""
        rough = copy(self)
        rough.games = max(self.games // _ROUGHER, 2)
        return rough if self._slow else None

    def value(self, forecast: Forecast, choice: Any = None) -> Floats:
        return self._wins(forecast.rollouts(choice, self._seat), REVIEW_SEED, range(self.games))

    def best(self, forecast: Forecast, choices: tuple[Any, ...], made: Any) -> tuple[Any, ...]:
        """Successive halving. It has luck of its own, so a lucky winner gains nothing by it."""
        rollouts = {choice: forecast.rollouts(choice, self._seat) for choice in (made, *choices)}
        wins, played = dict.fromkeys(rollouts, 0.0), 0
        while len(wins) > 1:
            numbers = range(played, played + max(self.games // 2 // len(wins), 2))
            for choice in wins:
                wins[choice] += self._wins(rollouts[choice], _SCREENING_SEED, numbers).mean() * len(
                    numbers
                )
            leaders = sorted(wins, key=lambda choice: -wins[choice])[: (len(wins) + 1) // 2]
            wins, played = {choice: wins[choice] for choice in leaders}, numbers.stop
        return tuple(wins)

    def result(self, forecast: Forecast) -> Floats | None:
        rollouts = forecast.rollouts(None, self._seat)
        return self._wins(rollouts, REVIEW_SEED, range(self.games)) if rollouts.result else None

    def basis(self, forecast: Forecast) -> tuple[tuple[str, ...], tuple[str, ...]]:
        rollouts = forecast.rollouts(None, self._seat)
        return rollouts.players, rollouts.notes

    def _wins(self, rollouts: Rollouts, seed: int, numbers: range) -> Floats:
        if result := rollouts.result:
            return np.array([(self._seat in result.winners) * result.share])
        return rollouts.play(seed, numbers).seats[:, self._seat]
