"""The one question that every game answers: who will win?"""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from garden_engines.checks import whole_number
from garden_engines.errors import Unsolvable
from garden_engines.files import AnyRecord, Source, resolve
from garden_engines.odds.engine import Forecast, engine_of
from garden_engines.odds.simulation import DEFAULT_GAMES, from_the_start, simulate_in_batches
from garden_engines.odds.tally import LIVE_GAMES
from garden_engines.record import Record
from garden_engines.values import Odds

_FEWEST_GAMES = 100


def win_chances(game: Source, seat: int | None = None) -> Odds:
    """The odds of a set-up, solved if possible and otherwise simulated.

    For a record, the odds at its end from what `seat` has seen (None is a spectator).

    >>> win_chances("getaway").method
    'solved'
    """
    return win_chances_with_progress(game, seat, lambda played, games: None)


def win_chances_with_progress(
    game: Source, seat: int | None, progress: Callable[[int, int], None]
) -> Odds:
    """`progress` hears how many of how many games have been played, if a set-up needs any."""
    game = resolve(game)
    setup = game.game if isinstance(game, Record) else game
    engine_of(setup).forget(setup)
    if isinstance(game, Record):
        return _at_end_of(game, seat)
    if seat is not None:
        return _at_end_of(Record(game), seat)
    try:
        return engine_of(game).solve(game)
    except Unsolvable as why:
        quick = from_the_start(game).fast is not None
        games = (LIVE_GAMES if quick else DEFAULT_GAMES) // engine_of(game).effort(game)
        games = max(games, _FEWEST_GAMES)
        odds = simulate_in_batches(
            game, games, None, lambda batch: progress(batch.numbers[-1], games)
        )
        return replace(odds, notes=(str(why), *odds.notes))


def _at_end_of(record: AnyRecord, seat: int | None) -> Odds:
    game = record.game
    if seat is not None:
        whole_number("seat", seat, 0, len(game.players) - 1)
    *_, sharpest = forecasts(record, seat)[-1].estimates()
    return sharpest


def forecasts(record: AnyRecord, seat: int | None) -> list[Forecast]:
    """One viewer's, at the start and after each action."""
    game = record.game
    found = [engine_of(game).forecast(game, game.view(record.start, seat))]
    for (before, after), action in zip(pairwise(record.states()), record.actions, strict=True):
        found.append(found[-1].after(game.observe(before, action, seat), game.view(after, seat)))
    return found
