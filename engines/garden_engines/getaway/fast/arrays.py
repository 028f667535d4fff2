"""The rules as arrays.

A *position* is a row number that stands for the four animals' tiles. An *offer* is the set of
moves that a roll allows, and a *slot* is one move of one offer. A *policy* gives, for each
position and slot, the chance of picking that move from that offer.
"""

from collections import Counter
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from garden_engines.getaway.rules import MOVES, roll_moves, rolls
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import Move, Roll
from garden_engines.values import Floats, Ints

Mask = NDArray[np.bool_]

TURNS = len(ANIMALS)
"""In a row of values, the column after the animals' chances."""
TIE = 1e-11
"""Chances this close differ only by rounding."""
TARGET_GAIN = 1e-3
"""Experts stop adjusting once none could gain this much, in any position, by deviating."""


class Race:
    """One track and one pair of dice."""

    def __init__(self, tiles: int, red: tuple[str, ...], yellow: tuple[str, ...]) -> None:
        self.tiles = tiles
        self.shape = (tiles + 1,) * len(ANIMALS)
        self.size: int = (tiles + 1) ** len(ANIMALS)
        self.tiles_at: Ints = np.indices(self.shape).reshape(len(ANIMALS), -1).T
        self.after = np.column_stack([self._after(move) for move in MOVES])
        """The position after each move. An animal's escape is row `size` + its index."""

        self.rolls = rolls(red, yellow)
        faces = Counter(roll_moves(Roll(r, y)) for r in red for y in yellow)
        self.offers = sorted(faces, key=lambda offer: [MOVES.index(move) for move in offer])
        self.offer_chance = np.array([faces[offer] / faces.total() for offer in self.offers])
        self.slots = [(offer, move) for offer in self.offers for move in offer]
        self.slot_offer = np.array([self.offers.index(offer) for offer, _ in self.slots])
        self.slot_move = np.array([MOVES.index(move) for _, move in self.slots])
        self.first_slot = np.cumsum([0, *map(len, self.offers)])
        self.legal: Mask = (self.after != np.arange(self.size)[:, None])[:, self.slot_move]

    def position(self, tiles: tuple[int, ...]) -> int:
        if self.tiles + 1 in tiles:
            return self.size + tiles.index(self.tiles + 1)
        return int(np.ravel_multi_index(tiles, self.shape))

    def slot(self, roll: Roll, move: Move) -> int:
        return self.slots.index((roll_moves(roll), move))

    def best(self, scores: Floats, tie: float = 0.0) -> Floats:
        """The policy that splits evenly between each offer's best legal slots."""
        scores = np.where(self.legal, scores, -np.inf)
        top = np.maximum.reduceat(scores, self.first_slot[:-1], axis=1)
        return self.normalised((scores >= top[:, self.slot_offer] - tie).astype(np.float64))

    def normalised(self, weights: Floats) -> Floats:
        totals = np.add.reduceat(weights, self.first_slot[:-1], axis=1)
        return np.ascontiguousarray(weights / totals[:, self.slot_offer])

    def flow(self, policy: Floats) -> Floats:
        """The chance of each move from each position, before the roll."""
        # Not a matrix product, whose rounding differs from machine to machine.
        weighted = policy * self.offer_chance[self.slot_offer]
        return np.column_stack(
            [weighted[:, self.slot_move == move].sum(axis=1) for move in range(len(MOVES))]
        )

    def _after(self, move: Move) -> Ints:
        animal = ANIMALS.index(move.animal)
        tiles = self.tiles_at.copy()
        tiles[:, animal] += move.step
        # Clipping leaves an animal on Start where it is, which marks the move as illegal.
        inside: Ints = np.ravel_multi_index(tuple(tiles.T), self.shape, mode="clip")
        return np.where(tiles[:, animal] > self.tiles, self.size + animal, inside)


race_for = lru_cache(maxsize=4)(Race)
