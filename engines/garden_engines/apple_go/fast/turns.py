"""Every turn of the model in which cards are put back. Its states forget the Worm's body."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from garden_engines.apple_go.fast.model import BACK, HANDS, RUNNING, STOP
from garden_engines.apple_go.fast.solver import Solver, solver_for
from garden_engines.apple_go.rules import AppleGo, ending_of
from garden_engines.apple_go.setup import STAND_IN
from garden_engines.apple_go.values import State
from garden_engines.odds.notes import modelled
from garden_engines.odds.turn_table import TurnTable

_MOST_PLACES = 20_000

Ends = dict[tuple[int, int], float]
"""The chance of each place of the Snail and spot of the Worm."""


def turn_table(game: AppleGo, starts: Sequence[State], turns: int | None) -> TurnTable | None:
    heads, seats = game.layout.heads(), len(game.players)
    shape = (seats, game.snail_way + 1, len(heads))
    solved = game.replace and not any(map(callable, game.players))
    if turns is not None or not solved or shape[1] * shape[2] > _MOST_PLACES:
        return None
    solver, players = solver_for(game), modelled(game, STAND_IN)
    by_strategy = {name: _turns(solver, name, game.snail_way) for name in set(players)}

    def place(seat: int, snail: int, spot: int) -> int:
        return (seat * shape[1] + snail) * shape[2] + spot

    def state(number: int) -> State:
        seat, snail, spot = map(int, np.unravel_index(number, shape))
        found = State(game=game, head=heads[spot], pile=game.pile, snail=snail, to_move=seat)
        return replace(found, ending="snail" if snail == game.snail_way else ending_of(found))

    def following(seat: int, snail: int, spot: int) -> int:
        over = snail == game.snail_way or solver.model.verdict[spot] != RUNNING
        return place(seat if over else (seat + 1) % seats, snail, spot)

    edges = [
        (place(seat, *start), following(seat, *end), chance)
        for seat, name in enumerate(players)
        for start, ends in by_strategy[name].items()
        for end, chance in ends.items()
    ]
    source, target, chance = map(np.array, zip(*edges, strict=True))
    return TurnTable(
        size=int(np.prod(shape)),
        state=state,
        number=lambda state: place(state.to_move, state.snail, solver.spot(state.head)),
        source=source,
        target=target,
        weight=chance,
    )


def _turns(solver: Solver, strategy: str, way: int) -> dict[tuple[int, int], Ends]:
    model, masks = solver.model, solver.masks(strategy)
    ahead, rest, verdict = model.ahead.tolist(), model.rest.tolist(), model.verdict.tolist()
    drawn = [(hand, chance) for hand, chance in enumerate(model.drawn.tolist()) if chance]

    def chosen(choice: int, snail: int, spot: int, hand: int) -> Ends:
        if choice == STOP:
            return {(snail + (not HANDS[hand][-1]), spot): 1.0}
        if choice == BACK:
            return {(max(snail - HANDS[hand][BACK], 0), spot): 1.0}
        spot = ahead[spot][choice]
        if verdict[spot] != RUNNING:
            return {(snail, spot): 1.0}
        return played(snail, spot, rest[hand][choice])

    @cache
    def played(snail: int, spot: int, hand: int) -> Ends:
        liked = [choice for choice in range(STOP + 1) if masks[snail, hand, spot] >> choice & 1]
        return _mixed([(chosen(choice, snail, spot, hand), 1 / len(liked)) for choice in liked])

    def turn(snail: int, spot: int) -> Ends:
        hands = [(played(snail, spot, hand), chance) for hand, chance in drawn]
        return _mixed([({(snail + 1, spot): 1.0}, model.snail_face), *hands])

    running = [spot for spot, each in enumerate(verdict) if each == RUNNING]
    return {(snail, spot): turn(snail, spot) for snail in range(way) for spot in running}


def _mixed(parts: Sequence[tuple[Ends, float]]) -> Ends:
    whole: Ends = defaultdict(float)
    for ends, share in parts:
        for end, chance in ends.items() if share else ():
            whole[end] += share * chance
    return whole
