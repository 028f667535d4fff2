"""Apple Go's odds: solved where cards are put back, and simulated with the real pile."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, cast

import numpy as np

from garden_engines.apple_go.board import Head, Square
from garden_engines.apple_go.fast.playouts import play_from
from garden_engines.apple_go.fast.solver import Values, solver_for
from garden_engines.apple_go.rules import AppleGo, choices, ending_of
from garden_engines.apple_go.setup import SNAIL, STAND_IN, WORM
from garden_engines.apple_go.strategies import built_in
from garden_engines.apple_go.values import Action, State
from garden_engines.dist import Dist
from garden_engines.errors import Unsolvable
from garden_engines.game import Chance, Observation
from garden_engines.odds.model import Model
from garden_engines.odds.notes import live_notes, live_players
from garden_engines.odds.rollouts import Rollouts, shared_result
from garden_engines.odds.speed import compiled
from garden_engines.strategy import strategies_for
from garden_engines.values import Floats, Odds

_PUT_BACK = "Each card is drawn from the full pile, as if the one before had been put back."
_REAL_PILE = "The real pile changes as cards are drawn, which is too much to solve."


def solve(game: AppleGo) -> Odds:
    if not game.replace:
        raise Unsolvable(_REAL_PILE)
    if any(map(callable, game.players)):
        raise Unsolvable("A Python function may look at the whole Worm, so it cannot be solved.")
    return Forecast(game, game.start()).solved(game.start())


@dataclass(frozen=True)
class Forecast:
    game: AppleGo
    state: State
    _known: dict[State, Floats] = field(default_factory=dict, init=False, compare=False)

    def after(self, seen: Observation[Any], view: State) -> "Forecast":
        return Forecast(self.game, view)

    def knowing(self, choice: Action) -> "Forecast":
        return self

    def estimates(self, choice: Action | None = None) -> Iterator[Odds]:
        state = self._after(choice)
        if self.game.replace and not state.ending:
            try:
                return iter([self.solved(state)])
            except Unsolvable as why:
                return self.rollouts(choice).instead(why)
        return self.rollouts(choice).estimates()

    def rollouts(self, choice: Action | None = None, strongest: int | None = None) -> Rollouts:
        game, state = self.game, self._after(choice)
        players = live_players(game, STAND_IN, strongest)
        # Step 0 is the choice, so every choice meets the same luck.
        first_step = 1 if choice else 0
        quick = not state.ending and compiled()
        return Rollouts(
            game=game,
            players=players,
            strategies=strategies_for(players, built_in(game), STAND_IN),
            notes=(_PUT_BACK,) * game.replace + live_notes(game, STAND_IN),
            world=lambda _: state,
            first_step=first_step,
            fast=partial(play_from, game, players, state, first_step) if quick else None,
            result=shared_result(game, [state]),
        )

    def model(self, choice: Action | None = None) -> Model:
        game, players = self.game, live_players(self.game, STAND_IN)
        if not game.replace:
            raise Unsolvable(_REAL_PILE)
        solver = solver_for(game)
        solver.values(players)

        def reply(seat: int, state: State) -> float:
            wins = solver.reply(players, seat)
            return float(wins[state.to_move, state.snail, solver.spot(state.head)])

        return Model(
            game=game,
            strategies=strategies_for(players, built_in(game), STAND_IN),
            worlds=Dist.uniform([self._after(choice)]),
            odds=self.solved,
            reply_at_turn=reply,
        )

    def _after(self, choice: Action | None) -> State:
        return self.game.apply(self.state, choice)[0] if choice else self.state

    def solved(self, state: State) -> Odds:
        players = live_players(self.game, STAND_IN)
        values = solver_for(self.game).values(players)
        won, lost, turns = self._row(state, values, players)
        # Each is short of the truth by less than the error, and stays exactly 0 if impossible.
        chance = float(won / (won + lost))
        return Odds(
            method="solved",
            chances={WORM: chance, SNAIL: 1 - chance},
            seats=(chance,) * len(players),
            mean_turns=float(turns),
            strategies=players,
            notes=(_PUT_BACK, *live_notes(self.game, STAND_IN)),
            error=values.error,
            never_ends=0.0,
        )

    def _row(self, state: State, values: Values, players: tuple[str, ...]) -> Floats:
        """The table has each start of a turn. The rules lead from anywhere else to those."""
        game = self.game
        if state.ending:
            return np.array([state.ending == "apple", state.ending != "apple", 0], dtype=float)
        if game.opens_turn(state):
            return values.row(state.to_move, state.snail, solver_for(game).spot(state.head))
        state = replace(state, hand=tuple(sorted(state.hand)))
        if state not in self._known:
            prompt = game.prompt(state)
            steps = (
                prompt.outcomes
                if isinstance(prompt, Chance)
                else built_in(game)[players[state.to_move]](state, choices(state))
            )
            rows = [self._row(game.apply(state, action)[0], values, players) for action in steps]
            self._known[state] = np.array([float(p) for p in steps.values()]) @ rows
        return self._known[state]


def best_chance(game: AppleGo, head: Head, snail: int) -> float:
    """The win chance at the start of a turn, with best play and the cards put back."""
    solver = solver_for(game)
    return float(solver.best[snail, solver.spot(head)])


def heads_by_square(game: AppleGo, state: State) -> dict[Square, Head]:
    """For each square that the Worm can get to, the best way for it to arrive.

    On the Worm's own square, it faces as it does now.
    """
    rising = sorted(game.layout.reached, key=lambda head: best_chance(game, head, state.snail))
    return {head.square: head for head in (*rising, state.head)}


def chances_by_square(game: AppleGo, state: State) -> dict[Square, float]:
    heads = heads_by_square(game, state)
    return {square: best_chance(game, head, state.snail) for square, head in heads.items()}


def in_the_solved_model(state: State, head: Head) -> Forecast:
    """What `best_chance` is the chance of: an expert about to roll, with the cards put back."""
    game = replace(cast("AppleGo", state.game), players=("expert",), replace=True)
    laid = state.laid if head == state.head else game.layout.reached[head]
    there = replace(game.start(), head=head, laid=laid, snail=state.snail)
    ending = "snail" if state.snail == game.snail_way else ending_of(there)
    return Forecast(game, replace(there, ending=ending))


@dataclass(frozen=True)
class Plan:
    """A choice, and the expert's choices after it to the end of the turn."""

    actions: tuple[Action, ...]
    end: State
    chance: float
    """With best play and the cards put back."""


def plans(game: AppleGo, state: State) -> list[Plan]:
    """One for each choice, the expert's first and the others in falling order."""
    solver, found = solver_for(game), []
    for action in choices(state):
        actions, end = [action], game.apply(state, action)[0]
        while choices(end):
            actions.append(solver.best_choices(end)[0])
            end = game.apply(end, actions[-1])[0]
        chance = (
            float(end.ending == "apple") if end.ending else best_chance(game, end.head, end.snail)
        )
        found.append(Plan(tuple(actions), end, chance))
    liked = solver.best_choices(state)
    return sorted(found, key=lambda plan: (-round(plan.chance, 8), plan.actions[0] not in liked))
