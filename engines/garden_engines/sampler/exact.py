"""The chance of each recorded value, by following every way that a trial can go."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from garden_engines.sampler.design import Design
from garden_engines.sampler.rules import (
    PATTERNS,
    Value,
    only_its_pattern,
    recording,
    stopping,
    value_of,
)

MOST_STEPS = 400_000
"""A step is one thing drawn in one situation. This many take under a second."""
NEGLIGIBLE = 10**-12

Left = tuple[tuple[int, ...], ...]
"""How many of each thing are in each device."""


@dataclass(frozen=True)
class Exact:
    weights: dict[Value, int]
    """Out of `whole`. They can have thousands of digits, so few are ever made into fractions."""
    whole: int
    rounds: int
    """How many were followed."""
    left_out: Fraction
    """The chance of more rounds than that. It is negligible."""
    cut_short: Fraction
    """The chance that a trial is stopped before what it waits for."""

    def chance(self, *values: Value) -> Fraction:
        return Fraction(sum(self.weights[value] for value in values), self.whole)

    def share_of_the_mean(self, *values: Value) -> Fraction:
        total = sum(self.weights[value] * value for value in values if isinstance(value, int))
        return Fraction(total, self.whole)


def exact(design: Design) -> Exact | None:
    """None if there are too many ways."""
    return _exact(Design(**{name: getattr(design, name) for name in _NOT_THE_EVENT}))


def exact_for_its_event(design: Design) -> Exact | None:
    """Where patterns are too many, all but the one that is asked about are counted as one."""
    found = exact(design)
    return _exact(design) if not found and design.record in PATTERNS else found


def as_far_as_is_known(design: Design) -> Exact | None:
    """Its values are all that could be recorded, whatever a mystery holds. Its chances are not
    the design's. A hidden bag's things are put back here, so that their numbers rule out nothing.
    """
    if not any(device.hidden and not device.replace for device in design.devices):
        return exact(design)
    devices = tuple(replace(d, replace=d.replace or d.hidden) for d in design.devices)
    return exact(replace(design, devices=devices)) if design.until == "once" else None


_NOT_THE_EVENT = "devices", "until", "until_thing", "until_number", "record", "thing"


@lru_cache(maxsize=16)
def _exact(design: Design) -> Exact | None:
    """Ways that leave the same memories are merged. Weights are whole numbers, out of `whole`."""
    stop, record = stopping(design), (only_its_pattern if design.pattern else recording)(design)
    full = tuple(tuple(thing.count for thing in device.things) for device in design.devices)
    going: dict[tuple[Hashable, Hashable, Left], int] = {(stop.start, record.start, full): 1}
    ended: dict[Value, tuple[int, int]] = {}
    """Each weight, and what it was out of when it last grew."""
    whole, steps, cut_short, rounds = 1, 0, 0, 0
    while going and sum(going.values()) / whole >= NEGLIGIBLE:
        rounds += 1
        for device in design.round:
            steps += len(going) * len(full[device])
            if steps > MOST_STEPS:
                return None
            whole *= sum(next(iter(going))[2][device])
            onward: dict[tuple[Hashable, Hashable, Left], int] = defaultdict(int)
            for (waiting, kept, left), weight in going.items():
                for thing, count, rest in _draws(design, device, left):
                    onward[stop.add(waiting, thing), record.add(kept, thing), rest] += (
                        weight * count
                    )
            going = onward
        unfinished, going = going, defaultdict(int)
        for (waiting, kept, left), weight in unfinished.items():
            if (done := stop.value(waiting)) or rounds == design.most_rounds:
                earlier, out_of = ended.get(
                    value := value_of(design, record, kept, rounds), (0, whole)
                )
                ended[value] = earlier * (whole // out_of) + weight, whole
                cut_short += weight * (not done and design.until != "once")
            else:
                going[stop.start if stop.by_round else waiting, kept, left] += weight
    weights = {v: ended[v][0] * (whole // ended[v][1]) for v in _in_order(design, [*ended])}
    left_out = Fraction(sum(going.values()), whole)
    return Exact(weights, whole, rounds, left_out, Fraction(cut_short, whole))


def _draws(design: Design, index: int, left: Left) -> Iterator[tuple[str, int, Left]]:
    device, counts = design.devices[index], left[index]
    for place, (thing, count) in enumerate(zip(device.things, counts, strict=True)):
        if device.replace:
            yield thing.name, count, left
        elif count:
            fewer = (*counts[:place], count - 1, *counts[place + 1 :])
            yield thing.name, count, (*left[:index], fewer, *left[index + 1 :])


def _in_order(design: Design, values: list[Value]) -> list[Value]:
    order = {name: place for place, name in enumerate(design.names)}
    return sorted(
        values, key=lambda v: [*map(order.__getitem__, v)] if isinstance(v, tuple) else [v]
    )
