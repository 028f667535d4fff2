"""The ports of the kernel that this runs in."""

import os
from collections.abc import Callable
from dataclasses import replace

from garden_engines import files
from garden_engines.game import AnyGame
from garden_widgets.app.api.table import Table
from garden_widgets.classroom.visit import this_visit
from garden_widgets.hosts.jupyter.lesson_surface import BrowserStore, LessonWidget
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.hosts.jupyter.scorer_surface import Scorer
from garden_widgets.hosts.jupyter.table_surface import TableWidget
from garden_widgets.kit.ports import Host, LessonSurface, MemoryStore
from garden_widgets.table.shell.controller import Controller


class JupyterSheets:
    """In a class the server keeps the work, and the browser keeps none."""

    def __init__(self) -> None:
        self._scheduler = KernelScheduler()
        host = this_host(self._scheduler)
        self._browser = BrowserStore(replace(host.store.visitor, keeps="while open"))
        self.host = host if host.store.visitor.nickname else replace(host, store=self._browser)

    def new_surface(self, topic: str, name: str = "Lesson") -> LessonWidget:
        return LessonWidget(self._scheduler, self._browser, topic, name)

    def open(self, topic: str, name: str, start: Callable[[LessonSurface], object]) -> LessonWidget:
        surface = self.new_surface(topic, name)
        surface.add_class("go-whole-page")
        start(surface)
        return surface


class Jupyter:
    def new_sheets(self) -> JupyterSheets:
        return JupyterSheets()

    def new_table(self) -> tuple[TableWidget, Host]:
        scheduler = KernelScheduler()
        return TableWidget(scheduler), this_host(scheduler)

    def new_scorer(self) -> tuple[Scorer, Host]:
        scheduler = KernelScheduler()
        return Scorer(scheduler), this_host(scheduler)

    def first_game(self, source: AnyGame | files.AnyRecord) -> AnyGame | files.AnyRecord:
        return source

    def show(self, controller: Controller) -> Table:
        return Table(controller)


def this_host(scheduler: KernelScheduler) -> Host:
    """Only a page on a server has a store that lasts, and a home page to go back to."""
    home = os.environ.get("GARDEN_ODDS_HOME") if "VOILA_BASE_URL" in os.environ else None
    visit = this_visit()
    return Host(visit or MemoryStore(), scheduler, (visit and visit.home) or home)
