"""The numbers of `seeds.luck`, for compiled simulators. Import it late."""

import numpy as np

from garden_engines.odds.compiling import kernel
from garden_engines.odds.values import Floats
from garden_engines.seeds import FIRST_MULTIPLIER, SECOND_MULTIPLIER, STRIDE

_STRIDE, _FIRST, _SECOND = map(np.uint64, (STRIDE, FIRST_MULTIPLIER, SECOND_MULTIPLIER))


@kernel
def scramble(key: np.uint64, counter: int) -> np.uint64:
    bits = key + np.uint64(counter + 1) * _STRIDE
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return (bits ^ bits >> np.uint64(31)) >> np.uint64(11)


@kernel
def pick(chances: Floats, first: int, last: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, among `chances[first:last]`."""
    fraction, picked = scramble(seed, step) / 2.0**53, first
    for index in range(first, last):
        if chances[index] > 0:
            fraction, picked = fraction - chances[index], index
            if fraction < 0:
                break
    return picked


@kernel
def pick_evenly(count: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, among so many equally likely outcomes."""
    return int((np.int64(scramble(seed, step)) * count) >> 53)


@kernel
def pick_bit(options: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, evenly among the bits that are set. Gives the bit's number."""
    count, rest = 0, options
    while rest:
        count, rest = count + 1, rest & (rest - 1)
    if count > 1:
        for _ in range(pick_evenly(count, seed, step)):
            options &= options - 1
    bit = 0
    while not options >> bit & 1:
        bit += 1
    return bit
