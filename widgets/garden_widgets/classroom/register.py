"""Classes, who has joined them, and what the teacher has decided for each."""

import secrets
from time import time
from typing import NamedTuple

from garden_engines.errors import BadInput
from garden_widgets.classroom.database import checkpoint, forget_in_copies, query
from garden_widgets.classroom.names import (
    CLASS_CODE,
    NICKNAMES,
    STUDENT_CODE,
    new_code,
    new_nickname,
)

MOST_STUDENTS, LONGEST_CLASS_NAME = 200, 60
SIGNED_IN_FOR = 12 * 3600


class Class(NamedTuple):
    id: int
    code: str
    name: str
    shown: str
    """The topic whose pooled picture the students may see."""
    with_theory: int
    pushes: int
    address: str
    """Where the teacher last sent everyone."""
    pushed: str
    """The set-up or saved game that went with it."""
    chosen: float
    """When the teacher last turned to it from another class."""
    pushed_at: float


class Student(NamedTuple):
    id: int
    class_id: int
    nickname: str
    code: str
    token: str
    removed: int = 0
    merged_into: int | None = None

    @property
    def owner(self) -> str:
        return f"student {self.id}"


def classes() -> list[Class]:
    """The newest first."""
    return [Class(*row) for row in query("SELECT * FROM classes ORDER BY id DESC")]


def current_class() -> Class | None:
    """The one that the teacher turned to last. The projector shows it."""
    rows = query("SELECT * FROM classes ORDER BY chosen DESC, id DESC LIMIT 1")
    return Class(*rows[0]) if rows else None


def choose(group: Class) -> None:
    query("UPDATE classes SET chosen = ? WHERE id = ?", time(), group.id)


def class_numbered(number: int) -> Class | None:
    rows = query("SELECT * FROM classes WHERE id = ?", number)
    return Class(*rows[0]) if rows else None


def class_with(code: str) -> Class | None:
    return next((each for each in classes() if each.code == code), None)


def open_class(name: str = "") -> Class:
    taken = {each.code for each in classes()}
    code = next(code for code in iter(lambda: new_code(CLASS_CODE), "") if code not in taken)
    name = " ".join(name.split())[:LONGEST_CLASS_NAME] or f"Class {code}"
    if any(each.name == name for each in classes()):
        name = f"{name} ({code})"
    query("INSERT INTO classes (code, name, chosen) VALUES (?, ?, ?)", code, name, time())
    return classes()[0]


def delete_class(group: Class) -> None:
    """With its students and all their work, in the file and in its log."""
    query("DELETE FROM classes WHERE id = ?", group.id)
    forget_preview(group)
    checkpoint()
    forget_in_copies(group.id)


def forget_preview(group: Class) -> None:
    query("DELETE FROM kept WHERE owner = ?", preview_student(group).owner)


def preview_student(group: Class) -> Student:
    """The teacher, looking as a student would. They are in no list and no result."""
    return Student(-group.id, group.id, "Student view", "", "")


def show(group: Class, topic: str, with_theory: bool) -> None:
    change = "UPDATE classes SET shown = ?, with_theory = ? WHERE id = ?"
    query(change, topic, with_theory, group.id)


def push(group: Class, address: str, text: str = "") -> None:
    change = """UPDATE classes SET pushes = pushes + 1, address = ?, pushed = ?, pushed_at = ?
        WHERE id = ?"""
    is_same = (address, text) == (group.address, group.pushed)
    query(change, address, text, group.pushed_at if is_same else time(), group.id)


def note(class_id: int, name: str) -> str:
    wanted = "SELECT text FROM notes WHERE class_id = ? AND name = ?"
    return next((text for (text,) in query(wanted, class_id, name)), "")


def notes(group: Class) -> dict[str, str]:
    return dict(query("SELECT name, text FROM notes WHERE class_id = ? ORDER BY name", group.id))


def set_note(group: Class, name: str, text: str) -> None:
    query("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", group.id, name, text)


def students(group: Class, removed: bool = False) -> list[Student]:
    wanted = """SELECT * FROM students WHERE class_id = ? AND removed = ? AND merged_into IS NULL
        ORDER BY nickname"""
    return [Student(*row) for row in query(wanted, group.id, removed)]


def join(group: Class) -> Student:
    taken = {
        name for (name,) in query("SELECT nickname FROM students WHERE class_id = ?", group.id)
    }
    if len(students(group)) >= MOST_STUDENTS or len(taken) >= NICKNAMES:
        raise BadInput(f"This class has room for only {MOST_STUDENTS} students. Ask for a new one.")
    row = group.id, new_nickname(taken), new_code(STUDENT_CODE), secrets.token_hex(16)
    change = "INSERT INTO students (class_id, nickname, code, token) VALUES (?, ?, ?, ?)"
    query(change, *row)
    return next(student for student in students(group) if student.token == row[-1])


def set_removed(student: Student, removed: bool) -> None:
    """Their work stays, out of every result, until the class is deleted."""
    query("UPDATE students SET removed = ? WHERE id = ?", removed, student.id)


def student_with_code(code: str) -> Student | None:
    return _student("code", code)


def student_with_token(token: str) -> Student | None:
    return _student("token", token)


def _student(column: str, value: object) -> Student | None:
    """One who has been merged is the student whom they were merged into."""
    rows = query(
        f"""SELECT * FROM students WHERE NOT removed
        AND id = (SELECT coalesce(merged_into, id) FROM students WHERE {column} = ?)""",
        value,
    )
    return Student(*rows[0]) if rows else None


def last_user(browser: str, group: Class) -> tuple[Student | None, float]:
    """The student of that class who last used the browser, and when they said who they were."""
    wanted = "SELECT student, since FROM browsers WHERE browser = ? AND class_id = ?"
    student, since = next(iter(query(wanted, browser, group.id)), (0, 0))
    return _student("id", student), since


def note_user(browser: str, student: Student, since: float) -> None:
    change = "INSERT OR REPLACE INTO browsers VALUES (?, ?, ?, ?)"
    query(change, browser, student.class_id, student.id, since)


def sign_in(token: str) -> None:
    """For a browser that has given the secret. It outlasts a restart of the server."""
    query("DELETE FROM teachers WHERE until < ?", time())
    query("INSERT INTO teachers VALUES (?, ?)", token, time() + SIGNED_IN_FOR)


def sign_out(token: str) -> None:
    query("DELETE FROM teachers WHERE token = ?", token)


def is_teacher(token: str) -> bool:
    wanted = "SELECT 1 FROM teachers WHERE token = ? AND until > ?"
    return bool(query(wanted, token, time()))
