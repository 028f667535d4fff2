"""Databases from the release open whole, and a copy is kept first."""

import sqlite3
from contextlib import closing

import pytest

from garden_widgets.classroom import register, schema
from garden_widgets.classroom.database import database, database_path
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.results import class_pools
from garden_widgets.kit.ports import StoreTrouble
from tests.classroom.pages import old_database, shelved
from tests.games import SAMPLES

pytestmark = pytest.mark.usefixtures("own_database")


def dump(path):
    with closing(sqlite3.connect(path)) as opened:
        return [*opened.iterdump(), opened.execute("PRAGMA user_version").fetchone()]


def as_released(path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as made:
        made.executescript((SAMPLES / "class-database-1.sql").read_text(encoding="utf-8"))
    return dump(path)


@pytest.mark.parametrize("sample", ["tables-class-1.sql", "tables-class-2.sql"])
def test_every_table_is_on_its_games_shelf(load, sample):
    _, student = old_database(sample)
    table = load(who=student)
    assert (table.table.game.tiles, len(table.table.record.actions)) == (5, 3)
    assert table.table.hidden == {"race"}
    table.press("undo")
    assert len(table.table.record.actions) == 8
    assert sorted(len(record.actions) for record in shelved(table)) == [3, 4, 8]
    assert len(load("apple-go", student).table.record.actions) == 4
    assert load("getaway-6plus", student).table.game.name == "getaway-6plus"
    assert "step 5 of" in load("learn/arboretum", student).text("story")
    assert 'value="East"' in load("score", student).page.players


def test_a_copy_is_kept_first_and_forgets_a_deleted_class():
    before, copy = as_released(database_path()), database_path().with_stem("garden-odds-format-1")
    (group,) = register.classes()
    assert dump(copy) == before != dump(database_path())
    register.delete_class(group)
    assert b"Daring Firefly" not in copy.read_bytes()


def test_a_migration_that_fails_changes_nothing(monkeypatch):
    before = as_released(database_path())
    monkeypatch.setattr(schema, "shelve_tables", lambda opened: opened.execute("NONSENSE"))
    for _ in range(3):
        with pytest.raises(StoreTrouble):
            database()
    assert dump(database_path()) == before
    assert len([*database_path().parent.glob("*format*")]) == 1


def test_a_read_only_one_can_still_be_exported(monkeypatch):
    before, connect = as_released(database_path()), sqlite3.connect

    def read_only(path, *more, **options):
        return connect(f"file:{path}?mode=ro", *more, **options, uri=True)

    monkeypatch.setattr(
        sqlite3,
        "connect",
        lambda p, *a, **k: (connect if p == ":memory:" else read_only)(p, *a, **k),
    )
    (group,) = register.classes()
    assert "Daring Firefly,prediction" in pools_csv(class_pools(group).values())
    with pytest.raises(StoreTrouble, match="read-only"):
        register.join(group)
    assert dump(database_path()) == before
