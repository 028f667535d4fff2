"""Playing many games, in a game's fast path where it has one and by its rules where not."""

from collections.abc import Callable

from garden_engines.checks import whole_number
from garden_engines.files import Source, resolve_setup
from garden_engines.game import AnyGame
from garden_engines.odds.engine import ENGINES, seat_strategies
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.playing import play_on
from garden_engines.odds.rollouts import Rollouts
from garden_engines.odds.speed import compiled
from garden_engines.odds.tally import Tally
from garden_engines.seeds import MAX_SEED, fresh_seed
from garden_engines.values import Batch, Odds

DEFAULT_GAMES = 10_000
MAX_GAMES = 1_000_000_000
_BATCH_SIZE = 100_000


def simulate(game: Source, games: int = DEFAULT_GAMES, seed: int | None = None) -> Odds:
    """Win chances from playing a set-up many times. The seed defaults to the set-up's."""
    return simulate_in_batches(resolve_setup(game), games, seed, lambda batch: None)


def simulate_in_batches(
    game: AnyGame, games: int, seed: int | None, on_batch: Callable[[Batch], None]
) -> Odds:
    """As `simulate`, handing over each batch. Memory does not grow with the count."""
    games = whole_number("games", games, 1, MAX_GAMES)
    seed, engine = seed_for(game, seed), ENGINES[game.name]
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
    engine = ENGINES[game.name]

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
