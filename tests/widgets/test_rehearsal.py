"""A page that was made ahead of a click is the page that the click would have made."""

import re
from html import unescape

import pytest

from garden_widgets.table import controller, crowd
from tests.widgets.driver import Driver

GAMES = [
    ("getaway", {"cards": "secret"}),
    ("getaway-6plus", {}),
    ("apple-go", {}),
    ("arboretum", {}),
    ("arboretum", {"players": ["person", "person"]}),
]


def main_button(table):
    found = re.search(
        r'go-(?:primary|slow)[^>]*data-do="(\w+)"(?: data-value="([^"]*)")?', table.page.play
    )
    return [unescape(part) for part in found.groups() if part] if found else ["step"]


@pytest.mark.parametrize(("name", "settings"), GAMES)
def test_a_rehearsed_game_looks_like_any_other_and_nothing_is_sent_early(
    name, settings, monkeypatch
):
    rehearsed, plain = (Driver(name, seed=5, **settings) for _ in range(2))
    for _ in range(14):
        button = main_button(plain)
        rehearsed.controller._rehearse(*button)
        assert rehearsed.everything_sent == plain.everything_sent
        assert rehearsed.table.record == plain.table.record
        with monkeypatch.context() as patched:
            if button[0] not in ("peek", "resume"):
                patched.delattr(controller, "contents")
            rehearsed.press(*button)
        plain.press(*button)
        assert rehearsed.everything_sent == plain.everything_sent


@pytest.mark.parametrize("meanwhile", [("toggle", "chances"), ("new",), ("notation", "fraction")])
def test_a_rehearsal_is_not_used_once_anything_has_changed(meanwhile):
    rehearsed, plain = Driver(seed=5), Driver(seed=5)
    rehearsed.controller._rehearse("chance")
    for table in rehearsed, plain:
        table.press(*meanwhile)
        table.press("chance")
    assert rehearsed.everything_sent == plain.everything_sent


@pytest.mark.parametrize("button", [("save_game",), ("_dealer",), ("choose", "turtle +1")])
def test_only_legal_moves_are_rehearsed(button):
    table = Driver(seed=5)
    table.controller._rehearse(*button)
    assert (table.controller._rehearsal, table.downloads) == (None, {})


def test_in_a_crowd_slow_move_odds_follow_their_buttons(monkeypatch, tmp_path):
    monkeypatch.setenv(crowd.MARKER, str(tmp_path))
    table = Driver("arboretum", seed=5)
    while main_button(table)[0] != "pick":
        table.press(*main_button(table))
    table.press(*main_button(table))
    assert table.moves
    assert "%" not in table.text("play")
    table.controller.sharpener.work()
    assert table.text("play").count("%") == len(table.moves)
