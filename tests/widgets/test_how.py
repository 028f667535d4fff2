"""Every probability opens a working, whose sums are right and whose question can be tested."""

import re
from fractions import Fraction
from html import unescape

import pytest

from garden_engines import BadInput, Choice, Getaway, Record
from garden_engines.apple_go.odds import chances_by_square
from garden_widgets import how
from garden_widgets.kit.notation import Notation
from garden_widgets.table.views.how_sheet import opened
from garden_widgets.table.views.numbers import numbers
from tests.games import AT_THE_POCKET, every_game, playout
from tests.widgets.driver import Driver

PANELS = ("chances", "beside", "under", "extras", "race", "play")
TINY = Getaway(
    players=["loyal"] * 2,
    favourites=["turtle", "rabbit"],
    tiles=1,
    red=["turtle"] * 4 + ["rabbit"] * 2,
    yellow=["x"] * 6,
)


def at_a_choice(game):
    """Late in a game, with the first person to choose."""
    record, seat = playout(game, 1), [*game.players, "person"].index("person") % len(game.players)
    prompts = enumerate(map(game.prompt, record.states()))
    steps = [step for step, prompt in prompts if isinstance(prompt, Choice) and prompt.seat == seat]
    table = Driver(Record(game, 1, record.actions[: steps[len(steps) * 2 // 3]]))
    table.press("peek")
    return table


def value_of(sums):
    """Arithmetic as the page writes it, worked out afresh."""
    python = sums.translate(str.maketrans({"×": "*", "÷": "/", "−": "-", ",": ""}))
    assert re.fullmatch(r"[\d.+*/ -]+", python), sums
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", python))


def rounded(text):
    return float(value_of(re.sub("[=≈×<>]", "", text).strip()))


def rows_of(html):
    tables = re.findall(r"<tbody>(.*?)</tbody>.*?<tfoot>.*?<td>(.*?)</td>", html)
    cells = re.compile(r"<td>(.*?)</td>")
    return [
        ([cells.findall(unescape(row)) for row in body.split("</tr>")[:-1]], unescape(total))
        for body, total in tables
    ]


@every_game
def test_every_working_adds_up_to_its_number(game):
    table = at_a_choice(game)
    table.press("notation", "decimal")
    panels = numbers(table.controller.view_model())
    assert {"chances", "race"} < set(panels)
    for panel, found in panels.items():
        for key in [*found][: 4 if panel in ("race", "heat", "moves") else None]:
            table.press("how", f"{panel} {key}")
            working, html = opened(table.controller.view_model()).working, table.page.dialog
            assert working.method in table.text("dialog")
            assert working.rests_on or working.value in (0, 1)
            for equation in re.findall(r'class="go-equation">(.*?)</b>', html):
                first, *others = re.split("[=≈<>]", unescape(equation.replace("<b>", "")))
                assert all(
                    rounded(other) == pytest.approx(value_of(first), abs=1e-3) for other in others
                )
            if "go-equation" in html:
                assert value_of(first) == pytest.approx(working.value, abs=1e-4)
            for rows, total in rows_of(html) if "Added up" in html else ():
                assert sum(rounded(row[0]) for row in rows) == pytest.approx(1, abs=2e-3)
                added = sum(rounded(chance) * rounded(then) for chance, then, _ in rows)
                assert [added, rounded(total)] == pytest.approx([working.value] * 2, abs=2e-3)
            assert "<td>" in html or "go-equation" in html or working.value in (0, 1)


@every_game
def test_every_number_on_a_panel_opens_its_own_working(game):
    table = at_a_choice(game)
    html = "".join(getattr(table.page, name) for name in PANELS)
    buttons = re.findall(r'class="go-number" data-do="how" data-value="(.*?)".*?>(.*?)<', html)
    assert len(buttons) > len(game.outcomes)
    # A pile's button is its count, and the same chance is written under it.
    html = re.sub(r"</button> </b><span>[\d.]+%", "</button>", html)
    outside = re.sub(
        r'<button[^>]*"(go-number|go-move).*?</button>|<svg.*?</svg>|<[^>]*>', "", html
    )
    # All that is left is the grid's own fraction written another way, and "95% confidence".
    assert set(re.findall(r"[\d.]+%", outside)) <= {"95%", *re.findall(r"[≈=] ([\d.]+%)", outside)}
    for key, text in buttons:
        table.press("how", key)
        shown = opened(table.controller.view_model())
        assert f"{shown.panel} {shown.key}" == key
        assert (
            unescape(text) == Notation()(shown.working.value)
            or value_of(text) == shown.working.value
        )
    found = numbers(table.controller.view_model())
    for panel, key in re.findall(r'<g [^>]*data-do="how" data-value="(\w+) (.*?)"', html):
        assert key in found[panel]


@every_game
@pytest.mark.slow
def test_test_it_tries_that_very_question(game):
    table = at_a_choice(game)
    for panel, found in numbers(table.controller.view_model()).items():
        table.press("how", f"{panel} {[*found][-1]}")
        working = opened(table.controller.view_model()).working
        games = (working.odds and working.odds.games) or 10**6
        table.press("test_it")
        table.press("run", "300")
        row = next(row for row in table.table.rows if row["outcome"] == working.outcome)
        assert row["theory"] == pytest.approx(working.value)
        assert row["estimate"] == pytest.approx(working.value, abs=0.1 + 2 * games**-0.5)
        table.press("leave")


def test_the_one_step_equation_of_a_race_that_was_solved_by_hand():
    table = Driver(TINY)
    table.press("notation", "fraction")
    table.press("how", "chances turtle")
    ((rows, total),) = rows_of(table.page.dialog)
    # After a Turtle it needs one more before two Rabbits: 8/9. After a Rabbit, two running: 4/9.
    assert [row[0] for row in rows] == ["2/3", "1/3"]
    assert [rounded(row[1]) for row in rows] == pytest.approx([8 / 9, 4 / 9], abs=1e-4)
    assert rounded(total) == pytest.approx(20 / 27, abs=1e-4)


def test_the_hint_and_the_map_are_explained_in_the_solved_model():
    table = Driver(AT_THE_POCKET)
    on_the_map = chances_by_square(AT_THE_POCKET.game, AT_THE_POCKET.state)
    for (row, column), chance in on_the_map.items():
        table.press("how", f"heat {row + 1} {column + 1}")
        assert opened(table.controller.view_model()).working.value == pytest.approx(
            chance, abs=1e-7
        )
    table.press("how", "hint lay straight")
    assert opened(table.controller.view_model()).working.value == 0


def test_a_simulated_number_gives_its_games_seed_and_interval():
    table = Driver("apple-go")
    odds = table.table.odds()
    table.press("how", "chances worm")
    low, high = odds.intervals["worm"]
    for fact in "100,000 times", "seed 0", f"{low:.2%} to {high:.2%}", "expert", "assumed":
        assert fact in " ".join(table.text("dialog").split())


def test_a_hidden_panel_has_no_working():
    table = Driver("getaway", hide=["chances", "race", "moves"])
    table.press("how", "chances turtle")
    assert list(numbers(table.controller.view_model())) == ["grid"]
    assert "solved" not in table.page.dialog
    table.press("toggle_all")
    assert "No odds are on show" in table.text("dialog")


def test_the_notation_reaches_the_panels():
    table = Driver(Record(TINY).then("roll turtle x"))
    for name, chance in ("decimal", "0.889"), ("fraction", "≈889/1000"), ("percent", "88.9%"):
        table.press("notation", name)
        assert chance in table.text("chances")
        assert chance in table.text("play")


@pytest.mark.parametrize(
    ("chance", "written"),
    [
        (Fraction(4, 9), ["44.4%", "0.444", "4/9", "≈ 44.4%"]),
        (Fraction(1, 8), ["12.5%", "0.125", "1/8", "= 12.5%"]),
        (Fraction(1, 16), ["6.3%", "0.063", "1/16", "≈ 6.3%"]),
        (1e-7, ["<0.1%", "<0.001", "<1/1000", "< 0.1%"]),
        (0.99999, [">99.9%", ">0.999", ">999/1000", "> 99.9%"]),
        (1.0, ["100%", "1", "1", "= 100%"]),
    ],
)
def test_only_the_impossible_reads_0_and_rounding_is_marked(chance, written):
    ways = [Notation(name)(chance) for name in ("percent", "decimal", "fraction")]
    assert [*ways, Notation().result(chance)] == written


def test_the_working_by_itself():
    alone = Driver("getaway", "grid rabbit", opener=how, tiles=3)
    assert "12/36 + 6/36 − 2/36 = 16/36" in alone.text("lab")
    assert "<button" not in alone.page.bar
    alone.press("test_it")
    assert "Can the Rabbit go forward?" in alone.text("lab")
    alone.press("leave")
    assert "12/36" in alone.text("lab")
    with pytest.raises(BadInput, match='Did you mean "grid rabbit"'):
        how("getaway", "grid rabit")


@pytest.mark.parametrize("name", ["percent", "decimal"])
def test_a_count_and_its_float_round_alike(name):
    write = Notation(name, 2)
    for wins in range(5, 100_000, 10):
        assert (
            write(wins / 100_000) == write(Fraction(wins, 100_000)) == write((wins + 1) / 100_000)
        )
