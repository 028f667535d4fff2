"""Bulk simulation of the built-in strategies."""

from functools import partial

import numpy as np

from garden_engines.dist import Dist
from garden_engines.game import MAX_TURNS
from garden_engines.getaway.fast.solver import solver_for
from garden_engines.getaway.rules import Getaway, deals, roll_moves
from garden_engines.getaway.setup import ANIMALS, MAX_SEATS
from garden_engines.getaway.values import State
from garden_engines.odds.speed import compiled
from garden_engines.seeds import series_key
from garden_engines.values import Batch


def play_fast(game: Getaway, seed: int, numbers: range) -> Batch | None:
    if any(map(callable, game.players)) or not compiled():
        return None
    start = game.start()
    dealt = partial(game.with_cards, game.view(start, None))
    states = Dist.uniform(map(dealt, deals(start.favourites)))
    return play_from(game, states, 0 if game.favourites else 1, seed, numbers)


def play_from(
    game: Getaway, states: Dist[State], first_step: int, seed: int, numbers: range
) -> Batch:
    """Games that begin in one of the states, which the luck of step 0 picks. None is mid-turn."""
    from garden_engines.getaway.fast.playout_kernel import deal_out, play_out

    solver, starts = solver_for(game), list(states)
    if "expert" in game.players:
        solver.check_work(start.deal for start in starts)
    race, series, games = solver.race, np.uint64(series_key(seed)), np.array(numbers)
    rolls = (
        np.array([float(chance) for chance in race.rolls.values()]),
        np.array([race.offers.index(roll_moves(roll)) for roll in race.rolls]),
    )
    slots = (race.first_slot, race.slot_move)
    begun = deal_out(series, games, np.array([float(chance) for chance in states.values()]))
    outcomes, seats = (
        np.zeros((len(games), len(ANIMALS))),
        np.zeros((len(games), len(game.players))),
    )
    turns = np.zeros_like(games)
    for index in np.unique(begun):
        rows, state = begun == index, starts[index]
        policies = solver.policies(state.deal)
        # Always as many, so that one compiled kernel serves. Stacking them would copy each.
        in_turn = tuple(policies[(state.to_move + n) % len(policies)] for n in range(MAX_SEATS))
        start = (race.position(state.positions), first_step, MAX_TURNS, len(policies))
        escaped, turns[rows] = play_out(
            series, games[rows], start, rolls, slots, race.after, in_turn
        )
        outcomes[rows] = escaped[:, None] == np.arange(len(ANIMALS))
        seats[rows] = escaped[:, None] == [ANIMALS.index(animal) for animal in state.deal]
    return Batch(numbers, outcomes, seats, turns)
