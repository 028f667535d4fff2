"""Lessons as widgets: a whole one as a page, or one part as a cell's output."""

from collections.abc import Callable
from dataclasses import replace

import msgspec
from ipywidgets import Widget

from garden_engines.errors import GardenError
from garden_widgets.app.api.jupyter import this_host
from garden_widgets.hosts.jupyter.lesson_surface import BrowserStore, FirstSheet, LessonWidget
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.notebook.cells import Cell
from garden_widgets.teaching.notebook.script import run
from garden_widgets.teaching.screen.layout import LessonScreen
from garden_widgets.teaching.screen.page import needs_mending, show_page


class LessonWidgets:
    """In a class the server keeps the work, and the browser keeps none."""

    def __init__(self, describe: Callable[[], LessonSpec]) -> None:
        self._scheduler, self._browser = KernelScheduler(), BrowserStore()
        host = this_host(self._scheduler)
        self.host = host if host.store.visitor.nickname else replace(host, store=self._browser)
        self.screen = LessonScreen(describe, self.host)

    def new_surface(self) -> LessonWidget:
        return LessonWidget(self._scheduler, self._browser, self.screen.session.lesson.key)


def lesson_page(cells: str) -> Widget:
    """From a notebook's cells, as JSON."""
    try:
        script = run(msgspec.json.decode(cells, type=list[Cell]))
    except GardenError as error:
        return FirstSheet(html=needs_mending(error))
    widgets = LessonWidgets(lambda: script.lesson)
    surface = widgets.new_surface()
    surface.add_class("go-whole-page")
    show_page(widgets.screen, surface, script, widgets.host.home)
    return surface
