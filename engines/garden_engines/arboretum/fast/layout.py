"""How a state is laid out for the kernels. A card is its number in the deck."""

from typing import Any, TypeAlias

import numpy as np

Fields: TypeAlias = Any
"""One element of a record array, whose fields are attributes with or without Numba."""

NONE = -1
DEAL, DRAW, TURN_UP, PLANT, DISCARD, OVER = range(6)
RANDOM, GREEDY, JUDGE = range(3)
"""JUDGE is the expert without its search."""
SEATS, SPECIES = 4, 10
TREES, PLACES = 18, 40
"""A garden cannot get more than 17 trees before the cards run out."""
ROW = 64
"""A place is its row times this, plus its column."""
MOST_CHOICES = 9 * PLACES
"""A choice is 0 for the pile or 1 more than a seat; a card times PLACES plus a place; or a card."""

GARDEN = np.dtype(
    [
        ("trees", "i2"),  # Not "size": without Numba, that would be NumPy's attribute.
        ("free", "i2"),  # How many places there are.
        ("spot", "i2", TREES),
        ("place", "i2", PLACES),  # In rising order.
        ("card", "i1", TREES),
        ("order", "i1", TREES),  # The trees, by rising value.
        ("links", "i1", (TREES, 4)),  # The trees beside each tree, and then NONE.
        ("beside", "i1", (PLACES, 4)),  # Likewise for each place.
        # The points of the best run from a tree of each species up to this tree, or 0.
        ("rise", "i1", (TREES, SPECIES)),
        ("onward", "i1", (TREES, SPECIES)),  # Likewise from this tree up to each species.
        # The same for runs all of the tree's own species, as 16 × doubled points + length.
        ("pure_rise", "i2", TREES),
        ("pure_onward", "i2", TREES),
        ("points", "i1", SPECIES),
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("seats", "i1"),
        ("species", "i1"),
        ("cancel", "i1"),
        ("to_move", "i1"),
        ("phase", "i1"),
        ("drawn", "i1"),
        ("pile_size", "i1"),
        ("hidden", "i1", SEATS),  # Cards still to be dealt to each hand.
        ("discarded", "i1", SEATS),
        # A bit for each value, by species.
        ("pile", "i2", SPECIES),
        ("taken", "i2", SPECIES),
        ("hands", "i2", (SEATS, SPECIES)),
        ("discards", "i1", (SEATS, TREES)),
    ],
    align=True,
)

SUMS = np.array([sum(v + 1 for v in range(8) if bits >> v & 1) for bits in range(256)])
COUNTS = np.array([bits.bit_count() for bits in range(256)])
