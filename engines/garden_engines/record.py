"""A game as it was played: a set-up, a seed and a list of actions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import accumulate
from typing import Any, Generic, Self, cast

from garden_engines.checks import whole_number
from garden_engines.game import A, Chance, Choice, Game, S, Strategy, V
from garden_engines.own_game import OwnGame, TurnCounter, completed
from garden_engines.positions import read_names, state_at
from garden_engines.seeds import MAX_SEED, luck


@dataclass(frozen=True)
class Record(Generic[S, A, V]):
    """Undo, replay and saving all derive from this. It holds every secret.

    >>> Record(Getaway()).then("deal turtle rabbit", "roll turtle x", "turtle +1").state.positions
    (1, 0, 0, 0)
    """

    game: Game[S, A, V]
    seed: int = 0
    actions: tuple[A, ...] = ()
    position: str = field(default="", repr=False)
    """Where it begins, if not at the start: JSON, as in a saved game."""
    names: tuple[str, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        game = completed(self.game)
        vars(self).update(
            game=game,
            seed=whole_number("seed", self.seed, 0, MAX_SEED),
            actions=tuple(_as_actions(game, self.actions)),
            names=read_names(self.names, len(game.players)) if self.names else (),
        )

    @property
    def start(self) -> S:
        return cast("S", state_at(self.game, self.position))

    def states(self) -> Iterator[S]:
        """The start, then the state after each action."""
        return accumulate(self.actions, self._next, initial=self.start)

    @property
    def state(self) -> S:
        return reduce(self._next, self.actions, self.start)

    def counter(self) -> TurnCounter:
        """One that has been through the record."""
        counter = TurnCounter(self.game)
        for state in [*self.states()][:-1]:
            counter.leave(state)
        return counter

    def then(self, *actions: A | str) -> Self:
        """This record with more actions, as values or as text. Raises IllegalMove."""
        longer = replace(self, actions=cast("tuple[A, ...]", self.actions + actions))
        _ = longer.state
        return longer

    def _next(self, state: S, action: A) -> S:
        return self.game.apply(state, action)[0]


def as_action(game: Game[S, A, Any], state: S, action: object) -> A:
    """An action given as a value or as text, in its usual spelling."""
    if isinstance(game, OwnGame):
        return cast("A", game.offered(state, action))
    return game.read_action(str(action))


def _as_actions(game: Game[Any, A, Any], actions: Iterable[object]) -> Iterator[A]:
    """Only a user's own game has to be played through to read them."""
    own = isinstance(game, OwnGame)
    state = game.start() if own else None
    for action in actions:
        yield (read := as_action(game, state, action))
        state = game.apply(state, read)[0] if own else None


def next_action(
    game: Game[S, A, Any], state: S, strategies: Sequence[Strategy[Any, A]], seed: int, step: int
) -> A:
    """What luck, or the strategy of the seat to move, does at one step of a game."""
    match game.prompt(state):
        case Chance(outcomes):
            return outcomes.pick(luck(seed, step))
        case Choice(seat, actions):
            return strategies[seat](game.view(state, seat), actions).pick(luck(seed, step))
    raise ValueError("The game is over.")
