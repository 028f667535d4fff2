"""The protocol that every game follows."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from garden_engines.clauses import Clause, Event
from garden_engines.dist import Dist

S = TypeVar("S", bound=Hashable)
A = TypeVar("A", bound=Hashable)
V = TypeVar("V", bound=Hashable)

PERSON = "person"
EVERYONE = -1
"""The viewer who sees every player's cards."""
MAX_TURNS = 10_000
"""Some legal set-ups never finish, so unattended play stops here."""

Strategy: TypeAlias = Callable[[V, tuple[A, ...]], Dist[A]]
Player: TypeAlias = str | Callable[[Any, Any], object]
"""What fills a seat: `person`, a built-in strategy's name, or a user's function."""


@dataclass(frozen=True, slots=True)
class Chance(Generic[A]):
    """Luck decides the next action. `seat` rolls or draws; None is the dealer.

    >>> Chance(die(), seat=0).outcomes[6]
    Fraction(1, 6)
    """

    outcomes: Dist[A]
    seat: int | None


@dataclass(frozen=True, slots=True)
class Choice(Generic[A]):
    """A player decides the next action.

    >>> Choice(seat=0, actions=("roll", "hold")).actions
    ('roll', 'hold')
    """

    seat: int
    actions: tuple[A, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """Which of the game's `outcomes` came true, and the seats that won (perhaps none).

    >>> Over(Result(("turtle",), winners=(0,))).result.winners
    (0,)
    """

    outcomes: tuple[str, ...]
    winners: tuple[int, ...]
    points: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """Each seat's, in a game that keeps a score."""

    @property
    def share(self) -> float:
        """Each winner's part of the win."""
        return 1 / max(len(self.outcomes), 1)


@dataclass(frozen=True, slots=True)
class Over:
    """The game has ended.

    >>> Over(Result((), winners=(1,))).result.winners
    (1,)
    """

    result: Result


@dataclass(frozen=True, slots=True)
class Observation(Generic[A]):
    """An action and its events, with everything that the observer could not see left out."""

    action: A
    events: tuple[Event, ...]


class Game(Protocol[S, A, V]):
    """A frozen set-up and its rules. States, actions and views are frozen and hashable."""

    @property
    def name(self) -> str:
        """The value of `game` in a set-up file."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def seed(self) -> int | None: ...

    @property
    def outcomes(self) -> tuple[str, ...]:
        """What can win: the keys of a table of win chances."""

    @property
    def clauses(self) -> tuple[Clause, ...]: ...

    @property
    def assumptions(self) -> tuple[Clause, ...]:
        """The assumed components that this set-up's numbers rest on."""

    def settings(self) -> Mapping[str, object]:
        """The keys of a set-up file that gives this game."""

    def start(self) -> S: ...

    def prompt(self, state: S) -> Chance[A] | Choice[A] | Over: ...

    def apply(self, state: S, action: A) -> tuple[S, tuple[Event, ...]]:
        """The next state and what happened. Raises IllegalMove."""

    def view(self, state: S, seat: int | None) -> V:
        """What a seat has seen; None is a spectator."""

    def observe(self, state: S, action: A, seat: int | None) -> Observation[A]: ...

    def imagine(self, view: V, rng: Random) -> S:
        """One state that would give this view."""

    def opens_turn(self, state: S) -> bool:
        """Whether the next action begins a turn."""

    def read_action(self, text: str) -> A:
        """The inverse of `str(action)`. Raises BadInput."""


AnyGame: TypeAlias = Game[Any, Any, Any]
