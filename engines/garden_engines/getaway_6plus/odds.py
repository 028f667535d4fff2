"""The odds for ages 6+: games played on from here, with each unflipped back drawn afresh."""

from collections.abc import Iterator
from functools import partial
from typing import NoReturn

from garden_engines.dist import Dist
from garden_engines.errors import Unsolvable
from garden_engines.getaway.belief import Watcher
from garden_engines.getaway.setup import STAND_IN
from garden_engines.getaway_6plus.fast.bridge import play_from
from garden_engines.getaway_6plus.rules import Getaway6Plus, choices
from garden_engines.getaway_6plus.strategies import built_in
from garden_engines.getaway_6plus.values import Action, View
from garden_engines.odds.notes import live_notes, live_players
from garden_engines.odds.rollouts import Rollouts, shared_result
from garden_engines.odds.speed import compiled
from garden_engines.seeds import luck
from garden_engines.strategy import strategies_for
from garden_engines.values import Odds

_WHY_NOT = "The tiles and objects make too many positions to solve."


def solve(game: Getaway6Plus) -> NoReturn:
    raise Unsolvable(_WHY_NOT)


class Forecast(Watcher[Getaway6Plus, View]):
    def estimates(self, choice: Action | None = None) -> Iterator[Odds]:
        return self.rollouts(choice).estimates()

    def rollouts(self, choice: Action | None = None, strongest: int | None = None) -> Rollouts:
        game, players = self.game, live_players(self.game, STAND_IN, strongest)
        worlds = {game.with_cards(self.view, d): p for d, p in self.belief_after(choice).items()}
        states = Dist({game.apply(s, choice)[0] if choice else s: p for s, p in worlds.items()})
        # Step 0 picks the deal and step 1 is the choice, so every choice meets the same luck.
        first_step = 2 if choice else 1
        return Rollouts(
            game=game,
            players=players,
            strategies=strategies_for(players, built_in(game), STAND_IN),
            notes=self.secret_notes + live_notes(game, STAND_IN),
            world=lambda seed: states.pick(luck(seed, 0)),
            first_step=first_step,
            fast=partial(play_from, game, players, states, first_step) if compiled() else None,
            result=shared_result(game, states),
        )

    def model(self, choice: Action | None = None) -> NoReturn:
        raise Unsolvable(_WHY_NOT)

    def choices(self, deal: tuple[str, ...]) -> Dist[Action]:
        game, seat = self.game, self.view.to_move
        strategy = strategies_for(game.players, built_in(game), STAND_IN)[seat]
        return strategy(game.view(game.with_cards(self.view, deal), seat), choices(self.view))
