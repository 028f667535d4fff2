"""A set of practice: some skills, and the stars to win in each."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from garden_engines import documents
from garden_engines.checks import inside, listed, one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.packing import unpack
from garden_widgets.kit.keeping import to_json
from garden_widgets.teaching.model.outline import Outline
from garden_widgets.teaching.model.work import Work
from garden_widgets.teaching.practice import LEVELS, SKILLS, USUAL

SET_FORMAT = 1


class PracticeSet(Struct, frozen=True, omit_defaults=True):
    """With nothing given, it is the practice page itself."""

    skills: tuple[str, ...] = tuple(SKILLS)
    stars: int = USUAL
    format: int = 0

    @classmethod
    def of(cls, skills: Iterable[str], stars: object) -> Self:
        if not (chosen := {one_of("skills", name, SKILLS, "a skill") for name in skills}):
            raise BadInput("skills: choose at least one.")
        return cls(
            tuple(name for name in SKILLS if name in chosen),
            whole_number("stars", stars, 1, len(LEVELS)),
            SET_FORMAT,
        )

    @classmethod
    def read(cls, text: str) -> Self:
        if text == cls().setup:
            return cls()
        given = documents.structure(
            text, cls, SET_FORMAT, "a set of practice", "Ask your teacher for it again."
        )
        return cls.of(given.skills, given.stars)

    @classmethod
    def from_link(cls, code: str) -> Self:
        with inside("The link"):
            return cls.read(documents.decode(unpack(code)))

    @property
    def setup(self) -> str:
        return to_json(self)

    @property
    def is_homework(self) -> bool:
        return bool(self.format)

    @property
    def outline(self) -> Outline:
        names = [SKILLS[name].title.partition(",")[0] for name in self.skills]
        detail = listed(names) if len(names) < 4 else f"{len(names)} skills"
        return Outline.of(
            "practice", f"Practice: {detail}" if self.is_homework else "Practice", "practice"
        )

    def stars_won(self, work: Work) -> tuple[int, int]:
        """Out of those that are asked for."""
        return sum(
            min(work.passed.get(skill, 0), self.stars) for skill in self.skills
        ), self.stars * len(self.skills)
