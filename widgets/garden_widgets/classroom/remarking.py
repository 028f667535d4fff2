"""Handed-in work, marked afresh. A file may have been edited, so its verdicts are not trusted."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from garden_engines.errors import BadInput
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Answer, Attempt, Work
from garden_widgets.teaching.practice import SKILLS, progress
from garden_widgets.teaching.practice.problems import problem


def remarked(work: Work, lesson: LessonSpec | None) -> Work:
    """A teacher's own questions are in no file, so their answers are left as they are."""
    answers = {**work.answers} if lesson else {}
    for name in (*lesson.plan.predictions, *lesson.built_in) if lesson else ():
        if lesson and name in answers:
            answers[name] = _answer(answers[name], lesson.question(name, work.marks))
    practice = {
        str(fresh): _answer(answer, problem(*fresh).question) if answer.tries else answer
        for skill in SKILLS
        for fresh, answer in progress.worth_keeping(work, skill)
    }
    work = replace(work, answers=answers, practice=practice)
    return replace(
        work, passed={skill: n for skill in SKILLS if (n := progress.levels_shown(work, skill))}
    )


def _answer(answer: Answer, question: CheckedQuestion) -> Answer:
    tries: list[Attempt] = []
    for tried in answer.tries:
        if not (tries and tries[-1].right):
            tries.append(_attempt(tried, question.mark))
    return replace(answer, tries=tries)


def _attempt(tried: Attempt, mark: Callable[[str, bool], Attempt]) -> Attempt:
    for strictly in True, False:
        with suppress(BadInput):
            return mark(tried.option or tried.text, strictly)
    return Attempt(tried.text, False)
