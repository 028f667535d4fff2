"""A board being edited. An edit that would make it unplayable is refused."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Self

from garden_engines.apple_go import AppleGo
from garden_engines.apple_go.board import FACINGS, MAX_COLUMNS, MAX_ROWS, Board, Head, Square
from garden_engines.errors import BadInput
from garden_widgets.drawing.scene import Scene
from garden_widgets.games.apple_go import draft_view
from garden_widgets.games.apple_go.narration import square_name
from garden_widgets.games.apple_go.pieces import OBSTACLES, Piece, pieces_of
from garden_widgets.kit.presenter import Tool


@dataclass(frozen=True)
class Draft:
    game: AppleGo
    pieces: tuple[Piece, ...]
    """The obstacles, then the Worm and the Apple."""
    chosen: int = 0
    grip: int = 0
    """Which of the chosen piece's squares is held."""
    previous: "Draft | None" = field(default=None, compare=False)
    dragged: bool = False
    """Whether a drag made it. A whole drag is undone at once."""

    help = draft_view.HELP

    @classmethod
    def of(cls, game: AppleGo) -> Self:
        return cls(game, pieces_of(game.layout))

    @property
    def piece(self) -> Piece:
        return self.pieces[self.chosen]

    @property
    def status(self) -> str:
        board = self.game.layout
        return (
            f"Tap a square to move the {self.piece.name} "
            f"from {square_name(self.piece.squares[0])}. "
            f"Board: {board.columns} by {board.rows}, {'a' if board.dead_ends else 'no'} dead end."
        )

    @property
    def tools(self) -> Mapping[str, Sequence[Tool]]:
        return draft_view.tools(self.game)

    def picture(self, width: float) -> Scene:
        return draft_view.picture(self.game, self.pieces, self.chosen, width)

    def after(self, edit: str) -> "Draft":
        if edit == "undo":
            if self.previous is None:
                raise BadInput("There is no change to undo.")
            return replace(self.previous, dragged=False)
        edited, dragging = self._edited(edit), edit.startswith("drag")
        if edited.pieces == self.pieces and edited.game == self.game:
            return replace(edited, previous=self.previous, dragged=dragging and self.dragged)
        previous = self.previous if dragging and self.dragged else self
        return replace(edited, previous=previous, dragged=dragging)

    def _edited(self, edit: str) -> "Draft":
        piece = self.piece
        match edit.split():
            case ["tap" | "drag" as how, row, column]:
                return self._pointed((int(row), int(column)), dragging=how == "drag")
            case ["nudge", way]:
                ahead = Head(piece.row, piece.column, way).after("straight")
                return self._put(replace(piece, row=ahead.row, column=ahead.column))
            case ["turn"]:
                return self._put(self._pushed_in(replace(piece, turns=(piece.turns + 1) % 4)))
            case ["next"]:
                return replace(self, chosen=(self.chosen + 1) % len(self.pieces), grip=0)
            case ["add", kind] if kind in OBSTACLES:
                return self._added(kind)
            case ["remove"] if piece.kind not in OBSTACLES:
                raise BadInput(f"The game needs its {piece.name}. Pick a bench or a log to remove.")
            case ["remove"]:
                rest = (other for other in self.pieces if other != piece)
                return replace(self._with(rest), chosen=0, grip=0)
            case ["row" | "column" as line, "+1"]:
                return self._grown(line)
            case ["row" | "column" as line, "-1"]:
                return self._shrunk(line)
            case ["ready", name]:
                return Draft.of(self._game_on(name, "up"))
        raise ValueError(f"{edit} is not an edit.")

    def _pointed(self, square: Square, dragging: bool) -> "Draft":
        for index, piece in enumerate(self.pieces):
            if square in piece.squares and not dragging:
                return replace(self, chosen=index, grip=piece.squares.index(square))
        piece, held = self.piece, self.piece.squares[self.grip]
        row, column = piece.row + square[0] - held[0], piece.column + square[1] - held[1]
        return self._put(self._pushed_in(replace(piece, row=row, column=column)))

    def _pushed_in(self, piece: Piece) -> Piece:
        board, (bottom, right) = self.game.layout, piece.squares[-1]
        row = max(0, piece.row - max(0, bottom + 1 - board.rows))
        return replace(
            piece, row=row, column=max(0, piece.column - max(0, right + 1 - board.columns))
        )

    def _put(self, piece: Piece) -> "Draft":
        if not all(map(self.game.layout.holds, piece.squares)):
            raise BadInput(f"The {piece.name} has to stay on the board.")
        for other in self.pieces:
            if other != self.piece and set(other.squares) & set(piece.squares):
                raise BadInput(f"The {other.name} is in the way. Choose an empty place.")
        return self._with(piece if other == self.piece else other for other in self.pieces)

    def _added(self, kind: str) -> "Draft":
        """It goes as near the middle as it can."""
        board = self.game.layout
        taken = {square for piece in self.pieces for square in piece.squares}
        places = product((0, 1), range(board.rows), range(board.columns))
        options = (Piece(kind, row, column, turns) for turns, row, column in places)
        for piece in sorted(
            options,
            key=lambda o: (
                o.turns,
                abs(2 * o.row - board.rows) + abs(2 * o.column + 2 - board.columns),
            ),
        ):
            if all(map(board.holds, piece.squares)) and taken.isdisjoint(piece.squares):
                try:
                    return replace(self._with((piece, *self.pieces)), chosen=0, grip=0)
                except BadInput:
                    continue
        raise BadInput(
            f"There is no room for a {kind}. Remove something, or make the board larger."
        )

    def _grown(self, line: str) -> "Draft":
        """A new row goes in under the top one, so that the Worm and the Apple keep their ends."""
        board = self.game.layout
        if line == "column":
            if board.columns == MAX_COLUMNS:
                raise BadInput(f"A board can be {MAX_COLUMNS} wide at most.")
            return self._with(self.pieces, columns=1)
        if board.rows == MAX_ROWS:
            raise BadInput(f"A board can be {MAX_ROWS} long at most.")
        return self._with((replace(p, row=p.row + (p.row > 0)) for p in self.pieces), rows=1)

    def _shrunk(self, line: str) -> "Draft":
        """Only an empty row or column goes, so no piece is lost."""
        board, axis = self.game.layout, ("row", "column").index(line)
        taken = {square[axis] for piece in self.pieces for square in piece.squares}
        order = reversed(range(board.columns)) if axis else range(board.rows)
        gone = next((number for number in order if number not in taken), None)
        if gone is None:
            raise BadInput(f"Every {line} has something on it. Clear one first.")
        if axis:
            return self._with(
                (replace(p, column=p.column - (p.column > gone)) for p in self.pieces), columns=-1
            )
        return self._with((replace(p, row=p.row - (p.row > gone)) for p in self.pieces), rows=-1)

    def _with(self, changed: Iterable[Piece], rows: int = 0, columns: int = 0) -> "Draft":
        pieces, old = tuple(changed), self.game.layout
        *obstacles, worm, apple = pieces
        board = Board(
            old.rows + rows,
            old.columns + columns,
            Head(worm.row, worm.column, FACINGS[worm.turns]),
            apple.squares[0],
            frozenset(square for piece in obstacles for square in piece.squares),
        )
        return replace(self, game=self._game_on(str(board), board.start.facing), pieces=pieces)

    def _game_on(self, board: str, facing: str) -> AppleGo:
        settings = {key: value for key, value in self.game.settings().items() if key != "game"}
        try:
            game = AppleGo.read({**settings, "board": board, "facing": facing})
        except BadInput as error:
            raise BadInput(f"Not changed, since {str(error).removeprefix('board: ')}") from None
        return with_flag_at_the_apple(game, self.game)


def with_flag_at_the_apple(game: AppleGo, before: AppleGo) -> AppleGo:
    """After a change of board. Steps that somebody chose are left alone.

    They are written into the set-up, where leaving them out means the whole board's length.
    """
    if game.board == before.board or before.snail_steps not in (None, _steps(before.layout)):
        return game
    steps = _steps(game.layout)
    return replace(game, snail_steps=None if steps == game.layout.rows - 1 else steps)


def _steps(board: Board) -> int:
    """One for each row from the Worm to the Apple, or each column if they share a row."""
    return abs(board.start.row - board.apple[0]) or abs(board.start.column - board.apple[1])
