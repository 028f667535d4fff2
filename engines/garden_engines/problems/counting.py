"""Exact results that belong to no one game."""

from collections.abc import Hashable, Mapping
from fractions import Fraction
from math import comb, perm
from typing import TypeVar

from garden_engines.dist import Dist

T = TypeVar("T", bound=Hashable)


def binomial(trials: int, chance: Fraction) -> Dist[int]:
    """How many of some independent trials succeed."""
    return Dist(
        {k: comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)}
    )


def at_least(successes: int, trials: int, chance: Fraction) -> Fraction:
    return binomial(trials, chance).chance(lambda count: count >= successes)


def all_from(wanted: int, cards: int, draws: int) -> Fraction:
    """That every card drawn is one of the wanted ones. None is put back."""
    return Fraction(perm(wanted, draws), perm(cards, draws))


def all_different(kinds: int, each: int, draws: int) -> Fraction:
    """That no two cards drawn are of one kind, with `each` of every kind. None is put back."""
    return Fraction(perm(kinds, draws) * each**draws, perm(kinds * each, draws))


def updated(prior: Mapping[T, Fraction], likelihoods: Mapping[T, Fraction]) -> Dist[T]:
    """Bayes' rule."""
    return Dist({cause: chance * likelihoods[cause] for cause, chance in prior.items()})


def expected(values: Dist[int]) -> Fraction:
    return sum((value * chance for value, chance in values.items()), Fraction(0))
