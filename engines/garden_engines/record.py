"""A game as it was played: a set-up, a seed and a list of actions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate
from typing import Any, Generic, Self, cast

from garden_engines.checks import whole_number
from garden_engines.game import A, Chance, Choice, Game, S, Strategy, V
from garden_engines.seeds import MAX_SEED, luck


@dataclass(frozen=True)
class Record(Generic[S, A, V]):
    """Undo, replay and saving all derive from this. It holds every secret."""

    game: Game[S, A, V]
    seed: int = 0
    actions: tuple[A, ...] = ()

    def __post_init__(self) -> None:
        vars(self).update(
            seed=whole_number("seed", self.seed, 0, MAX_SEED),
            actions=tuple(as_action(self.game, action) for action in self.actions),
        )

    def states(self) -> Iterator[S]:
        """The start, then the state after each action."""
        return accumulate(self.actions, self._next, initial=self.game.start())

    @property
    def state(self) -> S:
        return reduce(self._next, self.actions, self.game.start())

    def then(self, *actions: A | str) -> Self:
        """This record with more actions, as values or as text. Raises IllegalMove."""
        longer = replace(self, actions=cast("tuple[A, ...]", self.actions + actions))
        _ = longer.state
        return longer

    def _next(self, state: S, action: A) -> S:
        return self.game.apply(state, action)[0]


def as_action(game: Game[Any, A, Any], action: object) -> A:
    """An action given as a value or as text, in its usual spelling."""
    return game.read_action(str(action))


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
