"""One student's tries and writing on one topic, for their teacher."""

from collections.abc import Callable, Iterator

import htpy as h

from garden_widgets.classroom.pool import Pool, quiz_of
from garden_widgets.kit.notation import several
from garden_widgets.kit.ports import digest
from garden_widgets.teaching.model.outline import Asked
from garden_widgets.teaching.model.work import Answer, Work
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.practice import LEVELS, SKILLS, progress
from garden_widgets.teaching.practice.problems import problem

Beneath = Callable[[str, str | None], h.Node]
"""What goes under a question, or under a prompt and what was written for it."""

_LATEST = 8
"""Of a skill's fresh questions."""


def anchor(item: str) -> str:
    return f"at-{digest(item)}"


def their_work(pool: Pool, work: Work, beneath: Beneath | None = None) -> Iterator[h.Node]:
    """With something `beneath` it is a page of its own, whose parts can be linked to."""
    assert pool.outline

    def card(item: str, title: h.Node, *content: h.Node) -> h.Node:
        return h.section(".card.item", id=beneath and anchor(item))[h.h2[title], content]

    for asked in pool.outline.predictions:
        yield card(
            asked.name,
            [h.b[f"{asked.label}. "], with_maths(asked.text)],
            _tries(asked, work.answer(asked.name)),
        )
    for asked in _questions(pool, work):
        title: h.Node = [h.b[asked.label and f"{asked.label}. "], with_maths(asked.text)]
        yield card(
            asked.name,
            title,
            _tries(asked, work.answer(asked.name)),
            beneath(asked.name, None) if beneath else None,
        )
    for prompt in dict.fromkeys([*pool.outline.prompts, *work.notes]):
        text = work.notes.get(prompt, "").strip()
        yield card(
            prompt,
            with_maths(pool.wording(prompt)),
            h.p(".writing")[text or h.i["Nothing written."]],
            beneath(prompt, text) if beneath else None,
        )
    for skill, about in SKILLS.items():
        if past := [each for each in progress.history(work, skill) if progress.is_begun(each[1])]:
            latest = (
                [
                    h.p[f"{LEVELS[fresh.level]}: {question.text}"],
                    _tries(Asked.of(str(fresh), "", question), answer),
                ]
                for fresh, answer in reversed(past[-_LATEST:])
                for question in [problem(*fresh).question]
            )
            yield card(skill, [h.b[f"{about.title}. "], progress.standing(work, skill)], latest)


def _questions(pool: Pool, work: Work) -> list[Asked]:
    if work.activity != "test":
        return pool.questions
    quiz = quiz_of(work.setup)
    return [
        Asked.of(name, name, each) for name, each in quiz.variant(quiz.variant_of(work)).items()
    ]


def _tries(asked: Asked, answer: Answer) -> h.Node:
    tries = (
        h.li(class_="right" if tried.right else "wrong")[
            "✓ " if tried.right else "✗ ",
            tried.words(asked.options),
            tried.mistake
            and not asked.options
            and h.small[f" ({asked.mistake_name(tried.mistake)})"],
        ]
        for tried in answer.tries
    )
    facts = [
        "Not tried." * (not answer.tries),
        f"{several(answer.hints, 'hint')}." * bool(answer.hints),
        "The solution was shown." * answer.shown,
        asked.answer and f"Answer: {asked.answer}",
    ]
    return [
        bool(answer.tries) and h.ul(".tries")[tries],
        h.p(".quiet")[" ".join(filter(None, facts))],
    ]
