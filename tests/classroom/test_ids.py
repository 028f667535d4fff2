"""Stored work is keyed by ids: it outlasts a change of wording, from format 1 on."""

import csv
import json
import re
from dataclasses import replace

import msgspec
import pytest

from garden_engines import BadInput
from garden_engines.experiments.games import ENDINGS
from garden_widgets import Lesson
from garden_widgets.classroom import register
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.results import class_pools
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.model.work import read_work
from tests.classroom.pages import old_database
from tests.games import SAMPLES
from tests.widgets.driver import Driver
from tests.widgets.teaching.student import Student, notebook

pytestmark = pytest.mark.usefixtures("own_database")

FORMAT_1 = json.loads((SAMPLES / "all-lessons-1.json").read_bytes())
"""Of each lesson: every option and known mistake tried, and every box written in."""
every_lesson = pytest.mark.parametrize("number", range(1, 11))
COIN = 'lesson.question("A coin is tossed twice. What is the chance of two heads?", "1/4"'


def rows(text):
    """Without the apostrophes that stop a spreadsheet from taking 1/4 for a date."""
    found = csv.DictReader(text.lstrip("\ufeff").splitlines())
    return [{column: cell.lstrip("'") for column, cell in row.items()} for row in found]


def with_cell(code):
    book = notebook(3)
    book["cells"].insert(4, {"cell_type": "code", "source": code})
    return book


@pytest.fixture
def reworded(monkeypatch):
    """Gives a notebook whose prompts, options and mistakes all have other words."""
    usual = LessonSpec.of

    def reword(question):
        return replace(
            question,
            options={id: f"New {words}" for id, words in question.options.items()},
            mistakes=[replace(each, label=f"New {each.name}") for each in question.mistakes],
        )

    def of(number, **settings):
        spec = usual(number, **settings)
        plan = replace(
            spec.plan,
            predictions={name: reword(each) for name, each in spec.plan.predictions.items()},
            questions={name: reword(each) for name, each in spec.plan.questions.items()},
        )
        return replace(spec, plan=plan, prompts={"reason": "New why?"})

    def book(number):
        found = notebook(number)
        for cell in found["cells"]:
            cell["source"] = re.sub(r'(lesson.write\(\s*")', r"\1New ", "".join(cell["source"]))
        return found

    monkeypatch.setattr(LessonSpec, "of", of)
    return book


@pytest.fixture
def old_class():
    return old_database("all-lessons-class-1.sql")


def check_whole(student):
    lesson, work = student.session.lesson, student.session.work
    for name in {*lesson.asked, *lesson.plan.predictions} - {"tally"}:
        question, tries = lesson.question(name), work.answer(name).tries
        assert {each.mistake for each in tries} <= {"", *(m.id for m in question.known_mistakes)}
        assert tries or question.hands_on
        assert all(each.option in question.options for each in tries if question.options)
    assert all(work.notes[prompt].endswith(f"lesson {work.lesson}") for prompt in lesson.prompts)
    assert all(kept.call in lesson.plan.play.calls for kept in work.rounds.values())
    student.go("Explain")
    assert f"My writing 2 in lesson {work.lesson}" in student.text


@every_lesson
def test_browser_storage_and_hand_ins_open_whole_under_new_words(number, reworded):
    old, book = FORMAT_1[str(number)], reworded(number)
    stored, from_file = Student(book, old["stored"]), Student(book)
    from_file.upload(old["hand_in"].encode())
    for student in stored, from_file:
        check_whole(student)
        tries = [each for answer in student.session.work.answers.values() for each in answer.tries]
        assert sum(bool(each.mistake) for each in tries) == old["stored"].count('"slip"')
    (pool,), remarks = handed_in_pools([("old.html", old["hand_in"].encode())])
    exported = rows(pools_csv([pool]))
    assert remarks == []
    named = [name for row in exported for name in row["mistakes"].split("; ") if name]
    assert {name for name in named if not name.startswith("New ")} <= {"1/2"}
    assert sum(row["kind"] == "writing" for row in exported) == 3 + (number == 3)


def test_a_class_exports_just_as_it_did(old_class):
    before = (SAMPLES / "all-lessons-class-1.csv").read_text(encoding="utf-8")
    assert rows(pools_csv(class_pools(old_class[0]).values())) == rows(before)


def test_a_class_goes_on_under_new_words_and_loses_no_answer(old_class, reworded, new_page):
    group, student = old_class
    before = rows(pools_csv(class_pools(group).values()))
    for number in range(1, 11):
        new_page(student, f"lesson/{number}")
        check_whole(Student(reworded(number)))
    after = rows(pools_csv(class_pools(group).values()))
    assert [row["result"] for row in after if row["tries"]].count("right in the end") > 60
    hands_on = 4  # The questions that lessons 1, 3, 4 and 6 have gained.
    assert len(after) == len(before) + hands_on
    (gone,) = (row for row in after if row["question"].startswith("A coin is tossed twice"))
    assert (gone["first_answer"], gone["last_answer"], gone["mistakes"]) == ("1/2", "1/4", "1/2")
    assert "What surprised you?" in [row["question"] for row in after]


def test_a_reworded_experiment_joins_its_old_pool(old_class, new_page, monkeypatch):
    group, _ = old_class
    (old,) = (pool for pool in class_pools(group).values() if pool.title.endswith("Who wins?"))
    register.show(group, old.topic, with_theory=False)
    monkeypatch.setitem(ENDINGS, "winner", "Who gets out first?")
    new_page(register.join(group))
    table = Driver()
    for command in ("experiment",), ("ask", "winner"), ("run", 10):
        table.press(*command)
    pool = class_pools(group)[register.classes()[0].shown]
    assert sorted(run.trials for run in pool.runs.values()) == [10, 100]
    assert pool.title.endswith("Who gets out first?")


def test_a_teachers_question_takes_its_answers_to_its_id_and_keeps_them(old_class, new_page):
    group, student = old_class
    new_page(register.join(group), "lesson/3")
    for code in f'{COIN}, id="coin")', 'lesson.question("Two heads?", "1/4", id="coin")':
        Student(with_cell(code))
    exported = rows(pools_csv(class_pools(group).values()))
    (row,) = (
        r for r in exported if (r["student"], r["question"]) == (student.nickname, "Two heads?")
    )
    assert row["last_answer"] == "1/4"
    new_page(student, "lesson/3")
    assert Student(with_cell(code)).session.work.answer("own-coin").right


def test_a_teachers_question_is_pooled_from_files_by_its_words():
    student = Student(with_cell(f'{COIN}, id="coin")')).predict()
    student.answer("own-coin", "0.25")
    (pool,), _ = handed_in_pools([("a.html", student.download()[1].encode())])
    row = rows(pools_csv([pool]))[1]
    assert (row["label"], row["question"][:6], row["result"]) == ("1", "A coin", "right first time")


@pytest.mark.parametrize("id", ["two words", 7, "x" * 41])
def test_an_unusable_id_is_refused(id):
    with pytest.raises(BadInput, match=r"^id: "):
        Lesson(3).question("How many?", 2, id=id)


def test_format_2_opens_unchanged():
    text = (SAMPLES / "lesson-work-2.json").read_text(encoding="utf-8")
    assert msgspec.to_builtins(read_work(text)).keys() >= json.loads(text).keys()
    from_file = Student(7)
    from_file.upload((SAMPLES / "lesson-hand-in-2.html").read_bytes())
    for student in Student(7, text), from_file:
        check_whole(student)
