"""The garden track and the animals on it, for both editions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from math import ceil

from garden_engines.getaway import ANIMALS, Move, View
from garden_engines.getaway.setup import BACK
from garden_widgets.drawing.palette import FOREST, GLOW, GOLD
from garden_widgets.drawing.scene import (
    Ellipse,
    Group,
    Item,
    Paint,
    Path,
    Rect,
    Shape,
    Text,
    centred,
    faded,
)
from garden_widgets.games.getaway import art

_STONE, EDGE, _SAND, _SAND_EDGE = "#f3f8e8", "#8db56f", "#eed9ab", "#bf9d5e"
MARGIN, _TOP, _NUMBERS, _NARROWEST_TILE = 8, 28, 22, 31


@dataclass(frozen=True)
class Track:
    """Where the tiles lie. A track too long for the width goes on in further rows."""

    width: float
    tiles: int
    shelf: float = 0
    """The height that each tile keeps for objects, under the lanes."""

    @property
    def rows(self) -> int:
        return ceil((self.tiles + 2) / ((self.width - 2 * MARGIN) // _NARROWEST_TILE))

    @property
    def columns(self) -> int:
        return ceil((self.tiles + 2) / self.rows)

    @property
    def pitch(self) -> float:
        return min((self.width - 2 * MARGIN) / self.columns, 170)

    @property
    def lane(self) -> float:
        return max(42, min(50, self.pitch * 0.7))

    @property
    def tile_size(self) -> tuple[float, float]:
        return self.pitch - min(6, self.pitch * 0.07), 4 * self.lane + self.shelf + _NUMBERS + 4

    @property
    def scale(self) -> float:
        return round(min((self.pitch - 3) / 76, self.lane / 56), 2)

    @property
    def bottom(self) -> float:
        return _TOP + self.rows * (self.tile_size[1] + 8)

    def centre(self, tile: int) -> tuple[float, float]:
        row, column = divmod(tile, self.columns)
        height = self.tile_size[1]
        x = self.width / 2 + (column - (self.columns - 1) / 2) * self.pitch
        return x, _TOP + row * (height + 8) + height / 2

    def shelf_place(self, tile: int) -> tuple[float, float]:
        x, y = self.centre(tile)
        return x, y + self.tile_size[1] / 2 - _NUMBERS - self.shelf / 2

    def place(self, animal: str, tile: int) -> tuple[float, float]:
        x, y = self.centre(tile)
        return x, y - self.tile_size[1] / 2 + 4 + (ANIMALS.index(animal) + 0.5) * self.lane


def tile_item(track: Track, tile: int, colours: tuple[str, str] | None = None) -> Item:
    width, height = track.tile_size
    name = {0: "Start", track.tiles + 1: "Gate"}.get(tile, str(tile))
    fill, edge = colours or ((_STONE, EDGE) if 0 < tile <= track.tiles else (_SAND, _SAND_EDGE))
    radius = min(14, width / 4)
    parts: list[Shape] = [
        Rect(-width / 2, 3 - height / 2, width, height, radius, fill=edge),
        centred(width, height, radius, Paint(fill=fill, stroke=edge)),
        Text(name, 0, height / 2 - 8, min(15, width / 2.9), FOREST, bold=True),
    ]
    if tile > track.tiles:
        parts.append(replace(art.gate(min(width * 0.76, 72), height * 0.62), y=-8))
    return Item(tuple(parts), *track.centre(tile), key=f"tile {tile}", size=(width, height))


def places(track: Track, view: View, landings: Mapping[Move, int]) -> Iterator[Item]:
    """Every empty place in a lane answers a click, and those where a legal move ends are lit."""
    targets = {(move.animal, tile): move for move, tile in landings.items()}
    for animal, tile in product(ANIMALS, range(view.tiles + 2)):
        lit = (animal, tile) in targets
        move = targets.get((animal, tile), Move(animal, tile - view.tile(animal)))
        if move.step:
            yield Item(
                target_art(track, move) if lit else (),
                *track.place(animal, tile),
                key=f"{'target' if lit else 'place'} {animal} {tile}",
                size=(track.pitch, track.lane),
                label=f"{animal.title()} can move here" if lit else "",
                actions=(move,),
                inviting=lit,
                motion="fade" if lit else "still",
            )


@cache
def target_art(track: Track, move: Move) -> tuple[Shape, ...]:
    width, way = min(track.tile_size[0] - 4, 96), move.step
    arrow = Group(
        (Path(f"M{-3 * way} -6 L{4 * way} 0 L{-3 * way} 6 Z", fill=GOLD, stroke=GOLD, line=2),),
        x=-way * width / 2,
        scale=min(1, max(0.75, width / 56)),
    )
    return (
        centred(width, track.lane - 4, 9, Paint(fill=GLOW, stroke=GOLD, line=2, dashed=True)),
        faded(art.animal(move.animal, track.scale * 0.8), GLOW, 0.55),
        arrow,
    )


def runner(track: Track, view: View, animal: str) -> Item:
    forward, back = Move(animal, 1), Move(animal, -1)
    tile = view.tile(animal)
    parts: list[Shape] = [
        Group((Ellipse(-2, 23, 29, 4, fill="#22301f26"),), scale=track.scale),
        art.animal(animal, track.scale),
    ]
    if animal == view.escaped:
        halo = Paint(fill=GLOW, stroke=GOLD, line=3)
        parts.insert(0, centred(min(track.pitch, 96), track.lane + 4, 12, halo))
    return Item(
        tuple(parts),
        *track.place(animal, tile),
        key=animal,
        size=(track.pitch, track.lane),
        label=animal.title(),
        # If neither is legal, the first is the one whose refusal is explained.
        actions=(back, forward) if view.roll and view.roll.yellow == BACK else (forward, back),
        motion="hop",
    )
