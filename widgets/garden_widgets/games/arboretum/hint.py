"""What the expert would do with the hand on show, and the numbers that speak for it."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, b, p

from garden_engines.arboretum import Arboretum, Card, Discard, Plant, Take, View
from garden_engines.arboretum.fast.search import expert_choice
from garden_engines.arboretum.knowledge import chance_of_right, subject
from garden_engines.arboretum.rules import choices
from garden_engines.arboretum.values import Action
from garden_widgets.games.arboretum.outlook import (
    NOTICEABLE,
    growth,
    loss,
    right_with_and_without,
    where,
    without,
)
from garden_widgets.games.arboretum.working import right_number
from garden_widgets.kit.working import Numbers, Reading

_TITLE = "Hint from the expert bot"


def hint(game: Arboretum, views: Sequence[View], reading: Reading) -> tuple[str, Node]:
    view = views[-1]
    if view.revealed:
        return _TITLE, None
    if (action := _advised(view)) is None:
        return _TITLE, p(".go-advice.go-idle")["It comes when you have a choice to make."]
    advice, reason = _advise(view, action, reading)
    return _TITLE, p(".go-advice")[b[advice], ": ", reason, "."]


def hint_numbers(game: Arboretum, views: Sequence[View]) -> Numbers:
    view = views[-1]
    match _advised(view):
        case Take(pile):
            card = view.discards[pile][-1]
            then, when = _holding(view, pile), f", with the {card.title} in hand"
        case Plant(card) | Discard(card):
            then, when = without(view, card), f", without the {card.title}"
        case _:
            return {}
    return {
        "now": right_number(view, view.to_move, card.species),
        "then": right_number(then, view.to_move, card.species, when),
    }


def _advised(view: View) -> Action | None:
    choosing = subject(view) == view.to_move and choices(view, view.pile_size)
    return expert_choice(_as_the_mover_sees(view)) if choosing else None


def _as_the_mover_sees(view: View) -> View:
    """With all hands on show, the expert still plays fair."""
    seat = view.to_move
    hands = tuple(
        h if s == seat else tuple(c for c in h if c in view.taken) for s, h in enumerate(view.hands)
    )
    hidden = tuple(
        n + len(a) - len(b) for n, a, b in zip(view.hidden, view.hands, hands, strict=True)
    )
    return replace(view, seat=seat, hands=hands, hidden=hidden)


def _advise(view: View, action: Action, reading: Reading) -> tuple[str, Node]:
    garden = view.gardens[view.to_move]
    match action:
        case Take(seat):
            card = view.discards[seat][-1]
            return f"Take the {card.title}", _use_of(view, seat, card, reading)
        case Plant(card, place):
            grown = growth(garden, action)
            if not garden.gain(card, place):
                grown = "later cards can join it" if view.pile_size else "it can be spared"
            return f"Plant the {card.title} {where(garden, place)}", [
                grown,
                _cost(view, card, reading),
            ]
        case Discard(card):
            return (
                f"Discard the {card.title}",
                ["the others are worth more to keep", _cost(view, card, reading)],
            )
    if not any(view.discards):
        return "Draw from the pile", "there are no discards to take"
    return "Draw from the pile", "an unseen card is likely to help more than any discard on top"


def _holding(view: View, pile: int) -> View:
    card = view.discards[pile][-1]
    hands = tuple((*hand, card) if s == view.to_move else hand for s, hand in enumerate(view.hands))
    discards = tuple(cards[:-1] if s == pile else cards for s, cards in enumerate(view.discards))
    return replace(view, hands=hands, discards=discards)


def _use_of(view: View, pile: int, card: Card, reading: Reading) -> Node:
    seat, views = view.to_move, (view, _holding(view, pile))
    before, after = (chance_of_right(each, seat, card.species) for each in views)
    if after - before >= NOTICEABLE:
        lifts = f"in your hand, it lifts your chance of the right to {card.species.title()} from "
        return [lifts, reading.number("now", before), " to ", reading.number("then", after)]
    if gain := view.gardens[seat].best_gain(card):
        return f"it gives you the choice of planting it for {gain} more path points"
    return "it did better than the pile in the games that the expert tried"


def _cost(view: View, card: Card, reading: Reading) -> Node:
    before, after = right_with_and_without(view, card)
    lead = "That is worth the price:" if before - after >= NOTICEABLE else "It costs little:"
    return [f". {lead} ", loss(view, card, reading.number)]
