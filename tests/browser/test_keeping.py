"""In real browsers: stalled Wi-Fi, a second tab, and a computer that changes hands."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import LessonPage
from tests.browser.relay import Relay
from tests.browser.servers import class_server
from tests.browser.table import PHONE, TablePage, violations

pytestmark = pytest.mark.browser


def saving(page):
    return page.locator(".go-saved > :visible")


def test_words_typed_in_a_stall_reach_their_own_student(visit, tmp_path):
    with class_server(tmp_path) as server, closing(Relay(int(server.url.split(":")[2]))) as relay:
        school, teacher = f"http://127.0.0.1:{relay.port}", visit(server.url + server.teacher)
        page = visit(f"{school}/{server.code}")
        page.get_by_role("button", name="Join").dblclick()
        own_code, name = page.locator(".code").inner_text(), page.locator("h1").inner_text()
        page.goto(f"{school}/lesson/3")
        lesson, box = LessonPage(page), page.locator("textarea")
        box.press_sequentially("Twa")

        relay.flowing.clear()
        box.press("Backspace")
        box.press_sequentially("o")
        expect(saving(page)).to_have_text("Not saved")
        relay.flowing.set()
        expect(saving(page)).to_have_text("✓ Saved")

        # Another tab writes, while this one's keystrokes are slow to arrive.
        other = page.context.new_page()
        other.goto(page.url)
        LessonPage(other)
        other.locator("textarea").fill("Red.")
        expect(teacher.locator("#live")).to_contain_text(f"{name}: Red.")
        other.close()
        for letters in " or", " so":
            relay.flowing.clear()
            box.press_sequentially(letters)
            relay.flowing.set()
        expect(box).to_have_value("Red.\nTwo or so")
        box.fill("Two")
        expect(teacher.locator("#live")).to_contain_text(re.compile(f"{name}: Two$"))

        relay.flowing.clear()
        box.press_sequentially(" dice")
        lesson.type("1/4")
        expect(page.locator(".go-unsent")).to_contain_text("kept in this browser")
        assert violations(page) == []
        relay.cut()
        expect(page.get_by_role("dialog")).to_contain_text("Not saved yet")
        relay.is_cut = False
        page.close()

        page = page.context.new_page()
        page.goto(school)
        expect(page.locator("h1")).to_have_text(re.compile(f"Are you {name} in Class"))
        assert violations(page) == []
        for code, words in (server.code, ""), (own_code, "Two dice"):
            page.goto(school)
            page.get_by_label("Code").fill(code)
            page.get_by_role("button", name="Join").click()
            page.get_by_role("link", name="Choose a lesson").click()
            page.get_by_role("link", name="Can my Turtle").click()
            LessonPage(page)
            expect(saving(page)).to_have_text("✓ Saved")
            expect(page.locator("textarea")).to_have_value(words)
        expect(page.locator(".go-quiz")).to_contain_text("Locked in")
        expect(teacher.locator("#live")).to_contain_text(re.compile(f"2 joined.*{name}: Two dice$"))
        page.wait_for_function("!Object.keys(localStorage).join().includes('unsent')")

        # The teacher turns to another class, and this page has been left open.
        page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 120)
        teacher.get_by_text("Classes", exact=True).click()
        teacher.get_by_role("button", name="Open it").dblclick()
        expect(page.get_by_role("dialog")).to_contain_text(f"Are you {name}")
        for _ in range(3):
            page.keyboard.press("Escape")
        page.get_by_role("button", name="Yes, that is me").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert teacher.url.endswith("/teacher/2")
        for each in page, teacher:
            each.close()


def test_two_tabs_of_a_lesson_share_the_browsers_storage(visit, dashboards):
    older = LessonPage(visit(f"{dashboards.url}/lesson/3"))
    older.page.locator("textarea").fill("Frist")
    expect(saving(older.page)).to_have_text("✓ Saved")
    page = older.page.context.new_page()
    page.goto(older.page.url)
    newer = LessonPage(page)
    expect(page.locator("textarea")).to_have_value("Frist")
    page.locator("textarea").fill("First")
    newer.type("1/4")
    newer.go("Work it out")
    older.control("menu").click()
    expect(older.root).to_contain_text("Locked in")
    expect(older.page.locator("textarea")).to_have_value("First")
    older.page.get_by_label("Name for the file").fill("North")
    page.wait_for_timeout(500)
    newer.control("menu").click()
    expect(page.get_by_label("Name for the file")).to_have_value("North")
    page.reload()
    expect(page.locator("[aria-current]")).to_contain_text("Work it out")


@pytest.mark.site_on_request
def test_my_games_and_the_address_follow_the_game(visit, dashboards):
    table = TablePage(visit(f"{dashboards.url}/getaway", **PHONE))
    page = table.page
    table.control("chance").tap()
    table.control("new").tap()
    table.control("my_games").tap()
    expect(page.locator(".go-shelved time")).to_have_text([re.compile(r"\d:\d\d.[AP]M")] * 2)
    assert violations(page) == []
    page.locator(".go-shelved", has_text="At turn 1").click()
    expect(table.root.locator(".go-move").first).to_be_visible()

    table.open_file('game = "apple-go"')
    expect(page).to_have_url(re.compile(f"{dashboards.url}/apple-go/?$"))
    table.control("experiment").click()
    table.control("dialog", "data").click()
    page.locator("textarea").fill("snail, 2, sna")
    page.reload()
    expect(page.locator("textarea")).to_have_value("snail, 2, sna", timeout=90_000)

    page.goto(f"{dashboards.url}/pool")
    film = {"name": "film.html", "mimeType": "text/html", "buffer": bytes(20_000_001)}
    page.get_by_label("Their files").set_input_files([film])
    assert "limit of 20 MB" in page.get_by_label("Their files").evaluate(
        "(e) => e.validationMessage"
    )


def test_what_the_scorer_was_given_in_a_stall_is_there_after_a_reload(visit, voila):
    with closing(Relay(int(voila.url.split(":")[2]))) as relay:
        page = visit(f"http://127.0.0.1:{relay.port}/score")
        name, hand = page.get_by_label("Seat 1’s name"), page.get_by_label("Hand").first
        page.locator("[data-do=typing]").click(timeout=90_000)
        name.press_sequentially("North")
        expect(saving(page)).to_have_text("✓ Saved")
        relay.flowing.clear()
        name.press_sequentially(" table")
        hand.press_sequentially("oak1 oak2")
        expect(saving(page)).to_have_text("Not saved")
        relay.cut()
        expect(page.get_by_role("dialog")).to_contain_text("Not saved yet")
        relay.is_cut = False
        page.reload()
        expect(name).to_have_value("North table", timeout=90_000)
        expect(hand).to_have_value("oak1 oak2")
        page.close()
