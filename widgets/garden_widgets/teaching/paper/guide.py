"""The teacher's two papers: the guide to a lesson, and its answer key."""

from collections.abc import Mapping

import htpy as h

from garden_widgets.teaching.model.figures import table
from garden_widgets.teaching.model.plan import TALLY
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.notebook import parts
from garden_widgets.teaching.notebook.prose import Prose, with_maths
from garden_widgets.teaching.notebook.script import Script
from garden_widgets.teaching.paper.document import document

FORMS = (
    "Any equal fraction, decimal or percentage is right, exact or rounded to at least two "
    "significant figures. A count must be exact."
)


def guide(script: Script) -> str:
    topic, plan = script.lesson.topic, script.lesson.plan
    said = (
        item
        for step in script.steps
        if any(isinstance(item, parts.Explanation) for item in step.items)
        for item in step.items
        if isinstance(item, Prose)
    )
    mistakes = [
        _mistakes(label, question) for label, name, question in _questions(script) if name != TALLY
    ]
    if topic.is_blank:
        notes = h.div(".go-prose.go-notes")[script.notes]
        own = [notes, any(mistakes) and h.h2["Wrong answers to expect"], mistakes]
        return document(topic.label, script.title, "Teacher’s guide", own)
    body: h.Node = [
        h.p[
            h.b[f"{topic.idea}."],
            f" {topic.ages}, {topic.minutes} minutes. On screen it is at /lesson/{topic.number}.",
        ],
        h.div(".go-prose.go-notes")[script.notes],
        h.section(".go-together")[
            h.h2["The situation"], h.p[plan.situation], h.p(".go-small")[" ".join(plan.assumed)]
        ],
        h.section(".go-together")[
            h.h2["The explanation"],
            h.div(".go-prose")[said],
            h.div(".go-question")[
                h.ol[(h.li[line] for line in plan.explanation)],
                h.div(".go-pictures")[plan.explained],
            ],
        ],
        h.h2["Wrong answers to expect"],
        h.p["On screen, each of these gets the reply beside it."],
        mistakes[:-3],
        h.div(".go-ending")[mistakes[-3:]],
        plan.teachers_kit
        and h.section(".go-new-page.go-strips")[h.h2["Secret codes to cut out"], plan.teachers_kit],
    ]
    return document(topic.label, script.title, "Teacher’s guide", body)


def key(script: Script) -> str:
    rows = (
        [label, with_maths(question.text), "Their own count, over their total."]
        if name == TALLY
        else [
            label,
            with_maths(question.text),
            worked_answer(name, question),
        ]
        for label, name, question in _questions(script)
    )
    body = [
        h.p[FORMS],
        h.div(".go-listing.go-key")[table(["", "Question", "Answer and working"], rows)],
    ]
    return document(script.lesson.topic.label, script.title, "Answer key", body)


def worked_answer(name: str, question: CheckedQuestion) -> h.Node:
    answer: h.Node = h.b[question.written(question.answer)]
    if question.hands_on and isinstance(question.answer, Mapping):
        answer = question.hands_on.markup(name, question.answer, True)
    return [answer, h.div[with_maths(question.working)]]


def _questions(script: Script) -> list[tuple[str, str, CheckedQuestion]]:
    """Each one's label and name too."""
    lesson = script.lesson
    predicted = lesson.plan.predictions if lesson.predicts else {}
    return [
        *(("Prediction", name, question) for name, question in predicted.items()),
        *((lesson.label(name), name, lesson.question(name)) for name in lesson.asked),
    ]


def _mistakes(label: str, question: CheckedQuestion) -> h.Node:
    rows = [
        h.tr[
            h.th(scope="row")[
                question.written(mistake.value),
                not question.options and h.div(".go-small")[mistake.name],
            ],
            h.td[with_maths(mistake.feedback)],
        ]
        for mistake in question.known_mistakes
    ]
    return (
        bool(rows)
        and h.div(".go-together.go-listing.go-slips")[
            h.p[h.b[f"{label}. "], with_maths(question.text)], h.table(".go-counts")[h.tbody[rows]]
        ]
    )
