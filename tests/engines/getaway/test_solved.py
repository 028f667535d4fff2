import random
from dataclasses import dataclass
from itertools import permutations, product

import icepool
import numpy as np
import pytest

from garden_engines import Getaway, Record, Unsolvable, win_chances
from garden_engines.getaway import ANIMALS, Move, Roll, View
from garden_engines.getaway.fast import chain, solver
from garden_engines.getaway.fast.policies import function_policy, loyal_policy, random_policy
from garden_engines.getaway.fast.solver import solver_for
from garden_engines.getaway.odds import Forecast
from garden_engines.getaway.strategies import loyal
from garden_engines.odds.engine import seat_strategies
from garden_engines.strategy import random as at_random
from tests.engines.getaway import oracle
from tests.games import SETUPS

CARDS = ("turtle", "caterpillar")
OWN_DICE = {"red": SETUPS["getaway-own-dice"].red, "yellow": SETUPS["getaway-own-dice"].yellow}


def numbers(odds):
    return [*odds.chances.values(), odds.mean_turns]


def assert_solved_everywhere(game, deal, expected):
    for (seat, tiles), values in expected.items():
        view = View(game.tiles, tiles, seat, None, None, deal, True)
        assert numbers(Forecast(game, view).odds()) == pytest.approx(values, abs=1e-7)


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        (["random", "random"], [0.25, 0.25, 0.25, 0.25, 26.423944]),
        (["loyal", "loyal"], [0.483665, 0.020043, 0.476070, 0.020222, 27.944904]),
        (["person", "loyal"], [0.483665, 0.020043, 0.476070, 0.020222, 27.944904]),
        (["expert", "random"], [0.874738, 0.043297, 0.040983, 0.040983, 24.238271]),
    ],
)
def test_the_reference_values(players, expected):
    odds = win_chances(Getaway(players=players, favourites=CARDS))
    assert numbers(odds) == pytest.approx(expected, abs=1e-6)
    assert (odds.method, odds.never_ends) == ("solved", 0)
    assert odds.error < 1e-9


def test_the_reference_value_for_four():
    odds = win_chances(Getaway(players=["expert", *["random"] * 3], favourites=ANIMALS))
    assert odds.chances["turtle"] == pytest.approx(0.595739, abs=1e-6)


def test_a_race_small_enough_to_do_by_hand():
    # First to two steps, the Turtle stepping with p = 2/3: p² + 2p²q = 20/27, in 2 + 2pq turns.
    odds = win_chances(Getaway(tiles=1, red=["turtle"] * 4 + ["rabbit"] * 2, yellow=["x"] * 6))
    assert numbers(odds) == pytest.approx([20 / 27, 0, 0, 7 / 27, 22 / 9])


def test_random_play_agrees_with_icepool():
    game = Getaway(players=["random", "random"], tiles=1, **OWN_DICE)

    def turn(tiles, red, yellow):
        if 2 in tiles:
            return tiles
        moves = oracle.options(tiles, red, yellow)
        return icepool.Die([oracle.shifted(tiles, move) for move in moves])

    dice = icepool.Die(game.red), icepool.Die(game.yellow)
    ends = icepool.Die([(0, 0, 0, 0)]).map(turn, *dice, repeat="inf", star=False)
    winners = ends.map(lambda tiles: ANIMALS[tiles.index(2)], star=False)
    expected = {animal: float(winners.probability(animal)) for animal in ANIMALS}
    assert win_chances(game).chances == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("dice", [{}, OWN_DICE], ids=["default", "own"])
@pytest.mark.parametrize(
    "deal", [("rabbit", "turtle", "caterpillar"), ("caterpillar", "rabbit", "turtle")]
)
def test_every_position_agrees_with_the_oracle(dice, deal):
    game = Getaway(players=["loyal", "expert", "random"], tiles=2, **dice)
    choosers = [oracle.loyal_to(deal[0]), None, oracle.at_random]
    choosers[1] = oracle.best_by(oracle.best_wins(game, choosers, 1, deal[1]), 1, 3)
    assert_solved_everywhere(game, deal, oracle.chain(game, choosers))


@pytest.mark.parametrize("method", ["elimination", "lgmres"])
@pytest.mark.slow
def test_games_of_hundreds_of_turns_are_solved_too(method, monkeypatch, tmp_path):
    monkeypatch.setenv("GARDEN_ODDS_CACHE", str(tmp_path))
    if method == "lgmres":
        monkeypatch.setattr(chain, "_MOST_TO_ELIMINATE", 0)
    solver._for_built_ins.cache_clear()
    game = Getaway(players=["expert", "random"], tiles=3, yellow=["back"] * 6)
    choosers = [None, oracle.at_random]
    choosers[0] = oracle.best_by(oracle.best_wins(game, choosers, 0, "turtle"), 0, 2)
    expected = oracle.chain(game, choosers)
    assert expected[0, (0, 0, 0, 0)][4] > 200
    assert_solved_everywhere(game, CARDS, expected)


def test_a_sure_win_that_takes_a_very_long_time():
    game = Getaway(
        players=["expert", "loyal"], favourites=["rabbit", "turtle"], yellow=["back"] * 6
    )
    odds = win_chances(game)
    assert (odds.method, odds.chances["rabbit"]) == ("solved", pytest.approx(1))
    assert odds.mean_turns > 100_000


@pytest.mark.slow
def test_experts_who_do_not_settle_say_so():
    game = Getaway(players=["expert"] * 2, favourites=CARDS, tiles=4, yellow=["back"] * 5 + ["x"])
    assert "found no equilibrium" in win_chances(game).notes[0]


def test_a_callable_object_can_take_a_seat():
    @dataclass
    class Keen:
        weight: float

        def __call__(self, view, moves):
            return dict.fromkeys(moves, self.weight)

    odds = win_chances(Getaway(players=[Keen(1e308), "random"], tiles=1))
    assert (odds.strategies, odds.seats) == (("Keen", "random"), pytest.approx((0.25, 0.25)))


def test_random_deals_are_averaged():
    game = Getaway(players=["loyal", "random"], tiles=1, **OWN_DICE)
    starts = {
        deal: oracle.chain(game, [oracle.loyal_to(deal[0]), oracle.at_random])[0, (0, 0, 0, 0)]
        for deal in permutations(ANIMALS, 2)
    }
    odds = win_chances(game)
    assert numbers(odds) == pytest.approx(np.mean(list(starts.values()), axis=0))
    firsts = [values[ANIMALS.index(deal[0])] for deal, values in starts.items()]
    assert odds.seats[0] == pytest.approx(np.mean(firsts))


def test_odds_after_a_roll_and_after_each_move():
    game = Getaway(favourites=CARDS, tiles=2, positions={"caterpillar": 2, "rabbit": 2})
    expected = oracle.chain(game, [oracle.loyal_to(card) for card in CARDS])
    rolled = Record(game).then("roll hedgehog back")
    held_back = [expected[1, (0, 0, 1, 2)], expected[1, (0, 0, 2, 1)]]
    assert numbers(win_chances(rolled)) == pytest.approx(np.mean(held_back, axis=0))
    forecast = Forecast(game, game.view(rolled.state, 0))
    assert numbers(forecast.odds(Move("hedgehog", 1))) == pytest.approx(expected[1, (0, 1, 2, 2)])


def test_the_tabulated_strategies_match_the_readable_ones_move_by_move():
    race = solver_for(Getaway(tiles=2, **OWN_DICE)).race
    assert random_policy(race) == pytest.approx(function_policy(race, at_random, 0, (None, None)))
    for animal in ANIMALS:
        readable = function_policy(race, loyal, 0, (animal, None))
        assert loyal_policy(race, animal) == pytest.approx(readable)


def test_a_users_function_is_solved():
    def hindmost(view, moves):
        return min(moves, key=lambda move: (view.tile(move.animal), move.step, move.animal))

    def same(tiles, moves):
        return [min(moves, key=lambda move: (tiles[move[0]], move[1], ANIMALS[move[0]]))]

    game, deal = Getaway(players=["loyal", hindmost], tiles=2), ("rabbit", "turtle")
    assert_solved_everywhere(game, deal, oracle.chain(game, [oracle.loyal_to("rabbit"), same]))


def test_a_function_whose_surroundings_change_is_solved_afresh():
    def nth(view, moves):
        return moves[index]

    game, index = Getaway(players=[nth, "random"], tiles=1), 0
    first = win_chances(game).chances["turtle"]
    index = -1
    assert win_chances(game).chances["turtle"] < 0.25 < first


@pytest.mark.slow
def test_a_function_with_dice_of_its_own_is_simulated_not_solved():
    rng = random.Random(1)
    game = Getaway(players=[lambda view, moves: rng.choice(moves), "random"], tiles=1, seed=1)
    odds = win_chances(game)
    assert odds.method == "simulated"
    assert "different ways" in odds.notes[0]
    assert odds.chances["turtle"] == pytest.approx(0.25, abs=0.02)


def test_the_stated_bound_on_an_equilibrium_is_true():
    game, deal = Getaway(players=["expert", "expert"], tiles=2), ("rabbit", "turtle")
    strategies = seat_strategies(game)

    def as_played(seat):
        def choose(tiles, moves):
            roll = next(
                r for r in product(game.red, game.yellow) if oracle.options(tiles, *r) == moves
            )
            view = View(game.tiles, tiles, seat, Roll(*roll), seat, deal, True)
            chosen = strategies[seat](view, ())
            return {(ANIMALS.index(m.animal), m.step): float(p) for m, p in chosen.items()}

        return choose

    choosers = [as_played(0), as_played(1)]
    played = oracle.chain(game, choosers)
    assert_solved_everywhere(game, deal, played)
    gains = [
        best - played[state][ANIMALS.index(card)]
        for seat, card in enumerate(deal)
        for state, best in oracle.best_wins(game, choosers, seat, card).items()
    ]
    stated = win_chances(Record(game).then("deal rabbit turtle")).gain
    assert stated == pytest.approx(max(gains), abs=1e-8)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.slow
def test_experts_on_the_real_track_settle_within_a_tenth_of_a_point(seats):
    odds = win_chances(Getaway(players=["expert"] * seats))
    assert 0 <= odds.gain < 0.001
    assert "by deviating" in odds.notes[0]


def test_a_game_that_never_ends_says_so():
    game = Getaway(
        players=["loyal"] * 2, favourites=CARDS, red=["hedgehog"] * 6, yellow=["back"] * 6
    )
    odds = win_chances(game)
    assert (numbers(odds), odds.never_ends) == ([0, 0, 0, 0, None], 1)
    assert "never ends" in str(odds)


def test_a_game_that_may_never_end_gives_the_chance():
    # Unless the first roll frees the Turtle (2 in 6), everyone goes back whenever they can.
    def spoiler(view, moves):
        return moves[0 if view.tile("turtle") == 3 and view.roll.red == "turtle" else -1]

    game = Getaway(
        players=[spoiler, spoiler],
        favourites=CARDS,
        tiles=3,
        red=["turtle"] * 2 + ["rabbit"] * 4,
        yellow=["back"] * 6,
        positions={"turtle": 3},
    )
    odds = win_chances(game)
    assert (odds.chances["turtle"], odds.never_ends) == pytest.approx((1 / 3, 2 / 3))
    assert odds.mean_turns is None


def test_too_much_work_is_refused_with_a_mend():
    with pytest.raises(Unsolvable, match="Shorten the track"):
        win_chances(Getaway(players=["expert"] * 4, cards="secret", tiles=15))
