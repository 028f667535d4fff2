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
COLOURS = {"worm": "#c93d63", "snail": "#a8600f"}
DANGER, DANGER_FILL = "#b3261e", "#fde7e4"
CARD, CARD_EDGE = "#fffdf4", "#b9ad8a"
CARD_SIZE = (64, 88)
_SKIN, _RING, _GIRTH = "#f6a5b0", "#d76d7c", 17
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
        Ellipse(0, -2, 12, 13, fill=_SKIN, stroke=INK),
        Path("M0 4 L0 12", stroke=_SKIN, line=_GIRTH),
        *(circle(x, -7, 4, WHITE, INK) for x in (-5, 5)),
        *(circle(x, -8, 1.9, INK) for x in (-5, 5)),
        Path("M-4 1 Q0 5 4 1", stroke=INK, line=1.3),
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
    return (*outlined, Path(rings, stroke=_RING, line=2)) if rings else outlined


@cache
def segment(card: str | None) -> tuple[Shape, ...]:
    """The body in one square: it comes in at the bottom, and leaves as the next card says."""
    d, rings = {
        "left": ("M0 20 Q0 0 -20 0", "M-9.5 9.5 L-0.5 0.5"),
        "right": ("M0 20 Q0 0 20 0", "M9.5 9.5 L0.5 0.5"),
        "straight": ("M0 20 L0 -20", "M-6 0 L6 0"),
        None: ("M0 20 L0 8", ""),
    }[card]
    # This hides the rounded end of the outline, so that the body has no seam.
    return (*body(d, rings), Path("M0 20 L0 25.5", stroke=_SKIN, line=_GIRTH))


TAIL = Group((Path("M-9.2 14 Q-9 28 0 35 Q9 28 9.2 14 Z", fill=_SKIN, stroke=INK),))


@cache
def sign(card: str, scale: float = 1) -> Group:
    """What a card shows; it fills 56 by 56."""
    if card == BACK:
        arrow = Path("M-17 18 L-6 9 L-6 14 L16 14 L16 22 L-6 22 L-6 27 Z", fill=INK)
        return Group((Group((SNAIL,), 0, -10, 1.15), arrow), scale=scale)
    side = {"left": -1, "straight": 0, "right": 1}[card]
    d = (
        f"M{-13 * side} 20 L{-13 * side} 8 Q{-13 * side} -10 {4 * side} -10"
        if side
        else "M0 20 L0 -6"
    )
    rings = f"M{-13 * side - 6} 12 L{-13 * side + 6} 12"
    return Group(
        (*body(d, rings), Group((HEAD,), 12 * side, -11 + abs(side), angle=90 * side)), scale=scale
    )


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
