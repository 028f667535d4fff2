"""A visitor's first minute, and a family with the box on the table."""

import re

import pytest
from playwright.sync_api import expect

from garden_engines import load
from garden_engines.problems import first_question
from garden_engines.problems.puzzles import puzzles
from tests.browser.table import ALIVE, OVERFLOWING, PHONE, GetawayPage, TablePage, violations

pytestmark = pytest.mark.browser


def test_one_tap_answers_the_home_pages_question_and_plays_on(visit, dashboards):
    page = visit(f"{dashboards.url}/", **PHONE)
    chances = [f"{chance:.1%}" for chance in first_question.chances().values()]
    expect(page.get_by_text(chances[0])).to_be_hidden()
    page.get_by_role("link", name="Help your Turtle on").tap()
    for chance in chances:
        expect(page.get_by_text(chance)).to_be_in_viewport()
    table = GetawayPage(page)
    expect(table.region("story")).to_contain_text(f"your chance was {chances[0]}", timeout=90_000)
    expect(table.root.locator(".go-glance .go-number").first).to_be_in_viewport()
    expect(table.control("chance")).to_be_in_viewport()
    assert page.evaluate(OVERFLOWING) == violations(page) == []


def test_a_real_table_is_entered_and_shared_and_a_cut_link_harms_nothing(visit, dashboards):
    table = GetawayPage(visit(f"{dashboards.url}/getaway"))
    table.page.wait_for_selector(ALIVE, timeout=90_000)
    table.control("dialog", "table").click()
    table.page.get_by_label("Player 2’s name").fill("<b>Wren")
    for label in "Turtle on tile 5", "Rabbit on tile 6":
        table.button(label).click()
    table.control("enter", "turn 1").click()
    expect(table.control("enter", "turn 1")).to_have_text("<b>Wren")
    assert violations(table.page) == []
    table.control("use_position").click()
    table.expect_painted([5, 0, 0, 6])
    table.control("dialog", "share").click()
    table.control("option", "share position").click()
    expect(table.root.get_by_role("dialog")).to_contain_text("without the turns before")
    expect(table.root.get_by_role("img", name="QR code")).to_be_in_viewport()
    address = table.page.get_by_label("The link", exact=True).input_value()
    assert load(address).state.positions == (5, 0, 0, 6)

    other = GetawayPage(visit(address))
    expect(other.region("play")).to_contain_text("<b>Wren’s turn", timeout=90_000)
    other.page.goto(address[:-9])
    expect(other.region("play")).to_contain_text("cut short or altered", timeout=90_000)
    other.expect_painted([5, 0, 0, 6])


@pytest.mark.site_on_request
def test_a_puzzle_is_answered_once_and_a_guess_is_charted(visit, dashboards):
    table = TablePage(visit(f"{dashboards.url}/puzzles"))
    table.page.wait_for_selector(ALIVE, timeout=90_000)
    expect(table.region("play")).not_to_contain_text("%")
    table.control("choose", puzzles()[0].best).dblclick()
    expect(table.region("under")).to_contain_text(f"{puzzles()[0].chance:.2%}")
    table.page.reload()
    expect(table.region("play")).to_contain_text("Yes, the best move", timeout=90_000)
    table.page.get_by_label("Kind").select_option("kind guess")
    table.control("guess", "45").click()
    expect(table.region("extras")).to_contain_text(re.compile(r"\d+ points?"))
    assert table.page.evaluate(OVERFLOWING) == violations(table.page) == []
