"""Its box on the home page."""

from garden_widgets.drawing.palette import LAWN, WHITE
from garden_widgets.drawing.scene import (
    Group,
    Scene,
)
from garden_widgets.games.getaway import art
from garden_widgets.kit.presenter import COVER_SIZE, Box, cover


def _picture() -> Scene:
    places = {
        "hedgehog": (130, 68),
        "rabbit": (52, 92),
        "turtle": (232, 96),
        "caterpillar": (172, 148),
    }
    return cover(
        LAWN,
        "Four animals racing to a garden gate",
        *art.hedge(COVER_SIZE[0]),
        Group((art.gate(54, 112),), 316, 104),
        *(Group((art.animal(name),), *place) for name, place in places.items()),
        Group((art.die("red", art.face("turtle")),), 40, 156, 0.52, -12),
        Group((art.die("yellow", art.face("back")),), 88, 158, 0.52, 10),
        art.flower(262, 166, WHITE),
        art.flower(208, 48, "#ffd9e6"),
    )


BOX = Box(
    facts="Ages 4+ · 2 to 4 players · dice",
    words="Roll two dice, use one, and get your animal out of the garden first.",
    cover=_picture,
)
