import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, permutations, product

import numpy as np
import pytest

from garden_engines import Dist, Getaway6Plus, Record, simulate, win_chances
from garden_engines.getaway import ANIMALS
from garden_engines.getaway_6plus.fast import bridge
from garden_engines.getaway_6plus.fast.layout import WIDTH
from garden_engines.getaway_6plus.odds import Forecast
from garden_engines.getaway_6plus.rules import choices
from garden_engines.getaway_6plus.strategies import loyal
from garden_engines.getaway_6plus.values import Garden, Pending
from garden_engines.odds import playing
from garden_engines.odds.engine import seat_strategies
from garden_engines.odds.simulation import play_by_rules
from garden_engines.seeds import luck
from tests.engines.getaway_6plus import oracle

CARDS = ("turtle", "caterpillar")
OBJECTS = ("lettuce", "eater", "trampoline", "skater", "bush")
PAIRS = ["turtle/hedgehog", "caterpillar/rabbit"]
SETUPS = {
    "default": {},
    "skateboard first": {
        "start_effect": "skateboard",
        "effects": ["lettuce", "trampoline", *PAIRS * 2],
    },
    "long chains": {
        "start_effect": "trampoline",
        "effects": ["red", "yellow", "red", "lettuce", "skateboard", "bush", *PAIRS],
        "tiles": 8,
        "red": PAIRS * 3,
    },
    "often back": {
        "start_effect": "yellow",
        "effects": ["yellow", "lettuce", "trampoline", "bush", "rabbit"],
        "tiles": 4,
        "yellow": ["back", "x", "back", "turtle/rabbit", "back", "hedgehog"],
    },
}
every_setup = pytest.mark.parametrize("settings", SETUPS.values(), ids=SETUPS)


def wander(game, games):
    """(state, table) at each step of some random games, which the oracle leads.

    Half of the choices favour the last animal, so that many tiles flip.
    """
    rng = random.Random(1)
    for _ in range(games):
        state, table = game.start(), oracle.start(game)
        yield state, table
        while not oracle.winner(game, table):
            chosen, steps = oracle.steps(game, table)
            action, table = rng.choice(steps)
            if chosen and rng.random() < 0.5:
                action, table = max(steps, key=lambda step: sorted(step[1].tiles))
            state, _ = game.apply(state, game.read_action(action))
            yield state, table


def forecast(game, state, seat=0):
    return Forecast(game, game.view(state, seat))


@every_setup
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_step_agrees_with_the_oracle(settings, seats):
    game = Getaway6Plus(players=["random"] * seats, favourites=ANIMALS[:seats], **settings)
    for state, table in wander(game, 25):
        prompt = game.prompt(state)
        assert state.positions == table.tiles
        if animal := oracle.winner(game, table):
            assert prompt.result.outcomes == (animal,)
            continue
        chosen, steps = oracle.steps(game, table)
        actions = [action for action, _ in steps]
        assert prompt.seat == table.seat
        assert game.opens_turn(state) == (not (table.queue or table.offer or table.rerolling))
        if not chosen:
            assert {str(a): p for a, p in prompt.outcomes.items()} == Dist.uniform(actions)
            continue
        assert sorted(map(str, prompt.actions)) == sorted(actions)
        assert [getattr(state.garden, o) for o in OBJECTS] == [getattr(table, o) for o in OBJECTS]
        liked = oracle.loyal(game, table, ANIMALS[table.seat], actions)
        found = loyal(game.view(state, table.seat), prompt.actions)
        assert {str(a): p for a, p in found.items()} == Dist.uniform(liked)


def assert_near(odds, expected):
    """Within four standard errors of 100,000 games."""
    assert list(odds.chances.values()) == pytest.approx(expected[:4], abs=0.0063)
    assert odds.seats == pytest.approx(expected[[0, 2]], abs=0.0063)
    assert odds.mean_turns == pytest.approx(expected[4], abs=0.06)


@pytest.mark.parametrize(
    ("settings", "moments"),
    [
        (
            {
                "tiles": 2,
                "start_effect": "lettuce",
                "effects": ["yellow", "turtle/rabbit"],
                "yellow": ["x", "back", "x"] * 2,
            },
            ["lettuce 1", "turtle -1", "flip yellow"],
        ),
        (
            {
                "tiles": 3,
                "start_effect": "bush",
                "effects": ["trampoline", "skateboard", "red"],
                "yellow": ["x", "turtle", "x"] * 2,
            },
            ["reroll", "flip trampoline", "take skateboard", "take trampoline"],
        ),
    ],
    ids=["two tiles", "three tiles"],
)
def test_the_live_odds_are_those_of_the_oracles_chain(settings, moments):
    game = Getaway6Plus(
        players=["loyal", "random"], favourites=CARDS, red=PAIRS * 3, seed=1, **settings
    )
    seen = [(s, t) for s, t in wander(game, 30) if not oracle.winner(game, t)]
    picked = [next((s, t) for s, t in seen if m in dict(oracle.steps(game, t)[1])) for m in moments]
    onward = [after for _, t in picked for _, after in oracle.steps(game, t)[1]]
    expected = oracle.chain(game, CARDS, [oracle.start(game), *(t for _, t in picked), *onward])
    assert_near(win_chances(game), expected[oracle.start(game)])
    for state, table in picked:
        tables = {None: table, **dict(oracle.steps(game, table)[1])}
        for choice in (None, *choices(state)):
            *_, odds = forecast(game, state).estimates(choice)
            assert_near(odds, expected[tables[choice and str(choice)]])


def test_the_reference_values():
    odds = simulate(Getaway6Plus(players=["random"] * 2, favourites=CARDS), 1_000_000, seed=1)
    assert list(odds.chances.values()) == pytest.approx([0.2285, 0.2715] * 2, abs=0.0015)
    assert odds.mean_turns == pytest.approx(20.09, abs=0.03)


def test_the_next_back_is_as_likely_as_over_all_layouts():
    game = Getaway6Plus(tiles=4, effects=["red", "bush", "red", "yellow", "red", "yellow"])
    layouts = [(game.start_effect, *backs) for backs in permutations(game.effects, game.tiles)]
    for seen in {layout[:flipped] for layout in layouts for flipped in range(game.tiles + 1)}:
        backs = Counter(layout[len(seen)] for layout in layouts if layout[: len(seen)] == seen)
        expected = {back: Fraction(ways, backs.total()) for back, ways in backs.items()}
        assert game.next_back(replace(game.start(), garden=Garden(backs=seen))) == expected


@pytest.mark.parametrize(
    ("settings", "games"),
    [
        ({}, 5_000),
        ({"tiles": 3}, 5_000),
        ({"tiles": 15, "effects": ["red", "yellow"] * 8}, 5_000),
        ({"cards": "secret"}, 150_000),
    ],
)
def test_the_expert_beats_loyal_over_games_with_the_seats_swapped(settings, games):
    wins = Counter()
    for seed, players in enumerate(permutations(["expert", "loyal"])):
        odds = simulate(Getaway6Plus(players=players, **settings), games, seed)
        wins.update(dict(zip(players, odds.seats, strict=True)))
    # A game adds -1, 0 or 1 to the lead, so its standard deviation is below 1.
    assert (wins["expert"] - wins["loyal"]) / 2 > 1.96 / (2 * games) ** 0.5


@every_setup
@pytest.mark.parametrize("cards", ["open", "secret"])
def test_from_the_middle_of_a_chain_the_kernel_plays_the_games_that_the_rules_do(settings, cards):
    deal, players = ANIMALS[:3], ["expert", "loyal", "random"]
    game = Getaway6Plus(players=players, favourites=deal, cards=cards, **settings)
    moments = {
        (tuple(back for back, _ in t.queue)[:2], bool(t.offer), t.rerolling, bool(t.eater)): state
        for state, t in wander(game, 10)
        if not oracle.winner(game, t)
    }
    for step, state in enumerate(moments.values(), 1):
        worlds = Dist({state: 2, replace(state, favourites=deal[::-1]): 1})
        fast = bridge.play_from(game, game.players, worlds, step, 7, range(1, 3))
        slow = playing.play_on(
            game,
            seat_strategies(game),
            lambda s, w=worlds: w.pick(luck(s, 0)),
            step,
            7,
            range(1, 3),
        )
        np.testing.assert_equal(vars(fast), vars(slow))


@every_setup
@pytest.mark.parametrize("limit", [12, 10_000])
@pytest.mark.slow
def test_games_played_side_by_side_are_those_of_the_rules(settings, limit, monkeypatch):
    for module in bridge, playing:
        monkeypatch.setattr(module, "MAX_TURNS", limit)
    game = Getaway6Plus(players=["random", "loyal", "random"], **settings)
    numbers = range(1, WIDTH + 20)
    fast, slow = bridge.play_fast(game, 3, numbers), play_by_rules(game, 3, numbers)
    np.testing.assert_equal(vars(fast), vars(slow))
    assert fast.outcomes.any(axis=1).all() == (limit > 12)


def test_a_waiting_skateboard_goes_to_the_animal_that_flipped_it_in_the_odds_too():
    game = Getaway6Plus(
        players=["loyal", "random"], favourites=CARDS, tiles=3, red=PAIRS * 3, yellow=["x"] * 6
    )
    # The Turtle flipped the tile, and the Rabbit has moved since.
    waiting = Pending(1, "skateboard", "turtle")
    garden = Garden(backs=(game.start_effect, "skateboard"), queue=(waiting,), mover="rabbit")
    *_, odds = forecast(
        game, replace(game.start(), positions=(2, 2, 2, 3), garden=garden)
    ).estimates()
    hidden = tuple(back for back in game.effects if back != "skateboard")
    table = oracle.Table(hidden, (2, 2, 2, 3), flipped=2, queue=(("skateboard", "turtle"),))
    assert_near(odds, oracle.chain(game, CARDS, [table])[table])


def test_estimates_sharpen():
    game = Getaway6Plus(favourites=CARDS)
    estimates = list(forecast(game, game.start()).estimates())
    assert (estimates[0].games, estimates[-1].games) == (500, 100_000)
    for (earlier, later), animal in product(pairwise(estimates), ANIMALS):
        assert later.games > earlier.games
        assert np.ptp(later.intervals[animal]) < np.ptp(earlier.intervals[animal])


def test_secret_cards_do_not_leak_into_the_odds():
    def odds(cards, deal, seat):
        game = Getaway6Plus(players=["person", "loyal", "random"], cards=cards, tiles=2)
        moves = "roll turtle x", "turtle +1", "roll hedgehog/turtle x", "turtle +1"
        return win_chances(Record(game).then(f"deal hedgehog {deal}", *moves), seat)

    for seat in 0, None:
        assert odds("secret", "turtle rabbit", seat) == odds("secret", "rabbit turtle", seat)
    assert odds("open", "turtle rabbit", 0) != odds("open", "rabbit turtle", 0)


def test_a_loyal_bots_move_gives_its_secret_card_away():
    # With the Turtle ahead, only its owner would move it again.
    def odds(cards):
        game = Getaway6Plus(players=["person", "loyal"], cards=cards, tiles=3)
        moves = "roll turtle x", "turtle +1", "roll rabbit turtle", "turtle +1"
        return win_chances(Record(game).then("deal hedgehog turtle", *moves), 0)

    assert odds("secret").chances == odds("open").chances


@pytest.mark.parametrize("cards", ["open", "secret"])
def test_the_expert_heeds_a_rivals_card_only_if_it_is_open(cards):
    game = Getaway6Plus(players=["expert"] * 2, favourites=CARDS, cards=cards)
    expert, heeded = seat_strategies(game)[0], False
    for state, _ in wander(game, 10):
        if state.to_move == 0 and choices(state):
            views = (game.view(replace(state, favourites=("turtle", a)), 0) for a in ANIMALS[1:])
            heeded |= len({expert(view, choices(state)) for view in views}) > 1
    assert heeded == (cards == "open")
