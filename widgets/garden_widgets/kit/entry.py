"""A position being entered from a real table. On the way, it may be one that cannot happen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from htpy import Node, div, span
from msgspec import Struct
from msgspec.structs import replace

from garden_engines import files
from garden_engines.game import PERSON, AnyGame
from garden_engines.positions import LONGEST_NAME, read_position, written
from garden_engines.record import Record
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command

G = TypeVar("G", bound=AnyGame)
P = TypeVar("P", bound=Struct)


class Entered(Struct, frozen=True, omit_defaults=True):
    """What is kept of it."""

    position: str = ""
    names: tuple[str, ...] = ()
    """One for each seat."""
    target: str = ""
    """Where the next card goes."""
    parts: tuple[str, ...] | None = None
    """Those of the box that are in play, if they were chosen here."""
    cleared: str = ""
    """The position that Clear took away, until something else is entered."""


class Entry(ABC, Generic[G, P]):
    seats: ClassVar[range]
    advice: ClassVar[str]
    kind: type[P]

    def __init__(self, game: G, entered: Entered) -> None:
        self.game, self.target = game, entered.target
        self.parts, self.cleared = entered.parts, entered.cleared
        self.names = entered.names or ("",) * len(game.players)
        self.position = (
            read_position(entered.position, self.kind) if entered.position else self._blank()
        )

    @property
    def entered(self) -> Entered:
        return Entered(written(self.position), self.names, self.target, self.parts, self.cleared)

    @property
    def titles(self) -> list[str]:
        return [name or f"Player {seat}" for seat, name in enumerate(self.names, 1)]

    def record(self, seed: int) -> files.AnyRecord:
        """Raises IllegalMove, with the rule that it breaks."""
        settings = {"players": [PERSON] * len(self.names), "seed": None, **self._settings()}
        game = files.changed(self.game, settings)
        return Record(game, seed, (), written(self._completed(seed)), self.names).then()

    def rename(self, seat: int, name: str) -> None:
        typed = name[:LONGEST_NAME]
        self.names = tuple(typed if n == seat else old for n, old in enumerate(self.names))

    def edit(self, words: str) -> None:
        cleared, self.cleared = self.cleared, ""
        match words.split():
            case ["clear"]:
                self.cleared = cleared or written(self.position)
                self.position, self.target = self._blank(), ""
            case ["restore"] if cleared:
                self.position = read_position(cleared, self.kind)
            case ["seats", count] if int(count) in self.seats:
                self.names = (*self.names, *[""] * self.seats.stop)[: int(count)]
                self._change(to_move=0)
                self._reseat()
            case ["turn", seat]:
                self._change(to_move=int(seat))
            case other:
                self._edit(other)

    @abstractmethod
    def controls(self) -> Node: ...

    def beside_seat(self, seat: int) -> Node:
        return None

    @abstractmethod
    def _blank(self) -> P: ...

    @abstractmethod
    def _edit(self, words: list[str]) -> None: ...

    def _reseat(self) -> None:
        """The number of players has changed."""

    def _settings(self) -> Mapping[str, object]:
        return {}

    def _completed(self, seed: int) -> P:
        """With anything made up that was not known."""
        return self.position

    def _change(self, **changes: object) -> None:
        self.position = replace(self.position, **changes)


def option(edit: str, face: Node, pressed: bool | None = None, label: str | None = None) -> Node:
    return command(do.ENTER, edit, style="go-tap", pressed=pressed, label=label)[face]


def row(title: str, options: Node, heading: Node = None) -> Node:
    return div(".go-taps", role="group", aria_label=title)[
        span(aria_hidden="true")[heading or title], div[options]
    ]
