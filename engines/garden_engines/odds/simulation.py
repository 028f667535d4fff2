"""Playing many games, in a game's fast path where it has one and by its rules where not."""

from collections.abc import Callable

from garden_engines.checks import whole_number
from garden_engines.files import Source, resolve_setup
from garden_engines.game import AnyGame
from garden_engines.games import ENGINES, seat_strategies
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.playing import play_on
from garden_engines.odds.tally import Tally
from garden_engines.odds.values import Batch, Odds
from garden_engines.seeds import MAX_SEED, fresh_seed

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
    if seed is None:
        seed = fresh_seed() if game.seed is None else game.seed
    seed = whole_number("seed", seed, 0, MAX_SEED)
    engine = ENGINES[game.name]
    engine.forget(game)
    tally = Tally(game, seed, modelled(game, engine.stand_in), setup_notes(game, engine.stand_in))
    size = max(_BATCH_SIZE // engine.effort(game), 1)
    for first in range(1, games + 1, size):
        numbers = range(first, min(first + size, games + 1))
        batch = engine.play_fast(game, seed, numbers) or play_by_rules(game, seed, numbers)
        tally.add(batch)
        on_batch(batch)
    return tally.odds()


def play_by_rules(game: AnyGame, seed: int, numbers: range) -> Batch:
    """Whole games by the readable rules, which run any strategy."""
    return play_on(game, seat_strategies(game), lambda _: game.start(), 0, seed, numbers)
