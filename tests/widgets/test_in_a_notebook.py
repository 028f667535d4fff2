"""A table among other widgets, a user's own game and question, and a teacher's own lesson."""

import gc
import weakref

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

from garden_engines import BadInput, Getaway, IllegalMove, Record
from garden_widgets import Lesson, experiment, play, sampler
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.report import Audience, report
from garden_widgets.kit.controls import html
from garden_widgets.presenting import check_presenter
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.paper.guide import guide, key
from garden_widgets.teaching.paper.worksheet import worksheet
from tests.engines.test_own_game import Guess, Toss
from tests.games import SETUPS, playout
from tests.other_game.race_to_ten import RaceToTen
from tests.widgets.driver import Driver
from tests.widgets.teaching.student import Student, words, write_book

GAME = Getaway(favourites=["turtle", "rabbit"], tiles=3, seed=1)


def test_observe_fires_on_each_step_however_it_is_taken():
    driver, seen = Driver(GAME), []
    table = driver.table
    table.observe(lambda c: seen.append((len(c.new.actions), c.new.state == table.state)), "record")
    table.act("roll turtle x", "turtle +1")
    table.step()
    driver.press("step")
    driver.press("toggle", "race")
    table.back()
    assert seen == [(1, True), (2, True), (3, True), (4, True), (3, True)]


def test_its_set_up_is_linked_to_a_slider():
    driver, slider, seen = Driver(GAME), ipywidgets.IntSlider(2, min=1, max=9), []
    table = driver.table
    table.observe(lambda change: seen.append((change.new.tiles, table.state.tiles)), "game")
    ipywidgets.dlink((slider, "value"), (table, "game"), lambda tiles: Getaway(tiles=tiles))
    slider.value = 4
    assert (seen, "after tile 4" in driver.page.position) == ([(2, 2), (4, 4)], True)
    table = play(GAME)
    table.game = "apple-go"
    assert (table.game.name, table.record.game.name) == ("apple-go", "apple-go")


def test_its_record_is_linked_to_a_slider_both_ways():
    whole = playout(GAME, 1)
    driver, slider = Driver(whole), ipywidgets.IntSlider(0, max=len(whole.actions))
    first = lambda steps: Record(GAME, whole.seed, whole.actions[:steps])  # noqa: E731
    ipywidgets.link((slider, "value"), (driver.table, "record"), (first, lambda r: len(r.actions)))
    slider.value = 5
    assert driver.table.state == first(5).state
    driver.press("step")
    assert slider.value == 6


def test_what_cannot_be_set_changes_nothing():
    table = play(GAME)
    with pytest.raises(BadInput, match="not a game"):
        table.game = 7
    with pytest.raises(IllegalMove):
        table.record = Record(GAME, 0, ("turtle +1",))
    assert (table.game, table.record.actions) == (GAME, ())


def test_an_experiment_follows_its_set_up():
    table = experiment(GAME, measure=lambda state: state.tiles, turns=1, trials=20, theory=True)
    table.game = Getaway(tiles=5)
    assert [(r["trials"], r["estimate"], r["theory"]) for r in table.rows] == [(20, 5, 5)]


@pytest.mark.parametrize("opener", [lambda: play(GAME), lambda: sampler(trials=10)])
def test_a_hundred_tables_are_closed_and_nothing_is_left(opener):
    opener().close()
    widgets, left = len(_instances), weakref.WeakSet()
    for _ in range(100):
        table = opener()
        left.add(table._controller)
        table.close()
        table.close()
    del table
    gc.collect()
    assert (len(_instances), len(left)) == (widgets, 0)


def turtle_leads(state):
    return state.tile("turtle") > max(state.positions[1:])


def test_an_own_event_is_watched_run_and_compared():
    table = Driver(GAME, opener=experiment, event=turtle_leads, turns=1, theory=True, seed=1)
    assert "Turtle leads, after 1 turn?" in table.text("lab")
    table.press("run", 1)
    assert table.table.rows[0]["theory"] == pytest.approx(16 / 36)
    other = Getaway(favourites=["turtle", "rabbit"], red=["turtle"] * 6)
    compared = experiment(GAME, event=turtle_leads, turns=1, versus=other, trials=50)
    assert [row["estimate"] for row in compared.rows if row["source"] == "B"] == [1, 0]


@pytest.mark.parametrize("name", ["6plus", "apple-go", "arboretum"])
def test_an_own_measure_of_any_game_may_be_negative_and_not_whole(name):
    def lag(states):
        return -len(states) / 7

    table = Driver(SETUPS[name], opener=experiment, measure=lag, history=True, turns=2, trials=8)
    assert table.table.rows[0]["estimate"] < 0
    assert "Histogram of lag, from -" in table.page.lab
    table.press("data", {"text": "-1.5, -2.5"})
    table.press("use_data")
    assert table.table.rows[1]["estimate"] == -2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"event": lambda state: 3}, "Return True or False"),
        ({"measure": lambda state: None}, "Return a number"),
        ({"event": lambda state: state.leader}, "raised AttributeError"),
        ({"event": bool, "measure": len}, "not both"),
        ({"turns": 3}, "Give one"),
        ({"question": turtle_leads}, "event="),
    ],
)
def test_a_faulty_event_is_named_at_once(options, message):
    with pytest.raises(BadInput, match=message):
        experiment(GAME, **options)


def test_an_own_game_has_buttons_a_story_and_odds():
    table = Driver(RaceToTen(), seed=2, goal=4)
    assert (table.moves, "total 0" in table.page.position) == (["add one", "roll"], True)
    assert "Whoever reaches the goal wins" in table.text("story")
    assert "Nobody" not in table.text("chances")
    assert "Save / open" not in table.text("bar")
    table.press("choose", "add one")
    assert "You choose: add one. The count is on 1." in table.text("story")
    table.table.act("roll", 3)
    assert "Random bot wins! That took 2 turns." in table.text("play")
    for command in ("review",), ("leave",), ("how", "chances"), ("experiment",), ("run", 1):
        table.press(*command)
        assert "go-notice-error" not in "".join(map(str, table.everything_sent))
    table.press("leave")
    table.submit(goal="6", player1="person")
    assert (table.table.game.goal, table.table.game.players) == (6, ("person", "person"))


def test_luck_that_is_nobodys_does_not_end_the_game():
    table = Driver(Toss(), seed=1)
    table.press("choose", "heads")
    assert "Play again" not in table.text("play")
    table.table.act("edge", "tails")
    assert "Nobody wins. That took 1 turn." in table.text("play")


def test_an_own_games_secret_stays_off_the_page():
    tables = [Driver(Record(Guess(), 1).then(side)) for side in ("heads", "tails")]
    assert tables[0].everything_sent == tables[1].everything_sent


@pytest.mark.parametrize("game", [Toss(), Guess(), "apple-go"])
def test_the_checks_of_a_presenter_pass(game):
    assert check_presenter(game, games=1) is None


BLANK = {
    "cells": [
        {"cell_type": "markdown", "source": "# Socks\n## Think"},
        {
            "cell_type": "code",
            "source": "from garden_widgets import Lesson\nlesson = Lesson(title='Socks')\n"
            "lesson.question('Which?', 'A pair', options=['A pair', '<Odd>', 'Neither'],"
            " wrong={'<Odd>': 'Count the pairs.'}, id='which')",
        },
        {"cell_type": "code", "source": "lesson.write('Why?')"},
        {"cell_type": "code", "source": "lesson.finish()"},
    ]
}


def test_a_blank_lesson_with_a_multiple_choice_is_answered_kept_and_pooled():
    student = Student(BLANK)
    (name,) = student.session.lesson.asked
    student.answer(name, "<Odd>")
    assert "Count the pairs." in student.text
    student.answer(name, "A pair")
    assert "1 of 1 right" in Student(BLANK, student.stored).text
    file, text = student.download()
    for absent in "Lesson 0", "Prediction", "Tally", "Why do you think so":
        assert absent not in words(text) + student.text
    (pool,), remarks = handed_in_pools([(file, text.encode())])
    assert (pool.title, remarks, pool.mistakes(name)) == ("Lesson: Socks", [], {"<Odd>": 1})
    assert "Which?" in html(report(pool, Audience()))


def test_a_blank_lesson_prints(tmp_path):
    write_book(tmp_path, 1, BLANK)
    script = read_script(next(tmp_path.rglob("*.ipynb")))
    assert "Which? A pair <Odd> Neither" in words(worksheet(script))
    assert "Count the pairs." in words(guide(script))
    assert "<b>A pair</b>" in key(script)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda lesson: lesson.predict(), "a blank lesson has only"),
        (lambda lesson: lesson.question("?", 0, options=["a", "b"]), "not among the options"),
        (lambda lesson: lesson.question("?", "a", options=["a", "a"]), "two are the same"),
        (lambda lesson: lesson.question("?", "a", options="ab"), "not a list"),
        (lambda lesson: lesson.question("?", "a", options=["a"]), "2 to 8"),
        (lambda lesson: lesson.question("?", 1, options=[1, 2], wrong={1: ""}), "is the answer"),
    ],
)
def test_a_faulty_own_question_is_explained(wrong, message):
    with pytest.raises(BadInput, match=message):
        wrong(Lesson())


def test_options_with_ids_can_be_reworded():
    lesson = Lesson(3)
    lesson.question("?", "Likely", options={"no": "Unlikely", "yes": "Likely"}, id="mine")
    assert [lesson.mark("mine", each).right for each in ("yes", "Likely", "no")] == [
        True,
        True,
        False,
    ]


def test_setting_the_same_set_up_begins_a_new_game_and_a_comparison_stays_one():
    table = play(GAME)
    table.act("roll turtle x")
    table.game = GAME
    assert table.record.actions == ()
    compared = experiment(GAME, versus=Getaway(tiles=2), trials=10)
    compared.game = Getaway(tiles=4)
    assert {row["source"] for row in compared.rows} == {"A", "B", "B − A"}
