"""The cards, and how people write them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from garden_engines.checks import one_of, quoted
from garden_engines.errors import BadInput

NAMES = {
    "cassia": "Cassia",
    "dogwood": "Dogwood",
    "jacaranda": "Jacaranda",
    "maple": "Maple",
    "oak": "Oak",
    "willow": "Willow",
    "spruce": "Blue Spruce",
    "cherry": "Cherry Blossom",
    "poinciana": "Royal Poinciana",
    "poplar": "Tulip Poplar",
    "lilac": "Lilac",
    "magnolia": "Magnolia",
    "olive": "Olive",
}
"""The last three are another edition's, and only the scorer takes them."""
SPECIES = tuple(NAMES)[:10]
VALUES = range(1, 9)
HAND_SIZE = 7

_ORDER = {species: index for index, species in enumerate(NAMES)}
_FULL_NAMES = {name.casefold().replace(" ", ""): species for species, name in NAMES.items()}
_TOKEN = re.compile(r"(?P<gap>\.)|(?P<name>[^\W\d][^\d.,;]{0,30})(?P<value>\d+)|[^\s,;]+")


class Card(NamedTuple):
    species: str
    value: int

    def __str__(self) -> str:
        return f"{self.species}{self.value}"

    @property
    def title(self) -> str:
        return f"{self.species.title()} {self.value}"

    @property
    def number(self) -> int:
        """Its place in the whole deck."""
        return _ORDER[self.species] * len(VALUES) + self.value - 1


def deck(species: Iterable[str]) -> tuple[Card, ...]:
    return tuple(Card(kind, value) for kind in species for value in VALUES)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.number))


def read_row(text: str) -> list[Card | None]:
    """Cards such as oak5, Oak 5, oak-5 or Blue Spruce 5. A full stop is an empty place."""
    return [None if token["gap"] else _card(token) for token in _TOKEN.finditer(text)]


def read_card(text: str) -> Card:
    match read_row(text):
        case [Card() as card]:
            return card
    raise BadInput(f"{quoted(text)} is not one card. Write a species and a value, as in oak5.")


def read_hand(text: object) -> tuple[Card, ...]:
    if isinstance(text, list | tuple):
        text = " ".join(map(str, text))
    if not isinstance(text, str):
        raise BadInput(f'{quoted(text)} is not a hand. Write its cards, as in "oak5 maple1".')
    cards = [card for card in read_row(text) if card]
    if len(cards) > HAND_SIZE:
        raise BadInput(f"it has {len(cards):,} cards, and a hand holds {HAND_SIZE}. Remove some.")
    return in_order(cards)


def _card(token: re.Match[str]) -> Card:
    typed = token[0]
    if not token["name"]:
        raise BadInput(f"{quoted(typed)} is not a card. Write a species and a value, as in oak5.")
    name = re.sub(r"[\s_\u2010-\u2014-]", "", token["name"]).casefold()
    first, *more = token["name"].casefold().split()
    if more and first in NAMES and name not in _FULL_NAMES and name not in NAMES:
        raise BadInput(f"{quoted(first)} has no value. Write one from 1 to 8, as in {first}5.")
    species = _FULL_NAMES.get(name) or one_of(quoted(typed), name, NAMES, "a species")
    if len(token["value"]) > 2 or int(token["value"]) not in VALUES:
        raise BadInput(f"{quoted(typed)}: there is no such value. Cards go from 1 to 8.")
    return Card(species, int(token["value"]))
