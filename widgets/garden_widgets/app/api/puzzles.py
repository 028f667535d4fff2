"""The function that opens the puzzles."""

from typing import TYPE_CHECKING, cast

from garden_widgets.app.api.frontend import frontend
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.puzzles.mode import PuzzleMode
from garden_widgets.table.shell.controller import Controller
from garden_widgets.table.shell.puzzle_table import PuzzleTable, kept_progress

if TYPE_CHECKING:
    from garden_widgets.app.api.table import Table


def puzzles() -> "Table":
    """Puzzles from all four games: which move is best, and guess the chance.

    >>> puzzles().game.name
    'getaway'
    """
    surface, host = frontend().new_table()
    progress = kept_progress(host.store)
    controller = Controller(surface, host, UiState(), lambda table: PuzzleMode(table, progress))
    mode = controller.navigator.game
    assert isinstance(mode, PuzzleMode)
    controller.keep_with(PuzzleTable(mode, host.store))
    return cast("Table", frontend().show(controller))
