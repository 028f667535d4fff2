"""The one SQLite file. The server and every page's kernel open it, each for itself."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from garden_widgets.classroom.schema import DATABASE_FORMAT, migrate
from garden_widgets.kit.ports import StoreTrouble

_PATIENCE, _PATIENCE_ONCE_LOCKED = 5_000, 50
"""Milliseconds. Once the file is known to be locked, clicks must not each wait for it."""
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "Another program has locked the server’s database. Close that program.",
    sqlite3.SQLITE_READONLY: "The server’s database is read-only. Allow changes to it.",
    sqlite3.SQLITE_FULL: "The server’s disk is full. Make some room on it.",
}

_opened: set[Path] = set()
"""Opening one again means that it has given trouble."""


def database_path() -> Path:
    folder = os.environ.get("GARDEN_ODDS_DATA") or user_data_path("garden-odds")
    return Path(folder).resolve() / "garden-odds.sqlite3"


def query(statement: str, *values: object) -> list[Any]:
    """Runs one statement as its own transaction, and gives its rows. Raises StoreTrouble."""
    connection = database()
    changes = connection.total_changes
    try:
        rows = connection.execute(statement, values).fetchall()
    except sqlite3.Error as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            connection.execute(f"PRAGMA busy_timeout = {_PATIENCE_ONCE_LOCKED}")
        else:
            _connected.cache_clear()  # Only a new connection will see that it has been mended.
        other = (
            f"The server’s database failed ({error}). Check that its disk is there and has room."
        )
        raise StoreTrouble(_TROUBLES.get(_code(error), other)) from None
    if connection.total_changes > changes:
        connection.execute(f"PRAGMA busy_timeout = {_PATIENCE}")
    return rows


def changed(statement: str, *values: object) -> bool:
    """Runs it, and says whether it changed a row."""
    query(statement, *values)
    return bool(query("SELECT changes()")[0][0])


@contextmanager
def transaction() -> Iterator[None]:
    """The queries inside it all happen, or none does."""
    connection = database()
    query("BEGIN IMMEDIATE")
    try:
        yield
        query("COMMIT")
    finally:
        if connection.in_transaction:
            connection.rollback()


def checkpoint() -> None:
    """Empties the write-ahead log into the file itself."""
    query("PRAGMA wal_checkpoint(TRUNCATE)")


def forget_in_copies(class_id: int) -> None:
    """A deleted class goes from the copies that were kept before migrating, too."""
    path = database_path()
    for copy in path.parent.glob(_copy_of(path, "*").name):
        with suppress(sqlite3.Error), closing(sqlite3.connect(copy)) as old, old:
            old.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
            old.execute("DELETE FROM classes WHERE id = ?", [class_id])


def database() -> sqlite3.Connection:
    return _connected(database_path(), os.getpid())


@cache
def _connected(path: Path, process: int) -> sqlite3.Connection:
    """A connection must not cross a fork."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            return _open(path, "WAL")
        except sqlite3.OperationalError as error:
            if _code(error) not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
                raise
        # A write-ahead log needs shared memory, which a network folder may refuse.
        with closing(sqlite3.connect(path)) as alone:
            alone.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE;")
        return _open(path, "DELETE")
    except (OSError, sqlite3.Error) as error:
        mend = "Move it away, or set GARDEN_ODDS_DATA to a folder that you can write to."
        trouble = _TROUBLES.get(_code(error), f"{path}: it cannot be opened ({error}). {mend}")
        raise StoreTrouble(trouble) from None


def _open(path: Path, journal: str) -> sqlite3.Connection:
    """`journal` is for a new file."""
    patience = _PATIENCE_ONCE_LOCKED if path in _opened else _PATIENCE
    _opened.add(path)
    with ExitStack() as on_failure:
        connection = sqlite3.connect(
            path, patience / 1_000, isolation_level=None, check_same_thread=False
        )
        on_failure.callback(connection.close)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > DATABASE_FORMAT:
            raise StoreTrouble(f"{path}: a newer Garden Odds wrote this. Upgrade this one.")
        if not version:
            connection.execute(f"PRAGMA journal_mode = {journal}")
        if version < DATABASE_FORMAT:
            connection = _migrated(connection, path)
        # With a write-ahead log, this loses nothing when a process is killed, and never waits.
        for setting in "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON":
            connection.execute(f"PRAGMA {setting}")
        on_failure.pop_all()
    return connection


def _migrated(connection: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """A read-only file is migrated in memory, so that its answers can still be downloaded."""
    try:
        migrate(connection, lambda version: _keep_a_copy(path, version))
    except sqlite3.Error as error:
        if _code(error) != sqlite3.SQLITE_READONLY:
            raise
        in_memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        with closing(connection):
            connection.backup(in_memory)
        migrate(in_memory, lambda version: None)
        in_memory.execute("PRAGMA query_only = ON")
        return in_memory
    return connection


def _keep_a_copy(path: Path, version: int) -> None:
    """It appears whole or not at all."""
    copy = _copy_of(path, str(version))
    part = copy.with_suffix(".part")
    part.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as old:
        old.execute("VACUUM INTO ?", [str(part)])
    part.replace(copy)


def _copy_of(path: Path, version: str) -> Path:
    return path.with_stem(f"{path.stem}-format-{version}")


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
