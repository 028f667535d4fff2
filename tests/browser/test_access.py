"""Keyboards, screen readers, phones, dense screens and reduced motion."""

import io
import re

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from garden_engines import AppleGo, Getaway, Record, files
from garden_widgets.drawing.palette import FOREST
from garden_widgets.games.apple_go.art import COLOURS
from tests.browser.table import OVERFLOWING, PHONE, WATCH_PAINTS, GetawayPage, opened, violations

pytestmark = [pytest.mark.browser, pytest.mark.site_on_request]

CROWDED = Getaway(
    players=["person", "loyal", "random", "loyal"],
    cards="secret",
    positions={"turtle": 3, "hedgehog": 2, "caterpillar": 4, "rabbit": 1},
)
SIX_MOVES = files.to_text(
    Record(CROWDED).then("deal rabbit turtle caterpillar hedgehog", "roll turtle/hedgehog back")
)


def test_a_game_by_keyboard_alone_is_announced(visit, dashboards):
    table = GetawayPage(visit(f"{dashboards.url}/getaway"))
    table.open_file('game = "getaway"\ntiles = 2\nseed = 3')
    keys, status = table.page.keyboard, table.root.get_by_role("status")
    keys.press("Tab")
    while not table.control("chance").evaluate("(button) => button === document.activeElement"):
        keys.press("Tab")
    while table.control("chance").is_visible():
        expect(table.control("chance")).to_be_focused()
        keys.press("Enter")
        expect(status).to_contain_text("You rolled")
        expect(table.root.locator(".go-move").first).to_be_focused()
        keys.press("1")
        expect(status).to_contain_text("You moved")
        expect(table.button(re.compile("Roll the dice|Play again"))).to_be_focused()
    expect(status).to_contain_text("is out of the garden")
    keys.press("ArrowLeft")
    expect(table.region("play")).to_contain_text("Looking back")
    keys.press("o")
    expect(table.region("chances")).to_contain_text("Hidden")


def test_everything_fits_a_laptop_and_axe_finds_nothing(visit, dashboards):
    assert violations(visit(dashboards.url)) == []
    table = GetawayPage(visit(f"{dashboards.url}/getaway"))
    table.open_file(SIX_MOVES, "six.json")
    expect(table.region("play")).to_contain_text("you win")
    assert table.page.evaluate("document.documentElement.scrollHeight") <= 768
    assert table.page.evaluate(OVERFLOWING) == []
    assert violations(table.page) == []
    for dialog in "Set-up", "Rules", "Save / open", "How?":
        table.button(dialog).click()
        expect(table.page.get_by_role("dialog")).to_be_visible()
        assert violations(table.page) == []
        table.control("dialog", "").click()


def test_a_phone_gets_a_sharp_board_that_takes_taps_and_lets_the_page_scroll(visit, dashboards):
    assert visit(dashboards.url, **PHONE).evaluate(OVERFLOWING) == []
    table = GetawayPage(visit(f"{dashboards.url}/getaway", **PHONE))
    table.open_file(SIX_MOVES, "six.json")
    expect(table.region("play")).to_contain_text("you win")
    assert table.page.evaluate(OVERFLOWING) == []
    assert table.canvas.evaluate("(canvas) => canvas.width / canvas.clientWidth") == pytest.approx(
        3
    )
    table.canvas.tap(position=table.place("hedgehog", 3))
    expect(table.region("story")).to_contain_text("You moved the Hedgehog forward to tile 3")
    touch = table.page.context.new_cdp_session(table.page)
    for kind, y in ("touchStart", 300), ("touchMove", 220), ("touchMove", 120), ("touchEnd", None):
        points = [{"x": 300, "y": y}] if y else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    table.until(lambda: table.page.evaluate("scrollY") > 50)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_moves_are_animated_unless_motion_is_reduced(visit, dashboards, motion):
    table = GetawayPage(visit(f"{dashboards.url}/getaway", reduced_motion=motion))
    table.open_file(SIX_MOVES, "six.json")
    table.expect_painted([3, 2, 4, 1])
    table.page.wait_for_timeout(1000)
    table.canvas.evaluate(WATCH_PAINTS)
    table.page.keyboard.press("ArrowRight")
    table.expect_painted([3, 2, 3, 1])
    table.until(lambda: table.page.evaluate("paints.size"))
    table.page.wait_for_timeout(1000)
    assert (table.page.evaluate("paints.size") > 1) == (motion == "no-preference")


def test_bars_and_switches_show_with_forced_colours(visit, dashboards):
    table = opened(visit, dashboards, Record(AppleGo()), forced_colors="active")

    def colours(part):
        picture = Image.open(io.BytesIO(part.screenshot())).convert("RGB")
        return {colour for count, colour in picture.getcolors(10_000) if count > 60}

    assert ImageColor.getrgb(COLOURS["worm"]) in colours(table.root.locator(".go-track").first)
    switch = table.control("setting", "must_lay")
    off = colours(switch)
    switch.click()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert ImageColor.getrgb(FOREST) in colours(switch) - off
