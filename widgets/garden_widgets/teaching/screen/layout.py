"""What each part of a lesson shows."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import htpy as h
from markupsafe import Markup

from garden_widgets.kit.ports import Host, LessonSurface
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.notebook import parts
from garden_widgets.teaching.screen import cards, lesson_questions, work_cards
from garden_widgets.teaching.screen.entries import with_terms
from garden_widgets.teaching.screen.fresh_cards import fresh_question
from garden_widgets.teaching.screen.lesson_session import AT_THE_END, LessonSession
from garden_widgets.teaching.screen.screen import Screen
from garden_widgets.teaching.screen.tables import rounds_table
from garden_widgets.teaching.screen.trials import TrialsTable


class LessonScreen(Screen):
    def __init__(self, describe: Callable[[], LessonSpec], host: Host) -> None:
        self.session = LessonSession(describe, host.store)
        super().__init__(self.session, host)
        self._trials: dict[str, TrialsTable] = {}

    def show(self, surface: LessonSurface, contents: Callable[[], Iterable[object]]) -> None:
        """`contents` may give parts too."""
        super().show(
            surface, lambda: (each for item in contents() for each in self._expanded(surface, item))
        )

    def _expanded(self, surface: LessonSurface, item: Any) -> Iterator[Any]:
        session, plan = self.session, self.session.plan
        match item:
            case parts.Prediction():
                yield cards.prediction(session)
            case parts.Part() if session.waits_for_prediction:
                yield cards.locked_out()
            case parts.Explanation() | parts.Panels() if session.untried:
                yield cards.spoiler_gate(session)
            case parts.Play() | parts.Panels():
                is_play = isinstance(item, parts.Play)
                given = ("play", plan.play, plan.tally) if is_play else ("panels", plan.table, None)
                yield cards.task(given[1].task)
                yield self.table(
                    item,
                    lambda: rounds_table(surface.new_table(), self.host, session, *given),
                    "table",
                )
                if is_play and plan.counts and session.tally_is_full:
                    yield cards.counts(session)
                    self.look_again_soon()
            case parts.Experiment(name=name):
                reminder = cards.reminder(session) if name == "trials" else ""
                yield cards.task(plan.experiments[name].task + reminder)
                yield self.table(item, partial(self._experiment, surface, name), name)
                self._trials[name].catch_up()
            case parts.Questions(names=names) if session.practising in names:
                yield from self._fresh(surface)
            case parts.Questions(names=names):
                if safe := tuple(name for name in names if not session.spoilt_by([name])):
                    yield lesson_questions.questions_card(session, safe, self.host.home)
                if safe != names:
                    yield cards.spoiler_gate(session, session.spoilt_by(names))
            case parts.Writing(id=prompt):
                yield cards.writing(session, prompt)
            case parts.Explanation():
                yield cards.explanation(session)
            case parts.Ending():
                yield (
                    cards.spoiler_gate(session) if session.untried else cards.looking_back(session)
                )
                yield work_cards.my_work(session, "Hand it in")
                if session.practising == AT_THE_END:
                    yield from self._fresh(surface)
                else:
                    yield lesson_questions.finishing_early(session)
            case Markup():
                yield h.div(".go-prose")[with_terms(item)]
            case _:
                yield item

    def _fresh(self, surface: LessonSurface) -> Iterator[object]:
        session = self.session
        skill, way_back = session.skill_at(session.practising), lesson_questions.way_back(session)
        return fresh_question(self, session, surface, skill, way_back)

    def _experiment(self, surface: LessonSurface, name: str) -> Controller:
        self._trials[name] = TrialsTable(surface.new_table(), self.host, self.session, name)
        return self._trials[name].table
