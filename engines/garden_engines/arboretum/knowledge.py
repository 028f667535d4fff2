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

_ONE, _EIGHT = VALUES[0], VALUES[-1]

Held = tuple[frozenset[int], ...]


def chance_of_right(view: View, seat: int, species: str) -> Fraction:
    """That a seat, whose whole hand is in view, would have the right if the game ended now."""
    if view.hidden[whole_number("seat", seat, 0, len(view.hands) - 1)]:
        raise BadInput(f"seat: hand {seat} is hidden in this view. Ask with that seat's own view.")
    species = one_of("species", species, view.species, "in this game")
    held = tuple(frozenset(c.value for c in hand if c.species == species) for hand in view.hands)
    unseen = frozenset(card.value for card in view.unseen if card.species == species)
    places = view.pile_size + sum(view.hidden)
    ways = _ways(seat, held, unseen, view.hidden, view.pile_size, view.one_cancels_eight)
    return Fraction(ways, perm(places, len(unseen)))


@lru_cache(maxsize=512)
def _ways(
    seat: int, held: Held, unseen: frozenset[int], slots: tuple[int, ...], pile: int, cancel: bool
) -> int:
    """The ways to put the unseen values in the hidden places so that no rival's sum is higher."""
    if cancel and _ONE in unseen:
        # Once the 1 is placed, each hand can be judged by itself.
        rest = unseen - {_ONE}
        ways = pile and pile * _ways(seat, held, rest, slots, pile - 1, cancel)
        for rival in (rival for rival, free in enumerate(slots) if free):
            with_one = tuple(h | {_ONE} if s == rival else h for s, h in enumerate(held))
            fewer = tuple(free - (s == rival) for s, free in enumerate(slots))
            ways += slots[rival] * _ways(seat, with_one, rest, fewer, pile, cancel)
        return ways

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
    return sum(ways * perm(pile, len(values)) for values, ways in left.items())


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
