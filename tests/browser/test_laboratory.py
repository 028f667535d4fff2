"""How?, the experiment and the review, in a real browser."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from garden_engines import Getaway, Record, luck_and_skill, questions
from garden_engines.strategy import random
from garden_widgets.games.getaway.art import DIE_COLOURS
from tests.browser.table import OVERFLOWING, PHONE, GetawayPage, opened, painted, violations
from tests.games import playout

pytestmark = pytest.mark.browser

GAME = Getaway(favourites=["turtle", "caterpillar"])
FINISHED = playout(GAME, 1, everyone=random)


def sound(table):
    assert table.page.evaluate(OVERFLOWING) == []
    assert violations(table.page) == []


def downloaded(table, name):
    with table.page.expect_download() as download:
        table.button(name).click()
    return download.value.path().read_text(encoding="utf-8-sig")


@pytest.mark.site_on_request
def test_from_a_number_to_its_working_to_its_experiment(visit, dashboards):
    table = opened(visit, dashboards, Record(GAME), GetawayPage)
    page, lab, dialog = table.page, table.region("lab"), table.region("dialog")
    table.button("16/36").click()
    expect(dialog).to_contain_text("12/36 + 6/36 − 2/36 = 16/36 ≈ 44.4%")
    table.control("notation", "decimal").click()
    expect(dialog).to_contain_text("≈ 0.444")
    table.control("test_it").click()
    page.get_by_label("Seed").fill("7")
    table.control("run", "1").click()
    expect(table.region("story")).to_contain_text("Trial 1:")
    table.until(lambda: painted(table, DIE_COLOURS["yellow"]) > 200)
    table.control("run", "1000000").click()
    count = questions(GAME)["forward-turtle"].run(1_000_000, 7).count("yes")
    expect(lab).to_contain_text(f"{count:,.0f} out of 1,000,000 trials")
    sound(table)
    assert f"yes,1000000,{count:.0f}," in downloaded(table, "Download Tally as CSV")
    assert ElementTree.fromstring(downloaded(table, "Download Closing in as SVG")).tag.endswith(
        "svg"
    )

    page.get_by_label("Question").select_option("red")
    table.control("dialog", "data").click()
    page.get_by_label("Type or paste").fill("North: turtle rabit")
    table.submit_button.click()
    expect(dialog).to_contain_text('Did you mean "rabbit"?')
    table.button("Change the text").click()
    expect(page.get_by_label("Type or paste")).to_have_value("North: turtle rabit")
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    table.control("dialog", "data").click()
    expect(page.get_by_label("Type or paste")).to_have_value("North: turtle rabit")
    page.get_by_label("ordinary dice").check()
    with page.expect_file_chooser() as chooser:
        table.control("pick_file").click()
    chooser.value.set_files({"name": "rolls.csv", "mimeType": "text/csv", "buffer": b"1,1,4,6"})
    expect(dialog).to_contain_text("Read as 4 trials")
    dialog.get_by_label("What Column 3 holds").select_option(label="Not used")
    expect(dialog).to_contain_text("Read as 3 trials")
    dialog.get_by_label("What Column 3 holds").select_option(label="Results")
    sound(table)
    table.control("use_data").click()
    expect(lab).to_contain_text("2 out of 4 trials")

    page.get_by_label("Question").select_option("length")
    table.control("change", "1").click()
    dialog.get_by_label("Seat 1").first.select_option("random")
    table.submit_button.click()
    table.control("run", "1").click()
    expect(table.region("story")).to_contain_text("Seat 2 rolled")
    table.control("stop").click()
    table.control("run", "1000").click()
    expect(lab).to_contain_text(re.compile(r"1,001 trials.*B − A = "))
    page.set_viewport_size(PHONE["viewport"])
    sound(table)
    table.control("leave").click()
    table.expect_painted([0, 0, 0, 0])


@pytest.mark.site_on_request
def test_a_saved_game_is_reviewed_and_a_mistake_is_put_right(visit, dashboards):
    split = luck_and_skill(FINISHED)
    number, mistake = next((n, c) for n, c in enumerate(split.turning_points) if c.mistake)
    table = opened(visit, dashboards, FINISHED, GetawayPage)
    table.control("review").click()
    expect(table.region("lab")).to_contain_text(f"At the start{split.start:.1%}")
    table.root.locator(".go-point").nth(number).click()
    expect(table.region("story")).to_contain_text(f"Turn {mistake.turn}: a mistake")
    sound(table)
    table.page.set_viewport_size(PHONE["viewport"])
    table.until(lambda: table.page.evaluate(OVERFLOWING) == [])
    table.root.locator("[data-do=retry]").nth(number).click()
    table.expect_painted(list(list(FINISHED.states())[mistake.step].positions))
    table.root.locator(f'.go-move[data-value="{mistake.best}"]').click()
    expect(table.region("story")).to_contain_text("Yes! That is the best move")
    table.control("back_to_review").click()
    expect(table.region("lab")).to_contain_text("The result")
