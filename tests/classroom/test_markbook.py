"""The grid, the teacher's marks and names, and the markbook, in a class and from files."""

import csv
import io
import re
from functools import partial

import htpy as h
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from garden_engines import BadInput
from garden_widgets.app.cli import main
from garden_widgets.app.server.asking import spread
from garden_widgets.app.server.pooled_files import pooled_files
from garden_widgets.app.server.student_pages import _markbook
from garden_widgets.classroom import leading, polls, quizzes, register
from garden_widgets.classroom.database import database_path
from garden_widgets.classroom.grid import Grid
from garden_widgets.classroom.markbook import markbook
from garden_widgets.classroom.merging import merge_students
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.results import class_pools
from garden_widgets.classroom.teachers_notes import (
    feedback_on,
    give_feedback,
    names_of,
    set_real_name,
)
from garden_widgets.kit.controls import html
from garden_widgets.teaching.model.work import Answer, Attempt
from garden_widgets.teaching.practice.quiz import Quiz
from tests.classroom.pages import old_database
from tests.classroom.teacher import Teacher
from tests.games import SAMPLES
from tests.widgets.teaching.student import Student, form_for
from tests.widgets.teaching.test_practice import Practising, levels_after
from tests.widgets.teaching.test_quiz import Sitting

TEST = Quiz.of("scale", 4, 1, 1, held_back=True)


def book_of(group):
    return markbook(class_pools(group).values(), names_of(group), partial(feedback_on, group))


def rows_of(book):
    return {row["student"]: row for row in csv.DictReader(io.StringIO(book.csv().lstrip("\ufeff")))}


@pytest.fixture
def taught(new_page):
    """One student has done a lesson, practice and a test. Another has done nothing."""
    group = register.open_class()
    keen, absent = register.join(group), register.join(group)
    new_page(keen, "lesson/3")
    page = Student(3).predict()
    page.answer("red")
    for text in "35", None:
        page.answer("yellow", text)
    for text in "1/2", "1/97":
        page.answer("either", text)
    for order in "hint", "hint", "hint", "solution":
        page.press(order, "cells")
    prompt = [*page.session.lesson.prompts][-1]
    page.press("note", {"name": prompt, "text": "Two rolls count twice."})
    give_feedback(keen, page.session.key, prompt, "Which <i>two</i>?", "1")
    new_page(keen, "practice/trees")
    levels_after(Practising("trees"), *["right"] * 6)
    quizzes.set_test(group, TEST)
    new_page(keen, "test")
    Sitting().answer(wrong=("1", "2", "3")).press("hand_in")
    set_real_name(keen, " =Real  Name ")
    return group, keen, absent, page


def test_the_grid_shows_who_is_stuck_and_on_which_mistake(taught):
    group, _, absent, page = taught
    pool = class_pools(group)[page.session.key]
    made = Grid().of(
        pool, lambda who, item: h.a(id=item), names_of(group), feedback_on(group, pool.topic)
    )
    grid = BeautifulSoup(html(made), "html.parser")
    signs = {
        a["id"]: (a.parent.get("class"), a.span.text) for a in grid.select("td a") if a.span.text
    }
    assert [*signs.values()][-1] == (["written"], "1/2")
    assert {name: signs[name] for name in ("red", "yellow", "cells", "either")} == {
        "red": (["right"], "✓"),
        "yellow": (["late"], "(✓)"),
        "cells": (["shown"], "S"),
        "either": (["stuck"], "✗✗"),
    }
    assert grid.select_one(".stuck small").text == "added without the overlap"
    assert f"{absent.nickname}Not begun" in grid.text


def test_the_markbook_adds_up_lessons_practice_and_tests(taught):
    group, keen, absent, page = taught
    book, asked = book_of(group), len(page.session.lesson.asked) - 1
    row, lesson = rows_of(book)[keen.nickname], book.titles[page.session.key]
    assert (row[lesson], row[f"{lesson} out of"]) == ("3", str(asked + 2))
    assert (row[TEST.title], row[f"{TEST.title} out of"]) == ("1", "4")
    assert (row["Practice"], row["Practice out of"]) == ("2", "2")
    assert (row["total"], row["total out of"], row["name"]) == ("6", str(asked + 8), "'=Real Name")
    assert (row["trees mastered"], row["scale mastered"], row["scale tried"]) == ("yes", "no", "4")
    assert rows_of(book)[absent.nickname][lesson] == ""
    assert [each.skill for each in book.to_teach_again()] == ["scale", "sample-space"]


def test_a_student_gets_the_comment_as_text_and_never_the_name(taught):
    _, keen, _, page = taught
    page.press("catch_up")
    page.go("Explain")
    assert "From your teacher (1 out of 2): Which <i>two</i>?" in page.text
    assert "Real Name" not in page.html + page.download()[1]
    with pytest.raises(BadInput, match="from 0 to 2"):
        give_feedback(keen, page.session.key, "red", "", "3")


def test_names_and_comments_follow_a_merge_and_leave_no_trace_of_a_deleted_class(taught):
    group, keen, absent, page = taught
    merge_students(keen, absent)
    assert names_of(group) == {absent.nickname: "=Real Name"}
    assert [*feedback_on(group, page.session.key)] == [absent.nickname]
    register.delete_class(group)
    for file in database_path().parent.iterdir():
        assert not re.search(b"Real Name|Which <i>", file.read_bytes())


def test_the_sample_of_format_3_opens_whole(own_database):
    group, _ = old_database("desk-class-3.sql")
    expected = (SAMPLES / "markbook-1.csv").read_text(encoding="utf-8-sig")
    assert book_of(group).csv().lstrip("\ufeff").splitlines() == expected.splitlines()
    assert leading.pace(group).paused
    assert [*polls.replies(group, polls.open_poll(group)).values()] == ["1/4"]


def test_pooling_marks_every_try_afresh(tmp_path):
    lesson, practice = Student(3).predict(), Practising("trees")
    lesson.answer("red")
    lesson.session.work.answers["either"] = Answer([Attempt("1/2", True)])
    levels_after(practice, "right", "wrong")
    practice.session.work.passed["trees"] = 3
    for answer in practice.session.work.practice.values():
        answer.tries[:] = [Attempt(t.text, True, "", t.option) for t in answer.tries]
    for page, name in (lesson, "Wren"), (practice, "wren "):
        page.session.work.name = name
        (tmp_path / f"{page.session.work.activity}.html").write_text(
            page.download()[1], encoding="utf-8"
        )
    pools, _ = handed_in_pools((file.name, file.read_bytes()) for file in tmp_path.iterdir())
    (row,) = markbook(pools).rows
    (work,) = next(pool for pool in pools if pool.outline.activity == "lesson").works.values()
    assert [work.answer(name).right for name in ("red", "either")] == [True, False]
    assert work.answer("either").tries[0].mistake == "added-without-the-overlap"
    assert (row.skills["trees"], row.starred) == ((1, 2), set())

    options = "--csv", str(tmp_path / "all.csv"), "--markbook", str(tmp_path / "marks.csv")
    assert CliRunner().invoke(main, ["pool", str(tmp_path), *options]).exit_code == 0
    assert len((tmp_path / "marks.csv").read_text(encoding="utf-8").splitlines()) == 2


async def test_a_real_name_is_only_on_the_teachers_own_pages(server):
    teacher = await Teacher(server.url).new_class(server)
    (student,) = await teacher.students(1)
    roster = f"{teacher.page}/students"
    box = re.search(r'name="(name \d+)"', (await teacher.get(roster)).text)[1]
    assert "Real Name" in (await teacher.post(roster, do="names", **{box: "Real Name"})).text
    assert "Real Name" in (await teacher.get(f"{teacher.page}/markbook.csv")).text
    for address in f"{teacher.page}/projector", f"{teacher.page}/export.csv", "/preview/join":
        assert "Real Name" not in (await teacher.get(address)).text
    own = (
        "/students",
        "/markbook",
        "/markbook.csv",
        "?view=grid",
        f"/student?who={student.nickname}",
    )
    for address in "/", "/join", "/pulse", "/asked", "/pooled", *(teacher.page + a for a in own):
        assert "Real Name" not in (await student.get(address.replace(" ", "%20"))).text


def files_of(*named):
    for n, (name, page) in enumerate(named):
        page.session.work.name = name
        yield f"{n}.html", page.download()[1].encode()


def test_files_under_a_shared_name_are_not_matched_up():
    named = [("Sam", Student(3)), ("sam", Student(3)), ("Sam", Student(4)), ("Sam (2)", Student(4))]
    pools, _ = handed_in_pools(files_of(*((name, page.predict()) for name, page in named)))
    assert [row.who for row in markbook(pools).rows] == ["Sam", "Sam (2)", "sam (3)", "Sam (4)"]
    assert "under the same name: Sam." in html(pooled_files(pools, []))


def test_work_that_two_students_hand_in_from_one_computer_is_marked_for_both_with_a_warning():
    page = Student(3).predict()
    page.answer("red")
    files = [*files_of(("Wren", page))]
    page.press("catch_up")
    assert "Not Wren?" in page.text
    page.answer("yellow")
    pools, remarks = handed_in_pools([*files, *files_of(("Ash", page))])
    assert ([(r.who, r.total.got) for r in markbook(pools).rows], remarks) == (
        [("Ash", 2), ("Wren", 1)],
        [],
    )
    assert "Wren and Ash began as the same work" in html(pooled_files(pools, []))


def test_releasing_a_test_counts_its_blanks_and_frees_the_class(new_page):
    group = register.open_class()
    student = register.join(group)
    quizzes.set_test(group, TEST)
    leading.change_pace(group := register.class_numbered(group.id), kept=True)
    new_page(student, "test")
    question = (page := Sitting()).session.questions["1"]
    page.press("draft_answer", {"question": "1", **form_for(question, "1", None)})
    quizzes.release(group, TEST.key)
    assert (_markbook(group).rows[0].skills["scale"], leading.pace(group).kept) == ((1, 4), False)


def test_a_wild_reply_is_listed_and_leaves_the_scale_to_the_rest():
    given = dict(zip("abcde", ["3", "4", "4", "6", "1000000"], strict=True))
    shown = html(spread(polls.Poll(1, "number", "How many?"), given, named=False))
    assert "Off the scale: 1,000,000" in shown
    assert "4 dots, from 3 to 6" in shown


def test_a_star_can_be_checked_long_after_it_was_won_and_cannot_be_claimed():
    page = Practising("one-event")
    levels_after(page, *["right"] * 6, *["wrong"] * 35)
    page.session.work.passed["one-event"] = 3
    ((pool,), _) = handed_in_pools(files_of(("Wren", page)))
    assert pool.works["Wren"].passed == {"one-event": 2}
    assert len(page.session.work.practice) == 33


def test_a_file_cannot_shorten_its_own_list_of_questions():
    pages = [Student(3).predict() for _ in "ab"]
    for page in pages:
        page.answer("red")
    (name, forged), honest = files_of(*zip("ab", pages, strict=True))
    forged = re.sub(rb'"asked":\[.*?\]', b'"asked":["red"]', forged)
    rows = markbook(handed_in_pools([(name, forged), honest])[0]).rows
    assert [row.total for row in rows] == [(1, len(pages[0].session.lesson.asked) - 1)] * 2


def test_a_merge_keeps_both_halves_of_a_test_and_blanks_count_as_misses(new_page):
    group = register.open_class()
    quizzes.set_test(group, TEST)
    first, second = register.join(group), register.join(group)
    for who, name in (first, "1"), (second, "2"):
        new_page(who, "test")
        page = Sitting()
        page.press(
            "check", {"question": name, **form_for(page.session.questions[name], name, None)}
        )
    page.press("hand_in")
    merge_students(first, second)
    (row,) = book_of(group).rows
    assert (row.total, row.skills["scale"]) == ((2, 4), (2, 4))
