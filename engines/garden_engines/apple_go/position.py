"""Where a game of Apple Go stands as a turn begins."""

from dataclasses import replace

from msgspec import Struct

from garden_engines.apple_go import clauses
from garden_engines.apple_go.board import WORM_CARDS
from garden_engines.apple_go.setup import CARDS, Pile
from garden_engines.apple_go.values import State
from garden_engines.checks import quoted
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.positions import check_to_move

LONGEST_WORM = 2_000


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    laid: tuple[str, ...]
    """From the Worm's tail to its head."""
    snail: int
    used: tuple[int, int, int, int]
    """In the order of CARDS."""
    to_move: int


def placed(start: State, position: Position) -> State:
    game, state = start.game, start
    if len(position.laid) > LONGEST_WORM:
        raise BadInput(f"A position can have up to {LONGEST_WORM:,} cards laid.")
    for card in position.laid:
        if card not in WORM_CARDS or not state.fits(card):
            raise IllegalMove(f"A {quoted(card)} card does not fit there.", clauses.FIT)
        state = replace(state, head=state.head.after(card))
        if state.distance is None:
            raise IllegalMove("That is a dead end, so the game would be over.", clauses.DEAD_END)
        if state.distance == 0:
            raise IllegalMove("That is the Apple, so the game would be won.", clauses.APPLE)
    if position.snail not in range(game.snail_way):
        raise IllegalMove("The Snail must be short of its flag.", clauses.SNAIL_WAY)
    check_to_move(position.to_move, len(game.players), clauses.TURNS)
    pile, used = (game.pile, Pile()) if game.replace else _piles(game.pile, position)
    if not any(state.fits(c) for c, a, b in zip(CARDS, pile, used, strict=True) if a + b):
        raise IllegalMove("No card that is left would fit, so the game is over.", clauses.NO_CARD)
    return replace(
        state,
        laid=position.laid,
        snail=position.snail,
        pile=pile,
        used=used,
        to_move=position.to_move,
    )


def position_of(state: State) -> Position:
    return Position(state.laid, state.snail, state.used, state.to_move)


def _piles(whole: Pile, position: Position) -> tuple[Pile, Pile]:
    used, off_board = Pile(*position.used), whole.plus(position.laid, -1)
    for card, most, left, count in zip(CARDS, whole, off_board, used, strict=True):
        if not 0 <= count <= left:
            raise IllegalMove(f"The box has only {most} {card} cards.", clauses.PILE)
    return Pile(*(left - count for left, count in zip(off_board, used, strict=True))), used
