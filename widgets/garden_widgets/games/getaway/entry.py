"""Entering a race from a real table."""

from collections.abc import Mapping
from random import Random
from typing import Any, TypeVar

from htpy import Node
from msgspec.structs import replace

from garden_engines.errors import IllegalMove
from garden_engines.game import PERSON
from garden_engines.getaway import ANIMALS, clauses, setup
from garden_engines.getaway.position import Position
from garden_widgets.drawing.svg import icon
from garden_widgets.games.getaway import art
from garden_widgets.kit.entry import Entry, option, row

P = TypeVar("P", bound=Position)

_SECRET = "secret"


class RaceEntry(Entry[Any, P]):
    """What the editions share."""

    seats = range(setup.MIN_SEATS, setup.MAX_SEATS + 1)
    advice = "Tap each player’s card, and the tile that each animal is on."

    def controls(self) -> Node:
        def lane(animal: str, now: int) -> Node:
            name = animal.title()
            tiles = (
                option(
                    f"tile {animal} {tile}",
                    picture(animal) if tile == now else tile or "Start",
                    tile == now,
                    f"{name} on {tile_name(tile)}",
                )
                for tile in range(self.game.tiles + 1)
            )
            return row(name, tiles)

        return [*map(lane, ANIMALS, self.position.tiles)]

    def beside_seat(self, seat: int) -> Node:
        held, whose = self.position.cards[seat], f"{self.titles[seat]}’s card"
        return [
            option(f"card {seat} {card}", face, card == held, f"{whose}: {card.title()}")
            for card, face in {**{each: picture(each) for each in ANIMALS}, _SECRET: "?"}.items()
        ]

    def _blank(self) -> P:
        return self.kind((0, 0, 0, 0), ANIMALS[: len(self.names)], 0)

    def _reseat(self) -> None:
        cards = self.position.cards
        self._change(cards=(*cards, *self._spare)[: len(self.names)])

    def _edit(self, words: list[str]) -> None:
        tiles, cards = [*self.position.tiles], [*self.position.cards]
        match words:
            case ["tile", animal, tile]:
                tiles[ANIMALS.index(animal)] = int(tile)
            case ["card", seat, card] if int(seat) < len(cards):
                if card in cards and card != _SECRET:
                    cards[cards.index(card)] = cards[int(seat)]
                cards[int(seat)] = card
        self._change(tiles=tuple(tiles), cards=tuple(cards))

    def _settings(self) -> Mapping[str, object]:
        """Bots play the seats whose cards are secret, since those cards are made up."""
        known = [card != _SECRET for card in self.position.cards]
        if not all(known) and sum(known) != 1:
            raise IllegalMove("Give every player’s card, or only your own.", clauses.CARDS)
        return {
            "players": [PERSON if each else "loyal" for each in known],
            "cards": "open" if all(known) else _SECRET,
            "favourites": None,
            **({"positions": (0, 0, 0, 0)} if hasattr(self.game, "positions") else {}),
        }

    def _completed(self, seed: int) -> P:
        spare = Random(seed).sample(self._spare, len(self._spare))
        cards = (spare.pop() if card == _SECRET else card for card in self.position.cards)
        return replace(self.position, cards=tuple(cards))

    @property
    def _spare(self) -> list[str]:
        return [animal for animal in ANIMALS if animal not in self.position.cards]


class GetawayEntry(RaceEntry[Position]):
    kind = Position


def picture(animal: str) -> Node:
    return icon(art.animal(animal, 0.5), 36, 30)


def tile_name(tile: int) -> str:
    return f"tile {tile}" if tile else "Start"
