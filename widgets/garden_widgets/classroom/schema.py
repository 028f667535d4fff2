"""The database's tables. A new file is made by the same steps that migrate an old one."""

import sqlite3
from collections.abc import Callable
from itertools import chain

from garden_widgets.classroom.format_1 import shelve_tables

DATABASE_FORMAT = 3

_FORMAT_1 = (
    """CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        shown TEXT NOT NULL DEFAULT '', with_theory INTEGER NOT NULL DEFAULT 0,
        pushes INTEGER NOT NULL DEFAULT 0, address TEXT NOT NULL DEFAULT '',
        pushed TEXT NOT NULL DEFAULT ''
    )""",
    """CREATE TABLE students (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        nickname TEXT NOT NULL, code TEXT NOT NULL UNIQUE, token TEXT NOT NULL UNIQUE,
        UNIQUE (class_id, nickname)
    )""",
    """CREATE TABLE kept (
        owner TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL,
        student INTEGER REFERENCES students ON DELETE CASCADE,
        text TEXT NOT NULL, saved REAL NOT NULL,
        PRIMARY KEY (owner, kind, topic)
    )""",
    "CREATE INDEX kept_by_student ON kept (student)",
    "CREATE TABLE outlines (topic TEXT PRIMARY KEY, text TEXT NOT NULL)",
    "CREATE TABLE teachers (token TEXT PRIMARY KEY, until REAL NOT NULL)",
)

_COUNT_A_CHANGE = """
    INSERT INTO topics (class_id, kind, topic, saved)
    SELECT class_id, NEW.kind, NEW.topic, NEW.saved FROM students WHERE id = NEW.student
    ON CONFLICT (class_id, topic) DO UPDATE SET changes = changes + 1, saved = excluded.saved;
"""
_IS_POOLED = "kind IN ('lesson', 'sample')"

_FORMAT_2 = (
    "ALTER TABLE kept ADD revision INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE outlines ADD revision INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE classes ADD chosen REAL NOT NULL DEFAULT 0",
    "ALTER TABLE classes ADD pushed_at REAL NOT NULL DEFAULT 0",
    "ALTER TABLE students ADD removed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE students ADD merged_into INTEGER",
    "CREATE INDEX kept_by_topic ON kept (kind, topic, student, revision)",
    # Which student of each class has used a browser.
    """CREATE TABLE browsers (
        browser TEXT NOT NULL, class_id INTEGER NOT NULL,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, since REAL NOT NULL,
        PRIMARY KEY (browser, class_id)
    )""",
    # What a class has results for. A poll reads no work until `changes` has moved.
    """CREATE TABLE topics (
        id INTEGER PRIMARY KEY, class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        kind TEXT NOT NULL, topic TEXT NOT NULL, saved REAL NOT NULL,
        changes INTEGER NOT NULL DEFAULT 0,
        UNIQUE (class_id, topic)
    )""",
    f"""INSERT INTO topics (class_id, kind, topic, saved)
        SELECT class_id, kind, topic, max(saved) FROM kept JOIN students ON students.id = student
        WHERE {_IS_POOLED} GROUP BY class_id, kind, topic ORDER BY min(saved)""",
    f"CREATE TRIGGER added AFTER INSERT ON kept WHEN NEW.{_IS_POOLED} BEGIN {_COUNT_A_CHANGE} END",
    f"""CREATE TRIGGER changed AFTER UPDATE ON kept WHEN NEW.{_IS_POOLED} BEGIN {_COUNT_A_CHANGE}
        UPDATE topics SET changes = changes + 1 WHERE OLD.topic != NEW.topic AND topic = OLD.topic;
    END""",
    """CREATE TRIGGER outlined AFTER UPDATE ON outlines BEGIN
        UPDATE topics SET changes = changes + 1 WHERE topic = NEW.topic;
    END""",
    """CREATE TRIGGER enrolled AFTER UPDATE ON students BEGIN
        UPDATE topics SET changes = changes + 1 WHERE class_id = NEW.class_id;
    END""",
)

_FORMAT_3 = (
    # What the teacher has decided for a class, as JSON.
    """CREATE TABLE notes (
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL, text TEXT NOT NULL,
        PRIMARY KEY (class_id, name)
    )""",
    # Apart from `students`, so that no query for a student's page can bring one along.
    """CREATE TABLE real_names (
        student INTEGER PRIMARY KEY REFERENCES students ON DELETE CASCADE, name TEXT NOT NULL
    )""",
    """CREATE TABLE feedback (
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        topic TEXT NOT NULL, item TEXT NOT NULL, comment TEXT NOT NULL, mark INTEGER,
        PRIMARY KEY (student, topic, item)
    )""",
    "CREATE INDEX feedback_by_topic ON feedback (topic)",
)


def migrate(connection: sqlite3.Connection, keep_a_copy: Callable[[int], None]) -> None:
    """All at once or not at all, and by only one of the processes that try."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version == DATABASE_FORMAT:
            return
        connection.execute(f"PRAGMA user_version = {DATABASE_FORMAT}")
        if version:
            keep_a_copy(version)
        for statement in chain(*(_FORMAT_1, _FORMAT_2, _FORMAT_3)[version:]):
            connection.execute(statement)
        if version == 1:
            shelve_tables(connection)
