"""The sampler, built with a finger and a keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import ANIMATED, OVERFLOWING, PHONE, TablePage, painted, violations

pytestmark = pytest.mark.browser


@pytest.mark.site_on_request
def test_a_bag_is_built_watched_run_and_kept(visit, dashboards):
    page = visit(f"{dashboards.url}/sampler", **PHONE, **ANIMATED)
    table = TablePage(page)
    lab = table.region("lab")
    table.control("dialog", "examples").tap()
    table.control("use_example", "socks").click()
    table.control("dialog", "device 0").click()
    table.control("more", "0 0").dblclick()
    expect(page.get_by_label("How many: red")).to_have_value("5")
    page.get_by_label("Name 2").fill("green")
    table.control("more", "0 1").click()
    expect(page.get_by_label("How many: green")).to_have_value("3")
    page.get_by_label("How many: green").fill("4")
    page.keyboard.press("Enter")
    table.control("fewer", "0 1").click()
    expect(page.get_by_label("How many: green")).to_have_value("3")
    assert (page.evaluate(OVERFLOWING), violations(page)) == ([], [])
    table.button("Done").click()
    page.get_by_label("Record").select_option("count")
    page.get_by_label("Ask").select_option("least")
    page.get_by_label("The number", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(lab).to_contain_text("20 ÷ 56 = 5/14")
    table.control("run", "1").click()
    expect(table.region("story")).to_contain_text("Trial 1: the count of “red” is")
    table.until(lambda: painted(table, "#c8372d") + painted(table, "#2f7d4a") > 1_000)
    table.control("run", "1000").click()
    expect(lab).to_contain_text("out of 1,001 trials")
    told = lab.locator(".go-figure").first.inner_text()
    assert (page.evaluate(OVERFLOWING), violations(page)) == ([], [])
    page.reload()
    lab = TablePage(page).region("lab")
    expect(lab).to_contain_text("out of 1,001 trials")
    expect(lab.locator(".go-figure").first).to_have_text(told)


@pytest.mark.site_on_request
def test_a_die_is_taken_into_its_game_and_stays_there(visit, dashboards):
    page = visit(f"{dashboards.url}/sampler")
    table = TablePage(page)
    table.control("add_device", "coin").click()
    expect(table.control("remove_device", "2")).to_be_visible()
    table.control("remove_device", "0").dblclick()
    table.control("run", "10").click()
    expect(table.region("lab")).to_contain_text("10 trials")
    expect(page.locator(".go-device")).to_have_count(2)
    table.control("undo").dblclick()
    table.control("dialog", "pieces").click()
    table.control("add_piece", "apple-go die").click()
    table.control("dialog", "device 0").click()
    table.control("fewer", "0 3").dblclick()
    page.get_by_label("Name 1").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Name 1")).to_have_value("1")
    expect(page.get_by_label("Name 1")).to_be_focused()
    table.control("more", "0 2").click()
    table.control("dialog", "places 0").click()
    table.control("take_die", "0 apple-go die").click()
    expect(table.region("chances")).to_contain_text("%", timeout=90_000)
    expect(page).to_have_url(re.compile("/apple-go/?$"))
    expect(page).to_have_title("Garden Apple Go · Garden Odds")
    table.control("sampler").click()
    expect(page).to_have_url(re.compile("/sampler/?$"))
    page.goto(f"{dashboards.url}/apple-go")
    assert TablePage(page).download_record().game.die == (1, 2, 2, 3, 3, "snail")
