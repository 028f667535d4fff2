"""What a game supplies beside its rules, and the register of those. Only `read` is required."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, NoReturn, Protocol, cast

from typing_extensions import TypeVar

from garden_engines.errors import Unsolvable
from garden_engines.game import AnyGame, Observation, Strategy
from garden_engines.odds.model import Model
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.rollouts import Rollouts, shared_result
from garden_engines.odds.turn_table import TurnTable
from garden_engines.own_game import OwnGame
from garden_engines.register import ENGINE_GROUP, Register
from garden_engines.strategy import from_function, random, strategies_for
from garden_engines.trials.bags import Drawn, Mystery
from garden_engines.values import Batch, Odds

G = TypeVar("G", bound=AnyGame, default=Any)
"""A game's set-up, with its rules."""
V = TypeVar("V", bound=Hashable, default=Any)
A = TypeVar("A", bound=Hashable, default=Any)
"""V is what a seat sees. A is an action; in an `Engine`, one that a player can choose."""
V_contra = TypeVar("V_contra", contravariant=True, default=Any)
C_contra = TypeVar("C_contra", contravariant=True, default=Any)

_WORLDS_TO_AGREE = 20
"""A finished game is settled if this many states that fit the view all ended alike."""


class Forecast(Protocol[V_contra, C_contra]):
    """One viewer's odds at one moment. It is fed views and observations, never a state."""

    def after(self, seen: Observation[Any], view: V_contra) -> "Forecast[V_contra, C_contra]":
        """The forecast one step later."""

    def estimates(self, choice: C_contra | None = None) -> Iterator[Odds]:
        """The odds now, or once `choice` is made: solved, or simulated ever more sharply.

        The very first of a set-up may take seconds. Every other takes a few milliseconds.
        """

    def rollouts(self, choice: C_contra | None = None, strongest: int | None = None) -> Rollouts:
        """Games from here, or from `choice` on. Seat `strongest` gets the best quick strategy."""

    def model(self, choice: C_contra | None = None) -> Model:
        """The solved position, now or once `choice` is made. Raises Unsolvable."""

    def knowing(self, choice: C_contra) -> "Forecast[V_contra, C_contra]":
        """With what it gives away that the seat to move is about to make this choice."""


def _no_solver(_: object = None) -> NoReturn:
    raise Unsolvable("This game has no solver.")


@dataclass(frozen=True)
class ForecastByRules(Generic[V, A]):
    """For any game: it is played on by its rules, from states that fit the view."""

    game: AnyGame
    view: V

    def after(self, seen: Observation[A], view: V) -> "ForecastByRules[V, A]":
        return replace(self, view=view)

    def knowing(self, choice: A) -> "ForecastByRules[V, A]":
        return self

    def estimates(self, choice: A | None = None) -> Iterator[Odds]:
        return self.rollouts(choice).estimates()

    def model(self, choice: A | None = None) -> NoReturn:
        _no_solver()

    def rollouts(self, choice: A | None = None, strongest: int | None = None) -> Rollouts:
        game, engine = self.game, engine_of(self.game)

        def world(seed: int) -> object:
            state = game.imagine(self.view, Random(seed))
            return state if choice is None else game.apply(state, choice)[0]

        return Rollouts(
            game=game,
            players=modelled(game, engine.stand_in),
            strategies=seat_strategies(game),
            notes=setup_notes(game, engine.stand_in),
            world=world,
            first_step=0,
            fast=None,
            result=shared_result(game, map(world, range(_WORLDS_TO_AGREE))),
        )


@dataclass(frozen=True, kw_only=True)
class Engine(Generic[G, V, A]):
    read: Callable[[Mapping[str, object]], G]
    """Makes the game from the keys of a set-up file. With none, it is the game's preset."""
    strategies: Callable[[G], Mapping[str, Strategy[V, A]]] = lambda game: {"random": random}
    stand_in: str = "random"
    """The strategy that odds and simulations put in a person's seat."""
    needs_solving: tuple[str, ...] = ()
    """The strategies whose first move waits for the solver."""
    solve: Callable[[G], Odds] = _no_solver
    """The odds of a set-up from its start. Raises Unsolvable."""
    forecast: Callable[[G, V], Forecast[V, A]] = ForecastByRules
    """The forecast for a view of the start."""
    play_fast: Callable[[G, int, range], Batch | None] | None = None
    """Plays the numbered games of a seed, or gives None where only the readable rules can."""
    draws: Callable[[G, Sequence[V]], Iterable[Drawn]] = lambda game, views: ()
    """The questions about rolls and draws, from a viewer's views so far."""
    mysteries: tuple[Mystery, ...] = ()
    endings: tuple[str, ...] = ("winner", "length")
    """Which of `experiments.games.ENDINGS` can be asked of whole games."""
    team: bool = False
    public: Callable[[G], G] = lambda game: game
    """The set-up without any secret cards that it chooses."""
    shortlist: Callable[[V, tuple[A, ...]], tuple[A, ...]] = lambda view, choices: choices
    """Of the mover's choices, those among which a review looks for the best."""
    effort: Callable[[G], int] = lambda game: 1
    """Roughly how many ordinary fast games take as long as one of these."""
    within_reach: Callable[[G], G] = lambda game: game
    """The set-up, with the stand-in for any bot that would keep a table waiting too long."""
    turn_table: Callable[[G, Sequence[Any], int | None], TurnTable | None] | None = None
    """Every turn that can follow some states, or None where the rules must list them.

    It is told how many turns ahead are wanted. If all are, its states may drop their history.
    """
    most_steps: int = 100_000
    """How many actions its rules may apply to list states, which is about ten seconds' work."""
    dice: tuple[str, ...] = ()
    """The keys of a set-up that take a die's six faces."""
    forget: Callable[[G], None] = lambda game: None
    """Drops what was learnt about users' functions, whose globals may since have changed."""


ENGINES = Register[Engine | type](ENGINE_GROUP)
"""An entry is an `Engine`, or only the class of a game."""


def engine_of(game: AnyGame) -> Engine:
    if not isinstance(game, OwnGame):
        return cast("Engine", ENGINES[game.name])
    own = {name: from_function(function) for name, function in game.strategies.items()}
    return Engine(
        read=game.changed,
        strategies=lambda game: {"random": random, **own},
        stand_in=next(iter(own), "random"),
        team=game.team,
        most_steps=1_000_000,
    )


def seat_strategies(game: AnyGame) -> tuple[Strategy[Any, Any], ...]:
    engine = engine_of(game)
    return strategies_for(game.players, engine.strategies(game), engine.stand_in)
