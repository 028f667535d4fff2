"""What a choice would do, in a few words."""

from dataclasses import replace

from garden_engines.arboretum import Card, Discard, Plant, View
from garden_engines.arboretum.garden import Garden, Place, around, points
from garden_engines.arboretum.knowledge import chance_of_right, subject
from garden_engines.checks import listed
from garden_engines.odds.values import percent
from garden_widgets.table.presenter import Seats, Selection

NOTICEABLE = 0.02
"""A smaller change in a chance is not worth a sentence."""
_SIDES = ("below", "right of", "left of", "above")


def caption(view: View, seats: Seats, selection: Selection) -> str:
    action, seat = selection.preview, subject(view)
    if isinstance(action, Plant):
        return f"{action.card.title} here: {growth(view.gardens[view.to_move], action)}."
    if isinstance(action, Discard):
        return f"Without the {action.card.title}, {loss(view, action.card)}."
    if view.revealed:
        return "A yellow path scores. A grey one does not: its owner lacks the right."
    if seat is None:
        return "A card taken from a discard pile stays face up: everyone saw it."
    whose = seats.whose(seat)
    legend = "A yellow number is the most path points that a card can add."
    any_gain = any(map(view.gardens[seat].best_gain, view.hands[seat]))
    return f"{whose[0].upper()}{whose[1:]} hand. {legend * any_gain}"


def growth(garden: Garden, plant: Plant) -> str:
    better = garden.improved_by(plant.card, plant.place)
    changes = [
        f"the {species.title()} path goes from {garden.points(species)} to {points(path)} points"
        for species, path in better.items()
    ]
    return listed(changes) if changes else "no path grows yet"


def loss(view: View, card: Card) -> str:
    """What parting with a card does to the mover's right to its species."""
    seat = view.to_move
    hands = tuple(tuple(c for c in hand if c != card) for hand in view.hands)
    discards = (*view.discards[:-1], (*view.discards[-1], card))
    without = replace(view, hands=hands, discards=discards)
    before, after = (chance_of_right(each, seat, card.species) for each in (view, without))
    change = f"falls from {percent(before, 0)} to {percent(after, 0)}"
    if before - after < NOTICEABLE:
        change = f"stays at about {percent(after, 0)}"
    return f"your chance of the right to {card.species.title()} {change}"


def where(garden: Garden, place: Place) -> str:
    for side, near in zip(_SIDES, around(place), strict=True):
        if near in garden.cards:
            return f"{side} the {garden.cards[near].title}"
    return "as the first tree"
