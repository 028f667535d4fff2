"""Getaway's actions, events, states and views."""

from dataclasses import dataclass, field

from garden_engines import display
from garden_engines.checks import one_of
from garden_engines.clauses import Event
from garden_engines.game import AnyGame
from garden_engines.getaway.setup import ANIMALS, NAME

Cards = tuple[str | None, ...]
"""Each seat's animal; None where it is not dealt yet, or not seen."""


@dataclass(frozen=True, slots=True)
class Deal:
    favourites: Cards

    def __str__(self) -> str:
        return "deal " + " ".join(animal or "?" for animal in self.favourites)


@dataclass(frozen=True, slots=True)
class Roll:
    red: str
    yellow: str

    def __str__(self) -> str:
        return f"roll {self.red} {self.yellow}"


class Decision:
    """An action that a player chooses, as against one that luck decides."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Move(Decision):
    """An animal and a direction: `step` is 1 or -1."""

    animal: str
    step: int

    def __str__(self) -> str:
        return f"{self.animal} {self.step:+}"


Action = Deal | Roll | Move


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    favourites: Cards


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: int
    roll: Roll


@dataclass(frozen=True, slots=True)
class Offered(Event):
    """What one die allows."""

    die: str
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: int
    move: Move
    dice: tuple[str, ...]
    tile: int


@dataclass(frozen=True, slots=True)
class Escaped(Event):
    animal: str
    winner: int | None


@dataclass(frozen=True, slots=True)
class Race:
    """What everyone can see."""

    tiles: int
    positions: tuple[int, ...]
    """Each animal's tile, in the order of ANIMALS. Start is 0 and the Gate is `tiles + 1`."""
    to_move: int
    roll: Roll | None

    def tile(self, animal: str) -> int:
        known = animal if animal in ANIMALS else one_of("", animal, ANIMALS, "an animal")
        return self.positions[ANIMALS.index(known)]

    @property
    def escaped(self) -> str | None:
        gate = self.tiles + 1
        return ANIMALS[self.positions.index(gate)] if gate in self.positions else None


@dataclass(frozen=True, slots=True)
class State(Race):
    favourites: Cards
    game: AnyGame = field(compare=False, repr=False)

    @property
    def deal(self) -> tuple[str, ...]:
        return tuple(card for card in self.favourites if card)

    def _repr_svg_(self) -> str | None:
        # A notebook may be on a projector, so secret cards stay face down.
        return display.svg(NAME, self.game.view(self, None))


@dataclass(frozen=True, slots=True)
class View(Race):
    seat: int | None
    favourites: Cards
    dealt: bool

    @property
    def favourite(self) -> str | None:
        """The viewer's own animal."""
        return None if self.seat is None else self.favourites[self.seat]

    def _repr_svg_(self) -> str | None:
        return display.svg(NAME, self)
