"""Whom a page is for, and the store of their things in SQLite. The server tells the kernel."""

import os
from time import time
from typing import NamedTuple

import msgspec

from garden_widgets.classroom import register
from garden_widgets.classroom.database import query
from garden_widgets.kit.ports import Kind, Sent, Visitor
from garden_widgets.table.shell.autosave import KeptTable

HEADER, VARIABLE = "X-Garden-Odds-Visit", "HTTP_X_GARDEN_ODDS_VISIT"
"""Voila copies the header, which the server always sets, into the kernel's environment."""
KEPT_FOR = 30 * 24 * 3600
"""What belongs to no student."""


class Kept(NamedTuple):
    owner: str
    kind: Kind
    topic: str
    student: int | None
    text: str
    saved: float


class Visit(msgspec.Struct, frozen=True):
    """It is the `Store` of a page on the server."""

    owner: str
    address: str = ""
    student: int | None = None
    class_id: int = 0
    nickname: str = ""

    @property
    def visitor(self) -> Visitor:
        luck = f"{self.owner} {self.nickname}" if self.student else ""
        return Visitor(self.address, self.nickname, luck)

    def load(self, kind: Kind, topic: str) -> str:
        if kind == "outline":
            return kept_outline(topic)
        wanted = "SELECT text FROM kept WHERE owner = ? AND kind = ? AND topic = ?"
        rows = query(wanted, self.owner, kind, topic)
        return rows[0][0] if rows else ""

    def save(self, kind: Kind, topic: str, text: str) -> None:
        if kind == "outline":
            query("INSERT OR REPLACE INTO outlines VALUES (?, ?)", topic, text)
        else:
            row = Kept(self.owner, kind, topic, self.student, text, time())
            query("INSERT OR REPLACE INTO kept VALUES (?, ?, ?, ?, ?, ?)", *row)

    def rename(self, kind: Kind, old: str, new: str) -> None:
        if query("SELECT 1 FROM kept WHERE kind = ? AND topic = ?", kind, old):
            query(
                "UPDATE OR IGNORE kept SET topic = ? WHERE kind = ? AND topic = ?", new, kind, old
            )
            query("UPDATE classes SET shown = ? WHERE shown = ?", new, old)

    def sent(self) -> Sent | None:
        group = register.class_numbered(self.class_id)
        if group and group.pushed and group.address == self.address:
            return Sent(group.pushes, group.pushed)
        return None


def kept_outline(topic: str) -> str:
    """Everyone in a lesson shares its outline."""
    rows = query("SELECT text FROM outlines WHERE topic = ?", topic)
    return rows[0][0] if rows else ""


def this_visit() -> Visit | None:
    """None in a notebook."""
    text = os.environ.get(VARIABLE)
    return msgspec.json.decode(text, type=Visit) if text else None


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


def tables_of(owner: str) -> dict[str, str]:
    """The saved game of each of a browser's tables, by topic."""
    tables = (kept for kept in kept_by(owner, "table") if not kept.topic.startswith("scorer"))
    return {kept.topic: msgspec.json.decode(kept.text, type=KeptTable).record for kept in tables}
