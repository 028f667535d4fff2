"""What a teacher has decided of a class's pace. The server and every page's kernel obey it."""

from contextlib import suppress
from time import time

import msgspec
from msgspec import Struct

from garden_widgets.kit import commands as do
from garden_widgets.kit.ports import Store, StoreTrouble

PACE = "pace"
"""The name of the class's note."""

_TO_NOTICE = 10
"""Seconds in which a screen may still be sending what was typed before a pause."""


class Pace(Struct, frozen=True):
    address: str = ""
    """Where the class was last sent. All but the pause is about that page."""
    paused: bool = False
    paused_at: float = 0
    kept: bool = False
    """No other page may be used."""
    steps: tuple[int, ...] = ()
    """Those of a lesson that are open, or none if all are."""
    gathered: int = 0
    """Counts the times that everyone has been brought to a step."""
    step: int | None = None

    @classmethod
    def read(cls, text: str) -> "Pace":
        return msgspec.json.decode(text or "{}", type=cls)

    @property
    def takes_answers(self) -> bool:
        return not self.paused or time() < self.paused_at + _TO_NOTICE

    def allows(self, address: str) -> bool:
        is_within = self.address == "practice" and address.startswith("practice/")
        return not self.kept or address == self.address or is_within


def pace_of(store: Store) -> Pace:
    """If the database gives trouble, the class goes on freely."""
    with suppress(StoreTrouble):
        return Pace.read(store.class_note(PACE))
    return Pace()


def is_resent(call: do.Call) -> bool:
    return any(isinstance(given, dict) and do.RESENT in given for given in call.arguments)


def is_held(store: Store, call: do.Call) -> bool:
    """Whether to ignore a press. Typing, and what was sent before a reload, is never dropped."""
    is_typing = call.command.quiet or call.command in (do.DRAFT, do.TYPED)
    if (
        not store.visitor.nickname
        or is_resent(call)
        or (is_typing and call.command is not do.BOARD)
    ):
        return False
    pace = pace_of(store)
    return pace.paused or not pace.allows(store.visitor.address)
