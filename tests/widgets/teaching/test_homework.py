"""Links for homework, and work that is small enough for a learning platform."""

import json
import random
import re
from fractions import Fraction
from html import unescape

import msgspec
import pytest
from bs4 import BeautifulSoup

from garden_engines import BadInput, documents
from garden_engines.errors import GardenError
from garden_engines.packing import unpack
from garden_widgets import homework
from garden_widgets.app.site.scorm import read_activity
from garden_widgets.hosts.browser.compact import ROOM, compact
from garden_widgets.hosts.browser.platform_store import PlatformStore
from garden_widgets.kit import commands as do
from garden_widgets.kit.ports import StoreTrouble
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.lessons.linked import set_up_by
from garden_widgets.teaching.model.work import read_work
from garden_widgets.teaching.notebook.cells import Cell
from garden_widgets.teaching.notebook.script import run
from garden_widgets.teaching.practice import SKILLS
from garden_widgets.teaching.practice.quiz import Quiz
from garden_widgets.teaching.practice.sets import PracticeSet
from garden_widgets.teaching.screen.sitting_page import QuizSession
from tests.games import ROOT, SAMPLES
from tests.widgets.teaching.student import Sheets, Student, notebook
from tests.widgets.teaching.test_practice import Practising, levels_after
from tests.widgets.teaching.test_quiz import Sitting

LESSON_LINK, PRACTICE_LINK, SUSPENDED = (SAMPLES / "homework-1.txt").read_text().split()


def made(chosen, **changes):
    """Sends the form as it stands, but for the changes."""
    page = Sheets(homework())
    page.press("choose_homework", str(chosen))
    soup = BeautifulSoup(page.html, "html.parser")
    form = {box["name"]: box["value"] for box in soup.select("input[value]")}
    for menu in soup.select("select"):
        form[menu["name"]] = (menu.select_one("[selected]") or menu.option)["value"]
    page.press("make_homework", form | {k.replace("_", " "): v for k, v in changes.items()})
    found = re.search(r"\?with=([\w.-]+)", unescape(page.html))
    return page, found and found[1]


def script_of(number, code):
    with set_up_by(code):
        return run(msgspec.convert(notebook(number)["cells"], list[Cell]))


def reopened(code):
    return read_work(documents.decode(unpack(code)))


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_an_untouched_form_gives_the_usual_lesson(topic):
    _, code = made(topic.number)
    assert script_of(topic.number, code).lesson.key == script_of(topic.number, "").lesson.key


def test_a_link_has_the_teachers_dice_and_is_only_for_its_lesson():
    _, code = made(3, red_1="turtle")
    for each in code, LESSON_LINK:
        assert script_of(3, each).lesson.plan.answer == 1 - Fraction(3, 6) * Fraction(5, 6)
    with pytest.raises(GardenError, match="for lesson 3"):
        script_of(4, code)
    with pytest.raises(BadInput, match="cut short"):
        script_of(3, code[:-9])


def test_a_set_up_that_a_lesson_cannot_use_makes_no_link():
    page, code = made(15, target="lots")
    assert (code, "The chance to aim for" in page.text, "lots" in page.text) == (None, True, True)
    assert "choose at least one" in made("practice")[0].text


def test_a_set_of_practice_has_only_its_skills_and_counts_their_stars():
    _, code = made("practice", skill_trees="on", skill_scale="on", stars="1")
    for each in code, PRACTICE_LINK:
        chosen = PracticeSet.from_link(each)
        assert (chosen.skills, chosen.stars) == (("scale", "trees"), 1)
    levels_after(page := Practising("trees"), *["right"] * 6)
    assert chosen.stars_won(page.session.work) == (1, 2)


@pytest.mark.parametrize(
    ("activity", "cause"),
    [
        ("lesson/99", "no lesson 99"),
        ("getaway", "not an activity"),
        ("practice/tree", "trees"),
        (f"lesson/4/?with={LESSON_LINK}", "for lesson 3"),
    ],
)
def test_what_cannot_be_packed_is_named(activity, cause):
    with pytest.raises(BadInput, match=cause):
        read_activity(activity)


def prose(seed, length):
    """Words in no order pack worse than sentences do."""
    vocabulary = re.findall("[a-z]+", (ROOT / "docs/teaching.md").read_text(encoding="utf-8"))
    return " ".join(random.Random(seed).choices(vocabulary, k=length))[:length]


@pytest.mark.parametrize("number", [3, 6, 14])
def test_a_whole_lesson_with_mistakes_and_writing_fits_a_platform(number):
    page = Student(number).predict()
    page.go("Play")
    page.play(lambda: page.session.tally_is_full, lazily=True)
    for name in page.session.lesson.asked:
        for mistake in page.session.question(name).known_mistakes[:2]:
            page.answer(name, mistake.value)
        page.answer(name)
    work = page.session.work
    work.notes = {name: prose(name, 600) for name in page.session.lesson.prompts}
    code, is_whole = compact(work)
    back = reopened(code)
    assert is_whole
    assert len(code) <= ROOM
    assert (back.answers, back.notes, back.marks) == (work.answers, work.notes, work.marks)


def test_the_longest_test_and_much_practice_fit_with_every_result():
    test = Sitting(Quiz.of(SKILLS, 40, 1, 1)).answer().session.work
    assert reopened(compact(test)[0]).drafts == test.drafts
    page = Practising()
    for skill in SKILLS:
        page.press("practise", skill)
        levels_after(page, "wrong", *["right"] * 14)
    back = reopened(compact(page.session.work)[0])
    assert back.passed == dict.fromkeys(SKILLS, 3)


def test_writing_that_does_not_fit_is_said_to_be_unkept_and_the_answers_still_go():
    work = reopened(SUSPENDED)
    work.notes = {str(n): prose(n, 4_000) for n in range(3)}
    store = PlatformStore(json.dumps({"found": True, "id": "", "data": ""}))
    with pytest.raises(StoreTrouble, match="not all your writing"):
        store.save("lesson", "", work.to_text(), 0)
    assert len(store.data) <= ROOM
    assert reopened(store.data).answer("red").right


def test_a_student_whose_work_a_platform_has_damaged_can_start_again():
    store = PlatformStore(json.dumps({"found": True, "id": "", "data": SUSPENDED[:90]}))
    store.visit("test")
    session = QuizSession(store, Quiz.of("scale", 4, 1, 1))
    session.receive(do.Call(do.RESTORE, (do.Stored(),)), print)
    session.changed()
    assert ("damaged" in session.unkept, store.data) == (True, "")
    session.receive(do.Call(do.START_AGAIN, ()), print)
    session.changed()
    assert (session.unkept, reopened(store.data).activity) == ("", "test")
