"""A question that is checked as it is answered: its feedback, hints and solution."""

from collections.abc import Mapping
from fractions import Fraction

import htpy as h

from garden_engines import files
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link_address, notice_line
from garden_widgets.teaching.model.hands_on.base import to_text
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.wording import pct
from garden_widgets.teaching.model.work import Answer
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.screen.answering import TRIAL_SIZES, AnsweringSession
from garden_widgets.teaching.screen.entries import (
    entry,
    focus,
    key_terms,
    last_try,
    read_aloud,
    teachers_word,
)
from garden_widgets.teaching.screen.session import WorkSession


def heading(
    session: WorkSession, name: str, title: str, beside: h.Node = None, aids: h.Node = None
) -> h.Node:
    return h.div(".go-heading")[
        h.h3({"tabindex": -1, **focus(session, f"question {name}")})[title],
        aids,
        read_aloud(),
        beside,
    ]


def question_card(
    session: AnsweringSession,
    name: str,
    title: str,
    beside: h.Node,
    onward: h.Node,
    home: str | None,
) -> h.Node:
    """`beside` goes with the title, and `onward` with the buttons."""
    question, answer = session.question(name), session.answer(name)
    mistake = question.mistake(answer.tries[-1].mistake) if answer.tries else None
    changed = question.solved_figure if answer.settled else mistake.figure if mistake else None
    figure, entered = changed or question.figure, session.work.drafts.get(name, last_try(answer))
    if answer.shown and isinstance(question.answer, Mapping):
        entered = to_text(question.answer)
    # A new key fills the form afresh: with the solution, or with another tab's answer.
    key = (
        name,
        session.sitting,
        session.fillings[f"{name}/"],
        bool(question.hands_on) and answer.settled,
    )
    return h.section(".go-card.go-quiz")[
        heading(session, name, title, beside, key_terms(question)),
        h.div(".go-beside-figure", data_key=" ".join(map(str, key)))[
            h.form(data_do=do.CHECK.name, data_drafts=bool(question.hands_on), novalidate=True)[
                h.input(type="hidden", name="question", value=name),
                entry(name, question, entered, answer.settled),
                h.div(role="status")[
                    notice_line(session.notices.get(name)) or feedback(question, answer, entered)
                ],
                teachers_word(session, name),
                h.div(".go-hints")[_hints(session, name, question, answer)],
                h.div(".go-row")[not answer.settled and _buttons(name, question, answer), onward],
            ],
            figure and h.div(".go-figure-box")[figure],
            _trying_out(question, answer, entered, home),
        ],
    ]


def feedback(question: CheckedQuestion, answer: Answer, entered: str = "") -> h.Node:
    if answer.settled:
        verdict = "✓ Right." if answer.right else solution_words(question)
        design, own = question.open_ended, answer.right and question.made(last_try(answer))
        words = design.remark(own) if design and own else question.working
        return h.p(".go-notice")[h.b[verdict], " ", with_maths(words)]
    if not answer.tries or (question.open_ended and entered != last_try(answer)):
        return None
    last = answer.tries[-1]
    said = (
        "Not yet."
        if question.hands_on
        else "Not that one."
        if question.options
        else f"Not {last.text}."
    )
    return h.p(".go-notice.go-notice-refusal")[
        h.b[said],
        " ",
        with_maths(question.feedback(last) or "Check your working, or ask for help below."),
    ]


def solution_words(question: CheckedQuestion) -> str:
    if question.hands_on:
        return "This is a solution." if question.open_ended else "This is the solution."
    return f"Solution: {question.written(question.answer).rstrip('.')}."


def _hints(session: WorkSession, name: str, question: CheckedQuestion, answer: Answer) -> h.Node:
    shown = [] if answer.settled else question.hints[: answer.hints]
    return (
        h.p({"tabindex": -1, **focus(session, f"hint {name}" if number == len(shown) else "none")})[
            h.b["Hint: "], with_maths(hint)
        ]
        for number, hint in enumerate(shown, 1)
    )


def _buttons(name: str, question: CheckedQuestion, answer: Answer) -> h.Node:
    more = answer.hints < len(question.hints)
    help_words = ("Another hint" if answer.hints else "Hint") if more else "Show the solution"
    return [
        h.button(".go-main", type="submit")["Check"],
        command(do.HINT if more else do.SOLUTION, name, style="go-button")[help_words],
    ]


def _trying_out(
    question: CheckedQuestion, answer: Answer, entered: str, home: str | None
) -> h.Node:
    """Beside a design: races to test it with, and once it is settled, a link to play it."""
    design = question.open_ended
    if not (design and design.trials and design.game):
        return None
    if answer.settled:
        if not (made := question.made(entered)):
            return None
        link = files.link(design.game(made))
        if home is None:
            return h.div(".go-share")[
                h.p["To play it, run this in a cell:"], h.code[f'play("{link}")']
            ]
        return h.div(".go-share")[
            h.p["This link opens your race, for you or for anyone you send it to."],
            share(link_address(home, link), "Play your race"),
        ]
    buttons = (
        h.button(".go-button", type="button", data_trials=n, data_repeats=True)[f"{n:,}"]
        for n in TRIAL_SIZES
    )
    lines = (
        h.li(class_={"go-earlier": each.of != entered})[
            f"The Turtle won {each.hits:,} of {each.trials:,}: ",
            h.b[pct(Fraction(each.hits, each.trials or 1))],
            each.of != entered and " (another design)",
        ]
        for each in reversed(answer.trials)
    )
    return h.div(".go-try-out")[
        h.div(".go-row", role="group", aria_label="Test races")[h.b["Run test races:"], buttons],
        h.div(role="status")[h.ul[lines]],
    ]


def share(address: str, words: str) -> h.Node:
    """lesson.js fills in the whole address, which only the browser knows."""
    return h.div(".go-row.go-link-row")[
        h.a(".go-button", href=address, target="_blank")[words],
        h.button(".go-button.go-copy", type="button")["Copy the link"],
        h.input(readonly=True, aria_label="The link", hidden=True),
    ]
