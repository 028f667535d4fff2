"""The puzzles' stored answers, against the engines as they are, and against played-out games."""

from collections import Counter
from datetime import date, timedelta
from math import sqrt

import pytest

from garden_engines.game import Over
from garden_engines.odds.chances import forecasts
from garden_engines.odds.engine import seat_strategies
from garden_engines.problems import first_question
from garden_engines.problems.puzzle_finding import LEAST_LEAD, clear_best, first_chances
from garden_engines.problems.puzzles import puzzle_of, puzzles
from garden_engines.record import next_action

SOME = puzzles()[::13]


def test_every_game_has_both_kinds_at_each_level_and_each_day_has_its_own():
    counts = Counter((each.game, each.kind, each.level) for each in puzzles())
    assert (len(counts), {*counts.values()}) == (4 * 2 * 3, {6})
    days = (date(2030, 1, 1) + timedelta(n) for n in range(len(puzzles())))
    assert len({puzzle_of(day).id for day in days}) == len(puzzles())


def test_a_first_look_at_every_puzzle_agrees_with_its_answer():
    for puzzle in puzzles():
        record = puzzle.record
        best = record.game.read_action(puzzle.best) if puzzle.best else None
        first = next(forecasts(record, 0)[-1].estimates(best))
        noise = 4 * sqrt(0.25 / first.games) if first.games else 1e-4
        assert record.game.prompt(record.state).seat == 0
        assert first.seats[0] == pytest.approx(puzzle.chance, abs=noise), puzzle.id


@pytest.mark.on_request
@pytest.mark.parametrize("puzzle", [each for each in puzzles() if each.best], ids=lambda p: p.id)
def test_every_best_move_is_clear_of_the_noise(puzzle):
    record = puzzle.record
    choices = record.game.prompt(record.state).actions
    best, _, lead = clear_best(forecasts(record, 0)[-1], choices)
    assert (str(best), lead >= LEAST_LEAD) == (puzzle.best, True)


def wins_by_the_rules(record, games):
    game, start, won = record.game, record.state, 0
    strategies = seat_strategies(game)
    for seed in range(games):
        state, step = start, 0
        while not isinstance(prompt := game.prompt(state), Over):
            state, _ = game.apply(state, next_action(game, state, strategies, seed, step))
            step += 1
        won += 0 in prompt.result.winners
    return won / games


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", [p for p in SOME if p.game != "arboretum"], ids=lambda p: p.id)
def test_games_played_by_the_readable_rules_bear_a_chance_out(puzzle):
    record = puzzle.record.then(*[puzzle.best] * bool(puzzle.best))
    assert wins_by_the_rules(record, 200) == pytest.approx(puzzle.chance, abs=3 * sqrt(0.25 / 200))


def test_the_home_pages_odds_are_the_solvers():
    assert first_question.chances() == pytest.approx(first_chances(), abs=1e-5)
