"""Tests, practice and progress in a class."""

import re

from garden_widgets import take_quiz
from garden_widgets.classroom import quizzes, register
from garden_widgets.classroom.merging import merge_students
from garden_widgets.classroom.progress import progress_of
from garden_widgets.classroom.report import Audience, report
from garden_widgets.classroom.results import class_pools
from garden_widgets.kit.controls import html
from garden_widgets.teaching.practice.quiz import Quiz
from tests.classroom.pages import old_database
from tests.classroom.teacher import Teacher
from tests.widgets.teaching.student import Sheets, Student, words
from tests.widgets.teaching.test_practice import Practising, levels_after
from tests.widgets.teaching.test_quiz import Sitting

TEST = Quiz.of(None, 8, 4, 123456789, held_back=True)


def teachers_view(group, topic):
    return words(html(report(class_pools(group)[topic], Audience())))


def test_a_test_is_marked_on_the_server_and_no_answer_reaches_a_browser_early(new_page):
    group = register.open_class()
    quick, slow = register.join(group), register.join(group)
    new_page(quick, "test")
    assert "has not set a test" in Sheets(take_quiz()).text
    quizzes.set_test(group, TEST)
    done = Sitting().answer(wrong=("2",))
    done.press("hand_in")
    done.gives_nothing_away()
    assert "123456789" not in repr([done.html, done.stored, done.sent])
    new_page(slow, "test")
    working = Sitting()
    assert re.search(f"{quick.nickname} 7 of 8 . Handed in", teachers_view(group, TEST.key))
    assert words(html(report(class_pools(group)[TEST.key], Audience(names=False)))) == ""

    quizzes.release(group, TEST.key)
    done.press("catch_up")
    assert "You got 7 of 8 right" in done.text
    assert "You got 0 of 8 right" in working.answer().text


def test_an_earlier_test_stays_within_reach_and_goes_with_its_class(new_page):
    group = register.open_class()
    new_page(register.join(group), "test")
    for seed in 1, 2, 1:
        quizzes.set_test(group, Quiz.of(seed=seed))
    page = Sitting()
    assert (page.session.quiz.seed, len(quizzes.tests_of(group))) == (1, 2)
    assert Quiz.of(seed=2).title in page.text
    register.delete_class(group)
    assert quizzes.tests_of(group) == {}


def test_merging_two_nicknames_keeps_the_test_that_was_handed_in(new_page):
    group = register.open_class()
    first, second = register.join(group), register.join(group)
    quizzes.set_test(group, TEST)
    new_page(first, "test")
    Sitting().answer().press("hand_in")
    new_page(second, "test")
    Sitting()
    merge_students(first, second)
    assert f"{second.nickname} 8 of 8" in teachers_view(group, TEST.key)


def test_practice_and_lessons_show_as_the_students_own_progress(new_page):
    group = register.open_class()
    student, other = register.join(group), register.join(group)
    new_page(student, "practice/trees")
    levels_after(page := Practising("trees"), *["right"] * 6)
    new_page(student, "lesson/11")
    Student(11).predict().answer("half")
    assert progress_of(student.owner) == {"practice": (1, 13), "lesson/11": (1, 9)}
    assert progress_of(other.owner) == {}
    assert f"replacement {student.nickname}" in teachers_view(group, page.session.key)


def test_a_student_sees_the_classs_counts_in_their_range_with_no_names(new_page):
    group = register.open_class()
    students = [register.join(group) for _ in range(3)]
    counts = []
    for student in students:
        new_page(student, "lesson/12")
        page = Student(12).predict()
        page.go("Play")
        page.play(lambda p=page: p.session.tally_is_full, lazily=True)
        counts.append(page.session.work.marks.count("snail"))
    assert f"Your class, so far: {sum(2 <= n <= 7 for n in counts)} of 3 in" in page.text
    assert students[0].nickname not in page.html


def test_a_database_of_format_2_can_be_set_a_test(own_database):
    group, _ = old_database("tables-class-2.sql")
    quizzes.set_test(group, TEST)
    assert [*quizzes.tests_of(group)] == [TEST.key]


async def test_only_the_teacher_makes_and_sets_a_test(server):
    teacher = await Teacher(server.url).new_class(server, "7T")
    (student,) = await teacher.students(1)
    setting = f"/teacher/test?with={TEST.code}"
    assert (await student.get(setting)).address == "/teacher"
    assert (await student.get("/quiz")).address == "/test"
    assert "cut short" in (await teacher.get(setting[:-5])).text
    assert f"Set {TEST.title} for 7T?" in (await teacher.get(setting)).text
    await teacher.post(setting, **{"class": teacher.page.rpartition("/")[2]})
    await teacher.sees("Sent: The latest test")
