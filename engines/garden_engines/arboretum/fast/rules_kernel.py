"""The rules and the greedy player, on arrays. Import it late."""

import numpy as np

from garden_engines.arboretum.fast.garden_kernel import best_gain, gain, plant, value
from garden_engines.arboretum.fast.layout import (
    COUNTS,
    DISCARD,
    DRAW,
    OVER,
    PLACES,
    PLANT,
    SUMS,
    TURN_UP,
    Fields,
)
from garden_engines.odds.compiling import kernel
from garden_engines.odds.luck_kernel import pick_evenly
from garden_engines.values import Floats, Ints


@kernel
def deal(state: Fields, seat: int, seed: np.uint64, step: int) -> None:
    skip, kind = pick_evenly(int(state.pile_size), seed, step), 0
    while skip >= COUNTS[state.pile[kind]]:
        skip -= COUNTS[state.pile[kind]]
        kind += 1
    bits = int(state.pile[kind])
    for _ in range(skip):
        bits &= bits - 1
    state.pile[kind] ^= bits & -bits
    state.hands[seat, kind] |= bits & -bits
    state.pile_size -= 1


@kernel
def count_draw(state: Fields) -> None:
    state.drawn += 1
    state.phase = PLANT if state.drawn == 2 else DRAW


@kernel
def top_discard(state: Fields, seat: int) -> int:
    return int(state.discards[seat, state.discarded[seat] - 1])


@kernel
def apply(state: Fields, gardens: Fields, choice: int) -> None:
    seat = int(state.to_move)
    if state.phase == DRAW and choice == 0:
        state.phase = TURN_UP
    elif state.phase == DRAW:
        card = top_discard(state, choice - 1)
        state.discarded[choice - 1] -= 1
        state.hands[seat, card >> 3] |= 1 << (card & 7)
        state.taken[card >> 3] |= 1 << (card & 7)
        count_draw(state)
    elif state.phase == PLANT:
        _let_go(state, choice // PLACES)
        plant(gardens[seat], int(state.species), choice // PLACES, choice % PLACES)
        state.phase = DISCARD
    else:
        _let_go(state, choice)
        state.discards[seat, state.discarded[seat]] = choice
        state.discarded[seat] += 1
        state.phase = DRAW if state.pile_size else OVER
        state.to_move, state.drawn = (seat + 1) % state.seats, 0


@kernel
def _let_go(state: Fields, card: int) -> None:
    state.hands[state.to_move, card >> 3] &= 255 ^ 1 << (card & 7)
    state.taken[card >> 3] &= 255 ^ 1 << (card & 7)


@kernel
def list_choices(state: Fields, gardens: Fields, choices: Ints) -> int:
    """In the order of the readable rules. Gives their number."""
    count, seat = 0, int(state.to_move)
    if state.phase == DRAW:
        for source in range(state.seats + 1):
            if state.discarded[source - 1] if source else state.pile_size:
                choices[count] = source
                count += 1
        return count
    for card in range(8 * int(state.species)):
        if state.hands[seat, card >> 3] >> (card & 7) & 1:
            for place in range(gardens[seat].free if state.phase == PLANT else 1):
                choices[count] = card * PLACES + place if state.phase == PLANT else card
                count += 1
    return count


@kernel
def rate_greedily(state: Fields, gardens: Fields, choices: Ints, count: int, rates: Floats) -> None:
    garden, species = gardens[state.to_move], int(state.species)
    for index in range(count):
        choice = choices[index]
        if state.phase == DRAW:
            rates[index] = (
                best_gain(garden, species, top_discard(state, choice - 1)) if choice else 0.5
            )
            continue
        card, at_stake = choice // PLACES if state.phase == PLANT else choice, 1
        for seat in range(state.seats):
            at_stake += int(gardens[seat].points[card >> 3])
        rates[index] = -value(card) * at_stake
        if state.phase == PLANT:
            rates[index] += 1000 * gain(garden, species, card, choice % PLACES)
        else:
            rates[index] -= 4 * best_gain(garden, species, card)


@kernel
def pick_best(choices: Ints, count: int, rates: Floats, seed: np.uint64, step: int) -> int:
    top, tied = rates[0], 0
    for index in range(count):
        if rates[index] > top:
            top, tied = rates[index], 0
        if rates[index] == top:
            choices[tied] = choices[index]
            tied += 1
    return int(choices[pick_evenly(tied, seed, step)])


@kernel
def score(state: Fields, gardens: Fields, marks: Ints) -> None:
    """Each seat's 16 × total + species planted, so that the highest wins."""
    marks[:] = 0
    for kind in range(state.species):
        one_is_held, top = False, 0
        for seat in range(state.seats):
            one_is_held |= bool(state.cancel and state.hands[seat, kind] & 1)
        for seat in range(state.seats):
            top = max(top, _worth(state.hands[seat, kind], one_is_held))
        for seat in range(state.seats):
            garden, planted = gardens[seat], False
            for tree in range(garden.trees):
                planted |= garden.card[tree] >> 3 == kind
            right = _worth(state.hands[seat, kind], one_is_held) == top
            marks[seat] += 16 * int(garden.points[kind]) * right + planted


@kernel
def _worth(bits: int, one_is_held: bool) -> int:
    return int(SUMS[bits & 127 if one_is_held and not bits & 1 else bits])
