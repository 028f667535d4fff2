"""What keeps a table's page in the store, and says so when it cannot."""

from abc import ABC, abstractmethod

from htpy import Node

from garden_widgets.kit import commands as do
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import StoreTrouble
from garden_widgets.table.model.ui_state import UiState


class Keeper(ABC):
    def __init__(self, ui: UiState, unkept: str, download: do.Command | None) -> None:
        """If the store refuses, it says `unkept` and offers that download."""
        self._ui, self._unkept, self._download = ui, unkept, download
        self._checking = False
        self._trouble: Notice | None = None

    @property
    def is_behind(self) -> bool:
        return self._trouble is not None

    @property
    @abstractmethod
    def address(self) -> str:
        """That of the page which would open with what is on show, if there is one."""

    @property
    @abstractmethod
    def outbox(self) -> str: ...

    def check_next(self) -> None:
        """Makes the next `note` look for other pages' changes, even if this page has none."""
        self._checking = True

    def note(self) -> None:
        """Call it whenever the page is shown."""
        checking, self._checking = self._checking, False
        try:
            self._keep(checking)
        except StoreTrouble as error:
            trouble = Notice(f"{self._unkept} {error}", "error", download=self._download)
            if not (self._trouble and self._ui.notice):
                self._ui.say(trouble)
            self._trouble = trouble
        else:
            if self._trouble and self._ui.notice == self._trouble:
                self._ui.say(None)
            self._trouble = None

    def handlers(self) -> do.Handlers:
        return {}

    def dialog(self) -> Node:
        """My games, where there are any."""
        return None

    @abstractmethod
    def _keep(self, checking: bool) -> None:
        """Raises StoreTrouble."""
