"""The experiment as a page."""

import asyncio
import csv
import io
import re
from xml.etree import ElementTree

import pytest

from garden_engines import AppleGo, Arboretum, BadInput, Getaway, Record, questions
from garden_engines.values import percent
from garden_widgets import experiment
from tests.games import SAMPLES, TWO_HANDS, every_game, playout
from tests.widgets.driver import Driver

LOYAL = Getaway(favourites=["turtle", "caterpillar"])


def alone(*source, **options):
    return Driver(*source, opener=experiment, **{"seed": 1} | options)


def state(driver):
    return driver.mode.experiment


def table_in(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


async def until(check):
    while not check():
        await asyncio.sleep(0.01)


@every_game
@pytest.mark.slow
def test_every_question_can_be_watched_and_run_from_the_start_and_from_the_table(game):
    record = playout(game, 1)
    table = Driver(Record(game, 1, record.actions[:-12] or record.actions[:3]))
    before = table.table.record
    table.press("experiment")
    for place in "start", "here":
        table.press("begin_at", place)
        names = {name.split("-")[0]: name for name in state(table).menu()}
        assert {"winner", "length", "mystery"} < set(names)
        for name in names.values():
            table.press("ask", name)
            table.press("run", "1")
            table.press("run", "10")
            assert table.controller.ui.notice is None
            assert {row["trials"] for row in table.table.rows} == {11}
    table.press("leave")
    assert (table.table.record, table.page.lab) == (before, "")


def test_the_page_shows_the_engines_results_and_a_seed_repeats_them():
    page, expected = (
        alone("getaway", "forward-turtle"),
        questions("getaway")["forward-turtle"].run(111, 1),
    )
    for trials in "1", "10", "100":
        page.press("run", trials)
    count, (_, low, high) = expected.count("yes"), expected.estimate("yes")
    said = f"{count:.0f} out of 111 trials. 95% interval: {low:.1%} to {high:.1%}."
    assert said in page.text("lab")
    page.press("again")
    page.press("run", "111")
    assert said not in page.text("lab")
    page.press("seed", {"seed": " 1 "})
    page.press("run", "111")
    assert said in page.text("lab")
    page.press("seed", {"seed": "lucky"})
    assert 'Seed: "lucky" will not do' in page.text("play")
    assert said in page.text("lab")


def test_the_theory_is_nowhere_until_it_is_asked_for():
    page = alone(LOYAL, "winner", trials=100)
    for file in "numbers.csv", "trail.csv", "tally.svg":
        page.press("save", file)
    assert not re.search(r"48\.4%|,0\.4836|Theory|band", f"{page.everything_sent}{page.downloads}")
    page.press("theory")
    assert "Theory: 48.4% solved" in page.text("lab")


def test_a_mystery_gives_nothing_away_until_it_is_revealed():
    def page(die):
        return alone("apple-go", "die", mystery=True, die=die)

    first, second = page([1, 2, 3, 3, 3, "snail"]), page([1, 2, 2, 3, "snail", "snail"])
    for each in first, second:
        each.press("dialog", "data")
    assert first.everything_sent == second.everything_sent
    assert not re.search('data-do="(ask|change)"', first.page.play)
    first.press("theory")
    assert "1 × “1 dot”, 1 × “2 dots”, 3 × “3 dots”, 1 × “Snail”" in first.text("story")


def test_a_new_mystery_is_hidden_again():
    page = alone("getaway", "red", theory=True)
    for command in ("ask", "mystery-die"), ("again",):
        page.press(*command)
        assert "How many are there" in page.text("story")
        page.press("theory")
        assert "Truth" in page.text("lab")


def test_two_strategies_side_by_side():
    page = alone(Getaway(players=["random"] * 2, favourites=LOYAL.favourites), "seat", theory=True)
    page.submit(("change", "1"), player0="expert")
    page.press("run", "2000")
    first, second, gap = (row for row in page.table.rows if row["outcome"] == "1")
    assert [first["theory"], second["theory"]] == pytest.approx([0.25, 0.874738], abs=1e-6)
    assert gap["low"] < 0.874738 - 0.25 < gap["high"]
    assert f"B − A = +{percent(gap['estimate'])[:-1]} percentage points" in page.text("lab")
    assert "Seat 1: Random bot" in page.text("play")
    assert "Seat 1: Expert bot" in page.text("play")
    assert "Seat 2" not in page.text("play")


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        ("getaway", {"tiles": "5", "seed": "3"}, "Garden tiles: 5 Change B"),
        ("getaway", {f"red{n}": "turtle" for n in range(6)}, "Red die: Turtle" + ", Turtle" * 5),
        ("getaway", {"seed": "3"}, "the same set-up, with other luck"),
        ("getaway-6plus", {"back0": "rabbit"}, "Back 1: Rabbit"),
        ("apple-go", {"replace": "yes"}, "Put cards back: Yes"),
        ("arboretum", {"player2": "greedy"}, "Seat 3: Empty"),
    ],
)
def test_compared_setups_are_told_apart_in_the_forms_own_words(game, change, words):
    page = alone(game)
    page.submit(("change", "1"), **change)
    assert words in page.text("play")


@pytest.mark.parametrize(
    ("change", "asked"),
    [({"player1": "random"}, "Which player wins?"), ({"tiles": "5"}, "red die")],
)
def test_comparing_players_moves_on_from_a_question_about_the_dice(change, asked):
    page = alone("getaway", "red")
    page.submit(("change", "1"), **change)
    assert asked in page.text("lab")


def test_a_set_up_against_itself_has_other_luck_and_no_finding():
    page = alone("apple-go", "length", versus="apple-go", trials=200)
    assert page.table.rows[0]["estimate"] != page.table.rows[1]["estimate"]
    assert "cannot tell A and B apart" in page.text("lab")


def test_putting_b_away_keeps_the_trials_of_a():
    page = alone("apple-go", "winner", versus=AppleGo(players=["greedy"]), trials=50)
    before = [row["count"] for row in page.table.rows if row["source"] == "A"]
    page.press("stop_comparing")
    assert [row["count"] for row in page.table.rows] == before


def test_a_seat_that_only_b_has_can_be_followed():
    page = alone("arboretum", "score", versus=Arboretum(players=["random"] * 3), trials=12)
    page.press("follow", "3")
    assert "points for Seat 3" in page.text("lab")


def test_dice_with_other_faces_can_be_compared():
    page = alone("apple-go", "die", versus=AppleGo(die=[1] * 6), trials=60, theory=True)
    page.press("follow", "snail")
    assert "B: 0%" in page.text("lab")
    assert "B − A = −" in page.text("lab")


def test_only_a_change_of_players_can_begin_in_the_position():
    table = Driver(Record(LOYAL).then("roll turtle x", "turtle +1"))
    table.press("experiment")
    table.press("begin_at", "here")
    table.submit(("change", "1"), player1="random")
    assert state(table).from_here
    table.submit(("change", "1"), tiles="3")
    table.press("begin_at", "here")
    assert not state(table).from_here
    assert "has to begin at the start" in table.text("play")


@pytest.mark.parametrize(
    "twins",
    [
        [
            Getaway(cards="secret", favourites=["turtle", other], seed=1)
            for other in ("rabbit", "hedgehog")
        ],
        [Arboretum(hands=[TWO_HANDS[0], other], seed=1) for other in (TWO_HANDS[1], "oak8")],
    ],
)
def test_secret_cards_make_no_difference_to_an_experiment(twins):
    def sent(game):
        table, seen = Driver(game), []
        for command in (
            ("experiment",),
            ("ask", "winner"),
            ("theory",),
            ("run", "1"),
            ("change", "1"),
            ("dialog",),
            ("begin_at", "here"),
            ("run", "1"),
            ("run", "50"),
        ):
            table.press(*command)
            seen.append(table.everything_sent)
        return seen

    assert sent(twins[0]) == sent(twins[1])


def test_a_watched_trial_is_not_the_seeded_game_on_the_table():
    table = Driver("arboretum", seed=5)
    for command in ("experiment",), ("ask", "winner"), ("run", "1"):
        table.press(*command)
    dealt = state(table).runner.film.frames[1].view.hands
    assert [len(hand) for hand in dealt] == [7, 7]
    assert dealt[1] != table.table.state.hands[1]


@pytest.mark.parametrize("part", ["numbers", "tally", "trail", "samples", "trials"])
def test_downloads_keep_their_format(part):
    page = alone("apple-go", "die", trials=12, theory=True)
    page.press("save", f"{part}.csv")
    (text,) = page.downloads.values()
    sample = SAMPLES / f"experiment-{part}-1.csv"
    assert table_in(text) == table_in(sample.read_text(encoding="utf-8"))


@pytest.mark.parametrize("question", ["winner", "score"])
@pytest.mark.parametrize("part", ["tally", "trail", "samples"])
def test_a_chart_stands_by_itself_as_svg(question, part):
    page = alone("arboretum", question, trials=30)
    page.press("save", f"{part}.svg")
    (text,) = page.downloads.values()
    assert "Seed 1." in " ".join(ElementTree.fromstring(text).itertext())
    assert not re.search(r"\b(nan|inf)\b", text)


def test_games_that_never_end_are_owned_up_to():
    endless = Getaway(favourites=LOYAL.favourites, red=["hedgehog"] * 6, yellow=["back"] * 6)
    page = alone(endless, "winner", trials=10, theory=True)
    assert "10 games were stopped unfinished" in page.text("lab")


def test_a_long_run_shows_progress_answers_meanwhile_and_stops():
    async def run():
        page = alone("arboretum", "winner")
        page.press("run", "1000000")
        await until(lambda: re.search(r"[\d,]+ of 1,000,000", page.text("play")))
        page.press("notation", "decimal")
        await until(lambda: "0.5" in page.text("lab"))
        page.press("stop")
        await until(lambda: "Start again" in page.text("play"))
        stopped_at = state(page).runner.trials
        await asyncio.sleep(0.3)
        return stopped_at, page.table.rows[0]

    stopped_at, row = asyncio.run(asyncio.wait_for(run(), 120))
    assert row["trials"] == stopped_at < 1_000_000
    assert row["count"] == questions("arboretum")["winner"].run(stopped_at, 1).count("1")


def test_a_watched_game_is_counted_once_and_only_at_its_end():
    async def run():
        page = alone(LOYAL, "winner")
        page.press("run", "1")
        await until(lambda: "Seat 1 rolled" in page.text("story"))
        assert page.table.rows == []
        page.press("run", "10")
        await until(lambda: state(page).runner.trials >= 11 and not state(page).runner.running)
        return page.table.rows

    rows = asyncio.run(asyncio.wait_for(run(), 120))
    assert [row["count"] for row in rows] == [
        r["count"] for r in questions(LOYAL)["winner"].run(11, 1).rows
    ]


def test_a_strategy_that_fails_says_so_on_the_page():
    page = alone(Getaway(players=[lambda view, moves: "run", "loyal"]), "winner")
    page.press("run", "10")
    assert 'returned "run"' in page.text("play")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"question": "winer"}, 'Did you mean "winner"'),
        ({"versus": "apple-go"}, "the same game"),
        ({"question": "winner", "mystery": True}, "one die or pile"),
        ({"trials": -1}, "trials"),
        ({"data": "dog cat"}, "data: there are no results"),
    ],
)
def test_bad_arguments_are_named(options, message):
    with pytest.raises(BadInput, match=message):
        experiment("getaway", **options)
