"""The Worm: its cards one on another, then its body as one piece."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from garden_engines.apple_go import State
from garden_engines.apple_go.board import FACINGS, Head
from garden_widgets.drawing.scene import Group, Item, Paint, Rect, Shape, faded
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.ground import Ground

_PLATE = Paint(fill=art.CARD, stroke=art.CARD_EDGE, line=1.2)


def cards(ground: Ground, view: State) -> Iterator[Item]:
    """Each covers the square that the head was on, and the next. The first sticks out behind."""
    for index, head in enumerate(view.body):
        length = 75 if index else 50
        shadow = Rect(-17.5, -19.5, 37, length + 1.5, 6, fill="#22301f2e")
        yield _placed(ground, head, f"card {index}", shadow, _plate(length, _PLATE))


def body(ground: Ground, view: State) -> Iterator[Item]:
    """In the order of laying, so that a later part crosses over an earlier one."""
    for index, (head, card) in enumerate(zip_longest(view.body, view.laid)):
        yield _placed(ground, head, f"body {index}", *art.segment(card, first=not index))
    facing = Group((art.HEAD,), angle=_angle(view.head))
    yield replace(ground.item(view.head.square, "head", facing), label="Worm", motion="fade")


def ghost(ground: Ground, view: State, card: str, paint: Paint) -> Iterator[Item]:
    """The Worm as it would be once a card is laid. It hides the present head."""
    head, wash = view.head.after(card), paint.fill or art.CARD
    yield _placed(ground, head, f"ghost card {card}", _plate(75, paint))
    bend = (faded(part, wash, 0.3) for part in art.segment(card, first=not view.laid))
    yield _placed(ground, view.head, f"ghost bend {card}", *bend)
    end = (faded(part, wash, 0.3) for part in (*art.segment(None), art.HEAD))
    yield _placed(ground, head, f"ghost head {card}", *end)


def _plate(length: float, paint: Paint) -> Rect:
    return Rect(-17.5, -17.5, 35, length, 5, **vars(paint))


def _placed(ground: Ground, head: Head, key: str, *parts: Shape) -> Item:
    item = ground.item(head.square, key, *parts, angle=_angle(head))
    return replace(item, overhang=ground.square)


def _angle(head: Head) -> float:
    return 90 * FACINGS.index(head.facing)
