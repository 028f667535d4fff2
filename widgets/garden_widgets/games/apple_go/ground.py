"""Where the board lies in a scene, and what stands on and beside it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from garden_engines.apple_go.board import Board, Square
from garden_widgets.drawing.palette import FOREST
from garden_widgets.drawing.scene import Group, Item, Path, Rect, Shape, Text, circle
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.art import SQUARE
from garden_widgets.games.apple_go.pieces import LENGTHS, Piece

MARGIN, _LANE = 15, 40
_LARGEST, _SMALLEST = 60, 24
_SHORTEST_WAY = 120
_PALE, _DARK, _FRAME, _TRAIL, _STONE = "#dcefbf", "#cfe7ab", "#7fae62", "#eed9ab", "#fbf3dd"


@dataclass(frozen=True)
class Ground:
    """The board with the Snail's lane on its left, centred in `width` by at least `height`."""

    board: Board
    snail_way: int
    width: float
    height: float

    @property
    def square(self) -> float:
        across = (self.width - _LANE - 2 * MARGIN) / self.board.columns
        down = max(_SMALLEST, (self.height - 2 * MARGIN) / self.board.rows)
        return min(_LARGEST, across, down)

    @property
    def scale(self) -> float:
        return round(self.square / SQUARE, 3)

    @property
    def bottom(self) -> float:
        return max(self.height, self.board.rows * self.square + 2 * MARGIN)

    def centre(self, square: tuple[float, float]) -> tuple[float, float]:
        row, column = square
        x = (self.width + _LANE) / 2 + (column - (self.board.columns - 1) / 2) * self.square
        return x, self.bottom / 2 + (row - (self.board.rows - 1) / 2) * self.square

    def stone(self, step: int) -> tuple[float, float]:
        """The flag is level with the Apple, unless the Snail's way needs more room than that."""
        (x, top), bottom = self.centre((0, 0)), self.centre((self.board.rows - 1, 0))[1]
        worm, apple = self.centre(self.board.start.square)[1], self.centre(self.board.apple)[1]
        spare = max(_SHORTEST_WAY - (bottom - top), 0) / 2
        top, bottom = top - spare, bottom + spare
        length = min(max(abs(worm - apple), _SMALLEST * self.snail_way), bottom - top)
        if worm >= apple:
            y = min(apple, bottom - length) + length * (1 - step / self.snail_way)
        else:
            y = max(apple, top + length) - length * (1 - step / self.snail_way)
        return x - self.square / 2 - _LANE / 2 - 7, y

    def item(self, square: Square, key: str, *parts: Shape, angle: float = 0) -> Item:
        size = (self.square, self.square)
        return Item(parts, *self.centre(square), self.scale, angle, key=key, size=size)

    def backdrop(self, numbered: bool = True) -> Iterator[Shape]:
        board, side = self.board, self.square
        left, top = self.centre((-0.5, -0.5))
        width, height = board.columns * side, board.rows * side
        yield Rect(left - 3, top - 3, width + 6, height + 6, 6, fill=_FRAME)
        yield Rect(left, top, width, height, 3, fill=_PALE)
        places = product(range(board.rows), range(board.columns))
        checks = (
            f"M{c} {r} L{c + 1} {r} L{c + 1} {r + 1} L{c} {r + 1} Z"
            for r, c in places
            if (r + c) % 2
        )
        yield Group((Path(" ".join(checks), fill=_DARK),), left, top, side)
        yield from self._lane(numbered)

    def piece(self, piece: Piece, key: str) -> Item:
        (top, left), (bottom, right) = piece.squares[0], piece.squares[-1]
        shapes: dict[str, tuple[Shape, ...]] = {
            "worm": (*art.segment(None, first=True), art.HEAD),
            "apple": (art.APPLE,),
        }
        parts = shapes.get(piece.kind) or (art.obstacle(LENGTHS[piece.kind]),)
        turned = Group(parts, angle=90 * piece.turns * (piece.kind != "apple"))
        return Item(
            (turned,),
            *self.centre(((top + bottom) / 2, (left + right) / 2)),
            self.scale,
            key=key,
            size=((right - left + 1) * self.square, (bottom - top + 1) * self.square),
            label=piece.kind.title(),
            motion="fade",
        )

    def snail(self, step: int, key: str = "snail") -> Item:
        return Item(
            (art.SNAIL,), *self.stone(step), key=key, size=(_LANE, 30), label="Snail", motion="hop"
        )

    def _lane(self, numbered: bool) -> Iterator[Shape]:
        (x, first), (_, last) = self.stone(0), self.stone(self.snail_way)
        yield Path(f"M{x:.1f} {first:.1f} L{x:.1f} {last:.1f}", stroke=_TRAIL, line=32)
        radius = min(11, abs(last - first) / self.snail_way * 0.42)
        for step in range(self.snail_way):
            y = self.stone(step)[1]
            yield circle(x, y, radius, _STONE)
            if numbered and radius > 8:
                yield Text(str(self.snail_way - step), x, y + 4, 12, FOREST)
        yield replace(art.FLAG, x=x, y=last)
