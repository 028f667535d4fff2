"""The actions, events, states and views that ages 6+ add."""

from dataclasses import dataclass

from garden_engines import display
from garden_engines.clauses import Event
from garden_engines.getaway import values as both
from garden_engines.getaway.values import Deal, Decision, Move, Roll
from garden_engines.getaway_6plus.setup import NAME


@dataclass(frozen=True, slots=True)
class Flip:
    """The back of the next tile turns out to be `effect`."""

    effect: str

    def __str__(self) -> str:
        return f"flip {self.effect}"


@dataclass(frozen=True, slots=True)
class RollOne:
    """The die that a tile asks for."""

    face: str

    def __str__(self) -> str:
        return f"roll {self.face}"


@dataclass(frozen=True, slots=True)
class PlaceLettuce(Decision):
    tile: int

    def __str__(self) -> str:
        return f"lettuce {self.tile}"


@dataclass(frozen=True, slots=True)
class Take(Decision):
    """Brings the Bush, the Trampoline or the Skateboard into play."""

    thing: str

    def __str__(self) -> str:
        return f"take {self.thing}"


@dataclass(frozen=True, slots=True)
class Reroll(Decision):
    """Gives up the Bush to roll again."""

    def __str__(self) -> str:
        return "reroll"


Action = Deal | Roll | Move | Flip | RollOne | PlaceLettuce | Take | Reroll


@dataclass(frozen=True, slots=True)
class Pending:
    """A flipped tile whose effect is still to be done, and the animal whose move flipped it."""

    tile: int
    effect: str
    animal: str


@dataclass(frozen=True, slots=True)
class Flipped(Event):
    tile: int
    effect: str


@dataclass(frozen=True, slots=True)
class Met(Event):
    """An object's part in a move. `what` is one of `movement.MEETINGS`."""

    what: str
    tile: int


@dataclass(frozen=True, slots=True)
class Placed(Event):
    """An object comes into play. The state says where."""

    thing: str


@dataclass(frozen=True, slots=True)
class Removed(Event):
    thing: str


@dataclass(frozen=True, slots=True)
class Garden:
    """The tiles' backs and the objects. Everyone sees all of it: unflipped backs are not in it."""

    backs: tuple[str, ...] = ()
    """The flipped tiles' backs, from Start on. Tiles only ever flip in that order."""
    queue: tuple[Pending, ...] = ()
    face: str | None = None
    """What the die of the queue's first effect shows."""
    mover: str | None = None
    """The animal that moved last, until the turn ends."""
    lettuce: int | None = None
    eater: str | None = None
    trampoline: int | None = None
    skater: str | None = None
    bush: int | None = None
    """The seat that holds it."""
    rerolling: bool = False


@dataclass(frozen=True, slots=True)
class State(both.State):
    garden: Garden

    def _repr_svg_(self) -> str | None:
        return display.svg(NAME, self.game.view(self, None))


@dataclass(frozen=True, slots=True)
class View(both.View):
    garden: Garden

    def _repr_svg_(self) -> str | None:
        return display.svg(NAME, self)


def tile_to_flip(race: State | View) -> int | None:
    """The first unflipped tile that every animal has passed."""
    tile = len(race.garden.backs)
    return tile if tile < min(race.positions) and not race.escaped else None


def effect_due(race: State | View) -> Pending | None:
    """The effect to do now. Every tile that is due flips first."""
    waiting = race.garden.queue and tile_to_flip(race) is None and not race.escaped
    return race.garden.queue[0] if waiting else None
