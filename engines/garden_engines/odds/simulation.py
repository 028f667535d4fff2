"""Playing many games, in a game's fast path where it has one and by its rules where not."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from garden_engines.checks import whole_number
from garden_engines.files import Source, resolve_setup
from garden_engines.game import MAX_TURNS, AnyGame, Over, Result, Strategy
from garden_engines.games import ENGINES, seat_strategies
from garden_engines.odds.intervals import wilson
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.values import Batch, Odds
from garden_engines.record import next_action
from garden_engines.seeds import MAX_SEED, fresh_seed, game_seed

DEFAULT_GAMES = 10_000
MAX_GAMES = 1_000_000_000
_BATCH_SIZE = 100_000


def simulate(game: Source, games: int = DEFAULT_GAMES, seed: int | None = None) -> Odds:
    """Win chances from playing a set-up many times. The seed defaults to the set-up's."""
    return simulate_in_batches(resolve_setup(game), games, seed, lambda batch: None)


def simulate_in_batches(
    game: AnyGame, games: int, seed: int | None, on_batch: Callable[[Batch], None]
) -> Odds:
    """As `simulate`, handing over each batch. Memory does not grow with the count."""
    games = whole_number("games", games, 1, MAX_GAMES)
    if seed is None:
        seed = fresh_seed() if game.seed is None else game.seed
    seed = whole_number("seed", seed, 0, MAX_SEED)
    ENGINES[game.name].forget(game)
    wins, seat_wins = np.zeros(len(game.outcomes)), np.zeros(len(game.players))
    finished = turns = 0
    for batch in _batches(game, games, seed):
        ended = batch.outcomes.any(axis=1)
        wins += batch.outcomes.sum(axis=0)
        seat_wins += batch.seats.sum(axis=0)
        finished += int(ended.sum())
        turns += int(batch.turns[ended].sum())
        on_batch(batch)
    stand_in = ENGINES[game.name].stand_in
    notes = setup_notes(game, stand_in)
    if finished < games:
        stopped = f"{games - finished:,} games were stopped unfinished at {MAX_TURNS:,} turns."
        notes = (f"{stopped} They count as nobody's win and are left out of the mean.", *notes)
    counts = dict(zip(game.outcomes, wins.tolist(), strict=True))
    return Odds(
        method="simulated",
        chances={outcome: count / games for outcome, count in counts.items()},
        seats=tuple((seat_wins / games).tolist()),
        mean_turns=turns / finished if finished else None,
        strategies=modelled(game, stand_in),
        notes=notes,
        games=games,
        seed=seed,
        intervals={outcome: wilson(count, games) for outcome, count in counts.items()},
        unfinished=games - finished,
    )


def _batches(game: AnyGame, games: int, seed: int) -> Iterator[Batch]:
    for first in range(1, games + 1, _BATCH_SIZE):
        numbers = range(first, min(first + _BATCH_SIZE, games + 1))
        yield ENGINES[game.name].play_fast(game, seed, numbers) or play_by_rules(
            game, seed, numbers
        )


def play_by_rules(game: AnyGame, seed: int, numbers: range) -> Batch:
    """The readable path. It runs any strategy, and the fast paths are tested against it."""
    strategies = seat_strategies(game)
    outcomes = np.zeros((len(numbers), len(game.outcomes)))
    seats = np.zeros((len(numbers), len(game.players)))
    turns = np.zeros(len(numbers), dtype=np.int64)
    for row, number in enumerate(numbers):
        result, turns[row] = _play(game, strategies, game_seed(seed, number))
        for outcome in result.outcomes:
            outcomes[row, game.outcomes.index(outcome)] = 1 / len(result.outcomes)
        seats[row, list(result.winners)] = 1 / max(len(result.outcomes), 1)
    return Batch(numbers, outcomes, seats, turns)


def _play(game: AnyGame, strategies: Sequence[Strategy[Any, Any]], seed: int) -> tuple[Result, int]:
    state, step, turns = game.start(), 0, 0
    while not isinstance(prompt := game.prompt(state), Over):
        if game.opens_turn(state):
            if turns == MAX_TURNS:
                return Result((), ()), turns
            turns += 1
        state, _ = game.apply(state, next_action(game, state, strategies, seed, step))
        step += 1
    return prompt.result, turns
