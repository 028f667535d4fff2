"""Every game and a lesson, played through plain ports: no ipywidgets, no threads and no SQLite."""

import json
import re
import subprocess
import sys
from html import unescape

import pytest

from garden_engines import files
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.ports import Host, ImmediateScheduler, MemoryStore
from garden_widgets.table.model.runner import GameRunner
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.screen.layout import LessonScreen
from garden_widgets.teaching.screen.page import show_page
from tests.games import ROOT

WITHOUT_THEM = """
import sys, threading
sys.modules.update(dict.fromkeys(["ipywidgets", "ipycanvas", "anywidget", "sqlite3", "IPython"]))
threading.Thread.start = None
from tests.widgets.test_ports import *
"""


class PlainSurface:
    """It is a table's surface and a lesson's."""

    def __init__(self):
        self.regions, self.files = {}, {}

    def listen(self, listener):
        self.press = lambda name, value=None: listener({"do": name, "value": value}, ())

    def show(self, contents):
        self.regions |= contents

    def draw(self, scene, density, only_changes=False):
        self.scene = scene

    def lay_out(self, items):
        self.html = "".join(item for item in items if isinstance(item, str))
        self.tables = [item for item in items if not isinstance(item, str)]

    def new_table(self):
        return PlainSurface()

    def download(self, name, text):
        self.files[name] = text

    def move(self):
        """The main button; or if it is a bot's turn, Step."""
        main = r'go-primary[^>]*data-do="(\w+)"(?: data-value="([^"]*)")?'
        name, value = (re.findall(main, self.regions["play"]) or [("step", "")])[0]
        self.press("step" if name == "resume" else name, unescape(value))
        assert "go-notice-error" not in self.regions["play"], self.regions["play"]


def open_table(name, store):
    game, surface = files.from_settings({"game": name, "seed": 1}), PlainSurface()
    host, ui = Host(store, ImmediateScheduler()), UiState(hidden=frozenset({"moves", "race"}))
    table = Controller(surface, host, ui, lambda given: PlayMode(given, GameRunner(game, given)))
    table.autosave(name)
    table.refresh()
    return surface


def play_every_game():
    for name in PRESENTERS:
        store = MemoryStore()
        table = open_table(name, store)
        while 'data-do="new"' not in table.regions["play"]:
            table.move()
        assert open_table(name, store).scene == table.scene
        table.press("experiment")
        table.press("run", "10")
        assert "10 trials" in table.regions["lab"]
        print(name)


def take_a_lesson():
    script, surface = read_script(ROOT / "notebooks/lessons/03-going-forward.ipynb"), PlainSurface()
    store = MemoryStore()
    screen = LessonScreen(lambda: script.lesson, Host(store, ImmediateScheduler()))
    show_page(screen, surface, script, None)
    surface.press("restore", {})
    surface.press("predict", {"prediction": "1/2"})
    surface.press("go", 1)
    while not screen.session.tally_is_full:
        surface.tables[0].move()
    surface.press("go", 2)
    surface.tables[0].press("run", 100)
    surface.press("check", {"question": "either", "either": "4/9"})
    surface.press("download")
    assert "4/9" in surface.files.popitem()[1]
    print(store.load("lesson", script.lesson.key).text)


def without_them(code):
    return subprocess.check_output([sys.executable, "-c", WITHOUT_THEM + code], cwd=ROOT, text=True)


@pytest.mark.slow
def test_every_game_is_played_to_its_end_and_kept():
    assert without_them("play_every_game()").split() == [*PRESENTERS]


def test_a_lesson_is_taken_and_kept():
    work = json.loads(without_them("take_a_lesson()"))
    assert work["answers"]["either"]["tries"] == [{"text": "4/9", "right": True}]
    assert (len(work["marks"]), [*work["runs"]["trials"]["trials"].values()]) == (24, [100])
