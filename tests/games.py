"""The set-ups that the contract suites run on. A new game adds its own here."""

from pathlib import Path

import pytest

from garden_engines import Getaway, Over, Record
from garden_engines.games import seat_strategies
from garden_engines.record import next_action

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"

SETUPS = {
    "getaway": Getaway(),
    "getaway-secret": Getaway(players=["person", "loyal", "random"], cards="secret", tiles=3),
    "getaway-shared": Getaway(
        players=["person", "expert", "person", "loyal"], cards="secret", tiles=2
    ),
    "getaway-own-dice": Getaway(
        players=["expert", "random", "loyal"],
        favourites=["rabbit", "turtle", "hedgehog"],
        tiles=3,
        red=["turtle", "turtle", "hedgehog/rabbit", "caterpillar", "rabbit", "turtle/rabbit"],
        yellow=["x", "back", "back", "hedgehog", "turtle/caterpillar", "x"],
        positions={"turtle": 1, "caterpillar": 2},
    ),
}

every_game = pytest.mark.parametrize("game", SETUPS.values(), ids=SETUPS)


def playout(game, seed, strategies=None):
    """A whole game, by the seats' own strategies unless others are given."""
    strategies = strategies or seat_strategies(game)
    state, actions = game.start(), []
    while not isinstance(game.prompt(state), Over):
        actions.append(next_action(game, state, strategies, seed, len(actions)))
        state, _ = game.apply(state, actions[-1])
    return Record(game, seed, tuple(actions))


def viewers(game):
    return [None, *range(len(game.players))]
