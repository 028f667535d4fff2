"""The set-ups that the contract suites run on."""

from functools import lru_cache
from pathlib import Path

import pytest

from garden_engines import AppleGo, Arboretum, Getaway, Getaway6Plus, Over, Record
from garden_engines.odds.engine import seat_strategies
from garden_engines.record import next_action

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"

TWO_HANDS = [
    "oak1 oak2 oak3 cassia1 cassia2 dogwood1 dogwood2",
    "maple1 maple2 maple3 oak4 cassia8 dogwood8 jacaranda8",
]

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
    "6plus": Getaway6Plus(),
    "6plus-secret": Getaway6Plus(
        players=["person", "expert", "loyal"],
        cards="secret",
        tiles=5,
        effects=["trampoline", "lettuce", "yellow", "bush", "rabbit"],
        start_effect="skateboard",
    ),
    "apple-go": AppleGo(),
    "apple-go-put-back": AppleGo(
        players=["greedy", "person", "random"],
        replace=True,
        must_lay=True,
        snail_steps=7,
        board="A....\n..###\n..#.#\n.....\n....W",
    ),
    "apple-go-few-cards": AppleGo(
        players=["expert", "greedy"],
        pile={"left": 3, "straight": 2, "right": 3, "back": 1},
        die=[1, 2, 3, 3, 3, "snail"],
        facing="right",
        board="W...\n.#..\n...A",
    ),
    "arboretum": Arboretum(),
    "arboretum-four": Arboretum(
        players=["person", "random", "person", "greedy"], one_cancels_eight=True, hands=["oak1"]
    ),
}

every_game = pytest.mark.parametrize("game", SETUPS.values(), ids=SETUPS)


@lru_cache(maxsize=512)
def playout(game, seed, everyone=None):
    """A whole game, by the seats' own strategies unless one is given for everyone."""
    strategies = [everyone] * len(game.players) if everyone else seat_strategies(game)
    state, actions = game.start(), []
    while not isinstance(game.prompt(state), Over):
        actions.append(next_action(game, state, strategies, seed, len(actions)))
        state, _ = game.apply(state, actions[-1])
    return Record(game, seed, tuple(actions))


def viewers(game):
    return [None, *range(len(game.players))]


def forward(*animals):
    """Getaway's actions that move each animal in turn."""
    return [action for name in animals for action in (f"roll {name} x", f"{name} +1")]


def chain_of_two():
    """Ages 6+. The person holds the Bush, and has just skated the Rabbit past two tiles."""
    game = Getaway6Plus(
        favourites=["turtle", "caterpillar"],
        start_effect="bush",
        effects=["skateboard", "lettuce", "trampoline", "red", "yellow", "turtle", "rabbit"],
    )
    return Record(game).then(
        *forward(*["turtle", "hedgehog", "caterpillar"] * 3, "caterpillar", "rabbit"),
        *("flip bush", "take bush", *forward("rabbit"), "flip skateboard", "take skateboard"),
        *forward("turtle", "hedgehog", "rabbit"),
    )


AT_THE_POCKET = Record(AppleGo(board="A....\n.###.\n.#.#.\n.....\n..W..")).then(
    *("roll 1", "draw straight", "lay straight", "roll snail"),
    *("roll 3", "draw straight", "draw left", "draw back"),
)
