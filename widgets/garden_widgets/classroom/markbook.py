"""Every student's marks and mastery, over lessons, practice and tests, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from garden_widgets.classroom.pool import Pool, in_order, name_key, practice_set_of, quiz_of
from garden_widgets.kit.downloads import to_csv
from garden_widgets.kit.ports import TOP_MARK, Feedback
from garden_widgets.teaching.lessons.spec import STRETCH
from garden_widgets.teaching.model.format_1 import OWN
from garden_widgets.teaching.model.plan import TALLY
from garden_widgets.teaching.model.work import Answer, Work
from garden_widgets.teaching.practice import SKILLS, progress
from garden_widgets.teaching.practice.of_lessons import skill_for
from garden_widgets.teaching.practice.sets import PracticeSet

ENOUGH, SECURE, SHAKY = 3, 0.75, 0.6
"""The fewest questions that say anything, and two shares of them that are right first time."""


class Score(NamedTuple):
    got: int = 0
    of: int = 0

    def plus(self, other: "Score") -> "Score":
        return Score(self.got + other.got, self.of + other.of)

    @property
    def share(self) -> float:
        return self.got / (self.of or 1)


@dataclass
class Row:
    who: str
    name: str = ""
    scores: dict[str, Score] = field(default_factory=dict)
    """By topic."""
    skills: dict[str, Score] = field(default_factory=dict)
    starred: set[str] = field(default_factory=set)
    """The skills that were mastered in practice."""

    @property
    def total(self) -> Score:
        return Score(
            sum(s.got for s in self.scores.values()), sum(s.of for s in self.scores.values())
        )

    def has_mastered(self, skill: str) -> bool:
        score = self.skills.get(skill, Score())
        return skill in self.starred or (score.of >= ENOUGH and score.share >= SECURE)

    def is_shaky(self, skill: str) -> bool:
        return self.skills[skill].share < SHAKY and not self.has_mastered(skill)


class Weakness(NamedTuple):
    skill: str
    score: Score
    """Of the students who are shaky in it."""
    students: list[str]
    mistake: str


@dataclass
class Markbook:
    titles: dict[str, str]
    """By topic."""
    rows: list[Row]
    mistakes: Mapping[str, Counter[str]]
    """By skill: how many students made each."""

    @property
    def skills(self) -> list[str]:
        return [skill for skill in SKILLS if any(skill in row.skills for row in self.rows)]

    def to_teach_again(self) -> list[Weakness]:
        """Skills in which a third of those who met them are shaky. The most widespread is first."""
        found = []
        for skill in self.skills:
            met = [row for row in self.rows if skill in row.skills]
            shaky = [row for row in met if row.is_shaky(skill)]
            score = Score(
                sum(row.skills[skill].got for row in shaky),
                sum(row.skills[skill].of for row in shaky),
            )
            if 3 * len(shaky) >= len(met) and score.of >= ENOUGH:
                made = self.mistakes[skill]
                commonest = min(made, key=lambda name: (-made[name], name), default="")
                found.append(
                    Weakness(skill, score, [row.name or row.who for row in shaky], commonest)
                )
        return sorted(found, key=lambda each: (-len(each.students), each.score.share))

    def csv(self) -> str:
        """A row a student."""
        columns = ["student", "name", "total", "total out of"]
        columns += [f"{title}{end}" for title in self.titles.values() for end in ("", " out of")]
        columns += [
            f"{skill}{end}"
            for skill in self.skills
            for end in (" right first time", " tried", " mastered")
        ]

        def cells(row: Row) -> Iterator[object]:
            yield from (row.who, row.name, *row.total)
            for topic in self.titles:
                yield from row.scores.get(topic, ("", ""))
            for skill in self.skills:
                yield from (
                    *row.skills.get(skill, Score()),
                    "yes" if row.has_mastered(skill) else "no",
                )

        return to_csv([dict(zip(columns, cells(row), strict=True)) for row in self.rows], columns)


def markbook(
    pools: Iterable[Pool],
    names: Mapping[str, str] | None = None,
    feedback_on: Callable[[str], Mapping[str, Mapping[str, Feedback]]] = lambda topic: {},
    ended: Collection[str] = (),
) -> Markbook:
    """`names` has a class's students. Without it, files with the same name are one student's.

    A test that has `ended` counts as handed in by all who began it.
    """
    rows = {name_key(who): Row(who, name) for who, name in (names or {}).items()}
    titles, made = {}, defaultdict[str, set[tuple[str, str]]](set)
    for pool in in_order(each for each in pools if each.outline):
        feedback = feedback_on(pool.topic)
        for who, work in pool.works.items():
            row = rows.setdefault(name_key(who), Row(who))
            if (score := _score(pool, work, feedback.get(who, {}))) is not None:
                titles[pool.topic], row.scores[pool.topic] = (
                    pool.title,
                    max(score, row.scores.get(pool.topic, score)),
                )
            row.starred |= {skill for skill in work.passed if progress.is_mastered(work, skill)}
            is_over = work.handed_in or (pool.topic in ended and score is not None)
            for skill, answer, named in _evidence(pool, work, is_over):
                row.skills[skill] = row.skills.get(skill, Score()).plus(Score(answer.unaided, 1))
                made[skill] |= {(row.who, named(t.mistake)) for t in answer.tries if t.mistake}
    mistakes = {skill: Counter(name for _, name in made[skill]) for skill in SKILLS}
    return Markbook(
        titles, sorted(rows.values(), key=lambda row: name_key(row.name or row.who)), mistakes
    )


def _score(pool: Pool, work: Work, feedback: Mapping[str, Feedback]) -> Score | None:
    """None if it was only looked at."""
    assert pool.outline
    if not (
        work.handed_in
        or any(map(progress.is_begun, (*work.answers.values(), *work.practice.values())))
    ):
        return None
    if work.activity == "practice":
        chosen = practice_set_of(pool)
        if not chosen.is_homework:  # Nobody was asked to practise every skill.
            begun = [
                s for s in SKILLS if any(progress.is_begun(a) for _, a in progress.history(work, s))
            ]
            chosen = PracticeSet(tuple(begun))
        return Score(*chosen.stars_won(work))
    counted = [
        a.name for a in pool.outline.questions if a.name != STRETCH and a.name not in pool.unchecked
    ]
    marks = [each.mark for each in feedback.values() if each.mark is not None]
    return Score(
        sum(work.answer(name).right for name in counted) + sum(marks),
        len(counted) + TOP_MARK * len(marks),
    )


def _evidence(
    pool: Pool, work: Work, is_over: bool
) -> Iterator[tuple[str, Answer, Callable[[str], str]]]:
    """Each answer that was begun or handed in, with its skill, and what names its mistakes."""
    assert pool.outline
    plan = quiz_of(work.setup).plan if work.activity == "test" else []
    for n, asked in enumerate(pool.outline.questions):
        is_own = asked.name.startswith(OWN) or asked.name in (TALLY, STRETCH)
        skill = plan[n][0] if plan else "" if is_own else skill_for(work.lesson, asked.name)
        answer = work.answer(asked.name)
        if skill and (is_over or progress.is_begun(answer)):
            yield skill, answer, asked.mistake_name
    for skill in SKILLS if work.practice else ():
        for _, answer in progress.history(work, skill):
            if progress.is_begun(answer):
                yield skill, answer, lambda id: id.replace("-", " ")
