"""The manual's examples run, and its lists and figures are true."""

import doctest
import importlib
import re
from math import ceil

import pytest

import garden_engines
import garden_widgets
from garden_engines import AppleGo, Getaway, Getaway6Plus, files, simulate, win_chances
from garden_engines.arboretum.tables import read_table, score_entries
from garden_engines.odds.engine import ENGINES
from garden_widgets import presenting
from tests.games import ROOT

PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def blocks(*languages):
    pattern = rf"```(?:{'|'.join(languages)})\n(.*?)```"
    return [block for text in PAGES.values() for block in re.findall(pattern, text, re.DOTALL)]


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code[:30])
def test_an_example_prints_what_its_comments_say(code, capsys):
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(
        r"^print.*  # (.*)", code, re.MULTILINE
    )


@pytest.mark.parametrize("text", blocks("toml", "json"), ids=lambda text: text[:30])
def test_an_example_file_opens(text):
    if "[[players]]" in text:
        assert score_entries(*read_table(text.encode(), "example")).totals == (4,)
        return
    odds = win_chances(files.read(text.encode(), "example"))
    assert sum(odds.chances.values()) == pytest.approx(1)


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    folder = ROOT if page == "README.md" else ROOT / "docs"
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = folder / (name or page)
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", PAGES[target.name].lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


@pytest.mark.parametrize(
    "module",
    [
        "garden_widgets",
        "garden_widgets.presenting",
        "garden_engines",
        *(f"garden_engines.{name.replace('-', '_')}" for name in ENGINES),
    ],
)
def test_the_api_page_lists_exactly_the_public_names(module):
    table = re.search(rf"## `{module}`\n\n(.*?)\n\n", PAGES["api.md"], re.DOTALL)[1]
    listed = re.findall(r"`(\w+)", " ".join(row.split("|")[1] for row in table.splitlines()))
    assert sorted(listed) == sorted(importlib.import_module(module).__all__)


PUBLIC = {
    name: getattr(package, name)
    for package in (garden_engines, garden_widgets)
    for name in package.__all__
} | {name: getattr(presenting, name) for name in ("Presenter", "check_presenter")}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_docstring_has_an_example_that_is_true(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for examples in doctest.DocTestFinder().find(PUBLIC[name], globs=PUBLIC):
        runner.run(examples)
    assert ">>>" in PUBLIC[name].__doc__
    assert (runner.failures, runner.tries > 0) == (0, True)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.slow
def test_the_equilibrium_figures(seats):
    gain = win_chances(Getaway(players=["expert"] * seats)).gain
    assert f"| {seats} | {ceil(gain * 10_000) / 100:.2f} points |" in PAGES["mathematics.md"]


@pytest.mark.parametrize("players", [["expert", "loyal"], ["loyal", "expert"]])
def test_the_figures_of_the_learned_expert(players):
    wins = dict(
        zip(players, simulate(Getaway6Plus(players=players), 100_000, 1).seats, strict=True)
    )
    row = f"| {', '.join(players)} | {wins['expert']:.1%} | {wins['loyal']:.1%} |"
    assert row in PAGES["mathematics.md"]


@pytest.mark.parametrize("board", ["easy", "medium", "hard"])
def test_the_figures_of_the_ready_boards(board):
    solved = win_chances(AppleGo(board=board, replace=True)).chances["worm"]
    real = simulate(AppleGo(board=board), 100_000, 1).chances["worm"]
    assert re.search(rf"`{board}` \| \w+ \| {solved:.1%} \| {real:.1%} ", PAGES["apple-go.md"])
