"""A user's own event or measure, asked of any game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import isfinite
from numbers import Real
from typing import Any, NoReturn

import numpy as np

from garden_engines.checks import quoted, whole_number
from garden_engines.errors import BadInput, Unsolvable
from garden_engines.experiments.games import Played
from garden_engines.files import AnyRecord
from garden_engines.game import MAX_TURNS
from garden_engines.odds.chains import Counted, after, last_states
from garden_engines.odds.playing import steps
from garden_engines.odds.simulation import from_the_start
from garden_engines.own_game import TurnCounter
from garden_engines.seeds import game_seed
from garden_engines.strategy import player_name
from garden_engines.trials.bags import NO, YES, YES_OR_NO
from garden_engines.trials.question import Theory
from garden_engines.values import Floats

OWN = "own"


@dataclass(frozen=True)
class Asking:
    """The function gets the state at the end, or after `turns`; with `history`, every state."""

    function: Callable[[Any], object]
    is_event: bool
    turns: int | None = None
    history: bool = False

    def __post_init__(self) -> None:
        if not callable(self.function):
            raise BadInput(
                f"{self.key}: {quoted(self.function)} is no function. Give one of a state."
            )
        if self.turns is not None:
            whole_number("turns", self.turns, 1, MAX_TURNS)

    @property
    def key(self) -> str:
        return "event" if self.is_event else "measure"

    @property
    def name(self) -> str:
        name = player_name(self.function)
        return f"your {self.key}" if name == "<lambda>" else name.replace("_", " ")

    def value(self, given: object) -> float:
        try:
            value = self.function(given)
        except Exception as error:
            cause = f"{self.key}: {self.name} raised {type(error).__name__}: {error}"
            takes = "a list of states" if self.history else "a state"
            raise BadInput(f"{cause}. It is given {takes}.") from error
        if self.is_event and not isinstance(value, bool | np.bool_):
            raise BadInput(
                f"event: {self.name} returned {quoted(value)}. Return True or False, or give it "
                "as measure= if it is a number."
            )
        if not (isinstance(value, Real | np.bool_) and isfinite(value)):
            raise BadInput(f"measure: {self.name} returned {quoted(value)}. Return a number.")
        return float(value)

    def of(self, record: AnyRecord) -> "OwnQuestion":
        when = "at the end" if self.turns is None else f"after {self.turns:,} turn"
        when += "s" * (self.turns not in (None, 1))
        usual = f"{self.name[0].upper()}{self.name[1:]}, {when}" + "?" * self.is_event
        written = self.function.__doc__ if hasattr(self.function, "__code__") else ""
        unit = "" if self.is_event else self.name
        return OwnQuestion(
            id=OWN,
            text=(written or "").strip().partition("\n")[0] or usual,
            outcomes=YES_OR_NO if self.is_event else (unit,),
            unit=unit,
            counts=False,
            game=record.game,
            make_rollouts=lambda: replace(from_the_start(record.game), fast=None),
            solve=_no_odds,
            record=record,
            asking=self,
        )


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class OwnQuestion(Played):
    record: AnyRecord
    asking: Asking

    @cached_property
    def theory(self) -> Theory | None:
        asking, turns = self.asking, self.asking.turns
        if asking.history:
            return None
        try:
            states = last_states(self.record) if turns is None else after(self.record, turns)
        except Unsolvable:
            return None
        values = states.map(asking.value)
        if not asking.is_event:
            return {self.unit: float(values.mean)}
        chance = values.chance(bool)
        yes = chance if isinstance(states, Counted) else float(chance)
        return {YES: yes, NO: 1 - yes}

    @property
    def notes(self) -> tuple[str, ...]:
        known = "Trials begin in the position as it truly is, with any secret cards."
        stopped = f"A game that is still going after {MAX_TURNS:,} turns is taken as it stands."
        has_position = bool(self.record.actions or self.record.position)
        own = [known] * has_position + [stopped] * (self.asking.turns is None)
        return (*self.rollouts.notes, *own)

    def trials(self, seed: int, numbers: range) -> Floats:
        values = np.array([self._value(seed, number) for number in numbers])
        return np.column_stack([values, 1 - values]) if self.asking.is_event else values[:, None]

    def replay(self, seed: int, number: int) -> Iterator[tuple[Any, Any]]:
        state, mover, under_way = self._start
        counter, turns = TurnCounter(self.game, mover), self.asking.turns
        most = None if turns is None else turns - under_way
        yield None, state
        strategies = self.rollouts.strategies
        yield from steps(self.game, strategies, state, game_seed(seed, number), 0, counter, most)

    @cached_property
    def _start(self) -> tuple[Any, int | None, bool]:
        """The state, whose turn it last was, and whether that turn is under way."""
        counter, state = self.record.counter(), self.record.state
        return state, counter.mover, counter.is_under_way(state)

    def _value(self, seed: int, number: int) -> float:
        states = [state for _, state in self.replay(seed, number)]
        return self.asking.value(states if self.asking.history else states[-1])


def _no_odds() -> NoReturn:
    raise Unsolvable("This question is not about who wins.")
