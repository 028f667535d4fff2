"""A class's results, as people really write them."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from garden_engines import BadInput, questions
from garden_engines.experiments.observed import as_far_off, read_results

DIE, LENGTH = (questions("apple-go")[name] for name in ("die", "length"))
RED, FORWARD = (questions("getaway")[name] for name in ("red", "forward-turtle"))


def counts(text, question=DIE, numbered=False):
    results = read_results(text, question, numbered).results
    return [results.count(outcome) for outcome in question.outcomes]


@pytest.mark.parametrize(
    "text",
    [
        "1 2 2 snail snail snail",
        "1,2,2,Snail,SNAIL, s,",
        "1;2;2\nsnail;snail;snail",
        "1\t2\t2.0\n\n\t\t\nsnail\tsnail\tsnail",
        "Lesson 2 results\n\nroll\n1\n2\n2\nsnail\nsnail\nsnail",
        "Roll,Result\n1,1\n2,2\n3,2\n4,snail\n5,snail\n6,snail",
        "No.,What we got\n1,1\n2,2\n3,2\n4,snail\n5,snail\n6,snail",
        "Timestamp,Your roll\n25/12/2026 10:31:02,1 2 2\n25/12/2026 10:32:40,s s s",
        "“1”,“2”,“2”,“snail”,“snail”,“snail”",
        "1: 1\n2: 2\n3: 0\nsnail: 3",
        "1 = 1, 2 = 2, snail = 3",
        "face,count\n1,1\n2,2\nsnail,3\nTotal,6",
        "1,1\n2,2\n3,0\nsnail,3",
        "count,face\n1.0,1\n2.0,2\n3.0,snail",
        "Face,Tally,Frequency\n1,|,1\n2,||,2\nsnail,|||,3",
        "1. 1\n2. 2\n3. 2\n4) snail\n5. snail\n6. snail",
        "1,2,3,snail\n1,2,0,3",
        ",1,2,3,snail,\nNorth,1,2,0,3,",
        "Our rolls,,\n1,,snail\n2,2,snail\nsnail,,",
        "Name,1,2,3,Snail,Total\nNorth,1,1,,1,3\nSouth,0,1,0,2,3",
    ],
)
def test_these_are_all_the_same_six_rolls(text):
    assert counts(text) == [1, 2, 0, 3]


@pytest.mark.parametrize(
    "text",
    [
        "North: 1 2 2\nSouth: s, s, s",
        "North,1,2,2\nSouth,s,s,s",
        'Group;Rolls\nNorth;"1, 2, 2"\nSouth;s s s',
        "student,roll\nNorth,1\nSouth,s\nNorth,2\nSouth,s\nNorth,2\nSouth,s",
        "Name,Roll 1,Roll 2,Roll 3\nNorth,1,2,2\nSouth,s,s,s",
    ],
)
def test_each_name_is_a_sample(text):
    groups = read_results(text, DIE).groups
    assert {name: sums.tolist() for name, (_, sums) in groups.items()} == {
        "North": [1, 2, 0, 0],
        "South": [0, 0, 0, 3],
    }


def test_pairs_two_dice_ordinary_dice_and_lengths():
    assert counts("Tortoise, hedgehog or turtle, Rabbit / Caterpillar, r", RED) == [
        1,
        0,
        0,
        1,
        1,
        1,
    ]
    assert counts("rabbit turtle\nrabbit x\nturtle/hedgehog arrow", FORWARD) == [2, 1]
    assert counts("yellow,red\nx,turtle\nback,rabbit", FORWARD) == [1, 1]
    assert counts("yellow,red\nx,turtle\nback,rabbit", RED) == [1, 0, 0, 1, 0, 0]
    assert counts("y n Yes", FORWARD) == [2, 1]
    assert counts("1 2 3 4 5 6 6", numbered=True) == [1, 2, 1, 3]
    assert counts("5 6\n2 1\n2 2", FORWARD, numbered=True) == [2, 1]
    assert read_results("turns\n12\n9\n15", LENGTH).results.estimate("turns").value == 12


@pytest.mark.parametrize(
    "text",
    [
        "turtle 4, rabbit 2",
        "4 turtles, 2 rabbits",
        "turtle ||||\nrabbit ||",
        "turtle\t4\nrabbit\t2",
        "Name,Turtle,Rabbit\nNorth,3,0\nSouth,1,2\nClass total,4,2",
    ],
)
def test_where_no_result_is_a_number_a_number_is_a_count(text):
    assert counts(text, RED) == [4, 0, 0, 2, 0, 0]


@pytest.mark.parametrize(
    "text",
    [
        "Turns\tNumber of games\n25\t1\n28\t2",
        "Length\tHow many\n25\t1\n28\t2",
        "25: 1\n28: 2",
        "Name\tAge\tTurns\nNorth\t12\t25\nSouth\t11\t28\nEast\t12\t28\nMean\t12\t27",
        "Game,Number of turns\n1,25\n2,28\n3,28",
    ],
)
def test_these_are_all_the_same_three_games(text):
    assert read_results(text, LENGTH).results.histograms["turns"] == {25: 1, 28: 2}


def test_a_count_may_have_a_comma_and_a_total_is_owned_up_to():
    read = read_results("turtle: 1,200\nTotal: 1,200", RED)
    assert (read.results.trials, read.skipped) == (1_200, (2,))
    assert counts("Number\tHow many\n1\t4\n2\t6\n3\t5", RED, numbered=True) == [4, 6, 5, 0, 0, 0]


@pytest.mark.parametrize(
    ("text", "question", "message"),
    [
        ("", DIE, "no results in it. Write each as 1, 2, 3 or snail"),
        ("1 2 snial 3", DIE, 'line 1: "snial" .* Did you mean "snail"'),
        ("snial\n1", DIE, 'line 1: "snial"'),
        ("4\n1\n2", DIE, 'line 1: "4"'),
        ("1\n2\n\noops", DIE, 'line 4: "oops"'),
        ("1,2,3,snail\n1,2,2,1", DIE, "could be results, or counts"),
        ("Name,1,,3,snail\nNorth,5,7,2,8", DIE, "line 1: column 3 has numbers but no heading"),
        ("turtle,,rabbit\n3,1,2", RED, "line 1: column 2 has numbers but no heading"),
        ("Rolls\nface,\n1,3\n2,7", DIE, "line 2: column 2 has numbers but no heading"),
        ("name,face,\nNorth,turtle,3\nSouth,rabbit,2", RED, "column 3 has numbers but no heading"),
        ("face,count\n1,many", DIE, '"many" is not a count'),
        ("snail: 999999999", DIE, "over 100,000"),
        ("rabbit turtle rabbit", FORWARD, "one is left over"),
        ("x turtle", FORWARD, '"x" is not on the red die'),
        ("1\t28\n2\t31\n3\t25", LENGTH, "could be results, or counts"),
        ("1: 28\n2: 31\n3: 25", LENGTH, "could be results, or counts"),
        ("Name,Age,Moves\nNorth,12,28", LENGTH, '"Age" and "Moves" could each be the results'),
        ("North 28 31", LENGTH, "put a colon after it"),
        ("12 9.5", LENGTH, "not a whole number"),
    ],
)
def test_what_cannot_be_read_is_named(text, question, message):
    with pytest.raises(BadInput, match=message):
        read_results(text, question)


PIECES = ["1", "2", "3", "²", "snail", "turtle", "x", "yes", "name", "count", "total", "red", "0"]
MARKS = [",", ";", "\t", "\n", "\n", " ", ":", "=", '"', "/", "\0"]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES + MARKS) | st.text(max_size=3), max_size=24).map("".join),
    st.sampled_from([DIE, FORWARD, LENGTH]),
    st.booleans(),
)
def test_no_text_gives_a_traceback(text, question, numbered):
    with suppress(BadInput):
        assert read_results(text, question, numbered).results.trials > 0


def test_the_fit_is_that_of_counting_every_possible_class():
    chances, seen = [1 / 6, 1 / 3, 1 / 6, 1 / 3], [4, 1, 0, 3]

    def distance(each):
        return stats.chisquare(each, [8 * chance for chance in chances]).statistic

    classes = [each for each in product(range(9), repeat=4) if sum(each) == 8]
    far = [each for each in classes if distance(each) >= distance(seen) - 1e-9]
    exact = stats.multinomial(8, chances).pmf(far).sum()
    results = read_results("1 1 1 1 2 s s s", DIE).results
    assert as_far_off(results, DIE.theory) == pytest.approx(exact, abs=0.008)
    assert as_far_off(results, {"1": 0, "2": 0.5, "3": 0, "snail": 0.5}) == 0
