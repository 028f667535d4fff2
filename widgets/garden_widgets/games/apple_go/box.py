"""Its box on the home page."""

from garden_widgets.drawing.palette import INK
from garden_widgets.drawing.scene import (
    Ellipse,
    Group,
    Rect,
    Scene,
)
from garden_widgets.games.apple_go import art
from garden_widgets.kit.presenter import Box, cover


def _picture() -> Scene:
    body = "M20 200 L20 150 Q20 128 42 128 L108 128 Q130 128 130 106 L130 84 Q130 62 152 62 L222 62"
    squares = (
        Rect(2 + 44 * column, -2 + 44 * row, 40, 40, 7, fill="#e9f3d6")
        for column in range(9)
        for row in range(5)
        if (column + row) % 2
    )
    return cover(
        "#d7e9b9",
        "A worm and a snail racing to an apple",
        *squares,
        *art.body(body, "M64 122 L64 134 M94 122 L94 134 M124 96 L136 96 M166 56 L166 68"),
        Group((art.HEAD,), 222, 62, 1.3, 90),
        Rect(178, 112, 84, 26, 13, fill="#a9764a", stroke=INK),
        Ellipse(249, 125, 8, 9, fill="#ecc998", stroke=INK),
        Group((art.APPLE,), 300, 62, 1.75),
        Group((art.SNAIL,), 306, 158, 1.7),
    )


BOX = Box(
    facts="One team · a die and cards",
    words="Steer the Worm to the Apple before the Snail gets there.",
    cover=_picture,
)
