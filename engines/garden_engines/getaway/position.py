"""Where a race stands as a turn begins."""

from dataclasses import replace
from typing import TypeVar

from msgspec import Struct

from garden_engines.errors import IllegalMove
from garden_engines.getaway import clauses
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import State
from garden_engines.positions import check_to_move

S = TypeVar("S", bound=State)


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    tiles: tuple[int, int, int, int]
    """Each animal's, in the order of ANIMALS."""
    cards: tuple[str, ...]
    to_move: int


def placed(start: S, position: Position) -> S:
    seats, cards = len(start.favourites), position.cards
    for animal, tile in zip(ANIMALS, position.tiles, strict=True):
        if not 0 <= tile <= start.tiles:
            where = f"The {animal.title()} must be on Start, or on one of the {start.tiles} tiles."
            raise IllegalMove(where, clauses.ESCAPE if tile > 0 else clauses.NOT_BEHIND_START)
    if len(cards) != seats or not {*cards} <= {*ANIMALS}:
        raise IllegalMove("Give each player an animal’s card.", clauses.CARDS)
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise IllegalMove(f"There is only one {twice[0].title()} card.", clauses.CARDS)
    check_to_move(position.to_move, seats, clauses.TURNS)
    return replace(start, positions=position.tiles, favourites=cards, to_move=position.to_move)


def position_of(state: State) -> Position:
    first, second, third, fourth = state.positions
    return Position((first, second, third, fourth), state.deal, state.to_move)
