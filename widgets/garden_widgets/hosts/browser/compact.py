"""Work in the 4,096 characters that SCORM 1.2 allows. What matters least is left out first."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from garden_engines.errors import BadInput
from garden_engines.packing import pack
from garden_widgets.teaching.model.work import Answer, Round, Run, Work
from garden_widgets.teaching.practice import SKILLS, progress

ROOM = 4_096


def compact(work: Work) -> tuple[str, bool]:
    """The code, and whether it has all the writing. Every question's result is always in it."""
    for smaller in _ever_smaller(work):
        with suppress(BadInput):
            if len(code := pack(smaller.to_text())) <= ROOM:
                return code, smaller.notes == work.notes
    raise BadInput("There is too much here for the platform to keep.")


def _ever_smaller(work: Work) -> Iterator[Work]:
    steps: tuple[Callable[[Work], Work], ...] = (
        lambda w: replace(w, wording={}, turned_to=w.turned_to[-4:]),
        lambda w: replace(
            w,
            runs={
                name: Run(run.seed, run.trials, run.totals, run.setups, seeds=run.seeds)
                for name, run in w.runs.items()
            },
        ),
        lambda w: replace(
            w, rounds={name: Round(kept.number + 1) for name, kept in w.rounds.items()}
        ),
        lambda w: replace(w, practice=_latest(w, 4)),
        lambda w: replace(w, runs={}, answers=_briefly(w.answers), practice=_briefly(w.practice)),
        lambda w: replace(w, practice=_latest(w, 1)),
        lambda w: replace(w, practice=dict(_on_show(w))),
    )
    for step in steps:
        yield (work := step(work))
    longest = max(map(len, work.notes.values()), default=0)
    for length in range(longest, -50, -50):
        yield replace(
            work, notes={name: text[: max(length, 0)] for name, text in work.notes.items()}
        )


def _latest(work: Work, count: int) -> dict[str, Answer]:
    return {
        str(fresh): answer
        for skill in SKILLS
        for fresh, answer in progress.worth_keeping(work, skill, count)
    }


def _on_show(work: Work) -> Iterator[tuple[str, Answer]]:
    for skill in SKILLS:
        yield from ((str(fresh), answer) for fresh, answer in progress.history(work, skill)[-1:])


def _briefly(answers: dict[str, Answer]) -> dict[str, Answer]:
    """The first try and the last say how a question went."""
    return {
        name: Answer(a.tries[:1] + a.tries[1:][-1:], a.hints, a.shown)
        for name, a in answers.items()
    }
