"""Practice, on its own page and inside a lesson."""

import re
from unittest.mock import patch

import pytest

from garden_engines import BadInput
from garden_widgets import Table, practice
from garden_widgets.app.api import practice as api
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.teaching.model.merging import merge_work
from garden_widgets.teaching.model.work import read_work
from garden_widgets.teaching.practice import SKILLS, progress
from tests.games import SAMPLES
from tests.widgets.driver import Driver
from tests.widgets.teaching.student import Sheets, Student, form_for


class Practising(Sheets):
    def __init__(self, skill=None, stored=None):
        with patch.object(api, "show_practice", wraps=api.show_practice) as shown:
            stage = practice(skill)
        self.session = shown.call_args[0][0]
        super().__init__(stage, stored)


def on_show(page):
    name = re.search('name="question" value="(.*?)"', page.html)[1]
    return name, page.session.question(name)


def answer(page, how="right"):
    name, question = on_show(page)
    if how == "hinted":
        page.press("hint", name)
    value = question.known_mistakes[0].value if how == "wrong" else None
    page.press("check", {"question": name, **form_for(question, name, value)})
    return name


def levels_after(page, *answers):
    levels = []
    for how in answers:
        page.press("next_problem", answer(page, how))
        levels.append(int(on_show(page)[0].split()[1]))
    return levels


@pytest.mark.parametrize("skill", SKILLS)
def test_nine_right_answers_pass_every_level(skill):
    page = Practising(skill)
    assert levels_after(page, *["right"] * 9) == [1, 1, 2, 2, 2, 3, 3, 3, 3]
    listed = Practising(None, page.stored)
    assert f"{SKILLS[skill].title}Mastered, with stretch" in listed.text
    assert listed.text.count("Not begun") == len(SKILLS) - 1


def test_the_level_follows_the_student_and_a_star_is_never_lost():
    page = Practising("one-event")
    assert levels_after(page, "right", "right", "hinted", "right", "right", "right") == [
        1,
        1,
        1,
        1,
        1,
        2,
    ]
    assert levels_after(page, "wrong", "right", "wrong", "wrong", "wrong") == [2, 2, 2, 1, 1]
    assert progress.standing(page.session.work, "one-event") == "Easy level passed"


def test_a_known_mistake_gets_its_picture_and_then_a_similar_question():
    page = Practising("conditional")
    name, question = on_show(page)
    page.press("next_problem", name)
    assert on_show(page)[0] == name
    answer(page, "wrong")
    assert question.known_mistakes[0].feedback in page.text
    assert question.known_mistakes[0].figure in page.html
    assert "Try a similar one" in page.text
    for _ in range(2):
        page.press("next_problem", name)
    assert [each.split()[:2] for each in page.session.work.practice] == [["conditional", "1"]] * 2


def test_no_question_is_shown_until_the_browser_has_said_what_it_kept():
    assert "go-asking" not in practice("trees").children[0].html
    page = Practising("trees")
    assert on_show(Practising("trees", page.stored))[0] == on_show(page)[0]


@pytest.mark.parametrize("skill", SKILLS)
def test_test_it_runs_the_question_after_a_try(skill):
    page = Practising(skill)
    page.press("test_problem", on_show(page)[0])
    assert len(page.stage.children) == 1
    page.press("test_problem", name := answer(page, "wrong"))
    (controller,) = page.session.watchers[0].func.__self__.tables.values()
    table = Driver(opener=lambda: Table(controller))
    table.press("run", "100")
    assert "100 trials" in table.text("lab")
    table.press("theory")
    assert "Answer the question first" in table.text("play")
    page.press("next_problem", name)
    assert len(page.stage.children) == 1


def test_it_goes_on_for_ever_in_a_bounded_store():
    page = Practising("complement")
    levels_after(page, *["right"] * 40)
    assert len(page.session.work.practice) == progress.MOST_KEPT
    assert page.session.work.passed == {"complement": 3}


def test_two_tabs_keep_each_others_answers():
    start = Practising().stored
    one, other = Practising("scale", start), Practising("counting", start)
    levels_after(one, *["right"] * 3)
    answer(other)
    merged = merge_work(*map(read_work, (start, one.stored, other.stored)), ())
    assert (len(merged.practice), merged.passed) == (5, {"scale": 1})


def test_a_question_that_was_not_asked_cannot_be_answered():
    page = Practising("bayes")
    page.press("check", {"question": "bayes 3 1", "bayes 3 1": "1/2"})
    assert "That question is not open" in page.text
    assert page.session.work.practice == {}
    with pytest.raises(BadInput, match='Did you mean "trees"'):
        practice("tres")


def test_its_file_opens_again_and_pools():
    page = Practising("trees")
    levels_after(page, *["right"] * 6)
    for file in page.download()[1].encode(), (SAMPLES / "practice-hand-in-3.html").read_bytes():
        other = Practising()
        other.upload(file)
        assert "1 of 13 skills mastered" in other.text
        assert "practice,trees," in pools_csv(handed_in_pools([("mine.html", file)])[0])
    lesson = Student(3)
    lesson.upload(file)
    assert "these answers are for practice" in lesson.text


def test_a_lesson_offers_a_fresh_question_after_a_shown_solution():
    student = Student(3).predict()
    student.go("Work it out")
    assert "fresh one" not in student.text
    for order in "turn_to", "hint", "solution":
        student.press(order, "stuck")
    assert "Try a fresh one" in student.text
    student.press("practise", "stuck")
    assert answer(student).startswith("complement 1")
    assert "✓ Right." in student.text
    assert not student.session.answer("stuck").right
    student.press("turn_to", "stuck")
    assert "Solution: 5/9" in student.text


def test_a_lesson_offers_fresh_questions_to_an_early_finisher():
    student = Student(11).predict()
    student.go("Play")
    student.play(lambda: student.session.tally_is_full, lazily=True)
    student.go("Exit ticket")
    for name in student.session.lesson.asked[:-1]:
        assert "Finished early?" not in student.text
        student.answer(name)
    assert "Finished early?" in student.text
    student.press("practise", "the end")
    assert 'value="scale 1 ' in student.html
