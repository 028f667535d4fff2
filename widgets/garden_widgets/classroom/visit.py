"""Who a page is for, and the shelf on which their things are kept. The server tells the kernel."""

import os
import sqlite3
from time import time
from typing import Literal, NamedTuple

import msgspec

from garden_engines.errors import BadInput
from garden_widgets.classroom.database import database

HEADER, VARIABLE = "X-Garden-Odds-Visit", "HTTP_X_GARDEN_ODDS_VISIT"
"""Voila copies the header, which the server always sets, into the kernel's environment."""
KEPT_FOR = 30 * 24 * 3600
"""What belongs to no student."""

Kind = Literal["table", "lesson", "sample"]


class Kept(NamedTuple):
    owner: str
    kind: Kind
    topic: str
    student: int | None
    text: str
    saved: float


class Visit(msgspec.Struct, frozen=True):
    owner: str
    address: str = ""
    student: int | None = None
    class_id: int = 0
    nickname: str = ""

    def read(self, kind: Kind, topic: str) -> str:
        query = "SELECT text FROM kept WHERE owner = ? AND kind = ? AND topic = ?"
        row = database().execute(query, [self.owner, kind, topic]).fetchone()
        return row[0] if row else ""

    def keep(self, kind: Kind, topic: str, text: str) -> None:
        """In place of what was there, so nothing counts twice. Raises BadInput."""
        row = Kept(self.owner, kind, topic, self.student, text, time())
        try:
            database().execute("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?, ?, ?)", row)
        except sqlite3.Error as error:
            raise BadInput(f"The server could not keep this ({error}).") from None


def this_visit() -> Visit | None:
    """None in a notebook."""
    text = os.environ.get(VARIABLE)
    return msgspec.json.decode(text, type=Visit) if text else None


def this_student() -> str:
    """What makes one student's luck differ from the next one's. Empty outside a class."""
    visit = this_visit()
    return f"{visit.owner} {visit.nickname}" if visit and visit.student else ""


def kept_by(owner: str, kind: Kind) -> list[Kept]:
    query = "SELECT * FROM kept WHERE owner = ? AND kind = ? ORDER BY saved DESC"
    return [Kept(*row) for row in database().execute(query, [owner, kind])]


def results_of(class_id: int) -> list[Kept]:
    """The latest first."""
    query = """SELECT kept.* FROM kept JOIN students ON students.id = student
        WHERE class_id = ? AND kind != 'table' ORDER BY saved DESC"""
    return [Kept(*row) for row in database().execute(query, [class_id])]


def forget_old_visits() -> None:
    database().execute("DELETE FROM kept WHERE student IS NULL AND saved < ?", [time() - KEPT_FOR])
