"""Where the public functions get their ports: from Jupyter, unless the static site has said."""

from collections.abc import Callable
from typing import Any, Protocol

from garden_engines import files
from garden_engines.game import AnyGame
from garden_widgets.kit.ports import Host, LessonSurface, Surface, TableSurface
from garden_widgets.table.shell.controller import Controller


class Sheets(Protocol):
    """Where a page of a student's work is shown and kept."""

    @property
    def host(self) -> Host: ...

    def open(self, topic: str, name: str, start: Callable[[LessonSurface], object]) -> object:
        """Gives what a cell can show. The work is kept under the `topic`.

        `start` fills the surface, and gives the session if there is one.
        """


class Frontend(Protocol):
    def new_sheets(self) -> Sheets: ...

    def new_table(self) -> tuple[TableSurface, Host]: ...

    def new_scorer(self) -> tuple[Surface, Host]: ...

    def first_game(self, source: AnyGame | files.AnyRecord) -> AnyGame | files.AnyRecord:
        """What a table begins with, if the store has nothing for it."""

    def show(self, controller: Controller) -> Any:
        """A `TableApi` that a cell can give as its output."""


_chosen: list[Frontend] = []


def use(chosen: Frontend | None) -> None:
    _chosen[:] = [chosen] if chosen else []


def frontend() -> Frontend:
    if _chosen:
        return _chosen[0]
    from garden_widgets.app.api.jupyter import Jupyter

    return Jupyter()
