"""A class in real browsers, over plain HTTP, and everything that can go wrong with a page."""

import re
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCHOOL
from tests.browser.lesson import LessonPage
from tests.browser.relay import Relay
from tests.browser.servers import class_server, free_port, until
from tests.browser.table import PHONE, GetawayPage, violations
from tests.games import SAMPLES

pytestmark = pytest.mark.browser


def test_a_class_is_followed_live_and_nothing_is_lost(visit, tmp_path):
    port = free_port()
    with closing(Relay(port)) as relay:
        school = f"http://{SCHOOL}:{relay.port}"
        with class_server(tmp_path, port=port) as server:
            teacher = visit(server.url + server.teacher)
            assert "secret" not in teacher.url
            lesson = join_and_answer(visit(f"{school}/join/{server.code}", **PHONE), teacher)
            table, story = begin_a_game(lesson.page.context.new_page(), school)

            def nothing_is_lost():
                expect(lesson.page.locator(".go-entry-box input")).to_have_value(
                    "1/2", timeout=90_000
                )
                expect(lesson.root).to_contain_text("counted 2 rolls twice")
                expect(table.region("play")).to_contain_text("Your game is back", timeout=90_000)
                expect(table.region("story")).to_have_text(story)
                table.expect_painted()

            def each_page_says(words):
                for page in lesson.page, table.page:
                    expect(page.get_by_role("dialog")).to_contain_text(words)

            def carry_on():
                each_page_says("This page has lost its connection")
                for page in lesson.page, table.page:
                    with page.expect_navigation():
                        page.get_by_role("button", name="Carry on").click()
                nothing_is_lost()

            for page in lesson.page, table.page:
                page.reload()
            nothing_is_lost()

            relay.cut()
            each_page_says("The server is not answering")
            assert violations(table.page) == []
            relay.is_cut = False
            carry_on()

            # The warm process goes too, so the next kernels have to start in the ordinary way.
            for process in server.processes[1:]:
                process.kill()
            carry_on()

            kernels = server.processes[1:]
            server.process.kill()
            each_page_says("The server is not answering")
            expect(teacher.get_by_role("alert")).to_contain_text("not answering")
            until(lambda: not any(map(is_running, kernels)))

        with class_server(tmp_path, port=port):
            carry_on()
            expect(teacher.get_by_role("alert")).to_be_hidden()
            expect(teacher.locator("#live")).to_contain_text("added without the overlap")
            table.root.locator(".go-move").first.click()
            expect(table.region("story")).to_contain_text("Loyal bot")
            for page in lesson.page, table.page, teacher:
                page.close()


def is_running(process):
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


def join_and_answer(page, teacher):
    assert not page.evaluate("isSecureContext")
    assert violations(page) == []
    page.get_by_role("button", name="Join").click()
    nickname = page.locator("h1").inner_text()
    page.get_by_role("link", name="Choose a lesson").click()
    expect(teacher.locator("#live")).to_contain_text(re.compile(f"1 joined.*{nickname}"))

    teacher.get_by_label("Send everyone to").select_option("lesson/3")
    teacher.get_by_role("button", name="Send", exact=True).click()
    lesson = LessonPage(page)
    lesson.type("50%")
    lesson.go("Work it out")
    lesson.control("turn_to", "either").click()
    expect(lesson.root).to_contain_text("or both?")
    lesson.answer("1/2", "twice")
    expect(teacher.locator("#live")).to_contain_text("Lesson 3 · Work it out")
    expect(teacher.locator(".questions")).to_contain_text("added without the overlap")
    assert page.evaluate(
        "localStorage.length && Object.keys(localStorage).join().includes('garden')"
    ) in (0, False)

    teacher.get_by_role("button", name="These pictures").click()
    page.get_by_role("button", name="See the class’s results").click()
    expect(page.frame_locator("iframe").get_by_role("img")).to_have_attribute(
        "aria-label", re.compile("50%")
    )
    page.get_by_role("button", name="Close").click()
    lesson.sound()
    assert violations(teacher) == []
    with teacher.expect_popup() as projector:
        teacher.get_by_role("link", name="Projector").click()
    expect(projector.value.locator("main")).to_contain_text("Predictions")
    assert projector.value.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 22
    assert violations(projector.value) == []
    projector.value.close()
    return lesson


def begin_a_game(page, school):
    page.goto(f"{school}/getaway")
    table = GetawayPage(page)
    table.control("chance").click()
    table.root.locator(".go-move").first.click()
    table.control("chance").click()
    expect(table.region("story")).to_contain_text("Turn 3 · what")
    return table, table.region("story").text_content()


@pytest.mark.site_on_request
def test_without_a_class_a_game_is_kept_and_files_are_pooled(visit, dashboards):
    page = visit(f"{dashboards.url}/pool")
    page.get_by_label("Their files").set_input_files(
        [SAMPLES / "lesson-hand-in-1.html", SAMPLES / "game-1.json"]
    )
    page.get_by_role("button", name="Pool them").click()
    expect(page.get_by_role("alert")).to_contain_text("game-1.json: it holds no answers")
    expect(page.locator(".questions")).to_contain_text("added without the overlap")
    assert violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it all").click()
    assert "Table 4,prediction" in download.value.path().read_text(encoding="utf-8")

    table, story = begin_a_game(page, dashboards.url)
    page.reload()
    expect(table.region("story")).to_have_text(story, timeout=90_000)
    table.expect_painted()
