"""The parts of a lesson that are not tables or questions."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h

from garden_engines.documents import MAX_FILE_BYTES
from garden_widgets.table.controls import command
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.sight import Notice
from garden_widgets.teaching.answers import readings
from garden_widgets.teaching.asks import Ask
from garden_widgets.teaching.hand_in import REASON, score
from garden_widgets.teaching.screen.desk import WORK, Desk
from garden_widgets.teaching.screen.question_cards import entry, focus
from garden_widgets.teaching.wording import several
from garden_widgets.teaching.work import LONGEST_NAME, LONGEST_NOTE, Try

_CLOSE = Fraction(1, 20)
_DOUBTS = {
    "again": ("This clears all your answers to this lesson.", "start_again", "Clear them"),
    "replace": ("That file would replace the answers that are here.", "replace", "Replace them"),
}


def prediction(desk: Desk) -> h.Node:
    plan, locked = desk.plan, not desk.waits_for_prediction
    asks = (
        [
            entry(name, ask, desk.work.answer(name), locked),
            h.div(role="status")[notice_line(desk.notices.get(name))],
        ]
        for name, ask in plan.predictions.items()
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
        h.div(".go-beside-figure.go-figure-first", data_key=desk.sitting)[
            h.div(".go-figure-box")[h.p[plan.situation], plan.figure, _assumed(desk)],
            h.form(data_do="predict", novalidate=True)[asks, _box(desk, REASON, 2, locked), ending],
        ]
    ]


def _assumed(desk: Desk) -> h.Node:
    return bool(desk.plan.assumed) and h.p(".go-note")[" ".join(desk.plan.assumed)]


def writing(desk: Desk, prompt: str) -> h.Node:
    return h.section(".go-card.go-quiz")[h.h3["In your own words"], _box(desk, prompt, 3)]


def _box(desk: Desk, prompt: str, rows: int, closed: bool = False) -> h.Node:
    return h.label(".go-writing", data_key=f"{prompt} {desk.sitting}")[
        prompt,
        h.textarea(
            data_types="note", data_name=prompt, rows=rows, maxlength=LONGEST_NOTE, readonly=closed
        )["\n", desk.work.notes.get(prompt, "")],
    ]


def task(words: str) -> h.Node:
    return h.p(".go-todo")[h.b["Your task. "], words]


def reminder(desk: Desk) -> str:
    """Of the first prediction."""
    tries = desk.work.answer(next(iter(desk.plan.predictions))).tries
    return f" (You predicted “{tries[0].text}”.)" if tries else ""


def unkept(desk: Desk) -> h.Node:
    return desk.unkept and h.div(role="alert")[notice_line(Notice(desk.unkept, "error"))]


def locked_out() -> h.Node:
    return h.p(".go-card.go-gate")["This opens once your prediction is locked in."]


def spoiler_gate(desk: Desk, spoilt: Sequence[str] = ()) -> h.Node:
    spoilt = spoilt or desk.untried
    labels = ", ".join(map(desk.lesson._label, spoilt))
    begun = any(desk.work.answer(name).tries for name in spoilt)
    return h.section(".go-card.go-gate")[
        h.p[
            f"This gives answers away, and you have {several(len(spoilt), 'question')} "
            f"still to {'finish' if begun else 'try'}: {labels}."
        ],
        command("skip_ahead", style="go-button")["Show it anyway"],
    ]


def explanation(desk: Desk) -> h.Node:
    return h.section(".go-card.go-quiz")[
        h.h3["The working"],
        h.div(".go-beside-figure")[
            h.ol(".go-lines")[(h.li[line] for line in desk.plan.explanation)],
            h.div(".go-figure-box")[desk.plan.explained],
        ],
    ]


def looking_back(desk: Desk) -> h.Node:
    made = [
        (ask, tried)
        for name, ask in desk.plan.predictions.items()
        for tried in desk.work.answer(name).tries[:1]
    ]
    reason = desk.work.notes.get(REASON, "").strip()
    return (
        bool(made)
        and h.section(".go-card.go-quiz")[
            h.h3["Back to your prediction"],
            (_compared(*each) for each in made),
            reason and h.p(".go-written")[h.b["Your reason was: "], reason],
        ]
    )


def _compared(ask: Ask, tried: Try) -> h.Node:
    slip = ask.slip(tried.slip)
    remark = "You had it right." if tried.right else slip.feedback if slip else ""
    if not remark and ask.kind != "choice":
        gap = readings(tried.text)[0].value - Fraction(ask.answer)
        remark = (
            "You were close."
            if abs(gap) <= _CLOSE
            else f"You were too {'high' if gap > 0 else 'low'}."
        )
    return h.div(".go-look-back")[
        h.p(".go-asking")[ask.text],
        h.div[h.small["You predicted"], h.b[tried.text], h.p[remark]],
        h.div(".go-truth")[h.small["The answer"], h.b[ask.written(ask.answer)], h.p[ask.working]],
    ]


def my_work(desk: Desk, title: str) -> h.Node:
    if desk.menu in _DOUBTS:
        warning, order, words = _DOUBTS[desk.menu]
        actions: h.Node = [
            h.b[warning],
            command("download", style="go-button")["Download them first"],
            command(order, style="go-button")[words],
            h.button(
                ".go-main", focus(desk, "menu"), type="button", data_do="menu", data_value="open"
            )["Keep them"],
        ]
    elif desk.pupil:
        actions = command("download", style="go-button")["Download a copy"]
    else:
        actions = [
            h.label(".go-name", data_key=desk.sitting)[
                "Name for the file",
                h.input(data_types="name", value=desk.work.name, maxlength=LONGEST_NAME),
            ],
            command("download", style="go-main")["Download my answers"],
            command("pick_file", style="go-button")["Open saved answers…"],
            command("menu", "again", style="go-button")["Start again"],
        ]
    kept = " This browser keeps your answers, even if you reload." * desk.restored
    kept += " This browser is not keeping them." * bool(desk.unkept)
    if desk.pupil and not desk.unkept:
        kept = f" Your teacher has your answers already, as {desk.pupil.nickname}."
    return h.section(".go-card.go-quiz")[
        h.h2(".go-small-heading")[title],
        h.p[score(desk.lesson, desk.work), kept],
        h.div(".go-row")[actions],
        h.div(role="alert")[notice_line(desk.notices.get(WORK))],
        h.input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]
