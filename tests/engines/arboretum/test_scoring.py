"""Paths and rights, with a test for each mistake that scorers are known to make."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from garden_engines import BadInput
from garden_engines.arboretum import score
from garden_engines.arboretum.cards import deck
from garden_engines.arboretum.garden import Garden
from garden_engines.arboretum.tables import (
    Entry,
    read_garden,
    read_table,
    score_entries,
    write_table,
)
from tests.engines.arboretum import oracle
from tests.games import SAMPLES


def oak(garden):
    return read_garden(garden.replace("/", "\n")).points("oak")


def sheet(*players, cancel=False):
    """Each player is "hand | garden", with / between the garden's rows."""
    entries = [Entry("", *player.replace("/", "\n").split("|")) for player in players]
    return score_entries(entries, cancel).sheet


def test_doubling_begins_at_four_cards():
    assert [oak("oak2 oak3"), oak("oak2 oak3 oak4"), oak("oak2 oak3 oak4 oak5")] == [2, 3, 8]


def test_a_foreign_card_stops_the_doubling():
    assert oak("oak2 oak3 maple4 oak5 oak6") == 5


def test_a_1_adds_one_point_and_an_8_two():
    assert [oak("oak1 oak3"), oak("oak3 oak8"), oak("oak1 oak8")] == [3, 4, 5]


def test_the_best_path_is_not_the_longest():
    longest = "oak2 maple3 maple4 maple5 maple6 oak7"
    assert oak(longest) == 6
    assert oak(f"{longest} / oak3 oak4 oak5") == 8


def test_a_path_rises_strictly_and_never_goes_diagonally():
    assert [oak("oak2 maple2 oak3"), oak("oak2 maple3 / maple8 oak4")] == [0, 3]
    assert oak("oak2 maple8 / willow8 oak3") == 0


def test_fewer_than_two_cards_of_a_species_score_nothing():
    assert [oak(""), oak("oak1"), oak("oak1 maple8")] == [0, 0, 0]


def test_a_card_serves_several_species():
    assert sheet("| . maple2 / oak1 willow4 oak6 / . maple7").totals == (7,)


def test_everyone_scores_a_species_that_nobody_holds():
    assert sheet("maple3 | oak2 oak3", "willow3 | oak4 oak5 oak6").totals == (2, 3)


def test_tied_sums_all_score():
    assert sheet("oak7 | oak2 oak3", "oak1 oak6 | oak4 oak5", "|").totals == (2, 2, 0)


def test_the_1_cancels_only_the_8_and_only_a_rivals():
    def rights(*hands, cancel=True):
        return sheet(*(f"{hand} |" for hand in hands), cancel=cancel).contest("oak").rights

    assert rights("oak8", "oak1") == (1,)
    assert rights("oak8", "oak1", cancel=False) == (0,)
    assert rights("oak8 oak2", "oak1") == (0,)
    assert rights("oak8 oak1", "oak3 oak5") == (0,)
    assert rights("oak8", "oak1", "oak2") == (2,)


def test_equal_totals_go_to_the_most_species_and_then_are_shared():
    assert sheet("| oak2 oak3", "| maple2 maple3 willow1").winners == (1,)
    assert sheet("| oak2 oak3", "| maple2 maple3", "| willow1 cassia1").winners == (0, 1)


def test_a_sheet_knows_when_the_switch_matters():
    assert sheet("oak8 | oak2 oak3", "oak1 |").switched.totals == (0, 0)
    assert sheet("oak8 | oak2 oak3", "oak4 |").switched is None


@given(seed=st.integers(0, 2**32))
def test_best_paths_and_gains_agree_with_brute_force(seed):
    rng, species, garden = Random(seed), ("oak", "maple"), Garden()
    for card in rng.sample(deck(species), 10):
        rising = [p for p in garden.places if garden.gain(card, p)]
        place = rng.choice(rising or garden.places)
        before, gain = sum(map(garden.points, species)), garden.gain(card, place)
        garden = garden.planted(card, place)
        assert sum(map(garden.points, species)) == before + gain
    assert [garden.points(s) for s in species] == [
        oracle.best_path(garden.cards, s) for s in species
    ]


def test_a_format_1_table_opens_whole_and_is_still_written_so():
    path = SAMPLES / "table-1.toml"
    # North: Oak 1-2-4-6-8 is 5 + 1 + 2, and its 1 cancels South's Maple 8 for 3 more.
    # South: Willow 1-2-5-8 is 4 + 4 + 1 + 2, and Cassia 2.
    assert (score(path).totals, score(path).winners) == ((11, 13), ("South",))
    assert write_table(*read_table(path.read_bytes(), "sample")) == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "garden",
    ["Oak 5, BLUE SPRUCE-6; oak 7", "\n oak_5\tspruce6  Oak7 .\n\n", "oak-5 bluespruce 6 oak7"],
)
def test_cards_as_people_write_them(garden):
    assert read_garden(garden) == read_garden("oak5 spruce6 oak7")


def test_the_other_editions_species_are_scored():
    assert sheet("olive2 | lilac1 magnolia2 lilac3").totals == (4,)


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (["oak5 |", "| oak5"], "oak5 is in Player 1’s hand and in Player 2’s garden"),
        (["| oak5 oak5"], "oak5 is twice in Player 1’s garden"),
        (["mapel5 |"], 'hand: "mapel5".*not a species. Did you mean "maple"'),
        (["| oak1 / oak9"], 'garden: row 2: "oak9": there is no such value'),
        (["oak0 |"], '"oak0": there is no such value'),
        (["oak maple5 |"], '"oak" has no value'),
        (["5 |"], '"5" is not a card'),
        (["| oak1 . / . oak2 oak3"], "oak1 in row 1 is not joined"),
        ([" ".join(f"oak{v}" for v in range(1, 9)) + "|"], "8 cards, and a hand holds 7"),
        (["|" + "oak1 /" * 5000], "5,000 rows"),
    ],
)
def test_a_bad_table_names_its_fault(players, words):
    with pytest.raises(BadInput, match=words):
        sheet(*players)


@settings(max_examples=200)
@given(text=st.text("oakmple 0189.-,/|²٣\t", max_size=30))
def test_no_typing_gives_a_traceback(text):
    hand, _, garden = text.partition("|")
    try:
        totals = sheet(f"{hand}|{garden.replace('|', '')}").totals
    except BadInput as error:
        totals = [str(error)]
    assert len(totals) == 1
