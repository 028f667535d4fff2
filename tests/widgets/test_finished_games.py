"""Many random games of every kind, taken through every screen once they are over."""

import re
from html import unescape

import pytest

from garden_engines.odds import tally, valuing
from garden_engines.strategy import random
from tests.games import every_game, playout
from tests.widgets.driver import REGIONS, Driver

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(valuing, "_GAMES", 8)
    monkeypatch.setattr(valuing, "_FEWEST_GAMES", 2)
    monkeypatch.setattr(tally, "_FIRST_SLICE", 10)


def offered(table, command):
    page = "".join(getattr(table.page, region) for region in REGIONS)
    values = re.findall(rf'data-do="{command}" data-value="([^"]*)"', page)
    return [*dict.fromkeys(map(unescape, values))]


def press(table, *command):
    table.press(*command)
    assert table.controller.ui.notice is None, command


@every_game
def test_how_the_experiment_and_the_review_open_on_any_finished_game(game):
    for seed in range(3 if game.name == "arboretum" else 12):
        record = playout(game, seed, random if seed % 2 else None)
        table = Driver(record)
        for step in len(record.actions) - 1, len(record.actions):
            press(table, "jump", str(step))
            numbers = offered(table, "how")
            for number in numbers[seed % 4 :: 1 + len(numbers) // 3]:
                press(table, "how", number)
                assert table.text("dialog")
                press(table, "dialog")
            press(table, "experiment")
            press(table, "run", "10")
            assert "trials" in table.text("lab")
            press(table, "leave")
        press(table, "review")
        press(table, "seat", str(seed % len(game.players)))
        review = table.mode.words.review
        assert review.start + sum(review.totals.values()) == pytest.approx(review.result)
        assert "The result" in table.text("lab")
        press(table, "look_at", str(len(review.changes) - 1))
        assert "Turn" in table.text("story")
