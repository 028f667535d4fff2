"""The score sheet: who has the right to each species, its paths, the totals and the winners."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from garden_engines.arboretum.cards import NAMES, VALUES, Card
from garden_engines.arboretum.garden import Garden, Path, points

Hand = tuple[Card, ...]


@dataclass(frozen=True)
class Contest:
    """One species. Each tuple has an entry a seat."""

    species: str
    held: tuple[tuple[int, ...], ...]
    cancelled: int | None
    """The seat whose 8 counts 0."""
    paths: tuple[Path, ...]

    @property
    def sums(self) -> tuple[int, ...]:
        return tuple(
            sum(values) - VALUES[-1] * (seat == self.cancelled)
            for seat, values in enumerate(self.held)
        )

    @property
    def rights(self) -> tuple[int, ...]:
        """The seats that may score it."""
        return _highest(self.sums, range(len(self.held)))

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(points(path) * (seat in self.rights) for seat, path in enumerate(self.paths))


@dataclass(frozen=True)
class Sheet:
    hands: tuple[Hand, ...]
    gardens: tuple[Garden, ...]
    one_cancels_eight: bool

    def contest(self, species: str) -> Contest:
        held = tuple(tuple(c.value for c in hand if c.species == species) for hand in self.hands)
        holder = {value: seat for seat, values in enumerate(held) for value in values}
        one, eight = holder.get(VALUES[0]), holder.get(VALUES[-1])
        cancelled = eight if self.one_cancels_eight and one not in (None, eight) else None
        paths = tuple(garden.best_paths.get(species, ()) for garden in self.gardens)
        return Contest(species, held, cancelled, paths)

    @cached_property
    def contests(self) -> tuple[Contest, ...]:
        """For each species that is in a hand or a garden."""
        groups = (*self.hands, *(garden.cards.values() for garden in self.gardens))
        present = {card.species for cards in groups for card in cards}
        return tuple(self.contest(species) for species in NAMES if species in present)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        seats = range(len(self.hands))
        return tuple(sum(contest.points[seat] for contest in self.contests) for seat in seats)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the most points, before any tie-break."""
        return _highest(self.totals, range(len(self.hands)))

    @property
    def winners(self) -> tuple[int, ...]:
        return _highest([garden.variety for garden in self.gardens], self.leaders)

    @property
    def switched(self) -> "Sheet | None":
        """The sheet with `one_cancels_eight` the other way, if that changes any total."""
        other = replace(self, one_cancels_eight=not self.one_cancels_eight)
        return other if other.totals != self.totals else None


def _highest(values: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    top = max(values[seat] for seat in seats)
    return tuple(seat for seat in seats if values[seat] == top)
