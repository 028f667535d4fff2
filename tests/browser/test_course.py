"""Hands-on answers, practice and tests, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.practice.quiz import Quiz
from tests.browser.lesson import LessonPage
from tests.browser.table import PHONE, GetawayPage, violations

pytestmark = pytest.mark.browser

UNDER_THE_STRIP = {"width": 1366, "height": 650 - 34}
A_VOICE = """
const voices = [{ lang: "en-GB", localService: false }, { lang: "en-GB", localService: true }];
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const speak = (words) => spoken.push([words.text, words.voice.localService]);
const voice = { getVoices: () => voices, cancel() {}, addEventListener() {}, speak };
Object.defineProperty(window, "speechSynthesis", { value: voice });
"""


def opened(visit, dashboards, number, **device):
    lesson = LessonPage(visit(f"{dashboards.url}/lesson/{number}", **device))
    lesson.predict()
    return lesson, lesson.page


def drag(page, start, end):
    start.hover()
    page.mouse.down()
    box = end.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=12)
    page.mouse.up()


@pytest.mark.site_on_request
def test_lesson_14_by_keyboard_and_mouse_and_then_the_home_page(visit, dashboards):
    lesson, page = opened(visit, dashboards, 14, viewport=UNDER_THE_STRIP)
    lesson.go("Work it out")
    page.get_by_role("button", name="Venn diagram").click()
    expect(page.get_by_role("dialog", name="Venn diagram")).to_contain_text("where they overlap")
    page.keyboard.press("Escape")
    squares = page.locator(".go-shade input")
    drag(page, squares.nth(0), squares.nth(2))
    expect(page.locator(".go-shade :checked")).to_have_count(3)
    squares.first.focus()
    for key in "Space", "ArrowRight", "Space", "ArrowLeft", "ArrowDown", "ArrowDown", "Space":
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    lesson.says("✓ Right.")

    lesson.control("turn_to", "tree").click()
    page.locator(".go-fill-tree input").first.focus()
    for text in "1/3", "2/3", "2/3", "2/9":
        page.keyboard.type(text + "\n")
    lesson.says("Multiply along the path")
    lesson.sound()

    lesson.control("turn_to", "venn").click()
    put = page.locator(".go-put")
    drag(page, page.locator(".go-chip").last, put.nth(2))
    page.locator(".go-circles .go-chip").click()
    expect(page.locator(".go-circles [aria-pressed=true]")).to_have_count(1)
    put.nth(2).press("Enter")
    for region in 0, 0, 1, 0:
        put.nth(region).press("Enter")
    expect(page.locator("html")).to_have_attribute("data-saving", "saved")
    page.reload()
    expect(page.locator(".go-circles .go-chip")).to_have_count(5, timeout=90_000)
    for region in 3, 2, 1, 2:
        put.nth(region).press("Enter")
    lesson.sound()
    expect(lesson.button("Check")).to_be_in_viewport(ratio=1)
    lesson.button("Check").click()
    lesson.says("✓ Right.")
    page.get_by_role("link", name="Garden Odds").click()
    expect(page.locator('[data-address="lesson/14"]')).to_contain_text("2 of 10 questions done")
    assert violations(page) == []


@pytest.mark.site_on_request
def test_a_design_is_built_by_touch_and_its_link_opens_the_race(visit, dashboards):
    lesson, page = opened(visit, dashboards, 15, **PHONE | {"device_scale_factor": 1})
    lesson.control("go", "3").first.tap()
    lesson.control("turn_to", "design").tap()
    page.locator(".go-build-die input").nth(3).tap()
    lesson.button("1,000").tap()
    expect(lesson.root).to_contain_text(re.compile(r"won [678]\d\d of 1,000"))
    lesson.sound()
    lesson.button("Check").tap()
    lesson.says("74.1%")
    lesson.button("Copy the link").tap()
    table = GetawayPage(visit(page.get_by_label("The link").input_value()))
    expect(table.root).to_contain_text("This game came from a link")
    expect(table.root).to_contain_text("74.1%")
    assert "#" not in table.page.url


@pytest.mark.parametrize(
    "topic",
    [
        pytest.param(t, id=t.name, marks=[pytest.mark.on_request] * (t.number not in (3, 6)))
        for t in TOPICS
    ],
)
@pytest.mark.site_on_request
def test_each_steps_main_button_is_on_a_short_screen(visit, dashboards, topic):
    lesson = LessonPage(visit(f"{dashboards.url}/lesson/{topic.number}", viewport=UNDER_THE_STRIP))
    if topic.is_for_children:
        expect(lesson.submit_button).to_be_in_viewport(ratio=1)
    lesson.predict()
    for step in "Play", "Simulate":
        lesson.go(step)
        expect(lesson.root.locator(".go-choices button, .go-primary").first).to_be_in_viewport(
            ratio=1
        )
    if topic.is_for_children:
        expect(lesson.button("Check")).to_be_in_viewport(ratio=1)


@pytest.mark.site_on_request
def test_practice_is_read_aloud_by_a_local_voice_and_put_to_the_test(visit, dashboards):
    page = visit(f"{dashboards.url}/practice")
    page.add_init_script(A_VOICE)
    page.get_by_role("link", name="The chance of one event").click(timeout=90_000)
    expect(page.locator(".go-part[tabindex] .go-entry-box")).to_be_visible(timeout=90_000)
    page.reload()
    page.locator(".go-entry-box input").fill("99/100", timeout=90_000)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Test it").click()
    page.locator('[data-do=run][data-value="100"]').click()
    expect(page.locator(".go-brief-results")).to_contain_text("out of 100 trials")
    page.get_by_role("button", name="Read aloud").click()
    (question, is_local), (reply, _) = page.evaluate("spoken")
    assert (question[:18], reply[:15], is_local) == ("You roll this die.", "Not 99 over 100", True)
    assert violations(page) == []


@pytest.mark.site_on_request
def test_a_test_is_made_sat_from_its_link_and_kept_as_it_is_typed(visit, dashboards):
    page = visit(f"{dashboards.url}/quiz")
    expect(page.locator(".go-part[tabindex]:not([aria-busy])")).to_be_visible(timeout=90_000)
    for name, value in ("Questions", "8"), ("Variants", "1"), ("Seed", "3"):
        page.get_by_label(name, exact=True).fill(value)
    page.get_by_role("button", name="Make the test").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the keys").click()
    assert "Key to variant 1" in download.value.path().read_text(encoding="utf-8")
    assert violations(page) == []
    page.get_by_role("button", name="Copy the link").click()

    page = visit(page.get_by_label("The link").input_value())
    page.get_by_role("button", name="2: not answered").click(timeout=90_000)
    right = str(Quiz.of(None, 8, 1, 3).variant(1)["2"].answer)
    page.locator(".go-entry-box input").press_sequentially(right)
    page.reload()
    expect(page.locator(".go-entry-box input")).to_have_value(right, timeout=90_000)
    page.get_by_role("button", name="Finish").click()
    page.get_by_role("button", name="Hand it in").click()
    expect(page.locator(".go-lesson")).to_contain_text("You got 1 of 8 right")
    assert violations(page) == []
