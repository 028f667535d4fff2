"""Questions about whole games: who wins, how long they take, and what they score."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from garden_engines.errors import Unsolvable
from garden_engines.game import AnyGame
from garden_engines.odds.rollouts import Rollouts
from garden_engines.own_game import NOBODY
from garden_engines.trials.question import Question, Theory
from garden_engines.trials.results import MAX_TRIALS
from garden_engines.values import Batch, Floats, Odds

TURNS = "turns"
ENDINGS = {
    "winner": "Who wins?",
    "seat": "Which player wins?",
    "length": "How many turns does it take?",
    "score": "What is the score?",
}
_MOST_BY_COST = ((10, MAX_TRIALS), (250, 10_000), (2_500, 1_000))
_FEWEST = 100


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Played(Question):
    """Its callables wait until they are needed, since they may solve or compile."""

    game: AnyGame
    make_rollouts: Callable[[], Rollouts]
    solve: Callable[[], Odds]
    """Raises Unsolvable."""

    @cached_property
    def rollouts(self) -> Rollouts:
        return self.make_rollouts()

    @cached_property
    def theory(self) -> Theory | None:
        try:
            odds = self.solve()
        except Unsolvable:
            return None
        if self.unit:
            known = self.id == "length" and odds.mean_turns is not None
            return {TURNS: odds.mean_turns or 0.0} if known else None
        chances = list(odds.chances.values() if self.id == "winner" else odds.seats)
        rest = max(round(1 - sum(chances), 12), 0.0)
        return dict(zip(self.outcomes, [*chances, rest], strict=False))

    @property
    def notes(self) -> tuple[str, ...]:
        return self.rollouts.notes

    @property
    def most_trials(self) -> int:
        return next((most for cost, most in _MOST_BY_COST if self.rollouts.cost <= cost), _FEWEST)

    def trials(self, seed: int, numbers: range) -> Floats:
        return self._columns(self.rollouts.play(seed, numbers)).astype(float)

    def replay(self, seed: int, number: int) -> Iterator[tuple[Any, Any]]:
        """One trial, as each action and the state after it. The first has no action."""
        return self.rollouts.replay(seed, number)

    def _columns(self, batch: Batch) -> Floats:
        if self.id == "length":
            return np.asarray(batch.turns[:, None])
        if self.id == "score":
            return np.asarray(batch.points)
        if self.id == "winner":
            return batch.outcomes
        return np.column_stack([batch.seats, ~batch.seats.any(axis=1)])


def played(
    game: AnyGame,
    endings: tuple[str, ...],
    rollouts: Callable[[], Rollouts],
    solve: Callable[[], Odds],
) -> Iterator[Played]:
    seats = tuple(str(seat + 1) for seat in range(len(game.players)))
    shapes = {
        "winner": (game.outcomes, ""),
        "seat": ((*seats, NOBODY), ""),
        "length": ((TURNS,), TURNS),
        "score": (seats, "points"),
    }
    for name in endings:
        outcomes, unit = shapes[name]
        yield Played(
            id=name,
            text=ENDINGS[name],
            outcomes=outcomes,
            unit=unit,
            game=game,
            make_rollouts=rollouts,
            solve=solve,
        )
