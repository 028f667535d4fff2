"""The sampler's page, with no browser."""

import re
from fractions import Fraction
from math import comb

import pytest
from markupsafe import Markup
from msgspec.structs import replace

from garden_engines import BadInput, bag, coin, die, spinner
from garden_engines.sampler.choices import settled, to_text
from garden_engines.sampler.examples import EXAMPLES
from garden_widgets import sampler
from tests.engines.test_sampler import random_design
from tests.widgets.driver import Driver


def opened(*devices, **options):
    return Driver(*devices, opener=sampler, seed=1, **options)


def ask(table, **fields):
    table.press("question", {name: str(value) for name, value in fields.items()})


def theory(table):
    return table.mode.state.question.theory


def exact_card(table):
    return re.search(r'data-panel="exact">(.*?)</section>', table.page.lab)[1]


def equation(table):
    found = re.search(r'<p class="go-equation">(.*?)</p>', exact_card(table))
    return found and Markup(re.sub(r"<sup>(\d+)</sup>", r"^\1", found[1])).striptags()


def test_it_begins_with_two_dice_and_their_grid():
    table = opened()
    assert equation(table) == "6 ÷ 36 = 1/6 ≈ 16.7%"
    table.press("run", 1)
    faces = re.search(r"on show\. (\d), (\d)", table.page.position).groups()
    total = sum(map(int, faces))
    assert f"the total is {total}" in table.text("story")
    assert [row["outcome"] for row in table.table.rows if row["count"]] == [str(total)]


def test_a_bag_is_built_by_touch():
    table = opened()
    table.press("add_device", "bag")
    for _ in range(3):
        table.press("remove_device", 0)
    assert "from 1 to 4" in table.text("play")
    table.press("dialog", "device 0")
    for command, value in ("more", "0 0"), ("fewer", "0 1"), ("add_thing", 0):
        table.press(command, value)
    assert theory(table) == {
        "red": Fraction(4, 6),
        "blue": Fraction(1, 6),
        "yellow": Fraction(1, 6),
    }
    table.press("thing", {"which": "0 0", "name": " <b>gold ", "count": "2"})
    table.press("remove_thing", "0 2")
    table.press("dialog")
    table.press("times", "0 2")
    table.press("put_back", 0)
    ask(table, record="count", thing="<b>gold", event="is", number=2)
    assert theory(table)["yes"] == Fraction(1, 3)
    assert "<b>gold" not in table.page.play + table.page.lab


@pytest.mark.parametrize(
    ("command", "value", "words"),
    [
        ("thing", {"which": "0 0", "name": "", "count": "1"}, "Give each thing a name"),
        ("thing", {"which": "0 0", "name": "blue", "count": "1"}, "twice"),
        ("thing", {"which": "0 0", "name": "red", "count": "lots"}, "whole number"),
        ("times", "0 6", "holds only 5"),
        ("question", {"event": "is", "number": "2.5"}, "whole number"),
    ],
)
def test_what_will_not_do_is_said_and_nothing_is_lost(command, value, words):
    table = opened(bag({"red": 3, "blue": 2}), times=2, replace=False, record="count", trials=50)
    before = table.table.rows
    table.press(command, value)
    assert words in table.text("play")
    assert table.table.rows == before


def test_undo_brings_back_the_design_with_its_trials_and_data():
    table = opened(trials=200)
    table.press("data", {"text": "7, 7, 12, 2"})
    table.press("use_data")
    before = table.table.rows
    table.press("use_example", "socks")
    table.press("undo")
    assert table.table.rows == before
    assert before[-1] | {"source": "Your data", "count": 1} == before[-1]


def worked_out(sums):
    sums = re.sub(r"(\d+)", r"Fraction(\1)", sums if "C(" in sums else sums.replace(",", ""))
    for sign, python in ("×", "*"), ("÷", "/"), ("−", "-"), ("^", "**"):
        sums = sums.replace(sign, python)
    return eval(sums, {"Fraction": Fraction, "C": lambda n, k: Fraction(comb(int(n), int(k)))})


def test_every_working_comes_to_the_theory():
    six = [
        replace(EXAMPLES["six"], event=e, number=n)
        for e in ("is", "not", "least", "most")
        for n in (1, 3)
    ]
    table, seen = opened(), set()
    for design in (*EXAMPLES.values(), *six, *map(random_design, range(0, 120, 2))):
        table.mode.state.replace_with(settled(design))
        for outcome in [*theory(table)][:2]:
            table.press("follow", outcome)
            for way in re.findall(r'data-do="option" data-value="([^"]*)"', table.page.lab) or [
                "exact grid"
            ]:
                table.press("option", way)
                sums = re.split(" [=≈<>] ", equation(table) or "The")[0]
                if not sums.startswith("The"):
                    assert worked_out(sums) == theory(table)[outcome], (design, sums)
                    seen |= {way, *re.findall(r"C\(|\^|1 −", sums)}
    assert seen == {"exact grid", "exact tree", "exact formula", "C(", "^", "1 −"}


def test_a_wait_shows_its_mean_and_says_when_trials_are_cut_short():
    table = opened(die())
    ask(table, until="thing", until_thing="6")
    assert "1 ÷ 1/6 = 6" in Markup(exact_card(table)).striptags()
    table = opened(spinner({"rare": 1, "usual": 999}))
    ask(table, until="thing")
    assert "The chance of that is 36.8%" in exact_card(table)


def test_past_its_size_it_says_that_it_only_simulates():
    table = opened(die(20), times=30, record="different", trials=10)
    assert "only simulated" in exact_card(table)
    assert table.table.rows[0]["theory"] is None


def test_nothing_sent_to_the_page_tells_one_mystery_from_another():
    tables = [opened(bag({"red": n, "blue": 10 - n}), times=2, mystery=True) for n in (2, 7)]
    for table in tables:
        ask(table, record="count", event="least")
        table.press("dialog", "device 0")
    assert tables[0].everything_sent == tables[1].everything_sent
    table.press("theory")
    assert "7 × red" in table.text("play")
    table.press("use_example", "mystery")
    assert "×" not in table.text("play")
    table.press("use_example", "coin")
    table.press("undo")
    assert "×" not in table.text("play")


@pytest.mark.parametrize(
    ("devices", "fields", "text", "counts"),
    [
        ((coin(), coin()), {}, "HH, ht, Heads Tails, tails tails", [1, 2, 0, 1]),
        ((coin(), coin()), {"record": "mix"}, "TH HT TT", [0, 2, 1]),
        ((die(), die()), {"event": "least", "number": 10}, "12, 3, 10, no, 4", [2, 3]),
        ((die([-1, 1]),) * 2, {}, "-2, 0, 0, 2", [1, 2, 1]),
    ],
)
def test_real_data_is_read_as_it_would_be_written(devices, fields, text, counts):
    table = opened(*devices)
    ask(table, **fields)
    table.press("data", {"text": text})
    table.press("use_data")
    assert [row["count"] for row in table.table.rows] == counts


def test_a_mean_below_zero_is_shown_and_downloaded():
    table = opened(die([-3, -1, 1]), times=50, trials=300)
    assert re.search(r"95% interval: -[45]\d\.\d\d to -[45]", table.text("lab"))
    table.press("save", "trials.csv")
    table.press("data", {"text": table.downloads["sampler-trials.csv"].lstrip("\ufeff")})
    table.press("use_data")
    computers, read_back = table.table.rows
    assert (read_back["trials"], read_back["estimate"]) == (300, computers["estimate"])


def test_it_is_saved_and_opened(tmp_path):
    table = opened(coin(), times=4, record="run")
    table.press("save_sampler")
    (path := tmp_path / "mine.json").write_text(table.downloads["sampler.json"])
    assert theory(opened(path)) == theory(table)
    table.upload(to_text(settled(EXAMPLES["socks"])).encode())
    assert theory(table)["yes"] == Fraction(2, 5)
    table.upload(b'game = "getaway"')
    assert "not a sampler" in table.text("play")


def test_a_games_die_is_changed_and_taken_into_the_game():
    table = opened()
    table.press("add_piece", "apple-go die")
    table.press("fewer", "0 3")
    table.press("dialog", "places 0")
    assert "No game can use" in table.text("dialog")
    table.press("more", "0 0")
    table.press("run", 10)
    table.press("take_die", "0 apple-go die")
    assert table.table.game.die.count(1) == 2
    assert table.table.odds().chances["worm"] > 0
    table.press("sampler")
    assert (table.mode.id, table.table.rows[0]["trials"]) == ("sampler", 10)


@pytest.mark.parametrize(
    ("devices", "options", "words"),
    [
        ((6,), {}, "no device"),
        ((die(),), {"replace": False}, "only a bag"),
        ((coin(),), {"record": "total"}, "not on offer here"),
        ((die(100),), {}, "from 1 to 20"),
        ((die(),) * 5, {}, "from 1 to 4"),
        ((die(),), {"times": 101}, "from 1 to 100"),
    ],
)
def test_bad_arguments(devices, options, words):
    with pytest.raises(BadInput, match=words):
        sampler(*devices, **options)


def test_a_mystery_that_runs_out_is_not_given_away_by_its_possible_results():
    bags = (bag({"red": n, "blue": 5 - n}) for n in (1, 3))
    tables = [opened(b, times=5, replace=False, mystery=True, record="count") for b in bags]
    for fields in {}, {"event": "mean"}, {"until": "thing"}:
        for table in tables:
            ask(table, **fields)
            table.press("dialog", "data")
        assert tables[0].everything_sent == tables[1].everything_sent


def test_hiding_and_starting_again_lose_no_trials():
    table = opened(trials=100)
    before = table.table.rows
    for _ in range(2):
        table.press("hide_device", 0)
    assert table.table.rows == before
    table.press("again")
    table.press("undo")
    assert table.table.rows == before


def test_a_question_comes_back_when_the_device_that_ruled_it_out_has_gone():
    table = opened()
    ask(table, event="least", number=10)
    table.press("add_device", "coin")
    table.press("add_device", "bag")
    table.press("undo")
    table.press("remove_device", 2)
    assert theory(table)["yes"] == Fraction(1, 6)


def test_fewer_never_removes_a_thing_and_a_refused_name_is_not_left_in_its_box():
    table = opened()
    table.press("dialog", "device 0")
    table.press("fewer", "0 0")
    assert table.mode.state.design.devices[0].size == 6
    table.press("thing", {"which": "0 0", "name": "2", "count": "1"})
    assert 'data-refill="1"' in table.page.dialog


def test_what_is_very_unlikely_is_not_called_impossible():
    table = opened(die())
    ask(table, until="thing", until_thing="6")
    ask(table, event="least")
    ask(table, number=200)
    assert "Theory: <0.1%" in table.text("lab")
    table = opened(die(12), times=10, record="pattern")
    assert theory(table)["yes"] == Fraction(1, 12**10)
    assert "about 1.62 × 10−11" in equation(table)
    ask(table, record="mix", pattern0="2")
    assert theory(table)["yes"] == Fraction(10, 12**10)


@pytest.mark.parametrize(
    ("device", "fields", "text", "words"),
    [
        (die(), {"event": "mean"}, "3, 12", "cannot be 12"),
        (die(), {"until": "thing"}, "3, 1.5", "cannot be 1.5"),
        (die(), {"until": "every"}, "9 8 3", "cannot be 3"),
        (die(), {"until": "thing"}, "3, 0", "cannot be 0"),
        (spinner(["yes", "no"]), {"event": "is"}, "no, yes", "rename that thing"),
    ],
)
def test_real_data_that_is_impossible_or_ambiguous_is_refused(device, fields, text, words):
    table = opened(device)
    ask(table, **fields)
    table.press("dialog", "data")
    table.press("data", {"text": text})
    assert words in table.text("dialog")
