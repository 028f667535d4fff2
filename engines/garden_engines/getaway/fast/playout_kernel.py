"""The simulator's inner loop. Import it late."""

import numpy as np

from garden_engines.getaway.setup import MAX_SEATS
from garden_engines.odds.compiling import entry
from garden_engines.odds.luck_kernel import pick, scramble
from garden_engines.odds.signatures import floats, ints
from garden_engines.values import Floats, Ints


@entry(np.uint64, ints(), floats())
def deal_out(series: np.uint64, numbers: Ints, chances: Floats) -> Ints:
    """Which deal each game begins with."""
    picked = np.empty_like(numbers)
    for row, number in enumerate(numbers):
        picked[row] = pick(chances, 0, len(chances), scramble(series, number), 0)
    return picked


@entry(
    np.uint64,
    ints(),
    (int,) * 4,
    (floats(), ints()),
    (ints(),) * 2,
    ints(2),
    (floats(2),) * MAX_SEATS,
)
def play_out(
    series: np.uint64,
    numbers: Ints,
    start: tuple[int, int, int, int],
    rolls: tuple[Floats, Ints],
    slots: tuple[Ints, Ints],
    after: Ints,
    policies: tuple[Floats, ...],
) -> tuple[Ints, Ints]:
    """Each game's escaped animal (negative if it was stopped) and its number of turns."""
    first_position, first_step, max_turns, seats = start
    roll_chance, roll_offer = rolls
    first_slot, slot_move = slots
    escaped, lengths = np.empty_like(numbers), np.empty_like(numbers)
    for row, number in enumerate(numbers):
        seed, position, turns = scramble(series, number), first_position, 0
        while position < len(after) and turns < max_turns:
            step = first_step + 2 * turns
            offer = roll_offer[pick(roll_chance, 0, len(roll_chance), seed, step)]
            policy = policies[turns % seats][position]
            slot = pick(policy, first_slot[offer], first_slot[offer + 1], seed, step + 1)
            position, turns = after[position, slot_move[slot]], turns + 1
        escaped[row], lengths[row] = position - len(after), turns
    return escaped, lengths
