"""A view of Getaway as a scene: the track above, the cards and dice below."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import ceil

from garden_engines.getaway import ANIMALS, Move, View
from garden_engines.getaway.setup import BACK
from garden_widgets.drawing.palette import FOREST, GLOW, GOLD, INK, LAWN, MUTED, WHITE
from garden_widgets.drawing.scene import (
    Ellipse,
    Group,
    Item,
    Paint,
    Path,
    Rect,
    Scene,
    Shape,
    Text,
    centred,
    faded,
)
from garden_widgets.getaway import art
from garden_widgets.getaway.narration import describe
from garden_widgets.table.presenter import TAKE_CHANCE, Seats, Selection

_STONE, _EDGE, _SAND, _SAND_EDGE = "#f3f8e8", "#8db56f", "#eed9ab", "#bf9d5e"
_MARGIN, _TOP, _NUMBERS, _NARROWEST_TILE = 8, 28, 22, 31
_COMPACT_BELOW = 640


@dataclass(frozen=True)
class _Track:
    """Where the tiles lie. A track too long for the width goes on in further rows."""

    width: float
    tiles: int

    @property
    def rows(self) -> int:
        return ceil((self.tiles + 2) / ((self.width - 2 * _MARGIN) // _NARROWEST_TILE))

    @property
    def columns(self) -> int:
        return ceil((self.tiles + 2) / self.rows)

    @property
    def pitch(self) -> float:
        return min((self.width - 2 * _MARGIN) / self.columns, 170)

    @property
    def lane(self) -> float:
        return max(42, min(50, self.pitch * 0.7))

    @property
    def tile_size(self) -> tuple[float, float]:
        return self.pitch - min(6, self.pitch * 0.07), 4 * self.lane + _NUMBERS + 4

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

    def place(self, animal: str, tile: int) -> tuple[float, float]:
        x, y = self.centre(tile)
        return x, y - self.tile_size[1] / 2 + 4 + (ANIMALS.index(animal) + 0.5) * self.lane


def picture(view: View, seats: Seats, selection: Selection, width: float) -> Scene:
    track = _Track(width, view.tiles)
    compact = width < _COMPACT_BELOW
    height = track.bottom + (108 if compact and len(view.favourites) > 2 else 90)
    middle = (track.bottom + height) / 2 - 4
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, height, fill=LAWN),
        Item(art.hedge(width), key="hedge", size=(2 * width, 60)),
        *(_tile(track, tile) for tile in range(view.tiles + 2)),
        *_places(track, view, selection),
        *(_runner(track, view, animal) for animal in ANIMALS),
        *_cards(view, seats, width, middle, compact),
        *_dice(view, selection, width / 2, middle, 0.74 if compact else 1),
    )
    return Scene(width, height, shapes, describe(view, seats))


def _tile(track: _Track, tile: int) -> Item:
    width, height = track.tile_size
    name = {0: "Start", track.tiles + 1: "Gate"}.get(tile, str(tile))
    fill, edge = (_STONE, _EDGE) if name.isdigit() else (_SAND, _SAND_EDGE)
    radius = min(14, width / 4)
    parts: list[Shape] = [
        Rect(-width / 2, 3 - height / 2, width, height, radius, fill=edge),
        centred(width, height, radius, Paint(fill=fill, stroke=edge)),
        Text(name, 0, height / 2 - 8, min(15, width / 2.9), FOREST, bold=True),
    ]
    if name == "Gate":
        parts.append(replace(art.gate(min(width * 0.76, 72), height * 0.62), y=-8))
    return Item(tuple(parts), *track.centre(tile), key=f"tile {tile}", size=(width, height))


def _places(track: _Track, view: View, selection: Selection) -> Iterator[Item]:
    """Every empty place in a lane answers a click, and the legal ones are lit."""
    for animal in ANIMALS:
        for tile in range(view.tiles + 2):
            move = Move(animal, tile - view.tile(animal))
            lit = move in selection.legal
            if move.step:
                yield Item(
                    _target(track, move) if lit else (),
                    *track.place(animal, tile),
                    key=f"{'target' if lit else 'place'} {animal} {tile}",
                    size=(track.pitch, track.lane),
                    label=f"{animal.title()} can move here" if lit else "",
                    actions=(move,),
                    inviting=lit,
                    motion="fade" if lit else "still",
                )


@cache
def _target(track: _Track, move: Move) -> tuple[Shape, ...]:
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


def _runner(track: _Track, view: View, animal: str) -> Item:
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


def _cards(view: View, seats: Seats, width: float, y: float, compact: bool) -> Iterator[Item]:
    """Half of the seats lie on each side of the dice: in a row, or stacked if space is short."""
    side = width / 2 - (68 if compact else 94) - _MARGIN
    each_side = ceil(len(view.favourites) / 2)
    stacked = each_side > 1 and side < 310
    across = 1 if stacked else each_side
    size = (min((side - 8 * (across - 1)) / across, 210), 40.0 if stacked else 68.0)
    if compact and stacked:
        size = (size[0], 46.0)
    for seat in range(len(view.favourites)):
        right, rank = divmod(seat, each_side)
        left = width - _MARGIN - across * (size[0] + 8) + 8 if right else _MARGIN
        x = left + size[0] / 2 + (0 if stacked else rank * (size[0] + 8))
        offset = (rank - 0.5) * (size[1] + 4) if stacked else 0
        yield Item(_card(view, seats, seat, size), x, y + offset, key=f"seat {seat}", size=size)


def _card(view: View, seats: Seats, seat: int, size: tuple[float, float]) -> tuple[Shape, ...]:
    (width, height), animal = size, view.favourites[seat]
    active = animal == view.escaped if view.escaped else seat == view.to_move and view.dealt
    paint = Paint(fill=GLOW, stroke=GOLD, line=3) if active else Paint(fill=WHITE, stroke=_EDGE)
    plate, left = centred(width, height, 12, paint), 6 - width / 2
    face, held = (art.animal(animal), animal.title()) if animal else (_FACE_DOWN, "Secret")
    if width < 150 and height > 60:
        return (
            plate,
            Text(_shortened(seats.names[seat], width - 10, 12), 0, -18, 12, bold=True),
            Group((face,), 0, 0, 0.5),
            Text(held, 0, 27, 11.5, MUTED),
        )
    if height < 50:
        return (
            plate,
            Text(_shortened(seats.names[seat], width - 10, 12), 0, -4, 12, bold=True),
            Group((face,), left + 10, 9, 0.3),
            Text(held, left + 24, 13, min(11.5, (width - 32) / 5.2), MUTED, "start"),
        )
    scale = 0.6 if width < 190 else 0.85
    x, y = left + 82 * scale, -13 if active else -4
    status = "Winner!" if view.escaped else "To move"
    return (
        plate,
        Group((face,), left + 37 * scale, 0, scale),
        Text(_shortened(seats.names[seat], width / 2 - x, 15), x, y, 15, INK, "start", bold=True),
        Text(held, x, y + 18, 15, MUTED, "start"),
        Text(status if active else "", x, y + 36, 15, "#7a5400", "start", bold=True),
    )


def _shortened(name: str, width: float, type_size: float) -> str:
    room = int(width / (0.56 * type_size))
    return name if len(name) <= room else name[: room - 1] + "…"


_FACE_DOWN = Group(
    (
        centred(44, 58, 7, Paint(fill=FOREST, stroke=INK)),
        centred(35, 49, 4, Paint(stroke=LAWN)),
        Text("?", 0, 11, 30, WHITE, bold=True),
    )
)


def _dice(view: View, selection: Selection, x: float, y: float, scale: float) -> Iterator[Item]:
    if view.escaped:
        words = Text("escapes!", 0, 22, 20, FOREST, bold=True)
        name = Text(view.escaped.title(), 0, -4, 26, FOREST, bold=True)
        yield Item((name, words), x, y, scale, key="result", size=(160, 70), motion="fade")
        return
    size = art.DIE_SIZE * scale
    for side, colour in (-1, "red"), (1, "yellow"):
        face = getattr(view.roll, colour, None)
        waiting = Text("Roll" if selection.may_roll else "?", 0, 8, 22, MUTED, bold=True)
        yield Item(
            (art.die(colour, art.face(face) if face else waiting),),
            x + side * (size / 2 + 5 * scale),
            y,
            scale,
            key=f"{colour} die {face}",
            size=(size, size),
            label=f"{colour.title()} die",
            actions=(TAKE_CHANCE,),
            inviting=selection.may_roll,
            motion="tumble" if face else "still",
        )
