"""What cannot be solved in good time is simulated, and the page says so."""

import asyncio
import threading

import pytest

from garden_engines import AppleGo, Getaway, Record, win_chances
from garden_engines.apple_go.fast import solver as apple_solver
from garden_engines.getaway.fast import solver
from garden_engines.intervals import margin
from tests.widgets.driver import Driver

UNALIKE = ["turtle", "turtle", "turtle", "hedgehog", "hedgehog", "caterpillar"]
SMALL = {"tiles": 3, "cards": "secret", "red": UNALIKE, "seed": 4}


def test_the_longest_track_with_secret_cards_is_simulated():
    table = Driver(tiles=15, cards="secret", red=UNALIKE, players=["person", *["random"] * 3])
    words = "These odds are simulated instead. This set-up would take too long to solve."
    assert words in table.text("chances")
    table.press("chance")
    assert table.text("play").count("±") == len(table.moves) > 0
    for command in ("how", "chances turtle"), ("how", "moves"), ("test_it",), ("run", "100"):
        table.press(*command)
        assert table.controller.ui.notice is None
    assert "100 trials" in table.text("lab")


def test_the_simulation_agrees_with_what_solving_would_have_given(monkeypatch):
    steps = "roll turtle x", "turtle +1", "roll hedgehog back", "hedgehog +1", "roll turtle rabbit"
    record = Record(Getaway(**SMALL, favourites=["rabbit", "hedgehog"])).then(*steps)
    solved = win_chances(record, 0)
    monkeypatch.setattr(solver, "_MOST_ROWS", 1)
    simulated = win_chances(record, 0)
    assert (solved.method, simulated.method) == ("solved", "simulated")
    for animal, chance in solved.chances.items():
        allowed = 2 * margin(chance, simulated.games)
        assert simulated.chances[animal] == pytest.approx(chance, abs=allowed)


def test_an_expert_who_would_keep_the_table_waiting_gives_way(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_ROWS", 1)
    table = Driver(**SMALL, players=["expert", "person"])
    assert "so a loyal bot has its seat" in table.text("play")
    table.press("step")
    table.press("step")
    assert "Loyal bot moved" in table.text("story")


def test_apple_go_says_why_it_is_not_solved(monkeypatch):
    monkeypatch.setattr(apple_solver, "_FEWEST_SWEEPS_ALLOWED", 3)
    monkeypatch.setattr(apple_solver, "_WORK_ALLOWED", 0)
    table = Driver("apple-go", replace=True, snail_steps=9, board="A..\n...\n...\n..W")
    assert "simulated instead. With this set-up a game can last" in table.text("chances")


def test_no_click_waits_for_the_solver(monkeypatch):
    """Auto-play moves for a person as the expert would, and the expert needs the solver."""
    solved, on_the_loop, best = threading.Event(), [], apple_solver.Solver.best.func

    def slowly(solver):
        if threading.current_thread() is threading.main_thread():
            on_the_loop.append(not solved.is_set())
        else:
            solved.wait()
        return best(solver)

    async def play():
        game = AppleGo(board="A..\n...\n..W", snail_steps=11)
        table = Driver(Record(game).then("roll 2", "draw straight", "draw left"))
        for command in [
            *[("auto",), ("step",), ("how", "chances worm"), ("how", "heat"), ("test_it",)],
            *[("dialog",), ("experiment",), ("leave",), ("review",), ("leave",), ("auto",)],
        ]:
            table.press(*command)
        assert "as soon as the odds are ready" in table.text("play")
        assert not table.controller.runner.runs_by_itself
        solved.set()
        table.controller.runner.solving.task.wait()
        assert table.controller.runner.runs_by_itself

    monkeypatch.setattr(apple_solver.Solver, "best", property(slowly))
    try:
        asyncio.run(play())
    finally:
        solved.set()
    assert not any(on_the_loop)
