"""The register of games."""

from typing import Any

from garden_engines import getaway
from garden_engines.engine import Engine
from garden_engines.game import AnyGame, Strategy
from garden_engines.strategy import strategies_for

ENGINES: dict[str, Engine] = {"getaway": getaway.ENGINE}


def seat_strategies(game: AnyGame) -> tuple[Strategy[Any, Any], ...]:
    engine = ENGINES[game.name]
    return strategies_for(game.players, engine.strategies(game), engine.stand_in)
