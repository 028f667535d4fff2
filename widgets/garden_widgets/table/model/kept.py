"""What the store holds of a table and its games. It has every secret card in it."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

import msgspec
from msgspec import Struct

from garden_engines import files
from garden_widgets.kit.entry import Entered

KEPT_FORMAT = 2
SAMPLER, PUZZLES = "sampler", "puzzles"
"""Each is the address of a page, and the id of its mode."""

T = TypeVar("T")
TurningPoint = tuple[int, str]
"""A review's change, by its step and its cause."""


class Retry(Struct, frozen=True):
    """A turning point of another game, played again, and what is to be said of each move."""

    game: str
    seat: int
    point: TurningPoint
    before: str
    after: dict[str, str] = {}
    otherwise: str = ""
    hides: list[str] = []
    """The panels that would give the move away."""

    def is_tried(self, actions: Sequence[Hashable]) -> bool:
        return len(actions) > self.point[0]

    def coaching(self, actions: Sequence[Hashable]) -> str:
        if not (self.otherwise and self.is_tried(actions)):
            return self.before
        return self.after.get(str(actions[self.point[0]]), self.otherwise)


class KeptGame(Struct, frozen=True):
    record: str
    """A saved game, with its own format number."""
    number: int = 1
    open_hands: bool = False
    sent: bool = False
    """It came from the teacher."""
    retry: Retry | None = None
    draft: bool = False
    """It is a board that is still being edited."""
    format: int = KEPT_FORMAT

    def read(self) -> files.AnyRecord:
        return files.read_record(self.record)


class Place(Struct, frozen=True):
    """What was last on show."""

    game: str = ""
    step: int | None = None
    """Unless it is the latest."""
    draft: str = ""
    mode: str = "play"
    entering_data: bool = False
    reviewed_step: int | None = None
    seat: int | None = None
    point: TurningPoint | None = None


class KeptTable(Struct, frozen=True):
    """A page writes only the fields that it has changed."""

    source: str = ""
    """A digest of what its notebook asked for. If that is edited, the page begins a new game."""
    place: Place = Place()
    previous: str = ""
    """The game that Bring it back returns to."""
    hidden: list[str] | None = None
    more_odds: bool = False
    speed: str = "normal"
    entered: Entered = Entered()
    real_dice: bool = False
    learning: int = 0
    learnt: list[int] = []
    pushes: int = 0
    format: int = KEPT_FORMAT


def read(text: str, kind: type[T]) -> T:
    return msgspec.json.decode(text or "{}", type=kind)
