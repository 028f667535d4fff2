"""Tunes the expert's weights. Run it as a module, and copy its last line into weights.py.

An evolution strategy: each round tries random changes and their opposites on the same deals, with
no search and against greedy players, and moves towards those that did better.
"""

from collections.abc import Iterator

import numpy as np

from garden_engines.arboretum.fast.bridge import Packed, before_the_deal
from garden_engines.arboretum.fast.judge_kernel import DOUBT, DOUBT_LATER, DOUBT_UNSEEN, SOON
from garden_engines.arboretum.fast.layout import GREEDY, JUDGE
from garden_engines.arboretum.rules import Arboretum
from garden_engines.values import Floats

_ROUNDS, _PAIRS, _GAMES = 20, 20, 60
_GUESS = (0.1, 0.4, 0.08, 1, 0.5, 0.5, 1, 0.1, 0.1, 0.5, 0.8, 2, 1, 1, 0.2, 0, 0, 2, 0.5, 0.3)
_TABLES = ((JUDGE, GREEDY), (GREEDY, JUDGE), (GREEDY, JUDGE, GREEDY, GREEDY))
_POSITIVE = [DOUBT, DOUBT_UNSEEN, DOUBT_LATER, SOON]


def tune() -> Iterator[tuple[Floats, float]]:
    rng, weights = np.random.default_rng(0), np.array(_GUESS)
    for round_number in range(_ROUNDS):
        reach = 0.35 * np.maximum(np.abs(weights), 0.2)
        changes = rng.standard_normal((_PAIRS, len(weights)))
        leads = np.array(
            [
                [
                    _lead(weights + sign * reach * change, round_number * _PAIRS + pair)
                    for sign in (1, -1)
                ]
                for pair, change in enumerate(changes)
            ]
        )
        better = leads[:, 0] - leads[:, 1]
        pace = 1.2 * (1 - round_number / _ROUNDS) + 0.1
        weights = _usable(weights + pace * reach * (better / better.std() @ changes) / _PAIRS)
        yield weights, float(leads.mean())


def _usable(weights: Floats) -> Floats:
    usable = weights.copy()
    usable[_POSITIVE] = np.maximum(usable[_POSITIVE], 0.05)
    return usable


def _lead(weights: Floats, seed: int) -> float:
    """The mean lead in points over the best rival, with huge leads cut short."""
    leads = []
    for table, players in enumerate(_TABLES):
        start = Packed(before_the_deal(Arboretum(players=["greedy"] * len(players))))
        numbers, seat = range(table * _GAMES, (table + 1) * _GAMES), players.index(JUDGE)
        marks, _ = start.marks(players, seed, numbers, None, _usable(weights))
        lead = marks[:, seat] - np.delete(marks, seat, axis=1).max(axis=1)
        leads.append(np.minimum(lead / 16, 10))
    return float(np.mean(leads))


if __name__ == "__main__":
    for tuned, lead in tune():
        print(f"WEIGHTS = {tuple(tuned.round(3).tolist())}  # leads by {lead:.2f}", flush=True)
