"""Playing many games, in a game's fast path where it has one and by its rules where not."""

from collections.abc import Callable, Iterator
from itertools import compress
from typing import Any, Literal, overload

from garden_engines.checks import whole_number
from garden_engines.files import Source, resolve_setup
from garden_engines.game import AnyGame
from garden_engines.odds.engine import engine_of, seat_strategies
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.playing import play_on
from garden_engines.odds.rollouts import Rollouts
from garden_engines.odds.speed import compiled
from garden_engines.odds.tally import Tally
from garden_engines.seeds import MAX_SEED, fresh_seed
from garden_engines.values import Batch, Odds, Rows

DEFAULT_GAMES = 10_000
MAX_GAMES, MOST_ROWS = 1_000_000_000, 1_000_000
_BATCH_SIZE = 100_000


@overload
def simulate(
    game: Source, games: int = ..., seed: int | None = ..., *, each_game: Literal[False] = ...
) -> Odds: ...
@overload
def simulate(
    game: Source, games: int = ..., seed: int | None = ..., *, each_game: Literal[True]
) -> Rows: ...
def simulate(
    game: Source, games: int = DEFAULT_GAMES, seed: int | None = None, *, each_game: bool = False
) -> Odds | Rows:
    """Win chances from playing a set-up many times. The seed defaults to the set-up's.

    >>> simulate("getaway", 100, seed=1).games
    100
    >>> [*simulate("getaway", 100, seed=1, each_game=True)[0]]
    ['game', 'winner', 'seat', 'turns']
    """
    setup = resolve_setup(game)
    if not each_game:
        return simulate_in_batches(setup, games, seed, lambda batch: None)
    rows: Rows = []
    games = whole_number("games", games, 1, MOST_ROWS)
    simulate_in_batches(setup, games, seed, lambda batch: rows.extend(_rows(setup, batch)))
    return rows


def _rows(game: AnyGame, batch: Batch) -> Iterator[dict[str, Any]]:
    """A shared win has several outcomes and no one seat."""
    columns = (batch.outcomes.tolist(), batch.seats.tolist(), batch.turns.tolist())
    for row, (number, won, by, turns) in enumerate(zip(batch.numbers, *columns, strict=True)):
        seats = [*compress(range(len(by)), by)]
        points = [] if batch.points is None else batch.points[row].tolist()
        yield {
            "game": number,
            "winner": " ".join(compress(game.outcomes, won)) or "unfinished",
            "seat": seats[0] if len(seats) == 1 else None,
            "turns": turns,
            **{f"points_{seat}": each for seat, each in enumerate(points)},
        }


def simulate_in_batches(
    game: AnyGame, games: int, seed: int | None, on_batch: Callable[[Batch], None]
) -> Odds:
    """As `simulate`, handing over each batch. Memory does not grow with the count."""
    games = whole_number("games", games, 1, MAX_GAMES)
    seed, engine = seed_for(game, seed), engine_of(game)
    engine.forget(game)
    rollouts = from_the_start(game)
    tally = Tally(game, seed, rollouts.players, rollouts.notes)
    size = max(_BATCH_SIZE // engine.effort(game), 1)
    for first in range(1, games + 1, size):
        numbers = range(first, min(first + size, games + 1))
        batch = rollouts.play(seed, numbers)
        tally.add(batch)
        on_batch(batch)
    return tally.odds()


def from_the_start(game: AnyGame) -> Rollouts:
    """The games that `simulate` plays."""
    engine = engine_of(game)

    def fast(seed: int, numbers: range) -> Batch:
        assert engine.play_fast
        return engine.play_fast(game, seed, numbers) or play_by_rules(game, seed, numbers)

    return Rollouts(
        game=game,
        players=modelled(game, engine.stand_in),
        strategies=seat_strategies(game),
        notes=setup_notes(game, engine.stand_in),
        world=lambda _: game.start(),
        first_step=0,
        fast=fast
        if engine.play_fast and compiled() and not any(map(callable, game.players))
        else None,
        effort=engine.effort(game),
    )


def seed_for(game: AnyGame, seed: int | None) -> int:
    """The one asked for, or else the set-up's, or else a fresh one."""
    if seed is None:
        seed = fresh_seed() if game.seed is None else game.seed
    return whole_number("seed", seed, 0, MAX_SEED)


def play_by_rules(game: AnyGame, seed: int, numbers: range) -> Batch:
    """Whole games by the readable rules, which run any strategy."""
    return play_on(game, seat_strategies(game), lambda _: game.start(), 0, seed, numbers)
