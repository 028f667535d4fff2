"""What every hands-on answer has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

import msgspec
from htpy import Node

from garden_engines.checks import listed
from garden_engines.errors import BadInput
from garden_widgets.kit.keeping import to_json
from garden_widgets.teaching.model.answers import LONGEST_ANSWER

Made = Mapping[str, str]
"""What was put in each part, by the part's id. A known mistake gives only some parts."""


def to_text(made: Made) -> str:
    return to_json(dict(made))


def from_text(text: str) -> dict[str, str]:
    """A file may have been edited. What cannot be read is an empty answer."""
    try:
        return msgspec.json.decode(text or "{}", type=dict[str, str])
    except msgspec.DecodeError:
        return {}


class HandsOn(ABC):
    on_screen: ClassVar[str]
    on_paper: ClassVar[str]
    """How to answer."""

    @property
    @abstractmethod
    def parts(self) -> Mapping[str, str]:
        """Each one's name, by its id."""

    @property
    def places(self) -> Mapping[str, str]:
        """If every part takes one of the same few values: each one's words."""
        return {}

    @abstractmethod
    def markup(self, name: str, made: Made, closed: bool) -> Node:
        """A control is named by the question, a slash and the part."""

    def read(self, name: str, form: Mapping[str, str]) -> Made:
        given = {part: form.get(f"{name}/{part}", "").strip() for part in self.parts}
        return {part: value[:LONGEST_ANSWER] for part, value in given.items() if value}

    def check(self, made: Made) -> None:
        """Raises BadInput for what is not yet an answer."""
        if left := [
            words for part, words in self.parts.items() if made.get(part) not in self.places
        ]:
            raise BadInput(f"Still to place: {_quoted(left)}.")

    def is_same(self, given: str, wanted: str) -> bool:
        return given == wanted

    def differences(self, made: Made, wanted: Made) -> list[str]:
        return [part for part in wanted if not self.is_same(made.get(part, ""), wanted[part])]

    def words(self, made: Made) -> str:
        return "; ".join(
            f"{words}: {self.places.get(made[part], made[part])}"
            for part, words in self.parts.items()
            if part in made
        )

    def advice(self, made: Made, wanted: Made) -> str:
        """For a wrong answer that is not a known one."""
        wrong = [self.parts[part] for part in self.differences(made, wanted)]
        return f"Look again at {_quoted(wrong)}." if wrong else ""


def _quoted(names: list[str]) -> str:
    shown = [f"“{name}”" for name in names[:3]]
    return listed(shown + [f"{len(names) - 3} more"] * (len(names) > 3))
