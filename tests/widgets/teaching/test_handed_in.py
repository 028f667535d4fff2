"""Handed-in answers, after a mail program, an editor or a mischief-maker has had them."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from garden_engines import BadInput
from garden_widgets.app.server.pooled_files import pooled_files
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.report import Audience, report
from garden_widgets.kit.controls import html
from garden_widgets.teaching.paper.hand_in import read_hand_in
from tests.games import SAMPLES
from tests.typing_habits import SAVING, mangled, tampered
from tests.widgets.teaching.student import Student, edited, words

FILE = (SAMPLES / "lesson-hand-in-1.html").read_text(encoding="utf-8")
INSIDE = re.search(r'application/json">(.*)</script', FILE)[1]


def holding(fields):
    return FILE.replace(INSIDE, json.dumps(fields)).encode()


def played_and_experimented():
    student = Student(3).predict()
    student.go("Play")
    student.play(lambda: student.session.work.marks[1:])
    student.go("Simulate")
    student.table.press("run", "10")
    return json.loads(student.session.work.to_text())


WORK = played_and_experimented()


@pytest.mark.parametrize("habit", SAVING)
def test_answers_read_the_same_however_they_were_saved(habit):
    assert read_hand_in(SAVING[habit](FILE), "mine") == read_hand_in(FILE.encode(), "mine")


def test_the_letter_case_of_a_key_makes_no_difference():
    shouted = FILE.replace('"answers"', '"Answers"').replace('"tries"', '"TRIES"')
    assert read_hand_in(shouted.encode(), "mine") == read_hand_in(FILE.encode(), "mine")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"hints"', '"hnts"', 'Did you mean "hints"?'),
        ('"format":1', '"format":99,"extra":1', "newer"),
        ('"roll ', '"turtle -1","roll ', "a game in it"),
        ("</script", "", "cut short"),
    ],
)
def test_a_bad_file_is_refused_and_the_students_work_stays(old, new, words):
    student = Student(3).predict("1/7")
    before = student.stored
    student.upload(FILE.replace(old, new, 1).encode())
    assert words in student.text
    assert (student.stored, student.session.offered) == (before, None)


@settings(max_examples=150)
@given(st.data())
def test_no_file_gives_a_traceback_in_pooling(data):
    spoilt = tampered(WORK).map(holding) | mangled(INSIDE).map(
        lambda text: FILE.replace(INSIDE, text).encode()
    )
    pools, remarks = handed_in_pools([("mine.html", data.draw(spoilt))])
    assert len(pools) + len(remarks) == 1
    assert html(pooled_files(pools, remarks)).encode()


@settings(max_examples=60)
@given(tampered(WORK))
def test_no_file_gives_a_traceback_in_a_lesson(fields):
    student = Student(3)
    student.upload(holding(fields))
    for step in range(6):
        assert "Something went wrong" not in student.text
        student.press("go", str(step))


def test_a_file_with_no_answers_is_named():
    with pytest.raises(BadInput, match=r"^essay\.html: it holds no answers"):
        read_hand_in(b"<p>My essay</p>", "essay.html")


def test_a_tally_and_the_trials_of_the_same_chance_are_drawn_on_one_scale():
    student = Student(3).predict()
    student.go("Play")
    student.play(lambda: len(student.session.work.marks) >= 4)
    student.go("Simulate")
    student.table.press("run", "1000")
    (pool,), _ = handed_in_pools([("mine.html", student.download()[1].encode())])
    _, tally, trials = re.findall("<svg.*?</svg>", html(report(pool, Audience())), re.DOTALL)
    ticks = re.findall(r">([\d.]+%)<", tally)
    assert len(ticks) > 2
    assert ticks == re.findall(r">([\d.]+%)<", trials)


def numbered(questions):
    return [(asked.label, asked.name) for asked in questions]


@pytest.mark.parametrize("number", range(1, 11))
def test_the_pool_numbers_questions_as_the_page_does(number):
    student = Student(number).predict()
    lesson, file = student.session.lesson, student.download()[1]
    in_format_1 = re.sub(r',"asked":\[.*?\]', "", file).replace('"format":3', '"format":1')
    older = [name for name in lesson.asked if not lesson.question(name).hands_on]
    for text, asked in (file, lesson.asked), (in_format_1, older):
        (pool,), _ = handed_in_pools([("mine.html", text.encode())])
        assert numbered(pool.outline.questions) == [
            ("Stretch" if name == "stretch" else str(n), name) for n, name in enumerate(asked, 1)
        ]


def test_the_pool_follows_a_teachers_own_order():
    own = 'Lesson(3)\nlesson.question("One?", 1)\nlesson.ask("red")\nLesson(3'
    student = Student(edited(3, ("Lesson(3", own))).predict()
    (pool,), _ = handed_in_pools([("mine.html", student.download()[1].encode())])
    assert numbered(pool.outline.questions)[:2] == [("2", "red"), ("3", "tally")]


@pytest.mark.parametrize("number", range(1, 11))
def test_a_download_before_the_prediction_gives_no_later_question(number):
    student = Student(number)
    lesson, early = student.session.lesson, words(student.download()[1])
    later = [
        *(lesson.question(name).text for name in lesson.asked),
        *[*lesson.prompts.values()][1:],
    ]
    asked_first = [ask.text for ask in lesson.plan.predictions.values()]
    assert [text for text in later if text in early and text not in asked_first] == []
    student.predict().press("skip_ahead")
    late = words(student.download()[1])
    assert all(text in late for text in later)
