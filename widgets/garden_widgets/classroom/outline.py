"""What pooling needs to know of a lesson or an experiment, so that no notebook has to be run."""

from hashlib import blake2b

import msgspec
from msgspec import Struct

from garden_widgets.classroom.database import query


class Asked(Struct):
    name: str
    label: str
    text: str
    answer: str
    value: float | None
    """The answer, if it is a number."""
    options: list[str]
    slips: dict[str, str]
    """Each known wrong answer as it is written, by its name."""


class Measured(Struct):
    """A share or a mean, of which each student has a sample."""

    text: str
    subject: str
    theory: float | None
    is_mean: bool = False
    outcome: str = ""
    left_out: str = ""


class Outline(Struct):
    number: int
    title: str
    steps: list[str]
    predictions: list[Asked]
    questions: list[Asked]
    tally: Measured
    experiments: dict[str, dict[str, Measured]]
    """By the experiment's name, and then its question's. A comparison has none."""


class Trials(Struct):
    """One student's experiment on a game's own page."""

    title: str
    measures: dict[str, Measured]
    followed: str
    seed: int
    trials: int
    totals: dict[str, float]
    address: str = ""


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()


def lesson_topic(number: int, setup: str) -> str:
    return f"lesson {number} {digest(setup)}"


def keep_outline(topic: str, outline: Outline) -> None:
    text = msgspec.json.encode(outline).decode()
    query("INSERT OR REPLACE INTO outlines VALUES (?, ?)", topic, text)


def kept_outline(topic: str) -> Outline | None:
    rows = query("SELECT text FROM outlines WHERE topic = ?", topic)
    return msgspec.json.decode(rows[0][0], type=Outline) if rows else None
