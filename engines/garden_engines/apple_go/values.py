"""Apple Go's actions, events and states. Nothing is secret, so a view is the state itself."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal

from garden_engines import display
from garden_engines.apple_go.board import Head
from garden_engines.apple_go.setup import NAME, Face, Pile, Setup
from garden_engines.clauses import Event

Ending = Literal["apple", "snail", "dead end", "no card"]


@dataclass(frozen=True, slots=True)
class Roll:
    face: Face

    def __str__(self) -> str:
        return f"roll {self.face}"


@dataclass(frozen=True, slots=True)
class Draw:
    card: str

    def __str__(self) -> str:
        return f"draw {self.card}"


@dataclass(frozen=True, slots=True)
class Lay:
    card: str
    on_head: bool = True
    """Always so, in a legal move."""

    def __str__(self) -> str:
        return f"lay {self.card}"


@dataclass(frozen=True, slots=True)
class SnailBack:
    """Uses all the Snail-back cards that were drawn."""

    def __str__(self) -> str:
        return "snail back"


@dataclass(frozen=True, slots=True)
class Stop:
    """Ends the turn without using another card."""

    def __str__(self) -> str:
        return "stop"


Action = Roll | Draw | Lay | SnailBack | Stop


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    face: Face
    cards: int


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    cards: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    card: str


@dataclass(frozen=True, slots=True)
class Laid(Event):
    card: str
    head: Head
    crossing: bool


@dataclass(frozen=True, slots=True)
class SnailMoved(Event):
    steps: int
    to: int


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Ended(Event):
    how: Ending


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    game: Setup = field(hash=False, repr=False)
    head: Head
    pile: Pile
    used: Pile = field(default_factory=Pile)
    laid: tuple[str, ...] = ()
    """The cards on the board, from the Worm's tail to its head."""
    snail: int = 0
    to_move: int = 0
    face: Face | None = None
    """What the die shows. A Snail stays on show until the next roll."""
    to_draw: int = 0
    hand: tuple[str, ...] = ()
    has_laid: bool = False
    """Whether this turn has laid a card."""
    ending: Ending | None = None

    @property
    def body(self) -> tuple[Head, ...]:
        """Where the head has been, from the start to now."""
        return tuple(accumulate(self.laid, Head.after, initial=self.game.layout.start))

    @property
    def distance(self) -> int | None:
        """The fewest cards that lead to the Apple; None in a dead end."""
        return self.game.layout.distances.get(self.head)

    def fits(self, card: str) -> bool:
        return self.game.layout.fits(self.head, card)

    def _repr_svg_(self) -> str | None:
        return display.svg(NAME, self)
