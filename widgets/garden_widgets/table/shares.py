"""What may come out of a pile next: a row of pictures, each with its exact chance."""

from collections.abc import Iterable
from fractions import Fraction

from htpy import Node, b, li, span, ul

from garden_engines.odds.values import percent
from garden_widgets.drawing.svg import icon
from garden_widgets.table.presenter import Label


def shares(counts: Iterable[tuple[Label, int]], total: int, art_size: float, room: int) -> Node:
    """`room` is the least width that one of them needs."""

    def share(label: Label, count: int) -> Node:
        return li(class_=None if count else "go-gone")[
            icon(label.art, art_size, art_size),
            span[" ", label.text],
            b[f" {count}/{total} " if total else " 0 "],
            span[percent(Fraction(count, total or 1))],
        ]

    return ul(".go-shares", style=f"--share: {room}px")[(share(*counted) for counted in counts)]
