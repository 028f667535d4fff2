"""The exact chances of one turn: from the die, through the cards, to what can be done."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from garden_engines.apple_go.rules import next_card
from garden_engines.apple_go.setup import BACK, FACES, Face, Pile
from garden_engines.apple_go.values import State

Outcome = Literal["worm", "back", "snail"]
OUTCOMES: tuple[Outcome, ...] = ("worm", "back", "snail")
"""A card fits; none fits, but the Snail can go back; neither, so the Snail moves on."""


@dataclass(frozen=True)
class Branch:
    """One face of the die."""

    face: Face
    chance: Fraction
    outcomes: dict[Outcome, Fraction]
    """Given this face."""
    any_back: Fraction
    """Given this face, that a Snail-back card is drawn, whether or not another card fits."""


def outcome_of(state: State, hand: tuple[str, ...]) -> Outcome:
    return "worm" if any(map(state.fits, hand)) else "back" if BACK in hand else "snail"


def tree(state: State) -> tuple[Branch, ...]:
    """For a state that opens a turn."""
    game, faces = state.game, Counter(state.game.die)

    def branch(face: Face) -> Branch:
        outcomes, backs = dict.fromkeys(OUTCOMES, Fraction(0)), Fraction(0)
        count = face if isinstance(face, int) else 0
        for hand, chance in _hands(state.pile, state.used, count, game.replace):
            outcomes[outcome_of(state, hand)] += chance
            backs += chance * (BACK in hand)
        return Branch(face, Fraction(faces[face], len(game.die)), outcomes, backs)

    return tuple(branch(face) for face in FACES if face in faces)


def total(branches: tuple[Branch, ...], outcome: Outcome) -> Fraction:
    return sum((branch.chance * branch.outcomes[outcome] for branch in branches), Fraction(0))


def any_back(branches: tuple[Branch, ...]) -> Fraction:
    return sum((branch.chance * branch.any_back for branch in branches), Fraction(0))


@lru_cache(maxsize=256)
def _hands(
    pile: Pile, used: Pile, count: int, put_back: bool
) -> tuple[tuple[tuple[str, ...], Fraction], ...]:
    """Each hand, in alphabetical order, with its chance."""
    if not count or not any(pile + used):
        return (((), Fraction(1)),)
    if not any(pile):
        pile, used = used, pile
    hands = defaultdict[tuple[str, ...], Fraction](Fraction)
    for card, chance in next_card(pile, used).items():
        rest = pile if put_back else pile.plus([card], -1)
        for hand, onward in _hands(rest, used, count - 1, put_back):
            hands[tuple(sorted((card, *hand)))] += chance * onward
    return tuple(hands.items())
