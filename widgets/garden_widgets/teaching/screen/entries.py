"""A question with the place for its answer, and the aids to reading it."""

import re
from collections.abc import Iterable

import htpy as h
from markupsafe import Markup

from garden_widgets.kit.controls import html
from garden_widgets.kit.ports import TOP_MARK, digest
from garden_widgets.teaching.model.answers import LONGEST_ANSWER
from garden_widgets.teaching.model.hands_on.base import from_text
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.terms import Term, picture, term_named, terms_in
from garden_widgets.teaching.model.work import Answer
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.screen.session import WorkSession

_FORMS = {
    "chance": "A fraction, decimal or percentage",
    "count": "A whole number",
    "amount": "A number",
}
_BOLD = re.compile(r"<strong>([^<>]{1,40})</strong>")


def focus(session: WorkSession, name: str) -> dict[str, str | None]:
    """The attribute that makes lesson.js move the focus, once."""
    return {"data-focus": str(session.presses) if session.focus == name else None}


def last_try(answer: Answer) -> str:
    """As it was entered."""
    return next((tried.option or tried.text for tried in answer.tries[-1:]), "")


def entry(name: str, question: CheckedQuestion, entered: str, closed: bool) -> h.Node:
    asking = with_maths(question.text)
    if hands_on := question.hands_on:
        return h.fieldset(".go-hands-on")[
            h.legend(".go-asking")[asking],
            not closed and h.small[hands_on.on_screen],
            hands_on.markup(name, from_text(entered), closed),
        ]
    if question.kind == "choice":
        options = (
            h.label[
                h.input(
                    type="radio",
                    name=name,
                    value=option,
                    checked=option == entered,
                    disabled=closed,
                ),
                words,
            ]
            for option, words in question.options.items()
        )
        return h.fieldset(".go-options")[h.legend(".go-asking")[asking], options]
    return h.label(".go-entry-box")[
        h.span(".go-asking")[asking],
        h.input(
            name=name,
            value=entered,
            readonly=closed,
            maxlength=LONGEST_ANSWER,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        ),
        not closed and h.small[_FORMS[question.kind]],
    ]


def teachers_word(session: WorkSession, name: str) -> h.Node:
    if not (given := session.feedback.get(name)):
        return None
    mark = "" if given.mark is None else f" ({given.mark} out of {TOP_MARK})"
    return h.p(".go-comment")[
        h.b[f"From your teacher{mark}", ": " * bool(given.comment)], given.comment
    ]


def read_aloud() -> h.Node:
    """speech.js shows it, if the browser has a voice of its own."""
    return h.button(".go-link.go-speak", type="button")["Read aloud"]


def key_terms(question: CheckedQuestion) -> h.Node:
    terms, place = [*terms_in(question.text)], digest(question.text)
    return [
        (_term_button(term, place, f"{term.name}?") for term in terms),
        _definitions(terms, place),
    ]


def with_terms(prose: Markup) -> Markup:
    """A key term that is in bold opens its definition."""
    place, found = digest(prose), dict[Term, None]()

    def as_button(bold: re.Match[str]) -> str:
        if not (term := term_named(bold[1])):
            return bold[0]
        found[term] = None
        return html(_term_button(term, place, h.strong[bold[1]]))

    return Markup(_BOLD.sub(as_button, str(prose)) + html(_definitions(found, place)))


def _id(term: Term, place: str) -> str:
    return f"go-term-{place}-{digest(term.name)}"


def _term_button(term: Term, place: str, words: h.Node) -> h.Node:
    return h.button(
        ".go-term", type="button", popovertarget=_id(term, place), title="What does this mean?"
    )[words]


def _definitions(terms: Iterable[Term], place: str) -> h.Node:
    return [
        h.div(
            ".go-definition", id=_id(term, place), popover=True, role="dialog", aria_label=term.name
        )[
            h.b[term.name[0].upper() + term.name[1:]],
            h.p[term.meaning],
            picture(term),
            h.button(".go-button", type="button", popovertarget=_id(term, place), autofocus=True)[
                "Close"
            ],
        ]
        for term in terms
    ]
