"""A set-up as arrays.

A *spot* is a square and a facing. A *hand* is the cards still held, and whether one has been laid.
A choice is a number, in the order of `rules.CHOICES`, and a set of them is a mask of bits.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np

from garden_engines.apple_go.board import WORM_CARDS
from garden_engines.apple_go.setup import CARDS, SNAIL, Setup
from garden_engines.odds.signatures import floats, ints, named
from garden_engines.values import Floats, Ints

BACK, STOP = 3, 4
RUNNING, WON, LOST = 0, 1, 2
MOST_DRAWN = 3

HANDS = sorted(
    (
        (*counts, laid)
        for laid in (1, 0)
        for counts in product(range(MOST_DRAWN + 1), repeat=len(CARDS))
        if (
            sum(counts) < MOST_DRAWN and not counts[BACK] if laid else 0 < sum(counts) <= MOST_DRAWN
        )
    ),
    key=lambda hand: (-hand[-1], sum(hand)),
)
"""Counts of each card, then 1 if a card is laid. Laying always leads to an earlier hand."""

HAND_NUMBERS = np.full((MOST_DRAWN + 1,) * len(CARDS) + (2,), -1)
HAND_NUMBERS[tuple(np.transpose(HANDS))] = range(len(HANDS))
HAND_NUMBERS[..., 1] = HAND_NUMBERS[..., :1, 1]  # Once a card is laid, Snail-backs are spent.


class Model(NamedTuple):
    ahead: Ints
    """By spot and Worm card: the next spot, or -1 if the card does not fit."""
    verdict: Ints
    """By spot: RUNNING, WON or LOST."""
    hands: Ints
    rest: Ints
    """By hand and Worm card: the hand after laying it, or -1 if it is not held."""
    drawn: Floats
    """By hand: the chance that a turn begins with it, if cards are put back."""
    snail_face: float
    must_lay: bool


MODEL = named(Model, ints(2), ints(), ints(2), ints(2), floats(), float, bool)


def model_of(game: Setup) -> Model:
    board, heads = game.layout, game.layout.heads()
    spots = {head: spot for spot, head in enumerate(heads)}
    ahead = np.array(
        [[spots[h.after(c)] if board.fits(h, c) else -1 for c in WORM_CARDS] for h in heads]
    )
    verdict = np.array([RUNNING if head in board.distances else LOST for head in heads])
    verdict[~((ahead >= 0) & (np.array(game.pile[:BACK]) > 0)).any(axis=1)] = LOST
    verdict[[head.square == board.apple for head in heads]] = WON
    rest = np.array([[_rest(hand, card) for card in range(BACK)] for hand in HANDS])
    snail_face = game.die.count(SNAIL) / len(game.die)
    return Model(ahead, verdict, np.array(HANDS), rest, _drawn(game), snail_face, game.must_lay)


def _rest(hand: tuple[int, ...], card: int) -> int:
    counts = [count - (kind == card) for kind, count in enumerate(hand[:-1])]
    return int(HAND_NUMBERS[(*counts, 1)]) if hand[card] else -1


def _drawn(game: Setup) -> Floats:
    drawn, shares = np.zeros(len(HANDS)), np.array(game.pile) / sum(game.pile)
    for face, sides in Counter(face for face in game.die if isinstance(face, int)).items():
        for cards in product(range(len(CARDS)), repeat=face):
            hand = HAND_NUMBERS[(*np.bincount(cards, minlength=len(CARDS)), 0)]
            drawn[hand] += sides / len(game.die) * shares[list(cards)].prod()
    return drawn
