import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from markupsafe import Markup

from garden_widgets import scorer
from garden_widgets.app.cli import main
from tests.games import SAMPLES

TABLE = SAMPLES / "table-1.toml"


def press(page, command, value=None, buffers=()):
    page._handle_custom_msg({"do": command, "value": value}, buffers)


def typed(page, seat, **boxes):
    for name, text in boxes.items():
        press(page, "typed", {"seat": str(seat), "name": name, "text": text})


def result(page):
    return Markup(page.result).striptags()


def test_tapping_builds_a_garden_in_any_direction_and_scores_it():
    page = scorer()
    for slot, card in ("0 garden 0 0", "oak8"), ("0 garden 0 -1", "oak1"), ("1 hand", "oak2"):
        press(page, "target", slot)
        press(page, "place", card)
    assert "Player 1: a path worth 5, but no right" in result(page)
    press(page, "target", "1 hand oak2")
    press(page, "place", "oak8")
    assert "A card for Player 2’s hand" in page.dialog
    press(page, "place")
    assert "Totals: Player 1 has 5; Player 2 has 0" in result(page)


def test_the_sheet_says_when_the_switch_changes_the_result():
    page = scorer(TABLE)
    assert "With “1 cancels 8” off, the totals would be 8 and 13." in result(page)
    press(page, "switch")
    assert "Totals: North has 8; South has 13" in result(page)


def test_a_mistake_is_named_and_nothing_is_lost():
    page = scorer(TABLE)
    before = page.result
    typed(page, 1, hand="oak9")
    assert 'South’s hand: "oak9": there is no such value' in Markup(page.players).striptags()
    press(page, "upload", ["bad.toml", 3, {}], [memoryview(b"x =")])
    assert "bad.toml" in page.notice
    press(page, "clear")
    press(page, "undo")
    press(page, "undo")
    assert page.result == before


def test_names_stay_text_and_survive_saving():
    page, saved = scorer(TABLE), []
    typed(page, 0, name='<img src=x> "{0}"')
    assert "<img" not in page.result + page.players
    page.send = saved.append
    press(page, "save_table")
    other, data = scorer(), saved[0]["text"].encode()
    press(other, "upload", ["t.toml", len(data), {}], [memoryview(data)])
    assert other.result == page.result


def test_the_command_prints_a_line_a_file_or_the_explained_sheet():
    lines = (
        CliRunner().invoke(main, ["score", str(TABLE), str(TABLE), "--json"]).stdout.splitlines()
    )
    first, second = map(json.loads, lines)
    assert first == second == json.loads((SAMPLES / "score-1.json").read_bytes())
    assert (first["totals"], first["winners"]) == ([11, 13], ["South"])
    assert first["species"]["oak"]["paths"][0] == ["oak1", "oak2", "oak4", "maple6", "oak8"]
    assert "+4 for four or more" in CliRunner().invoke(main, ["score", str(TABLE)]).stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            '[[players]]\nname = "N"\ngarden = "oak1 . oak2 oak3"',
            "N’s garden: oak1 in row 1 is not",
        ),
        ('[[players]]\nhnd = "oak1"', 'player 1: "hnd" is not a key of a player. Did you mean'),
        ("format = 2", "newer than"),
        ("format = 1", "no players"),
        ("", "is empty"),
    ],
)
def test_a_bad_file_ends_with_status_2_and_no_half_answer(text, words, tmp_path):
    Path(bad := tmp_path / "bad.toml").write_text(text)
    run = CliRunner().invoke(main, ["score", str(TABLE), str(bad)])
    assert (run.exit_code, run.stdout) == (2, "")
    assert "bad.toml: " in run.stderr
    assert words in run.stderr


@pytest.mark.parametrize(
    ("south", "warning"),
    [
        ({"garden": ""}, "No garden has been entered for South."),
        ({"garden": "willow1 willow2"}, "North has 7 trees, so South should have at least 6"),
        (
            {"garden": "willow1 willow2 willow5 cassia3 cassia4 cherry8"},
            "There are 7 species here, and a game for 2 has only 6.",
        ),
    ],
)
def test_a_table_that_no_game_could_leave_is_scored_with_a_warning(south, warning, tmp_path):
    page = scorer()
    page.send = lambda message: (tmp_path / "table.toml").write_text(message["text"])
    press(page, "example")
    assert "As it stands" not in result(page)
    typed(page, 1, **south)
    assert warning in result(page)
    press(page, "save_table")
    printed = CliRunner().invoke(main, ["score", str(tmp_path / "table.toml"), "--json"])
    assert warning in printed.stderr
    assert json.loads(printed.stdout)["winners"]
