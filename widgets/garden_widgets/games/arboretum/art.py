"""The trees, and the cards that show them. A tree fills 40 by 40 about its centre."""

from functools import cache

from garden_engines.arboretum import Card
from garden_widgets.drawing.palette import FOREST, INK, LAWN, WHITE, mix
from garden_widgets.drawing.scene import Ellipse, Group, Paint, Path, Shape, Text, centred, circle

COLOURS = {
    "cassia": "#f2c014",
    "dogwood": "#8b97a3",
    "jacaranda": "#7c4fd0",
    "maple": "#f07818",
    "oak": "#8a5a2b",
    "willow": "#1f7a45",
    "spruce": "#2a80d0",
    "cherry": "#f585b8",
    "poinciana": "#d42a2a",
    "poplar": "#94c920",
    "lilac": "#c58be0",
    "magnolia": "#b8336a",
    "olive": "#7c8a4d",
}
SEAT_COLOURS = ("#12745a", "#b05a12", "#5a4fc1", "#c02a6b")
SIDE = 56
"""Of a card as it lies in a garden."""
_BARK = "#5d4027"


def _trunk(d: str = "M0 19 L0 0", width: float = 4) -> Path:
    return Path(d, stroke=_BARK, line=width)


def _crown(d: str, fill: str) -> Path:
    return Path(d, fill=fill, stroke=mix(fill, INK, 0.55), line=1.2)


def _puffs(fill: str, *puffs: tuple[float, float, float, float]) -> tuple[Shape, ...]:
    return tuple(Ellipse(*puff, fill=fill, stroke=mix(fill, INK, 0.75), line=1.3) for puff in puffs)


def _shapes(species: str, leaf: str) -> tuple[Shape, ...]:
    fork = "M0 19 L0 8 L-8 -3 M0 8 L8 -3"
    drawings: dict[str, tuple[Shape, ...]] = {
        "cassia": (
            _trunk(),
            _crown(
                "M-17 -3 C-19 -24 19 -24 17 -3 L14 11 L10 0 L6 9 L3 -1 L-3 -1 L-6 9 L-10 0 "
                "L-14 11 Z",
                leaf,
            ),
        ),
        "dogwood": (
            _trunk("M0 19 L0 -12", 3),
            *_puffs("#f4f6f8", (0, 4, 18, 5), (0, -5, 14, 5), (0, -14, 9, 4.5)),
        ),
        "jacaranda": (
            _trunk(fork),
            _crown("M-19 1 C-19 -25 19 -25 19 1 Q13 -4 7 0 Q0 -5 -7 0 Q-13 -4 -19 1 Z", leaf),
        ),
        "maple": (
            _trunk(),
            _crown(
                "M0 -20 L5 -10 L12 -14 L11 -4 L19 -3 L11 5 L13 10 L0 8 L-13 10 L-11 5 L-19 -3 "
                "L-11 -4 L-12 -14 L-5 -10 Z",
                leaf,
            ),
        ),
        "oak": (
            _trunk("M0 17 L0 0", 8),
            _crown(
                "M-12 6 C-23 6 -23 -8 -14 -9 C-15 -18 -6 -20 -3 -16 C2 -23 14 -19 13 -10 "
                "C23 -9 23 6 12 6 Z",
                mix(leaf, "#c9a04a", 0.35),
            ),
        ),
        "willow": (
            _trunk(),
            _crown("M-15 -5 C-14 -23 14 -23 15 -5 Q0 -9 -15 -5 Z", leaf),
            Path(
                "M-14 -7 Q-18 4 -17 17 M-9 -8 Q-12 3 -11 14 M-4 -8 L-5 9 M4 -8 L5 9 M9 -8 "
                "Q12 3 11 14 M14 -7 Q18 4 17 17",
                stroke=leaf,
                line=3.2,
            ),
        ),
        "spruce": (
            _trunk(),
            _crown(
                "M0 -20 L8 -8 L4 -8 L13 3 L7 3 L17 14 L-17 14 L-7 3 L-13 3 L-4 -8 L-8 -8 Z", leaf
            ),
        ),
        "cherry": (
            _trunk("M-3 19 Q3 10 0 2 L-9 -2 M0 2 L10 -3 M0 2 L0 -10", 3),
            *_puffs(leaf, (-11, -2, 8, 8), (11, -3, 8, 8), (0, -12, 8.5, 8)),
        ),
        "poinciana": (
            _trunk("M0 19 L0 7 L-11 -5 M0 7 L11 -5 M0 7 L0 -5", 3),
            _crown("M-20 -4 Q-19 -12 -10 -12 Q0 -18 10 -12 Q19 -12 20 -4 Z", leaf),
        ),
        "poplar": (_trunk(), _crown("M0 -21 C10 -13 13 12 0 13 C-13 12 -10 -13 0 -21 Z", leaf)),
        "lilac": (
            _trunk(fork, 3),
            *_puffs(leaf, (-11, -2, 6, 10), (11, -2, 6, 10), (0, -8, 6.5, 12)),
        ),
        "magnolia": (
            _trunk(),
            _crown("M-15 -16 L-6 -9 L0 -20 L6 -9 L15 -16 C20 12 -20 12 -15 -16 Z", leaf),
        ),
        "olive": (
            _trunk("M0 19 C-9 12 7 7 -2 -3", 5),
            *_puffs(leaf, (-7, -6, 12, 7), (7, -11, 12, 7)),
        ),
    }
    return drawings[species]


@cache
def tree(species: str, scale: float = 1) -> Group:
    return Group(_shapes(species, COLOURS[species]), scale=scale)


def _plate(species: str, width: float, height: float) -> Shape:
    colour = COLOURS[species]
    paint = Paint(fill=mix(colour, WHITE, 0.74), stroke=mix(colour, INK, 0.15), line=2)
    return centred(width, height, 7, paint)


@cache
def tile(card: Card, side: float) -> Group:
    """A square card. The smaller it is, the more room its value and its name take."""
    name, parts = card.species.title(), [_plate(card.species, SIDE - 2, SIDE - 2)]
    if side >= 46:
        parts += [
            Group((tree(card.species),), 6, -6, 0.84),
            Text(str(card.value), -18, -9, 19, bold=True),
        ]
        parts.append(Text(name, 0, 22, 10.5 if len(name) > 6 else 12.5))
    elif side < 25:  # No name could be read, so the tree and the colour tell the species.
        parts += [
            Group((tree(card.species),), 12, 0, 0.95, squash=0.72),
            Text(str(card.value), -12, 14, 40, bold=True),
        ]
    else:
        parts += [
            Group((tree(card.species),), 11, -10, 0.66),
            Text(str(card.value), -15, 1, 30, bold=True),
        ]
        parts.append(Text(name[:3], 0, 22, 21 if side < 36 else 18))
    return Group(tuple(parts), scale=round(side / SIDE, 3))


@cache
def tall(card: Card, small: bool = False) -> Group:
    """A card in the hand; it fills 62 by 84. One that will be shrunk has larger print."""
    if small:
        parts = (
            _plate(card.species, 60, 82),
            Group((tree(card.species),), 8, 1, 0.9),
            Text(str(card.value), -17, -14, 30, bold=True),
            Text(card.species.title()[:3], 0, 36, 20, bold=True),
        )
        return Group(parts)
    value = Text(str(card.value), -20, -22, 21, bold=True)
    name = Text(card.species.title(), 0, 35, 12, bold=len(card.species) < 9)
    return Group(
        (_plate(card.species, 60, 82), Group((tree(card.species),), 2, 1, 1.05), value, name)
    )


@cache
def face_down(width: float, height: float) -> Group:
    inset = min(8, width / 4)
    plate = centred(width, height, min(7, width / 5), Paint(fill=FOREST, stroke=INK, line=1))
    return Group((plate, centred(width - inset, height - inset, 2, Paint(stroke=LAWN, line=1))))


def seat_mark(seat: int) -> Group:
    return Group(
        (circle(0, 0, 12, SEAT_COLOURS[seat]), Text(str(seat + 1), 0, 5, 15, WHITE, bold=True))
    )
