"""Randomness as a pure function of a seed and a counter (SplitMix64).

Nothing here has a state, so undoing a step does not reroll it, a simulation can be sliced
any way, and a compiled kernel can play exactly the games that the readable rules would.
"""

import secrets
from hashlib import blake2b
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_SEED = 2**53 - 1
"""The largest whole number that survives a trip through a browser."""

STRIDE, FIRST_MULTIPLIER, SECOND_MULTIPLIER = (
    0x9E3779B97F4A7C15,
    0xBF58476D1CE4E5B9,
    0x94D049BB133111EB,
)
_WORD = 2**64 - 1


def fresh_seed() -> int:
    """A seed short enough to copy from a screen."""
    return secrets.randbelow(10**9)


def series_key(seed: int, student: str = "") -> int:
    """The key of one student's series of games."""
    return int.from_bytes(blake2b(f"{seed}:{student}".encode(), digest_size=8).digest())


def game_seed(seed: int, number: int, student: str = "") -> int:
    """The seed of game `number`, counted from 1, in one student's series."""
    return int(_scramble(series_key(seed, student), number))


def luck(seed: int, step: int) -> float:
    """The number from 0 to 1 that decides one step of a game."""
    return float(_scramble(seed, step) / 2**53)


def lucks(seed: int, numbers: NDArray[np.int64], step: int) -> NDArray[np.float64]:
    """The luck of one step in many games of a series."""
    seeds = _scramble(series_key(seed), numbers.astype(np.uint64))
    return np.asarray(_scramble(seeds, np.full_like(seeds, step)) / 2**53)


def _scramble(key: Any, counter: Any) -> Any:
    """For whole numbers, or arrays of unsigned ones."""
    bits = (key + (counter + 1) * STRIDE) & _WORD
    bits = ((bits ^ bits >> 30) * FIRST_MULTIPLIER) & _WORD
    bits = ((bits ^ bits >> 27) * SECOND_MULTIPLIER) & _WORD
    return (bits ^ bits >> 31) >> 11
