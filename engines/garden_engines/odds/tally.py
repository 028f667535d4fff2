"""Simulated games added up into odds, all at once or a slice at a time."""

from collections.abc import Callable, Iterator

import numpy as np

from garden_engines.game import MAX_TURNS, AnyGame, Result
from garden_engines.intervals import wilson
from garden_engines.values import Batch, Odds

LIVE_SEED = 0
"""Fixed, so that two games which a viewer saw alike get the same numbers."""
LIVE_GAMES = 100_000

_TRIAL, _FIRST_SLICE, _LARGEST_SLICE = 8, 500, 2_000
_ORDINARY_TURNS = 100
"""Where games are longer than this, fewer are played."""


class Tally:
    """Running totals, so that memory does not grow with the count."""

    def __init__(
        self, game: AnyGame, seed: int, strategies: tuple[str, ...], notes: tuple[str, ...]
    ) -> None:
        self._outcomes, self._seed = game.outcomes, seed
        self._strategies, self._notes = strategies, notes
        self._wins, self._seat_wins = np.zeros(len(game.outcomes)), np.zeros(len(game.players))
        self._games = self._finished = self._turns = 0

    def add(self, batch: Batch) -> None:
        ended = batch.outcomes.any(axis=1)
        self._wins += batch.outcomes.sum(axis=0)
        self._seat_wins += batch.seats.sum(axis=0)
        self._games += len(batch.numbers)
        self._finished += int(ended.sum())
        self._turns += int(batch.turns @ ended)

    def odds(self) -> Odds:
        games, finished, notes = self._games, self._finished, self._notes
        if finished < games:
            stopped = f"{games - finished:,} games were stopped unfinished at {MAX_TURNS:,} turns."
            notes = (f"{stopped} They count as nobody's win and are left out of the mean.", *notes)
        counts = dict(zip(self._outcomes, self._wins.tolist(), strict=True))
        return Odds(
            method="simulated",
            chances={outcome: count / games for outcome, count in counts.items()},
            seats=tuple((self._seat_wins / games).tolist()),
            mean_turns=self._turns / finished if finished else None,
            strategies=self._strategies,
            notes=notes,
            games=games,
            seed=self._seed,
            intervals={outcome: wilson(count, games) for outcome, count in counts.items()},
            unfinished=games - finished,
        )


def sharpening(tally: Tally, play: Callable[[range], Batch], cost: int) -> Iterator[Odds]:
    """Ever sharper odds. Each slice is a count of work, small enough to run between two clicks."""
    share = affordable_share(play, cost)
    games, first, largest = (
        max(round(count * share), 1) for count in (LIVE_GAMES, _FIRST_SLICE, _LARGEST_SLICE)
    )
    played = 0
    while played < games:
        size = min(max(played, first), largest, games - played)
        tally.add(play(range(played + 1, played + size + 1)))
        played += size
        yield tally.odds()


def affordable_share(play: Callable[[range], Batch], cost: int) -> float:
    """How many of these games take as long as an ordinary fast one. They may never end."""
    trial = play(range(1, max(_TRIAL // cost, 1) + 1))
    return _ORDINARY_TURNS / max(float(trial.turns.mean()), _ORDINARY_TURNS) / cost


def settled(game: AnyGame, result: Result, strategies: tuple[str, ...]) -> Odds:
    """The odds of a game that is over."""
    share = 1 / len(result.outcomes)
    return Odds(
        method="solved",
        chances={outcome: share * (outcome in result.outcomes) for outcome in game.outcomes},
        seats=tuple(result.share * (seat in result.winners) for seat in range(len(game.players))),
        mean_turns=0.0,
        strategies=strategies,
        error=0.0,
        never_ends=0.0,
    )
