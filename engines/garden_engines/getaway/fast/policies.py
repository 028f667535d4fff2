"""Strategies that need no solving, as policies."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from garden_engines.errors import Unsolvable
from garden_engines.getaway.fast.arrays import Race
from garden_engines.getaway.rules import possible, roll_moves
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import Cards, Move, View
from garden_engines.strategy import player_name, weights_of
from garden_engines.values import Floats


@lru_cache(maxsize=1)
def random_policy(race: Race) -> Floats:
    return race.best(np.zeros(race.legal.shape))


@lru_cache(maxsize=len(ANIMALS))
def loyal_policy(race: Race, favourite: str) -> Floats:
    rank = race.tiles + 1

    def liking(move: Move) -> Floats:
        tile = race.tiles_at[:, ANIMALS.index(move.animal)].astype(np.float64)
        if move.animal == favourite:
            return np.full(race.size, 3.0 * rank * move.step)
        return rank + tile if move.step < 0 else -tile

    return race.best(np.column_stack([liking(move) for _, move in race.slots]))


def function_policy(
    race: Race, function: Callable[[Any, Any], object], seat: int, cards: Cards
) -> Floats:
    """Asks a user's function about every position and roll, given the cards that it can see."""
    policy = np.zeros(race.legal.shape)
    positions = [tuple(tiles) for tiles in race.tiles_at.tolist()]
    for roll, chance in race.rolls.items():
        offer = roll_moves(roll)
        slots = {move: race.slot(roll, move) for move in offer}
        roll_chance = float(chance)
        for position, tiles in enumerate(positions):
            view = View(race.tiles, tiles, seat, roll, seat, cards, True)
            weights = _steady_answer(function, view, possible(offer, view))
            largest = max(weights.values())
            total = sum(weight / largest for weight in weights.values())
            for move, weight in weights.items():
                policy[position, slots[move]] += roll_chance * float(weight / largest / total)
    return race.normalised(policy)


def _steady_answer(
    function: Callable[[Any, Any], object], view: View, moves: tuple[Move, ...]
) -> dict[Move, Any]:
    """Solving a function that rolls its own dice would freeze one roll into a wrong number."""
    first, second = (weights_of(function, function(view, moves), moves) for _ in range(2))
    if first != second:
        raise Unsolvable(
            f"The strategy {player_name(function)} answers the same question in different ways, "
            "so its odds cannot be solved. To choose at random, return a list of moves."
        )
    return first
