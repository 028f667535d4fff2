"""Getaway's built-in ways of playing."""

from collections.abc import Callable
from typing import Literal

from garden_engines.dist import Dist
from garden_engines.game import Strategy
from garden_engines.getaway.fast.solver import solver_for
from garden_engines.getaway.rules import Getaway
from garden_engines.getaway.values import Move, View
from garden_engines.strategy import random

LoyalReason = Literal["own forward", "leader back", "slowest forward"]


def loyal(view: View, moves: tuple[Move, ...]) -> Dist[Move]:
    """Own animal forward; failing that, the leading other back; failing that, the last forward."""
    return Dist.uniform(loyal_plan(view, moves)[1])


def loyal_plan(view: View, moves: tuple[Move, ...]) -> tuple[LoyalReason, list[Move]]:
    """The moves that a loyal player likes equally, and why."""
    forward = [move for move in moves if move.step > 0]
    if own := [move for move in forward if move.animal == view.favourite]:
        return "own forward", own
    if back := [move for move in moves if move.step < 0 and move.animal != view.favourite]:
        return "leader back", _extreme(max, view, back)
    # A single die can leave only its own animal's step back.
    return "slowest forward", _extreme(min, view, forward or list(moves))


def _extreme(pick: Callable[[list[int]], int], view: View, moves: list[Move]) -> list[Move]:
    tile = pick([view.tile(move.animal) for move in moves])
    return [move for move in moves if view.tile(move.animal) == tile]


def built_in(game: Getaway) -> dict[str, Strategy[View, Move]]:
    def expert(view: View, moves: tuple[Move, ...]) -> Dist[Move]:
        return Dist(solver_for(game).expert_weights(view))

    return {"random": random, "loyal": loyal, "expert": expert}
