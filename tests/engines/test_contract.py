"""What every game must do."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from garden_engines import Chance, Choice, IllegalMove, Over, check_game, files, win_chances
from garden_engines.odds.engine import ENGINES, seat_strategies
from garden_engines.odds.simulation import play_by_rules
from garden_engines.strategy import random
from tests.games import every_game, playout, viewers

pytestmark = every_game


def seeds(test):
    """Each example is a whole game, in each of the set-ups."""
    return settings(max_examples=20)(given(seed=st.integers(0, 2**32))(test))


def random_playout(game, seed):
    return playout(game, seed, random)


def offered_by(prompt):
    return {*getattr(prompt, "outcomes", ()), *getattr(prompt, "actions", ())}


@seeds
def test_a_random_playout_keeps_to_the_protocol(game, seed):
    record = random_playout(game, seed)
    *running, last = record.states()
    for state, action in zip(running, record.actions, strict=True):
        match game.prompt(state):
            case Chance(outcomes):
                assert sum(outcomes.values()) == 1
                assert min(outcomes.values()) > 0
            case Choice(seat, actions):
                assert seat in range(len(game.players))
                assert len(set(actions)) == len(actions) > 0
            case over:
                pytest.fail(f"{over} before the end")
        after, events = game.apply(state, action)
        assert {(after, events)} == {game.apply(state, action)}
        assert events
        assert all(event.clause in game.clauses for event in events)
        assert game.read_action(str(action)) == action
    assert isinstance(game.prompt(last), Over)
    assert set(game.prompt(last).result.outcomes) <= set(game.outcomes)


def test_exactly_the_prompted_actions_are_legal(game):
    records = [random_playout(game, seed) for seed in range(6)]
    known = {action for record in records for action in record.actions}
    for state in records[0].states():
        offered = offered_by(game.prompt(state))
        for action in offered:
            game.apply(state, action)
        for action in known - offered:
            with pytest.raises(IllegalMove) as refusal:
                game.apply(state, action)
            assert refusal.value.clause in game.clauses


@seeds
def test_a_record_replays_from_its_file(game, seed):
    record = random_playout(game, seed)
    reread = files.read(files.to_text(record).encode(), "game.json")
    assert reread == record == playout.__wrapped__(game, seed, random)
    assert list(reread.states()) == list(record.states())


def test_a_set_up_survives_its_file(game):
    assert files.read(files.to_text(game).encode(), "setup.toml") == game


def test_equal_views_give_equal_choices_and_observations(game):
    rng, strategies = Random(1), seat_strategies(game)
    record = playout(game, 3)
    for state, action in zip(record.states(), record.actions, strict=False):
        for seat in viewers(game):
            view = game.view(state, seat)
            twin = game.imagine(view, rng)
            assert {game.view(twin, seat)} == {view}
            prompt = game.prompt(state)
            if isinstance(prompt, Choice) and prompt.seat == seat:
                assert game.prompt(twin) == prompt
                chosen = strategies[seat](view, prompt.actions)
                assert chosen == strategies[seat](game.view(twin, seat), prompt.actions)
                assert set(chosen) <= set(prompt.actions)
            if action not in offered_by(game.prompt(twin)):
                continue
            ends = [game.view(game.apply(world, action)[0], seat) for world in (state, twin)]
            if ends[0] == ends[1]:
                assert game.observe(state, action, seat) == game.observe(twin, action, seat)


def test_every_viewers_chances_sum_to_one_and_end_on_the_winner(game):
    record = playout(game, 5)
    result = game.prompt(record.state).result
    for seat in viewers(game):
        forecast = ENGINES[game.name].forecast(game, game.view(game.start(), seat))
        for step, (before, after) in enumerate(pairwise(record.states())):
            action = record.actions[step]
            if step % 3 == 0:
                assert sum(next(forecast.estimates()).chances.values()) == pytest.approx(
                    1, abs=1e-9
                )
            forecast = forecast.after(game.observe(before, action, seat), game.view(after, seat))
        final = win_chances(record, seat)
        assert [outcome for outcome, p in final.chances.items() if p] == list(result.outcomes)
        assert [holder for holder, p in enumerate(final.seats) if p] == list(result.winners)


def test_the_fast_path_plays_the_same_games_as_the_rules(game):
    if not ENGINES[game.name].play_fast:
        pytest.skip("It has no fast path.")
    numbers = range(1, 1 + 120 // ENGINES[game.name].effort(game))
    fast, readable = ENGINES[game.name].play_fast(game, 9, numbers), play_by_rules(game, 9, numbers)
    assert fast.turns.tolist() == readable.turns.tolist()
    assert fast.outcomes.tolist() == readable.outcomes.tolist()
    assert fast.seats.tolist() == readable.seats.tolist()


def test_clauses_have_distinct_ids(game):
    assert len({clause.id for clause in game.clauses}) == len(game.clauses)
    assert all(clause.source == "assumed" for clause in game.assumptions)


def test_it_passes_the_checks_that_other_games_are_given(game):
    assert check_game(game, games=1) is None
