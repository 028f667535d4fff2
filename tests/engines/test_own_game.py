"""A game with only four members."""

import random
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import pytest

from garden_engines import (
    BadInput,
    Chance,
    Choice,
    IllegalMove,
    Over,
    Record,
    Result,
    after,
    check_game,
    coin,
    die,
    game_length,
    luck_and_skill,
    markov_chain,
    questions,
    save,
    simulate,
    tournament,
    win_chances,
)
from garden_engines.experiments.own_question import Asking
from tests.other_game.race_to_ten import RaceToTen, State


@cache
def mover_wins(total):
    """At random it adds 1 half the time, and 0 or 3 a quarter each: w = a + (1 - w) / 4."""
    if total >= 10:
        return Fraction(0)
    onward = (1 - mover_wins(total + 1)) / 2 + (1 - mover_wins(total + 3)) / 4
    return (onward + Fraction(1, 4)) / Fraction(5, 4)


class Toss:
    """A plain class, whose luck is nobody's: call it, and toss until it does not land on edge."""

    players = ("person", "random")

    def start(self):
        return (0, None, None)

    def prompt(self, state):
        seat, call, side = state
        if side:
            return Over(Result(("done",), (seat,) if side == call else ()))
        if call:
            return Chance({"heads": 2, "tails": 1, "edge": 1}, None)
        return Choice(seat, ["heads", "tails", "pass"] if seat == 0 else ["heads"])

    def apply(self, state, action):
        seat, call, _ = state
        if action in ("pass", "edge"):
            return (1 if action == "pass" else seat, call, None), ()
        return (seat, call, action) if call else (seat, action, None), ()


class Card(NamedTuple):
    card: str | None = None
    guess: str | None = None


@dataclass
class Guess:
    players: tuple = ("person",)
    outcomes = ("right", "wrong")

    def start(self):
        return Card()

    def prompt(self, state):
        if state.guess:
            right = state.guess == state.card
            return Over(Result(("right" if right else "wrong",), (0,) * right))
        return Choice(0, ("heads", "tails")) if state.card else Chance(coin(), 0)

    def apply(self, state, action):
        return (state._replace(guess=action) if state.card else Card(action)), (f"It is {action}.",)

    def view(self, state, seat):
        return state._replace(card="face down") if state.card and not state.guess else state

    def imagine(self, view, rng):
        hidden = view.card == "face down"
        return view._replace(card=rng.choice(["heads", "tails"])) if hidden else view


def test_its_odds_are_simulated_and_its_chain_is_exact():
    game = RaceToTen()
    odds = win_chances(game)
    low, high = simulate(game, 2_000, 1).intervals["seat 1"]
    assert low < mover_wins(0) < high
    assert (odds.method, [*odds.chances]) == ("simulated", ["seat 1", "seat 2", "nobody"])
    quarter = Fraction(1, 4)
    assert after(game, 1) == {State(1, 1): 2 * quarter, State(0, 1): quarter, State(3, 1): quarter}
    won = after(game, 200).chance(lambda state: state.to_move == 1)
    assert float(won) == pytest.approx(mover_wins(0), abs=1e-12)
    turns = sum(n * p for n, p in game_length(game).items())
    assert turns == pytest.approx(odds.mean_turns, abs=0.2)
    assert markov_chain(game).states[0] == State()


def test_a_turn_lasts_while_one_seat_is_to_act_even_through_a_loop():
    assert game_length(Toss()) == pytest.approx({1: 2 / 3, 2: 1 / 3})
    odds = simulate(Toss(), 3_000, 1)
    assert odds.chances == pytest.approx(
        {"seat 1": 1 / 3, "seat 2": 2 / 9, "nobody": 4 / 9}, abs=0.03
    )
    assert odds.mean_turns == pytest.approx(4 / 3, abs=0.03)


def test_an_action_reads_as_its_text():
    record = Record(RaceToTen()).then("roll", "3")
    assert (record.actions, record.state) == (("roll", 3), State(3, 1))
    with pytest.raises(IllegalMove, match="Use add one or roll"):
        record.then("jump")
    assert win_chances(record).seats[1] == pytest.approx(mover_wins(3), abs=0.07)
    assert questions(record)["winner"].run(10, 1).trials == 10
    assert luck_and_skill(record).method == "simulated"


def test_functions_take_its_seats_in_a_tournament_and_during_a_game():
    def closer(view, moves):
        return "add one" if view.total == 9 else "roll"

    results = tournament(RaceToTen(), ["random", closer], 300, 1)
    assert results.league[0]["strategy"] == "closer"
    nine = Record(RaceToTen(("person", closer))).then(*["roll", 3] * 3)
    assert win_chances(nine).seats == (0, 1)


def test_its_own_view_keeps_its_secret():
    record = Record(Guess(players=(lambda view, moves: "heads",))).then("heads")
    assert win_chances(record, 0).chances["right"] == pytest.approx(0.5, abs=0.07)
    assert "heads" not in repr(record.game.observe(Card(), "heads", 0))


def test_sound_games_pass_the_checks():
    assert [check_game(game) for game in (RaceToTen(), Toss(), Guess())] == [None] * 3


def faulty(base, **members):
    return type("Mine", (base,), members)()


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (RaceToTen, r"Give one of its games: RaceToTen\(\)"),
        (type("Mine", (), {"players": ("person",)})(), "no start, prompt or apply"),
        (faulty(Toss, players=2), "is not a list"),
        (faulty(Toss, players=("Ada", "Bo")), "not a kind of player"),
        (faulty(Toss, start=lambda self: [0, None, None]), "could be changed"),
        (faulty(Toss, prompt=lambda self, state: ["heads"]), "Return Chance"),
        (faulty(Toss, prompt=lambda self, state: Choice(2, "ab")), "Seats count from 0 to 1"),
        (faulty(Toss, prompt=lambda self, state: Choice(0, ())), "at least one action"),
        (faulty(Toss, apply=lambda self, state, action: state), r"return state, \(\)"),
        (faulty(Toss, apply=lambda self, s, a: ((0, None, random.random()), ())), "two results"),
        (faulty(Toss, outcomes=("won",)), "one or more of its own"),
        (faulty(Toss, view=lambda self, state, seat: 0), "both view and imagine"),
        (faulty(Guess, imagine=lambda self, view, rng: Card()), "does not fit the view"),
        (
            faulty(
                Toss,
                prompt=lambda self, s: Over(Result((), ())) if s[1] else Chance(die([1, "1"]), 0),
            ),
            "read the same",
        ),
    ],
)
def test_a_fault_in_a_game_is_named(game, words):
    with pytest.raises(BadInput, match=words):
        check_game(game)


def test_only_an_installed_game_can_be_saved(tmp_path):
    with pytest.raises(BadInput, match="entry point"):
        save(RaceToTen(), tmp_path / "mine.toml")
    assert not (tmp_path / "mine.toml").exists()


class Nim:
    players, outcomes = ("random", "random"), ("won", "drawn", "quickly")

    def start(self):
        return None

    def prompt(self, state):
        results = {(0, 1): Result(("won", "quickly"), (0,)), (1, 1): Result(("drawn",), (0, 1))}
        return Over(results[state]) if state else Choice(0, ((0, 1), (1, 1)))

    def apply(self, state, action):
        return action, ()


@pytest.mark.parametrize(("move", "seats"), [(0, (1, 0)), (1, (0.5, 0.5))])
def test_a_move_may_be_a_tuple_and_winners_share_one_win(move, seats):
    game = faulty(Nim, players=(lambda view, moves: moves[move], "random"))
    assert simulate(game, 5).seats == seats
    assert simulate(faulty(Nim, team=True), 20).seats[0] == 1


def test_luck_that_is_nobodys_is_a_lone_players_turn_and_is_refused_among_several():
    def prompt(self, state):
        return Over(Result((), (0,))) if state else Chance(die([0, 1]), None)

    members = {"prompt": prompt, "start": lambda self: 0, "apply": lambda self, s, a: (a, ())}
    assert game_length(faulty(Toss, players=("person",), **members))[2] == 1 / 4
    for asking in check_game, game_length:
        with pytest.raises(BadInput, match="whose roll"):
            asking(faulty(Toss, **members))


def test_a_turn_with_a_loop_is_not_called_exact():
    question = Asking(lambda state: state[2] == "heads", True, 2).of(Record(Toss()))
    assert isinstance(question.theory["yes"], float)
    assert question.theory["yes"] == pytest.approx(2 / 3, abs=1e-12)
