"""The 36 rolls drawn as a grid, with red's faces as rows and yellow's as columns."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from garden_engines.getaway import ANIMALS, Getaway, Roll
from garden_widgets.drawing.palette import INK, MUTED, WHITE, mix
from garden_widgets.drawing.scene import Group, Path, Rect, Scene, Shape, Text
from garden_widgets.games.getaway import art

_ACROSS, _DOWN = 36, 26
_TICK = "M-5 0 L-1.5 3.5 L5 -4"


class Cell(NamedTuple):
    fill: str = "#eeeee8"
    marks: tuple[Shape, ...] = ()
    ringed: bool = False


def ticked(ticks: int, colour: str, ink: str = WHITE) -> Cell:
    tick = Path(_TICK, stroke=ink, line=2)
    twice = Cell(mix(colour, INK, 0.4), (Group((tick,), -6), Group((tick,), 6)))
    return (Cell(), Cell(colour, (tick,)), twice)[ticks]


def grid(
    game: Getaway, cell: Callable[[int, int], Cell], label: str, roll: Roll | None = None
) -> Scene:
    """`cell` takes the numbers of a red face and a yellow one."""
    shapes, rings = [*_headings(game)], []
    for row, column in product(range(6), repeat=2):
        fill, marks, ringed = cell(row, column)
        shapes.append(_plate(column + 1, row + 1, fill, *marks))
        if ringed or Roll(game.red[row], game.yellow[column]) == roll:
            x, y = (column + 1) * _ACROSS, (row + 1) * _DOWN
            rings.append(Rect(x + 2, y + 2, _ACROSS - 4, _DOWN - 4, 4, stroke=WHITE, line=2))
            rings.append(Rect(x, y, _ACROSS, _DOWN, 6, stroke=INK, line=2))
    return Scene(7 * _ACROSS + 1, 7 * _DOWN + 1, (*shapes, *rings), label)


def _plate(column: int, row: int, fill: str | None, *marks: Shape) -> Group:
    plate = Rect(1 - _ACROSS / 2, 1 - _DOWN / 2, _ACROSS - 2, _DOWN - 2, 5, fill=fill)
    return Group((plate, *marks), (column + 0.5) * _ACROSS, (row + 0.5) * _DOWN)


def _headings(game: Getaway) -> Iterator[Shape]:
    red, yellow = (mix(colour, WHITE, 0.72) for colour in art.DIE_COLOURS.values())
    yield Text("yellow", _ACROSS - 2, 10, 10, MUTED, "end")
    yield Text("red", 2, _DOWN - 3, 10, MUTED, "start")
    for index, faces in enumerate(zip(game.red, game.yellow, strict=True), 1):
        on_red, on_yellow = (art.face(f, 0.48 if f in ANIMALS else 0.42) for f in faces)
        yield _plate(0, index, red, on_red)
        yield _plate(index, 0, yellow, on_yellow)
