"""What may come out of a pile next: a row of pictures, each with its exact chance."""

from collections.abc import Mapping
from fractions import Fraction

from htpy import Node, b, li, span, ul

from garden_widgets.drawing.svg import icon
from garden_widgets.kit.presenter import Label
from garden_widgets.kit.working import Reading


def shares(
    counts: Mapping[str, tuple[Label, int]], reading: Reading, art_size: float, room: int
) -> Node:
    """`room` is the least width that one of them needs."""
    total = sum(count for _, count in counts.values())

    def share(thing: str, label: Label, count: int) -> Node:
        chance, counted = Fraction(count, total or 1), f"{count}/{total}"
        return li(class_=None if count else "go-gone")[
            icon(label.art, art_size, art_size),
            span[" ", label.text],
            b[" ", reading.number(thing, chance, counted) if total else "0", " "],
            reading.write(chance) != counted and span[reading.write(chance)],
        ]

    return ul(".go-shares", style=f"--share: {room}px")[
        (share(thing, *counted) for thing, counted in counts.items())
    ]
