"""Under the track: the players' cards and the dice, for both editions."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from garden_engines.getaway import View
from garden_widgets.drawing.palette import FOREST, GLOW, GOLD, INK, LAWN, MUTED, WHITE
from garden_widgets.drawing.scene import (
    Group,
    Item,
    Paint,
    Rect,
    Shape,
    Text,
    centred,
)
from garden_widgets.games.getaway import art
from garden_widgets.games.getaway.track import EDGE, MARGIN, Track
from garden_widgets.kit.presenter import TAKE_CHANCE, Seats

_COMPACT_BELOW = 640


@dataclass(frozen=True)
class Tray:
    track: Track
    seats: int

    @property
    def compact(self) -> bool:
        return self.track.width < _COMPACT_BELOW

    @property
    def bottom(self) -> float:
        return self.track.bottom + (108 if self.compact and self.seats > 2 else 90)

    @property
    def middle(self) -> float:
        return (self.track.bottom + self.bottom) / 2 - 4

    def lawn(self) -> tuple[Shape, ...]:
        width = self.track.width
        hedge = Item(art.hedge(width), key="hedge", size=(2 * width, 60))
        return Rect(0, 0, width, self.bottom, fill=LAWN), hedge


def cards(tray: Tray, view: View, seats: Seats, halted: bool) -> Iterator[Item]:
    """Half of the seats lie on each side of the dice: in a row, or stacked if space is short."""
    width, y, compact = tray.track.width, tray.middle, tray.compact
    side = width / 2 - (68 if compact else 94) - MARGIN
    each_side = ceil(len(view.favourites) / 2)
    stacked = each_side > 1 and side < 310
    across = 1 if stacked else each_side
    size = (min((side - 8 * (across - 1)) / across, 210), 40.0 if stacked else 68.0)
    if compact and stacked:
        size = (size[0], 46.0)
    for seat in range(len(view.favourites)):
        right, rank = divmod(seat, each_side)
        left = width - MARGIN - across * (size[0] + 8) + 8 if right else MARGIN
        x = left + size[0] / 2 + (0 if stacked else rank * (size[0] + 8))
        offset = (rank - 0.5) * (size[1] + 4) if stacked else 0
        card = _card(view, seats, seat, size, halted)
        yield Item(card, x, y + offset, key=f"seat {seat}", size=size)


def _card(
    view: View, seats: Seats, seat: int, size: tuple[float, float], halted: bool
) -> tuple[Shape, ...]:
    (width, height), animal = size, view.favourites[seat]
    to_move = seat == view.to_move and view.dealt and not halted
    active = animal == view.escaped if view.escaped else to_move
    paint = Paint(fill=GLOW, stroke=GOLD, line=3) if active else Paint(fill=WHITE, stroke=EDGE)
    plate, left = centred(width, height, 12, paint), 6 - width / 2
    unknown = "Secret" if view.dealt else "Not dealt"
    face, held = (art.animal(animal), animal.title()) if animal else (_FACE_DOWN, unknown)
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


def result(tray: Tray, animal: str) -> Item:
    words = Text("escapes!", 0, 22, 20, FOREST, bold=True)
    name = Text(animal.title(), 0, -4, 26, FOREST, bold=True)
    place = (tray.track.width / 2, tray.middle, _dice_scale(tray))
    return Item((name, words), *place, key="result", size=(160, 70), motion="fade")


def die(tray: Tray, colour: str, face: str | None, may_roll: bool) -> Item:
    scale = _dice_scale(tray)
    size, side = art.DIE_SIZE * scale, -1 if colour == "red" else 1
    waiting = Text("Roll" if may_roll else "?", 0, 8, 22, MUTED, bold=True)
    return Item(
        (art.die(colour, art.face(face) if face else waiting),),
        tray.track.width / 2 + side * (size / 2 + 5 * scale),
        tray.middle,
        scale,
        key=f"{colour} die {face}",
        size=(size, size),
        label=f"{colour.title()} die",
        actions=(TAKE_CHANCE,),
        inviting=may_roll,
        motion="tumble" if face else "still",
    )


def dice(tray: Tray, view: View, may_roll: bool) -> list[Item]:
    if view.escaped:
        return [result(tray, view.escaped)]
    faces = {colour: getattr(view.roll, colour, None) for colour in art.DIE_COLOURS}
    return [die(tray, colour, face, may_roll) for colour, face in faces.items()]


def _dice_scale(tray: Tray) -> float:
    return 0.74 if tray.compact else 1
