"""Finite probability distributions with exact chances."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from math import inf
from numbers import Real
from typing import TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Dist(Mapping[T, Fraction]):
    """Outcomes and their chances, which sum to 1. Impossible outcomes are left out."""

    __slots__ = ("_chances",)

    def __init__(self, weights: Mapping[T, Fraction | float]) -> None:
        exact = {outcome: _exact(outcome, weight) for outcome, weight in weights.items()}
        total = sum(exact.values())
        if not total:
            raise ValueError("A distribution needs an outcome with a weight above 0.")
        self._chances = {outcome: weight / total for outcome, weight in exact.items() if weight}

    @staticmethod
    def uniform(outcomes: Iterable[U]) -> "Dist[U]":
        """Every entry is equally likely, so an outcome listed twice counts double."""
        return Dist(Counter(outcomes))

    def chance(self, happens: Callable[[T], bool]) -> Fraction:
        """The exact chance of an event."""
        return sum((p for outcome, p in self.items() if happens(outcome)), Fraction(0))

    def pick(self, fraction: float) -> T:
        """The outcome that lies `fraction` (0 to 1) of the way along the distribution."""
        for outcome, chance in self.items():
            fraction -= float(chance)
            if fraction < 0:
                return outcome
        return next(reversed(self._chances))

    def __getitem__(self, outcome: T) -> Fraction:
        return self._chances[outcome]

    def __iter__(self) -> Iterator[T]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __hash__(self) -> int:
        return hash(frozenset(self._chances.items()))

    def __repr__(self) -> str:
        return "Dist({" + ", ".join(f"{outcome!r}: {p}" for outcome, p in self.items()) + "})"


def is_weight(weight: object) -> bool:
    return isinstance(weight, int | Real) and 0 <= float(weight) < inf


def _exact(outcome: object, weight: Fraction | float) -> Fraction:
    if not is_weight(weight):
        raise ValueError(f"The weight of {outcome} is {weight!r}. Give a number, 0 or more.")
    return Fraction(weight if isinstance(weight, int | Fraction) else float(weight))
