"""Where a game of Arboretum stands as a turn begins. Cards not given are dealt at random."""

from collections import Counter
from dataclasses import replace

from msgspec import Struct

from garden_engines.arboretum import clauses
from garden_engines.arboretum.cards import HAND_SIZE, deck, in_order, read_card
from garden_engines.arboretum.garden import Garden
from garden_engines.arboretum.values import State
from garden_engines.errors import IllegalMove
from garden_engines.positions import check_to_move

Planted = tuple[str, int, int]
"""A card, its row and its column."""


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    gardens: tuple[tuple[Planted, ...], ...]
    discards: tuple[tuple[str, ...], ...]
    hands: tuple[tuple[str, ...], ...]
    taken: tuple[str, ...]
    """Those in hands that everyone has seen."""
    to_move: int


def placed(start: State, position: Position) -> State:
    seats, whole = len(start.hands), deck(start.species)
    if {seats} != {*map(len, (position.gardens, position.discards, position.hands))}:
        raise IllegalMove("Each player has a garden, a discard pile and a hand.", clauses.DEAL)
    check_to_move(position.to_move, seats, clauses.TURNS)
    if max(map(len, position.gardens)) > len(whole):
        raise IllegalMove("A garden has more cards than the deck.", clauses.DEAL)
    gardens = tuple(map(_garden, position.gardens))
    discards = tuple(tuple(map(read_card, pile)) for pile in position.discards)
    hands = tuple(in_order(map(read_card, hand)) for hand in position.hands)
    out = Counter(
        card
        for cards in (*hands, *discards, *(g.cards.values() for g in gardens))
        for card in cards
    )
    for card in out - Counter(whole):
        raise IllegalMove(
            f"This game’s deck has no {'second ' * (card in whole)}{card.title}.", clauses.DEAL
        )
    if max(map(len, hands)) > HAND_SIZE:
        raise IllegalMove(f"Between turns, a hand has {HAND_SIZE} cards.", clauses.DISCARD)
    _check_turns(position)
    to_deal = seats * HAND_SIZE - sum(map(len, hands))
    if len(whole) - len(out) <= to_deal:
        raise IllegalMove("That leaves no pile, so the game would be over.", clauses.LAST_TURN)
    return replace(
        start,
        gardens=gardens,
        discards=discards,
        hands=hands,
        taken=frozenset(map(read_card, position.taken)) & {card for hand in hands for card in hand},
        to_move=position.to_move,
        phase="deal" if to_deal else "draw",
        pile=tuple(card for card in whole if card not in out),
    )


def position_of(state: State) -> Position:
    return Position(
        tuple(tuple((str(card), *place) for place, card in each.trees) for each in state.gardens),
        tuple(tuple(map(str, pile)) for pile in state.discards),
        tuple(tuple(map(str, hand)) for hand in state.hands),
        tuple(map(str, in_order(state.taken))),
        state.to_move,
    )


def _garden(trees: tuple[Planted, ...]) -> Garden:
    """They may be given in any order, and from any corner."""
    garden, waiting = Garden(), [*trees]
    _, top, left = trees[0] if trees else ("", 0, 0)
    while waiting:
        beside = (each for each in waiting if (each[1] - top, each[2] - left) in garden.places)
        if (tree := next(beside, None)) is None:
            raise IllegalMove(
                f"The {read_card(waiting[0][0]).title} shares no side with the rest of its garden.",
                clauses.PLANT,
            )
        waiting.remove(tree)
        garden = garden.planted(read_card(tree[0]), (tree[1] - top, tree[2] - left))
    return garden


def _check_turns(position: Position) -> None:
    """Each turn plants one card, so the gardens count the turns."""
    planted, seat = [*map(len, position.gardens)], position.to_move
    in_turn = planted[seat:] + planted[:seat]
    if in_turn != sorted(in_turn) or in_turn[-1] > in_turn[0] + 1:
        sizes = ", ".join(map(str, planted))
        raise IllegalMove(
            f"The gardens have {sizes} cards. Each turn plants one, so check them, and whose turn "
            "it is.",
            clauses.TURNS,
        )
    if any(len(pile) > turns for pile, turns in zip(position.discards, planted, strict=True)):
        raise IllegalMove("A discard pile has more cards than its garden.", clauses.DISCARD)
    if any(planted) and not position.discards[seat - 1]:
        raise IllegalMove(
            "The last player has just discarded, so their pile has a card. Enter the discards.",
            clauses.DISCARD,
        )
    taken = [len({*hand} & {*position.taken}) for hand in position.hands]
    is_too_many = sum(taken) + sum(map(len, position.discards)) > sum(planted)
    if is_too_many or any(count > 2 * turns for count, turns in zip(taken, planted, strict=True)):
        raise IllegalMove(
            "That is more cards taken and discarded than the turns so far allow.", clauses.DISCARD
        )
