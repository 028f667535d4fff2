"""A garden drawn to fit a box, with paths traced on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import atan2, degrees

from garden_engines.arboretum.garden import Garden, Place
from garden_engines.arboretum.garden import Path as TreePath
from garden_widgets.drawing.palette import INK, WHITE
from garden_widgets.drawing.scene import Box, Group, Item, Paint, Path, Shape, centred, faded
from garden_widgets.games.arboretum import art

TRACE, UNSCORED = "#ffd21f", "#c9cdc4"
_LARGEST = 62


@dataclass(frozen=True)
class Plot:
    box: Box
    places: tuple[Place, ...]
    """Those that must be in view."""

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return [(min(axis), max(axis)) for axis in zip(*self.places or [(0, 0)], strict=True)]

    @cached_property
    def side(self) -> float:
        rows, columns = (high - low + 1 for low, high in self._spans)
        box = self.box
        return int(min(_LARGEST, (box.right - box.left) / columns, (box.bottom - box.top) / rows))

    def centre(self, place: Place) -> tuple[float, float]:
        down, across = (
            (at - sum(span) / 2) * self.side for at, span in zip(place, self._spans, strict=True)
        )
        return (self.box.left + self.box.right) / 2 + across, (
            self.box.top + self.box.bottom
        ) / 2 + down

    def item(self, place: Place, key: str, *parts: Shape) -> Item:
        return Item(parts, *self.centre(place), key=key, size=(self.side, self.side), motion="fade")

    def trees(self, garden: Garden, lit: Iterable[Place] | None = None) -> Iterator[Item]:
        """If some are lit, the others fade."""
        bright = set(garden.cards if lit is None else lit)
        for place, card in garden.trees:
            tile = art.tile(card, self.side)
            yield self.item(place, str(card), tile if place in bright else faded(tile, WHITE, 0.62))

    def trace(self, path: TreePath, key: str, colour: str = TRACE) -> Iterator[Item]:
        """Outlines and arrows, which leave the cards themselves readable."""
        side = self.side
        for index, tree in enumerate(path):
            rings = (Paint(stroke=INK, line=side / 15 + 1.5), Paint(stroke=colour, line=side / 15))
            yield self.item(
                tree.place,
                f"{key} ring {index}",
                *(centred(side - 1, side - 1, side / 8, r) for r in rings),
            )
        arrow = Path("M-5 -7 L7 0 L-5 7 Z", fill=colour, stroke=INK, line=1.5)
        scale = min(1, side / 52)
        for index, (start, end) in enumerate(pairwise(self.centre(tree.place) for tree in path)):
            angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
            clear_of_name = 5 * scale * (start[0] == end[0])
            middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + clear_of_name)
            turned = Group((arrow,), scale=scale, angle=angle)
            yield Item((turned,), *middle, key=f"{key} arrow {index}", size=(16, 16), motion="fade")
