"""Every turn of a race, from the solver's policies."""

from collections.abc import Sequence
from math import gcd, lcm, prod

import numpy as np

from garden_engines.errors import Unsolvable
from garden_engines.getaway.fast.solver import solver_for
from garden_engines.getaway.rules import MOVES, Getaway
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import State
from garden_engines.odds.turn_table import TurnTable

_MOST_STATES = 1_000_000
_SOONER_BY_RULES = 5
"""For so few turns, a user's function is asked only about the positions that can be reached."""
_DENOMINATOR = 36 * lcm(*range(1, len(MOVES) + 1))
"""Of every chance, if the strategies split evenly between moves."""


def turn_table(game: Getaway, starts: Sequence[State], turns: int | None) -> TurnTable | None:
    if any(map(callable, game.players)) and turns is not None and turns <= _SOONER_BY_RULES:
        return None
    solver, seats = solver_for(game), len(game.players)
    race, deals = solver.race, [*dict.fromkeys(state.deal for state in starts)]
    if len(deals) * seats * race.size > _MOST_STATES:
        if turns is not None and turns <= _SOONER_BY_RULES:
            return None
        raise Unsolvable(
            f"This has over {_MOST_STATES:,} states. Choose the favourites or a shorter track, or "
            "simulate it, with experiment(game, event=..., turns=...) or simulate(game)."
        )
    # The Gate is a tile here, since a finished game keeps the other animals' places.
    track = (game.tiles + 2,) * len(ANIMALS)
    shape, squares = (len(deals), seats, *track), prod(track)
    here = np.ravel_multi_index(tuple(race.tiles_at.T), track)
    strides = [move.step * prod(track[ANIMALS.index(move.animal) + 1 :]) for move in MOVES]
    flows = np.array([[*map(race.flow, solver.policies(deal))] for deal in deals])
    deal, seat, position, move = np.nonzero(flows)
    chance = flows[deal, seat, position, move]
    whole = np.rint(chance * _DENOMINATOR).astype(np.int64)
    exact = np.abs(chance * _DENOMINATOR - whole).max() < 1e-9 and whole.all()
    common = gcd(_DENOMINATOR, int(np.gcd.reduce(whole)))
    places = [*np.ndindex(track)]

    def state(number: int) -> State:
        table, square = divmod(number, squares)
        return State(game.tiles, places[square], table % seats, None, deals[table // seats], game)

    def number(state: State) -> int:
        index = deals.index(state.deal), state.to_move, *state.positions
        return int(np.ravel_multi_index(index, shape))

    return TurnTable(
        size=prod(shape),
        state=state,
        number=number,
        source=(deal * seats + seat) * squares + here[position],
        target=(deal * seats + (seat + 1) % seats) * squares
        + here[position]
        + np.array(strides)[move],
        weight=whole // common if exact else chance,
        denominator=_DENOMINATOR // common if exact else 0,
    )
