"""Coins, dice, spinners and bags, as distributions."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from math import perm
from numbers import Integral
from typing import Any, Literal, cast, overload

from garden_engines.checks import quoted, whole_number
from garden_engines.dist import MOST_OUTCOMES, Dist, T, check_size, is_weight
from garden_engines.errors import BadInput

Kind = Literal["coin", "die", "spinner", "bag"]


class Device(Dist[T]):
    """It remembers what it is, so that a bag can run out and the sampler can draw it."""

    def __init__(self, kind: Kind, counts: Mapping[T, Fraction | float]) -> None:
        super().__init__(counts)
        self.kind, self.counts = kind, self._weights

    def draw(self, count: int, replace: bool = True) -> Dist[tuple[T, ...]]:
        if replace or self.kind != "bag":
            return super().draw(count, replace)
        if whole_number("count", count, 0, MOST_OUTCOMES) > self._total:
            raise BadInput(
                f"count: the bag holds only {self._total:,}. Draw fewer, or replace them."
            )
        check_size(perm(len(self), min(count, len(self), 20)))  # There are at least so many.
        drawn = Dist[tuple[T, ...]]({(): 1})
        for _ in range(count):
            drawn = drawn.then(self._one_more)
        return drawn

    def _one_more(self, drawn: tuple[T, ...]) -> Dist[tuple[T, ...]]:
        left = ((thing, count - drawn.count(thing)) for thing, count in self.counts.items())
        return Dist({(*drawn, thing): count for thing, count in left if count})


@overload
def die(faces: int = 6) -> Dist[int]: ...
@overload
def die(faces: Iterable[T]) -> Dist[T]: ...
def die(faces: int | Iterable[Hashable] = 6) -> Dist[Any]:
    """A fair die with the numbers from 1, or with the faces that are listed.

    >>> die(4)
    Dist({1: 1/4, 2: 1/4, 3: 1/4, 4: 1/4})
    >>> die(["a", "a", "b"])
    Dist({'a': 2/3, 'b': 1/3})
    """
    if not isinstance(faces, Iterable):
        faces = range(1, whole_number("faces", faces, 1, MOST_OUTCOMES) + 1)
    return Device("die", _counted("faces", faces))


def coin(heads: Fraction | float = 0.5) -> Dist[str]:
    """`heads` is the chance of heads.

    >>> coin()
    Dist({'heads': 1/2, 'tails': 1/2})
    """
    if not is_weight(heads) or heads > 1:
        raise BadInput(f"heads: {quoted(heads)} is not a chance. Give a number from 0 to 1.")
    return Device("coin", {"heads": _as_written(heads), "tails": 1 - _as_written(heads)})


def spinner(sectors: Mapping[T, Fraction | float] | Iterable[T]) -> Dist[T]:
    """Each sector with its size, or a list of equal sectors.

    >>> spinner({"red": 1, "blue": 2})
    Dist({'red': 1/3, 'blue': 2/3})
    """
    if isinstance(sectors, Mapping):
        return Device("spinner", {name: _as_written(size) for name, size in sectors.items()})
    return Device("spinner", _counted("sectors", sectors))


def bag(things: Mapping[T, int] | Iterable[T]) -> Dist[T]:
    """Each kind of thing with its count, or a list of things. Only a bag can run out.

    >>> bag({"red": 1, "blue": 2}).draw(2, replace=False)["blue", "blue"]
    Fraction(1, 3)
    """
    return Device("bag", _counted("things", things))


def _counted(key: str, things: Iterable[T]) -> dict[T, int]:
    if not isinstance(things, Iterable):
        raise BadInput(f'{key}: {quoted(things)} will not do. Give a list, or {{"red": 2}}.')
    counts = cast("Mapping[T, Any]", things if isinstance(things, Mapping) else Counter(things))
    for thing, count in counts.items():
        if not isinstance(count, Integral) or int(count) < 0:
            raise BadInput(
                f"{key}: there cannot be {quoted(count)} of {quoted(thing)}. Give a whole number."
            )
    return {thing: int(count) for thing, count in counts.items()}


def _as_written(size: Fraction | float) -> Fraction | float:
    """0.1 means a tenth, and 1/3 a third, though no float is either."""
    if not (isinstance(size, float) and is_weight(size)):
        return size
    simple = Fraction(size).limit_denominator(10**9)
    return simple if float(simple) == size else Fraction(size)
