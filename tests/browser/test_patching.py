"""Patching a region keeps what the user has done, and shows what Python has decided."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import ALIVE, Controls, TablePage, opened
from tests.games import SETUPS, playout

pytestmark = [pytest.mark.browser, pytest.mark.site_on_request]


def test_typed_text_stays_in_its_own_box_as_others_come_and_go(visit, dashboards):
    scorer = Controls()
    scorer.root = page = visit(f"{dashboards.url}/score")
    expect(page.locator(ALIVE)).to_be_visible()
    names, hands = page.locator("input[name=name]"), page.locator("input[name=hand]")
    names.nth(0).fill("North", timeout=90_000)
    names.nth(1).fill("South")
    scorer.control("typing").click()
    expect(hands.nth(0)).to_have_value("")
    hands.nth(0).fill("oak5 oak7")
    expect(scorer.control("target", "0 hand oak7")).to_be_visible()
    scorer.control("typing").click()
    expect(hands).to_have_count(0)
    assert [box.input_value() for box in names.all()] == ["North", "South"]


def test_the_slider_follows_the_game_after_a_drag(visit, dashboards):
    record = playout(SETUPS["getaway"], 1)
    table = opened(visit, dashboards, record)
    slider, mouse = table.root.get_by_role("slider"), table.page.mouse
    box, at_the_end = slider.bounding_box(), slider.get_attribute("aria-valuetext")
    mouse.move(box["x"] + box["width"] / 3, box["y"] + box["height"] / 2)
    mouse.down()
    expect(slider).not_to_have_attribute("aria-valuetext", at_the_end)
    mouse.up()
    table.control("last").click()
    expect(slider).to_have_value(str(len(record.actions)))


def test_a_menu_shows_pythons_choice_though_that_has_not_changed(visit, dashboards):
    table = opened(visit, dashboards, playout(SETUPS["apple-go"], 1))
    table.control("experiment").click()
    table.control("dialog", "data").click()
    table.page.locator("textarea").fill("snail\n2\n3\n1\nsnail")
    table.submit_button.click()
    menu = table.root.locator("select[data-do=skip_line]")
    menu.select_option("2")
    expect(table.control("keep_line", "2")).to_be_visible()
    assert menu.evaluate("(menu) => menu.selectedIndex") == 0


def test_a_fold_stays_as_it_was_left_unless_an_error_is_about_it(visit, dashboards):
    table = TablePage(visit(f"{dashboards.url}/apple-go"))
    table.control("dialog", "setup").click()
    die, pile = (table.root.locator(".go-folded summary").nth(n) for n in (0, 1))
    face, cards = table.page.get_by_label("Face 1"), table.page.get_by_label("Left cards")
    die.click()
    pile.click()
    cards.fill("many")
    for _ in "the mistake", "and the same one again":
        pile.click()
        table.submit_button.click()
        expect(table.page.get_by_role("alert")).to_contain_text("Left cards")
        expect(cards).to_be_in_viewport()
        expect(face).to_be_visible()
