"""The readable path: games played by their rules. The fast paths are tested against it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from garden_engines.game import MAX_TURNS, AnyGame, Over, Result, Strategy
from garden_engines.own_game import TurnCounter
from garden_engines.record import next_action
from garden_engines.seeds import game_seed
from garden_engines.values import Batch

Strategies = Sequence[Strategy[Any, Any]]

_MOST_STEPS = 20 * MAX_TURNS
"""In a user's own game, even one turn may never end."""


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
    points = []
    for row, number in enumerate(numbers):
        own_seed = game_seed(seed, number)
        state, counter = start(own_seed), TurnCounter(game)
        for _, after in steps(game, strategies, state, own_seed, first_step, counter):
            state = after
        turns[row] = counter.turns
        ending = game.prompt(state)
        result = ending.result if isinstance(ending, Over) else Result((), ())
        for outcome in result.outcomes:
            outcomes[row, game.outcomes.index(outcome)] = 1 / len(result.outcomes)
        seats[row, list(result.winners)] = result.share
        points.append(result.points)
    return Batch(numbers, outcomes, seats, turns, np.array(points) if all(points) else None)


def steps(
    game: AnyGame,
    strategies: Strategies,
    state: Any,
    seed: int,
    step: int,
    counter: TurnCounter | None = None,
    most_turns: int | None = None,
) -> Iterator[tuple[Any, Any]]:
    """Each action and the state after it, until the game is over or has run too long."""
    counter, last_step = counter or TurnCounter(game), step + _MOST_STEPS
    most_turns = MAX_TURNS if most_turns is None else most_turns
    while not isinstance(game.prompt(state), Over) and step < last_step:
        if counter.turns >= most_turns and counter.opens(state):
            return
        counter.leave(state)
        action = next_action(game, state, strategies, seed, step)
        state, step = game.apply(state, action)[0], step + 1
        yield action, state
