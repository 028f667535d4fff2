"""A lesson's set-up in a link. It takes the place of the one in the notebook."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from msgspec import Struct

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput
from garden_engines.packing import pack, unpack
from garden_widgets.kit.keeping import to_json
from garden_widgets.teaching.lessons.spec import LessonSpec

LINKED_FORMAT = 1


class _Linked(Struct):
    format: int
    lesson: int
    settings: dict[str, Any]


_linked = ContextVar[_Linked | None]("linked", default=None)


def lesson_code(lesson: LessonSpec) -> str:
    return pack(to_json(_Linked(LINKED_FORMAT, lesson.topic.number, dict(lesson.plan.settings))))


@contextmanager
def set_up_by(code: str) -> Iterator[None]:
    """While a notebook is run. With no code, its own set-up stands."""
    linked = None
    if code:
        with inside("The link"):
            text = documents.decode(unpack(code))
            linked = documents.structure(
                text, _Linked, LINKED_FORMAT, "a lesson’s set-up", "Ask your teacher for it again."
            )
            LessonSpec.of(linked.lesson, **linked.settings)
    token = _linked.set(linked)
    try:
        yield
    finally:
        _linked.reset(token)


def with_linked(number: int | None, settings: Mapping[str, object]) -> Mapping[str, Any]:
    linked = _linked.get()
    if linked and linked.lesson != number:
        raise BadInput(f"the link is for lesson {linked.lesson}, which this is not.")
    return {**settings, **linked.settings} if linked else settings
