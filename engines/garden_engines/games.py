"""The register of games."""

from typing import Any

from garden_engines import apple_go, arboretum, getaway, getaway_6plus
from garden_engines.engine import Engine
from garden_engines.game import AnyGame, Strategy
from garden_engines.strategy import strategies_for

ENGINES: dict[str, Engine] = {
    "getaway": getaway.ENGINE,
    "getaway-6plus": getaway_6plus.ENGINE,
    "apple-go": apple_go.ENGINE,
    "arboretum": arboretum.ENGINE,
}


def seat_strategies(game: AnyGame) -> tuple[Strategy[Any, Any], ...]:
    engine = ENGINES[game.name]
    return strategies_for(game.players, engine.strategies(game), engine.stand_in)
