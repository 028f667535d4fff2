"""Distributions that compose, against icepool and by hand."""

import operator
from fractions import Fraction
from itertools import permutations

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from garden_engines import BadInput, Dist, Unsolvable, bag, coin, die, spinner

weights = st.dictionaries(st.integers(-6, 9), st.integers(1, 5), min_size=1, max_size=5)
positive = st.dictionaries(st.integers(1, 5), st.integers(1, 5), min_size=1, max_size=4)


def chances(theirs):
    return {outcome: Fraction(n, theirs.denominator()) for outcome, n in theirs.items()}


@given(weights, positive, st.sampled_from(["add", "sub", "mul", "floordiv", "mod", "pow"]))
def test_arithmetic(one, other, name):
    combine = getattr(operator, name)
    assert combine(Dist(one), Dist(other)) == chances(combine(icepool.Die(one), icepool.Die(other)))
    assert combine(Dist(one), 3) == chances(combine(icepool.Die(one), 3))
    assert combine(7, Dist(other)) == chances(combine(7, icepool.Die(other)))


@given(weights)
def test_maps_conditions_stages_and_moments(counts):
    ours, theirs, least = Dist(counts), icepool.Die(counts), min(counts)
    assert (ours.mean, ours.variance) == (theirs.mean(), theirs.variance())
    assert abs(-ours) == chances(abs(-theirs))
    assert ours.map(lambda n: n % 3) == chances(theirs.map(lambda n: n % 3))
    kept = theirs.reroll(lambda n: n % 2 != least % 2, depth="inf")
    assert ours.given(lambda n: n % 2 == least % 2) == chances(kept)
    staged = theirs.map(lambda n: icepool.d(abs(n) + 1))
    assert ours.then(lambda n: die(abs(n) + 1)) == chances(staged)
    assert sum([ours] * 4) == ours.draw(4).map(sum) == chances(4 @ theirs)


@given(positive, st.integers(1, 4))
def test_draws_from_a_bag(counts, draws):
    draws = min(draws, sum(counts.values()))
    drawn = bag(counts).draw(draws, replace=False)
    assert drawn.map(sum) == chances(icepool.Deck(counts).deal(draws).sum())


def test_draws_keep_their_order():
    assert bag("aabc").draw(3, replace=False) == Dist.uniform(permutations("aabc", 3))
    hands = bag({"left": 14, "right": 14}).draw(3, replace=False)
    assert hands["left", "left", "left"] == Fraction(14 * 13 * 12, 28 * 27 * 26)
    assert bag("ab").draw(2)["a", "a"] == Fraction(1, 4)


def test_the_devices():
    assert (die() + die()).chance(lambda total: total == 7) == Fraction(1, 6)
    assert die().given(lambda n: n > 2).map(lambda n: n % 2).mean == Fraction(1, 2)
    assert (die(8)[8], die(["a", "a", "b"])["a"]) == (Fraction(1, 8), Fraction(2, 3))
    assert spinner({"a": 0.1, "b": 0.9})["a"] == coin(0.1)["heads"] == Fraction(1, 10)
    assert coin(1 / 3)["tails"] == Fraction(2, 3)
    assert (die(2) / 4) == {Fraction(1, 4): Fraction(1, 2), Fraction(1, 2): Fraction(1, 2)}
    assert np.int64(2) * die() == die() * 2
    assert (die(2) * 0.5).mean == 0.75
    assert die(np.arange(1, 4)).mean == bag({2: np.int64(3)}).mean == 2


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (lambda: die(0), "whole number from 1"),
        (lambda: die([]), "needs an outcome"),
        (lambda: coin(2), "from 0 to 1"),
        (lambda: bag({"a": 1.5}), "whole number"),
        (lambda: spinner({"a": -1}), "0 or more"),
        (lambda: die().given(lambda n: n > 6), "never happens"),
        (lambda: die().chance(6), "no function"),
        (lambda: die().then(abs), "use map"),
        (lambda: Dist([1, 2]), "Dist.uniform"),
        (lambda: die().draw(2).map(sorted), "Make it a tuple"),
        (lambda: coin().mean, "not a number"),
        (lambda: die().draw(2, replace=False), "only a bag"),
        (lambda: bag("ab").draw(3, replace=False), "holds only 2"),
    ],
)
def test_what_cannot_be_done_is_explained(wrong, words):
    with pytest.raises(BadInput, match=words):
        wrong()


@pytest.mark.parametrize(
    "large",
    [
        lambda: die().draw(20),
        lambda: die(2_000) + die(2_000),
        lambda: bag(range(52)).draw(5, replace=False),
    ],
)
def test_too_many_outcomes_are_refused(large):
    with pytest.raises(Unsolvable, match="simulate"):
        large()


def test_it_shows_as_a_table_with_bars():
    shown = die(["<b>", "<b>", "$1 to $2"])._repr_html_()
    assert "<td>&lt;b&gt;</td><td>2/3</td><td>0.6667</td>" in shown
    assert "width: 240.0px" in shown
    assert "width: 120.0px" in shown
    assert "$1" not in shown
    assert "940 more" in die(1_000)._repr_html_()
