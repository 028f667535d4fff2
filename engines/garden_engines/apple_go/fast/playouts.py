"""Bulk simulation of the built-in strategies."""

from collections import Counter

import numpy as np

from garden_engines.apple_go.fast.model import LOST, WON
from garden_engines.apple_go.fast.solver import solver_for
from garden_engines.apple_go.rules import AppleGo
from garden_engines.apple_go.setup import STAND_IN, Pile
from garden_engines.apple_go.values import State
from garden_engines.game import MAX_TURNS
from garden_engines.odds.notes import live_players
from garden_engines.odds.speed import compiled
from garden_engines.seeds import series_key
from garden_engines.values import Batch


def play_fast(game: AppleGo, seed: int, numbers: range) -> Batch | None:
    if any(map(callable, game.players)) or not compiled():
        return None
    return play_from(game, live_players(game, STAND_IN), game.start(), 0, seed, numbers)


def play_from(
    game: AppleGo,
    players: tuple[str, ...],
    state: State,
    first_step: int,
    seed: int,
    numbers: range,
) -> Batch:
    from garden_engines.apple_go.fast.playout_kernel import Start, Terms, play_out

    solver = solver_for(game)
    # Equal faces lie together, in the order of the readable rules' distribution.
    die = [face if isinstance(face, int) else 0 for face in Counter(game.die).elements()]
    masks = np.stack([solver.masks(player) for player in players])
    cards = np.array([state.pile, state.used, Pile().plus(state.hand)])
    place = (solver.spot(state.head), state.snail, state.to_move)
    verdicts, turns = play_out(
        np.uint64(series_key(seed)),
        np.arange(numbers.start, numbers.stop),
        solver.model,
        Terms(np.array(die), masks, game.replace, MAX_TURNS),
        Start(cards, *place, state.to_draw, int(state.has_laid), first_step),
    )
    outcomes = (verdicts[:, None] == [WON, LOST]).astype(float)
    return Batch(numbers, outcomes, outcomes[:, [0] * len(players)], turns)
