"""A question on the screen: the box for the answer, feedback, hints and the solution."""

import htpy as h

from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, notice_line
from garden_widgets.teaching.lessons.spec import STRETCH
from garden_widgets.teaching.model.answers import LONGEST_ANSWER
from garden_widgets.teaching.model.plan import TALLY
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Answer, Attempt
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.screen.session import LessonSession

_FORMS = {
    "chance": "A fraction, or a decimal or percentage with two significant figures or more",
    "count": "A whole number",
    "amount": "A number. Round to two significant figures or more",
}


def focus(session: LessonSession, name: str) -> dict[str, str | None]:
    """The attribute that makes lesson.js move the focus, once."""
    return {"data-focus": str(session.presses) if session.focus == name else None}


def entry(name: str, question: CheckedQuestion, answer: Answer, closed: bool) -> h.Node:
    """The question, with its options or its box."""
    last = answer.tries[-1] if answer.tries else Attempt("", False)
    if question.kind == "choice":
        options = (
            h.label[
                h.input(
                    type="radio",
                    name=name,
                    value=option,
                    checked=option == last.option,
                    disabled=closed,
                ),
                words,
            ]
            for option, words in question.options.items()
        )
        return h.fieldset(".go-options")[h.legend(".go-asking")[with_maths(question.text)], options]
    return h.label(".go-entry-box")[
        h.span(".go-asking")[with_maths(question.text)],
        h.input(
            name=name,
            value=last.text,
            readonly=closed,
            maxlength=LONGEST_ANSWER,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        ),
        not closed and h.small[_FORMS[question.kind]],
    ]


def questions_card(session: LessonSession, names: tuple[str, ...]) -> h.Node:
    name, lesson = _on_show(session, names), session.lesson
    question, answer = session.question(name), session.work.answer(name)
    title = "Stretch question" if name == STRETCH else f"Question {lesson.label(name)}"
    top = h.div(".go-heading")[
        h.h3({"tabindex": -1, **focus(session, f"question {name}")})[title],
        bool(names[1:])
        and h.div(".go-pips", role="group", aria_label="Questions")[
            (_pip(session, each, each == name) for each in names)
        ],
    ]
    if name == TALLY and not session.tally_is_full:
        tally = session.plan.tally
        wait = f"This one is about your own tally. It opens at {tally.goal} {tally.unit}."
        return h.section(".go-card.go-quiz")[top, h.p(".go-empty")[wait]]
    mistake = question.mistake(answer.tries[-1].mistake) if answer.tries else None
    changed = question.solved_figure if answer.settled else mistake.figure if mistake else None
    figure = changed or question.figure
    return h.section(".go-card.go-quiz")[
        top,
        h.div(".go-beside-figure", data_key=f"{name} {session.sitting}")[
            h.form(data_do=do.CHECK.name, novalidate=True)[
                h.input(type="hidden", name="question", value=name),
                entry(name, question, answer, answer.settled),
                h.div(role="status")[
                    notice_line(session.notices.get(name)) or _feedback(question, answer)
                ],
                h.div(".go-hints")[_hints(session, name, question, answer)],
                h.div(".go-row")[_buttons(session, name, question, answer, names)],
            ],
            figure and h.div(".go-figure-box")[figure],
        ],
    ]


def _on_show(session: LessonSession, names: tuple[str, ...]) -> str:
    if seen := [name for name in session.work.turned_to if name in names]:
        return seen[-1]
    return next((name for name in names if not session.work.answer(name).settled), names[0])


def _pip(session: LessonSession, name: str, current: bool) -> h.Node:
    answer, label = session.work.answer(name), session.lesson.label(name)
    style = "go-right" if answer.right else "go-seen" if answer.shown else ""
    return command(
        do.TURN_TO, name, style=style, pressed=current, label=f"{label}: {answer.result}"
    )[label, answer.right and " ✓"]


def _feedback(question: CheckedQuestion, answer: Answer) -> h.Node:
    if answer.settled:
        verdict = (
            "✓ Right."
            if answer.right
            else f"Solution: {question.written(question.answer).rstrip('.')}."
        )
        return h.p(".go-notice")[h.b[verdict], " ", with_maths(question.working)]
    if not answer.tries:
        return None
    last = answer.tries[-1]
    mistake, said = (
        question.mistake(last.mistake),
        "Not that one." if question.kind == "choice" else f"Not {last.text}.",
    )
    return h.p(".go-notice.go-notice-refusal")[
        h.b[said],
        " ",
        with_maths(mistake.feedback) if mistake else "Check your working, or ask for help below.",
    ]


def _hints(session: LessonSession, name: str, question: CheckedQuestion, answer: Answer) -> h.Node:
    shown = [] if answer.settled else question.hints[: answer.hints]
    return (
        h.p({"tabindex": -1, **focus(session, f"hint {name}" if number == len(shown) else "none")})[
            h.b["Hint: "], with_maths(hint)
        ]
        for number, hint in enumerate(shown, 1)
    )


def _buttons(
    session: LessonSession,
    name: str,
    question: CheckedQuestion,
    answer: Answer,
    names: tuple[str, ...],
) -> h.Node:
    if answer.settled:
        place = names.index(name)
        left = [
            each for each in names[place:] + names[:place] if not session.work.answer(each).settled
        ]
        landing = focus(session, f"after {name}")
        if not left:
            words = "You have finished these questions." if names[1:] else ""
            return h.p(".go-note", {"tabindex": -1, **landing})[words]
        return h.button(
            ".go-main", landing, type="button", data_do=do.TURN_TO.name, data_value=left[0]
        )["Next question"]
    more = answer.hints < len(question.hints)
    help_words = ("Another hint" if answer.hints else "Hint") if more else "Show the solution"
    return [
        h.button(".go-main", type="submit")["Check"],
        command(do.HINT if more else do.SOLUTION, name, style="go-button")[help_words],
    ]
