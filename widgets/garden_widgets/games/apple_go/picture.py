"""A view of Apple Go as a scene."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from garden_engines.apple_go import Lay, SnailBack, State
from garden_engines.apple_go.board import FACINGS, WORM_CARDS
from garden_widgets.drawing.palette import GLOW, GOLD, LAWN
from garden_widgets.drawing.scene import (
    Group,
    Item,
    Paint,
    Path,
    Rect,
    Scene,
    Shape,
    Text,
    centred,
    faded,
)
from garden_widgets.games.apple_go import art, tray, worm
from garden_widgets.games.apple_go.ground import Ground
from garden_widgets.games.apple_go.narration import describe
from garden_widgets.games.apple_go.outlook import snail_after, warning
from garden_widgets.games.apple_go.pieces import pieces_of
from garden_widgets.kit.presenter import Seats, Selection

HEIGHT, _HEIGHT_ON_A_PHONE, _TRAY_UNDER_BELOW = 410, 350, 520
_LIT = Paint(fill=GLOW, stroke=GOLD, line=2, dashed=True)
_WARNED = Paint(fill=art.DANGER_FILL, stroke=art.DANGER, line=2, dashed=True)


def picture(view: State, seats: Seats, selection: Selection, width: float) -> Scene:
    board, way = view.game.layout, view.game.snail_way
    if width < _TRAY_UNDER_BELOW:
        ground = Ground(board, way, width, _HEIGHT_ON_A_PHONE)
        rest, height = tray.Tray(width / 2, ground.bottom, width, True), ground.bottom + tray.LOW
    else:
        beside = max(tray.WIDE, width * 0.42)
        ground = Ground(board, way, width - beside, HEIGHT)
        rest, height = tray.Tray(width - beside / 2 - 4, 0, beside, False), ground.bottom
    *obstacles, _, apple = pieces_of(board)
    shapes = (
        Rect(0, 0, width, height, fill=LAWN),
        *ground.backdrop(),
        *(ground.piece(piece, f"obstacle {piece}") for piece in obstacles),
        *worm.cards(ground, view),
        *worm.body(ground, view),
        *_out_of_reach(ground, view),
        *_neighbours(ground, view, selection),
        *_preview(ground, view, selection),
        _apple(ground.piece(apple, "apple"), view, selection),
        replace(ground.snail(view.snail), actions=(SnailBack(),)),
        *rest.items(view, seats, selection),
    )
    return Scene(width, height, shapes, describe(view))


def _apple(apple: Item, view: State, selection: Selection) -> Item:
    """Once it is reached, it moves over to let the Worm's head show."""
    action, square = selection.preview, view.game.layout.apple
    previewed = isinstance(action, Lay) and view.head.after(action.card).square == square
    if view.ending == "apple" or previewed:
        return replace(apple, parts=(Group(apple.parts, 13, -10, 0.7),), overhang=10)
    return apple


def _out_of_reach(ground: Ground, view: State) -> Iterator[Item]:
    """A click on any other square tries to lay a card there, and the rules say why not."""
    cards = [card for card in view.hand if card in WORM_CARDS and not view.to_draw]
    for square in product(range(ground.board.rows), range(ground.board.columns)) if cards else ():
        if square != view.head.square:
            item = ground.item(square, f"square {square[0]} {square[1]}")
            yield replace(item, actions=(Lay(cards[0], on_head=False),))


def _neighbours(ground: Ground, view: State, selection: Selection) -> Iterator[Item]:
    """The squares that a card could lead to answer a click, and the legal ones are lit."""
    for card in WORM_CARDS:
        head, action = view.head.after(card), Lay(card)
        if not ground.board.holds(head.square):
            continue
        lit, parts = action in selection.legal, list[Shape]()
        if lit and warning(view, action):
            parts = [centred(35, 35, 7, _WARNED), Text("!", 0, 8, 24, art.DANGER, bold=True)]
        elif lit:
            arrow = Path("M-8 5 L0 -6 L8 5 Z", fill=GOLD, stroke=GOLD, line=2)
            parts = [
                centred(35, 35, 7, _LIT),
                Group((arrow,), angle=90 * FACINGS.index(head.facing)),
            ]
        item = ground.item(head.square, f"{'target' if lit else 'place'} {card}", *parts)
        yield replace(item, actions=(action,), inviting=lit, motion="fade" if lit else "still")


def _preview(ground: Ground, view: State, selection: Selection) -> Iterator[Item]:
    action = selection.preview
    if action is None:
        return
    paint = _WARNED if warning(view, action) else _LIT
    if isinstance(action, Lay):
        yield from worm.ghost(ground, view, action.card, paint)
    else:
        snail = ground.snail(snail_after(view, action), "ghost snail")
        parts = (centred(42, 32, 9, paint), faded(art.SNAIL, GLOW, 0.4))
        yield replace(snail, parts=parts, motion="still")
