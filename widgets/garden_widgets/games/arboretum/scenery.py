"""What makes a plot a garden: lawn, hedge, gravel and flowers. None of it can pass for a card.

Many like things share one path, and each ornament is an item that is painted only when touched.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from garden_widgets.drawing.palette import FOREST, LEAF, WHITE
from garden_widgets.drawing.scene import Box, Ellipse, Group, Item, Paint, Path, Rect, Shape

HEDGE, GRASS, EDGE = "#35683a", "#d5ecb4", "#6f9f55"
DUG = Paint(fill="#cdd39c", stroke="#a3a56c", line=1.2, dashed=True)
"""A place that is ready for a tree."""
CORNER = 10
_MOWN, _GRAVEL, _PEBBLE, _SOIL = "#cbe6a6", "#dfdfd6", "#c2c3b8", "#97714a"
_PETALS = (WHITE, "#f29ab8", "#a98be0", "#f4a261")
_SPOTS = (
    *((0.0, 1.0), (1.0, 0.0), (0.1, 0.06), (0.72, 1.0), (1.0, 0.55)),
    *((0.0, 0.5), (0.58, 0.0), (0.3, 0.92)),
)
"""Round the edge of a lawn, as shares of it, since trees spread from the middle."""


def _dots(points: Iterable[tuple[float, float]], colour: str, size: float) -> Path:
    """A very short stroke with round ends is a dot."""
    d = " ".join(f"M{x:.1f} {y:.1f} L{x + 0.1:.1f} {y:.1f}" for x, y in points)
    return Path(d, stroke=colour, line=size)


@lru_cache(maxsize=64)
def ground(width: float, height: float, hedge: float, gravel: Box) -> Group:
    """Drawn from its top left corner. `hedge` is how deep the hedge along the top is."""
    bands = 2 * int(min(width / 70, 4)) + 3
    band = (width - 2 * CORNER) / bands
    stripes = " ".join(
        f"M{x:.1f} {hedge / 2} L{x + band:.1f} {hedge / 2} L{x + band:.1f} {height:.1f} "
        f"L{x:.1f} {height:.1f} Z"
        for x in (CORNER + n * band for n in range(1, bands, 2))
    )
    parts: list[Shape] = [
        Rect(0, 0, width, height, CORNER, fill=GRASS),
        Path(stripes, fill=_MOWN),
        *_gravel(gravel),
        _hedge(width, hedge),
    ]
    return Group(tuple(parts))


def _hedge(width: float, depth: float) -> Path:
    bushes = max(min(round(width / 20), 14), 1)
    step, foot = width / bushes, depth - 3
    scallops = " ".join(
        f"Q{(n + 0.5) * step:.1f} {depth + 3} {(n + 1) * step:.1f} {foot}" for n in range(bushes)
    )
    top = f"L{width:.1f} {CORNER} Q{width:.1f} 0 {width - CORNER:.1f} 0 L{CORNER} 0 Q0 0 0 {CORNER}"
    return Path(f"M0 {foot} {scallops} {top} Z", fill=HEDGE)


def _gravel(box: Box) -> tuple[Shape, ...]:
    width, height = box.right - box.left, box.bottom - box.top
    pebbles = (
        (box.left + 5 + n * 0.755 % 1 * (width - 10), box.top + 5 + n * 0.57 % 1 * (height - 10))
        for n in range(1, min(int(width * height / 500), 16) + 2)
    )
    path = Rect(box.left, box.top, width, height, CORNER - 2, fill=_GRAVEL, stroke=_PEBBLE)
    return path, _dots(pebbles, _PEBBLE, 3.5)


def _flowers(petals: str) -> tuple[Shape, ...]:
    heads = (-7, -2), (0, -6), (7, -1)
    stalks = Path("M-3 8 L-7 -2 M0 8 L0 -6 M3 8 L7 -1", stroke=LEAF, line=1.6)
    return stalks, _dots(heads, petals, 7), _dots(heads, "#e8b923", 2.5)


_TUFT = (Path("M-3 6 L-6 0 M0 6 L0 -3 M3 6 L6 0", stroke="#8fbf6c", line=1.6),)
_POND = (
    Ellipse(0, 0, 27, 14, fill="#a9d8e6", stroke="#c9cabd", line=4),
    Ellipse(-9, 2, 6, 3.2, fill=LEAF),
    Path("M3 -4 L13 -4 M8 2 L15 2", stroke=WHITE, line=1.3),
)
_BED = (
    Ellipse(0, 10, 25, 10, fill=_SOIL, stroke="#c9cabd", line=3),
    Path("M0 10 L0 -5", stroke=FOREST, line=2.2),
    Path("M0 0 Q-13 1 -13 -10 Q-1 -11 0 0 Z M0 -4 Q1 -17 14 -16 Q14 -3 0 -4 Z", fill=LEAF),
)


def ornaments(seat: int, lawn: Box, taken: Sequence[Box]) -> Iterator[Item]:
    """They keep their spots, and give way to whatever needs the room."""
    left, top, right, bottom = lawn
    wanted: list[tuple[tuple[Shape, ...], tuple[int, int], tuple[float, float]]] = [
        (_BED, (56, 46), (0.5, 0.5)),
        (_POND, (64, 38), (1.0, 1.0)),
        *(
            (_TUFT if n % 3 == 2 else _flowers(_PETALS[(n + seat) % len(_PETALS)]), (26, 24), spot)
            for n, spot in enumerate(_SPOTS)
        ),
    ]
    used = list(taken)
    scale = 1.5 if right - left > 300 and bottom - top > 200 else 1
    for n, (parts, size, (across, down)) in enumerate(wanted):
        width, height = size[0] * scale, size[1] * scale
        across = 1 - across if seat % 2 else across
        x = left + width / 2 + across * (right - left - width)
        y = top + height / 2 + down * (bottom - top - height)
        item = Item(parts, x, y, scale, key=f"scenery {seat} {n}", size=(width, height))
        if width <= right - left and height <= bottom - top and not any(map(item.box.meets, used)):
            used.append(item.box)
            yield item
