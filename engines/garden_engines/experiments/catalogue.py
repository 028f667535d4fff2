"""Every question that can be asked of a set-up, or of a position as one viewer sees it."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from garden_engines.checks import whole_number
from garden_engines.errors import Unsolvable
from garden_engines.experiments.games import played
from garden_engines.files import Source, resolve
from garden_engines.game import AnyGame
from garden_engines.odds.chances import forecasts
from garden_engines.odds.engine import Forecast, engine_of
from garden_engines.odds.simulation import from_the_start
from garden_engines.record import Record
from garden_engines.trials.question import Question
from garden_engines.values import Odds


def questions(game: Source, seat: int | None = None) -> dict[str, Question]:
    """By name: for a set-up, or for a record at its end, from what `seat` has seen.

    >>> questions("apple-go")["die"].theory["snail"]
    Fraction(1, 3)
    """
    source = resolve(game)
    record = source if isinstance(source, Record) else Record(source)
    setup = record.game
    engine_of(setup).forget(setup)
    if source is setup and seat is None:
        return at_the_start(setup)
    if seat is not None:
        whole_number("seat", seat, 0, len(setup.players) - 1)
    views = [setup.view(state, seat) for state in record.states()]
    return at_a_position(setup, views, forecasts(record, seat)[-1])


def at_the_start(game: AnyGame) -> dict[str, Question]:
    engine = engine_of(game)
    rollouts, solve = cache(partial(from_the_start, game)), partial(engine.solve, game)
    draws = engine.draws(game, [game.view(game.start(), None)])
    return {each.id: each for each in (*draws, *played(game, engine.endings, rollouts, solve))}


def at_a_position(game: AnyGame, views: Sequence[Any], forecast: Forecast) -> dict[str, Question]:
    draws = engine_of(game).draws(game, views)
    return {**{each.id: each for each in draws}, **whole_games(game, forecast)}


def whole_games(game: AnyGame, forecast: Forecast, choice: Any = None) -> dict[str, Question]:
    """They begin with `choice`, if one is given."""

    def solve() -> Odds:
        odds = next(forecast.estimates(choice))
        if odds.method != "solved":
            raise Unsolvable("These odds are simulated.")
        return odds

    engine, rollouts = engine_of(game), cache(partial(forecast.rollouts, choice))
    return {each.id: each for each in played(game, engine.endings, rollouts, solve)}
