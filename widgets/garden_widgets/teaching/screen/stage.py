"""Lays a lesson's parts out as widgets: runs of HTML, with real tables between them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import htpy as h
from anywidget import AnyWidget
from ipywidgets import Box, Widget
from markupsafe import Markup
from traitlets import Unicode

from garden_widgets.table.controller import Controller
from garden_widgets.table.page import html, static
from garden_widgets.table.widget import Table
from garden_widgets.teaching import parts
from garden_widgets.teaching.screen import cards
from garden_widgets.teaching.screen.desk import Desk
from garden_widgets.teaching.screen.question_cards import questions_card
from garden_widgets.teaching.screen.tables import RoundsTable
from garden_widgets.teaching.screen.trials import TrialsTable

_STATIC = Path(__file__).parents[1] / "static"


class Sheet(AnyWidget):
    _esm = static("morph.js", "files.js", "taps.js", _STATIC / "lesson.js")

    html = Unicode().tag(sync=True)
    storage_key = Unicode().tag(sync=True)
    work = Unicode().tag(sync=True)
    """What the browser is to keep."""


class FirstSheet(Sheet):
    _css = static(
        *("theme.css", "panels.css", "table.css", "dialogs.css", "laboratory.css"),
        _STATIC / "figures.css",
        _STATIC / "lesson.css",
    )


class Stage(Box):  # type: ignore[misc]
    """`contents` gives parts, widgets and HTML, and is asked again whenever the work changes."""

    def __init__(self, desk: Desk, contents: Callable[[Desk], Sequence[object]]) -> None:
        super().__init__(_dom_classes=["go-lesson", "go-theme"])
        self._desk, self._contents = desk, contents
        self._sheets: list[Sheet] = []
        self._sheet(0).storage_key = desk.storage_key
        desk.watchers.append(self._show)
        self._show()

    def _show(self) -> None:
        desk = self._desk
        items = [each for item in self._contents(desk) for each in _expanded(desk, item)]
        children: list[Widget] = []
        used = 0
        for are_widgets, run in groupby(items, lambda item: isinstance(item, Widget)):
            if are_widgets:
                children += run
            else:
                children.append(self._sheet(used))
                children[-1].html, used = html([*run]), used + 1
        self._sheets[0].work = desk.work.to_text() * (desk.restored and not desk.pupil)
        self.children = children

    def _sheet(self, index: int) -> Sheet:
        if index == len(self._sheets):
            self._sheets.append(Sheet() if index else FirstSheet())
            self._sheets[-1].on_msg(self._receive)
        return self._sheets[index]

    def _receive(
        self, sheet: Sheet, message: Mapping[str, Any], buffers: Sequence[memoryview]
    ) -> None:
        clock = self._desk.clock
        clock.soon(lambda: self._desk.receive(message, buffers, sheet.send))
        if message["do"] == "restore":
            clock.soon(self._send_again)

    def _send_again(self) -> None:
        """Voila drops changes that are made while its page is still loading."""
        for sheet in self._sheets:
            sheet.send_state(["html", "work"])
        self.send_state("children")
        self._sheets[0].send({"ready": True})


def _expanded(desk: Desk, item: Any) -> Iterator[Any]:
    plan = desk.plan
    match item:
        case parts.Prediction():
            yield cards.prediction(desk)
        case parts.Part() if desk.waits_for_prediction:
            yield cards.locked_out()
        case parts.Explanation() | parts.Panels() if desk.untried:
            yield cards.spoiler_gate(desk)
        case parts.Play():
            yield cards.task(plan.play.task)
            yield _table(desk, item, lambda: RoundsTable(desk, "play", plan.play, plan.tally))
        case parts.Panels():
            yield cards.task(plan.table.task)
            yield _table(desk, item, lambda: RoundsTable(desk, "panels", plan.table, None))
        case parts.Experiment(name=name):
            yield cards.task(
                plan.experiments[name].task + cards.reminder(desk) * (name == "trials")
            )
            table = _table(desk, item, lambda: TrialsTable(desk, name, plan.experiments[name]))
            table._controller.catch_up()
            yield table
        case parts.Questions(names=names):
            safe = tuple(name for name in names if not desk.spoilt_by([name]))
            yield (safe and questions_card(desk, safe)) or None
            yield None if safe == tuple(names) else cards.spoiler_gate(desk, desk.spoilt_by(names))
        case parts.Writing(prompt=prompt):
            yield cards.writing(desk, prompt)
        case parts.Explanation():
            yield cards.explanation(desk)
        case parts.Ending():
            yield cards.spoiler_gate(desk) if desk.untried else cards.looking_back(desk)
            yield cards.my_work(desk, "Hand it in")
        case Markup():
            yield h.div(".go-prose")[item]
        case _:
            yield item


def _table(desk: Desk, part: parts.Part, make: Callable[[], Controller]) -> Any:
    """It is made when it is first seen. It may change the work as it sits down."""
    if part not in desk.tables:
        watchers, desk.watchers = desk.watchers, []
        try:
            desk.tables[part] = Table(make())
        finally:
            desk.watchers = watchers
    return desk.tables[part]
