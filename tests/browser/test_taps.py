"""The second half of a double tap does nothing, whatever has appeared under the finger."""

import pytest
from playwright.sync_api import expect

from garden_engines import Getaway, Record
from tests.browser.table import ALIVE, PHONE, opened

pytestmark = [pytest.mark.browser, pytest.mark.site_on_request]

PEOPLE = Getaway(players=["person", "person"], cards="secret", tiles=3, seed=1)
ROLLED = Record(PEOPLE, 1).then("deal turtle rabbit", "roll turtle rabbit")


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, x, y, once_it_shows):
    """The first tap's answer comes in between. The clock is held, so a busy run is alike."""
    page.wait_for_timeout(1000)
    page.evaluate(
        "() => (window.now = performance.now.bind(performance), performance.now = () => 0)"
    )
    page.touchscreen.tap(x, y)
    once_it_shows()
    page.touchscreen.tap(x, y)
    page.wait_for_timeout(700)
    page.evaluate("() => void (performance.now = now)")


def test_a_move_does_not_show_the_next_players_card_or_roll_their_dice(visit, dashboards):
    table = opened(visit, dashboards, ROLLED, **PHONE)
    page = table.page
    for side in 0, 1:
        box = table.root.locator(".go-move").nth(side).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] * (0.9 - 0.5 * side)
        double_tap(page, x, y, expect(table.control("chance")).to_be_visible)
        expect(table.root.locator("[data-do=peek]")).to_have_attribute("aria-pressed", "false")
        assert len(table.download_record().actions) == len(ROLLED.actions) + 1
        page.wait_for_timeout(600)
        table.control("back").tap()


def test_the_scorer_plants_no_card_that_was_not_chosen(visit, dashboards):
    page = visit(f"{dashboards.url}/score", **PHONE)
    expect(page.locator(ALIVE)).to_be_visible()
    slot = page.locator("[data-value='0 garden 0 0']")
    expect(slot).to_be_visible(timeout=90_000)
    x, y = middle(slot)
    double_tap(page, x, y, expect(page.get_by_role("dialog")).to_be_visible)
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator(".go-slot:not(.go-free)")).to_have_count(0)


def test_step_and_back_can_be_pressed_as_fast_as_one_likes(visit, dashboards):
    table = opened(visit, dashboards, ROLLED.then("turtle +1", "roll hedgehog x"))
    table.button("Back").dblclick()
    expect(table.root.get_by_role("slider")).to_have_value(str(len(ROLLED.actions)))
