"""Arboretum's built-in ways of playing."""

from garden_engines.arboretum.cards import Card
from garden_engines.arboretum.fast.search import expert_choice
from garden_engines.arboretum.rules import Arboretum
from garden_engines.arboretum.values import Action, Discard, Plant, Take, View
from garden_engines.dist import Dist
from garden_engines.game import Strategy
from garden_engines.strategy import random


def for_rights(view: View, card: Card) -> int:
    """How much a card in hand matters to the paths that its species has, in any garden."""
    return card.value * (1 + sum(garden.points(card.species) for garden in view.gardens))


def greedy(view: View, actions: tuple[Action, ...]) -> Dist[Action]:
    """The most path points now, parting with the cards that matter least."""
    garden = view.gardens[view.to_move]

    def liking(action: Action) -> tuple[int, int]:
        match action:
            case Take(seat):
                return garden.best_gain(view.discards[seat][-1]), 0
            case Plant(card, place):
                return garden.gain(card, place), -for_rights(view, card)
            case Discard(card):
                return -for_rights(view, card) - 4 * garden.best_gain(card), 0
        return 0, 1

    likings = {action: liking(action) for action in actions}
    top = max(likings.values())
    return Dist.uniform(action for action in actions if likings[action] == top)


def expert(view: View, actions: tuple[Action, ...]) -> Dist[Action]:
    return Dist.uniform([expert_choice(view) if actions[1:] else actions[0]])


def built_in(game: Arboretum) -> dict[str, Strategy[View, Action]]:
    return {"random": random, "greedy": greedy, "expert": expert}
