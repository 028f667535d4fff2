"""The puzzles' page."""

import re
from datetime import timedelta

import pytest

from garden_engines.packing import pack
from garden_engines.problems.puzzles import puzzle_of
from garden_engines.problems.puzzles import puzzles as bank
from garden_widgets import puzzles
from garden_widgets.classroom import register
from garden_widgets.classroom.merging import merge_students
from garden_widgets.classroom.visit import Visit
from garden_widgets.table.modes.puzzles import mode
from garden_widgets.table.modes.puzzles.calibration import summary
from garden_widgets.table.shell import puzzle_table
from tests.games import SAMPLES
from tests.widgets.driver import Driver


def showing(puzzle):
    table = Driver(opener=puzzles)
    table.press("open_link", pack(puzzle.id))
    return table


@pytest.mark.parametrize("puzzle", bank()[:48:6], ids=lambda puzzle: puzzle.id)
def test_no_odds_show_until_the_answer_and_then_the_working_does(puzzle):
    table = showing(puzzle)
    for order, value in ("toggle_all", None), ("step", None), ("chance", None), ("how", "moves"):
        table.press(order, value)
    table.press("dialog", "")
    assert not re.search(r"\d\.\d%|go-best", "".join(table.everything_sent[2:]))
    assert (table.page.under, table.table.record) == ("", puzzle.record)
    if puzzle.best:
        wrong = next(move for move in table.moves if move != puzzle.best)
        table.press("choose", wrong)
        table.press("choose", puzzle.best)
        assert "✗ The best move is" in table.text("play")
        assert "found 0 of 1" in table.text("chances")
    else:
        table.press("guess", "45")
        assert f"It is about {puzzle.chance:.0%}. You said 45%" in table.text("play")
        assert f"was {abs(round(45 - 100 * puzzle.chance))} point" in table.text("extras")
    assert "What it rests on" in table.text("under")
    assert table.table.record == puzzle.record


def test_the_working_of_a_simulated_guess_sharpens_to_the_verdicts_number():
    puzzle = next(each for each in bank() if (each.game, each.kind) == ("arboretum", "guess"))
    table = showing(puzzle)
    table.press("guess", "45")
    table.controller.refiner.work()
    assert f"{puzzle.chance:.2%}" in table.text("under")


def test_a_sort_of_puzzle_can_be_chosen_until_it_runs_out():
    table = Driver(opener=puzzles)
    for wanted in "game getaway", "kind guess", "level 3":
        table.press("puzzle", wanted)
    for _ in range(6):
        shown = table.mode.progress.puzzle
        assert (shown.game, shown.kind, shown.level) == ("getaway", "guess", 3)
        table.press("guess", "95")
        table.press("puzzle", "next")
    assert "You have done all 6 of those" in table.text("play")
    assert "too high" in table.text("extras")


def test_a_summary_of_guesses():
    assert summary([(25, 35), (55, 51)]) == "Your 2 guesses are 7 points off, on average."
    assert "too low" in summary([(5, 20)] * 5)


def test_answers_are_kept_across_tabs_and_another_day_brings_its_puzzle(new_page, monkeypatch):
    new_page("browser", "puzzles")
    one, other = showing(bank()[30]), showing(bank()[31])
    for table in one, other:
        table.press("guess", "45")
    again = Driver(opener=puzzles)
    assert (again.mode.progress.puzzle, len(again.mode.progress.answers)) == (bank()[31], 2)
    tomorrow = mode.today() + timedelta(1)
    monkeypatch.setattr(puzzle_table, "today", lambda: tomorrow)
    assert Driver(opener=puzzles).mode.progress.puzzle == puzzle_of(tomorrow)


def test_the_sample_of_format_1_opens_and_joins_another_students(new_page):
    group = register.open_class()
    gone, stays = register.join(group), register.join(group)
    text = (SAMPLES / "puzzles-1.json").read_text(encoding="utf-8")
    Visit(gone.owner, student=gone.id).save("table", "puzzles", text, 0)
    new_page(stays, "puzzles")
    showing(bank()[31]).press("guess", "45")
    merge_students(gone, stays)
    assert "You have done 3 of 144, and found 1 of 1" in Driver(opener=puzzles).text("chances")
