"""The parts of a lesson that are not tables or questions."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h

from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, notice_line
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.spec import REASON
from garden_widgets.teaching.model.answers import readings
from garden_widgets.teaching.model.dot_figure import dots_in_range
from garden_widgets.teaching.model.hands_on.line import counts_in
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import LONGEST_NOTE, Attempt, read_own_work
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.screen.entries import entry, last_try, read_aloud, teachers_word
from garden_widgets.teaching.screen.lesson_session import LessonSession

_CLOSE = Fraction(1, 20)
_COMPUTER_CLASS = 30


def prediction(session: LessonSession) -> h.Node:
    plan, locked = session.plan, not session.waits_for_prediction
    questions = (
        [
            entry(name, question, last_try(session.work.answer(name)), locked),
            h.div(role="status")[notice_line(session.notices.get(name))],
        ]
        for name, question in plan.predictions.items()
    )
    ending: h.Node = h.div(".go-row")[
        h.button(".go-main", type="submit")["Lock it in"],
        h.small["A guess is fine. It is not marked."],
        read_aloud(),
    ]
    if locked:
        ending = h.p(".go-notice", role="status")[
            h.b["Locked in."], " You will come back to it at the end."
        ]
    return h.section(".go-card.go-quiz")[
        h.div(".go-beside-figure.go-figure-first", data_key=session.sitting)[
            h.div(".go-figure-box")[
                h.p(".go-spoken")[plan.situation], plan.figure, _assumed(session)
            ],
            h.form(data_do=do.PREDICT.name, novalidate=True)[
                questions, _box(session, REASON, 2, locked), teachers_word(session, REASON), ending
            ],
        ]
    ]


def _assumed(session: LessonSession) -> h.Node:
    shown = bool(session.plan.assumed) and not session.lesson.topic.is_for_children
    return shown and h.p(".go-note")[" ".join(session.plan.assumed)]


def writing(session: LessonSession, prompt: str) -> h.Node:
    return h.section(".go-card.go-quiz")[
        h.h3["In your own words"], _box(session, prompt, 3), teachers_word(session, prompt)
    ]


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
    return (
        f" (You predicted “{tries[0].words(question.options)}”.)"
        if tries and question.kind == "chance"
        else ""
    )


def counts(session: LessonSession) -> h.Node:
    """The class's counts, or a computer's, in the range that the student predicted."""
    plan, work = session.plan, session.work
    assert plan.counts
    tally, (name,) = plan.tally, plan.predictions
    made, own = (
        plan.predictions[name].made(last_try(work.answer(name))),
        work.marks.count(tally.focus),
    )
    inside = counts_in(made) if made else range(0)
    others = [read_own_work(text).marks for text in session.store.classmates(session.key)]
    real = [marks.count(tally.focus) for marks in others if len(marks) >= tally.goal]
    played = [int(n) for n in plan.counts.trials(work.seed, range(1, _COMPUTER_CLASS))[:, 0]]
    groups = {"Your class, so far": real} if session.nickname else {}
    groups[f"You and {len(played)} computer players"] = played

    def picture(title: str, found: list[int]) -> h.Node:
        every = [*found, own]
        return h.div(".go-figure-box")[
            h.p[
                h.b[f"{title}: "],
                f"{sum(n in inside for n in every)} of {len(every)} in your range.",
            ],
            dots_in_range(every, tally.goal, inside, plan.counts.unit if plan.counts else "", own),
        ]

    return h.section(".go-card.go-quiz")[
        h.h3["Your range is lit, and your count is the gold dot"],
        h.div(".go-beside-figure")[(picture(*each) for each in groups.items())],
    ]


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
    remark = "You had it right." if tried.right else question.feedback(tried)
    if not (remark or tried.option):
        gap = readings(tried.text)[0].value - question.value
        remark = (
            "You were close."
            if abs(gap) <= _CLOSE
            else f"You were too {'high' if gap > 0 else 'low'}."
        )
    return h.div(".go-look-back")[
        h.p(".go-asking")[with_maths(question.text)],
        h.div[h.small["You predicted"], _in_rows(tried.words(question.options)), h.p[remark]],
        h.div(".go-truth")[
            h.small["The answer"],
            _in_rows(question.written(question.answer)),
            h.p[question.working],
        ],
    ]


def _in_rows(answer: str) -> h.Node:
    return h.b(style="white-space: pre-line")[answer.replace("; ", "\n")]
