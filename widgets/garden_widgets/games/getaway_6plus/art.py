"""The four objects, and the backs of the tiles. Each fills 60 by 60 about its centre."""

from functools import cache

from garden_engines.getaway_6plus.setup import BUSH, DICE, LETTUCE, SKATEBOARD, TRAMPOLINE
from garden_widgets.drawing.palette import INK, MUTED, WHITE
from garden_widgets.drawing.scene import Ellipse, Group, Path, Shape, Text, circle
from garden_widgets.games.getaway import art

_OBJECTS: dict[str, tuple[Shape, ...]] = {
    LETTUCE: (
        Path(
            "M0 23 C-20 24 -31 12 -27 1 C-32 -9 -22 -16 -16 -13 C-14 -24 -3 -24 0 -20 "
            "C3 -24 14 -24 16 -13 C22 -16 32 -9 27 1 C31 12 20 24 0 23 Z",
            fill="#58b04a",
            stroke=INK,
        ),
        Ellipse(0, 1, 15, 15, fill="#d5f29b", stroke=INK),
        Path("M4 23 C-14 24 -23 12 -19 -3 C-6 -3 5 7 4 23 Z", fill="#9bdc68", stroke=INK),
        Path("M-2 23 C14 24 23 12 19 -3 C8 -3 -3 7 -2 23 Z", fill="#b4e87f", stroke=INK),
        Path("M3 19 L14 3 M8 12 L14 12 M-7 15 L-14 3 M0 -9 L0 1", stroke="#58b04a"),
    ),
    BUSH: (
        Path(
            "M-21 22 C-33 21 -33 2 -21 1 C-27 -13 -14 -20 -8 -15 C-4 -27 14 -25 14 -13 "
            "C25 -15 28 -3 22 2 C33 5 32 22 20 22 Z",
            fill="#2f7040",
            stroke=INK,
        ),
        Path(
            "M-17 -4 Q-15 -10 -10 -9 M-2 -15 Q3 -19 8 -14 M-4 7 Q1 2 6 7", stroke="#6db56f", line=2
        ),
        *(
            circle(x, y, 3.3, "#ff7b6b")
            for x, y in ((-17, 11), (2, -5), (16, 9), (-2, 15), (15, -4))
        ),
    ),
    TRAMPOLINE: (
        Path("M-21 4 L-25 20 M21 4 L25 20 M-8 10 L-9 23 M8 10 L9 23", stroke=INK, line=3),
        Ellipse(0, 2, 29, 11, fill="#2f8fe0", stroke=INK),
        Ellipse(0, 1, 20, 6, fill="#26364f"),
        Path("M-7 -13 L0 -20 L7 -13", stroke="#175ea8", line=3),
    ),
    SKATEBOARD: (
        *(circle(x, 8, 5.5, "#ffd54a", INK) for x in (-15, 15)),
        *(circle(x, 8, 1.5, INK) for x in (-15, 15)),
        Path(
            "M-29 -10 Q-25 -5 -19 -5 L19 -5 Q25 -5 29 -10 Q33 -8 30 -4 Q26 2 19 2 L-19 2 "
            "Q-26 2 -30 -4 Q-33 -8 -29 -10 Z",
            fill="#f0632e",
            stroke=INK,
        ),
    ),
}


@cache
def emblem(effect: str, scale: float = 1) -> Group:
    """An object, or what the back of a tile shows."""
    if effect in DICE:
        die = art.die(effect, Text("?", 0, 14, 40, MUTED, bold=True))
        return Group((die,), scale=scale * 0.62)
    return Group(_OBJECTS[effect], scale=scale) if effect in _OBJECTS else art.face(effect, scale)


def plaque(effect: str, radius: float) -> tuple[Shape, ...]:
    return circle(0, 0, radius, WHITE), emblem(effect, round(radius / 38, 2))
