"""The solver's inner loops. Import this late: it brings in Numba.

`values[seat, position]` holds what follows when that seat is about to roll. Sweeps run from the
Gate backwards and use each new value at once (Gauss-Seidel), since most moves go forward.
"""

import numpy as np

from garden_engines.odds.compiling import entry
from garden_engines.odds.signatures import floats, ints
from garden_engines.values import Floats, Ints

_ILLEGAL = -1e9
_OFFERS = floats(), ints(), ints()


@entry(ints(2), floats(3), floats(3), floats(), int, float)
def sweep_chain(
    after: Ints, flows: Floats, values: Floats, per_turn: Floats, sweeps: int, settled: float
) -> float:
    """Improves `values` under fixed policies. Returns the last sweep's largest change."""
    seats, size, moves = flows.shape
    change = 0.0
    for _ in range(sweeps):
        change = 0.0
        for position in range(size - 1, -1, -1):
            for seat in range(seats - 1, -1, -1):
                following = (seat + 1) % seats
                for column in range(len(per_turn)):
                    value = 0.0
                    for move in range(moves):
                        later = values[following, after[position, move], column]
                        value += flows[seat, position, move] * (per_turn[column] + later)
                    moved = abs(value - values[seat, position, column])
                    change = max(change, moved / value if value > 1 else moved)
                    values[seat, position, column] = value
        if change <= settled:
            break
    return change


@entry(ints(2), floats(3), _OFFERS, int, floats(2), int, float)
def sweep_best_reply(
    after: Ints,
    flows: Floats,
    offers: tuple[Floats, Ints, Ints],
    chooser: int,
    wins: Floats,
    sweeps: int,
    settled: float,
) -> float:
    """Improves `wins`, the chooser's chance under its best play. Returns the last change."""
    offer_chance, first_slot, slot_move = offers
    seats, size, moves = flows.shape
    change = 0.0
    for _ in range(sweeps):
        change = 0.0
        for position in range(size - 1, -1, -1):
            for seat in range(seats - 1, -1, -1):
                following = (seat + 1) % seats
                value = 0.0
                if seat == chooser:
                    for offer in range(len(offer_chance)):
                        best = 0.0
                        for slot in range(first_slot[offer], first_slot[offer + 1]):
                            reached = after[position, slot_move[slot]]
                            if reached != position:
                                best = max(best, wins[following, reached])
                        value += offer_chance[offer] * best
                else:
                    for move in range(moves):
                        value += (
                            flows[seat, position, move] * wins[following, after[position, move]]
                        )
                change = max(change, abs(value - wins[seat, position]))
                wins[seat, position] = value
        if change <= settled:
            break
    return change


@entry(ints(2), floats(3), _OFFERS, ints(), floats(3), floats(3), floats(3), float, float)
def sweep_towards_replies(
    after: Ints,
    flows: Floats,
    offers: tuple[Floats, Ints, Ints],
    goals: Ints,
    policies: Floats,
    values: Floats,
    trend: Floats,
    step: float,
    softness: float,
) -> None:
    """Moves each expert's policy by `step` towards its reply to `values + trend`.

    `goals` is each expert's animal, or -1 for another seat. A move within `softness` of the best
    gets a share of the reply.
    """
    offer_chance, first_slot, slot_move = offers
    seats, size, moves = flows.shape
    worth, share = np.zeros(moves), np.zeros(moves)
    for position in range(size - 1, -1, -1):
        for seat in range(seats - 1, -1, -1):
            following, goal = (seat + 1) % seats, goals[seat]
            if goal >= 0:
                for move in range(moves):
                    reached = after[position, move]
                    hoped = values[following, reached, goal] + trend[following, reached, goal]
                    worth[move] = hoped if reached != position else _ILLEGAL
                    flows[seat, position, move] = 0.0
                for offer in range(len(offer_chance)):
                    first, last = first_slot[offer], first_slot[offer + 1]
                    best, total = _ILLEGAL, 0.0
                    for slot in range(first, last):
                        best = max(best, worth[slot_move[slot]])
                    for slot in range(first, last):
                        share[slot - first] = max(0.0, softness + worth[slot_move[slot]] - best)
                        total += share[slot - first]
                    for slot in range(first, last):
                        chance = (1 - step) * policies[seat, position, slot]
                        chance += step * share[slot - first] / total
                        policies[seat, position, slot] = chance
                        flows[seat, position, slot_move[slot]] += offer_chance[offer] * chance
            for column in range(values.shape[2]):
                value = 0.0
                for move in range(moves):
                    later = values[following, after[position, move], column]
                    value += flows[seat, position, move] * later
                values[seat, position, column] = value
