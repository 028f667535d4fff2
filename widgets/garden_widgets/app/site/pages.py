"""A notebook as a page of the site. The build runs this too, to draw each first screen."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct

from garden_engines import files
from garden_engines.errors import GardenError
from garden_engines.game import AnyGame
from garden_engines.record import Record
from garden_engines.seeds import fresh_seed
from garden_widgets.app.api import frontend, openers
from garden_widgets.app.api.table_api import TableApi
from garden_widgets.hosts.browser.surfaces import Channel, Column, Scorer, Table, Widget
from garden_widgets.kit import commands as do
from garden_widgets.kit.ports import Host, ImmediateScheduler, LessonSurface, MemoryStore
from garden_widgets.table.model.session import Session
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.notebook.cell_runner import CellRunner
from garden_widgets.teaching.notebook.cells import Cell, results

if TYPE_CHECKING:
    from garden_widgets.teaching.screen.session import WorkSession


class PageSource(Struct):
    cells: list[Cell]
    is_lesson: bool
    deals: list[list[str]] = []
    """For each table that deals at random: the cards of its picture on the first screen."""


class _ShownTable(TableApi):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        assert isinstance(controller.surface, Table)
        self.model_id = controller.surface.model_id


class Page:
    """It is the `Frontend` of its own cells."""

    def __init__(self, source: PageSource, host: Host, drawing: bool = False) -> None:
        """While `drawing` a first screen, nothing is shown that depends on who is looking."""
        self.channel, self.host, self._drawing = Channel(), host, drawing
        self.deals, self._dealt = [*source.deals], 0
        self.session: WorkSession | None = None
        self.tables: list[Controller] = []
        frontend.use(self)
        openers.begin_page()
        try:
            self.root = (
                self._lesson(source.cells) if source.is_lesson else self._outputs(source.cells)
            )
        finally:
            frontend.use(None)

    def new_sheets(self) -> Self:
        return self

    def open(self, topic: str, name: str, start: Callable[[LessonSurface], object]) -> Column:
        from garden_widgets.teaching.screen.session import WorkSession

        started = start(column := Column(self.channel))
        self.session = started if isinstance(started, WorkSession) else self.session
        if not self._drawing:
            column.listener({"do": do.RESTORE.name, "value": {}}, [])
        return column

    def new_table(self) -> tuple[Table, Host]:
        return Table(self.channel), self.host

    def new_scorer(self) -> tuple[Scorer, Host]:
        return Scorer(self.channel), self.host

    def first_game(self, source: AnyGame | files.AnyRecord) -> AnyGame | files.AnyRecord:
        """It has the cards that were pictured, and luck of its own from there on."""
        if isinstance(source, Record) or source.seed is not None:
            return source
        if self._dealt == len(self.deals):
            self.deals.append([*map(str, Session(Record(source, 0)).actions)])
        self._dealt += 1
        return Record(source, fresh_seed()).then(*self.deals[self._dealt - 1])

    def show(self, controller: Controller) -> TableApi:
        self.tables.append(controller)
        return _ShownTable(controller)

    def _lesson(self, cells: list[Cell]) -> Widget:
        from garden_widgets.teaching.screen.layout import LessonScreen
        from garden_widgets.teaching.screen.page import needs_mending, script_for, show_page

        column, visitor = Column(self.channel), self.host.store.visitor
        try:
            script = script_for(cells, visitor)
        except GardenError as error:
            if not visitor.given:
                raise
            column.lay_out([needs_mending(error, visitor)])
            return column
        screen = LessonScreen(lambda: script.lesson, self.host)
        screen.session.receive(do.Call(do.RESTORE, (do.Stored(),)), column.download)
        show_page(screen, column, script, self.host.home)
        screen.session.changed()
        self.session = screen.session
        return column

    def _outputs(self, cells: list[Cell]) -> Widget:
        shown: list[Any] = [*outputs(cells)]
        if len(shown) == 1 and hasattr(shown[0], "model_id"):
            return self.channel.widgets[shown[0].model_id]
        from garden_widgets.teaching.notebook.prose import as_markup

        column = Column(self.channel)
        column.lay_out(
            [
                each
                if hasattr(each, "model_id")
                else f'<div class="go-prose">{as_markup(each)}</div>'
                for each in shown
            ]
        )
        return column


def outputs(cells: list[Cell]) -> Iterator[object]:
    runner = CellRunner()
    for number, cell in enumerate(cells, 1):
        if cell.cell_type == "code":
            yield from results(runner, cell.text, number)
        elif cell.cell_type == "markdown":
            from garden_widgets.teaching.notebook.prose import prose

            yield prose(cell.text, cell.attachments)


def shown_by(source: PageSource) -> list[str]:
    """The text of what a lesson's own code shows, which its worksheet has too."""
    from garden_widgets.teaching.notebook.parts import Part
    from garden_widgets.teaching.notebook.prose import Prose, as_markup
    from garden_widgets.teaching.notebook.script import run

    if not source.is_lesson:
        return []
    frontend.use(Page(PageSource([], False), Host(MemoryStore(), ImmediateScheduler())))
    try:
        items = [item for step in run(source.cells).steps for item in step.items]
    finally:
        frontend.use(None)
    own = (
        item for item in items if not (isinstance(item, Part | Prose) or hasattr(item, "model_id"))
    )
    return [as_markup(item).striptags() for item in own]
