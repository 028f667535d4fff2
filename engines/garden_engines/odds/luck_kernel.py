"""The numbers of `seeds.luck`, for compiled simulators. Import it late."""

import warnings

import numpy as np

from garden_engines.odds.compiling import inlined
from garden_engines.seeds import FIRST_MULTIPLIER, SECOND_MULTIPLIER, STRIDE
from garden_engines.values import Floats

# The arithmetic is meant to wrap round, which NumPy warns of when there is no Numba.
warnings.filterwarnings("ignore", "overflow", RuntimeWarning, __name__)

_STRIDE, _FIRST, _SECOND = map(np.uint64, (STRIDE, FIRST_MULTIPLIER, SECOND_MULTIPLIER))
_BITS = np.arange(256)[:, None] >> np.arange(8) & 1
_COUNT = _BITS.sum(axis=1).astype(np.uint8)
_NTH = np.argsort(-_BITS, axis=1, kind="stable").astype(np.uint8)


@inlined
def scramble(key: np.uint64, counter: int) -> np.uint64:
    bits = key + np.uint64(counter + 1) * _STRIDE
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND
    return (bits ^ bits >> np.uint64(31)) >> np.uint64(11)


@inlined
def pick(chances: Floats, first: int, last: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, among `chances[first:last]`."""
    fraction, picked = scramble(seed, step) / 2.0**53, first
    for index in range(first, last):
        if chances[index] > 0:
            fraction, picked = fraction - chances[index], index
            if fraction < 0:
                break
    return picked


@inlined
def pick_evenly(count: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, among so many equally likely outcomes."""
    return int((np.int64(scramble(seed, step)) * count) >> 53)


@inlined
def pick_bit(options: int, seed: np.uint64, step: int) -> int:
    """As `Dist.pick`, evenly among the bits that are set. Gives the bit's number, up to 15."""
    # Tables, since the processor would guess wrongly how long a loop runs.
    low, high = options & 255, options >> 8 & 255
    if not high:
        return int(_NTH[low, pick_evenly(_COUNT[low], seed, step) & 7])
    picked = pick_evenly(_COUNT[low] + _COUNT[high], seed, step)
    return int(_NTH[low, picked] if picked < _COUNT[low] else 8 + _NTH[high, picked - _COUNT[low]])
