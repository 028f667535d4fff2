from fractions import Fraction

import pytest
from scipy.stats import binomtest, kstest, t

from garden_engines import Dist
from garden_engines.intervals import student, wilson
from garden_engines.seeds import game_seed, luck
from garden_engines.values import percent


def test_a_distribution_is_exact_and_drops_the_impossible():
    dist = Dist({"a": 1, "b": 0.5, "c": 0})
    assert dict(dist) == {"a": Fraction(2, 3), "b": Fraction(1, 3)}
    assert {dist} == {Dist.uniform("baa")}
    assert Dist.uniform(range(1, 7)).chance(lambda face: face > 4) == Fraction(1, 3)


@pytest.mark.parametrize("weights", [{}, {"a": 0}, {"a": -1}, {"a": float("nan")}, {"a": "1"}])
def test_unusable_weights_are_refused(weights):
    with pytest.raises(ValueError, match="weight"):
        Dist(weights)


def test_picking_gives_each_outcome_its_share():
    picks = [Dist({"a": 1, "b": 3}).pick((n + 0.5) / 8) for n in range(8)]
    assert "".join(picks) == "aabbbbbb"


def test_luck_is_splitmix64():
    first_outputs_from_zero = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [luck(0, step) for step in range(3)] == [
        (n >> 11) / 2**53 for n in first_outputs_from_zero
    ]


def test_students_games_and_seeds_all_get_their_own_luck():
    seeds = [game_seed(s, n, who) for s in range(20) for n in range(1, 20) for who in "abcde"]
    assert len(set(seeds)) == len(seeds)
    assert kstest([luck(seed, 0) for seed in seeds], "uniform").pvalue > 0.01


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (3, 10), (10, 10), (4837, 10_000)])
def test_intervals_agree_with_scipy(wins, games):
    assert wilson(wins, games) == pytest.approx(
        binomtest(wins, games).proportion_ci(method="wilson")
    )


@pytest.mark.parametrize(
    ("chance", "written"),
    [
        (0, "0%"),
        (1e-9, "<0.1%"),
        (Fraction(1, 16), "6.3%"),
        (Fraction(4, 9), "44.4%"),
        (0.99996, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_the_impossible_and_the_certain_read_0_and_100(chance, written):
    assert percent(chance) == written


@pytest.mark.parametrize("freedom", [*range(1, 12), 29, 30, 299, 300, 301, 1_000, 10**6])
def test_students_t_is_scipys(freedom):
    assert student(freedom) == pytest.approx(t.ppf(0.975, freedom), rel=1e-10)
