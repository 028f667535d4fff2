"""The rules cards as Chromium prints them."""

import pypdfium2
import pytest

from garden_engines import AppleGo, Getaway, Getaway6Plus
from garden_widgets.table.views.rules_card import file_of
from tests.browser.test_papers import share_filled
from tests.games import SETUPS

pytestmark = pytest.mark.browser

FULLEST = [
    Getaway(tiles=15, positions={"turtle": 15, "hedgehog": 14, "caterpillar": 13, "rabbit": 12}),
    Getaway6Plus(
        tiles=15,
        effects=["lettuce", "bush", "trampoline", "skateboard", *["red", "rabbit"] * 6],
        start_effect="hedgehog/caterpillar",
    ),
    AppleGo(board="\n".join(["A" + "." * 14, *["." * 14 + "#"] * 18, "W" + "." * 14])),
    AppleGo(board="A" + "." * 13 + "W", facing="left", snail_steps=40, replace=True),
]


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_a_card_fills_one_page(browser, size):
    with browser.new_page() as page:
        for game in *SETUPS.values(), *FULLEST:
            page.set_content(file_of(game)[1])
            sheets = pypdfium2.PdfDocument(page.pdf(format=size))
            assert len(sheets) == 1, game
            assert share_filled(sheets[0]) > 0.7, game
