"""A board as things that can be picked up: the Worm, the Apple, benches and logs."""

from dataclasses import dataclass

from garden_engines.apple_go.board import FACINGS, Board, Square

LENGTHS = {"worm": 1, "apple": 1, "stump": 1, "bench": 2, "log": 3}
OBSTACLES = ("stump", "bench", "log")


@dataclass(frozen=True)
class Piece:
    kind: str
    row: int
    column: int
    turns: int = 0
    """Quarter turns to the right: from facing up for the Worm, and from lying across otherwise."""

    @property
    def squares(self) -> tuple[Square, ...]:
        down, across = (1, 0) if self.turns % 2 else (0, 1)
        steps = range(LENGTHS[self.kind])
        return tuple((self.row + n * down, self.column + n * across) for n in steps)

    @property
    def name(self) -> str:
        return self.kind if self.kind in OBSTACLES else self.kind.title()


def pieces_of(board: Board) -> tuple[Piece, ...]:
    """A file marks only blocked squares, so they are covered with the longest pieces that fit."""
    pieces, left = [], set(board.obstacles)
    while left:
        options = (Piece(kind, *min(left), turns) for kind in OBSTACLES[::-1] for turns in (0, 1))
        fitting = [piece for piece in options if left.issuperset(piece.squares)]
        piece = next((each for each in fitting if not _strands(each, left)), fitting[0])
        pieces.append(piece)
        left.difference_update(piece.squares)
    worm = Piece("worm", *board.start.square, FACINGS.index(board.start.facing))
    return (*pieces, worm, Piece("apple", *board.apple))


def _strands(piece: Piece, blocked: set[Square]) -> bool:
    """Whether it would leave a square that only a stump could cover."""
    rest = blocked.difference(piece.squares)
    beside = {near for square in piece.squares for near in _around(square)} & rest
    return piece.kind == "stump" or any(rest.isdisjoint(_around(square)) for square in beside)


def _around(square: Square) -> tuple[Square, ...]:
    row, column = square
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
