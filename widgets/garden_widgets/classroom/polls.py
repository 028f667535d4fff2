"""Questions that the teacher types on the spot, and the class's replies."""

from typing import Literal

import msgspec
from msgspec import Struct

from garden_engines.errors import BadInput
from garden_widgets.classroom import register
from garden_widgets.classroom.database import query
from garden_widgets.classroom.visit import Visit
from garden_widgets.kit.keeping import to_json, update
from garden_widgets.teaching.model.answers import readings

POLLS = "polls"
LONGEST_QUESTION, LONGEST_OPTION, LONGEST_REPLY, MOST_OPTIONS = 300, 80, 500, 8
KINDS = {"number": "A number", "choice": "A choice", "words": "Words"}


class Poll(Struct):
    number: int
    kind: Literal["number", "choice", "words"]
    text: str
    options: list[str] = []
    open: bool = True

    @property
    def topic(self) -> str:
        return f"poll {self.number}"


def read_polls(note: str) -> list[Poll]:
    """The latest is last, and no other is open."""
    return msgspec.json.decode(note or "[]", type=list[Poll])


def polls(group: register.Class) -> list[Poll]:
    return read_polls(register.note(group.id, POLLS))


def latest(group: register.Class) -> Poll | None:
    return next(reversed(polls(group)), None)


def open_poll(group: register.Class) -> Poll | None:
    return next((poll for poll in polls(group) if poll.open), None)


def ask(group: register.Class, kind: str, text: str, options: str) -> None:
    """`options` has one on each line."""
    text, choices = (
        " ".join(text.split()),
        [*dict.fromkeys(filter(None, map(str.strip, options.splitlines())))],
    )
    if not 0 < len(text) <= LONGEST_QUESTION or kind not in KINDS:
        raise BadInput(f"Nothing was asked. Type a question of up to {LONGEST_QUESTION} letters.")
    if kind == "choice" and not (
        2 <= len(choices) <= MOST_OPTIONS and max(map(len, choices)) <= LONGEST_OPTION
    ):
        raise BadInput(
            f"Nothing was asked. Give 2 to {MOST_OPTIONS} different choices, one on each line, of "
            f"up to {LONGEST_OPTION} letters."
        )
    if kind != "choice" and choices:
        raise BadInput("Nothing was asked. Choose “A choice”, or clear the box of choices.")
    now, earlier = open_poll(group), close(group)
    new = msgspec.convert(
        {"number": len(earlier) + 1, "kind": kind, "text": text, "options": choices}, Poll
    )
    # A second press of the button is not a second question.
    if now and (now.kind, now.text, now.options) == (new.kind, new.text, new.options):
        new = now
        earlier.pop()
    register.set_note(group, POLLS, to_json([*earlier, new]))


def close(group: register.Class) -> list[Poll]:
    closed = [msgspec.structs.replace(poll, open=False) for poll in polls(group)]
    register.set_note(group, POLLS, to_json(closed))
    return closed


def reply(visit: Visit, poll: Poll, typed: str) -> None:
    text = typed.replace("\r\n", "\n").strip()
    if poll.kind == "number":
        value_of(text)
    if poll.kind == "choice" and text not in poll.options:
        raise BadInput("Choose one of the answers first.")
    if not 0 < len(text) <= LONGEST_REPLY:
        raise BadInput(f"Write from 1 to {LONGEST_REPLY} letters.")
    update(visit, "reply", poll.topic, lambda _: text)


def value_of(text: str) -> float:
    value = readings(text)[0].value
    if abs(value) > 10**12:
        raise BadInput("That number is too large.")
    return float(value)


def replies(group: register.Class, poll: Poll) -> dict[str, str]:
    """By nickname."""
    wanted = """SELECT nickname, text FROM kept JOIN students ON students.id = student
        WHERE kind = 'reply' AND topic = ? AND class_id = ? AND NOT removed ORDER BY nickname"""
    return dict(query(wanted, poll.topic, group.id))


def as_rows(group: register.Class) -> list[dict[str, object]]:
    """For the class's CSV."""
    return [
        {
            "topic": "Asked in class",
            "student": who,
            "kind": "reply",
            "label": poll.number,
            "question": poll.text,
            "last_answer": text,
        }
        | {"value": value_of(text) if poll.kind == "number" else ""}
        for poll in polls(group)
        for who, text in replies(group, poll).items()
    ]
