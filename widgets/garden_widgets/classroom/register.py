"""Classes, who has joined them, and what the teacher has decided for each."""

import secrets
from time import time
from typing import NamedTuple

from garden_engines.errors import BadInput
from garden_widgets.classroom.database import database
from garden_widgets.classroom.names import CLASS_CODE, STUDENT_CODE, new_code, new_nickname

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


class Student(NamedTuple):
    id: int
    class_id: int
    nickname: str
    code: str
    token: str

    @property
    def owner(self) -> str:
        return f"student {self.id}"


def classes() -> list[Class]:
    """The newest first."""
    return [Class(*row) for row in database().execute("SELECT * FROM classes ORDER BY id DESC")]


def class_numbered(number: int) -> Class | None:
    row = database().execute("SELECT * FROM classes WHERE id = ?", [number]).fetchone()
    return Class(*row) if row else None


def class_with(code: str) -> Class | None:
    return next((each for each in classes() if each.code == code), None)


def open_class(name: str = "") -> Class:
    taken = {each.code for each in classes()}
    code = next(code for code in iter(lambda: new_code(CLASS_CODE), "") if code not in taken)
    name = " ".join(name.split())[:LONGEST_CLASS_NAME] or f"Class {code}"
    database().execute("INSERT INTO classes (code, name) VALUES (?, ?)", [code, name])
    return classes()[0]


def delete_class(group: Class) -> None:
    """With its students and all their work, in the file and in its log."""
    database().execute("DELETE FROM classes WHERE id = ?", [group.id])
    database().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def show(group: Class, topic: str, with_theory: bool) -> None:
    change = "UPDATE classes SET shown = ?, with_theory = ? WHERE id = ?"
    database().execute(change, [topic, with_theory, group.id])


def push(group: Class, address: str, text: str = "") -> None:
    change = "UPDATE classes SET pushes = pushes + 1, address = ?, pushed = ? WHERE id = ?"
    database().execute(change, [address, text, group.id])


def students(group: Class) -> list[Student]:
    query = "SELECT * FROM students WHERE class_id = ? ORDER BY nickname"
    return [Student(*row) for row in database().execute(query, [group.id])]


def join(group: Class) -> Student:
    taken = {student.nickname for student in students(group)}
    if len(taken) >= MOST_STUDENTS:
        raise BadInput(f"This class already has {MOST_STUDENTS} students. Ask for a new one.")
    row = group.id, new_nickname(taken), new_code(STUDENT_CODE), secrets.token_hex(16)
    change = "INSERT INTO students (class_id, nickname, code, token) VALUES (?, ?, ?, ?)"
    return Student(database().execute(change, row).lastrowid or 0, *row)


def student_with_code(code: str) -> Student | None:
    row = database().execute("SELECT * FROM students WHERE code = ?", [code]).fetchone()
    return Student(*row) if row else None


def student_with_token(token: str) -> Student | None:
    row = database().execute("SELECT * FROM students WHERE token = ?", [token]).fetchone()
    return Student(*row) if row else None


def sign_in() -> str:
    """A token for a browser that has given the secret. It outlasts a restart of the server."""
    token = secrets.token_hex(16)
    database().execute("DELETE FROM teachers WHERE until < ?", [time()])
    database().execute("INSERT INTO teachers VALUES (?, ?)", [token, time() + SIGNED_IN_FOR])
    return token


def sign_out(token: str) -> None:
    database().execute("DELETE FROM teachers WHERE token = ?", [token])


def is_teacher(token: str) -> bool:
    query = "SELECT 1 FROM teachers WHERE token = ? AND until > ?"
    return bool(database().execute(query, [token, time()]).fetchone())
