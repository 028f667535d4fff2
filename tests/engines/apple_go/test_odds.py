from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import pairwise, permutations, product

import numpy as np
import pytest

from garden_engines import AppleGo, Record, win_chances
from garden_engines.apple_go import turn
from garden_engines.apple_go.board import READY_BOARDS, Head
from garden_engines.apple_go.fast.playouts import play_from
from garden_engines.apple_go.odds import Forecast, chances_by_square, plans
from garden_engines.apple_go.rules import choices
from garden_engines.apple_go.setup import Pile
from garden_engines.odds.engine import seat_strategies
from garden_engines.odds.playing import play_on
from garden_engines.strategy import random as at_random
from tests.engines.apple_go import oracle
from tests.games import playout

# The bottom right corner is a dead end.
SMALL = {
    "board": "A..\n.#.\n...\nW#.",
    "snail_steps": 3,
    "die": [1, 2, 3, 3, 2, "snail"],
    "pile": {"left": 4, "straight": 5, "right": 3, "back": 2},
}
TINY = {
    "board": "A.\n..\n.W",
    "die": [3, 1, 2, 3, "snail", 3],
    "pile": {"left": 1, "straight": 1, "right": 1, "back": 1},
}
TEAMS = [["random"], ["greedy"], ["expert"], ["expert", "random", "greedy"]]
FOUR_ERRORS = 0.0063  # Of a chance from 100,000 games.

either_reading = pytest.mark.parametrize("must_lay", [False, True])
rules_of = cache(oracle.Rules)


def lesson_of(game):
    """The same board and cards for one player, with the cards put back."""
    return rules_of(replace(game, players=["expert"], replace=True, seed=None))


def position(state):
    piles = oracle.cards_of(state.pile), oracle.cards_of(state.used), tuple(sorted(state.hand))
    return oracle.Position(
        state.head, state.snail, *piles, state.to_draw, state.has_laid, state.to_move
    )


def wander(game, games):
    """The unfinished states of some random games, each once."""
    records = (playout(game, seed, at_random) for seed in range(games))
    return list({position(s): s for r in records for s in r.states() if not s.ending}.values())


def numbers(odds):
    return [odds.chances["worm"], odds.mean_turns]


@pytest.mark.parametrize(("must_lay", "expected"), [(False, 0.535299), (True, 0.268005)])
def test_the_reference_values(must_lay, expected):
    odds = win_chances(AppleGo(replace=True, must_lay=must_lay))
    assert odds.method == "solved"
    assert odds.chances == pytest.approx({"worm": expected, "snail": 1 - expected}, abs=1e-6)


def test_the_reference_value_for_the_real_pile():
    odds = win_chances(AppleGo(seed=1))
    low, high = odds.intervals["worm"]
    assert odds.method == "simulated"
    assert low < 0.572 < high < low + 0.01


@either_reading
@pytest.mark.parametrize("players", TEAMS, ids="-".join)
def test_with_cards_put_back_each_position_and_choice_agrees_with_the_oracle(players, must_lay):
    game = AppleGo(players=players, replace=True, must_lay=must_lay, **SMALL)
    rules = rules_of(game)
    expected = rules.values(lesson_of(game))
    assert numbers(win_chances(game)) == pytest.approx(expected[rules.start], abs=1e-8)
    forecast = Forecast(game, game.start())
    for state in wander(game, 20):
        here = position(state)
        assert numbers(forecast.solved(state)) == pytest.approx(expected[here], abs=1e-8)
        assert set(map(str, choices(state))) == set(rules.choices(here))
        for choice in choices(state):
            (odds,) = Forecast(game, state).estimates(choice)
            after = rules.choices(here)[str(choice)]
            assert numbers(odds) == pytest.approx(expected[after], abs=1e-8)


def test_a_record_is_judged_from_its_last_card():
    game = AppleGo(players=["expert"], replace=True, **SMALL)
    record = Record(game).then("roll 3", "draw straight", "draw right", "draw back", "lay straight")
    expected = rules_of(game).best[position(record.state)]
    assert win_chances(record).chances["worm"] == pytest.approx(expected)


@either_reading
@pytest.mark.parametrize("players", [["expert"], ["greedy", "random"]], ids="-".join)
def test_the_real_pile_is_simulated_as_the_oracle_solves_it(players, must_lay):
    game = AppleGo(players=players, must_lay=must_lay, seed=1, **TINY)
    rules, states = rules_of(game), wander(game, 30)
    expected = rules.values(lesson_of(game))
    reshuffling = next(s for s in states if s.hand and s.to_draw > sum(s.pile))
    short = next(s for s in states if s.face == 3 and s.to_draw == 2 and not s.hand)
    choosing = next(s for s in states if s.laid and len(choices(s)) > 1)
    found = [(win_chances(game), rules.start)]
    for state, choice in [
        (reshuffling, None),
        (short, None),
        *product([choosing], choices(choosing)),
    ]:
        *_, odds = Forecast(game, state).estimates(choice)
        here = position(state)
        found.append((odds, rules.choices(here)[str(choice)] if choice else here))
    for odds, place in found:
        assert odds.chances["worm"] == pytest.approx(expected[place][0], abs=FOUR_ERRORS)
        assert odds.mean_turns == pytest.approx(expected[place][1], abs=0.04)


@pytest.mark.parametrize("head", [(3, 0, "up"), (2, 1, "right"), (2, 2, "up"), (0, 2, "up")])
@pytest.mark.parametrize(
    ("pile", "used", "put_back"),
    [
        (Pile(3, 2, 1, 2), Pile(1, 0, 4, 1), False),
        (Pile(0, 0, 1, 0), Pile(2, 1, 0, 2), False),
        (Pile(), Pile(1, 2, 1, 1), False),
        (Pile(0, 0, 0, 1), Pile(1, 0, 0, 0), False),
        (Pile(1, 2, 1, 1), Pile(), True),
    ],
    ids=["plenty", "reshuffle in mid-draw", "reshuffle first", "short draw", "put back"],
)
def test_the_tree_of_a_turn_counts_every_order_of_the_cards(head, pile, used, put_back):
    game = AppleGo(replace=put_back, **SMALL)
    top, under = oracle.cards_of(pile), oracle.cards_of(used)
    tree = turn.tree(replace(game.start(), head=Head(*head), pile=pile, used=used))
    assert {b.face: b.chance * 6 for b in tree} == Counter(game.die)
    for branch in tree:
        wanted = 0 if branch.face == "snail" else branch.face
        first = min(wanted, len(top))
        orders = product(
            permutations(top, first), permutations(under, min(wanted - first, len(under)))
        )
        hands = list(product(top, repeat=wanted)) if put_back else [a + b for a, b in orders]
        outcomes = Counter(
            "worm" if rules_of(game).fitting(head, hand) else "back" if "back" in hand else "snail"
            for hand in hands
        )
        assert branch.outcomes == {o: Fraction(outcomes[o], len(hands)) for o in turn.OUTCOMES}
        assert branch.any_back == Fraction(sum("back" in hand for hand in hands), len(hands))


@either_reading
def test_each_square_shows_its_best_chance(must_lay):
    game = AppleGo(must_lay=must_lay, **SMALL)
    best = lesson_of(game).best
    for state in filter(game.opens_turn, wander(game, 10)):
        alike = (p for p in best if p.snail == state.snail and not (p.hand or p.to_draw))
        starts = {p.head: best[p] for p in alike}
        expected = {head[:2]: starts[head] for head in sorted(starts, key=starts.get)}
        expected[state.head.square] = starts[state.head]
        assert chances_by_square(game, state) == pytest.approx(expected, abs=1e-8)


@either_reading
def test_each_plan_is_the_best_that_its_first_step_allows(must_lay):
    game = AppleGo(replace=True, must_lay=must_lay, **SMALL)
    lesson = lesson_of(game)
    for state in filter(choices, wander(game, 40)):
        found, ends = plans(game, state), lesson.choices(position(state))
        chances = {str(plan.actions[0]): plan.chance for plan in found}
        assert chances == pytest.approx({c: lesson.best[p] for c, p in ends.items()}, abs=1e-8)
        assert all(a.chance > b.chance - 1e-8 for a, b in pairwise(found))
        for plan in found:
            end = position(state)
            for action in plan.actions:
                end = lesson.choices(end)[str(action)]
            assert (end.head, end.snail, lesson.choices(end)) == (plan.end.head, plan.end.snail, {})
            assert plan.chance == pytest.approx(lesson.best[end], abs=1e-8)


def test_the_ready_boards_grow_harder_and_the_last_two_have_a_dead_end():
    games = [AppleGo(board=name, replace=True) for name in READY_BOARDS]
    easy, medium, hard = (win_chances(game).chances["worm"] for game in games)
    assert easy > medium + 0.05 > hard + 0.1
    for game in games:
        rules = rules_of(game)
        heads = {rules.start.head}
        for _ in rules.free:
            going = [head for head in heads if rules.far.get(head)]
            heads |= {rules.crawl(head, card) for head in going for card in oracle.BENDS} - {None}
        assert game.layout.dead_ends == heads - set(rules.far)
    assert [bool(game.layout.dead_ends) for game in games] == [False, True, True]


@pytest.mark.parametrize(
    "settings",
    [{"board": "medium"}, {**SMALL, "replace": True}, {**SMALL, "must_lay": True}, TINY],
    ids=["medium", "put back", "must lay", "tiny"],
)
def test_from_any_moment_the_kernel_plays_the_games_that_the_rules_do(settings):
    game = AppleGo(players=["greedy", "expert", "random"], **settings)
    states, strategies = wander(game, 12), seat_strategies(game)
    for step, state in enumerate(states[:: len(states) // 30]):
        fast = play_from(game, game.players, state, step, 7, range(1, 5))
        slow = play_on(game, strategies, lambda _, s=state: s, step, 7, range(1, 5))
        np.testing.assert_equal(vars(fast), vars(slow))
