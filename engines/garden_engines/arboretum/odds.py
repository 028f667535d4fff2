"""Win chances: games played on from a view, with the unseen cards dealt afresh for each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count
from random import Random
from typing import Any, NoReturn

from garden_engines.arboretum.cards import HAND_SIZE, Card, in_order
from garden_engines.arboretum.fast.bridge import Packed
from garden_engines.arboretum.knowledge import UNSEEN
from garden_engines.arboretum.rules import Arboretum
from garden_engines.arboretum.setup import STAND_IN
from garden_engines.arboretum.strategies import built_in
from garden_engines.arboretum.values import Action, Discard, Plant, State, View
from garden_engines.errors import Unsolvable
from garden_engines.game import Observation
from garden_engines.odds.notes import live_notes, live_players
from garden_engines.odds.rollouts import Rollouts
from garden_engines.odds.speed import compiled
from garden_engines.seeds import luck
from garden_engines.strategy import strategies_for
from garden_engines.values import Odds

_EFFORT, _EFFORT_OF_JUDGING, _EFFORT_OF_AN_EXPERT = 10, 50, 20_000
_FIRST_OPINION = "In these games an expert goes by its first opinion, since its search is too slow."
_WHY_NOT = "There are far too many deals to solve."
_NO_SEARCH = f"Odds during a game put {STAND_IN} in place of an expert, whose search is too slow."


def solve(game: Arboretum) -> NoReturn:
    raise Unsolvable(_WHY_NOT)


def effort(game: Arboretum) -> int:
    return _EFFORT_OF_AN_EXPERT * game.players.count("expert") or _EFFORT


@dataclass(frozen=True)
class Forecast:
    game: Arboretum
    view: View

    def after(self, seen: Observation[Any], view: View) -> "Forecast":
        return replace(self, view=view)

    def knowing(self, choice: Action | None) -> "Forecast":
        """A card that is about to be played must be in the mover's hand."""
        view = self.view
        if not isinstance(choice, Plant | Discard) or choice.card in view.hands[view.to_move]:
            return self
        return replace(self, view=_shown(view, view.to_move, choice.card))

    def estimates(self, choice: Action | None = None) -> Iterator[Odds]:
        return self.rollouts(choice).estimates()

    def rollouts(self, choice: Action | None = None, strongest: int | None = None) -> Rollouts:
        game, known = self.game, self.knowing(choice)
        quick = not self.view.revealed and compiled()
        players = live_players(game, STAND_IN, strongest)
        caveat: tuple[str, ...] = (_FIRST_OPINION,)
        effort = _EFFORT_OF_JUDGING * players.count("expert")
        if strongest is None or not quick:
            caveat, effort = (_NO_SEARCH,) * ("expert" in players), _EFFORT
            players = tuple(STAND_IN if player == "expert" else player for player in players)
        return Rollouts(
            game=game,
            players=players,
            strategies=strategies_for(players, built_in(game), STAND_IN),
            notes=(UNSEEN, *caveat, *live_notes(game, STAND_IN)),
            world=partial(known.world, choice),
            first_step=sum(known.to_deal) + (choice is not None),
            fast=partial(known.packed.play, players, choice) if quick else None,
            effort=effort,
            result=self.view.result if self.view.revealed else None,
        )

    def model(self, choice: Action | None = None) -> NoReturn:
        raise Unsolvable(_WHY_NOT)

    @cached_property
    def packed(self) -> Packed:
        return Packed(self.view)

    @property
    def to_deal(self) -> tuple[int, ...]:
        view = self.view
        return (
            tuple(HAND_SIZE - len(h) for h in view.hands) if view.phase == "deal" else view.hidden
        )

    def world(self, choice: Action | None, seed: int) -> State:
        """The hidden cards are dealt as the kernel deals them."""
        view, pile, step = self.view, list(self.view.unseen), count()
        hands = tuple(
            in_order(
                (*seen, *(pile.pop(int(luck(seed, next(step)) * len(pile))) for _ in range(n)))
            )
            for seen, n in zip(view.hands, self.to_deal, strict=True)
        )
        state = replace(
            self.game.imagine(view, Random(0)),
            hands=hands,
            pile=tuple(pile),
            phase="draw" if view.phase == "deal" else view.phase,
        )
        return self.game.apply(state, choice)[0] if choice else state


def _shown(view: View, seat: int, card: Card) -> View:
    hands = tuple(in_order((*h, card)) if s == seat else h for s, h in enumerate(view.hands))
    return replace(
        view, hands=hands, hidden=tuple(n - (s == seat) for s, n in enumerate(view.hidden))
    )
