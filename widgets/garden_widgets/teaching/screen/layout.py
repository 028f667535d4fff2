"""Lays a lesson's parts out on a surface: runs of HTML, with real tables between them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

import htpy as h
from markupsafe import Markup

from garden_widgets.kit import commands as do
from garden_widgets.kit.clock import Clock
from garden_widgets.kit.controls import html
from garden_widgets.kit.ports import Host, LessonSurface
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.notebook import parts
from garden_widgets.teaching.screen import cards
from garden_widgets.teaching.screen.question_cards import questions_card
from garden_widgets.teaching.screen.session import LessonSession
from garden_widgets.teaching.screen.tables import rounds_table
from garden_widgets.teaching.screen.trials import TrialsTable

_BETWEEN_TRIES_TO_KEEP = 2.0


@dataclass(frozen=True)
class Embedded:
    """What the surface shows for itself: a table's surface, or a teacher's own widget."""

    thing: object


class LessonScreen:
    """One session and its tables. A page shows it on one surface, and a notebook on many."""

    def __init__(self, describe: Callable[[], LessonSpec], host: Host) -> None:
        self.session, self._host = LessonSession(describe, host.store), host
        self._outbox = host.store.visitor.outbox(self.session.lesson.key)
        self.tables: dict[parts.Part, Controller] = {}
        self._trials: dict[parts.Part, TrialsTable] = {}
        self._laying, self._showing = 0, False
        self._clock = Clock(host.scheduler, self.session.guarded)

    def show(self, surface: LessonSurface, contents: Callable[[], Iterable[object]]) -> None:
        """`contents` gives parts, HTML and what is `Embedded`. It is asked after every change."""

        def receive(message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
            self.session.receive(do.read_call(message, buffers), surface.download)

        surface.listen(lambda *message: self.session.guarded(partial(receive, *message)))
        self.session.watchers.append(partial(self._lay_out, surface, contents))
        self._lay_out(surface, contents)

    def _lay_out(self, surface: LessonSurface, contents: Callable[[], Iterable[object]]) -> None:
        if self._showing:  # A table may change the work as it is made.
            return
        stale = []
        if self._laying != self.session.layings:
            stale = [*self.tables.values()]
            self.tables, self._trials, self._laying = {}, {}, self.session.layings
        self._showing = True
        try:
            items = [each for item in contents() for each in self._expanded(surface, item)]
        finally:
            self._showing = False
        laid: list[object] = []
        for embedded, group in groupby(items, lambda item: isinstance(item, Embedded)):
            run = [*group]
            laid += [each.thing for each in run] if embedded else [html(run)]
        surface.lay_out(laid)
        surface.show({"outbox": self._outbox, "unsaved": bool(self.session.unkept)})
        for table in stale:
            table.close()
        if self.session.unkept and self.session.restored:
            self._clock.later("keep", _BETWEEN_TRIES_TO_KEEP, lambda: None)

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
                yield cards.task((plan.play if isinstance(item, parts.Play) else plan.table).task)
                yield self._table(surface, item)
            case parts.Experiment(name=name):
                reminder = cards.reminder(session) if name == "trials" else ""
                yield cards.task(plan.experiments[name].task + reminder)
                yield self._table(surface, item)
                self._trials[item].catch_up()
            case parts.Questions(names=names):
                if safe := tuple(name for name in names if not session.spoilt_by([name])):
                    yield questions_card(session, safe)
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
                yield cards.my_work(session, "Hand it in")
            case Markup():
                yield h.div(".go-prose")[item]
            case _:
                yield item

    def _table(self, surface: LessonSurface, part: parts.Part) -> Embedded:
        """It is made when it is first seen."""
        if part not in self.tables:
            plan, given = self.session.plan, (surface.new_table(), self._host, self.session)
            if isinstance(part, parts.Experiment):
                self._trials[part] = TrialsTable(*given, part.name)
                self.tables[part] = self._trials[part].table
            elif isinstance(part, parts.Play):
                self.tables[part] = rounds_table(*given, "play", plan.play, plan.tally)
            else:
                self.tables[part] = rounds_table(*given, "panels", plan.table, None)
            name = part.name if isinstance(part, parts.Experiment) else "table"
            self.tables[part].surface.show({"outbox": f"{self._outbox} {name}"})
            self.tables[part].refresh()
        return Embedded(self.tables[part].surface)
