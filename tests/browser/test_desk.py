"""A teacher runs a lesson and a test with three students, in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import LessonPage
from tests.browser.servers import class_server, free_port
from tests.browser.table import PHONE, violations

pytestmark = pytest.mark.browser

TYPED = '<img src=x onerror="alert(1)"> & =2+2'
SMALLEST_LABEL = """() => Math.min(...[...document.querySelectorAll(".card svg text")]
    .filter((text) => text.getBoundingClientRect().width)
    .map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def join(page):
    press(page, "Join")
    nickname = page.locator("h1").inner_text()
    page.locator("main a.go-main").click()
    return nickname


def step_of(page):
    return page.locator(".go-route [aria-current]")


def test_a_lesson_and_a_test_from_the_teachers_desk(visit, tmp_path):
    port = free_port()
    with class_server(tmp_path, port=port) as server:
        teacher, door = visit(server.url + server.teacher), f"{server.url}/join/{server.code}"
        teacher.get_by_label("Send everyone to").select_option("lesson/4")
        press(teacher, "Send")
        first, second = visit(door), visit(door, **PHONE | {"device_scale_factor": 1})
        names = [join(first), join(second)]
        for page in first, second:
            (lesson := LessonPage(page)).predict()
            lesson.go("Simulate")
            lesson.control("run", "100").first.click()
        pace_the_room(teacher, first, second)
        late = visit(door)
        join(late)
        LessonPage(late).predict(then="Back: Simulate")
        expect(step_of(late)).to_contain_text("Work it out")
        late.close()
        projector = teacher.context.new_page()
        projector.set_viewport_size({"width": 1280, "height": 720})
        projector.goto(teacher.get_by_role("link", name="projector").first.evaluate("a => a.href"))
        ask_a_question(teacher, projector, first, second)
        see_each_student(teacher, projector, first, names[0])
        projector.close()
        set_a_test(teacher, first)
        press(teacher, "Pause every screen")
        server.process.kill()
        expect(first.locator("body")).to_contain_text("The server is not answering")

    with class_server(tmp_path, port=port):
        with first.expect_navigation():
            press(first, "Carry on")
        expect(first.get_by_role("dialog", name="Paused")).to_be_visible(timeout=90_000)
        press(teacher, "Let them go on")
        press(first, "Finish")
        expect(first.locator(".go-asking")).to_contain_text("answered 1 of 10")
        press(first, "Hand it in")
        expect(first.locator(".go-gate")).to_contain_text("when your teacher releases them")
        teacher.locator("summary", has_text="elease").click()
        press(teacher, "Release the marks")
        expect(first.locator(".go-lesson")).to_contain_text(re.compile(r"You got \d of 10"))

        # The next lesson's student sits down at the same computer.
        first.goto(door)
        expect(first.locator("main")).to_contain_text(names[0])
        assert join(first) not in names
        expect(first.locator(".go-lesson")).to_contain_text("You got 0 of 10")

        teacher.get_by_role("link", name="Markbook").click()
        expect(teacher.locator("tr", has_text=TYPED).first).to_contain_text(re.compile(r"\d/10"))
        assert violations(teacher) == []
        for page in teacher, first, second:
            page.close()


def pace_the_room(teacher, first, second):
    teacher.get_by_role("button", name="Keep students to").click()
    first.goto(first.url.replace("lesson/4", "apple-go"))
    assert "lesson/4" in first.url
    LessonPage(first)
    for title in "Explain", "Exit ticket":
        teacher.get_by_role("checkbox", name=title).uncheck()
    press(teacher, "Hold to these")
    expect(first.locator(".go-route button", has_text="Exit ticket")).to_be_disabled()
    press(teacher, "Work it out")
    for page in first, second:
        expect(step_of(page)).to_contain_text("Work it out")
    (box := first.locator(".go-entry-box input")).focus()
    press(teacher, "Pause every screen")
    for page in first, second:
        expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    assert violations(second) == violations(teacher) == []
    press(teacher, "Let them go on")
    for page in first, second:
        expect(page.get_by_role("dialog", name="Paused")).to_be_hidden()
    expect(box).to_be_focused()


def ask_a_question(teacher, projector, first, second):
    teacher.get_by_text("Ask the class a question").click()
    teacher.get_by_label("Question", exact=True).fill(TYPED)
    press(teacher, "Ask")
    expect(first.locator(".go-asked")).to_be_focused()
    first.keyboard.press("Space")
    for page, text in (first, "1/4"), (second, "75%"):
        frame = page.frame_locator(".go-asked iframe")
        frame.get_by_label(TYPED).fill(text)
        press(frame, "Send")
        expect(frame.get_by_role("status")).to_contain_text("has your answer")
    expect(teacher.locator("#live")).to_contain_text("2 answers")
    press(teacher, "Show the spread on the projector")
    expect(projector.locator("h1")).to_have_text(TYPED)
    expect(projector.locator(".poll svg")).to_be_visible()
    press(teacher, "Close the question")
    for page in first, second:
        expect(page.locator(".go-asked")).to_have_count(0)
    expect(teacher.locator("summary", has_text="Your last question")).to_be_visible()
    press(teacher, "These pictures")
    expect(projector.locator("h1")).to_contain_text("Lesson 4")
    expect(projector.locator(".card svg").first).to_be_visible()
    assert 18 <= projector.evaluate(SMALLEST_LABEL) < 60


def see_each_student(teacher, projector, page, nickname):
    lesson = LessonPage(page)
    for wrong in "1/97", "1/98":
        lesson.answer(wrong, f"Not {wrong}")
    teacher.get_by_role("link", name="real names").click()
    teacher.get_by_label(f"Real name of {nickname}").fill(TYPED)
    press(teacher, "Save the names")
    teacher.get_by_role("link", name="Back to").click()
    teacher.get_by_role("link", name="Each student").click()
    stuck = teacher.locator("tr", has_text=TYPED).locator(".stuck a")
    expect(stuck).to_be_visible()
    assert violations(teacher) == []
    stuck.click()
    card = teacher.locator(":target")
    expect(card).to_contain_text(re.compile("1/97.*1/98"))
    card.get_by_text("Comment", exact=True).click()
    card.get_by_role("textbox").fill("Count <b>again</b>")
    expect(card.get_by_role("status")).to_have_text("✓ Saved")
    expect(page.locator(".go-comment")).to_contain_text("Count <b>again</b>")
    assert violations(teacher) == []
    teacher.get_by_role("link", name="Back to the grid").click()
    assert "onerror" not in page.content() + projector.content()


def set_a_test(teacher, page):
    teacher.goto(teacher.url.partition("/teacher")[0] + "/quiz")
    press(teacher, "Make the test")
    teacher.get_by_role("link", name="Set it for the class").click()
    press(teacher, "Set the test")
    page.get_by_role("button", name="2: not answered").click(timeout=90_000)
    expect(page.locator("h3")).to_contain_text("Question 2")
    page.locator(".go-entry-box input").fill("1/2")
    page.keyboard.press("Enter")
    expect(page.locator("h3")).to_contain_text("Question 3")
