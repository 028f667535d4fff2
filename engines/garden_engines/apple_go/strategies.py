"""Apple Go's built-in ways of playing."""

from math import inf

from garden_engines.apple_go.fast.solver import solver_for
from garden_engines.apple_go.rules import AppleGo, choices
from garden_engines.apple_go.values import Action, State
from garden_engines.dist import Dist
from garden_engines.game import Strategy
from garden_engines.strategy import random


def built_in(game: AppleGo) -> dict[str, Strategy[State, Action]]:
    def nearest(state: State, action: Action) -> tuple[float, int]:
        after, _ = game.apply(state, action)
        here = (inf if after.distance is None else after.distance, after.snail)
        return min((nearest(after, onward) for onward in choices(after)), default=here)

    def greedy(state: State, actions: tuple[Action, ...]) -> Dist[Action]:
        """Ends the turn as near the Apple as it can; if equal, with the Snail furthest back."""
        ends = {action: nearest(state, action) for action in actions}
        return Dist.uniform(action for action in actions if ends[action] == min(ends.values()))

    def expert(state: State, actions: tuple[Action, ...]) -> Dist[Action]:
        return Dist.uniform(solver_for(game).best_choices(state))

    return {"random": random, "greedy": greedy, "expert": expert}
