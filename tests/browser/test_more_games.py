"""Getaway 6+ and Apple Go on their own pages."""

import re

import pytest
from playwright.sync_api import expect

from garden_engines import AppleGo, Chance, Getaway6Plus, Over, Record, win_chances
from garden_engines.odds import tally
from garden_engines.odds.engine import seat_strategies
from garden_engines.record import next_action
from garden_widgets.games.apple_go.art import DANGER_FILL
from garden_widgets.games.apple_go.draft import Draft
from garden_widgets.kit.presenter import TAKE_CHANCE
from tests.browser.servers import LIVE_GAMES
from tests.browser.table import (
    ANIMATED,
    OVERFLOWING,
    PHONE,
    WATCH_PAINTS,
    GetawayPage,
    opened,
    painted,
    violations,
)
from tests.games import AT_THE_POCKET, chain_of_two, forward

pytestmark = pytest.mark.browser

CROWDED = {
    "getaway-6plus": chain_of_two().then(
        *("flip trampoline", "flip lettuce", "take trampoline", "lettuce 5"),
        *(*forward("turtle"), "roll turtle/hedgehog back"),
    ),
    "apple-go": Record(AppleGo(players=["person"] * 4)).then(
        *("roll 1", "draw left", "lay left", "roll 3", "draw right", "draw straight", "draw back")
    ),
}


def play_on_the_canvas(table, record):
    """Clicks through a game of people as their stand-ins would, following it with the engine."""
    game, slider = record.game, table.root.get_by_role("slider")
    while not isinstance(prompt := game.prompt(record.state), Over):
        step = len(record.actions)
        action = next_action(game, record.state, seat_strategies(game), record.seed, step)
        if not (str(action).startswith("draw") or "reroll" in map(str, record.actions[-1:])):
            expect(slider).to_have_attribute("max", str(step))
            table.click_on(record, TAKE_CHANCE if isinstance(prompt, Chance) else action)
        record = record.then(action)
    expect(table.play_again).to_be_visible()
    assert table.download_record() == record
    return record


@pytest.mark.site_on_request
@pytest.mark.on_request
def test_a_whole_game_of_6plus_on_the_canvas(visit, dashboards):
    game = Getaway6Plus(players=["person"] * 2, favourites=["turtle", "caterpillar"])
    start = Record(game, 748)
    table = opened(visit, dashboards, start, GetawayPage)
    record = play_on_the_canvas(table, start)
    assert {"flip", "lettuce", "take", "reroll"} <= {str(a).split()[0] for a in record.actions}
    expect(table.region("story")).to_contain_text("is out of the garden")
    table.until(lambda: table.told_positions() == list(record.state.positions))


@pytest.mark.site_on_request
def test_a_whole_game_of_apple_go_on_the_canvas(visit, dashboards):
    start = Record(AppleGo(), 125)
    table = opened(visit, dashboards, start)
    skin = "#b985e0"
    at_first = table.until(lambda: painted(table, skin))
    play_on_the_canvas(table, start)
    expect(table.region("story")).to_contain_text("The Worm has reached the Apple")
    assert painted(table, skin) > 10 * at_first


def test_a_tile_is_seen_to_flip_and_the_odds_sharpen_to_the_engines(visit, dashboards, monkeypatch):
    monkeypatch.setattr(tally, "LIVE_GAMES", LIVE_GAMES)
    table = opened(visit, dashboards, chain_of_two(), **ANIMATED)
    table.page.wait_for_timeout(1000)
    table.canvas.evaluate(WATCH_PAINTS)
    table.page.keyboard.press("r")
    expect(table.region("story")).to_contain_text("You flipped tile 2")
    expect(table.region("chances")).to_contain_text(f"{LIVE_GAMES:,} games")
    table.until(lambda: table.page.evaluate("paints.size") > 2)
    odds = win_chances(table.download_record(), 0)
    shown = table.region("chances").locator("li b").all_inner_texts()
    assert [float(text[:-1]) / 100 for text in shown] == pytest.approx(
        list(odds.chances.values()), abs=0.00051
    )


@pytest.mark.site_on_request
def test_the_mouse_and_the_focus_preview_a_dead_end(visit, dashboards):
    table = opened(visit, dashboards, AT_THE_POCKET)

    def warned():
        return painted(table, DANGER_FILL) > 10_000

    assert not warned()
    table.canvas.hover(position=table.spot(table.scene_of(AT_THE_POCKET), "hand 0"))
    table.until(warned)
    table.page.mouse.move(0, 0)
    table.until(lambda: not warned())
    table.control("choose", "lay left").focus()
    table.page.keyboard.press("Tab")
    table.until(warned)
    table.page.keyboard.press("Enter")
    expect(table.root.get_by_role("status")).to_contain_text("That is a dead end")


@pytest.mark.site_on_request
def test_on_a_phone_one_tap_previews_and_the_next_lays(visit, dashboards):
    table = opened(visit, dashboards, AT_THE_POCKET, **PHONE, **ANIMATED)
    card = table.spot(table.scene_of(AT_THE_POCKET), "hand 0")
    table.canvas.tap(position=card)
    table.until(lambda: painted(table, DANGER_FILL) > 50_000)
    expect(table.control("choose", "lay left")).to_be_visible()
    table.canvas.tap(position=card)
    expect(table.region("story")).to_contain_text("That is a dead end")


@pytest.mark.site_on_request
def test_the_board_editor_by_mouse_and_keys(visit, dashboards):
    def shows_the_odds_of(board):
        chance = win_chances(AppleGo(board=board, replace=True)).chances["worm"]
        expect(table.region("chances").locator("li b").first).to_have_text(f"{chance:.1%}")

    game = AppleGo(board="..A..\n.....\n###..\n.....\n..W..", replace=True)
    table = opened(visit, dashboards, Record(game))
    table.control("edit_board").click()
    expect(table.control("edit", "next")).to_be_focused()
    assert violations(table.page) == []
    scene = Draft.of(game).picture(table.width)
    table.canvas.hover(position=table.spot(scene, "square 2 0"))
    table.page.mouse.down()
    table.canvas.hover(position=table.spot(scene, "square 2 2"))
    table.page.mouse.up()
    shows_the_odds_of("..A..\n.....\n..###\n.....\n..W..")
    table.page.keyboard.press("ArrowLeft")
    shows_the_odds_of("..A..\n.....\n.###.\n.....\n..W..")
    for key in "ArrowLeft", "b":
        table.page.keyboard.press(key)
    expect(table.region("play")).to_contain_text("move the bench")
    table.canvas.click(position=table.spot(scene, "square 2 3"))
    expect(table.region("play")).to_contain_text("could never reach the Apple")
    table.page.keyboard.press("Delete")
    table.control("accept_board").click()
    expect(table.control("chance")).to_be_focused()
    assert table.download_record().game == game


@pytest.mark.parametrize("record", CROWDED.values(), ids=CROWDED)
@pytest.mark.site_on_request
def test_a_crowded_position_fits_a_laptop_and_a_phone(visit, dashboards, record):
    table = opened(visit, dashboards, record)
    expect(table.region("play")).to_contain_text(re.compile("wins? .*±"))
    assert table.page.evaluate("document.documentElement.scrollHeight") <= 768
    assert table.page.evaluate(OVERFLOWING) == violations(table.page) == []
    table.control("dialog", "setup").click()
    expect(table.page.get_by_role("dialog")).to_be_visible()
    assert violations(table.page) == []
    table.control("dialog", "").click()
    table.page.set_viewport_size(PHONE["viewport"])
    table.until(lambda: table.page.evaluate(OVERFLOWING) == [])
