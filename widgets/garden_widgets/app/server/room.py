"""What the polls of a class's pages share, so that thirty of them cost little more than one."""

from functools import lru_cache
from urllib.parse import quote

import htpy as h
from markupsafe import Markup

from garden_widgets.classroom import register
from garden_widgets.classroom.grid import Grid
from garden_widgets.classroom.one_student import anchor
from garden_widgets.classroom.pool import Pool
from garden_widgets.classroom.report import Audience, RoomReport, report
from garden_widgets.classroom.results import ClassResults
from garden_widgets.classroom.teachers_notes import feedback_on, names_of
from garden_widgets.kit.controls import html

BETWEEN_POLLS = 2.0


class Room:
    def __init__(self) -> None:
        self.results = lru_cache(maxsize=4)(ClassResults)
        self._grids = lru_cache(maxsize=4)(lambda class_id, topic: Grid())
        self._shown: dict[int, RoomReport] = {}
        self._in_full: tuple[Pool, Markup] | None = None

    def shown(self, group: register.Class, polling: bool) -> RoomReport | None:
        """What the teacher lets the students and the projector see."""
        results, answers = self.results(group.id), bool(group.with_theory)
        if not (group.shown and (topic := results.topic(group.shown))):
            return None
        pool, last = results.pool(topic, BETWEEN_POLLS * polling), self._shown.get(group.id)
        if not (last and last.pool is pool and last.answers == answers):
            last = self._shown[group.id] = RoomReport(pool, answers)
        return last

    def in_full(self, pool: Pool) -> Markup:
        """For the teacher."""
        if not (self._in_full and self._in_full[0] is pool):
            self._in_full = pool, Markup(html(report(pool, Audience())))
        return self._in_full[1]

    def grid(self, group: register.Class, pool: Pool) -> h.Node:
        def opener(who: str, item: str) -> h.Element:
            page = f"/teacher/{group.id}/student?topic={quote(pool.topic)}&who={quote(who)}"
            return h.a(href=f"{page}#{anchor(item)}" if item else page)

        return self._grids(group.id, pool.topic).of(
            pool, opener, names_of(group), feedback_on(group, pool.topic)
        )
