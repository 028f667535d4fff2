"""Lessons as widgets: a whole one as a page, or one part as a cell's output."""

from collections.abc import Callable

import msgspec
from ipywidgets import Widget

from garden_engines.errors import GardenError
from garden_widgets.app.api.jupyter import JupyterSheets
from garden_widgets.classroom.visit import this_visit
from garden_widgets.hosts.jupyter.lesson_surface import FirstSheet, LessonWidget
from garden_widgets.kit.ports import Visitor
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.notebook.cells import Cell
from garden_widgets.teaching.screen.layout import LessonScreen
from garden_widgets.teaching.screen.page import needs_mending, script_for, show_page


class LessonWidgets:
    def __init__(self, describe: Callable[[], LessonSpec]) -> None:
        self.sheets = JupyterSheets()
        self.screen = LessonScreen(describe, self.sheets.host)

    def new_surface(self) -> LessonWidget:
        return self.sheets.new_surface(self.screen.session.key)


def lesson_page(cells: str) -> Widget:
    """From a notebook's cells, as JSON."""
    visitor = visit.visitor if (visit := this_visit()) else Visitor()
    try:
        script = script_for(msgspec.json.decode(cells, type=list[Cell]), visitor)
    except GardenError as error:
        return FirstSheet(html=needs_mending(error, visitor))
    widgets = LessonWidgets(lambda: script.lesson)
    sheets, screen = widgets.sheets, widgets.screen
    return sheets.open(
        screen.session.key,
        "Lesson",
        lambda surface: show_page(screen, surface, script, sheets.host.home),
    )
