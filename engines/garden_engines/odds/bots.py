"""The built-in strategies, as functions that a user's own can call."""

from collections.abc import Callable
from functools import cache
from typing import Any

from garden_engines.checks import one_of
from garden_engines.dist import Dist
from garden_engines.errors import BadInput
from garden_engines.files import Source, changed, resolve
from garden_engines.game import Strategy
from garden_engines.odds.engine import engine_of
from garden_engines.record import Record


def bot(source: Source, name: str) -> Callable[[Any, Any], Dist[Any]]:
    """A function of `(view, moves)`, which gives the chance of each move that the bot might make.

    >>> from garden_engines import Record, load
    >>> game = load("getaway")
    >>> state = Record(game).then("deal turtle rabbit", "roll turtle rabbit").state
    >>> bot(game, "loyal")(game.view(state, 0), game.prompt(state).actions)
    Dist({Move(animal='turtle', step=1): 1})
    """
    given = resolve(source)
    game = given.game if isinstance(given, Record) else given
    engine = engine_of(game)
    name = one_of("name", name, engine.strategies(game), "a built-in strategy")

    @cache
    def seated(seat: int | None) -> Strategy[Any, Any]:
        """An expert is solved for its seat, against the set-up's bots in the others."""
        others = (engine.stand_in if callable(player) else player for player in game.players)
        players = [name if each == seat else player for each, player in enumerate(others)]
        return engine.strategies(changed(game, {"players": players}))[name]

    def strategy(view: Any, moves: Any) -> Dist[Any]:
        liked = seated(view.to_move if name in engine.needs_solving else None)(view, tuple(moves))
        # An expert looks its move up, so it may name one that it was not offered.
        if not any(move in moves for move in liked):
            raise BadInput(f"The {name} bot needs all the moves on offer. Do not leave any out.")
        return liked.given(lambda move: move in moves)

    strategy.__name__ = strategy.__qualname__ = name
    return strategy
