"""A class's results, as people really write them."""

from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from garden_engines import BadInput, questions
from garden_engines.experiments.real_data.observed import Corrections, Data, Reading, as_far_off

DIE, LENGTH = (questions("apple-go")[name] for name in ("die", "length"))
RED, FORWARD = (questions("getaway")[name] for name in ("red", "forward-turtle"))


LABELS = {"1 dot": "1", "2 dots": "2", "3 dots": "3", "Snail": "snail"}


def reading(text, question=DIE, numbered=False, **said):
    return Reading(Data(text, numbered, Corrections(**said)), question, LABELS)


def read_results(text, question=DIE, numbered=False, **said):
    return reading(text, question, numbered, **said).accepted()


def counts(text, question=DIE, numbered=False, **said):
    results = read_results(text, question, numbered, **said).results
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
    read = reading("turtle: 1,200\nTotal: 1,200", RED)
    assert (read.observed.results.trials, [row.line for row in read.table.totals]) == (1_200, [2])
    assert counts("Number\tHow many\n1\t4\n2\t6\n3\t5", RED, numbered=True) == [4, 6, 5, 0, 0, 0]


@pytest.mark.parametrize(
    ("text", "question", "message"),
    [
        ("", DIE, "no results in it. Write each as 1, 2, 3 or snail"),
        ("1 2 snial 3", DIE, 'line 1: "snial" .* Did you mean "snail"'),
        ("snial\n1", DIE, 'line 1: "snial"'),
        ("4\n1\n2", DIE, 'line 1: "4"'),
        ("1\n2\n\noops", DIE, 'line 4: "oops"'),
        ("1,2,3,snail\n1,2,2,1", DIE, "could hold results, counts or"),
        ("Name,1,,3,snail\nNorth,5,7,2,8", DIE, "line 1: column 3 could hold results"),
        ("turtle,,rabbit\n3,1,2", RED, "line 1: column 2 could hold results"),
        ("Rolls\nface,\n1,3\n2,7", DIE, "line 2: column 2 could hold results"),
        ("name,face,\nNorth,turtle,3\nSouth,rabbit,2", RED, "column 3 could hold results"),
        ("face,count\n1,many", DIE, '"many" is not a count'),
        ("snail: 999999999", DIE, "over 100,000"),
        ("rabbit turtle rabbit", FORWARD, "one is left over"),
        ("x turtle", FORWARD, '"x" is not on the red die'),
        ("1\t28\n2\t31\n3\t25", LENGTH, "could hold results, counts or"),
        ("1: 28\n2: 31\n3: 25", LENGTH, "could hold results, counts or"),
        ("Name,Age,Moves\nNorth,12,28", LENGTH, '"Age" and "Moves" could hold results'),
        ("North 28 31", LENGTH, "put a colon after it"),
        ("1: 10\n2: 20\n3: 10\nsnale: 20", DIE, 'line 4: "snale"'),
        ("snale: 20\n1: 10\n2: 20\n3: 10", DIE, 'line 1: "snale"'),
        ("4 dots: 10\n2 dots: 20\nSnail: 20", DIE, 'line 1: "4'),
        ("we got 3 then a snail\n1\n2", DIE, "line 1"),
        ("face,count\n1,3\n2,7\nsnail,6\nTotal,20", DIE, "line 5: the total is 20, but .* 16"),
        ("Name,1,2,3,snale\nNorth,5,7,2,8", DIE, "line 1"),
        ("1 2 3 snails", DIE, "line 1"),
        ("12 9.5", LENGTH, "not a whole number"),
    ],
)
def test_what_cannot_be_read_is_named(text, question, message):
    with pytest.raises(BadInput, match=message):
        read_results(text, question)


TIMESTAMP = "10/6/2026 9:14:02"


@pytest.mark.parametrize(
    "text",
    [
        "1 dot: 3\n2 dots: 7\n3 dots: 4\nSnail: 6",
        "1 dot\t3\n2 dots\t7\n3 dots\t4\nSnail\t6",
        "- 1 dot: 3\n- 2 dots: 7\n- 3 dots: 4\n- Snail: 6",
        "Timestamp,Your group,How many 1s?,How many 2s?,How many 3s?,How many snails?\n"
        f"{TIMESTAMP},North,1,3,4,2\n{TIMESTAMP},South,2,4,0,4",
        "Timestamp,Email address,Counts [1 dot],Counts [2 dots],Counts [3 dots],Counts [Snail]\n"
        f"{TIMESTAMP},north@example.org,3,7,4,6",
        "Face,1,2,3,Snail\nFrequency,3,7,4,6\nRelative frequency,0.15,0.35,0.2,0.3",
        "| face | count |\n|---|---|\n| 1 | 3 |\n| 2 | 7 |\n| 3 | 4 |\n| snail | 6 |",
        ",face,count\n0,1,3\n1,2,7\n2,3,4\n3,snail,6",
        "    face  count\n0      1      3\n1      2      7\n2      3      4\n3  snail      6",
        "roll\n2        7\nsnail    6\n3        4\n1        3\nName: count, dtype: int64",
        "Counter({'2': 7, 'snail': 6, '3': 4, '1': 3})",
    ],
)
def test_forms_spreadsheets_and_notebooks_give_the_same_tally(text):
    assert counts(text) == [3, 7, 4, 6]


@pytest.mark.parametrize(
    "text",
    [
        "1: 2\n2: snail\n3: 3\n4: 1\n5: 2\n6: snail",
        ",roll\n0,2\n1,snail\n2,3\n3,1\n4,2\n5,snail",
        "[2, 'snail', 3, 1, 2, 'snail']",
        "2 dots, Snail, 3 dots, 1 dot, 2 dots, Snail",
    ],
)
def test_the_numbers_of_rows_and_the_words_of_labels_are_no_rolls(text):
    assert counts(text) == [1, 2, 1, 2]


def test_the_user_settles_what_is_unclear():
    text = "1,2,3,snail\n1,2,2,1"
    assert counts(text, headed=True) == [1, 2, 2, 1]
    assert counts(text, headed=False, roles=dict.fromkeys(range(4), "result")) == [3, 3, 1, 1]
    games = "1\t28\n2\t31"
    for roles, lengths in (
        ({0: "unused", 1: "result"}, {28: 1, 31: 1}),
        ({0: "result", 1: "count"}, {1: 28, 2: 31}),
    ):
        assert read_results(games, LENGTH, roles=roles).results.histograms["turns"] == lengths
    faulty = reading("1\noops\n2")
    assert (faulty.observed, faulty.refused_line) == (None, 2)
    assert counts("1\noops\n2", skipped=frozenset({2})) == [1, 1, 0, 0]


@settings(max_examples=300)
@given(
    st.lists(st.integers(0, 12), min_size=4, max_size=4).filter(any),
    st.permutations(range(4)),
    st.sampled_from([[*LABELS], [*LABELS.values()]]),
    st.sampled_from([": ", " = ", ",", "\t", ";", " - "]),
    st.sampled_from(["", "Our rolls\n", "Face{}Count\n", "Year 8, 12 March\n"]),
)
def test_a_tally_is_read_rightly_or_asked_about_and_never_miscounted(
    tally, order, labels, mark, top
):
    text = top.format(mark) + "\n".join(f"{labels[n]}{mark}{tally[n]}" for n in order)
    if reading(text).observed:
        assert counts(text) == tally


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


@pytest.mark.parametrize("name", ["Mark", "Mary", "Julia", "May", "April", "June"])
def test_a_name_is_no_month(name):
    assert counts(f"{name} 2\nJulia 3\nAl 1\nBo s") == [1, 1, 1, 1]
    assert read_results(f"{name} 20\nJulia 22\nAl 25\nBo 19", LENGTH).results.trials == 4


@pytest.mark.parametrize(
    "title",
    ["12 March", "2nd May", "May 2 2026", "1/2/26", "2026-02-01", "Group S", "Did you roll a 2?"],
)
def test_a_date_or_a_question_is_still_a_title(title):
    assert counts(f"{title}\n1\n2\nsnail") == [1, 1, 0, 1]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        *((f"1{mark}2{mark}3\n2 2 1", DIE) for mark in "-./"),
        ("20-22-25\n19", LENGTH),
        ("20 May\n19", LENGTH),
        ("What we rolled? 1 2 3 snail\n2 2 3", DIE),
        ("1 2 3 snail I think?\n2 2 3", DIE),
        ("🐌\n1\n2\n3", DIE),
        ("Al 🐌\nBo 2", DIE),
        ("Al s\n1\n2", DIE),
        ("Roll 2\nRoll 3\nsnail\n1", DIE),
        ("Result 2\n3", DIE),
        ("Blue team,1 2 snale\nRed team,2 2 1", DIE),
        ("1 dot: three\n2 dots: two\n3 dots: one\nSnail: six", DIE),
        ("Snail: six\n1 dot: 3", DIE),
    ],
)
def test_a_first_line_that_could_hold_results_is_refused_and_not_dropped(text, question):
    assert reading(text, question).refused_line == 1


def test_a_result_among_the_names_is_not_lost():
    assert reading("Al,1\nBo,2\nCy got a snail").refused_line == 3


@pytest.mark.parametrize(
    "heading", ["Number of snails", "How many snails in 20 rolls?", "Snails", "Snail"]
)
def test_one_outcomes_counts_are_no_faces(heading):
    assert "counts only one outcome" in reading(f"Name,{heading}\nAl,3\nBo,2\nCy,1").problem


@pytest.mark.parametrize(
    "text",
    [
        "Name,Snails rolled\nAl,3\nBo,2",
        "Name,How many in 20 rolls?\nAl,3\nBo,2",
        "1\t2\n2\tsnail\n3\t1",
        "1 2\n2 snail\n3 1",
        "1: three\n2: two\n3: one",
        "1 dot,three\n2 dots,two",
        "Blue team,snail,1\nRed team,2,3",
    ],
)
def test_what_may_be_counts_or_the_numbers_of_lines_is_asked_about(text):
    assert "could hold results, counts or" in reading(text).problem


def test_a_share_after_a_count_is_passed_over():
    text = "1 dot: 10 (17%)\n2 dots: 20 (33.3%)\n3 dots: 10 (17%)\nSnail: 20 (33%)"
    assert counts(text) == [10, 20, 10, 20]


@pytest.mark.parametrize("name", ["", "Whole class", "Class", "All", "8B"])
@pytest.mark.parametrize("line", [2, 4])
def test_a_line_of_totals_is_never_counted(name, line):
    lines = ["Name,1 dot,2 dots,3 dots,Snail", "Al,3,7,4,6", "Bo,2,8,3,7"]
    lines.insert(line - 1, f"{name},5,15,7,13")
    text = "\n".join(lines)
    assert reading(text).refused_line == line
    assert counts(text, skipped=frozenset({line})) == [5, 15, 7, 13]


def test_a_sum_by_chance_is_counted():
    assert counts("Name,1,2,3,Snail\nAl,3,7,4,6\nBo,3,7,4,6") == [6, 14, 8, 12]
    assert read_results("Al,10\nBo,12\nCy,22", LENGTH).results.trials == 3
    assert reading("Al,10\nBo,12\nAll,22", LENGTH).refused_line == 3


def test_each_column_of_counts_is_a_group():
    text = "Face,Group A,Group B,Both\n1,3,12,15\n2,7,13,20\n3,4,11,15\nSnail,6,12,18"
    groups = read_results(text, roles={1: "count", 2: "count", 3: "unused"}).groups
    assert {name: sums.tolist() for name, (_, sums) in groups.items()} == {
        "Group A": [3, 7, 4, 6],
        "Group B": [12, 13, 11, 12],
    }
    assert '"Both" is the sum' in reading(text, roles=dict.fromkeys((1, 2, 3), "count")).problem
