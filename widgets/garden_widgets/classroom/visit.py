"""Who a page is for, and the shelf on which their things are kept. The server tells the kernel."""

import os
from time import time
from typing import Literal, NamedTuple

import msgspec

from garden_widgets.classroom.database import query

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
        wanted = "SELECT text FROM kept WHERE owner = ? AND kind = ? AND topic = ?"
        rows = query(wanted, self.owner, kind, topic)
        return rows[0][0] if rows else ""

    def keep(self, kind: Kind, topic: str, text: str) -> None:
        """In place of what was there, so nothing counts twice. Raises DatabaseTrouble."""
        row = Kept(self.owner, kind, topic, self.student, text, time())
        query("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?, ?, ?)", *row)


def this_visit() -> Visit | None:
    """None in a notebook."""
    text = os.environ.get(VARIABLE)
    return msgspec.json.decode(text, type=Visit) if text else None


def this_student() -> str:
    """What makes one student's luck differ from the next one's. Empty outside a class."""
    visit = this_visit()
    return f"{visit.owner} {visit.nickname}" if visit and visit.student else ""


def kept_by(owner: str, kind: Kind) -> list[Kept]:
    wanted = "SELECT * FROM kept WHERE owner = ? AND kind = ? ORDER BY saved DESC"
    return [Kept(*row) for row in query(wanted, owner, kind)]


def results_of(class_id: int) -> list[Kept]:
    """The latest first."""
    wanted = """SELECT kept.* FROM kept JOIN students ON students.id = student
        WHERE class_id = ? AND kind != 'table' ORDER BY saved DESC"""
    return [Kept(*row) for row in query(wanted, class_id)]


def forget_old_visits() -> None:
    query("DELETE FROM kept WHERE student IS NULL AND saved < ?", time() - KEPT_FOR)
