"""A test in variants. Each has the same skills at the same levels, with other dice and cards."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Self

import msgspec
from msgspec import Struct

from garden_engines import documents
from garden_engines.checks import inside, one_of, quoted, whole_number, yes_or_no
from garden_engines.errors import BadInput
from garden_engines.packing import pack, unpack
from garden_engines.seeds import MAX_SEED, fresh_seed, game_seed
from garden_widgets.kit.keeping import to_json
from garden_widgets.kit.ports import digest
from garden_widgets.teaching.model.outline import Asked, Outline, topic_of
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Answer, Attempt, Work
from garden_widgets.teaching.practice import EASY, FIRST_COURSE, LEVELS, SKILLS, STRETCH, USUAL
from garden_widgets.teaching.practice.problems import problem

QUIZ_FORMAT, MOST_QUESTIONS, MOST_VARIANTS = 1, 40, 40
QUESTIONS, VARIANTS = 10, 2
MIXED = "mixed"
_TRIES = 20
"""For a question that the variant has not had. Some levels have fewer than a test may ask."""
LEVEL_CHOICES = (MIXED, *(name.lower() for name in LEVELS.values()))
TESTS = "tests"
"""The name of a class's note that lists its `SetTest`s."""


EXACTNESS = (
    "A fraction is safest. If you round, keep at least two significant figures, as in 0.056."
)


class Quiz(Struct, frozen=True):
    skills: tuple[str, ...]
    questions: int
    variants: int
    seed: int
    level: str = MIXED
    held_back: bool = False
    """Its marks wait for the teacher, and are not shown when it is handed in."""
    format: int = QUIZ_FORMAT

    @classmethod
    def of(
        cls,
        skills: Iterable[str] | str | None = None,
        questions: object = QUESTIONS,
        variants: object = VARIANTS,
        seed: object = None,
        level: object = MIXED,
        held_back: object = False,
    ) -> Self:
        length = whole_number("questions", questions, 1, MOST_QUESTIONS)
        if skills is None:
            skills = FIRST_COURSE[:length]
        if not isinstance(skills, Iterable):
            raise BadInput(f'skills: {quoted(skills)} is not a list. Give one: ["trees"].')
        given = (
            [name for name in skills.split(",") if name.strip()]
            if isinstance(skills, str)
            else skills
        )
        chosen = {one_of("skills", name, SKILLS, "a skill") for name in given}
        if not chosen:
            raise BadInput("skills: choose at least one.")
        if len(chosen) > length:
            raise BadInput(
                f"questions: {len(chosen)} skills need {len(chosen)} or more. Ask more, or choose "
                "fewer skills."
            )
        return cls(
            tuple(name for name in SKILLS if name in chosen),
            length,
            whole_number("variants", variants, 1, MOST_VARIANTS),
            whole_number("seed", fresh_seed() if seed is None else seed, 0, MAX_SEED),
            one_of("level", level, LEVEL_CHOICES, "a level"),
            yes_or_no("held_back", held_back),
        )

    @classmethod
    def read(cls, text: str) -> Self:
        q = documents.structure(text, cls, QUIZ_FORMAT, "a test", "Ask your teacher for it again.")
        return cls.of(q.skills, q.questions, q.variants, q.seed, q.level, q.held_back)

    @classmethod
    def from_link(cls, link: str) -> Self:
        with inside("The test’s link"):
            return cls.read(documents.decode(unpack(link.rpartition("=")[2])))

    @property
    def setup(self) -> str:
        return to_json(self)

    @property
    def code(self) -> str:
        return pack(self.setup)

    @property
    def key(self) -> str:
        return topic_of("test", 0, self.setup)

    @property
    def title(self) -> str:
        """It tells one test's papers from another's, and does not give the seed away."""
        questions = to_json([self.skills, self.questions, self.seed, self.level])
        return f"Test {digest(questions)[:4].upper()}"

    @property
    def plan(self) -> list[tuple[str, int]]:
        """Each question's skill and level. Skills take turns, and easy questions come first."""

        def level(number: int) -> int:
            if self.level != MIXED:
                return LEVEL_CHOICES.index(self.level)
            share = (number + 0.5) / self.questions
            return EASY if share < 0.3 else USUAL if share < 0.8 else STRETCH

        return [(self.skills[n % len(self.skills)], level(n)) for n in range(self.questions)]

    def variant_of(self, work: Work) -> int:
        return work.seed % self.variants + 1

    def variant(self, number: int) -> dict[str, CheckedQuestion]:
        """By name. A question's name is its number."""
        return _variant(self, number)

    def marked(self, work: Work) -> Work:
        """An answer that cannot be read is wrong. No verdict is taken from the work itself."""
        answers = {}
        for name, question in self.variant(self.variant_of(work)).items():
            if text := work.drafts.get(name, "").strip():
                tried = Attempt("Not finished" if question.hands_on else text, False)
                with suppress(BadInput):
                    tried = question.mark(text, strictly=False)
                answers[name] = Answer([tried])
        return msgspec.structs.replace(work, answers=answers, practice={}, passed={})

    @property
    def outline(self) -> Outline:
        asked = [
            Asked.unknown(str(n), f"{SKILLS[skill].title} ({LEVELS[level].lower()})", str(n))
            for n, (skill, level) in enumerate(self.plan, 1)
        ]
        return Outline.of("test", self.title, "test", asked)


class SetTest(Struct):
    """One that a teacher has set for a class."""

    quiz: Quiz
    released: bool = False


def set_tests(note: str) -> list[SetTest]:
    """The latest is last."""
    return msgspec.json.decode(note or "[]", type=list[SetTest])


@lru_cache(maxsize=2 * MOST_VARIANTS)
def _variant(quiz: Quiz, number: int) -> dict[str, CheckedQuestion]:
    found: dict[str, CheckedQuestion] = {}
    for n, (skill, level) in enumerate(quiz.plan, 1):
        seeds = (game_seed(quiz.seed, again, f"{number} {n}") for again in range(_TRIES))
        made = (problem(skill, level, seed).question for seed in seeds)
        asked = [(each.text, each.figure, each.hands_on) for each in found.values()]
        found[str(n)] = (
            next((q for q in made if (q.text, q.figure, q.hands_on) not in asked), None)
            or problem(skill, level, n).question
        )
    return found
