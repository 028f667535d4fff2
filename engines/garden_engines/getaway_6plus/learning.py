"""Fits the expert's weights. Run it as a module, and copy what it prints into weights.py.

Loyal bots play on many set-ups, with a share of random choices for variety. The weights are those
that best predict, from each position just after a choice, which animal went on to escape.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from garden_engines.game import MAX_TURNS, Chance, Over
from garden_engines.getaway.setup import ANIMALS, RED, RED_FACES
from garden_engines.getaway_6plus.fast.bridge import packed_setup, packed_states
from garden_engines.getaway_6plus.fast.expert_kernel import features
from garden_engines.getaway_6plus.fast.layout import FEATURES
from garden_engines.getaway_6plus.rules import Getaway6Plus
from garden_engines.getaway_6plus.setup import DICE, EFFECTS
from garden_engines.getaway_6plus.strategies import loyal
from garden_engines.values import Floats

_GAMES, _RANDOM_SHARE = 20_000, 0.15


def fit(games: int = _GAMES) -> tuple[float, ...]:
    rng = Random(0)
    table = np.array([row for _ in range(games) for row in _examples(_some_game(rng), rng)])

    def loss(weights: Floats) -> tuple[float, Floats]:
        log_chances = log_softmax(table @ weights, axis=1)
        expected = np.einsum("ra,raf->rf", np.exp(log_chances), table)
        return -float(log_chances[:, 0].mean()), (expected - table[:, 0]).mean(axis=0)

    # The first two grow with the distance to go, which must never count in an animal's favour.
    bounds = [(None, 0.0 if feature < 2 else None) for feature in range(FEATURES)]
    best = minimize(loss, np.zeros(FEATURES), jac=True, bounds=bounds).x
    return tuple(round(float(weight), 2) for weight in best)


def _some_game(rng: Random) -> Getaway6Plus:
    tiles = rng.choice([3, 4, 6, 6, 6, 6, 7, 10, 15])
    return Getaway6Plus(
        players=["loyal"] * rng.choice([2, 2, 3, 4]),
        tiles=tiles,
        effects=[*EFFECTS, *rng.choices(DICE, k=max(tiles - len(EFFECTS), 0))],
        red=RED if rng.random() < 0.8 else rng.choices(RED_FACES, k=6),
    )


def _examples(game: Getaway6Plus, rng: Random) -> Iterator[Floats]:
    """Each position's features, an animal a row, with the winner's first."""
    setup = packed_setup(game, ("loyal",) * len(game.players))
    state = game.start()
    positions: list[list[tuple[float, ...]]] = []
    while not isinstance(prompt := game.prompt(state), Over) and len(positions) < MAX_TURNS:
        if isinstance(prompt, Chance):
            state, _ = game.apply(state, prompt.outcomes.pick(rng.random()))
            continue
        action = loyal(game.view(state, prompt.seat), prompt.actions).pick(rng.random())
        if rng.random() < _RANDOM_SHARE:
            action = rng.choice(prompt.actions)
        state, _ = game.apply(state, action)
        if not state.escaped:
            packed = packed_states(game, [state])[0]
            packed.to_move = prompt.seat
            positions.append([features(setup, packed, animal, prompt.seat) for animal in range(4)])
    if state.escaped:
        for rows in positions:
            yield np.roll(rows, -ANIMALS.index(state.escaped), axis=0)


if __name__ == "__main__":
    print(f"WEIGHTS = {fit()}")
