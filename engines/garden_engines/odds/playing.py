"""The readable path: games played by their rules. The fast paths are tested against it."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from garden_engines.game import MAX_TURNS, AnyGame, Over, Result, Strategy
from garden_engines.odds.values import Batch
from garden_engines.record import next_action
from garden_engines.seeds import game_seed

Strategies = Sequence[Strategy[Any, Any]]


def play_on(
    game: AnyGame,
    strategies: Strategies,
    start: Callable[[int], Any],
    first_step: int,
    seed: int,
    numbers: range,
) -> Batch:
    """The numbered games of a seed. `start` gives the state that a game's own seed begins in."""
    outcomes = np.zeros((len(numbers), len(game.outcomes)))
    seats = np.zeros((len(numbers), len(game.players)))
    turns = np.zeros(len(numbers), dtype=np.int64)
    for row, number in enumerate(numbers):
        own_seed = game_seed(seed, number)
        result, turns[row] = _play(game, strategies, start(own_seed), own_seed, first_step)
        for outcome in result.outcomes:
            outcomes[row, game.outcomes.index(outcome)] = 1 / len(result.outcomes)
        seats[row, list(result.winners)] = 1 / max(len(result.outcomes), 1)
    return Batch(numbers, outcomes, seats, turns)


def _play(
    game: AnyGame, strategies: Strategies, state: Any, seed: int, step: int
) -> tuple[Result, int]:
    turns = 0
    while not isinstance(prompt := game.prompt(state), Over):
        if game.opens_turn(state):
            if turns == MAX_TURNS:
                return Result((), ()), turns
            turns += 1
        state, _ = game.apply(state, next_action(game, state, strategies, seed, step))
        step += 1
    return prompt.result, turns
