"""The built-in ways of playing, for ages 6+."""

from garden_engines.dist import Dist
from garden_engines.game import Strategy
from garden_engines.getaway import strategies as both
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import Move
from garden_engines.getaway_6plus.fast.bridge import expert_choices
from garden_engines.getaway_6plus.rules import Getaway6Plus
from garden_engines.getaway_6plus.values import Action, PlaceLettuce, Reroll, View
from garden_engines.strategy import random


def loyal(view: View, actions: tuple[Action, ...]) -> Dist[Action]:
    """As for ages 4+. It rerolls to help its own animal, and lays Lettuce ahead of a rival."""
    moves = tuple(action for action in actions if isinstance(action, Move))
    if Reroll() in actions and not any(m.animal == view.favourite and m.step > 0 for m in moves):
        return Dist.uniform([Reroll()])
    if isinstance(actions[0], PlaceLettuce):
        leader = max(view.tile(animal) for animal in ANIMALS if animal != view.favourite)
        return Dist.uniform([PlaceLettuce(min(leader + 1, view.tiles))])
    return Dist.uniform(both.loyal_plan(view, moves)[1] if moves else actions)


def built_in(game: Getaway6Plus) -> dict[str, Strategy[View, Action]]:
    def expert(view: View, actions: tuple[Action, ...]) -> Dist[Action]:
        return Dist.uniform(expert_choices(game, view, actions) if actions[1:] else actions)

    return {"random": random, "loyal": loyal, "expert": expert}
