import io
import re

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from garden_widgets.kit.games import PRESENTERS
from tests.browser.table import OVERFLOWING, PHONE, GetawayPage, TablePage, painted, violations

pytestmark = pytest.mark.browser

RING = "#1565d8"


@pytest.mark.parametrize(
    "name",
    [pytest.param(n, marks=[pytest.mark.on_request] * (n != "arboretum")) for n in PRESENTERS],
)
@pytest.mark.site_on_request
def test_a_walkthrough_by_keyboard_leads_into_a_real_game(visit, dashboards, name):
    table = TablePage(visit(f"{dashboards.url}/learn/{name}"))
    table.until(lambda: painted(table, RING) > 200)
    assert violations(table.page) == []
    count = int(re.search(r"step 1 of (\d+)", table.region("story").inner_text())[1])
    for number in range(1, count + 1):
        expect(table.region("story")).to_contain_text(f"step {number} of")
        table.page.keyboard.press("s")
        expect(table.button(re.compile("^Next$|Play a real game"))).to_be_focused()
        assert table.page.evaluate(OVERFLOWING) == []
        table.page.keyboard.press("Enter")
    expect(table.region("story")).to_contain_text("How to win")


@pytest.mark.site_on_request
def test_on_a_phone_a_wrong_try_is_answered_and_chapters_can_be_skipped_to(visit, dashboards):
    table = GetawayPage(visit(f"{dashboards.url}/learn/getaway", **PHONE))
    assert table.region("story").bounding_box()["y"] < table.canvas.bounding_box()["y"]
    table.button("A turn").tap()
    table.control("chance").tap()
    expect(table.region("chances")).to_contain_text("You rolled Turtle on red")
    table.page.wait_for_timeout(600)  # Any sooner, it would be taken for a double tap.
    table.button("Next").tap()
    expect(table.region("play")).to_contain_text("The red die shows")
    table.canvas.tap(position=table.place("hedgehog", 1))
    expect(table.region("play")).to_contain_text("Neither die shows the Hedgehog")
    table.canvas.tap(position=table.place("turtle", 1))
    expect(table.region("chances")).to_contain_text("Practice bot moved the Caterpillar")
    assert table.page.evaluate(OVERFLOWING) == violations(table.page) == []
    table.button("Puzzles").tap()
    expect(table.region("story")).to_contain_text("a position that you have not seen")
    expect(table.region("story")).to_be_in_viewport(ratio=0.9)
    expect(table.button("Show me")).to_be_in_viewport()


@pytest.mark.site_on_request
def test_the_reference_is_searched_and_replayed_over_a_game(visit, dashboards):
    table = GetawayPage(visit(f"{dashboards.url}/getaway-6plus"))
    table.control("chance").click()
    expect(table.canvas).to_have_attribute("aria-label", re.compile("Red shows"))
    before, dialog = table.canvas.get_attribute("aria-label"), table.page.get_by_role("dialog")
    table.control("dialog", "rules").click()
    with table.page.expect_download() as card:
        table.control("save_rules").click()
    assert "The backs of the tiles" in card.value.path().read_text(encoding="utf-8")
    dialog.get_by_role("searchbox").press_sequentially("zebra")
    dialog.get_by_role("button", name="Who starts?").click()
    expect(dialog.get_by_role("searchbox")).to_have_value("Who starts?")
    dialog.get_by_role("searchbox").fill("zebra")
    dialog.get_by_role("button", name="Show all the rules").click()
    expect(dialog.get_by_role("searchbox")).to_have_value("")
    dialog.get_by_role("searchbox").press_sequentially("Can the skateboard go past the gate?")
    best = dialog.locator(".go-rules.go-ranked li").first
    expect(best).to_contain_text("Skating out")
    best.get_by_role("button").click()
    table.control("frame").click()
    expect(dialog).to_contain_text("it had a step to spare")
    assert violations(table.page) == []
    table.control("dialog", "").click()
    expect(table.canvas).to_have_attribute("aria-label", before)


@pytest.mark.site_on_request
def test_on_a_phone_what_is_lit_is_not_left_under_the_buttons(visit, dashboards):
    table = TablePage(visit(f"{dashboards.url}/learn/arboretum", **PHONE))

    def shows_a_ring():
        words, buttons = (table.region(name).bounding_box() for name in ("story", "play"))
        top = words["y"] + words["height"]
        between = {"x": 0, "y": top, "width": 360, "height": buttons["y"] - top}
        shot = Image.open(io.BytesIO(table.page.screenshot(clip=between, scale="css")))
        ring = np.abs(np.array(shot.convert("RGB"), dtype=int) - ImageColor.getrgb(RING))
        rows = np.nonzero(ring.max(axis=2) < 3)[0]
        # A ring that is cut off has no lower edge.
        return len(rows) > 200 and (rows >= rows.max() - 3).sum() > 50

    table.until(shows_a_ring)
    table.button("Skip").tap()
    expect(table.region("play")).to_contain_text("in your hand")
    table.until(shows_a_ring)
    expect(table.region("story")).to_be_in_viewport(ratio=0.99)
