"""The board: its squares, where a card leads, and how far the Apple is."""

import re
from collections import deque
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple, Self

from garden_engines.checks import listed, plain, quoted
from garden_engines.errors import BadInput

Square = tuple[int, int]
"""A row and a column, counted from 0 at the top left."""

FACINGS = ("up", "right", "down", "left")
WORM_CARDS = ("left", "straight", "right")
MAX_ROWS, MAX_COLUMNS = 20, 15

READY_BOARDS = {
    "easy": "...A... ....... ....##. .##.... ....... ...###. ....... ##..... ....... ...W...",
    "medium": "...A... ....... ..###.. ..#.#.. ..#.#.. ##..... ....... ...###. ....... ...W...",
    "hard": ".....A. ....... ....### ....#.# ....#.# ###.... ....... ..###.. ....... .W.....",
}
"""In rising difficulty. The first is the default, and the others have a dead end."""

_STEPS = dict(zip(FACINGS, ((-1, 0), (0, 1), (1, 0), (0, -1)), strict=True))
_MARKS = "Use W for the Worm, A for the Apple, # for an obstacle and . for grass."


class Head(NamedTuple):
    row: int
    column: int
    facing: str

    @property
    def square(self) -> Square:
        return self.row, self.column

    def after(self, card: str) -> "Head":
        """Where a Worm card leads, whether or not it fits."""
        facing = FACINGS[(FACINGS.index(self.facing) + WORM_CARDS.index(card) - 1) % 4]
        down, across = _STEPS[facing]
        return Head(self.row + down, self.column + across, facing)


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    start: Head
    apple: Square
    obstacles: frozenset[Square]

    @classmethod
    def read(cls, text: object, facing: str) -> Self:
        """From a ready board's name, or rows of marks. Raises BadInput."""
        lines = _rows(text)
        marks = {(r, c): mark for r, line in enumerate(lines) for c, mark in enumerate(line)}
        for (row, column), mark in marks.items():
            if mark not in "WA#.":
                raise BadInput(
                    f"board: row {row + 1}, column {column + 1} holds {quoted(mark)}. {_MARKS}"
                )
        worm, apple = _only(marks, "W", "Worm"), _only(marks, "A", "Apple")
        obstacles = frozenset(square for square, mark in marks.items() if mark == "#")
        board = cls(len(lines), len(lines[0]), Head(*worm, facing), apple, obstacles)
        board._check_reachable()
        return board

    def __str__(self) -> str:
        marks = dict.fromkeys(self.obstacles, "#") | {self.start.square: "W", self.apple: "A"}
        return "".join(
            "".join(marks.get((row, column), ".") for column in range(self.columns)) + "\n"
            for row in range(self.rows)
        )

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.columns

    def is_free(self, square: Square) -> bool:
        return self.holds(square) and square not in self.obstacles

    def fits(self, head: Head, card: str) -> bool:
        return card in WORM_CARDS and self.is_free(head.after(card).square)

    def heads(self) -> list[Head]:
        """Every square and facing, obstacles included, row by row."""
        return [Head(*place) for place in product(range(self.rows), range(self.columns), FACINGS)]

    @cached_property
    def distances(self) -> dict[Head, int]:
        """The fewest cards that lead to the Apple. A head in a dead end is left out."""
        sources: dict[Head, list[Head]] = {}
        for head, card in product(self.heads(), WORM_CARDS):
            if self.is_free(head.square) and self.fits(head, card):
                sources.setdefault(head.after(card), []).append(head)
        found = {Head(*self.apple, facing): 0 for facing in FACINGS}
        waiting = deque(found)
        while waiting:
            head = waiting.popleft()
            for source in sources.get(head, ()):
                if source not in found:
                    found[source] = found[head] + 1
                    waiting.append(source)
        return found

    @cached_property
    def dead_ends(self) -> frozenset[Head]:
        """The places, one card away from a safe one, from which the Apple cannot be reached."""
        return frozenset(
            head.after(card)
            for head, card in product(self.reached, WORM_CARDS)
            if head in self.distances and head.square != self.apple and self.fits(head, card)
        ) - frozenset(self.distances)

    @cached_property
    def reached(self) -> dict[Head, tuple[str, ...]]:
        """Everywhere that cards can take the head, and the fewest that do."""
        routes: dict[Head, tuple[str, ...]] = {self.start: ()}
        waiting = deque(routes)
        while waiting:
            head = waiting.popleft()
            for card in WORM_CARDS:
                if self.fits(head, card) and (onward := head.after(card)) not in routes:
                    routes[onward] = (*routes[head], card)
                    waiting += [onward] * (onward.square != self.apple)
        return routes

    def _check_reachable(self) -> None:
        if self.start in self.distances:
            return
        cause, mend = "obstacles cut it off", "Leave a gap."
        if any(Head(*self.start.square, facing) in self.distances for facing in FACINGS):
            cause = f"it starts in a dead end, facing {self.start.facing}, and cannot turn round"
            mend = "Face it another way, or give it room."
        raise BadInput(f"board: the Worm could never reach the Apple: {cause}. {mend}")


def _rows(text: object) -> list[str]:
    names = listed(READY_BOARDS, "or")
    if not isinstance(text, str) or not text.strip():
        raise BadInput(f'board: give {names}, or rows of marks between """ and """. {_MARKS}')
    if plain(text) in READY_BOARDS:
        return READY_BOARDS[plain(text)].split()
    # A word processor makes three full stops into one mark.
    typed = text.replace("…", "...").upper().splitlines()
    if "." not in text and re.search(r"(?m)^[,;]+\S|\S(\t\t|[,;]{2})[\t,;]*[^\s,;]", text):
        raise BadInput(f"board: it has empty cells, which could be grass or nothing. {_MARKS}")
    lines = [row for line in typed if (row := re.sub(r"[\s,;]", "", line))]
    if len(lines) == 1 and lines[0].isalpha() and len(lines[0]) > 2:
        raise BadInput(f"board: {quoted(text)} is not a ready board. Use {names}.")
    if len(lines) > MAX_ROWS or len(lines[0]) > MAX_COLUMNS:
        raise BadInput(
            f"board: it is {len(lines[0]):,} wide and {len(lines):,} long. "
            f"Keep it within {MAX_COLUMNS} wide and {MAX_ROWS} long."
        )
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise BadInput(
                f"board: row {number} has {len(line):,} squares, but row 1 has {len(lines[0])}. "
                "Make every row the same length."
            )
    return lines


def _only(marks: dict[Square, str], wanted: str, name: str) -> Square:
    squares = [square for square, mark in marks.items() if mark == wanted]
    if len(squares) != 1:
        raise BadInput(
            f"board: {len(squares)} squares are marked {wanted}. Mark exactly one, for the {name}."
        )
    return squares[0]
