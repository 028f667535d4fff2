"""The one SQLite file. The server and every page's kernel open it, each for itself."""

import os
import sqlite3
from functools import cache
from pathlib import Path

from platformdirs import user_data_path

from garden_engines.errors import BadInput

DATABASE_FORMAT = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    shown TEXT NOT NULL DEFAULT '', with_theory INTEGER NOT NULL DEFAULT 0,
    pushes INTEGER NOT NULL DEFAULT 0, address TEXT NOT NULL DEFAULT '',
    pushed TEXT NOT NULL DEFAULT ''
);
CREATE TABLE IF NOT EXISTS students (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    nickname TEXT NOT NULL, code TEXT NOT NULL UNIQUE, token TEXT NOT NULL UNIQUE,
    UNIQUE (class_id, nickname)
);
CREATE TABLE IF NOT EXISTS kept (
    owner TEXT NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL,
    student INTEGER REFERENCES students ON DELETE CASCADE,
    text TEXT NOT NULL, saved REAL NOT NULL,
    PRIMARY KEY (owner, kind, topic)
);
CREATE INDEX IF NOT EXISTS kept_by_student ON kept (student);
CREATE TABLE IF NOT EXISTS outlines (topic TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS teachers (token TEXT PRIMARY KEY, until REAL NOT NULL);
PRAGMA user_version = {DATABASE_FORMAT};
COMMIT;
"""


def database_path() -> Path:
    folder = os.environ.get("GARDEN_ODDS_DATA") or user_data_path("garden-odds")
    return Path(folder).resolve() / "garden-odds.sqlite3"


def database() -> sqlite3.Connection:
    """Each statement is its own transaction. Raises BadInput."""
    return _connected(database_path(), os.getpid())


@cache
def _connected(path: Path, process: int) -> sqlite3.Connection:
    """A connection must not cross a fork."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        connection = sqlite3.connect(path, 10, isolation_level=None, check_same_thread=False)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > DATABASE_FORMAT:
            raise BadInput(f"{path}: a newer Garden Odds wrote this. Upgrade this one.")
        if not version:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.executescript(_SCHEMA)
        # With a write-ahead log, this loses nothing when a process is killed, and never waits.
        for setting in "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON":
            connection.execute(f"PRAGMA {setting}")
    except (OSError, sqlite3.Error) as error:
        raise BadInput(
            f"{path}: it cannot be opened ({error}). Move it away, "
            "or set GARDEN_ODDS_DATA to a folder that you can write to."
        ) from None
    return connection
