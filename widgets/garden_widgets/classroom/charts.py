"""A class's numbers as dots on a line."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from garden_widgets.drawing import axes
from garden_widgets.drawing.palette import INK, WHITE
from garden_widgets.drawing.scene import Group, Item, Path, Rect, Scene, Shape, Text, circle

_DOT, _WIDTH, _HEIGHT = 11, 330, 160
"""It is small, so that its type is large on a projector and legible on a phone."""
_BLUE, _ORANGE, _GOLD = "#2471b9", "#b85208", "#ffd21f"


class Dots(NamedTuple):
    scene: Scene
    centres: dict[str, tuple[float, float]]

    def marker(self, who: str) -> Shape:
        """To lay over the chart, for the student who is looking at it."""
        if who not in self.centres:
            return Group(())
        x, y = self.centres[who]
        side = -1 if x > _WIDTH - 60 else 1
        tag = Rect(x + side * 23 - 15, y - 19, 30, 16, 5, fill=_GOLD, stroke=INK, line=1)
        words = Text("You", x + side * 23, y - 7, 12, INK, "middle", bold=True)
        return Group((tag, words, circle(x, y, _DOT / 2, _GOLD, INK)))


def dots(
    values: Mapping[str, float],
    write: Callable[[float], str],
    title: str,
    *,
    span: tuple[float, float] | None = None,
    room_for: Sequence[float] = (),
    pooled: float | None = None,
    interval: tuple[float, float] | None = None,
    theory: tuple[str, float] | None = None,
    named: bool = False,
) -> Dots:
    """With no `span`, the scale fits what is on it. A dot's name is sent only if `named`."""
    marks = [*values.values(), *[pooled or 0] * (pooled is not None), *(theory or ())[1:]]
    marks += *room_for, *(interval or ())
    low, high = span or _around([float(mark) for mark in marks])
    x, level = axes.Scale(low, high, 24, _WIDTH - 24), _HEIGHT - 50
    diamond = Path("M0 -8 L7 0 L0 8 L-7 0 Z", fill=_ORANGE, stroke=WHITE, line=1)
    key: list[tuple[Shape, str]] = [(circle(0, 0, 5, _BLUE), "Student")]
    key += [(diamond, "Pooled")] * (pooled is not None)
    key += [(axes.line([(0, -6), (0, 7)], INK, 2, True), theory[0])] if theory else []
    shapes, top = axes.key(key, _WIDTH)
    places = {who: x(value) for who, value in values.items()}
    # A column is a dot wide. Each dot keeps its own place within it.
    heights, stacked = Counter(place // _DOT for place in places.values()), Counter[float]()
    rise = min(_DOT, (level - top - _DOT) / max(heights.values(), default=1))
    centres = {}
    if theory:
        shapes.append(axes.line([(x(theory[1]), top), (x(theory[1]), level + 16)], INK, 2, True))
    for who, place in places.items():
        y = level - _DOT / 2 - rise * stacked[place // _DOT]
        stacked[place // _DOT] += 1
        dot = circle(place, y, _DOT / 2 - 0.5, _BLUE, WHITE)
        centres[who] = place, y
        label = f"{who}: " * named + write(values[who])
        shapes.append(Item((dot,), key="", size=(0, 0), label=label))
    if interval:
        shapes.append(axes.line([(x(end), level + 8) for end in interval], _ORANGE, 2))
    if pooled is not None:
        shapes.append(Group((diamond,), x(pooled), level + 8))
    shapes += axes.along(x, level + 16, x.ticks(58), write, title)
    words = (
        f"{len(values)} dots, from {write(min(values.values()))} to {write(max(values.values()))}."
    )
    return Dots(Scene(_WIDTH, _HEIGHT, tuple(shapes), words), centres)


def _around(values: list[float]) -> tuple[float, float]:
    low, high = min(values), max(values)
    step = axes.round_step(max(high - low, abs(high) / 20, 0.02) / 4)
    top = (floor(high / step) + 1) * step
    return max((ceil(low / step) - 1) * step, 0), min(top, 1) if high <= 1 else top
