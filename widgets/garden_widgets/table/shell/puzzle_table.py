"""Keeps a visitor's answers to the puzzles."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from garden_widgets.kit import commands as do
from garden_widgets.kit.keeping import Document, to_json
from garden_widgets.kit.ports import Store, StoreTrouble
from garden_widgets.table.model.kept import PUZZLES, read
from garden_widgets.table.modes.puzzles.mode import PuzzleMode, today
from garden_widgets.table.modes.puzzles.progress import Progress, merge
from garden_widgets.table.shell.keeper import Keeper


def kept_progress(store: Store) -> Progress:
    with suppress(StoreTrouble, msgspec.DecodeError):
        return read(store.load("table", PUZZLES).text, Progress).on(today())
    return Progress()


class PuzzleTable(Keeper):
    def __init__(self, mode: PuzzleMode, store: Store) -> None:
        super().__init__(mode.ui, "Your answers are not being kept.", None)
        self._mode, self._store = mode, store
        self._document, self._noted = Document(store, "table", PUZZLES), Progress(day=today())

    @property
    def address(self) -> str:
        return ""

    @property
    def outbox(self) -> str:
        return self._store.visitor.outbox(PUZZLES)

    def handlers(self) -> do.Handlers:
        return {do.OPEN_LINK: self._mode.open_link}

    def _keep(self, checking: bool) -> None:
        mode = self._mode
        if mode.progress == self._noted and not checking:
            return
        if newer := self._document.sync(to_json(mode.progress), merge):
            mode.take_up(replace(mode.progress, answers=read(newer, Progress).answers))
            self._document.rebase(to_json(mode.progress))
        self._noted = mode.progress
