"""A lesson on the screen: hints, feedback, what is kept, and a teacher's own cells."""

import json
import re
from fractions import Fraction

import pytest
from ipywidgets import widget_serialization

from garden_engines import BadInput
from garden_widgets import Lesson
from garden_widgets.app.api.lesson_page import lesson_page
from tests.games import SAMPLES
from tests.widgets.teaching.student import Student, edited, notebook, words

LIT = 'fill="#ffd84d"'


def widget_of(part):
    view = part._repr_mimebundle_()["application/vnd.jupyter.widget-view+json"]
    return widget_serialization["from_json"](f"IPY_MODEL_{view['model_id']}", None)


def working(number=3):
    student = Student(number).predict()
    student.go("Work it out")
    return student


def with_cells(*sources):
    book = notebook(3)
    book["cells"][4:4] = [{"cell_type": "code", "source": source} for source in sources]
    return book


def test_a_prediction_must_be_readable_and_cannot_be_changed():
    student = Student(3).predict("quite likely")
    assert "not a number" in student.text
    assert student.session.waits_for_prediction
    student.predict("50%").predict("4/9")
    student.press("skip_ahead")
    student.go("Exit ticket")
    assert "You predicted50% That is what adding" in student.text
    assert "The answer4/9 ≈ 44.4%" in student.text
    assert "counts a roll twice" in student.text


def test_a_half_lights_the_two_squares_that_it_counts_twice():
    student = working()
    student.answer("either", "0.3")
    assert student.html.count(LIT) == 0
    student.answer("either", "1/2")
    assert student.html.count(LIT) == 2
    assert "you have counted 2 rolls twice" in student.text
    assert "16/36" not in student.html


def test_hints_come_before_the_solution():
    student = working()
    student.press("solution", "either")
    assert "Solution" not in student.text
    for hint in student.session.question("either").hints:
        assert "Show the solution" not in student.text
        student.press("hint", "either")
        assert hint in student.text
    student.press("solution", "either")
    student.answer("either", "4/9")
    assert "Solution: 4/9 ≈ 44.4%" in student.text
    assert student.session.work.answer("either").result == "solution shown"


def test_a_slip_of_the_finger_is_not_a_try():
    student = working()
    for text in "44", "0.4", "4//9", "44%":
        student.answer("either", text)
    assert student.session.work.answer("either").result == "right first time"


def test_the_explanation_waits_for_the_questions_or_for_a_decision():
    student = Student(3).predict()
    student.go("Explain")
    assert "8 questions still to try" in student.text
    assert "addition rule" not in student.text
    student.press("skip_ahead")
    assert "addition rule" in student.text


def test_the_hidden_die_stays_hidden_until_it_has_been_worked_out():
    student = Student(1).predict()
    student.go("Play")
    student.table.press("dialog", "rules")
    assert student.table.page.dialog == ""
    assert student.table.page.extras == student.table.page.beside == ""
    student.go("Simulate")
    table = student.table
    table.press("run", "100")
    table.press("theory")
    assert "Answer question 4 below first" in table.text("play")
    assert "2 × “Snail”" not in table.text("story")
    student.answer("faces", "2")
    table.press("theory")
    table.press("detail")
    assert "2 × “Snail”" in table.text("story")


def test_a_round_in_progress_comes_back_and_is_not_counted_twice():
    student = Student(9).predict()
    student.go("Play")
    student.play(
        lambda: student.session.work.marks and len(student.table.table.record.actions) == 4
    )
    again = Student(9, student.stored)
    assert again.table.table.record == student.table.table.record
    assert again.session.work.marks == student.session.work.marks
    assert "deal" not in student.stored


def test_students_get_their_own_dice_unless_the_teacher_gives_a_seed():
    def rolls(book):
        student = Student(book).predict()
        student.go("Play")
        student.play(lambda: len(student.table.table.record.actions) > 16)
        return student.table.table.record.actions

    seeded = edited(3, ("yellow=yellow", "yellow=yellow, seed=5"))
    assert rolls(3) != rolls(3)
    assert rolls(seeded) == rolls(seeded)


def test_a_hand_in_keeps_text_as_text_and_opens_again():
    student, text = working(), '</script><img src=x onerror="alert(1)"> & é'
    student.press("name", {"text": text})
    student.press("note", {"name": "Why do you think so?", "text": text})
    student.answer("either", "1/2")
    name, file = student.download()
    assert name == "lesson-3-script-img-src-x-onerror-alert-1-é.html"
    assert "<img" not in file + student.html
    assert "1/2 (added without the overlap)" in words(file)
    assert student.session.question("either").working not in file
    for data in file.encode(), file.replace("\n", "\r\n").encode("utf-16"):
        other = Student(3)
        other.upload(data)
        assert other.stored == student.stored


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file[:-200], "cut short"),
        (lambda file: file.replace('"format":3', '"format":4'), "newer than this"),
        (lambda file: file.replace('"lesson":3', '"lesson":4'), "for lesson 4"),
        (lambda file: file.replace('\\"back\\"', '\\"x\\"'), "another set-up"),
        (lambda file: file.replace('"step":3', '"step":"3"'), "damaged"),
        (lambda file: file.ljust(1_000_001), "too large"),
    ],
)
def test_a_bad_file_is_refused_and_the_work_stays(spoil, cause):
    student = working()
    before = student.stored
    student.upload(spoil(working().download()[1]).encode())
    assert cause in student.text
    assert student.stored == before


def test_a_file_replaces_work_only_when_the_student_agrees():
    student, other = working(), Student(3).predict("1/4")
    before = student.stored
    student.upload(other.download()[1].encode())
    assert (student.stored, "would replace" in student.text) == (before, True)
    student.press("replace")
    assert student.stored == other.stored


def test_a_changed_tournament_and_real_data_come_back():
    student = Student(10).predict()
    student.go("Tournament")
    student.table.submit(("change", "0"), player0="loyal")
    student.table.press("run", "100")
    rows = student.table.table.rows
    student.go("Simulate")
    student.table.press("data", {"text": "turtle turtle rabbit"})
    student.table.press("use_data")
    again = Student(10, student.stored)
    assert "2 out of 3 trials" in again.table.text("lab")
    again.go("Tournament")
    assert "A · Seat 1: Loyal bot" in again.table.text("play")
    assert again.table.table.rows == rows


def test_a_last_turn_says_what_it_scored_and_only_the_planting_is_tallied():
    student = Student(8).predict()
    student.go("Play")
    student.table.press("pick", "willow2")
    for action in "plant willow2 0 3", "discard willow4":
        student.table.press("choose", action)
    assert "Your Oaks add up to 12" in student.table.text("play")
    assert "you keep the right, and your path scores 4. To tally" in student.table.text("play")
    assert student.session.work.marks == []


def test_stored_work_that_cannot_be_read_is_not_overwritten():
    student = Student(3, '{"format": 3}').predict()
    assert student.stored == '{"format": 3}'
    assert "will not be kept" in student.text


def test_the_first_format_still_opens():
    from_file, stored = (
        Student(3),
        Student(3, (SAMPLES / "lesson-work-1.json").read_text(encoding="utf-8")),
    )
    from_file.upload((SAMPLES / "lesson-hand-in-1.html").read_bytes())
    for student in from_file, stored:
        work = student.session.work
        assert [each.text for each in work.answer("either").tries] == ["1/2", "44%"]
        assert (work.answer("prediction").tries[0].text, len(work.marks), work.name) == (
            "50%",
            5,
            "Table 4",
        )
        student.go("Play")
        assert len(student.table.table.record.actions) == 9
        student.go("Simulate")
        assert "1,000 trials" in student.table.text("lab")


def test_other_dice_do_not_take_up_these_answers():
    other = Student(edited(3, ('"x"', '"turtle"')))
    assert other.sheet.storage_key != Student(3).sheet.storage_key


def test_a_teachers_own_question_and_output_join_the_page():
    own = 'lesson.question("Two heads?", 0.25, hint="List them.", wrong={"1/3": "HT is not TH."})'
    student = Student(with_cells(own, "print('<b>', 6 * 7)")).predict()
    name = student.session.lesson.asked[0]
    student.answer(name, "33%")
    assert "HT is not TH." in student.text
    assert "&lt;b&gt; 42" in student.html
    student.answer(name, "1/4")
    assert student.session.work.answer(name).right


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        (edited(3, ('"back"', '"bak"')), 'cell 3: yellow: "bak" is not a face'),
        (with_cells("1 / 0"), "cell 5: ZeroDivisionError"),
        (with_cells("lesson.ask('eithr')"), 'Did you mean "either"?'),
    ],
)
def test_a_broken_notebook_says_what_to_mend(book, cause):
    assert cause in words(lesson_page(json.dumps(book["cells"])).html)


def test_a_misspelt_setting_is_refused():
    with pytest.raises(BadInput, match='Did you mean "die"'):
        Lesson(1, dice=[1] * 6)


def test_in_a_notebook_each_part_waits_for_the_prediction():
    lesson = Lesson(3)
    assert lesson.answer == Fraction(4, 9)
    parts = [lesson.predict(), lesson.play(), lesson.ask("either"), lesson.finish()]
    first, *others = map(widget_of, parts)
    assert all("once your prediction is locked in" in each.children[0].html for each in others)
    first.children[0]._handle_custom_msg({"do": "predict", "value": {"prediction": "1/2"}}, [])
    assert len(others[0].children) == 2
    assert "or both?" in others[1].children[0].html


def test_starting_one_question_again_keeps_the_trials_of_the_others():
    student = Student(2).predict()
    student.go("Simulate")
    first, second, *_ = (each.id for each in student.session.plan.experiments["trials"].questions)
    for command in ("run", "100"), ("ask", second), ("run", "10"), ("again",), ("run", "100"):
        student.table.press(*command)
    shown = student.table.text("lab")
    back = Student(2, student.stored)
    assert back.session.work.runs["trials"].trials == {first: 100, second: 100}
    back.table.press("ask", second)
    assert back.table.text("lab") == shown


def test_the_bots_card_is_turned_over_only_once_it_has_been_named():
    student = Student(9).predict()
    student.go("Play")
    for _ in range(2):
        student.play(lambda: 'data-do="call"' in student.table.page.play)
        assert "has a secret card" in student.table.page.position
        student.table.press("call", "rabbit")
        assert "To move" not in repr(student.table.scene)
        held = re.search(r"it had the (\w+)", student.table.text("play"))[1]
        assert f"bot has the {held}" in student.table.page.position
        student.table.press("new")
        assert "To move" in repr(student.table.scene)


@pytest.mark.parametrize("opens", ["answer", "skip"])
def test_the_step_that_shows_the_die_opens_together_with_reveal_it(opens):
    student = Student(1).predict()
    student.go("Simulate")
    student.answer("faces", "5")
    table = student.table
    table.press("run", "100")
    for step in "Work it out", "Explain":
        student.go(step)
        assert "This gives answers away" in student.text
        assert "<svg" not in student.html
    assert "no longer secret" not in student.download()[1]
    student.answer("faces", "2") if opens == "answer" else student.press("skip_ahead")
    student.go("Work it out")
    assert "no longer secret" in student.text
    student.go("Simulate")
    assert "below first" not in table.page.lab
    table.press("theory")
    table.press("detail")
    assert "2 × “Snail”" in table.text("story")


def test_a_turn_that_is_played_again_and_again_is_numbered():
    student = Student(6).predict()
    student.go("Play")
    student.play(lambda: len(student.session.work.marks) == 3)
    assert set(re.findall(r"Turn \d+", student.table.text("story"))) == {"Turn 3"}


def test_a_lessons_table_offers_nothing_that_it_would_refuse():
    student = Student(10).predict()
    student.press("skip_ahead")
    student.go("Explain")
    table = student.table
    while not table.controller.view_model().result:
        table.press("step")
    table.press("review")
    assert table.mode.words.review.turning_points
    assert 'data-do="retry"' not in table.page.lab
