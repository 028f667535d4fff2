"""Finite probability distributions with exact chances."""

import operator
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import inf, lcm, prod
from numbers import Rational, Real
from typing import Any, TypeVar

from garden_engines import display
from garden_engines.checks import quoted, whole_number
from garden_engines.errors import BadInput, Unsolvable

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

MOST_OUTCOMES, MOST_DRAWS = 1_000_000, 1_000


class Dist(Mapping[T, Fraction]):
    """Outcomes and their chances, which sum to 1. Impossible outcomes are left out.

    In arithmetic the two sides are independent, so `d + d` is two rolls and `2 * d` is one.

    >>> d = Dist.uniform(range(1, 7))
    >>> (d + d)[7]
    Fraction(1, 6)
    """

    __array_ufunc__ = None  # Or a NumPy number on the left would take it for a list of outcomes.

    def __init__(self, weights: Mapping[T, Fraction | float]) -> None:
        if not hasattr(weights, "items"):
            raise BadInput(
                "Dist takes a dict of outcomes to weights. For a list, use Dist.uniform."
            )
        # Whole numbers add and multiply far faster than fractions.
        self._weights = _whole(weights)
        self._total = sum(self._weights.values())
        if not self._total:
            raise BadInput("A distribution needs an outcome with a weight above 0.")

    @staticmethod
    def uniform(outcomes: Iterable[U]) -> "Dist[U]":
        """Every entry is equally likely, so an outcome listed twice counts double.

        >>> Dist.uniform("aab")
        Dist({'a': 2/3, 'b': 1/3})
        """
        return Dist(Counter(outcomes))

    def chance(self, happens: Callable[[T], object]) -> Fraction:
        """The exact chance of an event.

        >>> Dist.uniform(range(1, 7)).chance(lambda n: n > 4)
        Fraction(1, 3)
        """
        _check_callable("chance", happens)
        return Fraction(sum(w for o, w in self._weights.items() if happens(o)), self._total)

    def map(self, function: Callable[[T], U]) -> "Dist[U]":
        """The distribution of what a function makes of the outcome.

        >>> Dist.uniform([1, 2, 3]).map(lambda n: n % 2)
        Dist({1: 2/3, 0: 1/3})
        """
        _check_callable("map", function)
        return _merged((function(outcome), w) for outcome, w in self._weights.items())

    def given(self, happens: Callable[[T], object]) -> "Dist[T]":
        """The conditional distribution.

        >>> Dist.uniform([1, 2, 3]).given(lambda n: n > 1)
        Dist({2: 1/2, 3: 1/2})
        """
        _check_callable("given", happens)
        if kept := {outcome: w for outcome, w in self._weights.items() if happens(outcome)}:
            return Dist(kept)
        raise BadInput("given: that never happens here. Give an event that can.")

    def then(self, onward: Callable[[T], Mapping[U, Fraction | int]]) -> "Dist[U]":
        """A second stage, whose distribution depends on the outcome of this one.

        >>> Dist.uniform([1, 2]).then(lambda n: Dist.uniform(range(n)))
        Dist({0: 3/4, 1: 1/4})
        """
        _check_callable("then", onward)
        stages, size = [], 0
        for outcome, weight in self._weights.items():
            if not isinstance(stage := onward(outcome), Mapping):
                raise BadInput(f"then: {quoted(stage)} is no Dist. For a plain value, use map.")
            size += len(stage)
            check_size(size)
            weights = _whole(stage) if isinstance(stage, Dist) else _whole(Dist(stage))
            stages.append((weight, weights, sum(weights.values())))
        common = lcm(*{total for _, _, total in stages})
        return _merged(
            (outcome, share * w)
            for weight, weights, total in stages
            for share in [weight * (common // total)]
            for outcome, w in weights.items()
        )

    def draw(self, count: int, replace: bool = True) -> "Dist[tuple[T, ...]]":
        """Tuples of so many outcomes, in the order drawn. Only a bag can do without `replace`.

        >>> Dist.uniform("HT").draw(2)["H", "T"]
        Fraction(1, 4)
        """
        if not replace:
            raise BadInput('replace: only a bag can run out. Make one: bag({"red": 2, "blue": 3}).')
        check_size(len(self) ** whole_number("count", count, 0, MOST_DRAWS))
        outcomes = product(self._weights, repeat=count)
        weights = map(prod, product(self._weights.values(), repeat=count))
        return Dist(dict(zip(outcomes, weights, strict=True)))

    @property
    def mean(self) -> Fraction | float:
        """The expected value. It is a `Fraction`, unless an outcome is a float.

        >>> Dist.uniform(range(1, 7)).mean
        Fraction(7, 2)
        """
        return self._rounded(self._moment(1))

    @property
    def variance(self) -> Fraction | float:
        """The mean squared distance from the mean.

        >>> Dist.uniform(range(1, 7)).variance
        Fraction(35, 12)
        """
        return self._rounded(self._moment(2) - self._moment(1) ** 2)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """For pandas.

        >>> Dist({"a": 1}).rows
        [{'outcome': 'a', 'chance': 1.0}]
        """
        return [{"outcome": o, "chance": w / self._total} for o, w in self._weights.items()]

    def pick(self, fraction: float) -> T:
        """The outcome that lies `fraction` (0 to 1) of the way along the distribution."""
        for outcome, weight in self._weights.items():
            fraction -= weight / self._total
            if fraction < 0:
                return outcome
        return next(reversed(self._weights))

    def __add__(self, other: object) -> "Dist[Any]":
        return self._combined(operator.add, other)

    def __radd__(self, other: object) -> "Dist[Any]":
        return self._combined(lambda own, its: its + own, other)

    def __sub__(self, other: object) -> "Dist[Any]":
        return self._combined(operator.sub, other)

    def __rsub__(self, other: object) -> "Dist[Any]":
        return self._combined(lambda own, its: its - own, other)

    def __mul__(self, other: object) -> "Dist[Any]":
        return self._combined(operator.mul, other)

    __rmul__ = __mul__

    def __truediv__(self, other: object) -> "Dist[Any]":
        return self._combined(_divided, other)

    def __rtruediv__(self, other: object) -> "Dist[Any]":
        return self._combined(lambda own, its: _divided(its, own), other)

    def __floordiv__(self, other: object) -> "Dist[Any]":
        return self._combined(operator.floordiv, other)

    def __rfloordiv__(self, other: object) -> "Dist[Any]":
        return self._combined(lambda own, its: its // own, other)

    def __mod__(self, other: object) -> "Dist[Any]":
        return self._combined(operator.mod, other)

    def __rmod__(self, other: object) -> "Dist[Any]":
        return self._combined(lambda own, its: its % own, other)

    def __pow__(self, other: object) -> "Dist[Any]":
        return self._combined(operator.pow, other)

    def __rpow__(self, other: object) -> "Dist[Any]":
        return self._combined(lambda own, its: its**own, other)

    def __neg__(self) -> "Dist[Any]":
        return self * -1

    def __abs__(self) -> "Dist[Any]":
        return self._combined(lambda own, _: abs(own), 0)

    def __getitem__(self, outcome: T) -> Fraction:
        return self._chances[outcome]

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __hash__(self) -> int:
        return hash(frozenset(self._chances.items()))

    def __repr__(self) -> str:
        return "Dist({" + ", ".join(f"{outcome!r}: {p}" for outcome, p in self.items()) + "})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """A notebook stores this beside the table, so it must not list 100,000 states."""
        short = len(self) <= display.MOST_ROWS and self._total < 10**30
        printer.text(repr(self) if short else f"<Dist of {len(self):,} outcomes>")

    def _repr_html_(self) -> str:
        shown = display.rows_to_show(self._weights)
        chances = {outcome: Fraction(self._weights[outcome], self._total) for outcome in shown}
        return display.bars("Outcome", chances, len(self) - len(shown))

    @cached_property
    def _chances(self) -> dict[T, Fraction]:
        return {outcome: Fraction(w, self._total) for outcome, w in self._weights.items()}

    def _combined(self, combine: Callable[[Any, Any], Any], other: object) -> "Dist[Any]":
        others = _whole(other) if isinstance(other, Dist) else {other: 1}
        check_size(len(self) * len(others))
        pairs = product(self._weights.items(), others.items())
        return _merged((combine(own, its), w * v) for (own, w), (its, v) in pairs)

    def _moment(self, power: int) -> Fraction:
        total = sum(_number(outcome) ** power * w for outcome, w in self._weights.items())
        return Fraction(total, self._total)

    def _rounded(self, exact: Fraction) -> Fraction | float:
        return float(exact) if any(isinstance(outcome, float) for outcome in self) else exact


def is_weight(weight: object) -> bool:
    if isinstance(weight, int | Fraction):
        return weight >= 0
    return isinstance(weight, Real) and 0 <= float(weight) < inf


def _whole(weights: Mapping[T, Any]) -> dict[T, int]:
    """In the same proportions."""
    if isinstance(weights, Dist):
        return weights._weights  # noqa: SLF001
    if all(type(weight) is int and weight > 0 for _, weight in weights.items()):
        return dict(weights)
    exact = {outcome: _exact(outcome, weight) for outcome, weight in weights.items()}
    common = lcm(*{weight.denominator for weight in exact.values()})
    return {o: w.numerator * (common // w.denominator) for o, w in exact.items() if w}


def _exact(outcome: object, weight: Fraction | float) -> Fraction:
    if not is_weight(weight):
        raise BadInput(f"The weight of {outcome} is {weight!r}. Give a number, 0 or more.")
    return Fraction(weight if isinstance(weight, int | Fraction) else float(weight))


def _merged(pairs: Iterable[tuple[U, int]]) -> Dist[U]:
    weights: dict[U, int] = {}
    for outcome, weight in pairs:
        try:
            weights[outcome] = weights.get(outcome, 0) + weight
        except TypeError:
            raise BadInput(
                f"{quoted(outcome)} cannot be an outcome, since it could change. Make it a tuple."
            ) from None
    return Dist(weights)


def _number(outcome: Any) -> Fraction | int:
    if isinstance(outcome, Rational):
        top, bottom = int(outcome.numerator), int(outcome.denominator)
        return top if bottom == 1 else Fraction(top, bottom)
    if isinstance(outcome, Real) and abs(float(outcome)) < inf:
        return Fraction(float(outcome))
    raise BadInput(
        f"{quoted(outcome)} is not a number. First turn each outcome into one, with map."
    )


def _divided(top: Any, bottom: Any) -> Any:
    """Whole numbers stay exact."""
    whole = isinstance(top, int) and isinstance(bottom, int)
    return Fraction(top, bottom) if whole else top / bottom


def _check_callable(name: str, function: object) -> None:
    if not callable(function):
        raise BadInput(f"{name}: {quoted(function)} is no function. Give one: lambda n: n == 6.")


def check_size(size: int) -> None:
    if size > MOST_OUTCOMES:
        raise Unsolvable(
            f"That makes over {MOST_OUTCOMES:,} outcomes to list. Work in stages, keeping only "
            "what you need with map, as in sum([die()] * 20); or simulate it with sampler()."
        )
