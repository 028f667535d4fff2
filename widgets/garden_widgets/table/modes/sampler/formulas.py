"""The formula for a sampler's answer, where it has one that a class would know."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, perm, prod

from htpy import Node, p, sup

from garden_engines.sampler import wording
from garden_engines.sampler.design import Design
from garden_engines.sampler.rules import Value


def formula(design: Design, values: Sequence[Value]) -> tuple[Node, Node] | None:
    """Why, and the sum, for the chance of any of those values."""
    (device, *others), once = design.devices, design.until == "once"
    if once and design.record == "pattern" and len(values) == 1:
        return _pattern(design, values[0])
    if others:
        return None
    counts, size = {thing.name: thing.count for thing in device.things}, device.size
    numbers = [value for value in values if type(value) is int]
    if once and design.record == "count" and len(numbers) == 1:
        return _count(design, counts[design.thing], size, numbers[0])
    if once and design.record == "repeat" and max(counts.values()) == 1 and device.replace:
        return _repeat(size, device.times, values == [True]) if 1 < device.times <= size else None
    if waits_for_one(design) and numbers:
        return _waiting(design, Fraction(counts[design.until_thing], size), numbers)
    return None


def waits_for_one(design: Design) -> bool:
    alone = len(design.round) == 1 and design.devices[0].replace
    first = design.until in ("thing", "row") and design.until_number == 1
    return alone and first and design.record == "length"


def ways(design: Design) -> int:
    """How many equally likely ways one round can go."""
    each = (d.size**d.times if d.replace else perm(d.size, d.times) for d in design.devices)
    return prod(each)


def _pattern(design: Design, things: Value) -> tuple[Node, Node]:
    assert isinstance(things, tuple)
    steps = []
    for place, (index, name) in enumerate(zip(design.round, things, strict=True)):
        device = design.devices[index]
        gone = () if device.replace else things[design.round.index(index) : place]
        steps.append(f"{device.each.count(name) - gone.count(name)}/{device.size - len(gone)}")
    return p["Each must follow the last, so multiply their chances."], " × ".join(steps)


def _count(design: Design, good: int, size: int, hits: int) -> tuple[Node, Node]:
    device, name = design.devices[0], design.thing
    draws, misses = device.times, device.times - hits
    if device.replace:
        why = (
            f"The number of ways to place {hits} “{name}” among {draws} is C({draws}, {hits}) = "
            f"{comb(draws, hits):,}. Each way has the same chance."
        )
        chance = Fraction(good, size)
        return p[why], [
            f"C({draws}, {hits}) × ({chance})",
            sup[hits],
            f" × ({1 - chance})",
            sup[misses],
        ]
    why = (
        f"Choose {hits} of the {good} “{name}” and {misses} of the {size - good} others, out of "
        f"all the ways to choose {draws} of {size}. C(n, k) counts the ways to choose k of n."
    )
    return p[why], f"C({good}, {hits}) × C({size - good}, {misses}) ÷ C({size}, {draws})"


def _repeat(size: int, draws: int, repeats: bool) -> tuple[Node, Node]:
    steps = [f"{size - n}/{size}" for n in range(draws)]
    sums = " × ".join(steps if draws <= 6 else [*steps[:2], "…", steps[-1]])
    why = "For no repeat, each one must miss all those before it."
    return (p[why, " Take that from 1."], f"1 − {sums}") if repeats else (p[why], sums)


def _waiting(design: Design, chance: Fraction, lengths: list[int]) -> tuple[Node, Node] | None:
    miss, number = f"({1 - chance})", design.number
    if not 1 <= number < design.most_rounds:
        return None
    if lengths == [number]:
        return p[f"It must miss {wording.times(number - 1)}, and then hit."], [
            miss,
            sup[number - 1],
            f" × {chance}",
        ]
    last, first = lengths[-1], lengths[0]
    if lengths == [*range(1, last + 1)] and last in (number, number - 1):
        return p[f"It takes longer only if it misses {wording.times(last)} in a row."], [
            f"1 − {miss}",
            sup[last],
        ]
    if first > 1 and lengths == [*range(first, last + 1)]:
        return p[f"It must begin by missing {wording.times(first - 1)}."], [miss, sup[first - 1]]
    return None
