"""A garden: where a card may go, its paths, and what a new card would do to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from garden_engines.arboretum import clauses
from garden_engines.arboretum.cards import VALUES, Card
from garden_engines.clauses import Clause

Place = tuple[int, int]
"""A row and a column. A game's first card lies at (0, 0)."""

_PURE_FROM = 4


class Tree(NamedTuple):
    place: Place
    card: Card


Path = tuple[Tree, ...]


def around(place: Place) -> tuple[Place, ...]:
    row, column = place
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def awards(path: Path) -> dict[Clause, int]:
    """A path's points, by the rule that gives them."""
    if not path:
        return {}
    pure = len(path) >= _PURE_FROM and len({tree.card.species for tree in path}) == 1
    points = {
        clauses.LENGTH: len(path),
        clauses.PURE: len(path) * pure,
        clauses.FROM_ONE: 1 * (path[0].card.value == VALUES[0]),
        clauses.TO_EIGHT: 2 * (path[-1].card.value == VALUES[-1]),
    }
    return {clause: count for clause, count in points.items() if count}


def points(path: Path) -> int:
    return sum(awards(path).values())


@dataclass(frozen=True)
class Garden:
    trees: tuple[Tree, ...] = ()
    """In the order of planting."""

    def planted(self, card: Card, place: Place) -> "Garden":
        return Garden((*self.trees, Tree(place, card)))

    @cached_property
    def cards(self) -> Mapping[Place, Card]:
        return dict(self.trees)

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """Where the next card may go, row by row."""
        beside = {near for place in self.cards for near in around(place)}
        return tuple(sorted(beside - self.cards.keys())) or ((0, 0),)

    @property
    def variety(self) -> int:
        return len({card.species for card in self.cards.values()})

    @cached_property
    def best_paths(self) -> Mapping[str, Path]:
        """For each species that has a path."""
        return _best(run for runs in self._runs_from.values() for run in runs)

    def points(self, species: str) -> int:
        return points(self.best_paths.get(species, ()))

    def improved_by(self, card: Card, place: Place) -> dict[str, Path]:
        """The paths through a new card that beat their species' best."""
        near = [other for other in around(place) if other in self.cards]
        lower = (run for p in near if self.cards[p].value < card.value for run in self._runs_to[p])
        higher = (
            run for p in near if self.cards[p].value > card.value for run in self._runs_from[p]
        )
        tree = Tree(place, card)
        through = (
            (*before, tree, *after) for before, after in product([(), *lower], [(), *higher])
        )
        return {s: path for s, path in _best(through).items() if points(path) > self.points(s)}

    def gain(self, card: Card, place: Place) -> int:
        """The path points that planting a card would add, whoever has the rights."""
        better = self.improved_by(card, place)
        return sum(points(path) - self.points(species) for species, path in better.items())

    def best_gain(self, card: Card) -> int:
        if card not in self._best_gains:
            self._best_gains[card] = max(self.gain(card, place) for place in self.places)
        return self._best_gains[card]

    @cached_property
    def _best_gains(self) -> dict[Card, int]:
        return {}

    @cached_property
    def _runs_from(self) -> dict[Place, list[Path]]:
        """Every rising run of one card or more, by where it begins."""
        runs: dict[Place, list[Path]] = {}
        for tree in sorted(self.trees, key=lambda tree: -tree.card.value):
            onward = (
                p for p in around(tree.place) if p in runs and self.cards[p].value > tree.card.value
            )
            runs[tree.place] = [(tree,), *((tree, *run) for p in onward for run in runs[p])]
        return runs

    @cached_property
    def _runs_to(self) -> dict[Place, list[Path]]:
        runs: dict[Place, list[Path]] = {place: [] for place in self.cards}
        for run in (run for begun in self._runs_from.values() for run in begun):
            runs[run[-1].place].append(run)
        return runs


def _best(runs: Iterable[Path]) -> dict[str, Path]:
    best: dict[str, Path] = {}
    for run in runs:
        species = run[0].card.species
        is_path = len(run) > 1 and run[-1].card.species == species
        if is_path and points(run) > points(best.get(species, ())):
            best[species] = run
    return best
