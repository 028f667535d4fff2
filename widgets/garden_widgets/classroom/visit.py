"""Whom a page is for, and the store of their things in SQLite. The server tells the kernel."""

import os
from contextlib import suppress
from time import time

import msgspec

from garden_engines.sampler.design import Design
from garden_widgets.classroom import register
from garden_widgets.classroom.database import changed, query
from garden_widgets.kit.ports import Feedback, Kept, Kind, Sent, Visitor
from garden_widgets.table.model.kept import SAMPLER, KeptGame, KeptTable, read
from garden_widgets.table.modes.sampler.kept import KeptSampler

HEADER, VARIABLE = "X-Garden-Odds-Visit", "HTTP_X_GARDEN_ODDS_VISIT"
"""Voila copies the header, which the server always sets, into the kernel's environment."""
KEPT_FOR = 30 * 24 * 3600
"""What belongs to no student."""
_ONE = "WHERE owner = ? AND kind = ? AND topic = ?"


class Visit(msgspec.Struct, frozen=True):
    """It is the `Store` of a page on the server."""

    owner: str
    address: str = ""
    student: int | None = None
    class_id: int = 0
    nickname: str = ""
    home: str = ""
    """The home page's address, if it is not the usual one."""
    given: str = ""
    teaches: bool = False

    @property
    def visitor(self) -> Visitor:
        if self.nickname:
            return Visitor(
                self.address, self.nickname, f"{self.owner} {self.nickname}", "always", self.given
            )
        return Visitor(self.address, keeps="a month", given=self.given, teaches=self.teaches)

    def load(self, kind: Kind, topic: str) -> Kept:
        if kind == "outline":
            return kept_outline(topic)
        rows = query(f"SELECT text, revision, saved FROM kept {_ONE}", self.owner, kind, topic)
        return Kept(*rows[0]) if rows else Kept()

    def save(self, kind: Kind, topic: str, text: str, revision: int) -> bool:
        if kind == "outline":
            change = """INSERT INTO outlines (topic, text) VALUES (?, ?) ON CONFLICT (topic)
                DO UPDATE SET text = excluded.text, revision = revision + 1 WHERE revision = ?"""
            return changed(change, topic, text, revision)
        change = """INSERT INTO kept (owner, kind, topic, student, text, saved)
            VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, kind, topic) DO UPDATE
            SET text = excluded.text, saved = excluded.saved, revision = revision + 1
            WHERE revision = ?"""
        return changed(change, self.owner, kind, topic, self.student, text, time(), revision)

    def remove(self, kind: Kind, topic: str, revision: int) -> None:
        query(f"DELETE FROM kept {_ONE} AND revision = ?", self.owner, kind, topic, revision)

    def topics(self, kind: Kind, prefix: str) -> list[str]:
        wanted = """SELECT topic FROM kept WHERE owner = ? AND kind = ? AND instr(topic, ?) = 1
            ORDER BY saved DESC"""
        return [topic for (topic,) in query(wanted, self.owner, kind, prefix)]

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

    def class_note(self, name: str) -> str:
        return register.note(self.class_id, name) if self.class_id else ""

    def feedback(self, topic: str) -> dict[str, Feedback]:
        wanted = "SELECT item, comment, mark FROM feedback WHERE topic = ? AND student = ?"
        rows = query(wanted, topic, self.student) if self.student else []
        return {item: Feedback(*given) for item, *given in rows}

    def classmates(self, topic: str) -> list[str]:
        wanted = """SELECT text FROM kept JOIN students ON students.id = student
            WHERE kind = 'lesson' AND topic = ? AND class_id = ? AND owner != ? AND NOT removed"""
        return [text for (text,) in query(wanted, topic, self.class_id, self.owner)]


def kept_outline(topic: str) -> Kept:
    """Everyone in a lesson shares its outline."""
    rows = query("SELECT text, revision FROM outlines WHERE topic = ?", topic)
    return Kept(*rows[0]) if rows else Kept()


def this_visit() -> Visit | None:
    """None in a notebook."""
    text = os.environ.get(VARIABLE)
    return msgspec.json.decode(text, type=Visit) if text else None


def amounts_kept(class_id: int) -> dict[tuple[int, Kind], int]:
    """By student and kind."""
    wanted = """SELECT student, kind, count(*) FROM kept JOIN students ON students.id = student
        WHERE class_id = ? GROUP BY student, kind"""
    return {(student, kind): count for student, kind, count in query(wanted, class_id)}


def forget_old_visits() -> None:
    query("DELETE FROM kept WHERE student IS NULL AND saved < ?", time() - KEPT_FOR)


def tables_of(owner: str) -> dict[str, tuple[str, int | None]]:
    """The saved game of each of a browser's tables, and the step on show, by topic."""
    visit, found = Visit(owner), {}
    for topic in visit.topics("table", ""):
        with suppress(msgspec.DecodeError):
            place = read(visit.load("table", topic).text, KeptTable).place
            step = place.step if place.reviewed_step is None else place.reviewed_step
            if text := visit.load("game", f"{topic.split()[0]} {place.game}").text:
                found[topic] = read(text, KeptGame).record, step
    return found


def samplers_of(owner: str) -> dict[str, Design]:
    """What each of a browser's samplers has on show, by topic."""
    visit, found = Visit(owner), {}
    for topic in sorted(visit.topics("experiment", f"{SAMPLER} ")):
        with suppress(msgspec.DecodeError):
            found[topic] = read(visit.load("experiment", topic).text, KeptSampler).run.design
    return found
