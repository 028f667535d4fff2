"""What the expert would do with the hand on show, and the numbers that speak for it."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, b, p

from garden_engines.arboretum import Arboretum, Card, Discard, Plant, Take, View
from garden_engines.arboretum.fast.search import expert_choice
from garden_engines.arboretum.knowledge import chance_of_right, subject
from garden_engines.arboretum.rules import choices
from garden_engines.arboretum.values import Action
from garden_engines.odds.values import percent
from garden_widgets.arboretum.outlook import NOTICEABLE, growth, loss, where

_TITLE = "Hint from the expert bot"


def hint(game: Arboretum, views: Sequence[View], _: str | None) -> tuple[str, Node]:
    view = views[-1]
    if view.revealed:
        return _TITLE, None
    if subject(view) != view.to_move or not choices(view, view.pile_size):
        return _TITLE, p(".go-advice.go-idle")["It comes when you have a choice to make."]
    advice, reason = _advise(view, expert_choice(_as_the_mover_sees(view)))
    return _TITLE, p(".go-advice")[b[advice], f": {reason}."]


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


def _advise(view: View, action: Action) -> tuple[str, str]:
    garden = view.gardens[view.to_move]
    match action:
        case Take(seat):
            card = view.discards[seat][-1]
            return f"Take the {card.title}", _use_of(view, seat, card)
        case Plant(card, place):
            grown = growth(garden, action)
            if not garden.gain(card, place):
                grown = "later cards can join it" if view.pile_size else "it can be spared"
            return f"Plant the {card.title} {where(garden, place)}", f"{grown}. {_cost(view, card)}"
        case Discard(card):
            return (
                f"Discard the {card.title}",
                f"the others are worth more to keep. {_cost(view, card)}",
            )
    if not any(view.discards):
        return "Draw from the pile", "there are no discards to take"
    return "Draw from the pile", "an unseen card is likely to help more than any discard on top"


def _use_of(view: View, pile: int, card: Card) -> str:
    seat = view.to_move
    hands = tuple((*hand, card) if s == seat else hand for s, hand in enumerate(view.hands))
    discards = tuple(cards[:-1] if s == pile else cards for s, cards in enumerate(view.discards))
    holding = replace(view, hands=hands, discards=discards)
    before, after = (chance_of_right(each, seat, card.species) for each in (view, holding))
    if after - before >= NOTICEABLE:
        return (
            f"in your hand, it lifts your chance of the right to {card.species.title()} "
            f"from {percent(before, 0)} to {percent(after, 0)}"
        )
    if gain := view.gardens[seat].best_gain(card):
        return f"it gives you the choice of planting it for {gain} more path points"
    return "it did better than the pile in the games that the expert tried"


def _cost(view: View, card: Card) -> str:
    return f"Without it in hand, {loss(view, card)}"
