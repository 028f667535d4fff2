"""Its box on the home page."""

from garden_engines.arboretum import Card
from garden_widgets.drawing.scene import (
    Group,
    Scene,
)
from garden_widgets.games.arboretum.art import tall
from garden_widgets.kit.presenter import Box, cover


def _tree_card(species: str, value: int, x: float, y: float, angle: float) -> Group:
    return Group((tall(Card(species, value)),), x, y, 1.42, angle)


def _picture() -> Scene:
    return cover(
        "#f1e4c3",
        "Four cards of trees, rising in value",
        _tree_card("willow", 1, 66, 104, -11),
        _tree_card("maple", 3, 142, 92, -4),
        _tree_card("jacaranda", 6, 218, 92, 4),
        _tree_card("willow", 8, 294, 104, 11),
    )


BOX = Box(
    facts="Ages 8+ · 2 to 4 players · cards",
    words="Plant paths of trees, and keep the right cards to score them.",
    cover=_picture,
    pages={"score": "Score a real game"},
)
