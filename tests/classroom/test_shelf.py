"""Nothing is replaced: every game, draft, experiment and review is there after a reload."""

import re

import pytest

from garden_engines import AppleGo, Getaway, files
from garden_widgets.classroom import register
from garden_widgets.classroom.results import class_pools
from garden_widgets.kit import shelf
from tests.classroom.pages import SMALL, listed, shelved, stepped
from tests.widgets.teaching.student import Student
from tests.widgets.test_review import BLUNDER


@pytest.mark.parametrize("name", ["getaway", "getaway-6plus", "apple-go", "arboretum"])
def test_new_game_shelves_the_last_with_a_picture_and_a_date(load, name):
    table = stepped(load(name), 5)
    first = table.table.record
    for _ in range(3):
        table.press("new")
    again = load(name)
    assert again.table.record == table.table.record != first
    assert len(listed(again)) == 2
    assert (again.page.dialog.count("<svg"), again.page.dialog.count("<time")) == (2, 2)
    again.press("undo")
    assert again.table.record == first == load(name).table.record
    assert listed(load(name, "another")) != listed(again)


def test_playing_on_from_earlier_and_a_set_up_that_was_never_played_are_shelved(load):
    table = stepped(load(), 6)
    whole = table.table.record
    table.press("back")
    assert load().table.record == table.table.record != whole
    table.press("branch")
    table.submit(tiles="3")
    table.submit(tiles="4")
    found = shelved(load())
    assert whole in found
    assert [record.game.tiles for record in found] == [4, 3, 7, 7]


def test_only_the_latest_are_kept_but_never_the_one_just_left(load, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_SHELVED", 8)
    table, played = load(), []
    for _ in range(10):
        played.append(stepped(table, 2).table.record)
        table.press("new")
    assert (len(listed(table)), len(listed(table, 1))) == (6, 2)
    table.press("open_game", listed(table, 1)[-1])
    assert table.table.record == played[3]
    table.submit(tiles="3")
    table.submit(tiles="4")
    table.press("undo")
    assert load().table.record == played[3]


def test_the_shelf_shows_no_more_than_the_table(load):
    def pictures(who, favourites):
        table = load(who=who, players=["person"] * 2, cards="secret", favourites=favourites)
        table.table.act("roll hedgehog x")
        listed(table)
        return re.sub(r'<time.*?</time>|data-value="\w+"', "", table.page.dialog)

    assert pictures("one", ["turtle", "rabbit"]) == pictures("two", ["rabbit", "caterpillar"])


def test_a_teachers_positions_shelve_the_students_own_game(load):
    group = register.open_class()
    student = register.join(group)
    own = stepped(load(who=student), 4).table.record
    load(who=student).press("experiment")
    for tiles in 3, 4:
        register.push(group, "getaway", files.to_text(Getaway(tiles=tiles)))
        one, other = load(who=student), load(who=student)
        assert (one.mode.id, stepped(other, 2).table.game.tiles) == ("play", tiles)
    again = load(who=student)
    again.press("undo")
    assert again.table.record == own
    assert sorted(record.game.tiles for record in shelved(again)) == [3, 4, 7]


def test_a_move_that_is_tried_again_keeps_its_coaching_and_the_finished_game(load):
    table = load()
    table.upload(files.to_text(BLUNDER).encode())
    table.press("review")
    mistake = next(n for n, change in enumerate(table.mode.changes) if change.mistake)
    table.press("look_at", mistake)
    assert load().text("story") == table.text("story")
    table.press("retry", mistake)
    again = load()
    assert (again.text("story"), again.table.hidden) == (table.text("story"), {"moves"})
    again.press("choose", "turtle +1")
    again = load()
    assert ("Yes! That is the best" in again.text("story"), again.table.hidden) == (True, set())
    again.press("back_to_review")
    assert (again.table.record, again.mode.chosen) == (BLUNDER, mistake)


def test_a_game_belongs_to_its_game_and_the_address_follows_it(load):
    table = stepped(load(), 3)
    getaway = table.table.record
    table.upload(files.to_text(AppleGo(replace=True)).encode())
    assert stepped(table, 2).page.address == "/apple-go"
    assert table.page.outbox == load("apple-go").page.outbox != load().page.outbox
    assert (load().table.record, load("apple-go").table.record) == (getaway, table.table.record)


def test_a_game_from_a_walkthrough_is_under_play_and_the_walkthrough_under_learn(load):
    table = load("learn/getaway")
    table.press("learn_at", 4)
    assert table.page.address == "/learn/getaway"
    assert load(tiles=4).table.game.tiles == 4
    table.press("stop_learning")
    assert stepped(table, 3).page.address == "/getaway"
    assert load(tiles=4).table.record == table.table.record
    assert "step 5 of" in load("learn/getaway").text("story")


def test_an_edited_notebook_begins_a_new_game_and_shelves_the_old(load):
    old = stepped(load(), 3).table.record
    stepped(load(tiles=4), 1)
    assert load(tiles=4).table.game.tiles == 4
    assert old in shelved(load(tiles=4))


def test_a_draft_comes_back_and_is_shelved_if_it_is_left(load):
    table = load("apple-go", board=SMALL)
    table.press("edit_board")
    table.press("leave_editor")
    assert len(listed(table)) == 1
    table.press("edit_board")
    table.press("edit", "add log")
    draft, again = table.mode.draft.game, load("apple-go", board=SMALL)
    assert again.mode.draft.game == draft != again.table.game
    again.press("leave_editor")
    assert "kept in My games" in again.text("play")
    again.press("open_game", listed(again)[1])
    again.press("accept_board")
    assert (again.table.game, len(listed(again))) == (draft, 1)


@pytest.mark.parametrize(
    "presses",
    [
        [("experiment",), ("ask", "yellow"), ("follow", "x"), ("theory",), ("sample_size", "50")],
        [("experiment",), ("ask", "winner"), ("begin_at", "here"), ("again",)],
        [("how", "chances rabbit"), ("test_it",)],
        [("how", "grid"), ("test_it",)],
        [("experiment",), ("ask", "red"), ("data", {"text": "turtle, rabbit"}), ("use_data",)],
    ],
)
def test_an_experiment_comes_back_as_it_was(load, presses):
    table = stepped(load(), 4)
    for press in (*presses, ("run", 100)):
        table.press(*press)
    assert table.controller.ui.notice is None
    again = load()
    assert (again.page.lab, again.page.play) == (table.page.lab, table.page.play)
    again.press("leave")
    again = load()
    again.press("experiment")
    assert again.page.lab == table.page.lab


def test_a_comparison_and_half_typed_data_come_back(load):
    table = load()
    table.press("experiment")
    table.submit(("change", 1), tiles="3")
    table.press("run", 100)
    assert load().page.lab == table.page.lab
    table = load("apple-go")
    for press in ("experiment",), ("dialog", "data"), ("draft", {"text": "snail, sna"}):
        table.press(*press)
    assert "snail, sna" in load("apple-go").text("dialog")


def test_the_pool_keeps_a_students_longest_run_with_its_theory(load, new_page):
    group = register.open_class()
    student = register.join(group)

    def pooled(title):
        (pool,) = (pool for pool in class_pools(group).values() if title in pool.title)
        return pool.samples[0].pooled.trials, pool.samples[0].measured.theory

    table = load(who=student)
    for press in ("experiment",), ("ask", "winner"), ("run", 1_000):
        table.press(*press)
    table = load(who=student)
    table.press("run", 10)
    for press in ("again",), ("run", 10):
        table.press(*press)
    # The animals are alike and the cards are dealt at random.
    assert pooled("Who wins") == (1_010, pytest.approx(1 / 4, abs=1e-5))
    assert "Theory:" not in table.text("lab")

    new_page(student, "lesson/3")
    lesson = Student(3).predict()
    lesson.go("Simulate")
    for press in ("run", 1_000), ("again",), ("run", 10):
        lesson.table.press(*press)
    assert pooled("Lesson 3")[0] == 1_000


def test_the_scorers_example_shelves_what_was_entered(load):
    page = load("score")
    page.press("typed", {"seat": "0", "name": "hand", "text": "oak5"})
    for command in "example", "clear", "example":
        page.press(command)
    again = load("score")
    assert "North" in again.page.players
    _, own = listed(again)
    again.press("open_game", own)
    assert "Change the Oak 5" in load("score").page.players
