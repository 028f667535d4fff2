"""Exact chances from one view. An unseen card is equally likely to be in any hidden place."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb, perm

from garden_engines.arboretum.cards import VALUES, Card
from garden_engines.arboretum.values import View
from garden_engines.checks import one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.game import EVERYONE

_ONE, _EIGHT = VALUES[0], VALUES[-1]

UNSEEN = (
    "Each unseen card is taken to be equally likely in any hidden place. That ignores what the "
    "other players' choices give away."
)

Held = tuple[frozenset[int], ...]


@dataclass(frozen=True)
class Placings:
    """Where the unseen cards of one species can lie, and when a seat keeps the right to it."""

    unseen: tuple[int, ...]
    slots: int
    """The hidden places in rivals' hands."""
    pile: int
    safe: tuple[int, ...]
    """By how many are in hands: the ways to pick and place those, with no rival's sum higher."""

    def in_pile(self, in_hands: int) -> int:
        """The ways to place the rest."""
        return perm(self.pile, len(self.unseen) - in_hands)

    @property
    def kept(self) -> int:
        return sum(ways * self.in_pile(in_hands) for in_hands, ways in enumerate(self.safe))

    @property
    def total(self) -> int:
        return perm(self.slots + self.pile, len(self.unseen))


def chance_of_right(view: View, seat: int, species: str) -> Fraction:
    """That a seat, whose whole hand is in view, would have the right if the game ended now."""
    counted = placings(view, seat, species)
    return Fraction(counted.kept, counted.total)


def placings(view: View, seat: int, species: str) -> Placings:
    if view.hidden[whole_number("seat", seat, 0, len(view.hands) - 1)]:
        raise BadInput(f"seat: hand {seat} is hidden in this view. Ask with that seat's own view.")
    species = one_of("species", species, view.species, "in this game")
    held = tuple(frozenset(c.value for c in hand if c.species == species) for hand in view.hands)
    unseen = frozenset(card.value for card in view.unseen if card.species == species)
    safe = _safe_ways(seat, held, unseen, view.hidden, view.one_cancels_eight)
    return Placings(tuple(sorted(unseen)), sum(view.hidden), view.pile_size, safe)


@lru_cache(maxsize=512)
def _safe_ways(
    seat: int, held: Held, unseen: frozenset[int], slots: tuple[int, ...], cancel: bool
) -> tuple[int, ...]:
    if cancel and _ONE in unseen:
        # Once the 1 is placed, each hand can be judged by itself.
        rest = unseen - {_ONE}
        safe = [*_safe_ways(seat, held, rest, slots, cancel), 0]
        for rival in (rival for rival, free in enumerate(slots) if free):
            with_one = tuple(h | {_ONE} if s == rival else h for s, h in enumerate(held))
            fewer = tuple(free - (s == rival) for s, free in enumerate(slots))
            for others, ways in enumerate(_safe_ways(seat, with_one, rest, fewer, cancel)):
                safe[others + 1] += slots[rival] * ways
        return tuple(safe)

    def worth(values: frozenset[int]) -> int:
        cancelled = cancel and _ONE not in values and any(_ONE in hand for hand in held)
        return sum(values) - _EIGHT * (cancelled and _EIGHT in values)

    left = Counter({unseen: 1})
    subsets = [frozenset(s) for size in range(len(unseen) + 1) for s in combinations(unseen, size)]
    for rival in (rival for rival in range(len(held)) if rival != seat):
        harmless = [s for s in subsets if worth(held[rival] | s) <= worth(held[seat])]
        before, left = left, Counter()
        for values, ways in before.items():
            for subset in filter(values.issuperset, harmless):
                left[values - subset] += ways * perm(slots[rival], len(subset))
    return tuple(
        sum(ways for values, ways in left.items() if len(values) == len(unseen) - in_hands)
        for in_hands in range(len(unseen) + 1)
    )


def subject(view: View) -> int | None:
    """The seat whose hand is on show."""
    if view.seat == EVERYONE:
        return None if view.revealed else view.to_move
    return view.seat


def whereabouts(view: View) -> tuple[Fraction, tuple[Fraction, ...]]:
    """The chance that any one unseen card is in the pile, and in each hand."""
    places = view.pile_size + sum(view.hidden) or 1
    return Fraction(view.pile_size, places), tuple(Fraction(n, places) for n in view.hidden)


@dataclass(frozen=True)
class Prospect:
    """A seat's next draws, if they all come from the pile."""

    helpful: tuple[Card, ...]
    """The unseen cards that would add path points to the garden as it stands."""
    unseen: int
    draws: int

    @property
    def chance(self) -> Fraction:
        """Of at least one."""
        return 1 - Fraction(
            comb(self.unseen - len(self.helpful), self.draws), comb(self.unseen, self.draws)
        )


def prospect(view: View, seat: int) -> Prospect:
    drawing = seat == view.to_move and view.phase in ("draw", "turn up")
    draws = min(2 - view.drawn * drawing, view.pile_size)
    unseen = view.unseen
    return Prospect(tuple(filter(view.gardens[seat].best_gain, unseen)), len(unseen), draws)
