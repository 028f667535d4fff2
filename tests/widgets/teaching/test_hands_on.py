"""Answers made with the hands, on a lesson's page."""

import json
import re

import pytest

from garden_engines import BadInput, load
from garden_widgets import Lesson
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.report import Audience, report
from garden_widgets.kit.controls import html
from tests.widgets.teaching.student import Student, form_for, words

EACH_KIND = [(3, "shade"), (11, "place"), (4, "tree"), (14, "venn"), (13, "fair"), (15, "design")]


def at(number, name, stored=None):
    student = Student(number, stored).predict()
    student.go("Work it out")
    student.press("turn_to", name)
    return student, student.session.question(name)


@pytest.mark.parametrize(("number", "name"), EACH_KIND)
def test_a_known_mistake_is_named_kept_and_pooled(number, name):
    student, question = at(number, name)
    mistake = question.known_mistakes[0]
    student.answer(name, mistake.value)
    assert mistake.feedback in Student(number, student.stored).text
    student.answer(name)
    assert "✓ Right." in student.text
    (pool,), _ = handed_in_pools([("mine.html", student.download()[1].encode())])
    assert pool.mistakes(name) == {mistake.id: 1}
    assert f"{question.written(question.answer)}" in pools_csv([pool])


@pytest.mark.parametrize(("number", "name"), EACH_KIND)
def test_what_is_half_made_comes_back_and_is_no_try(number, name):
    student, question = at(number, name)
    before, half = student.html, dict([*form_for(question, name).items()][:1])
    student.press("draft_answer", {"question": name, **half})
    again, _ = at(number, name, student.stored)
    assert again.session.work.drafts == {name: question.entered(name, half)}
    assert again.html.split("<fieldset")[1] != before.split("<fieldset")[1]
    assert not again.session.answer(name).tries


@pytest.mark.parametrize(
    ("number", "name", "form", "advice"),
    [
        (3, "shade", {}, "Shade some squares first"),
        (11, "place", {"place/any": "1/2", "place/pair": "<b>"}, "Still to place: “Turtle cannot"),
        (4, "tree", {"tree/aa": "13"}, "Left after Left: A chance lies between 0 and 1"),
        (14, "venn", {}, "and 6 more"),
        (
            15,
            "design",
            {"design/turtle": "2", "design/rabbit": "2"},
            "each animal at least one face",
        ),
    ],
)
def test_what_is_not_yet_an_answer_gets_advice(number, name, form, advice):
    student, _ = at(number, name)
    student.press("check", {"question": name, **form})
    assert advice in student.text
    assert not student.session.answer(name).tries


def test_a_tree_takes_any_way_of_writing_a_chance_and_names_a_wrong_branch():
    given = {"aa": "27%", "ab": "0.73", "ba": "7/24", "bb": "34 out of 48"}
    assert Lesson(4).mark("tree", given).right
    student, _ = at(4, "tree")
    student.answer("tree", given | {"bb": "1/9"})
    assert "Look again at “Other after Other”" in student.text
    with pytest.raises(BadInput, match='Give a dict of "aa"'):
        Lesson(4).mark("tree", "13/48")


def test_the_solution_is_shown_in_the_diagram():
    student, _ = at(3, "shade")
    for order in "hint", "hint", "solution":
        student.press(order, "shade")
    assert student.html.count(" checked") == 16


def test_a_design_is_tested_and_then_opens_from_its_link():
    student, question = at(15, "design")
    design = {"red": "turtle turtle turtle turtle rabbit rabbit", "turtle": "2", "rabbit": "2"}
    for trials in "10", "1000", "7":
        student.press(
            "check",
            {"question": "design", "trials": trials, **form_for(question, "design", design)},
        )
    few, many = student.session.answer("design").trials
    assert (few.trials, many.trials) == (10, 1_000)
    assert abs(many.hits - 740.7) < 75
    assert "exact chance" not in student.text
    student.answer("design", design)
    assert "exact chance is 74.1%" in student.text
    game = load(re.search(r'play\("(.*?)"', student.text)[1])
    assert (game.red.count("turtle"), game.tiles, game.positions) == (4, 1, (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("ends", "mistake"),
    [
        ("4 4", "expected-exactly"),
        ("3 5", "too-narrow"),
        ("8 12", "missed-the-middle"),
        ("0 12", "too-wide"),
        ("1 6", ""),
    ],
)
def test_a_range_is_judged_drawn_and_pooled(ends, mistake):
    low, high = ends.split()
    student = Student(12)
    student.press("predict", {"prediction/fewest": "9", "prediction/most": "2"})
    assert "Swap them" in student.text
    student.press("predict", {"prediction/fewest": low, "prediction/most": high})
    assert student.session.answer("prediction").tries[0].mistake == mistake
    student.go("Play")
    student.play(lambda: student.session.tally_is_full, lazily=True)
    piles = re.findall(r"(\d+) at (\d+)", student.html)
    inside = sum(int(n) for n, count in piles if int(low) <= int(count) <= int(high))
    assert f"{inside} of 30 in your range" in student.text
    (pool,), _ = handed_in_pools([("mine.html", student.download()[1].encode())])
    assert "Fewest Snails 1 Most Snails 1" in words(html(report(pool, Audience(False, False))))


@pytest.mark.parametrize("made", ['{"fewest": "x", "most": "2"}', "[1]", '{"red": "frog"}'])
def test_an_edited_answer_does_not_stop_the_page(made):
    for number, name in (12, "prediction"), (13, "fair"), (4, "tree"):
        work = json.loads(Student(number).predict().stored)
        work["answers"][name] = {
            "tries": [{"text": "?", "right": number == 13, "option": made, "slip": "too-wide"}]
        }
        work |= {"skipped_ahead": True, "turned_to": [name], "marks": ["snail"] * 12}
        student = Student(number, json.dumps(work))
        for step in "Play", "Work it out", "Exit ticket":
            student.go(step)
            assert "Something went wrong" not in student.text
