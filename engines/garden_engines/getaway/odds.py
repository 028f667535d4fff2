"""Getaway's odds: the solved tables, weighed by what one viewer has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product
from math import ceil, isfinite

import numpy as np

from garden_engines.dist import Dist
from garden_engines.errors import Unsolvable
from garden_engines.getaway.belief import Belief, Watcher, even
from garden_engines.getaway.fast.arrays import TARGET_GAIN, TURNS
from garden_engines.getaway.fast.playouts import play_from
from garden_engines.getaway.fast.solver import FullDeal, solver_for
from garden_engines.getaway.rules import Getaway, deals, face_moves, moved, possible, roll_moves
from garden_engines.getaway.setup import ANIMALS, STAND_IN
from garden_engines.getaway.strategies import built_in
from garden_engines.getaway.values import Move, State, View
from garden_engines.odds.model import Model
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.rollouts import Rollouts, shared_result
from garden_engines.odds.speed import compiled
from garden_engines.seeds import luck
from garden_engines.strategy import strategies_for
from garden_engines.values import Floats, Odds, percent


@dataclass(frozen=True)
class Overlap:
    """The addition rule on the 36 rolls: which faces of each die offer a move."""

    red: tuple[bool, ...]
    yellow: tuple[bool, ...]

    @property
    def cells(self) -> int:
        return len(self.red) * len(self.yellow)

    @property
    def by_red(self) -> int:
        return sum(self.red) * len(self.yellow)

    @property
    def by_yellow(self) -> int:
        return len(self.red) * sum(self.yellow)

    @property
    def by_both(self) -> int:
        return sum(self.red) * sum(self.yellow)

    @property
    def by_either(self) -> int:
        return sum(red or yellow for red, yellow in product(self.red, self.yellow))

    @property
    def chance(self) -> Fraction:
        return Fraction(self.by_either, self.cells)


def rolls_offering(game: Getaway, move: Move) -> Overlap:
    red, yellow = (tuple(move in face_moves(f) for f in die) for die in (game.red, game.yellow))
    return Overlap(red, yellow)


def solve(game: Getaway) -> Odds:
    """The set-up's own odds: for its favourites if it names them, else over every deal."""
    start = game.start()
    return _odds(game, even(deals(start.favourites)), game.view(start, None), None, ())


class Forecast(Watcher[Getaway, View]):
    def odds(self, choice: Move | None = None) -> Odds:
        solver_for(self.game).check_work_at_a_table()
        return _odds(self.game, self.belief_after(choice), self.view, choice, self.secret_notes)

    def estimates(self, choice: Move | None = None) -> Iterator[Odds]:
        try:
            return iter([self.odds(choice)])
        except Unsolvable as why:
            return self.rollouts(choice).instead(why)

    def choices(self, deal: FullDeal) -> Dist[Move]:
        return _choices(self.game, self.view, deal)

    def rollouts(self, choice: Move | None = None, strongest: int | None = None) -> Rollouts:
        """Games are played on only where an expert cannot be solved, so none is seated."""
        game, worlds = self.game, self._worlds(choice)
        if self.view.roll and not choice:
            # The kernel begins at a roll, so the luck that picks the deal picks this move too.
            worlds = Dist(
                {
                    game.apply(world, move)[0]: weight * chance
                    for world, weight in worlds.items()
                    for move, chance in self.choices(world.deal).items()
                }
            )
        quick = compiled() and not any(map(callable, game.players))
        return Rollouts(
            game=game,
            players=modelled(game, STAND_IN),
            strategies=strategies_for(game.players, built_in(game), STAND_IN),
            notes=(*self.secret_notes, *setup_notes(game, STAND_IN)),
            world=lambda seed: worlds.pick(luck(seed, 0)),
            first_step=1,
            fast=partial(play_from, game, worlds, 1) if quick else None,
            result=shared_result(game, worlds),
        )

    def model(self, choice: Move | None = None) -> Model:
        game, solver = self.game, solver_for(self.game)
        solver.check_work_at_a_table()
        solver.check_work(self.belief)

        def reply(seat: int, state: State) -> float:
            position = solver.race.position(state.positions)
            return float(solver.reply(seat, state.deal)[state.to_move, position])

        return Model(
            game=game,
            strategies=strategies_for(game.players, built_in(game), STAND_IN),
            worlds=self._worlds(choice),
            odds=lambda state: _odds(game, {state.deal: 1.0}, game.view(state, None), None, ()),
            reply_at_turn=reply,
            secrets=lambda state: state.deal,
        )

    def _worlds(self, choice: Move | None) -> Dist[State]:
        game, belief = self.game, self.belief_after(choice)
        worlds = {game.with_cards(self.view, deal): chance for deal, chance in belief.items()}
        return Dist({game.apply(s, choice)[0] if choice else s: p for s, p in worlds.items()})


def _choices(game: Getaway, view: View, deal: FullDeal) -> Dist[Move]:
    """How the seat to move would choose under a deal."""
    assert view.roll
    state = game.with_cards(view, deal)
    strategy = strategies_for(game.players, built_in(game), STAND_IN)[view.to_move]
    return strategy(game.view(state, view.to_move), possible(roll_moves(view.roll), view))


def _row(game: Getaway, view: View, deal: FullDeal, choice: Move | None) -> Floats:
    solver = solver_for(game)
    values = solver.solution(deal).values
    if view.roll is None:
        return np.asarray(values[view.to_move, solver.race.position(view.positions)])
    following = values[(view.to_move + 1) % len(deal)]
    choices = Dist.uniform([choice]) if choice else _choices(game, view, deal)
    rows = [following[solver.race.position(moved(view.positions, move))] for move in choices]
    return np.asarray(np.average(rows, axis=0, weights=[float(p) for p in choices.values()]))


def _odds(
    game: Getaway, belief: Belief, view: View, choice: Move | None, notes: tuple[str, ...]
) -> Odds:
    solver = solver_for(game)
    solver.check_work(belief)
    rows = {deal: chance * _row(game, view, deal, choice) for deal, chance in belief.items()}
    total = np.sum(list(rows.values()), axis=0)
    seats = np.sum([row[[*map(ANIMALS.index, deal)]] for deal, row in rows.items()], axis=0)
    solutions = [solver.solution(deal) for deal in belief]
    gain = max((s.gain for s in solutions if s.gain is not None), default=None)
    turns = float(total[TURNS])
    never_ends = 0.0 if isfinite(turns) else max(0.0, 1 - float(total[:TURNS].sum()))
    if not isfinite(turns):
        notes = (_endless(never_ends), *notes)
    if gain is not None and game.players.count("expert") > 1:
        notes += (_equilibrium(gain),)
    return Odds(
        method="solved",
        chances=dict(zip(ANIMALS, _tidy(total[:TURNS]), strict=True)),
        seats=tuple(_tidy(seats)),
        mean_turns=turns if isfinite(turns) else None,
        strategies=modelled(game, STAND_IN),
        notes=(*notes, *setup_notes(game, STAND_IN)),
        error=max(solution.error for solution in solutions),
        never_ends=never_ends,
        gain=gain,
    )


def _tidy(chances: Floats) -> list[float]:
    """The only possible winner's chance is 1, however the sums were rounded."""
    sure = (np.count_nonzero(chances) == 1) & (chances > 1 - 1e-9)
    return [float(chance) for chance in np.where(sure, 1.0, np.clip(chances, 0.0, 1 - 1e-16))]


def _equilibrium(gain: float) -> str:
    points = f"{max(ceil(gain * 10_000), 1) / 100:g} points"
    if gain < TARGET_GAIN:
        return f"No expert can gain over {points}, in any position, by deviating."
    return (
        f"The experts found no equilibrium: somewhere, one could gain up to {points} by "
        "deviating. These are the odds of the way that they do play."
    )


def _endless(chance: float) -> str:
    if chance == 1:
        return "With these dice and players the game never ends."
    return f"With these dice and players the game may never end: the chance is {percent(chance)}."
