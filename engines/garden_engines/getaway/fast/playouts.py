"""Bulk simulation of the built-in strategies."""

import numpy as np

from garden_engines.game import MAX_TURNS
from garden_engines.getaway.fast.solver import solver_for
from garden_engines.getaway.rules import Getaway, deals, roll_moves
from garden_engines.getaway.setup import ANIMALS
from garden_engines.odds.speed import compiled
from garden_engines.odds.values import Batch
from garden_engines.seeds import series_key


def play_fast(game: Getaway, seed: int, numbers: range) -> Batch | None:
    if any(map(callable, game.players)) or not compiled():
        return None
    from garden_engines.getaway.fast.playout_kernel import deal_out, play_out

    solver, possible = solver_for(game), deals(game.start().favourites)
    solver.check_work(possible)
    race, series, games = solver.race, np.uint64(series_key(seed)), np.array(numbers)
    start = (race.position(game.positions), 0 if game.favourites else 1, MAX_TURNS)
    rolls = (
        np.array([float(chance) for chance in race.rolls.values()]),
        np.array([race.offers.index(roll_moves(roll)) for roll in race.rolls]),
    )
    slots = (race.first_slot, race.slot_move)
    dealt = deal_out(series, games, np.full(len(possible), 1 / len(possible)))
    outcomes, seats = (
        np.zeros((len(games), len(ANIMALS))),
        np.zeros((len(games), len(game.players))),
    )
    turns = np.zeros_like(games)
    for index in np.unique(dealt):
        rows, deal = dealt == index, possible[index]
        policies = np.stack(solver.policies(deal))
        escaped, turns[rows] = play_out(
            series, games[rows], start, rolls, slots, race.after, policies
        )
        outcomes[rows] = escaped[:, None] == np.arange(len(ANIMALS))
        seats[rows] = escaped[:, None] == [ANIMALS.index(animal) for animal in deal]
    return Batch(numbers, outcomes, seats, turns)
