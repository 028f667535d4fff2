"""Win chances: games played on from a view, with the unseen cards dealt afresh for each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Any, NoReturn

from garden_engines.arboretum.fast.bridge import Packed
from garden_engines.arboretum.rules import Arboretum
from garden_engines.arboretum.setup import STAND_IN
from garden_engines.arboretum.strategies import built_in
from garden_engines.arboretum.values import Action, State, View
from garden_engines.errors import Unsolvable
from garden_engines.game import Observation
from garden_engines.odds.notes import live_notes, live_players
from garden_engines.odds.playing import play_on
from garden_engines.odds.speed import compiled
from garden_engines.odds.tally import LIVE_SEED, Tally, settled, sharpening
from garden_engines.odds.values import Odds
from garden_engines.strategy import strategies_for

_EFFORT, _EFFORT_WITH_AN_EXPERT = 10, 20_000
_UNSEEN = (
    "Each unseen card is taken to be equally likely in any hidden place. That ignores what the "
    "other players' choices give away."
)
_NO_SEARCH = f"Odds during a game put {STAND_IN} in place of an expert, whose search is too slow."


def solve(game: Arboretum) -> NoReturn:
    raise Unsolvable("There are far too many deals to solve.")


def effort(game: Arboretum) -> int:
    return _EFFORT_WITH_AN_EXPERT if "expert" in game.players else _EFFORT


@dataclass(frozen=True)
class Forecast:
    game: Arboretum
    view: View

    def after(self, seen: Observation[Any], view: View) -> "Forecast":
        return replace(self, view=view)

    def estimates(self, choice: Action | None = None) -> Iterator[Odds]:
        game, view = self.game, self.view
        players = tuple(STAND_IN if p == "expert" else p for p in live_players(game, STAND_IN))
        if view.revealed:
            return iter([settled(game, view.result, players)])
        if compiled():
            play = partial(self._packed.play, players, choice, LIVE_SEED)
        else:
            strategies = strategies_for(players, built_in(game), STAND_IN)
            play = partial(play_on, game, strategies, partial(self._world, choice), 0, LIVE_SEED)
        notes = (_UNSEEN, *[_NO_SEARCH] * ("expert" in game.players), *live_notes(game, STAND_IN))
        return sharpening(Tally(game, LIVE_SEED, players, notes), play, compiled(), _EFFORT)

    @cached_property
    def _packed(self) -> Packed:
        return Packed(self.view)

    def _world(self, choice: Action | None, seed: int) -> State:
        state = self.game.imagine(self.view, Random(seed))
        return self.game.apply(state, choice)[0] if choice else state
