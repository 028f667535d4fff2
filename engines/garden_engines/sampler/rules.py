"""What a trial records and when it stops, each as a small memory that the draws update."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from garden_engines.sampler.design import Design

Value = int | bool | tuple[str, ...]

LONGEST_PATTERN, LONGEST_PRODUCT = 10, 3
PATTERNS, YES_OR_NOS = ("pattern", "mix"), ("same", "repeat")
"""The records that are not numbers."""


@dataclass(frozen=True)
class Fold:
    start: Hashable
    add: Callable[[Any, str], Hashable]
    """From the memory and what was drawn."""
    value: Callable[[Any], Any] = lambda memory: memory
    by_round: bool = False
    """The memory begins afresh with each round."""


_NOTHING = Fold(None, lambda memory, thing: None, bool)
_TOTAL = Fold(0, lambda total, thing: total + int(thing))
_SEEN = Fold(frozenset(), lambda seen, thing: seen | {thing}, len)
_REPEAT = Fold(
    frozenset(),
    lambda seen, thing: None if seen is None or thing in seen else seen | {thing},
    lambda seen: seen is None,
)
_SAME = Fold("", lambda first, thing: thing if first in ("", thing) else None, bool)


def stops_on_offer(design: Design) -> list[str]:
    several, numeric = len(design.round) > 1, design.is_numeric
    offers = dict.fromkeys(("once", "thing", "row", "repeat", "every"), True)
    offers |= {"total": numeric, "same": several, "round": several and numeric}
    return [name for name, offered in offers.items() if offered]


def records_on_offer(design: Design) -> list[str]:
    """The first is the usual one."""
    once, draws, numeric = design.until == "once", len(design.round), design.is_numeric
    several = draws > 1 or not once
    offers = {
        "length": not once,
        "total": numeric,
        "pattern": once and draws == 1 and not numeric,
        "count": several,
        "product": numeric and once and 1 < draws <= LONGEST_PRODUCT,
        **dict.fromkeys(("highest", "lowest", "difference"), numeric and several),
        **dict.fromkeys(("different", "run", "same", "repeat"), several),
    }
    patterns = PATTERNS if once and 1 < draws <= LONGEST_PATTERN else ()
    first, *rest = (name for name, offered in offers.items() if offered)
    return [*patterns, first, *rest] if draws <= 3 and not numeric else [first, *patterns, *rest]


def stopping(design: Design) -> Fold:
    """Its value at the end of a round says whether the trial is over."""
    wanted, number, kinds = design.until_thing, design.until_number, len(design.names)

    def in_a_row(run: int, thing: str) -> int:
        return run if run == number else (run + 1) * (thing == wanted)

    return {
        "once": _NOTHING,
        "thing": Fold(0, lambda n, thing: min(n + (thing == wanted), number), number.__eq__),
        "row": Fold(0, in_a_row, number.__eq__),
        "repeat": _REPEAT,
        "every": Fold(_SEEN.start, _SEEN.add, lambda seen: len(seen) == kinds),
        "total": Fold(0, _TOTAL.add, number.__le__),
        "same": Fold(_SAME.start, _SAME.add, bool, by_round=True),
        "round": Fold(0, _TOTAL.add, number.__eq__, by_round=True),
    }[design.until]


def recording(design: Design) -> Fold:
    """A trial's length needs no memory: see `value_of`."""
    order = {name: place for place, name in enumerate(design.names)}

    def extremes(both: tuple[int, ...], thing: str) -> tuple[int, int]:
        return min((*both, int(thing))), max((*both, int(thing)))

    def run(memory: tuple[str, int, int], thing: str) -> tuple[str, int, int]:
        last, length, longest = memory
        length = length + 1 if thing == last else 1
        return thing, length, max(length, longest)

    return {
        "length": _NOTHING,
        "total": _TOTAL,
        "product": Fold(1, lambda product, thing: product * int(thing)),
        "count": Fold(0, lambda count, thing: count + (thing == design.thing)),
        "pattern": Fold((), lambda things, thing: (*things, thing)),
        "mix": Fold((), lambda things, t: tuple(sorted((*things, t), key=order.__getitem__))),
        "highest": Fold((), lambda top, thing: extremes(top, thing)[1:], max),
        "lowest": Fold((), lambda bottom, thing: extremes(bottom, thing)[:1], min),
        "difference": Fold((), extremes, lambda both: both[1] - both[0]),
        "different": _SEEN,
        "run": Fold(("", 0, 0), run, lambda memory: memory[2]),
        "same": _SAME,
        "repeat": _REPEAT,
    }[design.record]


def only_its_pattern(design: Design) -> Fold:
    """Whatever can no longer become the design's pattern is forgotten, and has the value ()."""
    whole, wanted = recording(design), design.pattern

    def add(things: tuple[str, ...] | None, thing: str) -> Hashable:
        if things is None:
            return None
        in_order = design.record == "pattern"
        fits = (
            thing == wanted[len(things)] if in_order else things.count(thing) < wanted.count(thing)
        )
        return whole.add(things, thing) if fits else None

    return Fold((), add, lambda things: things or ())


def value_of(design: Design, record: Fold, memory: Hashable, rounds: int) -> Value:
    value: Value = rounds if design.record == "length" else record.value(memory)
    return value


def recorded(design: Design, things: tuple[str, ...]) -> Value:
    """Of a whole trial."""
    record = recording(design)
    memory = record.start
    for thing in things:
        memory = record.add(memory, thing)
    return value_of(design, record, memory, len(things) // len(design.round))


def happens(design: Design, value: Value) -> bool:
    """For a design with an event."""
    if isinstance(value, tuple):
        ordered = design.record == "pattern"
        return value == design.pattern if ordered else sorted(value) == sorted(design.pattern)
    number = design.number
    return {
        "is": value == number,
        "not": value != number,
        "least": value >= number,
        "most": value <= number,
    }[design.event]
