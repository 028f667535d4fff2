"""What every lesson must do, whatever its set-up."""

import re
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, Phase, given, reject, settings
from hypothesis import strategies as st

from garden_engines import BadInput
from garden_engines.getaway.setup import RED_FACES, YELLOW_FACES
from garden_widgets import Lesson
from garden_widgets.teaching.lessons import COURSES, TOPICS
from garden_widgets.teaching.notebook.prose import Prose
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.practice import SKILLS, of_lessons
from garden_widgets.teaching.screen.entries import with_terms
from tests.games import ROOT
from tests.widgets.teaching.student import Student, edited, form_for, notebook, words

every_lesson = pytest.mark.parametrize("number", range(1, len(TOPICS) + 1))


def six(*faces):
    return st.lists(st.sampled_from(faces), min_size=6, max_size=6)


DIE = {"die": six(1, 2, 3, "snail", "snail")}
PILE = {
    "pile": st.fixed_dictionaries(
        dict.fromkeys(["left", "straight", "right", "back"], st.integers(0, 30))
    )
}
DICE = {"red": six(*RED_FACES), "yellow": six(*YELLOW_FACES, "x")}
OAKS = st.permutations(range(1, 9)).map(
    lambda v: {"planted": v[:3], "hand": v[3:5], "unseen": v[5:7]}
)
SETUPS = {
    **dict.fromkeys((1, 2), st.fixed_dictionaries(DIE)),
    **dict.fromkeys((3, 5, 9), st.fixed_dictionaries(DICE)),
    **dict.fromkeys((4, 6), st.fixed_dictionaries(DIE | PILE)),
    7: st.fixed_dictionaries({"players": st.integers(2, 4)}),
    8: OAKS | st.just({"planted": [1, 2, 5], "hand": [6, 7], "unseen": [4, 3]}),
    10: st.fixed_dictionaries({"red": six("turtle", "rabbit")}),
    11: st.fixed_dictionaries({"red": six(*RED_FACES)}),
    12: st.fixed_dictionaries(DIE),
    13: st.fixed_dictionaries(dict.fromkeys(("red", "yellow"), six("turtle", "rabbit"))),
    14: st.fixed_dictionaries({"each": st.integers(1, 5)}),
    15: st.fixed_dictionaries({"target": st.integers(15, 85)}),
}


def script(number):
    return read_script(ROOT / "notebooks" / TOPICS[number - 1].notebook)


def typed(value):
    return value if isinstance(value, str) else str(Fraction(value))


def check_asks(lesson):
    for ask in (*lesson.plan.predictions.values(), *lesson.plan.questions.values()):
        assert ask.working
        if ask.hands_on:
            assert ask.mark(ask.entered("q", form_for(ask, "q"))).right
            for mistake in ask.known_mistakes:
                assert (
                    ask.mark(ask.entered("q", form_for(ask, "q", mistake.value))).mistake
                    == mistake.id
                )
            continue
        assert ask.kind != "chance" or 0 <= ask.answer <= 1
        if len(typed(ask.answer)) < 60:
            assert ask.mark(typed(ask.answer)).right
        assert ask.options or ask.mark(re.split(" [=≈] ", ask.written(ask.answer))[-1]).right
        for mistake in ask.known_mistakes:
            assert mistake.feedback
            assert (
                len(typed(mistake.value)) > 60
                or ask.mark(typed(mistake.value)).mistake == mistake.id
            )


@every_lesson
def test_it_has_the_form_of_the_unit(number):
    made, topic = script(number), TOPICS[number - 1]
    lesson, titles = made.lesson, [step.title for step in made.steps]
    usual = ["Predict", "Play", "Simulate", "Work it out", "Explain", "Exit ticket"]
    assert [title for title in titles if title in usual] == usual
    assert (made.title, lesson.topic) == (topic.title, topic)
    assert sorted(lesson.asked) == sorted(lesson.built_in)
    assert len(lesson.asked) >= 7
    assert lesson.asked[-1] == "stretch"
    check_asks(lesson)
    assert all(ask.hints and ask.known_mistakes for ask in lesson.plan.questions.values())

    notes = "".join(made.notes)
    timings = re.findall(r"<td>([\w ]+)</td>\s*<td>(\d+)</td>", notes)
    assert [title for title, _ in timings] == titles
    assert sum(int(minutes) for _, minutes in timings) == topic.minutes
    assert all(heading in notes for heading in ("Aims", "Standards", "Discussion prompts"))
    assert re.findall("<h3>(Support|Extension|Homework)", notes) == [
        "Support",
        "Extension",
        "Homework",
    ]
    assert {*re.findall(r"/practice/([\w-]+)", notes)} <= SKILLS.keys()


@every_lesson
def test_its_prose_states_no_number_that_a_set_up_could_outdate(number):
    prose = (
        item for step in script(number).steps for item in step.items if isinstance(item, Prose)
    )
    text = words("".join(prose)).replace("1 − P(none)", "")
    assert (
        re.findall(r"\d|\b(?:third|quarter|sixth|ninth|five|six|seven|eight|nine|ten)s?\b", text)
        == []
    )


@every_lesson
def test_its_notebook_has_short_cells_and_plain_python_that_agrees(number):
    cells = [cell for cell in notebook(number)["cells"] if cell["cell_type"] == "code"]
    printed = "".join(
        "".join(output.get("text", "")) for cell in cells for output in cell["outputs"]
    )
    by_hand, by_engine = re.search("Plain Python: (.*)\nThe engine: +(.*)", printed).groups()
    assert by_hand == by_engine
    assert max(len(cell["source"]) for cell in cells) <= 15


@every_lesson
def test_any_set_up_is_refused_with_a_mend_or_gives_sound_questions(number):
    @settings(
        max_examples=8, phases=[Phase.generate], suppress_health_check=[HealthCheck.filter_too_much]
    )
    @given(SETUPS[number])
    def check(setup):
        try:
            lesson = Lesson(number, **setup)
        except BadInput:
            reject()
        check_asks(lesson._spec)
        lesson._spec.plan.play.opening(1).then()

    check()


@every_lesson
def test_nothing_but_the_prediction_is_sent_until_it_is_locked_in(number):
    student = Student(number)
    plan, before = student.session.plan, student.html
    for command in ("go", "4"), ("skip_ahead",), ("hint", "stretch"), ("solution", "stretch"):
        student.press(*command)
    student.press("menu")
    assert student.html.count("<section") == before.count("<section") == 1
    assert student.screen.tables == {}
    assert not any(ask.working in student.text for ask in plan.predictions.values())
    assert plan.explanation[0] not in student.download()[1]
    if next(iter(plan.predictions.values())).kind == "chance":
        assert not re.search(rf"\b{plan.answer}\b|{float(plan.answer):.1%}", student.text)


@every_lesson
def test_a_student_goes_through_it_and_finds_it_all_again(number):
    student = Student(number).predict()
    session, plan = student.session, student.session.plan
    student.go("Play")
    assert "chances" not in student.table.page.chances
    student.play(lambda: session.tally_is_full)
    assert f"{plan.tally.goal} of {plan.tally.goal} {plan.tally.unit}" in student.table.text(
        "chances"
    )

    student.go("Simulate")
    table = student.table
    table.press("detail")
    for question in plan.experiments["trials"].questions:
        table.press("ask", question.id)
        table.press("run", "1")
        table.press("run", "99")
        assert "100 trials" in table.text("lab")
    counts = table.table.rows
    for name in session.lesson.asked:
        student.answer(name)
    student.go("Explain")
    assert plan.explanation[-1] in student.text
    assert "Something went wrong" not in student.table.text("play")
    student.go("Exit ticket")
    asked = len(session.lesson.asked)
    assert f"{asked - 1} of {asked - 1} right, {asked - 1} at the first try" in student.text
    assert all(ask.working in student.text for ask in plan.predictions.values())

    again = Student(number, student.stored)
    assert (again.text, again.session.work.marks) == (student.text, session.work.marks)
    again.go("Simulate")
    again.table.press("ask", question.id)
    assert again.table.table.rows == counts


@every_lesson
def test_no_play_step_needs_over_25_clicks(number):
    """The student takes the computer's offer as soon as it is made."""
    for seed in range(3):
        student = Student(edited(number, (f"Lesson({number}", f"Lesson({number}, seed={seed}")))
        student.predict().go("Play")
        clicks = student.play(lambda s=student: s.session.tally_is_full, lazily=True)
        assert 4 <= clicks <= 25


@pytest.mark.parametrize("topic", [t for t in TOPICS if t.is_for_children], ids=lambda t: t.name)
def test_for_children_simulate_begins_in_brief_and_there_is_no_small_print(topic):
    student = Student(topic.number)
    assert "Assumed" not in student.text
    student.predict().go("Simulate")
    table = student.table
    table.press("run", "1000")
    page = table.page.play + table.page.lab + table.page.story
    assert page.count("<button") + page.count("<select") <= 9
    assert page.count("<svg") <= 2
    assert not re.search("Seed|CSV|10 times the last|95%", page)
    table.press("detail")
    assert "Seed" in table.page.play
    assert "1,000 trials" in table.text("lab")


def test_the_courses_have_every_lesson_once():
    assert sorted(n for course in COURSES.values() for n in course) == [t.number for t in TOPICS]


@every_lesson
def test_a_bold_term_opens_its_definition_and_each_question_has_a_skill(number):
    made = script(number)
    prose = "".join(
        with_terms(i) for step in made.steps for i in step.items if isinstance(i, Prose)
    )
    opened = {*re.findall('popovertarget="(.*?)"', prose)}
    assert opened
    assert opened == {*re.findall('class="go-definition" id="(.*?)"', prose)}
    assert {*of_lessons._SKILLS[number]} <= {*SKILLS, ""}
    assert {*" ".join(of_lessons._SKILLS[number].values()).split()} <= {*made.lesson.asked}
