"""A lesson's questions, one at a time, with a fresh one on offer after a shown solution."""

import htpy as h

from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.teaching.lessons.spec import STRETCH
from garden_widgets.teaching.model.plan import TALLY
from garden_widgets.teaching.screen.entries import focus
from garden_widgets.teaching.screen.lesson_session import AT_THE_END, LessonSession
from garden_widgets.teaching.screen.question_cards import heading, question_card


def questions_card(session: LessonSession, names: tuple[str, ...], home: str | None) -> h.Node:
    name = _on_show(session, names)
    title = "Stretch question" if name == STRETCH else f"Question {session.lesson.label(name)}"
    pips = (
        bool(names[1:])
        and h.div(".go-pips", role="group", aria_label="Questions")[
            (_pip(session, each, each == name) for each in names)
        ]
    )
    if name == TALLY and not session.tally_is_full:
        tally = session.plan.tally
        wait = f"This one is about your own tally. It opens at {tally.goal} {tally.unit}."
        return h.section(".go-card.go-quiz")[
            heading(session, name, title, pips), h.p(".go-empty")[wait]
        ]
    return question_card(session, name, title, pips, _onward(session, name, names), home)


def way_back(session: LessonSession) -> h.Node:
    """From a fresh question."""
    if session.practising == AT_THE_END:
        return None
    return command(do.TURN_TO, session.practising, style="go-button")["Back to the lesson"]


def finishing_early(session: LessonSession) -> h.Node:
    asked = [name for name in session.lesson.asked if name != STRETCH]
    is_done = session.skill_at(AT_THE_END) and all(session.answer(name).settled for name in asked)
    return (
        is_done
        and h.section(".go-card.go-gate")[
            h.p["Finished early? There are as many fresh questions as you like."],
            command(do.PRACTISE, AT_THE_END, style="go-button")["Try a fresh question"],
        ]
    )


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


def _onward(session: LessonSession, name: str, names: tuple[str, ...]) -> h.Node:
    if not (answer := session.answer(name)).settled:
        return None
    place, landing = names.index(name), focus(session, f"after {name}")
    left = [each for each in names[place:] + names[:place] if not session.answer(each).settled]
    again = (
        answer.shown
        and session.skill_at(name)
        and command(do.PRACTISE, name, style="go-button")["Try a fresh one"]
    )
    if not left:
        words = "You have finished these questions." if names[1:] else ""
        return [h.p(".go-note", {"tabindex": -1, **landing})[words], again]
    return [
        h.button(".go-main", landing, type="button", data_do=do.TURN_TO.name, data_value=left[0])[
            "Next question"
        ],
        again,
    ]
