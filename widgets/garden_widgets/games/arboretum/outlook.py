"""What a choice would do, in a few words."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from garden_engines.arboretum import Card, Discard, Plant, View
from garden_engines.arboretum.cards import read_card
from garden_engines.arboretum.garden import Garden, Place, around, points
from garden_engines.arboretum.knowledge import chance_of_right, subject
from garden_engines.arboretum.questions import PILE
from garden_engines.checks import listed
from garden_engines.values import percent
from garden_widgets.games.arboretum import art
from garden_widgets.kit.presenter import Label, Seats, Selection

T = TypeVar("T")

NOTICEABLE = 0.02
"""A smaller change in a chance is not worth a sentence."""
_SIDES = ("below", "right of", "left of", "above")


def caption(view: View, seats: Seats, selection: Selection) -> str:
    action, seat = selection.preview, subject(view)
    if isinstance(action, Plant):
        return f"{action.card.title} here: {growth(view.gardens[view.to_move], action)}."
    if isinstance(action, Discard):
        lost = "".join(loss(view, action.card, lambda _, chance: percent(chance, 0)))
        return f"Without the {action.card.title}, {lost}."
    if view.revealed and not view.scored:
        return "Every hand is face up, ready for scoring."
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


def without(view: View, card: Card) -> View:
    hands = tuple(tuple(c for c in hand if c != card) for hand in view.hands)
    return replace(view, hands=hands, discards=(*view.discards[:-1], (*view.discards[-1], card)))


def right_with_and_without(view: View, card: Card) -> tuple[Fraction, Fraction]:
    """The mover's chance of the right to a card's species."""
    views = view, without(view, card)
    before, after = (chance_of_right(each, view.to_move, card.species) for each in views)
    return before, after


def loss(view: View, card: Card, write: Callable[[str, Fraction], T]) -> list[str | T]:
    """What parting with a card does to the mover's right to its species."""
    before, after = right_with_and_without(view, card)
    change: list[str | T] = ["falls from ", write("now", before), " to "]
    if before - after < NOTICEABLE:
        change = ["stays at about "]
    return [f"your chance of the right to {card.species.title()} ", *change, write("then", after)]


def thing(source: str, name: str) -> Label:
    """A species, a card, or a place where an unseen card may be."""
    if source == "place":
        mark = art.face_down(21, 28) if name == PILE else art.seat_mark(int(name[-1]) - 1)
        return Label("Pile" if name == PILE else f"Seat {name[-1]}’s hand", mark)
    card = read_card(name) if source == "card" else None
    return Label(
        card.title if card else name.title(), art.tree(card.species if card else name, 0.75)
    )


def where(garden: Garden, place: Place) -> str:
    for side, near in zip(_SIDES, around(place), strict=True):
        if near in garden.cards:
            return f"{side} the {garden.cards[near].title}"
    return "as the first tree"
