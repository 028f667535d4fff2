import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from garden_engines import (
    AppleGo,
    Arboretum,
    BadInput,
    Getaway,
    Getaway6Plus,
    Over,
    Record,
    files,
    load,
    save,
    win_chances,
)
from garden_engines.getaway import Move, Roll
from tests.games import SAMPLES, playout
from tests.typing_habits import anything

GAME = (SAMPLES / "game-1.json").read_text(encoding="utf-8")


def test_a_format_1_set_up_opens_whole():
    assert load(SAMPLES / "setup-1.toml") == Getaway(
        players=["person", "expert", "random"],
        favourites=["turtle", "rabbit", "hedgehog"],
        cards="secret",
        tiles=4,
        red=["turtle", "turtle", "hedgehog", "caterpillar", "rabbit", "caterpillar/rabbit"],
        yellow=["x", "x", "back", "hedgehog", "turtle/rabbit", "caterpillar"],
        positions={"turtle": 1, "rabbit": 2},
        seed=12,
    )


def test_a_format_1_set_up_for_ages_6_opens_whole():
    assert load(SAMPLES / "setup-1-getaway-6plus.toml") == Getaway6Plus(
        players=["person", "loyal", "random"],
        favourites=["turtle", "rabbit", "hedgehog"],
        cards="secret",
        tiles=7,
        effects=[
            "bush",
            "lettuce",
            "red",
            "trampoline",
            "skateboard",
            "yellow",
            "turtle/rabbit",
            "hedgehog",
        ],
        start_effect="caterpillar",
        seed=12,
    )


def test_a_format_1_apple_go_set_up_opens_whole():
    assert load(SAMPLES / "setup-1-apple-go.toml") == AppleGo(
        players=["person", "greedy"],
        die=[1, 2, 3, 3, "snail", "snail"],
        pile={"left": 5, "straight": 6, "right": 5, "back": 3},
        replace=True,
        must_lay=True,
        facing="right",
        snail_steps=6,
        board="...A\n.##.\n....\nW...",
        seed=12,
    )


def test_a_format_1_arboretum_set_up_opens_whole():
    assert load(SAMPLES / "setup-1-arboretum.toml") == Arboretum(
        players=["person", "expert", "random"],
        one_cancels_eight=True,
        hands=["oak5 spruce1", "", "cherry8"],
        seed=12,
    )


def samples(*patterns):
    paths = sorted(path for pattern in patterns for path in SAMPLES.glob(pattern))
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@samples("game-1*.json")
def test_a_format_1_game_opens_whole_and_its_seed_still_gives_it(path):
    record = load(path)
    assert [str(action) for action in record.actions] == json.loads(path.read_bytes())["actions"]
    assert isinstance(record.game.prompt(record.state), Over)
    assert playout(record.game, record.seed) == record


@samples("setup-*", "game-*")
def test_files_are_still_written_as_the_samples_are(path):
    assert files.to_text(load(path)) == path.read_text(encoding="utf-8")


def test_a_functions_seat_is_saved_as_a_persons(tmp_path):
    save(Record(Getaway(players=[lambda view, moves: moves, "loyal"])), tmp_path / "game.json")
    assert load(tmp_path / "game.json").game.players == ("person", "loyal")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tils = 3", 'Did you mean "tiles"?'),
        ("tiles = 1000000", "tiles: 1000000 will not do. Give a whole number from 1 to 15"),
        ("tiles = 0", "from 1 to 15"),
        ("tiles = true", "tiles: true will not do"),
        ('tiles = "3"', "without quotes"),
        ("tiles = 3\nTiles = 4", "given twice"),
        ("tiles = ", "line 2"),
        ('players = ["loyal"]', "players: the list has 1. Give 2 to 4"),
        ('players = "loyal"', "square brackets"),
        ('players = ["loyal", "export"]', 'Did you mean "expert"?'),
        ('favourites = ["turtle"]', "one for each player"),
        ('favourites = ["turtle", "turtle"]', "only one Turtle card"),
        ('cards = "hidden"', "Use open or secret"),
        ('red = ["x", "x", "x", "x", "x", "x"]', "belongs on the yellow die"),
        ('yellow = ["x", "x"]', "Give 6 faces"),
        ('yellow = ["x", "x", "x", "x", "x", "turtle/turtle"]', "not a pair"),
        ("positions = { turtle = 8 }", "positions.turtle: 8 will not do"),
        ("positions = { snail = 1 }", '"snail" is not an animal'),
        ("positions = [1, 2, 3, 4]", "Write positions ="),
        ("seed = -1", "seed: -1 will not do"),
        ("format = 2", "newer"),
        ("tiles = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_set_up_names_the_file_the_cause_and_the_mend(line, words):
    with pytest.raises(BadInput, match=r"^mine\.toml: ") as error:
        files.read(f'game = "getaway"\n{line}'.encode(), "mine.toml")
    assert words in str(error.value)


def edited(**changes):
    return json.dumps({**json.loads(GAME), **changes}).encode()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "it is empty"),
        (b"tiles = 5", 'game = "getaway"'),
        (b'game = "chess"', "not a game"),
        (b"\x89PNG\r\n\0", "not plain text"),
        (b" " * 1_000_001, "limit of 1 MB"),
        (GAME[:200].encode(), "cut short"),
        (edited(format=3, moves=[]), "newer"),
        (edited(action=[]), 'Did you mean "actions"?'),
        (edited(seed=-4), "seed: -4"),
        (edited(actions=["deal turtle rabbit", "roll turtle x", "rabbit +1"]), "action 3"),
        (edited(actions=["jump"]), "not an action"),
        (b'{"setup": ' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, words):
    with pytest.raises(BadInput, match=r"^mine: ") as error:
        files.read(data, "mine")
    assert words in str(error.value)


def test_a_missing_file_lists_the_presets(tmp_path):
    with pytest.raises(BadInput, match="or a preset: getaway"):
        load(tmp_path / "absent.toml")


@settings(max_examples=200)
@samples("setup-*")
@given(data=st.data(), value=anything)
def test_any_value_is_either_refused_politely_or_playable(path, data, value):
    sample = load(path)
    key = data.draw(st.sampled_from([*sample.settings(), "format"]))
    try:
        game = files.from_settings({"game": sample.name, key: value})
    except BadInput as error:
        message = str(error)
    else:
        message = key if game.prompt(game.start()) else ""
    assert key in message


def test_a_record_takes_actions_in_any_spelling_and_checks_its_seed():
    record = Record(Getaway(), actions=["Deal Turtle Rabbit", Roll("hedgehog/turtle", "x")])
    assert record.then(Move("Turtle", 1)).state.tile("Turtle") == 1
    with pytest.raises(BadInput, match="seed: None"):
        Record(Getaway(), None)


def test_whatever_names_a_game_is_taken_for_one():
    assert win_chances("getaway") == win_chances(Getaway())
    with pytest.raises(BadInput, match="State is not a game"):
        win_chances(Getaway().start())
