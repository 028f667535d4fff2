"""The puzzles. `puzzle_finding` makes the file that they are read from."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from garden_engines import files
from garden_engines.positions import written
from garden_engines.record import Record
from garden_engines.seeds import luck

Kind = Literal["move", "guess"]
LEVELS = {1: "Easy", 2: "Medium", 3: "Hard"}
FILE = Path(__file__).with_name("puzzles.json")


class Puzzle(Struct, frozen=True):
    """It is set in the game's preset, and it is the first seat's turn."""

    game: str
    kind: Kind
    level: int
    seed: int
    """Of the game in which it came up."""
    position: dict[str, Any]
    actions: list[str]
    chance: float
    """The first seat's. For a move, once the best is made."""
    best: str = ""

    @property
    def id(self) -> str:
        return f"{self.game} {self.kind} {self.seed}"

    @property
    def record(self) -> files.AnyRecord:
        game = files.resolve_setup(self.game)
        return Record(game, self.seed, (), written(self.position)).then(*self.actions)


@cache
def puzzles() -> list[Puzzle]:
    return msgspec.json.decode(FILE.read_bytes(), type=list[Puzzle])


@cache
def in_mixed_order() -> list[Puzzle]:
    every = puzzles()
    return [every[n] for n in sorted(range(len(every)), key=lambda n: luck(0, n))]


def puzzle_of(day: date) -> Puzzle:
    """Each comes once before any comes again."""
    order = in_mixed_order()
    return order[day.toordinal() % len(order)]
