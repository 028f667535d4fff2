"""A question on the screen: the box for the answer, feedback, hints and the solution."""

import htpy as h

from garden_widgets.table.controls import command
from garden_widgets.table.play_area import notice_line
from garden_widgets.teaching.answers import LONGEST_ANSWER
from garden_widgets.teaching.asks import Ask
from garden_widgets.teaching.lesson import STRETCH
from garden_widgets.teaching.plan import TALLY
from garden_widgets.teaching.screen.desk import Desk
from garden_widgets.teaching.work import Answer

_FORMS = {
    "chance": "A fraction, or a decimal or percentage with two significant figures or more",
    "count": "A whole number",
    "amount": "A number. Round to two significant figures or more",
}


def focus(desk: Desk, name: str) -> dict[str, str | None]:
    """The attribute that makes lesson.js move the focus, once."""
    return {"data-focus": str(desk.presses) if desk.focus == name else None}


def entry(name: str, ask: Ask, answer: Answer, closed: bool) -> h.Node:
    """The question, with its options or its box."""
    last = answer.tries[-1].text if answer.tries else ""
    if ask.kind == "choice":
        options = (
            h.label[
                h.input(
                    type="radio", name=name, value=option, checked=option == last, disabled=closed
                ),
                option,
            ]
            for option in ask.options
        )
        return h.fieldset(".go-options")[h.legend(".go-asking")[ask.text], options]
    return h.label(".go-entry-box")[
        h.span(".go-asking")[ask.text],
        h.input(
            name=name,
            value=last,
            readonly=closed,
            maxlength=LONGEST_ANSWER,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        ),
        not closed and h.small[_FORMS[ask.kind]],
    ]


def questions_card(desk: Desk, names: tuple[str, ...]) -> h.Node:
    name, lesson = _on_show(desk, names), desk.lesson
    ask, answer = desk.ask(name), desk.work.answer(name)
    title = "Stretch question" if name == STRETCH else f"Question {lesson._label(name)}"
    top = h.div(".go-heading")[
        h.h3({"tabindex": -1, **focus(desk, f"question {name}")})[title],
        bool(names[1:])
        and h.div(".go-pips", role="group", aria_label="Questions")[
            (_pip(desk, each, each == name) for each in names)
        ],
    ]
    if name == TALLY and not desk.tally_is_full:
        tally = desk.plan.tally
        wait = f"This one is about your own tally. It opens at {tally.goal} {tally.unit}."
        return h.section(".go-card.go-quiz")[top, h.p(".go-empty")[wait]]
    slip = ask.slip(answer.tries[-1].slip) if answer.tries else None
    changed = ask.solved_figure if answer.settled else slip.figure if slip else None
    figure = changed or ask.figure
    return h.section(".go-card.go-quiz")[
        top,
        h.div(".go-beside-figure", data_key=f"{name} {desk.sitting}")[
            h.form(data_do="check", novalidate=True)[
                h.input(type="hidden", name="question", value=name),
                entry(name, ask, answer, answer.settled),
                h.div(role="status")[notice_line(desk.notices.get(name)) or _feedback(ask, answer)],
                h.div(".go-hints")[_hints(desk, name, ask, answer)],
                h.div(".go-row")[_buttons(desk, name, ask, answer, names)],
            ],
            figure and h.div(".go-figure-box")[figure],
        ],
    ]


def _on_show(desk: Desk, names: tuple[str, ...]) -> str:
    if seen := [name for name in desk.work.turned_to if name in names]:
        return seen[-1]
    return next((name for name in names if not desk.work.answer(name).settled), names[0])


def _pip(desk: Desk, name: str, current: bool) -> h.Node:
    answer, label = desk.work.answer(name), desk.lesson._label(name)
    style = "go-right" if answer.right else "go-seen" if answer.shown else ""
    return command(
        "turn_to", name, style=style, pressed=current, label=f"{label}: {answer.result}"
    )[label, answer.right and " ✓"]


def _feedback(ask: Ask, answer: Answer) -> h.Node:
    if answer.settled:
        verdict = (
            "✓ Right." if answer.right else f"Solution: {ask.written(ask.answer).rstrip('.')}."
        )
        return h.p(".go-notice")[h.b[verdict], " ", ask.working]
    if not answer.tries:
        return None
    last = answer.tries[-1]
    slip, said = (
        ask.slip(last.slip),
        "Not that one." if ask.kind == "choice" else f"Not {last.text}.",
    )
    return h.p(".go-notice.go-notice-refusal")[
        h.b[said], " ", slip.feedback if slip else "Check your working, or ask for help below."
    ]


def _hints(desk: Desk, name: str, ask: Ask, answer: Answer) -> h.Node:
    shown = [] if answer.settled else ask.hints[: answer.hints]
    return (
        h.p({"tabindex": -1, **focus(desk, f"hint {name}" if number == len(shown) else "none")})[
            h.b["Hint: "], hint
        ]
        for number, hint in enumerate(shown, 1)
    )


def _buttons(desk: Desk, name: str, ask: Ask, answer: Answer, names: tuple[str, ...]) -> h.Node:
    if answer.settled:
        place = names.index(name)
        left = [
            each for each in names[place:] + names[:place] if not desk.work.answer(each).settled
        ]
        landing = focus(desk, f"after {name}")
        if not left:
            words = "You have finished these questions." if names[1:] else ""
            return h.p(".go-note", {"tabindex": -1, **landing})[words]
        return h.button(".go-main", landing, type="button", data_do="turn_to", data_value=left[0])[
            "Next question"
        ]
    more = answer.hints < len(ask.hints)
    help_words = ("Another hint" if answer.hints else "Hint") if more else "Show the solution"
    return [
        h.button(".go-main", type="submit")["Check"],
        command("hint" if more else "solution", name, style="go-button")[help_words],
    ]
