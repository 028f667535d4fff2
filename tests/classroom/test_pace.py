"""The teacher paces the room, and the server holds every page to it."""

import json
from time import time

import pytest

from garden_engines import BadInput
from garden_widgets.app.server.pace_card import ORDERS
from garden_widgets.classroom import leading, polls, quizzes, register
from garden_widgets.classroom.results import class_pools
from garden_widgets.classroom.visit import Visit
from garden_widgets.kit.commands import DRAFT_ANSWER, RESENT
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.notebook.cells import read_notebook
from garden_widgets.teaching.notebook.script import run, step_titles
from garden_widgets.teaching.practice.quiz import Quiz
from tests.classroom.teacher import Teacher
from tests.games import ROOT
from tests.widgets.driver import Driver
from tests.widgets.teaching.student import Student, form_for, words
from tests.widgets.teaching.test_quiz import Sitting

PLAY, WORK_IT_OUT, EXIT_TICKET = 1, 3, 5


@pytest.fixture
def group(own_database):
    leading.send_to(register.open_class(), "lesson/3")
    return register.classes()[0]


@pytest.fixture
def student(group, new_page):
    def arrive():
        new_page(register.join(group), "lesson/3")
        return Student(3)

    return arrive


def test_a_pause_stops_presses_and_keeps_what_was_being_typed(group, student):
    page = student().predict()
    prompt = next(iter(page.session.lesson.prompts))
    leading.change_pace(group, paused=True)
    page.answer("red")
    page.press("go", str(WORK_IT_OUT))
    page.press("note", {"name": prompt, "text": "half a senten"})
    work = page.session.work
    assert (work.answer("red").tries, work.step, work.notes[prompt]) == ([], 0, "half a senten")
    assert student().predict().session.waits_for_prediction
    leading.change_pace(group, paused=False)
    page.answer("red")
    assert page.session.answer("red").right


@pytest.mark.parametrize("pace", [{"paused": True}, {"kept": True}])
def test_a_game_that_was_open_already_stops_too(group, new_page, pace):
    new_page(register.join(group), "getaway")
    table = Driver("getaway")
    leading.change_pace(group, **pace)
    before = table.table.record
    table.press("chance")
    assert table.table.record == before
    leading.change_pace(group, **dict.fromkeys(pace, False))
    table.press("chance")
    assert table.table.record != before


def test_a_closed_step_cannot_be_opened_or_answered(group, student):
    early = student().predict()
    early.press("go", str(EXIT_TICKET))
    leading.change_pace(group, steps=(0, PLAY))
    early.press("catch_up")
    assert early.session.work.step == PLAY
    late = student().predict()
    for order, value in ("go", str(WORK_IT_OUT)), ("solution", "red"), ("hint", "red"):
        late.press(order, value)
    late.answer("red")
    assert (late.session.work.step, "red" in late.session.work.answers) == (PLAY, False)


def test_everyone_is_brought_to_a_step_once_and_a_late_joiner_predicts_first(group, student):
    early = student().predict()
    leading.gather(group, WORK_IT_OUT)
    early.press("catch_up")
    assert early.session.work.step == WORK_IT_OUT
    early.go("Play")
    early.press("catch_up")
    assert early.session.work.step == PLAY
    late = student()
    assert late.session.work.step == 0
    assert late.predict().session.work.step == WORK_IT_OUT


def test_sending_something_else_opens_every_step_and_frees_a_game(group):
    leading.change_pace(group, steps=(0,), kept=True)
    leading.send_to(group, "getaway")
    assert (leading.pace(group).steps, leading.pace(group).kept) == ((), False)


@pytest.mark.parametrize("topic", TOPICS[::5], ids=lambda topic: topic.name)
def test_the_teachers_steps_are_those_of_the_students_page(topic):
    cells = read_notebook(ROOT / "notebooks" / topic.notebook).cells
    assert step_titles(cells) == [step.title for step in run(cells).steps]


def test_lesson_10s_tournament_is_pooled_by_strategy(group, new_page):
    for _ in range(2):
        new_page(register.join(group), "lesson/10")
        page = Student(10).predict()
        page.go("Tournament")
        page.table.press("run", "100")
    (pool,) = class_pools(group).values()
    pooled = {s.measured.text: [e.trials for e in s.each] for s in pool.samples}
    assert [*pooled.values()] == [[100, 100]] * 2
    assert all("Seat 1 is the" in text for text in pooled)


@pytest.mark.parametrize(
    ("kind", "text", "options", "cause"),
    [
        ("number", " ", "", "Type a question"),
        ("choice", "Which?", "red\nred", "2 to 8 different"),
        ("number", "Which?", "red\nblue", "clear the box"),
    ],
)
def test_a_question_that_cannot_be_asked_says_why(group, kind, text, options, cause):
    with pytest.raises(BadInput, match=cause):
        polls.ask(group, kind, text, options)
    assert polls.polls(group) == []


def test_a_second_press_asks_nothing_new_and_a_reply_can_be_changed(group):
    who = register.join(group)
    for text in "1/4", "30%":
        polls.ask(group, "number", "How likely?", "")
        polls.reply(Visit(who.owner, "", who.id, group.id), polls.open_poll(group), text)
    assert [(row["label"], row["value"]) for row in polls.as_rows(group)] == [(1, 0.3)]


async def test_students_are_kept_to_the_lesson_and_cannot_free_themselves(server):
    teacher = await Teacher(server.url).new_class(server)
    await teacher.post(teacher.page, do="send", what="lesson/1")
    await teacher.post(teacher.page, do="keep")
    (late,) = await teacher.students(1)
    for order in ORDERS:
        await late.post(teacher.page, do=order)
    for address in "/apple-go", "/learn/apple-go", "/lesson/2", "/practice/trees", "/":
        reply = await late.get(address, follow=False, Referer=server.url)
        assert reply.headers["Location"] == "/lesson/1"
    room = json.loads((await late.get("/pulse?at=getaway")).text)["room"]
    assert (room["kept"], room["elsewhere"], room["paused"]) == (True, "lesson/1", False)


async def test_chosen_words_go_on_the_projector_as_text_and_without_names(server):
    teacher = await Teacher(server.url).new_class(server)
    students = await teacher.students(2)
    await teacher.post(teacher.page, do="ask", kind="words", text="Why?")
    for each, text in zip(students, ("<b>Luck</b>", "Something rude"), strict=True):
        await each.post("/asked", poll="1", reply=text)
    assert "closed before" in (await students[0].post("/asked", poll="0", reply="Late")).text
    assert "Luck" not in await teacher.sees("2 answers", "/projector")
    await teacher.post(teacher.page, do="quote", prompt="Why?", quote="<b>Luck</b>")
    shown = words((await teacher.get(teacher.page + "/projector")).text)
    assert "<b>Luck</b>" in shown
    assert not any(each in shown for each in ("rude", *(s.nickname for s in students)))


def test_an_answer_that_is_sent_again_waits_for_a_pause_or_a_hold_to_end(group, student):
    page = student().predict()
    for name, pace in ("red", {"paused": True}), ("yellow", {"steps": (0, PLAY)}):
        leading.change_pace(group, **pace)
        form = form_for(page.session.question(name), name, None)
        page.press("check", {"question": name, **form, RESENT: "1"})
        assert not page.session.answer(name).tries
        leading.change_pace(group, paused=False, steps=())
        page.press("catch_up")
        assert page.session.answer(name).right


def test_a_held_class_cannot_read_closed_questions_another_way(group, student):
    page = student().predict()
    leading.change_pace(group, steps=(0, PLAY))
    page.press("practise", "red")
    assert (page.session.practising, page.session.may_download) == ("", False)


def test_a_paused_test_takes_only_the_last_keystrokes(group, new_page):
    quizzes.set_test(group, Quiz.of("one-event", 4, 1, 1, "easy"))
    new_page(register.join(group), "test")
    page = Sitting()
    for name, ago in ("1", 1), ("2", 60):
        leading.change_pace(group, paused=True, paused_at=time() - ago)
        form = form_for(page.session.questions[name], name, None)
        page.press(DRAFT_ANSWER.name, {"question": name, **form})
    assert [*page.session.work.drafts] == ["1"]
