"""A set-up form puts what families change first, and folds the box's parts away."""

import re

import pytest

from garden_widgets.kit.games import presenter_of
from tests.widgets.driver import Driver


def sections(table):
    return presenter_of(table.table.game).form(table.table.game)


@pytest.mark.parametrize("name", ["getaway", "getaway-6plus"])
def test_open_or_secret_comes_straight_after_the_players(name):
    names = [field.name for section in sections(Driver(name)) for field in section.fields]
    assert names[:6] == ["player0", "player1", "player2", "player3", "cards", "card0"]


@pytest.mark.parametrize(
    ("name", "folded", "words"),
    [
        ("getaway", ["Red die", "Yellow die"], "Turtle, Hedgehog"),
        ("getaway-6plus", ["Red die", "Yellow die", "Backs of the tiles"], "Skateboard. Start:"),
        ("apple-go", ["Die", "Pile"], "Snail ×2"),
    ],
)
def test_the_parts_come_last_and_are_folded_under_what_they_hold(name, folded, words):
    table = Driver(name)
    table.press("dialog", "setup")
    html = table.page.dialog
    assert re.findall(r"<summary><b>(.*?)</b>", html) == folded
    assert [section.title for section in sections(table)[-len(folded) :]] == folded
    assert words in "".join(re.findall(r"<summary>.*?</summary>", html))
    assert not re.search(r"<details[^>]* open", html)


@pytest.mark.parametrize(
    ("name", "changes", "opened"),
    [
        ("getaway-6plus", {"tiles": "15"}, ["Backs of the tiles"]),
        ("getaway-6plus", {"back0": "bush"}, ["Backs of the tiles"]),
        ("getaway-6plus", {"start_effect": "bush"}, ["Backs of the tiles"]),
        ("getaway-6plus", {"seed": "x"}, []),
        ("getaway", {"turtle": "99"}, []),
        ("apple-go", {"left": "many"}, ["Pile"]),
        ("apple-go", {"left": "0", "right": "0", "straight": "0"}, ["Pile"]),
    ],
)
def test_an_error_names_the_fold_that_it_is_about(name, changes, opened):
    """folds.js opens those."""
    table = Driver(name)
    table.submit(**changes)
    error = table.controller.ui.notice.text.lower()
    folds = re.findall(r'data-key="([^"]+)" data-named-by="([^"]+)"', table.page.dialog)
    assert [title for title, names in folds if any(n in error for n in names.split("|"))] == opened
