"""A lesson for a student with a pencil, ordinary dice and scissors."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from garden_widgets.teaching.lessons.spec import REASON, LessonSpec
from garden_widgets.teaching.model.figures import named, table
from garden_widgets.teaching.model.plan import Plan
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.notebook import parts
from garden_widgets.teaching.notebook.prose import as_markup, heading, with_maths
from garden_widgets.teaching.notebook.script import LessonStep, Script
from garden_widgets.teaching.paper.document import document

WHOSE = h.p(".go-whose")[h.span["Name"], h.span["Class"], h.span["Date"]]


def worksheet(script: Script) -> str:
    plan = script.lesson.plan
    body = [
        WHOSE,
        (_step(script, step) for step in script.steps),
        plan.cut_outs
        and h.section(".go-new-page")[
            h.h2["Cards to cut out"], h.p(".go-small")["Print this page by itself."], plan.cut_outs
        ],
    ]
    return document(script.lesson.topic.label, script.title, "Worksheet", body)


def _step(script: Script, step: LessonStep) -> h.Node:
    # The explanation is the teacher's to give. Printed, it would answer the questions.
    explains = any(isinstance(item, parts.Explanation) for item in step.items)
    predicts = any(isinstance(item, parts.Prediction) for item in step.items)
    items = [item for item in step.items if isinstance(item, parts.Part) or not explains]
    ends = any(isinstance(item, parts.Ending) for item in step.items)
    return h.section(class_={"go-last-on-page": predicts, "go-ending": ends})[
        h.h2[heading(step.title)],
        (_part(item) if isinstance(item, parts.Part) else _other(item) for item in items),
        predicts and h.p(".go-stop")["Write your prediction in pen before you turn over."],
    ]


def _other(item: object) -> h.Node:
    is_widget = hasattr(item, "model_id")
    return None if is_widget else h.div(".go-prose")[as_markup(item)]


def _part(part: parts.Part) -> h.Node:
    lesson = part.source.spec
    plan = lesson.plan
    match part:
        case parts.Prediction():
            return [
                h.p[plan.situation],
                h.div(".go-pictures.go-situation")[plan.figure],
                h.p(".go-small")[" ".join(plan.assumed)],
                (
                    printed_question("", question, Markup())
                    for question in plan.predictions.values()
                ),
                _writing(lesson.prompts[REASON], 3),
            ]
        case parts.Play():
            return [h.p[h.b["Your task. "], plan.on_paper], plan.kit, _tally(plan)]
        case parts.Experiment(name=name):
            return _pooling(plan, plan.experiments[name].on_paper)
        case parts.Questions(names=names):
            return _questions(lesson, names)
        case parts.Writing(id=prompt):
            return _writing(lesson.prompts[prompt], 3)
        case parts.Explanation():
            return _writing("Listen to the explanation, and write down its main idea.", 2)
        case parts.Ending() if plan.predictions:
            return _writing("Look back at your prediction. What would you say now, and why?", 2)
    return None


def _tally(plan: Plan) -> h.Node:
    rows = ([named(label), "", ""] for label in plan.tally.outcomes.values())
    return h.div(".go-to-fill.go-marks")[table(["Result", "Tally marks", "Count"], rows)]


def _pooling(plan: Plan, task: str) -> h.Node:
    if not task:
        return h.p[
            h.b["Watch the class’s screen. "],
            "Note each result here, with its interval.",
            _lines(2),
        ]
    tally = plan.tally
    headings = [
        "",
        tally.unit.capitalize() + " that count" * bool(tally.left_out),
        f"“{tally.outcomes[tally.focus].text}”",
        "Relative frequency",
    ]
    rows = ([who, "", "", ""] for who in ("Mine", "My table’s", "The class’s"))
    return h.div(".go-to-fill")[h.p[h.b["Your task. "], task], table(headings, rows)]


def _questions(lesson: LessonSpec, names: tuple[str, ...]) -> Iterator[h.Node]:
    """Questions in a row that share a picture get it once."""
    before = Markup()
    for name in names:
        question = lesson.question(name)
        figure = lesson.plan.printed.get(name, question.figure)
        yield printed_question(
            lesson.label(name), question, figure if figure != before else Markup()
        )
        before = figure


def printed_question(label: str, question: CheckedQuestion, figure: Markup) -> h.Node:
    answer: h.Node = h.p(".go-answer-line")["Answer"]
    if question.options:
        answer = h.ul(".go-boxes")[(h.li[option] for option in question.options.values())]
    if hands_on := question.hands_on:
        above = figure and h.div(".go-pictures")[figure]
        answer = h.div(".go-to-do")[
            above, h.p(".go-small")[hands_on.on_paper], hands_on.markup(label, {}, True)
        ]
        figure = Markup()
    return h.div(".go-question")[
        h.div[h.p[label and h.b[f"{label}. "], with_maths(question.text)], answer],
        figure and h.div(".go-pictures")[figure],
    ]


def _writing(prompt: str, lines: int) -> h.Node:
    return h.div(".go-together")[h.p[with_maths(prompt)], _lines(lines)]


def _lines(count: int) -> h.Node:
    return [h.span(".go-line")] * count
