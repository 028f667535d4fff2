"""What the rules cards say, and how to get one."""

import pytest
from bs4 import BeautifulSoup

from garden_engines import AppleGo, Arboretum, Getaway, Getaway6Plus
from garden_widgets.app.printing import rules_cards
from garden_widgets.app.site.bundle import package_files
from garden_widgets.kit.games import presenter_of
from garden_widgets.table.views.rules_card import file_of
from tests.games import SETUPS, every_game
from tests.widgets.driver import Driver


def words(game):
    return " ".join(BeautifulSoup(file_of(game)[1], "html.parser").body.get_text(" ").split())


@every_game
def test_a_card_stands_alone_and_cites_its_own_games_rules(game):
    page = BeautifulSoup(file_of(game)[1], "html.parser")
    assert page.select("script, link, [src], [href]") == []
    assert {"Set up", "On your turn", "The end"} <= {title.text for title in page("h2")}
    card = presenter_of(game).rules_card(game)
    cited = {point.clause.id for part in card.parts for point in part.points}
    assert cited <= {clause.id for clause in game.clauses}


@pytest.mark.parametrize(
    ("usual", "changed", "gone", "new"),
    [
        (Getaway(), Getaway(tiles=3), "7 garden tiles", "3 garden tiles"),
        (Getaway(), Getaway(cards="secret"), "face up", "kept secret"),
        (Getaway(), Getaway(positions={"rabbit": 2}), "however many", "Rabbit on tile 2"),
        (Getaway(), Getaway(yellow=["x"] * 6), "Arrow", "X."),
        (Getaway6Plus(), Getaway6Plus(tiles=1, effects=["bush"]), "Lettuce", "1 garden tile "),
        (AppleGo(), AppleGo(snail_steps=5), "9 steps", "5 steps"),
        (AppleGo(), AppleGo(must_lay=True), "stop early", "as long as one fits"),
        (AppleGo(), AppleGo(pile={"left": 4}), "Snail back", "other 4 cards"),
        (Arboretum(), Arboretum(players=["person"] * 4), "other 34", "other 52"),
    ],
)
def test_a_card_follows_the_set_up(usual, changed, gone, new):
    assert gone in words(usual)
    assert gone not in words(changed)
    assert new in words(changed)


def test_arboretums_example_is_scored_and_its_switch_is_followed():
    assert "scores 8 points: 5 for its cards, 1 for the 1 and 2 for the 8" in words(Arboretum())
    assert "cancels" not in words(Arboretum())
    assert "cancels" in words(Arboretum(one_cancels_eight=True))


def test_only_what_is_still_assumed_is_marked():
    assert "Its faces. assumed" in words(AppleGo())
    own_die = words(AppleGo(die=[1, 1, 1, 2, 3, "snail"]))
    assert "Its faces. assumed" not in own_die
    assert "choose the mix of cards and the board." in own_die
    assert "assumed" not in words(SETUPS["apple-go-few-cards"])


def test_the_rules_dialog_gives_the_card_of_the_game_on_the_table():
    table = Driver("getaway", tiles=3)
    table.press("dialog", "rules")
    assert 'data-do="save_rules"' in table.page.dialog
    table.press("save_rules")
    assert "3 garden tiles" in table.downloads["getaway-rules.html"]


def test_print_and_the_static_site_have_the_cards():
    assert set(rules_cards()) == {f"rules/{game.name}-rules.html" for game in SETUPS.values()}
    assert "garden_widgets/static/rules-card.css" in dict(package_files("garden_widgets"))
