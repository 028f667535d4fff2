"""Strategies that suit any game, and the door through which a user's function becomes one."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from garden_engines.checks import entries, one_of, quoted
from garden_engines.dist import Dist, is_weight
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, A, Player, Strategy, V


def random(view: Hashable, actions: tuple[A, ...]) -> Dist[A]:
    """Every distinct choice is equally likely."""
    return Dist.uniform(actions)


def player_name(player: str | Callable[..., object]) -> str:
    if isinstance(player, partial):
        return player_name(player.func)
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def read_players(
    players: object, fewest: int, most: int, kinds: tuple[str, ...]
) -> tuple[Player, ...]:
    given: Sequence[Any] = entries("players", players, fewest, most, "players")
    return tuple(
        _seatable(player)
        if callable(player)
        else one_of("players", player, kinds, "a kind of player")
        for player in given
    )


def _seatable(function: Callable[[Any, Any], object]) -> Player:
    """A set-up is hashable, and a callable such as a dataclass may not be."""
    return function if isinstance(function, Hashable) else partial(function)


def strategies_for(
    players: Iterable[Player], built_in: Mapping[str, Strategy[V, A]], stand_in: str
) -> tuple[Strategy[V, A], ...]:
    """How each seat plays when left to itself. A person is played by the stand-in."""
    return tuple(
        built_in[stand_in if player == PERSON else player]
        if isinstance(player, str)
        else from_function(player)
        for player in players
    )


def from_function(function: Callable[[Any, Any], object]) -> Strategy[Any, Any]:
    """A function may return one action, several to split evenly, or actions with weights."""

    def strategy(view: Hashable, actions: tuple[A, ...]) -> Dist[A]:
        return Dist(weights_of(function, function(view, actions), actions))

    return strategy


def weights_of(function: Player, answer: object, actions: tuple[A, ...]) -> dict[A, Any]:
    """A function's answer, checked, as weights in the order of the actions."""
    if isinstance(answer, Mapping):
        pairs = list(answer.items())
    elif isinstance(answer, Iterable) and not _is_one_action(answer, actions):
        pairs = [(action, 1) for action in answer]
    else:
        pairs = [(answer, 1)]
    for action, weight in pairs:
        if action not in actions:
            fault = "is only text" if isinstance(action, str) else "is not on offer"
            raise _unusable(function, f"{quoted(action)}, which {fault}", actions)
        if not is_weight(weight):
            raise _unusable(function, f"the weight {quoted(weight)}, not 0 or more", actions)
    weights = {action: weight for action, weight in pairs if weight}
    if not weights:
        raise _unusable(function, "nothing to choose from", actions)
    return {action: weights[action] for action in actions if action in weights}


def _is_one_action(answer: object, actions: tuple[A, ...]) -> bool:
    """A user's own game may have tuples for actions."""
    return isinstance(answer, str) or (isinstance(answer, Hashable) and answer in actions)


def _unusable(function: Player, answer: str, actions: tuple[A, ...]) -> BadInput:
    return BadInput(
        f"The strategy {player_name(function)} returned {answer}. "
        f"Return one or more of the actions that it is given: {', '.join(map(str, actions))}."
    )
