"""A review adds up by construction, so these tests check each of its parts from outside."""

from dataclasses import replace
from itertools import count, pairwise

import numpy as np
import pytest

from garden_engines import (
    Arboretum,
    BadInput,
    Chance,
    Choice,
    Getaway,
    IllegalMove,
    Record,
    Unsolvable,
    luck_and_skill,
    save,
)
from garden_engines.getaway import ANIMALS, Move
from garden_engines.odds import valuing
from garden_engines.odds.chances import forecasts
from garden_engines.odds.review import Change, _Ledger
from garden_engines.odds.valuing import Amount, Simulated
from garden_engines.strategy import random
from tests.engines.review_oracle import TEAM, getaway_by_oracle, team_wins
from tests.games import SETUPS, TWO_HANDS, playout

CARDS = ["turtle", "caterpillar"]
OWN_DICE = {key: getattr(SETUPS["getaway-own-dice"], key) for key in ("red", "yellow")}
SOLVED = ["getaway", "getaway-secret", "getaway-shared", "getaway-own-dice", "apple-go-put-back"]
SIMULATED = ["6plus", "6plus-secret", "apple-go", "apple-go-few-cards"]


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(valuing, "_GAMES", 400)


def cut(record, steps):
    return replace(record, actions=record.actions[:steps])


def amounts(review):
    return {(change.step, change.cause): change.amount.value for change in review.changes}


def assert_agrees(review, start, expected):
    found = amounts(review)
    assert (review.method, len(found)) == ("solved", len(review.changes))
    assert review.start == pytest.approx(start, abs=1e-7)
    for key in sorted({*found, *expected}):
        assert found.get(key, 0) == pytest.approx(expected.get(key, 0), abs=1e-7), key
    blamed = {step for (step, cause), x in expected.items() if cause == "choice" and x < -1e-6}
    assert {change.step for change in review.changes if change.mistake} == blamed


@pytest.mark.parametrize(
    ("game", "seat"),
    [
        (Getaway(tiles=2, favourites=CARDS), 0),
        (Getaway(players=["expert", "person"], tiles=2, favourites=CARDS, **OWN_DICE), 1),
        (Getaway(players=["random", "loyal"], tiles=1, **OWN_DICE), 1),
        (Getaway(players=["loyal", "random", "random"], tiles=2, favourites=ANIMALS[1:]), 1),
        (Getaway(players=["loyal", "random"], cards="secret", tiles=1, **OWN_DICE), 1),
        (Getaway(players=["person", "expert"], cards="secret", tiles=1), 0),
        (Getaway(players=["person", "person"], cards="secret", tiles=1, favourites=CARDS), 1),
        (Getaway(players=["loyal"] * 3, cards="secret", tiles=1, favourites=ANIMALS[1:]), 2),
    ],
)
@pytest.mark.slow
def test_every_change_in_getaway_is_what_a_second_solver_finds(game, seat):
    # In the games played at random, the bots make moves that their strategies would not.
    for record in playout(game, 1), playout(game, 2), playout(game, 3, random):
        assert_agrees(luck_and_skill(record, seat), *getaway_by_oracle(record, seat))


@pytest.mark.parametrize("seat", range(3))
def test_every_change_in_a_mixed_team_is_what_value_iteration_finds(seat):
    value, causes = team_wins(seat), set()
    for record in (playout(TEAM, seed, who) for seed in range(6) for who in (None, random)):
        expected = {}
        for step, (before, after) in enumerate(pairwise(record.states())):
            chose = "choice" if before.to_move == seat else "others"
            cause = chose if before.hand and not before.to_draw else "luck"
            expected[step, cause] = value(after) - value(before)
        assert_agrees(luck_and_skill(record, seat), value(TEAM.start()), expected)
        causes |= {cause for (_, cause), amount in expected.items() if abs(amount) > 0.01}
    assert causes == {"luck", "choice", "others"}


def test_a_one_tile_race_by_hand():
    # Both are a step from home. Red is the Turtle or the Rabbit, evenly, and yellow adds the
    # Rabbit 2 times in 6. The person wins if offered the Turtle, and must otherwise free the
    # Rabbit. So the start is 1/2, and the roll adds or takes away 1/2.
    game = Getaway(
        players=["person", "random"],
        favourites=["turtle", "rabbit"],
        tiles=1,
        red=["turtle", "rabbit"] * 3,
        yellow=["rabbit"] * 2 + ["x"] * 4,
        positions={"turtle": 1, "rabbit": 1},
    )
    thrown = Record(game).then("roll turtle rabbit", "rabbit +1")
    assert_agrees(luck_and_skill(thrown), 1 / 2, {(0, "luck"): 1 / 2, (1, "choice"): -1})
    assert luck_and_skill(thrown).changes[-1].best == Move("turtle", 1)
    # The Rabbit's seat expects a loyal person: it loses by the roll, and is then given the game.
    assert_agrees(luck_and_skill(thrown, 1), 1 / 2, {(0, "luck"): -1 / 2, (1, "others"): 1})
    # With the Turtle on Start, only moving it goes on. The random bot then frees it if offered
    # it alone (1/3), and half the time if offered both (1/6): 5/12. So the start is 5/24.
    behind = Record(replace(game, positions={"rabbit": 1}))
    won = behind.then("roll turtle x", "turtle +1", "roll turtle rabbit", "turtle +1")
    parts = {(0, "luck"): 5 / 24, (2, "luck"): 1 / 2 - 5 / 12, (3, "others"): 1 / 2}
    assert_agrees(luck_and_skill(won), 5 / 24, parts)


@pytest.mark.parametrize(
    "game", [SETUPS["getaway-own-dice"], Getaway(cards="secret", tiles=2), TEAM]
)
def test_luck_averages_nothing_over_all_that_could_have_come_up(game):
    record = playout(game, 1)
    prompts = [game.prompt(state) for state in cut(record, 4).states()]
    for step, prompt in enumerate(prompts):
        if isinstance(prompt, Chance):
            reviews = {a: luck_and_skill(cut(record, step).then(a)) for a in prompt.outcomes}
            luck = [
                p * amounts(reviews[a]).get((step, "luck"), 0) for a, p in prompt.outcomes.items()
            ]
            assert sum(luck) == pytest.approx(0, abs=1e-9)
            assert step == 0 or any(luck)


@pytest.mark.parametrize("name", SOLVED + SIMULATED)
def test_the_start_and_the_changes_make_the_result(name):
    game = SETUPS[name]
    record, seat = playout(game, 1, random), len(game.players) - 1
    review = luck_and_skill(record, seat)
    assert (review.method, review.over) == ("solved" if name in SOLVED else "simulated", True)
    assert review.result == pytest.approx(float(seat in game.prompt(record.state).result.winners))
    assert review.start + sum(review.totals.values()) == pytest.approx(review.result, abs=1e-9)
    running = review.start + np.cumsum([change.amount.value for change in review.changes])
    assert [change.after.value for change in review.changes] == pytest.approx(running, abs=1e-9)
    own = {change.step: change for change in review.changes if change.cause == "choice"}
    prompts = enumerate(map(game.prompt, record.states()))
    asked = [i for i, p in prompts if isinstance(p, Choice) and p.seat == seat and p.actions[1:]]
    assert list(own) == asked
    if name in SOLVED:
        assert all(change.amount.value <= 0 for change in own.values())
        assert not any(change.amount.margin for change in review.changes)
    else:
        assert all(change.amount.margin for change in review.changes if change.amount.value)
    if getattr(game, "cards", "open") == "open":
        assert review.totals["information"] == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    "game",
    [Getaway(players=["expert", "loyal"], tiles=3), replace(TEAM, players=["expert"] * 2)],
)
def test_best_play_is_never_shown_a_better_move(game):
    reviews = [luck_and_skill(playout(game, seed)) for seed in range(8)]
    own = [change for review in reviews for change in review.changes if change.cause == "choice"]
    assert own
    assert [change for change in own if change.best != change.action] == []


def test_a_rivals_secret_card_does_not_show_in_the_review():
    game = Getaway(cards="secret", tiles=3)
    # Either card explains the bot's move, but not equally well.
    moves = ("roll turtle x", "turtle +1", "roll caterpillar/rabbit x", "rabbit +1")
    moves += ("roll hedgehog rabbit", "hedgehog +1")
    one, other = (
        luck_and_skill(Record(game).then(f"deal turtle {card}", *moves))
        for card in ("rabbit", "hedgehog")
    )
    assert replace(one, record=None) == replace(other, record=None)
    assert (6, "information") in amounts(one)


def test_a_review_says_how_it_weighs_secret_cards_even_if_they_were_dealt():
    dealt = Record(Getaway(cards="secret", tiles=2)).then("deal turtle rabbit")
    assert any("Bayes" in note for note in luck_and_skill(dealt).notes)


def test_a_rivals_hand_and_draws_do_not_show_in_the_review():
    def review(kept, drawn):
        game = Arboretum(hands=[TWO_HANDS[0], TWO_HANDS[1].replace("jacaranda8", kept)])
        record = Record(game).then(
            *("draw", "deal oak5", "draw", "deal oak6", "plant oak1 0 0", "discard cassia1"),
            *("draw", f"deal {drawn}", "take 1", "plant maple1 0 0", "discard oak4"),
        )
        return replace(luck_and_skill(record), record=None)

    one = review("jacaranda8", "oak7")
    assert one == review("jacaranda1", "maple4")
    assert [change for change in one.changes if change.step == 7] == []
    assert {(3, "luck"), (4, "choice"), (9, "information")} <= set(amounts(one))


def test_the_scoring_of_arboretum_is_information_and_not_luck():
    record = playout(Arboretum(players=["greedy", "greedy"]), 1)
    states, seen = list(record.states()), forecasts(record, 0)
    last = max(step for step, state in enumerate(states) if state.phase == "discard")
    ledger = _Ledger(record, 0, Simulated(0, seen[0]), seen)
    # Only the end is reviewed, since the whole game would take too long.
    for step in range(last, len(record.actions)):
        ledger._at = (step, 1, record.actions[step])
        ledger._account(step, states[step], record.actions[step])
    review, result = ledger._so_far(len(record.actions)), record.game.prompt(record.state).result
    assert review.result == (0 in result.winners) / len(result.outcomes)
    assert {change.step for change in review.changes} == {last}
    assert review.totals["luck"] == 0


def simulated(record, seat):
    seen = forecasts(record, seat)
    *_, review = _Ledger(record, seat, Simulated(seat, seen[0]), seen).entries()
    return review


@pytest.mark.parametrize(
    "game",
    # In these, the bot that plays on for the seat is its best reply, so the truth is known.
    [
        Getaway(players=["expert", "random"], favourites=CARDS, tiles=2),
        replace(TEAM, players=["person", "expert"]),
    ],
)
def test_simulated_intervals_cover_the_solved_amounts_and_blame_only_real_mistakes(
    game, monkeypatch
):
    covered, blunders = [], []
    for seed in range(30):
        # Fresh luck each time, or the misses would all come together.
        monkeypatch.setattr(valuing, "REVIEW_SEED", 100 + seed)
        record = playout(game, seed, random)
        truth = amounts(luck_and_skill(record))
        for change in simulated(record, 0).changes:
            amount, true = change.amount, truth.get((change.step, change.cause), 0)
            if change.cause in ("luck", "others"):
                covered.append(abs(amount.value - true) <= amount.margin)
            if change.cause == "choice":
                assert true < -1e-6 or not change.mistake
                blunders += [change.mistake] * (true < -0.25)
    assert len(covered) > 200
    assert 0.92 < np.mean(covered) < 0.99
    assert blunders
    assert all(blunders)


def test_a_game_that_is_over_has_an_exact_result():
    game = SETUPS["apple-go-few-cards"]
    won = next(r for seed in count() if (r := playout(game, seed)).state.ending == "apple")
    assert luck_and_skill(won).last == Amount(1.0)


def test_a_small_chance_that_no_simulated_game_showed_still_has_an_interval():
    game = Getaway(
        players=["expert", "loyal"],
        favourites=CARDS,
        tiles=7,
        yellow=["x"] * 6,
        positions=dict.fromkeys(ANIMALS[1:], 7),
    )
    truth, estimate = luck_and_skill(Record(game)).start, simulated(Record(game), 0).first
    assert truth > 0
    assert abs(estimate.value - truth) <= estimate.margin


def test_turning_points_are_the_worst_mistakes_and_largest_swings_in_the_order_of_play():
    def points(*entries):
        changes = tuple(
            Change(step, min(step, 1), None, cause, Amount(*amount), Amount(0.5))
            for step, cause, *amount in entries
        )
        return [(c.step, c.cause) for c in replace(blank, changes=changes).turning_points]

    blank = luck_and_skill(Record(TEAM))
    mistakes = [(step, "choice", -0.01 * step) for step in range(1, 5)]
    swings = [(5, "luck", 0.2), (6, "others", -0.4), (7, "information", 0.3)]
    assert [step for step, _ in points(*mistakes, *swings)] == [2, 3, 4, 6, 7]
    assert points((1, "information", 0.3), (1, "choice", -0.1)) == [(1, "choice")]
    assert points((1, "information", 0.1), (1, "others", -0.3)) == [(1, "others")]
    noise = [(1, "choice", -0.3, 0.2), (2, "luck", 0.3, 0.2), (3, "luck", 0.001)]
    assert points((0, "luck", 0.4), *noise, (4, "correction", 0.4), (5, "choice", 0.4)) == []


@pytest.mark.parametrize("name", ["getaway-secret", "apple-go-few-cards"])
def test_a_review_never_uses_hindsight(name):
    record = playout(SETUPS[name], 2, random)
    whole = luck_and_skill(record)
    for steps in 0, 1, len(record.actions) // 2:
        part = luck_and_skill(cut(record, steps))
        assert (part.over, part.steps, part.first) == (False, steps, whole.first)
        assert part.changes == tuple(change for change in whole.changes if change.step < steps)
        assert part.start + sum(part.totals.values()) == pytest.approx(part.result)


def test_a_game_that_can_never_be_won_has_nothing_to_blame():
    game = Getaway(favourites=CARDS, tiles=2, red=["hedgehog"] * 6, yellow=["back"] * 6)
    review = luck_and_skill(Record(game).then(*["roll hedgehog back", "hedgehog +1"] * 2), 1)
    assert (review.start, review.result, review.turning_points) == (0, 0, [])
    assert not any(review.totals.values())


def test_a_rival_that_cannot_be_solved_is_simulated():
    calls = count()

    def fickle(view, moves):
        return moves[next(calls) % 7 % len(moves)]

    game = Getaway(players=["person", fickle], favourites=CARDS, tiles=1)
    review = luck_and_skill(Record(game).then("roll turtle x", "turtle +1"))
    assert (review.method, review.strategies[1]) == ("simulated", "fickle")
    assert review.first.margin > 0


def test_experts_that_are_too_much_work_are_refused_with_a_mend():
    with pytest.raises(Unsolvable, match="Shorten the track"):
        luck_and_skill(Record(Getaway(players=["expert"] * 4, cards="secret", tiles=15)))


def test_a_saved_game_gets_the_same_review(tmp_path):
    record = playout(TEAM, 1)
    save(record, tmp_path / "game.json")
    assert luck_and_skill(tmp_path / "game.json", 1) == luck_and_skill(record, 1)


@pytest.mark.parametrize("seat", [-1, 3, 0.5, None, True, "first"])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    with pytest.raises(BadInput, match="seat"):
        luck_and_skill(Record(TEAM), seat)


@pytest.mark.parametrize("source", [TEAM, "getaway", "no such game", None, 3])
def test_anything_but_a_played_game_is_refused(source):
    with pytest.raises(BadInput):
        luck_and_skill(source)


def test_a_record_that_breaks_the_rules_is_refused():
    with pytest.raises(IllegalMove):
        luck_and_skill(Record(TEAM, 0, ("roll 1", "stop")))
