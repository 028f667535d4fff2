"""Games played on from a position: in a fast path where there is one, else by the rules."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from garden_engines.errors import Unsolvable
from garden_engines.game import AnyGame, Over, Result
from garden_engines.odds.notes import SIMULATED_INSTEAD
from garden_engines.odds.playing import Strategies, play_on, steps
from garden_engines.odds.tally import LIVE_SEED, Tally, settled, sharpening
from garden_engines.seeds import game_seed
from garden_engines.values import Batch, Odds

SLOWER_BY_RULES = 250


@dataclass(frozen=True, kw_only=True)
class Rollouts:
    game: AnyGame
    players: tuple[str, ...]
    strategies: Strategies
    notes: tuple[str, ...]
    world: Callable[[int], Any]
    """The state that a game's own seed begins in."""
    first_step: int
    fast: Callable[[int, range], Batch] | None
    """Plays the very games that the rules would."""
    effort: int = 1
    """Roughly how many ordinary fast games take as long as one of these in the fast path."""
    result: Result | None = None
    """If there is nothing left to play."""

    @property
    def cost(self) -> int:
        return self.effort * (1 if self.fast else SLOWER_BY_RULES)

    def play(self, seed: int, numbers: range) -> Batch:
        if self.fast and not self.result:
            return self.fast(seed, numbers)
        return play_on(self.game, self.strategies, self.world, self.first_step, seed, numbers)

    def replay(self, seed: int, number: int) -> Iterator[tuple[Any, Any]]:
        """One of those games, as each action and the state after it. The first has no action."""
        own_seed = game_seed(seed, number)
        start = self.world(own_seed)
        yield None, start
        yield from steps(self.game, self.strategies, start, own_seed, self.first_step)

    def estimates(self) -> Iterator[Odds]:
        if self.result:
            return iter([settled(self.game, self.result, self.players)])
        tally = Tally(self.game, LIVE_SEED, self.players, self.notes)
        return sharpening(tally, lambda numbers: self.play(LIVE_SEED, numbers), self.cost)

    def instead(self, why: Unsolvable) -> Iterator[Odds]:
        """The estimates, for a position that would usually be solved."""
        return replace(self, notes=(f"{SIMULATED_INSTEAD} {why}", *self.notes)).estimates()


def shared_result(game: AnyGame, states: Iterable[Any]) -> Result | None:
    """The result, if the game has ended the same way in all of them."""
    ending, *others = {game.prompt(state) for state in states}
    return ending.result if isinstance(ending, Over) and not others else None
