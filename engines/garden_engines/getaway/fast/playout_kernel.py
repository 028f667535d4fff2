"""The simulator's inner loop. It draws the numbers that `seeds.luck` would. Import it late."""

import numpy as np

from garden_engines.odds.compiling import kernel
from garden_engines.odds.values import Floats, Ints
from garden_engines.seeds import FIRST_MULTIPLIER, SECOND_MULTIPLIER, STRIDE

_STRIDE, _FIRST, _SECOND = map(np.uint64, (STRIDE, FIRST_MULTIPLIER, SECOND_MULTIPLIER))


@kernel
def _scramble(key: np.uint64, counter: int) -> np.uint64:
    bits = key + np.uint64(counter + 1) * _STRIDE
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return (bits ^ bits >> np.uint64(31)) >> np.uint64(11)


@kernel
def _pick(chances: Floats, first: int, last: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, among `chances[first:last]`."""
    fraction, picked = _scramble(seed, step) / 2.0**53, first
    for index in range(first, last):
        if chances[index] > 0:
            fraction, picked = fraction - chances[index], index
            if fraction < 0:
                break
    return picked


@kernel
def deal_out(series: np.uint64, numbers: Ints, chances: Floats) -> Ints:
    """Which deal each game begins with."""
    picked = np.empty_like(numbers)
    for row, number in enumerate(numbers):
        picked[row] = _pick(chances, 0, len(chances), _scramble(series, number), 0)
    return picked


@kernel
def play_out(
    series: np.uint64,
    numbers: Ints,
    start: tuple[int, int, int],
    rolls: tuple[Floats, Ints],
    slots: tuple[Ints, Ints],
    after: Ints,
    policies: Floats,
) -> tuple[Ints, Ints]:
    """Each game's escaped animal (negative if it was stopped) and its number of turns."""
    first_position, first_step, max_turns = start
    roll_chance, roll_offer = rolls
    first_slot, slot_move = slots
    escaped, lengths = np.empty_like(numbers), np.empty_like(numbers)
    for row, number in enumerate(numbers):
        seed, position, turns = _scramble(series, number), first_position, 0
        while position < len(after) and turns < max_turns:
            step = first_step + 2 * turns
            offer = roll_offer[_pick(roll_chance, 0, len(roll_chance), seed, step)]
            policy = policies[turns % len(policies), position]
            slot = _pick(policy, first_slot[offer], first_slot[offer + 1], seed, step + 1)
            position, turns = after[position, slot_move[slot]], turns + 1
        escaped[row], lengths[row] = position - len(after), turns
    return escaped, lengths
