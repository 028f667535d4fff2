import re

import pytest

from garden_engines import Getaway6Plus, win_chances
from garden_engines.getaway_6plus.movement import MEETINGS
from garden_widgets.drawing.tween import tween
from garden_widgets.games.getaway_6plus import narration
from tests.games import chain_of_two, forward
from tests.widgets.driver import Driver


@pytest.fixture
def table():
    """The Rabbit has skated from tile 2 to tile 4, and the person has two tiles to flip."""
    return Driver(chain_of_two())


def lit(table):
    return [item.key for item in table.scene.items if item.inviting]


def test_a_chain_is_played_and_explained_one_effect_at_a_time(table):
    assert "On the Skateboard, it goes two tiles" in table.text("story")
    assert (lit(table), "Flip tile 2" in table.text("play")) == (["flip 2"], True)
    table.table.act("flip trampoline")
    assert "past tile 3, so it flips next. Rule: one effect at a time" in table.text("story")
    table.table.act("flip lettuce")
    assert "Still to do: Trampoline (tile 2), then Lettuce (tile 3)." in table.text("story")
    table.click("take 2")
    assert "put the Trampoline on tile 4, where the leader is" in table.text("story")
    assert "Still to do: Lettuce (tile 3)." in table.text("story")
    table.click("lettuce place 7")
    assert "must go on a garden tile" in table.text("play")
    table.click("lettuce place 5")
    assert {"lettuce", "trampoline", "bush"} <= {item.key for item in table.scene.items}
    assert "The Lettuce lies on tile 5" in table.page.position


def test_a_tile_turns_over_on_the_canvas(table):
    before = table.scene
    table.click("flip 2")

    def tile(scene):
        return next(item for item in scene.items if item.key == "tile 2")

    early, late = (tile(tween(before, table.scene, t)) for t in (0.4, 0.6))
    assert (early.parts, late.parts) == (tile(before).parts, tile(table.scene).parts)
    assert early.parts != late.parts
    assert early.squash == pytest.approx(late.squash) == pytest.approx(0.31, abs=0.01)


def test_the_dice_wait_for_a_flip(table):
    table.click("red die")
    assert "flip it first. Rule: tiles flip" in table.text("play")


def test_the_next_tile_is_counted_from_what_has_been_seen(table):
    assert "under tile 2" in table.text("extras")
    assert "Skateboard 0/6 0% Lettuce 1/6 16.7%" in table.text("extras")
    assert "5 on the track and 1 in the box" in table.text("extras")


def test_a_lit_place_is_where_the_move_really_ends(table):
    table.table.act("flip trampoline", "flip lettuce", "take trampoline", "lettuce 5")
    table.table.act(*forward("turtle"), "roll turtle rabbit")
    assert re.findall("<b>(.*?)</b>", table.page.play)[1:] == [
        "Turtle → stays",
        "Rabbit +2",
        "Use the Bush",
    ]
    assert lit(table) == ["target turtle 6", "target rabbit 6", "bush"]
    table.click("target turtle 6")
    assert "which stays on tile 5" in table.text("story")


def test_real_tiles_and_single_dice_are_entered(table):
    table.press("real_dice")
    assert "Back: Skateboard" not in table.page.play
    for face in "yellow", "red", "x", "turtle":
        table.press("face", f"0 {face}")
    played = ["flip yellow", "flip red", "roll x", "roll turtle"]
    assert list(map(str, table.table.record.actions[-4:])) == played


def test_odds_sharpen_to_the_engines_and_work_on_an_old_position_stops(table):
    def games():
        return re.search(r"([\d,]+) games", table.text("chances"))[1]

    table.table.act("flip trampoline", "flip lettuce", "take trampoline")
    assert (games(), "simulated" in table.text("chances")) == ("500", True)
    assert table.text("play").count("±") == 6
    old = table.controller.view_model().estimate()
    table.table.act("lettuce 5")
    table.controller.refiner.work()
    assert (games(), old.games) == ("100,000", 500)
    odds = win_chances(table.table.record, 0)
    assert re.findall(r"[\d.]+%", table.text("chances"))[:4] == [
        f"{p:.1%}" for p in odds.chances.values()
    ]


def test_every_meeting_of_an_animal_and_an_object_has_words():
    assert narration._MEETINGS.keys() == MEETINGS.keys()


def test_the_editor_changes_the_backs():
    table = Driver("getaway-6plus")
    table.submit(start_effect="bush")
    assert "Backs of the tiles: there is only one Bush" in table.text("dialog")
    table.submit(start_effect="bush", back4="", back8="rabbit", tiles="7")
    game = table.table.game
    assert game.effects[4:] == ("trampoline", "skateboard", "rabbit")
    assert game == Getaway6Plus(start_effect="bush", effects=game.effects, tiles=7)
    assert "your own backs" in table.text("extras")
