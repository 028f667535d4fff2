"""Getaway's odds: the solved tables, weighed by what one viewer has seen."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import ceil, isfinite

import numpy as np

from garden_engines.dist import Dist
from garden_engines.game import PERSON, Observation
from garden_engines.getaway.fast.arrays import TARGET_GAIN, TURNS
from garden_engines.getaway.fast.solver import FullDeal, solver_for
from garden_engines.getaway.rules import Getaway, deals, face_moves, moved, possible, roll_moves
from garden_engines.getaway.setup import ANIMALS, STAND_IN
from garden_engines.getaway.strategies import built_in
from garden_engines.getaway.values import Action, Move, View
from garden_engines.odds.notes import modelled, setup_notes
from garden_engines.odds.values import Floats, Odds, percent
from garden_engines.strategy import strategies_for

Belief = dict[FullDeal, float]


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
    return _odds(game, _even(deals(start.favourites)), game.view(start, None), None, ())


@dataclass(frozen=True, eq=False)
class Forecast:
    game: Getaway
    view: View
    evidence: tuple["Forecast", Move] | None = None
    """The latest move that a bot chose while some card was face down, and when it chose it."""

    def after(self, seen: Observation[Action], view: View) -> "Forecast":
        if isinstance(seen.action, Move) and self._choice_tells:
            return Forecast(self.game, view, (self, seen.action))
        return Forecast(self.game, view, self.evidence)

    def odds(self, choice: Move | None = None) -> Odds:
        belief = self._given(choice) if choice and self._choice_tells else self.belief
        notes = []
        if self.view.dealt and None in self.view.favourites:
            notes.append("Secret cards are weighed by Bayes' rule, from the bots' moves.")
            if PERSON in self.game.players:
                notes.append("A person's moves count as no evidence.")
        return _odds(self.game, belief, self.view, choice, tuple(notes))

    @cached_property
    def belief(self) -> Belief:
        """The chance of each deal."""
        candidates = deals(self.view.favourites)
        if self.evidence is None or len(candidates) == 1:
            return _even(candidates)
        # Oldest first, so that a long game does not recurse.
        waiting, earlier = [], self.evidence[0]
        while earlier.evidence and "belief" not in vars(earlier):
            waiting.append(earlier)
            earlier = earlier.evidence[0]
        for forecast in reversed(waiting):
            _ = forecast.belief
        return self.evidence[0]._given(self.evidence[1])

    @property
    def _choice_tells(self) -> bool:
        return None in self.view.favourites and self.game.players[self.view.to_move] != PERSON

    def _given(self, move: Move) -> Belief:
        """Bayes' rule. A move that no deal explains (it was made for the bot) tells nothing."""
        weights = {
            deal: chance * float(_choices(self.game, self.view, deal).get(move, 0))
            for deal, chance in self.belief.items()
        }
        total = sum(weights.values())
        return {deal: w / total for deal, w in weights.items() if w} if total else self.belief


def _even(candidates: tuple[FullDeal, ...]) -> Belief:
    return dict.fromkeys(candidates, 1 / len(candidates))


def _choices(game: Getaway, view: View, deal: FullDeal) -> Dist[Move]:
    """How the seat to move would choose under a deal."""
    assert view.roll
    state = replace(
        game.start(),
        positions=view.positions,
        to_move=view.to_move,
        roll=view.roll,
        favourites=deal,
    )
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
