"""A design as a question. A trial really rolls and draws: it never reads the exact answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Self

import numpy as np

from garden_engines.sampler import wording
from garden_engines.sampler.design import Design
from garden_engines.sampler.exact import Exact, as_far_as_is_known, exact_for_its_event
from garden_engines.sampler.rules import YES_OR_NOS, Fold, Value, happens, recorded, stopping
from garden_engines.seeds import game_seed, luck
from garden_engines.trials.bags import NO, YES, YES_OR_NO, Things, yes_or_no
from garden_engines.trials.question import Question, Theory
from garden_engines.values import Floats

_MOST_BY_DRAWS = ((20, 100_000), (200, 10_000))
_UNSEEN = 1e-15
_FEWEST, _PILOT_TRIALS, _MOST_NAMED = 1_000, 10, 2_000


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Sampled(Question):
    design: Design
    exact: Exact | None
    known: Exact | None
    """Its values are those that a page may say are possible."""

    @classmethod
    def of(cls, design: Design) -> Self:
        """The design must be settled."""
        known = as_far_as_is_known(design)
        unit = wording.measure(design) if design.event == "mean" else ""
        outcomes: tuple[str, ...] = (unit,) if unit else YES_OR_NO
        if known and design.event == "each" and design.record not in YES_OR_NOS:
            outcomes = tuple(map(wording.written, known.weights))
        return cls(
            id="sampler",
            text=wording.question_text(design),
            outcomes=outcomes,
            unit=unit,
            counts=False,
            design=design,
            exact=exact_for_its_event(design),
            known=known,
        )

    @cached_property
    def theory(self) -> Theory | None:
        if not (found := self.exact):
            return None
        if self.unit:
            mean = found.share_of_the_mean(*found.weights)
            return {self.unit: float(mean) if found.left_out else mean}
        chances = {name: found.chance(*self.values_of(name)) for name in self.outcomes}
        if not found.left_out:
            return chances
        # Whatever was left out is longer than all that was followed.
        if self.design.record == "length" and self.design.number <= found.rounds:
            chances[self.outcome_of(found.rounds + 1)] += found.left_out
            return chances
        # What was not seen may yet happen in what was left out, so it must not read as 0%.
        return {name: min(max(float(p), _UNSEEN), 1 - _UNSEEN) for name, p in chances.items()}

    @property
    def notes(self) -> tuple[str, ...]:
        fair = "Every face, equal sector and thing in a bag is as likely as the next."
        if self.design.until == "once":
            return (fair,)
        most, goes = self.design.most_rounds, wording.goes(self.design)
        return fair, f"A trial stops after {most:,} {goes} at the latest, and counts as it stands."

    @cached_property
    def most_trials(self) -> int:
        draws = sum(len(self.trial(0, n)) for n in range(_PILOT_TRIALS)) / _PILOT_TRIALS
        return next((most for limit, most in _MOST_BY_DRAWS if draws <= limit), _FEWEST)

    def outcome_of(self, value: Value) -> str:
        if self.design.event == "each":
            return wording.written(value)
        return yes_or_no(happens(self.design, value))

    def values_of(self, outcome: str) -> list[Value]:
        """Of those that were counted."""
        counted = self.exact.weights if self.exact else ()
        return [value for value in counted if self.outcome_of(value) == outcome]

    def could_be(self, value: float) -> bool:
        known = self.known
        if known and not known.left_out:
            return value in known.weights
        if known and self.design.record == "length" and value <= known.rounds:
            return value in known.weights
        least = {"length": 1, "count": 0, "different": 1, "run": 1}.get(self.design.record, value)
        return value.is_integer() and value >= least

    def trial(self, seed: int, number: int) -> Things:
        """All that it drew, in order."""
        design, own_seed = self.design, game_seed(seed, number)
        stop, sources = self._stop, self._sources
        left = [
            each if d.replace else [*each]
            for d, each in zip(design.devices, self._each, strict=True)
        ]
        drawn: list[str] = []
        memory = stop.start
        for _ in range(self._most_rounds):
            memory = stop.start if stop.by_round else memory
            for index in sources:
                things = left[index]
                place = int(luck(own_seed, len(drawn)) * len(things))
                drawn.append(things.pop(place) if isinstance(things, list) else things[place])
                memory = stop.add(memory, drawn[-1])
            if stop.value(memory):
                break
        return tuple(drawn)

    def trials(self, seed: int, numbers: range) -> Floats:
        drawn = [self.trial(seed, number) for number in numbers]
        values = {things: recorded(self.design, things) for things in set(drawn)}
        if self.unit:
            return np.array([[values[things]] for things in drawn], dtype=np.float64)
        columns = {things: self.outcomes.index(self.outcome_of(v)) for things, v in values.items()}
        return np.asarray(np.eye(len(self.outcomes))[[columns[things] for things in drawn]])

    def other_names(self) -> dict[str, str]:
        """What real data may say in place of an outcome: a 7 for “yes”, or HT for a pattern."""
        values = [*self.known.weights] if self.known and not self.unit else []
        names: dict[str, set[str]] = {}
        for value in values if len(values) <= _MOST_NAMED else ():
            for name in self._names(value):
                names.setdefault(name.casefold(), set()).add(self.outcome_of(value))
        taken = {YES, NO} if self.design.event != "each" else set()
        return {n: meant.pop() for n, meant in names.items() if len(meant) == 1 and n not in taken}

    def _names(self, value: Value) -> Iterator[str]:
        yield wording.written(value)
        if isinstance(value, tuple):
            any_order = self.design.record == "mix" and len(value) <= 4
            for things in set(permutations(value)) if any_order else [value]:
                yield " ".join(things)
                if all(thing[0].isalpha() for thing in things):
                    yield from (gap.join(thing[0] for thing in things) for gap in ("", " "))

    @cached_property
    def _each(self) -> list[Things]:
        return [device.each for device in self.design.devices]

    @cached_property
    def _stop(self) -> Fold:
        return stopping(self.design)

    @cached_property
    def _sources(self) -> tuple[int, ...]:
        return self.design.round

    @cached_property
    def _most_rounds(self) -> int:
        return self.design.most_rounds
