"""A fresh question on the screen, with how the student stands, and its experiment."""

from collections.abc import Iterator

import htpy as h

from garden_engines.seeds import game_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.ports import Host, LessonSurface
from garden_widgets.table.modes.experiment.state import Options
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.model.work import Work
from garden_widgets.teaching.practice import LEVELS, SKILLS, progress
from garden_widgets.teaching.practice.problems import problem
from garden_widgets.teaching.practice.progress import TO_PASS, Fresh
from garden_widgets.teaching.screen.answering import AnsweringSession
from garden_widgets.teaching.screen.entries import focus
from garden_widgets.teaching.screen.question_cards import question_card
from garden_widgets.teaching.screen.screen import Screen
from garden_widgets.teaching.screen.trials import experiment_table

_PASSED = {
    1: "Easy level passed. The next question is harder.",
    2: "You have mastered this skill. Carry on for stretch questions.",
    3: "You have passed every level of this skill.",
}


def fresh_question(
    screen: Screen,
    session: AnsweringSession,
    surface: LessonSurface,
    skill: str,
    way_back: h.Node = None,
) -> Iterator[object]:
    work, fresh = session.work, progress.current(session.work, skill)
    name, answer = str(fresh), session.answer(str(fresh))
    is_testing, is_begun = session.testing == name, progress.is_begun(answer)
    onward = [
        is_begun
        and h.button(
            ".go-main" if answer.settled else ".go-button",
            focus(session, f"after {name}"),
            type="button",
            data_do=do.NEXT_PROBLEM.name,
            data_value=name,
        )["Next question" if answer.unaided else "Try a similar one"],
        is_begun
        and command(do.TEST_PROBLEM, name, style="go-button", pressed=is_testing)["Test it"],
        way_back,
        progress.streak(work, skill) == TO_PASS
        and answer.right
        and h.p(".go-finding")[_PASSED[fresh.level]],
    ]
    yield question_card(session, name, SKILLS[skill].title, _standing(work, fresh), onward, None)
    if is_testing:
        yield h.p(".go-todo.go-testing", {"tabindex": -1, **focus(session, f"test {name}")})[
            h.b["Test it. "], problem(*fresh).task
        ]
        yield screen.table(name, lambda: _experiment(screen.host, session, surface, fresh))
    screen.close_tables(lambda key: isinstance(key, str) and key != session.testing)


def stars(work: Work, skill: str) -> h.Node:
    passed = work.passed.get(skill, 0)
    return h.span(".go-stars", role="img", aria_label=progress.standing(work, skill))[
        "★" * passed, h.span["☆" * (len(LEVELS) - passed)]
    ]


def _standing(work: Work, fresh: Fresh) -> h.Node:
    run = min(progress.streak(work, fresh.skill), TO_PASS)
    return h.p(".go-standing")[
        f"{LEVELS[fresh.level]} level · {run} of {TO_PASS} in a row ", stars(work, fresh.skill)
    ]


def _experiment(
    host: Host, session: AnsweringSession, surface: LessonSurface, fresh: Fresh
) -> Controller:
    made, name = problem(*fresh), str(fresh)
    options = Options(
        only={each.id: each for each in made.trials},
        brief="trail",
        theory_waits_for=lambda _: (
            "" if session.answer(name).settled else "Answer the question first."
        ),
    )
    table, _ = experiment_table(
        surface.new_table(),
        host,
        made.game,
        game_seed(session.work.seed, fresh.seed) % 10**9,
        options,
    )
    return table
