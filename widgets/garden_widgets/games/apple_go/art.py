"""Apple Go's figures, cards and die. A square of the board is 40 by 40, and the Worm faces up."""

from functools import cache

from garden_engines.apple_go.setup import BACK, Face
from garden_widgets.drawing.palette import FOREST, INK, LAWN, LEAF, WHITE, mix
from garden_widgets.drawing.scene import (
    Ellipse,
    Group,
    Paint,
    Path,
    Rect,
    Shape,
    centred,
    circle,
)

SQUARE = 40
COLOURS = {"worm": "#8b3fb0", "snail": "#a8600f"}
DANGER, DANGER_FILL = "#b3261e", "#fde7e4"
CARD, CARD_EDGE = "#fffdf4", "#b9ad8a"
CARD_SIZE = (64, 88)
_SKIN, _RING, _GIRTH = "#b985e0", "#ffe27a", 17
_WOOD, _CUT = "#a9764a", "#ecc998"

APPLE = Group(
    (
        Path(
            "M0 -16 C-30 -34 -42 14 -12 28 Q0 24 12 28 C42 14 30 -34 0 -16 Z",
            fill="#d9412f",
            stroke=INK,
            line=2.2,
        ),
        Path("M0 -16 Q0 -27 5 -32", stroke=INK, line=3),
        Path("M4 -25 Q12 -39 25 -32 Q17 -20 4 -25 Z", fill=LEAF, stroke=INK, line=2),
        Path("M-19 -3 Q-19 -11 -12 -13", stroke=WHITE, line=3),
    ),
    y=1.5,
    scale=0.56,
)
SNAIL = Group(
    (
        Path(
            "M-32 18 Q-10 8 14 6 L16 -10 C18 -20 32 -18 31 -8 Q32 18 16 18 Z",
            fill="#f6d98c",
            stroke=INK,
            line=2.2,
        ),
        Path("M20 -16 L17 -27 M27 -16 L31 -27", stroke=INK, line=2.2),
        Ellipse(-4, -4, 19, 19, fill="#d98a3d", stroke=INK, line=2.2),
        Path("M-4 -4 C2 -4 2 5 -5 5 C-16 4 -16 -13 -4 -14 C6 -14 11 -6 10 2", stroke=INK, line=2),
        circle(25, -9, 2.4, INK),
    ),
    y=2,
    scale=0.58,
)
HEAD = Group(
    (
        Path("M-5 -12 Q-7 -17 -11 -17 M5 -12 Q7 -17 11 -17", stroke=INK),
        *(circle(x, -17, 2.4, _RING, INK) for x in (-11, 11)),
        Ellipse(0, -2, 13, 12, fill="#d3aef0", stroke=INK),
        *(circle(x, -5, 4.2, WHITE, INK) for x in (-5, 5)),
        *(circle(x, -6, 2, INK) for x in (-5, 5)),
        Path("M-4 2.5 Q0 6.5 4 2.5", stroke=INK, line=1.3),
    )
)
FLAG = Group(
    (
        Path("M-7 13 L-7 -14", stroke=INK, line=2),
        Path("M-7 -14 L12 -7 L-7 0 Z", fill="#d9412f", stroke=INK),
    )
)


def body(d: str, rings: str = "") -> tuple[Shape, ...]:
    outlined = Path(d, stroke=INK, line=_GIRTH + 3), Path(d, stroke=_SKIN, line=_GIRTH)
    return (*outlined, Path(rings, stroke=_RING, line=4)) if rings else outlined


@cache
def segment(card: str | None, first: bool = False) -> tuple[Shape, ...]:
    """The body in one square: it comes in at the bottom, and leaves as the next card says."""
    d, rings = {
        "left": ("M0 20 Q0 0 -20 0", "M-9.5 9.5 L-0.5 0.5"),
        "right": ("M0 20 Q0 0 20 0", "M9.5 9.5 L0.5 0.5"),
        "straight": ("M0 20 L0 -20", "M-6 0 L6 0"),
        None: ("M0 20 L0 8", ""),
    }[card]
    if first:
        tail = "M-9.2 18 C-10 32 2 35 19 30 C12 28 9.2 25 9.2 18"
        ring = Path("M-6 17 L6 17", stroke=_RING, line=4)
        return (*body(d, rings), Path(tail, fill=_SKIN, stroke=INK), ring)
    # This hides the rounded end of the outline, so that the body has no seam.
    return (*body(d, rings), Path("M0 20 L0 25.5", stroke=_SKIN, line=_GIRTH))


@cache
def sign(card: str, scale: float = 1) -> Group:
    """What a card shows; it fills 56 by 56."""
    if card == BACK:
        arrow = Path("M-17 18 L-6 9 L-6 14 L16 14 L16 22 L-6 22 L-6 27 Z", fill=INK)
        return Group((Group((SNAIL,), 0, -10, 1.15), arrow), scale=scale)
    side = {"left": -1, "straight": 0, "right": 1}[card]
    d, rings = "M0 22 L0 -4", "M-6 10 L6 10 M-6 20 L6 20"
    if side:
        x = -13 * side
        d = f"M{x} 22 L{x} 8 Q{x} -10 {2 * side} -10"
        rings = f"M{x - 6} 20 L{x + 6} 20 M{x - 6} 10 L{x + 6} 10 M{-15 * side} -7 L{-5 * side} 0"
    head = Group((HEAD,), 9 * side, -6 - 4 * abs(side), angle=90 * side)
    return Group((*body(d, rings), head), scale=scale)


def card_back(fill: str = FOREST) -> tuple[Shape, ...]:
    width, height = CARD_SIZE
    return (
        Rect(3 - width / 2, 3 - height / 2, width, height, 8, fill=mix(fill, INK, 0.4)),
        centred(width, height, 8, Paint(fill=fill, stroke=INK)),
        centred(width - 10, height - 10, 5, Paint(stroke=LAWN)),
    )


@cache
def face(shown: Face, scale: float = 1) -> Group:
    """What is printed on the die; it fills 44 by 44."""
    if isinstance(shown, str):
        return Group((SNAIL,), scale=1.2 * scale)
    dots = (12.0 * step for step in {1: (0,), 2: (-1, 1), 3: (-1, 0, 1)}[shown])
    return Group(tuple(circle(at, -at, 6, INK) for at in dots), scale=scale)


def die(showing: Shape) -> Group:
    """It fills 64 by 64."""
    shadow = Rect(-32, -29, 64, 64, 13, fill=CARD_EDGE)
    return Group((shadow, centred(64, 64, 13, Paint(fill=WHITE, stroke=INK)), showing))


@cache
def obstacle(length: int) -> Group:
    """A stump, a bench or a log, lying across as many squares."""
    half = length * SQUARE / 2 - 3
    if length == 1:
        rings = (Ellipse(0, 0, r, r, stroke=_WOOD, line=1.2) for r in (3, 7.5))
        return Group((circle(0, 0, 16, _WOOD, INK), circle(0, 0, 12, _CUT), *rings))
    if length == 2:
        arms = (
            Rect(x - 3, -17, 6, 34, 2, fill="#39505f", stroke=INK) for x in (-half + 9, half - 9)
        )
        slats = (
            Rect(-half, y, 2 * half, 8, 2, fill="#6aa7d6", stroke=INK, line=1.2)
            for y in (-14, -4, 6)
        )
        return Group((*arms, *slats))
    bark = "M-44 -6 L-20 -6 M-6 -7 L22 -7 M-34 5 L4 5 M16 4 L32 4"
    return Group(
        (
            Rect(-half, -15, 2 * half, 30, 12, fill=_WOOD, stroke=INK),
            Path(bark, stroke="#7d5634", line=2),
            Ellipse(half - 10, 0, 10, 15, fill=_CUT, stroke=INK),
            Ellipse(half - 10, 0, 4, 7, stroke=_WOOD, line=1.2),
        )
    )
