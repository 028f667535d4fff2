"""How a set-up and a state are laid out for the kernels. A set of choices is a mask of bits."""

from typing import Any, TypeAlias

import numpy as np

from garden_engines.getaway_6plus.setup import MAX_EFFECTS

Fields: TypeAlias = Any
"""One element of a record array, whose fields are attributes with or without Numba."""

NONE = -1
FORWARD, REROLL = 0b1111, 8
"""Bits 0 to 3 move an animal forward, 4 to 7 move it back, and bit 8 rerolls."""
RED, YELLOW, LETTUCE, BUSH, TRAMPOLINE, SKATEBOARD = range(16, 22)
"""A back is one of these, or else the mask of the animals that it shows."""
RANDOM, LOYAL, EXPERT = range(3)
FEATURES = 11

_SLOTS = MAX_EFFECTS + 1

SETUP = np.dtype(
    [
        ("tiles", "i8"),
        ("seats", "i8"),
        ("secret", "i8"),
        ("start_back", "i8"),
        ("strategy", "i8", 4),
        ("rolls", "i8", 5),  # What each equally likely roll offers, a byte each.
        ("faces", "i8", 12),  # A mask each for red's faces, then yellow's.
        ("luck", "f8", 4),  # How often the dice offer each animal, as a log ratio to the mean.
        ("weights", "f8", FEATURES),
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("seed", "u8"),
        ("step", "i8"),
        ("places", "i8"),  # A byte for each animal's tile, so that all four fit in a register.
        ("turns", "i4"),
        ("cards", "i1", 4),
        ("to_move", "u1"),
        ("escaped", "i1"),
        ("mover", "i1"),
        ("lettuce", "i1"),
        ("eater", "i1"),
        ("trampoline", "i1"),
        ("skater", "i1"),
        ("bush", "i1"),
        ("rerolling", "i1"),
        ("flipped", "i1"),
        ("resolved", "i1"),
        ("unseen_count", "i1"),
        ("offer", "i2"),  # The moves that the dice on the table allow, or 0.
        ("backs", "i1", _SLOTS),
        ("flippers", "i1", _SLOTS),
        ("unseen", "i1", _SLOTS),
    ],
    align=True,
)

WIDTH = 248
"""How many games go side by side. At a power of two, the arrays would clash in the cache."""

_FROM_STATE = "step places cards lettuce eater skater trampoline bush flipped mover escaped"
LANES = np.dtype(
    [
        ("seed", "u8", WIDTH),
        *((field, "i8", WIDTH) for field in _FROM_STATE.split()),
        ("game", "i8", WIDTH),
        ("more", "i8", WIDTH),  # Whether the turn needs more than its roll and move.
        ("marked", "i8", WIDTH),  # The lanes where it does.
        ("turns", "i8"),
    ],
    align=True,
)
