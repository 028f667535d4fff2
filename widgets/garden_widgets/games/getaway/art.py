"""Getaway's animals, dice and garden. An animal faces right and fills 76 by 56 about its centre."""

from functools import cache

from garden_engines.getaway.setup import BACK, X
from garden_widgets.drawing.palette import INK, LEAF, WHITE, mix
from garden_widgets.drawing.scene import Ellipse, Group, Paint, Path, Rect, Shape, centred, circle

COLOURS = {
    "turtle": "#12865f",
    "hedgehog": "#b05a12",
    "caterpillar": "#6a5fc1",
    "rabbit": "#cf3a78",
}
DIE_COLOURS = {"red": "#d2382f", "yellow": "#eab308"}
DIE_SIZE = 76
_BLUSH = "#f4a3a0"


def _solid(d: str, fill: str) -> Path:
    return Path(d, fill=fill, stroke=INK)


def _oval(x: float, y: float, rx: float, ry: float, fill: str) -> Ellipse:
    return Ellipse(x, y, rx, ry, fill=fill, stroke=INK)


def _eye(x: float, y: float) -> tuple[Shape, ...]:
    return circle(x, y, 2.5, INK), circle(x + 0.8, y - 0.9, 0.9, WHITE)


def _turtle(shell: str) -> tuple[Shape, ...]:
    skin = "#b5dc82"
    return (
        _solid("M-27 10 L-36 14 L-25 16 Z", skin),
        Rect(-21, 10, 11, 14, 5, fill=skin, stroke=INK),
        Rect(2, 10, 11, 14, 5, fill=skin, stroke=INK),
        _solid("M12 13 C14 6 14 -13 26 -13 C39 -13 40 5 28 7 C25 11 20 15 12 13 Z", skin),
        _solid("M-28 11 C-28 -27 19 -27 19 11 Z", shell),
        Path("M-11 -9 L2 -9 L7 -1 L2 7 L-11 7 L-16 -1 Z", fill="#63c79c"),
        Path(
            "M-11 -9 L-14 -13 M2 -9 L5 -13 M7 -1 L15 -1 M-16 -1 L-24 -1", stroke="#63c79c", line=2
        ),
        Rect(-30, 9, 51, 6, 3, fill="#f3e3a4", stroke=INK),
        *_eye(28, -5),
        circle(23.5, 0.5, 2.3, _BLUSH),
        Path("M28 1.5 Q31 3 33.5 0.5", stroke=INK, line=1.2),
    )


def _hedgehog(spines: str) -> tuple[Shape, ...]:
    skin = "#f8dfb6"
    return (
        _oval(-14, 20, 6, 4, skin),
        _oval(8, 20, 6, 4, skin),
        _solid(
            "M-24 19 L-34 14 L-28 9 L-36 1 L-27 -2 L-31 -13 L-21 -11 L-20 -22 L-11 -16 L-5 -25 "
            "L1 -16 L10 -22 L11 -12 L20 -13 L16 -2 L14 19 Z",
            spines,
        ),
        Path(
            "M-20 10 L-25 7 M-17 0 L-22 -4 M-9 -6 L-12 -12 M0 -6 L-1 -12 M-9 7 L-13 3",
            stroke="#e9a55f",
            line=2,
        ),
        _solid("M2 19 C-3 8 3 -6 14 -5 C22 -4 24 4 34 7 C32 17 18 21 2 19 Z", skin),
        _oval(6, -3, 4, 4, skin),
        circle(34, 7.5, 3.2, INK),
        *_eye(18, 4),
        circle(12, 10, 2.6, _BLUSH),
        Path("M20 12.5 Q23 14.5 26 12.5", stroke=INK, line=1.2),
    )


def _caterpillar(body: str) -> tuple[Shape, ...]:
    pale = "#aaa2ec"
    return (
        Path("M-28 19 L-28 23 M-17 14 L-17 21 M-5 14 L-5 21 M7 19 L7 23", stroke=INK, line=2.5),
        _oval(-28, 12, 8, 8, pale),
        _oval(-17, 6, 9.5, 10, body),
        _oval(-5, 5, 10, 10.5, pale),
        _oval(7, 10, 10, 10.5, body),
        Path("M17 -11 Q16 -18 12 -21 M26 -11 Q27 -18 31 -21", stroke=INK),
        _oval(12, -22, 2.6, 2.6, "#ffd54a"),
        _oval(31, -22, 2.6, 2.6, "#ffd54a"),
        _oval(22, 1, 13.5, 13.5, pale),
        circle(-19, 2, 2, "#ffd54a"),
        circle(3, 9, 2, "#ffd54a"),
        *_eye(26.5, -2),
        circle(19, 4.5, 2.8, _BLUSH),
        Path("M24.5 6 Q28 8.5 31 5.5", stroke=INK, line=1.2),
    )


def _rabbit(ears: str) -> tuple[Shape, ...]:
    fur = "#f08ab4"
    return (
        _oval(-26, 9, 7, 7, WHITE),
        _oval(-6, 9, 19, 14, fur),
        _solid("M11 -7 C0 -10 -8 -21 -3 -24 C3 -26 13 -17 16 -9 Z", ears),
        _solid("M15 -8 C9 -16 9 -28 15 -28 C21 -28 23 -16 21 -8 Z", ears),
        _oval(10, 21, 6, 3.4, fur),
        Path("M-16 6 C-6 -1 2 9 -3 18", stroke=ears, line=2),
        _oval(-9, 21, 10, 3.6, fur),
        _solid("M6 0 C6 -14 25 -15 31 -2 C35 8 22 12 15 11 C9 10 6 5 6 0 Z", fur),
        circle(31.5, 0.5, 2.2, INK),
        *_eye(21.5, -3),
        circle(15.5, 3.5, 2.8, "#fbc9dc"),
        Path("M23 5.5 Q26 7.5 28.5 5", stroke=INK, line=1.2),
    )


@cache
def animal(name: str, scale: float = 1) -> Group:
    draw = {
        "turtle": _turtle,
        "hedgehog": _hedgehog,
        "caterpillar": _caterpillar,
        "rabbit": _rabbit,
    }
    return Group(draw[name](COLOURS[name]), scale=scale)


@cache
def face(name: str, scale: float = 1) -> Group:
    """What is printed on a die's face; it fills 60 by 60."""
    parts: tuple[Shape, ...]
    if name == X:
        parts = (Path("M-15 -15 L15 15 M15 -15 L-15 15", stroke=INK, line=9),)
    elif name == BACK:
        parts = (_solid("M-23 0 L-3 -19 L-3 -8 L22 -8 L22 8 L-3 8 L-3 19 Z", INK),)
    elif "/" in name:
        first, second = name.split("/")
        parts = (Group((animal(first),), -9, -14, 0.53), Group((animal(second),), 9, 15, 0.53))
    else:
        parts = (animal(name, 0.78),)
    return Group(parts, scale=scale)


def die(colour: str, showing: Shape) -> Group:
    rim = DIE_COLOURS[colour]
    return Group(
        (
            Rect(-38, -35, DIE_SIZE, DIE_SIZE, 16, fill=mix(rim, INK, 0.35)),
            centred(DIE_SIZE, DIE_SIZE, 16, Paint(fill=rim)),
            centred(DIE_SIZE - 11, DIE_SIZE - 11, 11, Paint(fill=WHITE)),
            showing,
        )
    )


def flower(x: float, y: float, colour: str, scale: float = 1) -> Group:
    petals = Path(
        "M0 0 C-7 -9 7 -9 0 0 C9 -7 9 7 0 0 C7 9 -7 9 0 0 C-9 7 -9 -7 0 0 Z",
        fill=colour,
        stroke=colour,
    )
    return Group((petals, circle(0, 0, 2.2, "#f2a71b")), x, y, scale, angle=x % 45)


def hedge(width: float) -> tuple[Shape, ...]:
    """A row of bushes in flower along the top of the lawn."""
    bushes = max(round(width / 46), 1)
    span = width / bushes
    scallops = " ".join(
        f"Q{width - (n + 0.5) * span:.1f} {30 - 5 * (n % 2)} {width - (n + 1) * span:.1f} 14"
        for n in range(bushes)
    )
    blooms = (WHITE, "#ffd9e6", "#ffe98a")
    return (
        Path(f"M0 0 L{width:.1f} 0 L{width:.1f} 14 {scallops} Z", fill=LEAF),
        *(flower((n + 0.5) * span, 10, blooms[n % 3], 0.8) for n in range(1, bushes, 2)),
    )


def gate(width: float, height: float) -> Group:
    """A picket gate with an arched top, about its centre."""
    wood, edge = "#fffaf0", "#8a6a3b"
    pickets = 4 if width > 44 else 3
    pitch, bottom = width / pickets, height / 2
    parts: list[Shape] = [
        Rect(-width / 2 - 2, y, width + 4, 8, 2, fill="#c99a5b", stroke=edge, line=1.2)
        for y in (-height * 0.22, height * 0.26)
    ]
    for index in range(pickets):
        left = -width / 2 + index * pitch + 1.5
        right, top = left + pitch - 3, -bottom + (10 if index in (0, pickets - 1) else 0)
        outline = (
            f"M{left:.1f} {bottom:.1f} L{left:.1f} {top + 9:.1f} L{(left + right) / 2:.1f} "
            f"{top:.1f} L{right:.1f} {top + 9:.1f} L{right:.1f} {bottom:.1f} Z"
        )
        parts.append(Path(outline, fill=wood, stroke=edge, line=1.2))
    return Group(tuple(parts))
