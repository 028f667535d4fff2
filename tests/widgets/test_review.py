"""The review as a page."""

import csv
import io
import re
from xml.etree import ElementTree

import pytest

from garden_engines import BadInput, Getaway, Record, files, luck_and_skill
from garden_engines.odds import valuing
from garden_widgets import review
from tests.games import SAMPLES, SETUPS, every_game, playout
from tests.widgets.driver import Driver

GAME = Getaway(
    favourites=["turtle", "rabbit"],
    tiles=1,
    red=["turtle/rabbit"] * 3 + ["turtle", "rabbit", "rabbit"],
    yellow=["x"] * 6,
)
BLUNDER = Record(GAME, 4).then("roll turtle/rabbit x", "rabbit +1", "roll rabbit x", "rabbit +1")


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(valuing, "_GAMES", 300)
    monkeypatch.setattr(valuing, "_FEWEST_GAMES", 4)


def room(table):
    return table.mode


@every_game
@pytest.mark.slow
def test_every_change_can_be_looked_at_and_every_turning_point_tried_again(game):
    record = playout(game, 1)
    table = Driver(record)
    table.press("review")
    shown = room(table).words.review
    for index in range(0, len(shown.changes), 1 + len(shown.changes) // 15):
        table.press("look_at", str(index))
        assert ("a mistake" in table.text("story")) == shown.changes[index].mistake
    assert ("±" in table.text("lab")) == (shown.method == "simulated")
    assert re.findall("Try this move again|Replay from here", table.text("lab")) == [
        "Try this move again" if change.cause == "choice" else "Replay from here"
        for change in shown.turning_points
    ]
    for change in shown.turning_points:
        table.press("retry", str(shown.changes.index(change)))
        assert table.table.record.actions == record.actions[: change.step]
        table.press("step")
        table.press("back_to_review")
        assert table.table.record == record
    assert table.controller.ui.notice is None


def test_the_page_shows_the_engines_split():
    split, table = luck_and_skill(BLUNDER), Driver(BLUNDER)
    table.press("review")
    assert table.table.rows == split.rows
    text = " ".join(table.text("lab").split())
    assert f"At the start {split.start:.1%}" in text
    assert f"−{-100 * split.totals['choice']:.1f}" in text
    assert "The result 0%" in text


@pytest.mark.parametrize(
    ("move", "verdict"),
    [("turtle +1", "Yes! That is the best move"), ("rabbit +1", "the same move")],
)
def test_a_mistake_is_tried_again_without_the_answer_on_show(move, verdict):
    table = Driver(BLUNDER)
    table.press("review")
    table.press("retry", str(next(n for n, c in enumerate(room(table).changes) if c.mistake)))
    assert "%" not in table.text("play").partition("Your turn")[2] != ""
    assert "Find a better move" in table.text("story")
    table.press("choose", move)
    assert verdict in table.text("story")
    assert (table.table.hidden, table.table.record.seed) == (set(), BLUNDER.seed)


def test_a_saved_game_is_reviewed_and_downloaded():
    table = Driver("apple-go")
    table.upload(files.to_text(BLUNDER).encode())
    table.press("review")
    table.press("save", "review.csv")
    table.press("save", "review.svg")
    sample = (SAMPLES / "review-1.csv").read_text(encoding="utf-8")
    written, kept = (
        [*csv.reader(io.StringIO(text))] for text in (table.downloads["getaway-review.csv"], sample)
    )
    assert written == kept
    assert (
        "Your chance of winning"
        in ElementTree.fromstring(table.downloads["getaway-review.svg"]).itertext()
    )


def test_an_unfinished_game_is_reviewed_only_for_whoever_may_see_it():
    def reviewed(name):
        table = Driver(Record(SETUPS[name], 1, playout(SETUPS[name], 1).actions[:5]))
        table.press("review")
        return table

    own = reviewed("getaway-secret")
    own.press("seat", "1")
    assert (room(own).seats, room(own).seat) == ([0], 0)
    assert "As it stands" in own.text("lab")
    own.press("retry", "1")
    assert "Finish the game first" in own.text("play")
    assert "Finish the game first" in reviewed("getaway-shared").text("play")


def test_a_game_that_has_not_begun_has_no_review():
    table = Driver()
    table.press("review")
    assert "nothing to review yet" in table.text("play")
    with pytest.raises(BadInput, match="Give a Record"):
        review("getaway")


def test_the_review_by_itself_seats_a_person_in_a_bots_place():
    alone = Driver(BLUNDER, 1, opener=review)
    assert "Loyal bot’s chance of winning" in alone.text("lab")
    assert "<button" not in alone.page.bar
    alone.press("retry", "0")
    assert alone.table.game.players == ("person", "person")


def test_a_review_that_fails_says_why_and_does_not_pretend_to_work(monkeypatch):
    def fail(record, seat, rough_first):
        raise BadInput("Too large.")
        yield

    monkeypatch.setattr("garden_widgets.table.modes.review.mode.reviewing", fail)
    table = Driver(BLUNDER)
    table.press("review")
    assert "Too large." in table.text("play")
    assert table.text("lab") == "The review could not go on."


def test_a_game_that_ends_on_a_forced_move_has_no_information_to_account_for():
    table = Driver(str(SAMPLES / "forced-ending.json"))
    table.press("review")
    shown = room(table).words.review
    assert len(shown.record.game.prompt([*shown.record.states()][-2]).actions) == 1
    assert shown.sums["information"] == valuing.Amount(0)
    assert shown.last in (valuing.Amount(0), valuing.Amount(1))
    assert shown.start + sum(shown.totals.values()) == pytest.approx(shown.result)
    assert "Luck or skill?" in table.text("lab")


@pytest.mark.slow
def test_a_slow_review_is_rough_first_and_keeps_its_place_as_it_sharpens(monkeypatch):
    monkeypatch.setattr(valuing, "_FEWEST_GAMES", 32)
    record = playout(SETUPS["arboretum"], 1)
    table = Driver(Record(record.game, record.seed, record.actions[:40]))
    table.press("open_hands")
    table.press("review")
    sharp = room(table).words.review
    room(table)._reviews.clear()
    work = room(table)._worker._work = room(table)._work(0, watched=True)
    while not (room(table).words and room(table).words.review.whole):
        next(work)()
    table.press("look_at", "3")
    step = room(table).change.step
    assert room(table).words.review.games * 10 < sharp.games
    assert "rough result" in table.text("lab")
    assert "Luck or skill?" in table.text("lab")
    assert not room(table).finished
    for job in work:
        job()
        assert room(table).change.step == step
    assert room(table).words.review == sharp
