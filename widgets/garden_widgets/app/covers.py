"""A picture of each game, for the home page."""

from garden_engines.arboretum import Card
from garden_widgets.apple_go import art as orchard
from garden_widgets.arboretum.art import tall
from garden_widgets.drawing.palette import INK, LAWN, WHITE
from garden_widgets.drawing.scene import (
    Ellipse,
    Group,
    Rect,
    Scene,
    Shape,
)
from garden_widgets.getaway import art

_WIDTH, _HEIGHT = 360, 190


def _cover(ground: str, label: str, *shapes: Shape) -> Scene:
    return Scene(_WIDTH, _HEIGHT, (Rect(0, 0, _WIDTH, _HEIGHT, fill=ground), *shapes), label)


def getaway() -> Scene:
    places = {
        "hedgehog": (130, 68),
        "rabbit": (52, 92),
        "turtle": (232, 96),
        "caterpillar": (172, 148),
    }
    return _cover(
        LAWN,
        "Four animals racing to a garden gate",
        *art.hedge(_WIDTH),
        Group((art.gate(54, 112),), 316, 104),
        *(Group((art.animal(name),), *place) for name, place in places.items()),
        Group((art.die("red", art.face("turtle")),), 40, 156, 0.52, -12),
        Group((art.die("yellow", art.face("back")),), 88, 158, 0.52, 10),
        art.flower(262, 166, WHITE),
        art.flower(208, 48, "#ffd9e6"),
    )


def apple_go() -> Scene:
    body = "M20 200 L20 150 Q20 128 42 128 L108 128 Q130 128 130 106 L130 84 Q130 62 152 62 L222 62"
    squares = (
        Rect(2 + 44 * column, -2 + 44 * row, 40, 40, 7, fill="#e9f3d6")
        for column in range(9)
        for row in range(5)
        if (column + row) % 2
    )
    return _cover(
        "#d7e9b9",
        "A worm and a snail racing to an apple",
        *squares,
        *orchard.body(body, "M64 122 L64 134 M94 122 L94 134 M124 96 L136 96 M166 56 L166 68"),
        Group((orchard.HEAD,), 222, 62, 1.3, 90),
        Rect(178, 112, 84, 26, 13, fill="#a9764a", stroke=INK),
        Ellipse(249, 125, 8, 9, fill="#ecc998", stroke=INK),
        Group((orchard.APPLE,), 300, 62, 1.75),
        Group((orchard.SNAIL,), 306, 158, 1.7),
    )


def _tree_card(species: str, value: int, x: float, y: float, angle: float) -> Group:
    return Group((tall(Card(species, value)),), x, y, 1.42, angle)


def arboretum() -> Scene:
    return _cover(
        "#f1e4c3",
        "Four cards of trees, rising in value",
        _tree_card("willow", 1, 66, 104, -11),
        _tree_card("maple", 3, 142, 92, -4),
        _tree_card("jacaranda", 6, 218, 92, 4),
        _tree_card("willow", 8, 294, 104, 11),
    )
