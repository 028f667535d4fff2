"""Games as Markov chains, against the solvers, simulation and plain recursion."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from garden_engines import (
    AppleGo,
    BadInput,
    Chance,
    Getaway,
    Over,
    Record,
    Unsolvable,
    after,
    bot,
    game_length,
    markov_chain,
    simulate,
    tournament,
    win_chances,
)
from garden_engines.experiments.own_question import Asking
from garden_engines.odds.engine import seat_strategies
from tests.games import SETUPS, forward, playout

SHORT = Getaway(players=["loyal", "random"], favourites=["turtle", "rabbit"], tiles=1)
SMALL_BOARD = AppleGo(
    players=["greedy", "random"], replace=True, snail_steps=3, board="A..\n.#.\n..W"
)


def by_recursion(game, state, turns):
    """Every path, one at a time. A turn that is under way counts as one."""
    prompt = game.prompt(state)
    if isinstance(prompt, Over) or (game.opens_turn(state) and turns == 0):
        return Counter({state: Fraction(1)})
    if isinstance(prompt, Chance):
        actions = prompt.outcomes
    else:
        actions = seat_strategies(game)[prompt.seat](game.view(state, prompt.seat), prompt.actions)
    ends = Counter()
    for action, chance in actions.items():
        onward = by_recursion(game, game.apply(state, action)[0], turns - game.opens_turn(state))
        ends.update({end: chance * p for end, p in onward.items()})
    return ends


def mean(lengths):
    return sum(turns * chance for turns, chance in lengths.items())


@pytest.mark.parametrize(
    ("game", "turns"),
    [(SHORT, 0), (SHORT, 2), (Getaway(cards="secret"), 1), (AppleGo(), 1), (SETUPS["6plus"], 1)],
)
def test_after_is_exact(game, turns):
    assert after(game, turns) == by_recursion(game, game.start(), turns)


def test_a_turn_that_is_under_way_counts_as_one():
    record = Record(SHORT).then(*forward("rabbit"), "roll hedgehog back")
    assert after(record, 0) == {record.state: 1}
    assert after(record, 2) == by_recursion(SHORT, record.state, 1)
    assert mean(game_length(record)) == pytest.approx(1 + win_chances(record).mean_turns)
    chain = markov_chain(record)
    assert chain.states[chain.start.argmax()] == record.state


def test_a_finished_game_stays_as_it_ended():
    record = playout(SHORT, 1)
    assert after(record, 7) == {record.state: 1}
    assert game_length(record) == {0: 1}
    assert markov_chain(record).matrix.toarray().tolist() == [[1]]


def test_the_arrays_and_the_rules_agree_for_a_function():
    loyal = bot(SHORT, "loyal")
    own = replace(SHORT, players=(lambda view, moves: loyal(view, moves), "random"))
    for turns in 5, 6:
        assert after(own, turns) == after(SHORT, turns)


@pytest.mark.parametrize(
    "game",
    [Getaway(), SETUPS["getaway-own-dice"], SETUPS["getaway-secret"], SMALL_BOARD],
    ids=["real", "expert", "secret", "apple-go"],
)
def test_the_chain_ends_as_the_solver_says(game):
    odds, lengths, chain = win_chances(game), game_length(game), markov_chain(game)
    assert mean(lengths) == pytest.approx(odds.mean_turns, abs=1e-6)
    assert sum(lengths.values()) + lengths.tail == pytest.approx(1, abs=1e-12)
    assert 0 < lengths.tail < 1e-12
    assert np.allclose(chain.matrix.sum(axis=1), 1)
    now = chain.start
    for _ in range(max(lengths)):
        now = now @ chain.matrix
    won = Counter()
    for state, chance in zip(chain.states, now, strict=True):
        if isinstance(ending := game.prompt(state), Over):
            won[ending.result.outcomes[0]] += chance
    assert won == pytest.approx(odds.chances, abs=1e-6)


def test_apple_gos_lengths_are_those_of_its_rules():
    over = after(SMALL_BOARD, 2).chance(lambda state: state.ending)
    assert sum(p for n, p in game_length(SMALL_BOARD).items() if n <= 2) == pytest.approx(over)


def test_far_ahead_it_is_rounded_but_right():
    ended = after(SHORT, 31).chance(lambda state: state.escaped == "turtle")
    assert float(ended) == pytest.approx(win_chances(SHORT).chances["turtle"], abs=1e-9)


def test_a_game_that_may_never_end_says_so_in_its_tail():
    game = Getaway(
        players=["loyal", "loyal"],
        favourites=["turtle", "rabbit"],
        tiles=2,
        red=["turtle"] * 6,
        yellow=["back"] * 6,
    )
    assert game_length(game).tail == pytest.approx(win_chances(game).never_ends)
    assert game_length(game).tail > 0.5


@pytest.mark.parametrize(
    "asking",
    [
        lambda: game_length("apple-go"),
        lambda: markov_chain("arboretum"),
        lambda: after("arboretum", 1),
        lambda: markov_chain(Getaway(tiles=15, players=["loyal"] * 4)),
    ],
)
def test_where_states_cannot_be_listed_it_points_to_simulation(asking):
    with pytest.raises(Unsolvable, match=r"experiment\(game, event="):
        asking()


@pytest.mark.parametrize("name", ["getaway-own-dice", "6plus", "apple-go", "arboretum"])
def test_a_bot_plays_as_it_does_in_its_seat(name):
    game = SETUPS[name]
    players = [player if player != "person" else "random" for player in game.players]
    seated = replace(game, players=tuple(players))
    called = replace(game, players=tuple(bot(seated, player) for player in players))
    assert simulate(called, 3, 1, each_game=True) == simulate(seated, 3, 1, each_game=True)


def test_an_expert_can_be_called_from_any_seat():
    expert = bot(replace(SHORT, players=("loyal", "loyal")), "expert")
    wanted = win_chances(replace(SHORT, players=("loyal", "expert"))).seats
    assert win_chances(replace(SHORT, players=("loyal", expert))).seats == pytest.approx(wanted)
    with pytest.raises(BadInput, match="random, loyal or expert"):
        bot(SHORT, "greedy")


def test_a_row_a_game_adds_up_to_the_odds():
    rows, odds = simulate("getaway", 500, 3, each_game=True), simulate("getaway", 500, 3)
    assert Counter(row["winner"] for row in rows)["turtle"] == round(500 * odds.chances["turtle"])
    assert Counter(row["seat"] for row in rows)[1] == round(500 * odds.seats[1])
    assert np.mean([row["turns"] for row in rows]) == pytest.approx(odds.mean_turns)
    for row in simulate("arboretum", 20, 1, each_game=True):
        assert (
            row["seat"] is None or row[f"points_{row['seat']}"] >= row[f"points_{1 - row['seat']}"]
        )


def test_an_own_event_or_measure_has_trials_that_fit_its_theory():
    record = Record(SHORT).then(*forward("rabbit"), "roll hedgehog back")
    for asking in (
        Asking(lambda state: state.tile("turtle") > 0, True, 2),
        Asking(lambda state: state.tile("turtle") - state.tile("rabbit") / 4, False, 1),
        Asking(lambda state: state.escaped == "rabbit", True),
    ):
        (row, *_) = asking.of(record).run(1_000, 2).rows
        assert abs(row["estimate"] - row["theory"]) <= row["high"] - row["low"]
    assert row["theory"] == pytest.approx(win_chances(record).chances["rabbit"])


def test_with_history_it_gets_every_state():
    question = Asking(len, False, 3, history=True).of(Record(Getaway()))
    assert (question.theory, question.run(5, 1).rows[0]["estimate"]) == (None, 8)


def crashes(view, moves):
    return moves[9]


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (crashes, "The strategy Ada raised IndexError"),
        (lambda view, moves: None, "The strategy Ada returned None, which is not on offer"),
        (lambda view, moves: "turtle +1", "which is only text"),
        (lambda view, moves: {moves[0]: -1}, "the weight -1"),
        (lambda view, moves: np.zeros((2, 2)), "The strategy Ada"),
        (lambda view: 1, "TypeError"),
        (None, "The entry Ada is None"),
        (lambda view, moves: exit(), "SystemExit"),
    ],
)
def test_a_tournament_survives_a_faulty_function_and_names_it(function, words):
    results = tournament(SHORT, {"Bo": "random", "Ada": function, "Cy": "loyal"}, 200, 1)
    assert words in results.faults["Ada"]
    league = [(row["place"], row["strategy"], row["games"]) for row in results.league]
    assert league == [(1, "Cy", 400), (2, "Bo", 400), (None, "Ada", 0)]
    assert [row["fault"] for row in results] == [None, None, results.faults["Ada"]]
    assert "withdrawn" in results._repr_html_()


def test_games_against_a_strategy_that_fails_later_count_for_nobody():
    asked = []

    def tires(view, moves):
        asked.append(view)
        return moves[0] if len(asked) < 150 else 1 / 0

    results = tournament(SHORT, [tires, "loyal", "random"], 20, 1)
    assert {row["opponent"] for row in results} == {"loyal", "random", None}
    assert tournament(SHORT, [crashes, "loyal"], 5).league[0]["games"] == 0


def test_the_league_adds_up_each_strategys_rows():
    results = tournament(SHORT, ["random", "loyal", "expert"], 300, 1)
    for row in results.league:
        own = [each for each in results if each["strategy"] == row["strategy"]]
        assert row["chance"] == pytest.approx(sum(each["wins"] for each in own) / 1_200)
    assert "fault" not in results[0]
