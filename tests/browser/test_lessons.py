"""The lessons, in a real browser."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.paper.hand_in import read_hand_in
from tests.browser.lesson import LessonPage
from tests.browser.table import PHONE, GetawayPage, violations
from tests.widgets.teaching.student import Student

pytestmark = pytest.mark.browser


@pytest.mark.site_on_request
def test_a_lesson_from_the_home_page_to_the_hand_in(visit, dashboards):
    page = visit(dashboards.url)
    listed = page.locator("#lessons li")
    expect(listed).to_have_count(len(TOPICS) + 1)
    expect(listed.nth(4)).to_contain_text(re.compile("addition rule.*Lesson 3 · 45 minutes"))
    page.get_by_role("link", name="Can my Turtle go forward?").click()
    lesson = LessonPage(page)
    assert not re.search(r"16/36|4/9|addition rule|lesson\.predict|For the teacher", page.content())
    expect(lesson.button("Play")).to_be_disabled()
    page.get_by_label("Why do you think so?").fill("I added <b>both</b>.")
    lesson.sound()
    lesson.type("50%")
    expect(lesson.button("Next: Play")).to_be_focused()

    # Most of the tally is put in for speed. The reload must bring it back with the prediction.
    lesson.control("menu").click()
    with page.expect_download() as download:
        lesson.control("download").click()
    further = json.dumps(["yes"] * 10 + ["no"] * 12)
    text = download.value.path().read_text(encoding="utf-8").replace('"step":0', '"step":1')
    file = {"name": "mine.html", "mimeType": "text/html"}
    file["buffer"] = text.replace('"marks":[]', f'"marks":{further}').encode()
    page.locator("[type=file]").set_input_files(file)
    lesson.control("replace").click()
    GetawayPage(page)
    page.reload()
    table = GetawayPage(page)
    table.expect_painted([0, 0, 0, 0])
    table.control("chance").click()
    table.root.locator(".go-move").first.click()
    expect(table.root).to_contain_text("Your tally is full")
    lesson.sound()
    lesson.answer(f"{table.root.locator('.go-tally td b').first.inner_text()}/24")
    lesson.next_question("2")
    lesson.answer("12", "A roll is a pair")
    lesson.answer("36")

    lesson.go("Simulate")
    lesson.control("run", "10000").click()
    expect(lesson.root).to_contain_text("out of 10,000 trials")
    lesson.button("More").click()
    lesson.control("theory").click()
    expect(lesson.root).to_contain_text("Theory: 44.4%")
    lesson.sound()
    lesson.answer("16")

    lesson.go("Work it out")
    for text, following in ("12", "5"), ("6", "6"):
        lesson.answer(text)
        lesson.next_question(following)
    lesson.control("turn_to", "either").click()
    expect(lesson.root.locator("h3").first).to_contain_text("7")
    lesson.answer("1/2", "counted 2 rolls twice")
    expect(lesson.root.locator('rect[fill="#ffd84d"]')).to_have_count(2)
    lesson.answer("1/3 + 1/9", "Work it out first")
    lesson.control("hint").click()
    expect(lesson.root.locator(".go-hints p")).to_be_focused()
    lesson.sound()
    page.reload()
    expect(lesson.root.locator(".go-hints")).to_contain_text("Imagine a tick", timeout=90_000)
    expect(page.locator(".go-entry-box input")).to_have_value("1/2")
    lesson.answer("0,44")
    lesson.next_question("8")
    lesson.control("hint").click()
    lesson.control("solution").click()
    lesson.next_question("9")
    lesson.answer("56 %")

    lesson.go("Explain")
    lesson.control("skip_ahead").click()
    GetawayPage(page).expect_painted([0, 0, 0, 0])
    page.get_by_label("What has gone wrong?").fill("Two heads are counted twice.")
    lesson.sound()
    lesson.go("Exit ticket")
    for text, following in ("11/36", "11"), ("5/6", "Stretch"):
        lesson.answer(text)
        lesson.next_question(following)
    lesson.answer("8/9", "counts twice")
    expect(lesson.root).to_contain_text(re.compile("You predicted50%.*The answer4/9"))
    expect(lesson.root).to_contain_text("I added <b>both</b>.")
    expect(lesson.root).to_contain_text("9 of 11 right, 7 at the first try")
    page.get_by_label("Name for the file").fill("Table 4")
    with page.expect_download() as download:
        lesson.control("download").click()
    lesson.sound()
    assert download.value.suggested_filename == "lesson-3-Table-4.html"
    handed_in = download.value.path().read_bytes()
    assert "Two heads are counted twice." in read_hand_in(handed_in, "").notes.values()
    page.set_content(handed_in.decode())
    assert violations(page) == []
    assert "Traceback" not in dashboards.log


def later_cards(number):
    """Every card after the prediction, each question's among them."""
    student, cards = Student(number).predict(), set()
    student.press("skip_ahead")
    for step in range(1, student.html.count("</span></button></li>")):
        student.press("go", str(step))
        for name in re.findall('"turn_to" data-value="([^"]+)"', student.html) or ["stretch"]:
            student.press("turn_to", name)
            cards |= {*re.findall("<section.*?</section>", student.html, re.DOTALL)}
    student.go("Play")
    return "".join(sorted(cards)) + student.table.page.chances


@pytest.mark.parametrize(
    "topic",
    [
        # By default, one lesson of each game.
        pytest.param(t, id=t.name, marks=[pytest.mark.on_request] * (t.number not in (3, 6, 8)))
        for t in TOPICS
    ],
)
@pytest.mark.site_on_request
def test_every_lesson_fits_a_phone_and_axe_finds_nothing(visit, dashboards, topic):
    """Its later cards are added to its real first page, which is quicker than going through it."""
    page = visit(f"{dashboards.url}/lesson/{topic.number}", **PHONE | {"device_scale_factor": 1})
    # On this thread, Playwright's event loop would pass for a kernel's.
    with ThreadPoolExecutor() as pool:
        cards = pool.submit(later_cards, topic.number).result()
    lesson = LessonPage(page)
    expect(lesson.submit_button).to_be_visible()
    append = "(sheet, html) => sheet.insertAdjacentHTML('beforeend', html)"
    page.locator(".go-part").first.evaluate(append, cards)
    lesson.sound()
