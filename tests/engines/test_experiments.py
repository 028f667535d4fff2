"""Questions and their trials, against hand derivations, icepool and the rules."""

import tracemalloc
from collections import Counter
from fractions import Fraction

import icepool
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from garden_engines import (
    AppleGo,
    Arboretum,
    BadInput,
    Getaway,
    Over,
    Record,
    questions,
    simulate,
    tournament,
    win_chances,
)
from garden_engines.experiments.games import Played
from garden_engines.intervals import share
from garden_engines.odds.engine import ENGINES
from garden_engines.seeds import game_seed, luck, lucks
from garden_engines.trials.bags import Drawn
from garden_engines.trials.results import Results
from tests.games import AT_THE_POCKET, every_game, playout

SOLVED = Getaway(players=["expert", "random"], favourites=["turtle", "caterpillar"])


def midway(game):
    record = playout(game, 1)
    return Record(game, 1, record.actions[: len(record.actions) * 2 // 3])


def test_theories_that_can_be_found_by_hand():
    asked = questions("getaway")
    assert asked["forward-turtle"].theory == {"yes": Fraction(16, 36), "no": Fraction(20, 36)}
    assert set(asked["red"].theory.values()) == {Fraction(1, 6)}
    assert asked["seat"].theory["nobody"] == pytest.approx(1 - sum(win_chances("getaway").seats))
    assert questions(SOLVED)["length"].theory == {"turns": pytest.approx(24.238271, abs=1e-6)}
    assert questions("arboretum")["score"].theory is None


def test_a_snail_back_in_one_turn_agrees_with_icepool():
    deck = icepool.Deck({1: 6, 0: 43})
    backs = icepool.Die([1, 2, 2, 3, 0, 0]).map(lambda n: deck.deal(n).sum() if n else 0)
    assert questions("apple-go")["back"].theory["yes"] == backs.probability(">", 0)


@every_game
def test_really_rolling_and_drawing_agrees_with_every_exact_theory(game):
    drawn = [q for q in questions(midway(game), 0).values() if isinstance(q, Drawn)]
    assert drawn
    for question in drawn:
        results = question.run(20_000, seed=1)
        assert sum(question.theory.values()) == 1
        for outcome, chance in question.theory.items():
            test = stats.binomtest(int(results.count(outcome)), 20_000, float(chance))
            assert test.pvalue > 1e-5, (question, outcome)


def test_a_turn_that_runs_through_the_pile_draws_on_from_the_used_cards():
    game = AppleGo(pile={"left": 1, "straight": 1, "back": 2}, board="A..\n...\n.W.")
    record = Record(game).then("roll 3", "draw back", "draw back", "draw left", "snail back")
    back = questions(record)["back"]
    # One straight is left. The second card is one of left, back, back; a third always finds a back.
    assert back.theory["yes"] == Fraction(2, 6) * Fraction(2, 3) + Fraction(1, 6)
    assert back.run(20_000, 1).estimate("yes").holds(back.theory["yes"])


@every_game
def test_the_game_that_is_watched_is_the_one_that_is_counted(game):
    for source, seat in (game, None), (midway(game), 0):
        asked = questions(source, seat)
        winner, length = asked["winner"], asked["length"]
        for number in 1, 2:
            *states, last = (state for _, state in winner.rollouts.replay(5, number))
            prompt, one = game.prompt(last), range(number, number + 1)
            assert isinstance(prompt, Over)
            counted = zip(game.outcomes, winner.trials(5, one)[0], strict=True)
            assert tuple(outcome for outcome, won in counted if won) == prompt.result.outcomes
            assert length.trials(5, one)[0, 0] == sum(map(game.opens_turn, states))
            if "score" in asked:
                assert tuple(asked["score"].trials(5, one)[0]) == last.sheet.totals


def test_trials_from_the_start_are_the_games_of_a_simulation():
    results, odds = questions("apple-go")["winner"].run(500, 3), simulate("apple-go", 500, 3)
    assert results.estimate("worm") == (odds.chances["worm"], *odds.intervals["worm"])


@pytest.mark.parametrize("name", ["red", "forward-rabbit", "winner", "length"])
def test_the_same_seed_gives_the_same_results_however_they_are_sliced(name):
    question = questions(SOLVED)[name]
    whole, sliced, outcome = question.run(3_000, 7), Results(question, 7), question.outcomes[0]
    for first, last in (1, 2), (2, 12), (12, 1_013), (1_013, 3_001):
        sliced.add(question.trials(7, range(first, last)))
    assert sliced.rows == whole.rows != question.run(3_000, 8).rows
    assert list(sliced.trail(outcome)) == list(whole.trail(outcome))
    values = whole.first[:, 0]
    assert sliced.samples(outcome, 30) == pytest.approx(values.reshape(-1, 30).mean(axis=1))
    for trials, measure in whole.trail(outcome):
        assert measure.value == pytest.approx(values[:trials].mean())


def test_many_lucks_at_once_are_the_lucks_of_each_game():
    assert lucks(9, np.arange(4, 8), 3).tolist() == [luck(game_seed(9, n), 3) for n in range(4, 8)]


def test_intervals_are_scipys():
    results = questions(SOLVED)["length"].run(40, 1)
    student = stats.ttest_1samp(results.first[:, 0], 0).confidence_interval()
    assert results.estimate("turns")[1:] == pytest.approx(tuple(student))
    assert share(7, 40)[1:] == pytest.approx(
        tuple(stats.binomtest(7, 40).proportion_ci(method="wilson"))
    )


def test_the_interval_of_a_difference_is_newcombes_worked_example():
    assert share(56, 70).minus(share(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=5e-5)


@pytest.mark.parametrize(
    ("source", "name", "outcome"),
    [
        (SOLVED, "winner", "turtle"),
        (SOLVED, "winner", "rabbit"),
        (SOLVED, "length", "turns"),
        (Record(SOLVED).then("roll turtle back", "turtle +1", "roll rabbit back"), "seat", "1"),
        (AppleGo(replace=True), "winner", "worm"),
        (AppleGo(replace=True), "length", "turns"),
        (AT_THE_POCKET, "turn", "worm moves"),
    ],
)
@pytest.mark.slow
def test_the_intervals_cover_solved_values_about_95_times_in_100(source, name, outcome):
    question = questions(source)[name]
    truth, covered = question.theory[outcome], 0
    for sample in np.split(question.trials(1, range(1, 300_001)), 1_000):
        results = Results(question, 1)
        results.add(sample)
        covered += results.estimate(outcome).holds(truth)
    assert 925 <= covered <= 975


def test_the_intervals_of_a_difference_cover_it_about_95_times_in_100():
    first, second = (questions(AppleGo(replace=True, must_lay=m))["winner"] for m in (False, True))
    wins = [
        q.trials(n, range(1, 200_001))[:, 0].reshape(1_000, -1).sum(axis=1)
        for n, q in enumerate((first, second))
    ]
    gaps = (share(b, 200).minus(share(a, 200)) for a, b in zip(*wins, strict=True))
    assert 925 <= sum(gap.holds(0.268005 - 0.535299) for gap in gaps) <= 975


def test_results_hold_no_more_after_a_million_trials_than_after_a_fifth_of_that():
    def held(trials):
        tracemalloc.start()
        results = question.run(trials, 1)
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert results.trials == trials
        return size

    question = questions("apple-go")["die"]
    question.run(10, 1)
    assert held(1_000_000) < 1.1 * held(200_000)


def test_slow_strategies_are_offered_fewer_trials():
    def most(game):
        return questions(game)["winner"].most_trials

    assert most("getaway") == most("arboretum") == 1_000_000
    assert most(Getaway(players=[lambda view, moves: moves, "loyal"])) == 10_000
    assert most(Arboretum(players=["expert", "greedy"])) == 100


@pytest.mark.parametrize("mystery", ENGINES["apple-go"].mysteries, ids=lambda each: each.id)
def test_a_mystery_holds_every_kind_and_follows_its_seed(mystery):
    bags = [mystery.question(seed).bags[0] for seed in range(300)]
    assert {(len(bag.things), len(bag.counts)) for bag in bags} == {(mystery.size, 4)}
    assert mystery.question(5).bags[0] == bags[5]
    assert Counter(bags).most_common(1)[0][1] < 50


def test_a_seats_questions_know_no_other_hand():
    def theories(rival):
        game = Arboretum(hands=["oak1 oak2 oak3 maple1 maple2 maple3 maple4", rival])
        asked = questions(Record(game), 0)
        played = [q.run(20, 1).rows for q in asked.values() if isinstance(q, Played)]
        return played, {name: question.theory for name, question in asked.items()}

    assert theories("oak4 oak5 oak6 oak7 oak8 maple5 maple6") == theories(
        "cassia1 cassia2 cassia3 cassia4 cassia5 cassia6 cassia7"
    )


def test_a_tournament_agrees_with_the_solved_odds_and_goes_into_pandas():
    def forward(view, moves):
        return [move for move in moves if move.step > 0]

    game = Getaway(tiles=2, favourites=["turtle", "rabbit"])
    table = pd.DataFrame(tournament(game, [forward, "loyal"], games=1_500, seed=1))
    assert table[["strategy", "opponent", "games"]].values.tolist() == [
        ["forward", "loyal", 3_000],
        ["loyal", "forward", 3_000],
    ]
    line_ups = [forward, "loyal"], ["loyal", forward]
    first, second = (win_chances(Getaway(**vars(game) | {"players": p})).seats for p in line_ups)
    assert table.low[0] < (first[0] + second[1]) / 2 < table.high[0]
    assert table.low[1] < (first[1] + second[0]) / 2 < table.high[1]


def test_in_a_team_game_each_strategy_plays_by_itself():
    (row,) = tournament(AppleGo(replace=True), {"best": "expert"}, 4_000, seed=1)
    assert (row["strategy"], row["opponent"], row["games"]) == ("best", None, 4_000)
    assert row["low"] < 0.535299 < row["high"]


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ("loyal", "is not a list"),
        (["loyal"], "at least 2"),
        ([lambda v, m: m, lambda v, m: m], "same name"),
        (["loyal", "exprt"], 'Did you mean "expert"'),
    ],
)
def test_a_tournament_refuses_unusable_entries(players, message):
    with pytest.raises(BadInput, match=message):
        tournament("getaway", players, 10)


def test_odds_go_into_pandas():
    solved, simulated = (
        pd.DataFrame(o.rows) for o in (win_chances(SOLVED), simulate(SOLVED, 50, 1))
    )
    assert solved.set_index("outcome").chance["turtle"] == pytest.approx(0.874738, abs=1e-6)
    assert solved.low.isna().all()
    assert (simulated.low <= simulated.chance).all()
