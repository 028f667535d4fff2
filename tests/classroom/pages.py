"""Pages on a database of their own, with no server."""

import re
import sqlite3
from contextlib import closing

import msgspec
import pytest

from garden_widgets import learn, scorer
from garden_widgets.app.api import openers
from garden_widgets.classroom import register
from garden_widgets.classroom.database import database_path
from garden_widgets.classroom.visit import VARIABLE, Visit
from tests.games import SAMPLES
from tests.widgets.driver import Driver

SMALL = "..A..\n.....\n.....\n.....\n..W.."


@pytest.fixture
def own_database(monkeypatch, tmp_path):
    monkeypatch.setenv("GARDEN_ODDS_DATA", str(tmp_path / "data"))


@pytest.fixture
def new_page(monkeypatch, own_database):
    """What follows is in a fresh kernel, for a browser or a student."""

    def begin(who="browser", address="getaway"):
        visit = (
            Visit(who, address)
            if isinstance(who, str)
            else Visit(who.owner, address, who.id, who.class_id, who.nickname)
        )
        monkeypatch.setenv(VARIABLE, msgspec.json.encode(visit).decode())
        openers.begin_page()

    return begin


def stepped(table, steps):
    for _ in range(steps):
        table.press("step")
    return table


def old_database(sample):
    """Gives its class and its first student."""
    database_path().parent.mkdir()
    with closing(sqlite3.connect(database_path())) as made:
        made.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
    (group,) = register.classes()
    return group, register.students(group)[0]


@pytest.fixture
def load(new_page, monkeypatch):
    """Opens the page at an address, as a reload does."""
    monkeypatch.setenv("VOILA_BASE_URL", "/")
    monkeypatch.setenv("GARDEN_ODDS_HOME", "/")

    def page(address="getaway", who="browser", **settings):
        new_page(who, address)
        kind, _, name = address.rpartition("/")
        if name == "score":
            return Driver(opener=lambda: Scoring(scorer()))
        return Driver(name, opener=learn) if kind else Driver(name, **settings)

    return page


class Scoring:
    """Lets a Driver work the scorer."""

    def __init__(self, widget):
        self._controller, self.surface = self, widget


def listed(table, page=0):
    table.press("my_games", page)
    return re.findall(r'data-do="open_game" data-value="([^"]+)"', table.page.dialog)


def shelved(table):
    records = []
    for id in listed(table):
        table.press("open_game", id)
        records.append(table.table.record)
    return records
