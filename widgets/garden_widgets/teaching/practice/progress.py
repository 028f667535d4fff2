"""Which fresh question comes next, and what a student has mastered."""

import re
from typing import NamedTuple, Self

from garden_engines.seeds import game_seed
from garden_widgets.teaching.model.work import Answer, Work
from garden_widgets.teaching.practice import EASY, SKILLS, STRETCH, USUAL

TO_PASS, TO_DROP = 3, 2
"""Questions in a row: right at the first try with no help, or missed."""
MOST_KEPT = 30
"""Of one skill."""


class Fresh(NamedTuple):
    """What makes a question. Written out, it is the question's name."""

    skill: str
    level: int
    seed: int

    def __str__(self) -> str:
        return f"{self.skill} {self.level} {self.seed}"

    @classmethod
    def read(cls, name: str) -> Self | None:
        found = re.fullmatch(r"([a-z-]+) ([123]) (0|[1-9][0-9]{0,8})", name)
        return cls(found[1], int(found[2]), int(found[3])) if found and found[1] in SKILLS else None


def history(work: Work, skill: str) -> list[tuple[Fresh, Answer]]:
    named = (
        (Fresh.read(name), answer)
        for name, answer in work.practice.items()
        if name.startswith(skill)
    )
    return [(fresh, answer) for fresh, answer in named if fresh and fresh.skill == skill]


def current(work: Work, skill: str) -> Fresh:
    past = history(work, skill)
    return past[-1][0] if past else Fresh(skill, EASY, _after(work, skill, 0))


def streak(work: Work, skill: str) -> int:
    """At the present level. A question that is still untried does not break it."""
    return _in_a_row([answer.unaided for answer in _at_this_level(work, skill)])


def note_progress(work: Work, skill: str) -> None:
    if streak(work, skill) >= TO_PASS:
        work.passed[skill] = max(work.passed.get(skill, 0), current(work, skill).level)


def levels_shown(work: Work, skill: str) -> int:
    """The highest that the kept answers bear out."""
    return max((fresh.level for fresh in _best_run(history(work, skill))), default=0)


def worth_keeping(work: Work, skill: str, latest: int = MOST_KEPT) -> list[tuple[Fresh, Answer]]:
    """The latest answers, and those that won the highest star, so that it can be checked."""
    past = history(work, skill)
    kept = {*_best_run(past), *(fresh for fresh, _ in past[-latest:])}
    return [each for each in past if each[0] in kept]


def _best_run(past: list[tuple[Fresh, Answer]]) -> list[Fresh]:
    runs = (past[at : at + TO_PASS] for at in reversed(range(len(past) - TO_PASS + 1)))
    passing = (
        [fresh for fresh, _ in run]
        for run in runs
        if all(answer.unaided and fresh.level == run[0][0].level for fresh, answer in run)
    )
    return max(passing, key=lambda run: run[0].level, default=[])


def move_on(work: Work, skill: str) -> None:
    """A question that is untried stays."""
    now = current(work, skill)
    if not is_begun(work.practice.get(str(now), Answer())):
        return
    missed = _in_a_row([not (a.tries and a.tries[0].right) for a in _at_this_level(work, skill)])
    level = now.level + (streak(work, skill) >= TO_PASS) - (missed >= TO_DROP)
    following = Fresh(skill, min(max(level, EASY), STRETCH), _after(work, skill, now.seed))
    work.practice[str(following)] = Answer()
    for old in dict(history(work, skill)).keys() - dict(worth_keeping(work, skill)):
        del work.practice[str(old)]


def is_begun(answer: Answer) -> bool:
    return bool(answer.tries or answer.shown)


def is_mastered(work: Work, skill: str) -> bool:
    return work.passed.get(skill, 0) >= USUAL


def standing(work: Work, skill: str) -> str:
    """In words."""
    begun = any(is_begun(answer) for _, answer in history(work, skill))
    passed = ("Easy level passed", "Mastered", "Mastered, with stretch")
    return ("Begun" if begun else "Not begun", *passed)[work.passed.get(skill, 0)]


def summary(work: Work) -> tuple[int, int]:
    return sum(is_mastered(work, skill) for skill in SKILLS), len(SKILLS)


def _after(work: Work, skill: str, seed: int) -> int:
    return game_seed(work.seed, seed, skill) % 10**9


def _at_this_level(work: Work, skill: str) -> list[Answer]:
    past = history(work, skill)
    same = _in_a_row([fresh.level == past[-1][0].level for fresh, _ in past])
    return [answer for _, answer in past[len(past) - same :] if is_begun(answer)]


def _in_a_row(happened: list[bool]) -> int:
    """At the end."""
    return [*reversed(happened), False].index(False)
