import re
from functools import partial

import pytest
from playwright.sync_api import expect

from garden_engines import Record, load, win_chances
from garden_engines.getaway import Move
from tests.browser.table import ANIMATED, GetawayPage, listen
from tests.games import SAMPLES

pytestmark = pytest.mark.browser

SEEDED = 'game = "getaway"\nfavourites = ["turtle", "caterpillar"]\nseed = 7\n'


@pytest.fixture
def table(visit, dashboards):
    return GetawayPage(visit(f"{dashboards.url}/getaway", **ANIMATED))


@pytest.mark.site_on_request
def test_from_the_home_page_to_a_painted_board_and_again_after_a_reload(visit, dashboards):
    page = visit(dashboards.url)
    expect(page.locator(".shelf").get_by_role("img")).to_have_count(3)
    page.get_by_role("link", name="Play Garden Getaway").click()
    GetawayPage(page).expect_painted([0, 0, 0, 0])
    assert page.url.rstrip("/") == f"{dashboards.url}/getaway"
    assert "import" not in page.inner_text("body")
    page.reload()
    GetawayPage(page).expect_painted([0, 0, 0, 0])
    page.get_by_role("link", name="Garden Odds").click()
    expect(page.get_by_role("heading", name="Play the game")).to_be_visible()


@pytest.mark.site_on_request
def test_a_whole_game_on_the_canvas_with_the_true_odds(table):
    table.open_file(SEEDED)
    expect(table.region("chances")).to_contain_text("48.4%")
    shown = []
    while True:
        expect(table.button(re.compile("Roll the dice|Play again"))).to_be_visible()
        if table.play_again.is_visible():
            break
        shown.append(table.region("chances").locator("li b").all_inner_texts())
        box = table.canvas.bounding_box()
        table.canvas.click(position={"x": box["width"] * 0.46, "y": box["height"] * 0.86})
        move = table.root.locator(".go-move").first.get_attribute("data-value")
        animal, step = move.split()
        before = table.told_positions()[
            ["turtle", "hedgehog", "caterpillar", "rabbit"].index(animal)
        ]
        table.canvas.click(position=table.place(animal, before + int(step)))
        expect(table.region("story")).to_contain_text(f"You moved the {animal.title()}")
    table.expect_painted()
    assert 8 in table.told_positions()
    expect(table.region("story")).to_contain_text("is out of the garden")

    record = table.download_record()
    assert list(record.state.positions) == table.told_positions()
    assert sum(isinstance(action, Move) for action in record.actions) >= 2 * len(shown) - 1
    for turn, percentages in enumerate(shown):
        odds = win_chances(Record(record.game, 0, record.actions[: 4 * turn]), 0)
        on_page = [float(text.strip("<>%")) for text in percentages]
        assert on_page == pytest.approx([100 * p for p in odds.chances.values()], abs=0.1)


@pytest.mark.site_on_request
def test_a_double_click_on_the_dice_is_one_click(table):
    box = table.canvas.bounding_box()
    table.canvas.dblclick(position={"x": box["width"] * 0.46, "y": box["height"] * 0.86})
    expect(table.region("story")).to_contain_text("You rolled")
    table.page.wait_for_timeout(500)
    assert table.root.locator(".go-notice").count() == 0


@pytest.mark.site_on_request
def test_an_illegal_click_names_the_rule_which_is_a_click_away(table):
    table.canvas.click(position=table.place("rabbit", 1))
    expect(table.region("play")).to_contain_text("Roll the dice before you move")
    table.button("Rule: roll both dice").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("A turn begins with one roll")
    table.page.keyboard.press("Escape")
    expect(table.control("chance")).to_be_focused()


@pytest.mark.site_on_request
def test_the_timeline_and_auto_play(table):
    table.open_file((SAMPLES / "game-1.json").read_text(), "mine.json")
    states = list(load(SAMPLES / "game-1.json").states())
    table.expect_painted(list(states[-1].positions))
    table.root.get_by_role("slider").fill("21")
    table.expect_painted(list(states[21].positions))
    table.button("Back").click()
    table.expect_painted(list(states[20].positions))
    table.control("branch").click()
    expect(table.root.get_by_role("slider")).not_to_have_attribute("max", str(len(states) - 1))
    table.control("undo").click()
    expect(table.root.get_by_role("slider")).to_have_attribute("max", str(len(states) - 1))
    table.open_file('game = "getaway"\nplayers = ["expert", "random"]\ntiles = 1')
    table.control("auto").click()
    expect(table.play_again).to_be_visible()


@pytest.mark.site_on_request
def test_the_editor_real_dice_and_bad_files(table):
    table.control("dialog", "setup").click()
    table.page.get_by_label("Seat 2", exact=False).first.select_option("person")
    table.page.get_by_label("Garden tiles").fill("lots")
    table.submit_button.click()
    expect(table.page.get_by_role("alert")).to_contain_text("whole number from 1 to 15")
    table.page.get_by_label("Garden tiles").fill("6")
    table.submit_button.click()
    expect(table.control("chance")).to_be_focused()
    table.control("real_dice").click()
    table.control("face", "0 rabbit").click()
    table.control("face", "1 x").click()
    table.control("choose", "rabbit +1").click()
    expect(table.region("play")).to_contain_text("Player 2’s turn")
    for text, words in ("tiles =", "line 1"), (" " * 12_000_000, "limit of 1 MB"), ("", "is empty"):
        table.open_file(text, f"bad-{len(text)}.toml")
        expect(table.page.get_by_role("alert")).to_contain_text(words)
        table.control("dialog", "").click()
    table.expect_painted([0, 0, 0, 1])
    assert table.tiles == 6


def test_a_shared_screen_is_sent_no_secret_card_until_asked(visit, dashboards):
    frames = []
    table = GetawayPage(visit(f"{dashboards.url}/getaway", partial(listen, hear=frames.append)))
    table.expect_painted()
    frames.clear()
    table.open_file(SEEDED + 'players = ["person", "person"]\ncards = "secret"')
    table.control("chance").click()
    expect(table.region("play")).to_contain_text("do not know your card")
    table.until(lambda: "has a secret card" in "".join(frames))
    assert "has the" not in "".join(frames)
    table.control("peek").click()
    expect(table.canvas).to_have_attribute("aria-label", re.compile("Player 1 has the Turtle"))
    table.root.locator(".go-move").first.click()
    expect(table.canvas).to_have_attribute("aria-label", re.compile("Player 1 has a secret card"))
    assert "Player 2 has the" not in "".join(frames)
