"""Positions: each is the state that it was taken from, and one seat's view hides the rest."""

import json
from dataclasses import replace
from random import Random

import pytest

from garden_engines import (
    Arboretum,
    BadInput,
    IllegalMove,
    Record,
    files,
    link,
    load,
    simulate,
    win_chances,
)
from garden_engines.arboretum import SPECIES
from garden_engines.game import Over
from garden_engines.odds.engine import seat_strategies
from garden_engines.odds.one_view import seen_by, this_turn
from garden_engines.record import next_action
from tests.games import SAMPLES

GAMES = "getaway", "getaway-6plus", "apple-go", "arboretum"


def records(name, seed, **settings):
    """After each step of a random game, once the cards are dealt."""
    game = files.changed(load(name), {"players": ["random"] * 3, **settings})
    state, actions, strategies = game.start(), [], seat_strategies(game)
    while not isinstance(prompt := game.prompt(state), Over):
        if prompt.seat is not None and not getattr(state, "revealed", False):
            yield Record(game, seed, tuple(actions)), state
        actions.append(next_action(game, state, strategies, seed, len(actions)))
        state, _ = game.apply(state, actions[-1])


@pytest.mark.parametrize("name", GAMES)
def test_every_position_of_real_games_is_accepted_and_plays_on_alike(name):
    for seed in range(6):
        for record, state in records(name, seed):
            game = record.game
            if game.opens_turn(state):
                again = game.state_at(game.position_of(state))
                assert game.prompt(again) == game.prompt(state)
                assert game.position_of(again) == game.position_of(state)
                if name != "apple-go":  # Its last Snail stays on the die.
                    assert again == state


@pytest.mark.parametrize("name", GAMES)
def test_a_turn_half_played_survives_a_link(name):
    for record, state in Random(1).sample([*records(name, 1)], 5):
        back = load(link(replace(this_turn(record), names=("Wren", "", "<b>"))))
        assert (back.game.prompt(back.state), back.names) == (
            record.game.prompt(state),
            ("Wren", "", "<b>"),
        )


@pytest.mark.parametrize(
    ("name", "settings"),
    [("arboretum", {}), ("getaway", {"cards": "secret"}), ("getaway-6plus", {"cards": "secret"})],
)
def test_one_seats_view_is_the_same_whatever_is_hidden(name, settings):
    for record, state in Random(2).sample([*records(name, 2, **settings)], 8):
        game, turn = record.game, this_turn(record)
        shared = seen_by(record, 0, 7)
        assert game.view(shared.start, 0) == game.view(turn.start, 0)
        assert shared.seed == 7
        if game.opens_turn(state):
            others = (game.imagine(game.view(state, 0), Random(n)) for n in range(3))
            twins = (Record(game, 9, (), game.position_of(other)) for other in others)
            assert {link(seen_by(twin, 0, 7)) for twin in twins} == {link(shared)}


RACE = {"tiles": [1, 1, 0, 0], "cards": ["turtle", "rabbit"], "to_move": 0}
WORM = {"laid": [], "snail": 0, "used": [0, 0, 0, 0], "to_move": 0}
TREES = {"gardens": [[], []], "discards": [[], []], "hands": [[], []], "taken": [], "to_move": 0}


@pytest.mark.parametrize(
    ("name", "position", "cause"),
    [
        ("getaway", RACE | {"tiles": [8, 0, 0, 0]}, "one of the 7 tiles"),
        ("getaway", RACE | {"cards": ["turtle", "turtle"]}, "only one Turtle"),
        ("getaway", RACE | {"to_move": 2}, "one of the players"),
        ("getaway-6plus", RACE | {"tiles": [1, 1, 1, 1]}, "past Start, so it has flipped"),
        ("getaway-6plus", RACE | {"lettuce": 2}, "not in play"),
        ("getaway-6plus", RACE | {"backs": ["hedgehog/rabbit", "bush", "bush"]}, "no .bush. back"),
        ("getaway-6plus", RACE | {"backs": ["hedgehog/rabbit", "trampoline"]}, "just come out"),
        (
            "getaway-6plus",
            RACE | {"backs": ["hedgehog/rabbit", "trampoline"], "trampoline": 1},
            "gone once",
        ),
        ("arboretum", TREES | {"gardens": [[["oak1", 0, 0]], []], "to_move": 1}, "just discarded"),
        ("arboretum", TREES | {"hands": [[], ["oak1"]], "taken": ["oak1"]}, "turns so far allow"),
        ("apple-go", WORM | {"laid": ["left", "left"]}, "does not fit"),
        ("apple-go", WORM | {"used": [0, 0, 0, 7]}, "only 6 back"),
        ("apple-go", WORM | {"snail": 9}, "short of its flag"),
        ("arboretum", TREES | {"hands": [["oak1"], ["oak1"]]}, "no second Oak 1"),
        ("arboretum", TREES | {"hands": [["poplar1"], []]}, "no Poplar 1"),
        ("arboretum", TREES | {"gardens": [[["oak1", 0, 0]], []]}, "whose turn"),
        ("arboretum", TREES | {"gardens": [[["oak1", 0, 0], ["oak2", 1, 1]], []]}, "no side"),
    ],
)
def test_an_impossible_position_is_refused_with_its_rule(name, position, cause):
    with pytest.raises(IllegalMove, match=cause) as refused:
        Record(load(name), position=json.dumps(position)).then()
    assert refused.value.clause in load(name).clauses


def test_an_endless_worm_is_refused_at_once():
    with pytest.raises(BadInput, match="up to 2,000"):
        Record(load("apple-go"), position=json.dumps(WORM | {"laid": ["left"] * 2001})).then()


def test_a_position_has_the_odds_of_a_set_up_that_begins_there():
    placed = Record(load("getaway"), position=json.dumps(RACE | {"tiles": [5, 2, 6, 1]}))
    usual = files.changed(load("getaway"), {"positions": (5, 2, 6, 1), "favourites": RACE["cards"]})
    assert win_chances(placed).chances == pytest.approx(win_chances(usual).chances)


@pytest.mark.parametrize(("names", "cause"), [(["Al", "Al"], "two"), (["x" * 15], "too long")])
def test_names_that_cannot_be_shown_are_refused(names, cause):
    with pytest.raises(BadInput, match=cause):
        Record(load("getaway"), names=names)


@pytest.mark.parametrize("name", GAMES)
def test_the_samples_of_format_2_open_whole(name):
    text = (SAMPLES / f"game-2-{name}.json").read_text(encoding="utf-8")
    assert json.loads(files.to_text(files.read_record(text))) == json.loads(text)


@pytest.mark.parametrize("players", [["greedy", "random"], ["expert", "greedy"]])
def test_other_trees_play_as_the_usual_ones_do(players):
    trees = ["Oak", "willow", "Blue Spruce", "cherry", "poinciana", "poplar"]
    usual, other = (Arboretum(players=players, species=each) for each in ((), trees))
    games = 1 if "expert" in players else 300
    assert simulate(other, games, 1, each_game=True) == simulate(usual, games, 1, each_game=True)
    assert {card.species for card in other.start().pile} == {*SPECIES[4:]}
    assert "species" not in usual.settings()
    with pytest.raises(BadInput, match="3 players use 8, and 6 are chosen"):
        Arboretum(players=["greedy"] * 3, species=trees)
