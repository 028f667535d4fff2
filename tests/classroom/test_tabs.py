"""Two pages of the same thing: the older catches up, and writes over nothing."""

import re

import pytest

from garden_widgets.classroom import register
from garden_widgets.classroom.visit import Visit
from garden_widgets.kit.commands import RESENT
from garden_widgets.kit.keeping import merge_text, update
from garden_widgets.kit.ports import MemoryStore
from garden_widgets.teaching.model.work import read_work
from tests.classroom.pages import SMALL, listed, shelved, stepped
from tests.widgets.teaching.student import Student


@pytest.fixture
def lesson(new_page):
    student = register.join(register.open_class())

    def page():
        new_page(student, "lesson/3")
        return Student(3)

    return page


def tries(student, name="either"):
    return [each.text for each in student.session.work.answer(name).tries]


@pytest.mark.parametrize("store", [MemoryStore, lambda: Visit("browser")])
@pytest.mark.parametrize("kind", ["game", "outline"])
def test_a_write_that_is_overtaken_is_made_again(own_database, store, kind):
    store, rivals = store(), ["b", "c"]

    def add_a(text):
        if rivals:
            update(store, kind, "topic", lambda now: now + rivals.pop(0))
        return text + "a"

    assert update(store, kind, "topic", add_a) == "bca"
    assert not store.save(kind, "topic", "stale", 2)
    assert store.load(kind, "topic")[:2] == ("bca", 3)


@pytest.mark.parametrize(
    "press", [("toggle", "race"), ("catch_up",), ("step",), ("back",), ("review",)]
)
def test_an_older_table_catches_up_and_says_so(load, press):
    older = stepped(load(), 4)
    newer = stepped(load(), 12).table.record
    older.press(*press)
    assert "moved on in another tab" in older.text("play")
    assert older.table.record == newer == load().table.record
    assert shelved(older) == [newer]


def test_a_different_move_in_an_older_table_is_shelved_beside_the_newer(load):
    older = load()
    older.table.act("roll turtle rabbit")
    newer = load()
    newer.table.act("turtle +1", "roll rabbit x")
    older.press("choose", "rabbit +1")
    assert "kept in My games" in older.text("play")
    assert older.table.record == newer.table.record
    assert {str(record.actions[2]) for record in shelved(load())} == {"turtle +1", "rabbit +1"}


def test_two_tabs_may_hold_two_games(load):
    one = stepped(load(), 3)
    other = stepped(load(), 2)
    other.press("new")
    stepped(other, 2)
    one.press("catch_up")
    one.press("toggle", "race")
    assert (load().table.record, load().table.hidden) == (other.table.record, {"race"})
    assert one.table.record != other.table.record


def test_an_older_experiment_catches_up(load):
    older = load()
    for press in ("experiment",), ("ask", "red"), ("run", 10):
        older.press(*press)
    newer = load()
    for press in ("run", 1_000), ("data", {"text": "turtle, rabbit"}), ("use_data",):
        newer.press(*press)
    older.press("run", 10)
    assert older.mode.experiment.runner.trials == 1_010
    assert older.page.lab == newer.page.lab == load().page.lab


def test_two_drafts_of_one_board_are_both_kept(load):
    older = load("apple-go", board=SMALL)
    older.press("edit_board")
    newer = load("apple-go", board=SMALL)
    newer.press("edit", "add log")
    older.press("edit", "nudge left")
    assert older.mode.draft.game == newer.mode.draft.game
    older.press("my_games", 0)
    assert older.text("dialog").count("A board being edited") == 2


def test_two_scorers_add_up_unless_they_clash(load):
    def hand(page, seat, text, **more):
        page.press("typed", {"seat": seat, "name": "hand", "text": text, **more})

    def cards(page):
        return re.findall(r'aria-label="Change the (\w+ \d)', page.page.players)

    one = load("score")
    hand(one, "0", "oak1")
    other = load("score")
    hand(one, "0", "oak2")
    hand(other, "1", "oak3")
    assert cards(other) == ["Oak 2", "Oak 3"]
    hand(one, "1", "oak4")
    assert cards(one) == cards(load("score")) == ["Oak 2", "Oak 3"]
    hand(one, "1", "oak5", was="", **{RESENT: "1"})
    one.press("my_games", 0)
    assert (cards(one), one.page.dialog.count("open_game")) == (["Oak 2", "Oak 5"], 3)


def test_the_scorers_undo_stops_at_another_pages_cards(load):
    one = load("score")
    one.press("typed", {"seat": "0", "name": "hand", "text": "oak1"})
    load("score").press("typed", {"seat": "1", "name": "hand", "text": "oak5"})
    one.press("example")
    for press in ("open_game", listed(one)[1]), ("undo",), ("undo",):
        one.press(*press)
    one.press("open_game", listed(one)[1])
    assert "Oak 5" in one.page.players


def test_tries_from_two_pages_merge_and_the_first_prediction_stands(lesson):
    older, newer = lesson(), lesson().predict("1/4")
    newer.answer("either", "1/2")
    newer.go("Play")
    newer.play(lambda: len(newer.session.work.marks) == 3)
    older.predict("0.9")
    assert "another tab" in older.text
    assert (tries(older, "prediction"), older.session.work.step) == (["1/4"], 0)
    newer.answer("either", "1/3")
    older.answer("either", "1/5")
    newer.answer("either", "4/9")
    older.answer("either", "1/6")
    assert tries(older) == tries(lesson()) == ["1/2", "1/3", "1/5", "4/9"]
    assert lesson().session.work.marks == newer.session.work.marks


def test_a_lessons_older_table_and_trials_catch_up(lesson):
    older = lesson().predict()
    older.go("Play")
    newer = lesson()
    newer.play(lambda: len(newer.session.work.marks) == 5)
    older.table.press("chance")
    assert older.table.page.chances == newer.table.page.chances
    for page, trials in (older, 10), (newer, 1_000), (older, 10):
        page.go("Simulate")
        page.table.press("run", trials)
    assert "out of 1,020 trials" in older.table.text("lab")


def test_what_is_sent_again_counts_once_and_replaces_nothing_newer(lesson):
    page, again = lesson().predict(), {RESENT: "1"}
    for more in {}, again:
        page.press("note", {"name": "reason", "was": "", "text": "Because", **more})
        for text in "1/2", "1/3":
            page.press("check", {"question": "either", "either": text, **more})
    page.press("note", {"name": "reason", "was": "Because", "text": "Two dice"})
    page.press("note", {"name": "reason", "was": "Because", "text": "Because so", **again})
    assert tries(page) == ["1/2", "1/3"]
    assert lesson().session.work.notes == {"reason": "Two dice\nBecause so"}


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("abc", "ab", "abc", "ab"),
        ("abc", "abc", "ab", "ab"),
        ("", "ab", "abc", "abc"),
        ("a", "ax", "a b", "a b\nax"),
        ("ax", "axy", "a b\nax", "a b\naxy"),
        ("abc", "", "abcd", "abcd"),
    ],
)
def test_two_edits_of_one_box(base, mine, theirs, merged):
    assert merge_text(base, mine, theirs) == merged


def test_the_browsers_storage_merges_from_what_was_last_written():
    one = Student(3).predict()
    written = one.stored
    other = Student(3, written)
    other.answer("either", "1/2")
    one.answer("either", "1/3")  # The browser refuses this write, and reports the other's.
    one.press("restore", {"text": other.stored, "since": written, "revision": 2})
    assert [t.text for t in read_work(one.stored).answer("either").tries] == ["1/2", "1/3"]
    other.press("start_again")
    one.press("restore", {"text": other.stored, "since": one.stored, "revision": 3})
    assert one.session.waits_for_prediction
