"""What the Arboretum lessons share."""

from collections.abc import Collection, Iterable

from markupsafe import Markup

from garden_engines.arboretum import Card
from garden_widgets.games.arboretum import art
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.figures import things


def card(which: Card) -> Label:
    return Label(which.title, art.tile(which, 32))


def cards_figure(caption: str, cards: Iterable[Card], lit: Collection[int] = ()) -> Markup:
    return things(caption, map(card, cards), lit)
