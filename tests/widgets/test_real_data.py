"""Bringing real results to an experiment, and checking how they were read."""

import io
import re
import zipfile

import pytest
from openpyxl import Workbook

from garden_widgets.table.modes.experiment.labels import outcome_label
from garden_widgets.teaching.lessons import TOPICS
from tests.games import every_game
from tests.widgets.teaching.student import Student
from tests.widgets.test_experiment import alone, state, table_in


def read(page, text):
    page.press("data", {"text": text})
    return page.mode.real_data.reading


def counts(reading):
    results = reading.accepted().results
    return [results.count(outcome) for outcome in results.question.outcomes]


def workbook(*sheets):
    book, data = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def assert_each_label_is_its_outcome(page, labels):
    """`labels` are in the order of the question's outcomes."""
    tally = [10 + n for n in range(len(labels))]
    pairs = [*zip(labels, tally, strict=True)]
    for text in (
        "\n".join(f"{label}: {count}" for label, count in pairs),
        "\n".join(f"{label}\t{count}" for label, count in pairs),
        "\t".join(["Name", *labels]) + "\n" + "\t".join(["North", *map(str, tally)]),
        "\n".join(label for label, count in pairs for _ in range(count)),
        ", ".join(label for label, count in pairs for _ in range(count)),
    ):
        assert counts(read(page, text)) == tally, text
    for label in labels:
        assert counts(read(page, label)) == [each == label for each in labels], label


def labels_on(page):
    held = state(page)
    presenter, question = page.controller.runner.presenter, held.question
    return [outcome_label(presenter, question, held.seats, o).text for o in question.outcomes]


@every_game
@pytest.mark.slow
def test_every_label_of_every_question_is_read_as_its_outcome_once(game):
    page = alone(game)
    for name, question in state(page).menu().items():
        if not question.unit:
            page.press("ask", name)
            assert_each_label_is_its_outcome(page, labels_on(page))


@pytest.mark.parametrize("number", range(1, len(TOPICS) + 1))
def test_every_label_of_a_lesson_and_its_worksheet_is_read_as_its_outcome_once(number):
    student = Student(number).predict()
    student.go("Simulate")
    page = student.table
    held = state(page)
    for name, question in held.menu().items():
        page.press("ask", name)
        if not question.unit:
            assert_each_label_is_its_outcome(page, labels_on(page))
    marks = {outcome: label for label, outcome in held._options.more_labels.items()}
    for name, question in held.menu().items():
        page.press("ask", name)
        if set(marks) == set(question.outcomes):
            assert_each_label_is_its_outcome(page, [marks[o] for o in question.outcomes])


@pytest.mark.parametrize("text", ["Snail: 20\nDots: 40", "Dots: 40\nSnail: 20"])
def test_a_tally_that_joins_outcomes_is_refused_by_its_line(text):
    student = Student(2).predict()
    student.go("Simulate")
    assert read(student.table, text).refused_line == 1 + text.startswith("Snail")


def test_real_data_waits_for_its_question_and_a_draft_is_kept():
    page = alone("apple-go", "die", data="1 2 3")
    page.press("ask", "card")
    assert "Your data" not in page.text("lab")
    page.press("ask", "die")
    assert "out of 3 trials" in page.text("lab")
    page.press("draft", {"text": "snail, sna"})
    page.press("dialog", "data")
    assert "snail, sna" in page.text("dialog")


def test_the_reading_is_shown_before_any_verdict():
    page = alone("apple-go", "die")
    page.press("dialog", "data")
    text = "Our class\r\nName;Rolls\r\n=Zoë<b>;1 2 2 s\r\nSouth;3 s s 2\r\n"
    page.upload(text.encode("utf-16"), "rolls.csv")
    assert "Read as 8 trials, under 2 names" in page.text("dialog")
    assert 'Not counted Line 1: "Our class"' in page.text("dialog")
    assert re.findall(r'value="(\d \w+)" selected', page.page.dialog) == ["0 name", "1 result"]
    assert "Your data" not in page.text("lab")
    page.press("use_data")
    assert "Your data fits this model" in page.text("lab")
    assert "=Zoë&lt;b&gt;: 25.0% in 4" in page.page.lab
    page.press("save", "samples.csv")
    assert table_in(page.downloads["apple-go-die-samples.csv"])[0]["sample"] == "'=Zoë<b>"
    read(page, "1: 40\nsnail: 2")
    page.press("use_data")
    assert "would be a surprise" in page.text("lab")


def test_a_role_can_be_changed_and_a_line_left_out():
    page = alone("apple-go", "length")
    read(page, "1\t28\n2\t31\n3\toops\n4\t25")
    assert "use_data" not in page.page.dialog
    page.press("role", "0 unused")
    page.press("role", "1 result")
    assert "Leave out line 3" in page.text("dialog")
    page.press("skip_line", "3")
    assert "3 trials, from 25 to 31 turns" in page.text("dialog")
    page.press("keep_line", "3")
    page.press("use_data")
    assert state(page).observed is None


def test_a_students_corrections_come_back_with_their_data():
    student = Student(1).predict()
    student.go("Simulate")
    read(student.table, "1,2,3,snail\n1,2,2,1")
    student.table.press("first_line", "headings")
    student.table.press("use_data")
    assert "out of 6 trials" in Student(1, student.stored).table.text("lab")


def test_stored_data_that_needs_a_choice_asks_for_it():
    student = Student(1).predict()
    student.go("Simulate")
    read(student.table, "1 2 2")
    student.table.press("use_data")
    page = Student(1, student.stored.replace("1 2 2", r"1,2,3,snail\n1,2,2,1")).table
    assert "Your data is not in use" in page.text("lab")
    page.press("check_data")
    assert "The first line could be headings" in page.text("dialog")


def test_a_workbook_is_read_like_its_cells():
    page = alone("apple-go", "die")
    rows = [["Our rolls"], [], ["Face", "Count"], [1, 3], [2, 7.0], ["3 dots", 4], ["Snail", 6]]
    page.upload(workbook(rows), "rolls.xlsx")
    assert counts(page.mode.real_data.reading) == [3, 7, 4, 6]


def swollen():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 21_000_000)
    return data.getvalue()


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (lambda: b"1 2 snale", 'Line 1: "snale"'),
        (lambda: b"PK\x03\x04", "not an Excel workbook"),
        (lambda: b"\0 1", "UTF-8"),
        (lambda: workbook([[1]], [[2]]), "several sheets"),
        (lambda: workbook([["snail", "=1+2"]]), "a formula with no value"),
        (swollen, "over 20 MB unpacked"),
    ],
)
def test_bad_data_is_explained_and_nothing_is_lost(file, message):
    page = alone("apple-go", "die", trials=10, data="1 2 3")
    before = page.table.rows
    page.press("dialog", "data")
    page.upload(file())
    assert message in page.text("dialog")
    assert page.table.rows == before


@pytest.mark.parametrize("question", ["die", "length"])
@pytest.mark.parametrize("part", ["tally", "trials"])
def test_a_download_can_be_brought_back_as_data(question, part):
    page = alone("apple-go", question, trials=50)
    page.press("save", f"{part}.csv")
    page.upload(page.downloads.popitem()[1].encode())
    page.press("use_data")
    rows = page.table.rows
    computer, real = (
        [row["estimate"] for row in rows if row["source"] == name]
        for name in ("Computer", "Your data")
    )
    assert computer == real != []


def test_a_line_that_was_read_can_be_left_out():
    page = alone("apple-go", "die")
    read(page, "Al: 1 2\nPractice: 3 3 3\nBo: snail")
    assert re.search(r'data-do="skip_line".*<option value="2">', page.page.dialog)
    page.press("skip_line", "2")
    assert "Read as 3 trials" in page.text("dialog")
    assert "Read it after all" in page.text("dialog")


def test_a_line_that_was_taken_for_headings_can_be_read_as_results():
    page = alone("apple-go", "die")
    read(page, "Al,snails\nBo,2")
    assert "The first line holds" in page.text("dialog")
    page.press("first_line", "results")
    assert "Read as 2 trials" in page.text("dialog")
