"""The odds for ages 6+: games played on from here, with each unflipped back drawn afresh."""

from collections.abc import Iterator
from functools import partial
from typing import NoReturn

from garden_engines.dist import Dist
from garden_engines.errors import Unsolvable
from garden_engines.game import Over
from garden_engines.getaway.belief import Watcher
from garden_engines.getaway.setup import STAND_IN
from garden_engines.getaway_6plus.fast.bridge import play_from
from garden_engines.getaway_6plus.rules import Getaway6Plus, choices
from garden_engines.getaway_6plus.strategies import built_in
from garden_engines.getaway_6plus.values import Action, View
from garden_engines.odds.notes import live_notes, live_players
from garden_engines.odds.playing import play_on
from garden_engines.odds.speed import compiled
from garden_engines.odds.tally import LIVE_SEED, Tally, settled, sharpening
from garden_engines.odds.values import Odds
from garden_engines.seeds import luck
from garden_engines.strategy import strategies_for


def solve(game: Getaway6Plus) -> NoReturn:
    raise Unsolvable("The tiles and objects make too many positions to solve.")


class Forecast(Watcher[Getaway6Plus, View]):
    def estimates(self, choice: Action | None = None) -> Iterator[Odds]:
        game, players = self.game, live_players(self.game, STAND_IN)
        worlds = {game.with_cards(self.view, d): p for d, p in self.belief_after(choice).items()}
        if choice:
            worlds = {game.apply(state, choice)[0]: p for state, p in worlds.items()}
        ends = {game.prompt(state) for state in worlds}
        if len(ends) == 1 and isinstance(over := ends.pop(), Over):
            return iter([settled(game, over.result, players)])
        # Step 0 picks the deal and step 1 is the choice, so every choice meets the same luck.
        first_step, states = 2 if choice else 1, Dist(worlds)
        play = partial(play_from, game, players, states, first_step, LIVE_SEED)
        if not compiled():
            strategies = strategies_for(players, built_in(game), STAND_IN)
            play = partial(
                play_on,
                game,
                strategies,
                lambda seed: states.pick(luck(seed, 0)),
                first_step,
                LIVE_SEED,
            )
        tally = Tally(game, LIVE_SEED, players, self.secret_notes + live_notes(game, STAND_IN))
        return sharpening(tally, play, compiled())

    def choices(self, deal: tuple[str, ...]) -> Dist[Action]:
        game, seat = self.game, self.view.to_move
        strategy = strategies_for(game.players, built_in(game), STAND_IN)[seat]
        return strategy(game.view(game.with_cards(self.view, deal), seat), choices(self.view))
