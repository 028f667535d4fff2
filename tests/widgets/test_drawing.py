import json
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from ipycanvas.canvas import _CANVAS_MANAGER, COMMANDS

from garden_widgets.drawing.scene import Ellipse, Item, Rect, Scene, Text, hit
from garden_widgets.drawing.svg import to_svg
from garden_widgets.drawing.tween import changed, tween
from garden_widgets.hosts.jupyter.canvas import SceneCanvas

TILE = Item((Rect(-5, -5, 10, 10, fill="#ffffff"),), 90, 10, key="tile", size=(10, 10))
PIECE = Item((Text("a", 0, 0),), 10, 40, key="piece", size=(10, 10), actions=("go",), motion="hop")
BEFORE = Scene(100, 50, (TILE, PIECE))
AFTER = Scene(100, 50, (TILE, replace(PIECE, x=30)))


@pytest.fixture
def sent(monkeypatch):
    batches = []
    monkeypatch.setattr(
        _CANVAS_MANAGER, "send", lambda _, buffers: batches.append(json.loads(bytes(buffers[0])))
    )
    return batches


def surface(connected=True):
    made = SceneCanvas()
    if connected:
        made.connect()
    return made


def test_a_click_finds_the_topmost_item_with_a_meaning():
    cover = replace(PIECE, key="cover", actions=())
    scene = Scene(100, 50, (replace(PIECE, key="under"), PIECE, cover))
    assert (hit(scene, 12, 42), hit(scene, 16, 42)) == (PIECE, None)


def test_a_piece_hops_from_one_place_to_the_next():
    start, middle, end = (tween(BEFORE, AFTER, t) for t in (0, 0.5, 1))
    assert (start, end) == (BEFORE, AFTER)
    assert (middle.items[0], middle.items[1].x) == (TILE, 20)
    assert middle.items[1].y < PIECE.y


def test_only_what_moved_counts_as_changed():
    area = changed(BEFORE, AFTER)
    assert area.holds(6, 36)
    assert area.holds(34, 44)
    assert not area.meets(TILE.box)
    assert changed(AFTER, AFTER) is None


def test_text_stays_text_in_svg():
    words = '<script>"&'
    svg = ElementTree.fromstring(to_svg(Scene(10, 10, (Text(words, 0, 0),), words)))
    assert svg.get("aria-label") == svg[0].text == words


def test_nothing_is_drawn_before_a_browser_connects(sent):
    surface(connected=False).draw(BEFORE, 2)
    assert sent == []


def test_every_draw_names_its_canvas_and_a_frame_skips_what_is_still(sent):
    canvas = surface()
    canvas.draw(BEFORE, 2)
    canvas.draw(AFTER, 2, only_changes=True)
    whole, frame = ([command[0] for command in batch] for batch in sent)
    assert whole[0] == frame[0] == COMMANDS["switchCanvas"]
    assert COMMANDS["arcTo"] in set(whole) - set(frame)


@pytest.mark.parametrize("bad", [Ellipse(float("nan"), 0, 1, 1), Ellipse(0, 0, -1, 1)])
def test_a_bad_shape_is_refused_and_later_drawing_works(sent, bad):
    canvas = surface()
    with pytest.raises(ValueError, match="Cannot draw"):
        canvas.draw(Scene(100, 50, (bad,)), 2)
    canvas.draw(Scene(100, 50, (Ellipse(np.int64(3), 0, 1, 1, fill="#000000"),)), 2)
    assert len(sent) == 1
