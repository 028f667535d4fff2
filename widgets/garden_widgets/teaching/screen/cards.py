"""The parts of a lesson that are not tables or questions."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h

from garden_engines.documents import MAX_FILE_BYTES
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, notice_line
from garden_widgets.kit.notices import Notice
from garden_widgets.teaching.lessons.spec import REASON
from garden_widgets.teaching.model.answers import readings
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.wording import several
from garden_widgets.teaching.model.work import LONGEST_NAME, LONGEST_NOTE, Attempt
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.paper.hand_in import score
from garden_widgets.teaching.screen.question_cards import entry, focus
from garden_widgets.teaching.screen.session import NAME, WORK, LessonSession

_CLOSE = Fraction(1, 20)
_CAUGHT_UP = Notice("You have worked on this lesson in another tab. That work is here now too.")
_DOUBTS = {
    "again": ("This clears all your answers to this lesson.", do.START_AGAIN, "Clear them"),
    "replace": ("That file would replace the answers that are here.", do.REPLACE, "Replace them"),
}


def prediction(session: LessonSession) -> h.Node:
    plan, locked = session.plan, not session.waits_for_prediction
    questions = (
        [
            entry(name, question, session.work.answer(name), locked),
            h.div(role="status")[notice_line(session.notices.get(name))],
        ]
        for name, question in plan.predictions.items()
    )
    ending: h.Node = h.div(".go-row")[
        h.button(".go-main", type="submit")["Lock it in"],
        h.small["A guess is fine. It is not marked, and it cannot be changed."],
    ]
    if locked:
        ending = h.p(".go-notice", role="status")[
            h.b["Locked in."], " You will come back to it at the end."
        ]
    return h.section(".go-card.go-quiz")[
        h.div(".go-beside-figure.go-figure-first", data_key=session.sitting)[
            h.div(".go-figure-box")[h.p[plan.situation], plan.figure, _assumed(session)],
            h.form(data_do=do.PREDICT.name, novalidate=True)[
                questions, _box(session, REASON, 2, locked), ending
            ],
        ]
    ]


def _assumed(session: LessonSession) -> h.Node:
    return bool(session.plan.assumed) and h.p(".go-note")[" ".join(session.plan.assumed)]


def writing(session: LessonSession, prompt: str) -> h.Node:
    return h.section(".go-card.go-quiz")[h.h3["In your own words"], _box(session, prompt, 3)]


def _box(session: LessonSession, prompt: str, rows: int, closed: bool = False) -> h.Node:
    return h.label(".go-writing", data_key=f"{prompt} {session.sitting}")[
        h.span[with_maths(session.lesson.prompts[prompt])],
        h.textarea(
            data_types=do.NOTE.name,
            data_name=prompt,
            data_filling=session.fillings[prompt],
            rows=rows,
            maxlength=LONGEST_NOTE,
            readonly=closed,
        )["\n", session.work.notes.get(prompt, "")],
    ]


def task(words: str) -> h.Node:
    return h.p(".go-todo")[h.b["Your task. "], words]


def reminder(session: LessonSession) -> str:
    """Of the first prediction."""
    name, question = next(iter(session.plan.predictions.items()))
    tries = session.work.answer(name).tries
    return f" (You predicted “{tries[0].words(question.options)}”.)" if tries else ""


def keeping(session: LessonSession) -> h.Node:
    if session.unkept:
        return h.div(role="alert")[
            notice_line(Notice(session.unkept, "error", download=do.DOWNLOAD))
        ]
    return session.caught_up and h.div(role="status")[notice_line(_CAUGHT_UP)]


def locked_out() -> h.Node:
    return h.p(".go-card.go-gate")["This opens once your prediction is locked in."]


def spoiler_gate(session: LessonSession, spoilt: Sequence[str] = ()) -> h.Node:
    spoilt = spoilt or session.untried
    labels = ", ".join(map(session.lesson.label, spoilt))
    begun = any(session.work.answer(name).tries for name in spoilt)
    return h.section(".go-card.go-gate")[
        h.p[
            f"This gives answers away, and you have {several(len(spoilt), 'question')} "
            f"still to {'finish' if begun else 'try'}: {labels}."
        ],
        command(do.SKIP_AHEAD, style="go-button")["Show it anyway"],
    ]


def explanation(session: LessonSession) -> h.Node:
    return h.section(".go-card.go-quiz")[
        h.h3["The working"],
        h.div(".go-beside-figure")[
            h.ol(".go-lines")[(h.li[line] for line in session.plan.explanation)],
            h.div(".go-figure-box")[session.plan.explained],
        ],
    ]


def looking_back(session: LessonSession) -> h.Node:
    made = [
        (question, tried)
        for name, question in session.plan.predictions.items()
        for tried in session.work.answer(name).tries[:1]
    ]
    reason = session.work.notes.get(REASON, "").strip()
    return (
        bool(made)
        and h.section(".go-card.go-quiz")[
            h.h3["Back to your prediction"],
            (_compared(*each) for each in made),
            reason and h.p(".go-written")[h.b["Your reason was: "], reason],
        ]
    )


def _compared(question: CheckedQuestion, tried: Attempt) -> h.Node:
    mistake = question.mistake(tried.mistake)
    remark = "You had it right." if tried.right else mistake.feedback if mistake else ""
    if not remark and question.kind != "choice":
        gap = readings(tried.text)[0].value - Fraction(question.answer)
        remark = (
            "You were close."
            if abs(gap) <= _CLOSE
            else f"You were too {'high' if gap > 0 else 'low'}."
        )
    return h.div(".go-look-back")[
        h.p(".go-asking")[with_maths(question.text)],
        h.div[h.small["You predicted"], h.b[tried.words(question.options)], h.p[remark]],
        h.div(".go-truth")[
            h.small["The answer"], h.b[question.written(question.answer)], h.p[question.working]
        ],
    ]


def my_work(session: LessonSession, title: str) -> h.Node:
    if session.menu in _DOUBTS:
        warning, order, words = _DOUBTS[session.menu]
        actions: h.Node = [
            h.b[warning],
            command(do.DOWNLOAD, style="go-button")["Download them first"],
            command(order, style="go-button")[words],
            h.button(
                ".go-main",
                focus(session, "menu"),
                type="button",
                data_do=do.MENU.name,
                data_value="open",
            )["Keep them"],
        ]
    elif session.nickname:
        actions = command(do.DOWNLOAD, style="go-button")["Download a copy"]
    else:
        actions = [
            h.label(".go-name", data_key=session.sitting)[
                "Name for the file",
                h.input(
                    data_types=do.NAME.name,
                    data_filling=session.fillings[NAME],
                    value=session.work.name,
                    maxlength=LONGEST_NAME,
                ),
            ],
            command(do.DOWNLOAD, style="go-main")["Download my answers"],
            command(do.PICK_FILE, style="go-button")["Open saved answers…"],
            command(do.MENU, "again", style="go-button")["Start again"],
        ]
    kept = " This browser keeps your answers, even if you reload." * session.restored
    kept += " This browser is not keeping them." * bool(session.unkept)
    if session.nickname and not session.unkept:
        kept = f" Your teacher has your answers already, as {session.nickname}."
    return h.section(".go-card.go-quiz")[
        h.h2(".go-small-heading")[title],
        h.p[
            score(session.lesson, session.work),
            kept if session.unkept else h.span(".go-if-saved")[kept],
        ],
        h.div(".go-row")[actions],
        h.div(role="alert")[notice_line(session.notices.get(WORK))],
        h.input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]
