"""The teacher's two papers: the guide to a lesson, and its answer key."""

import htpy as h

from garden_widgets.teaching import parts
from garden_widgets.teaching.asks import Ask
from garden_widgets.teaching.figures import table
from garden_widgets.teaching.paper.document import document
from garden_widgets.teaching.plan import TALLY
from garden_widgets.teaching.prose import Prose
from garden_widgets.teaching.script import Script

_FORMS = (
    "Any equal fraction, decimal or percentage is right, exact or rounded to at least two "
    "significant figures. A count must be exact."
)


def guide(script: Script) -> str:
    topic, plan = script.lesson._topic, script.lesson._plan
    said = (
        item
        for step in script.steps
        if any(isinstance(item, parts.Explanation) for item in step.items)
        for item in step.items
        if isinstance(item, Prose)
    )
    slips = [_slips(label, ask) for label, name, ask in _asks(script) if name != TALLY]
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
        slips[:-3],
        h.div(".go-ending")[slips[-3:]],
        plan.teachers_kit
        and h.section(".go-new-page.go-strips")[h.h2["Secret codes to cut out"], plan.teachers_kit],
    ]
    return document(topic, script.title, "Teacher’s guide", body)


def key(script: Script) -> str:
    rows = (
        [label, ask.text, "Their own count, over their total."]
        if name == TALLY
        else [label, ask.text, [h.b[ask.written(ask.answer)], h.div[ask.working]]]
        for label, name, ask in _asks(script)
    )
    body = [
        h.p[_FORMS],
        h.div(".go-listing.go-key")[table(["", "Question", "Answer and working"], rows)],
    ]
    return document(script.lesson._topic, script.title, "Answer key", body)


def _asks(script: Script) -> list[tuple[str, str, Ask]]:
    """Each one's label and name too."""
    lesson = script.lesson
    predicted = lesson._plan.predictions if lesson._predicts else {}
    return [
        *(("Prediction", name, ask) for name, ask in predicted.items()),
        *((lesson._label(name), name, lesson._asks[name]) for name in lesson._asked),
    ]


def _slips(label: str, ask: Ask) -> h.Node:
    rows = [
        h.tr[
            h.th(scope="row")[
                ask.written(slip.value), not ask.options and h.div(".go-small")[slip.name]
            ],
            h.td[slip.feedback],
        ]
        for slip in ask.known_slips
    ]
    return (
        bool(rows)
        and h.div(".go-together.go-listing.go-slips")[
            h.p[h.b[f"{label}. "], ask.text], h.table(".go-counts")[h.tbody[rows]]
        ]
    )
