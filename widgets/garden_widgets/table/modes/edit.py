"""The board editor: a draft, and a trial game on it that supplies the odds."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

from htpy import Node

from garden_widgets.drawing.scene import Item
from garden_widgets.kit import commands as do
from garden_widgets.kit.presenter import Draft
from garden_widgets.kit.shelf import new_id
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.mode import Mode
from garden_widgets.table.views import editor


class EditMode(Mode):
    """The game in play is left alone until the draft is accepted."""

    id = "edit"

    def __init__(
        self, context: Context, runner: GameRunner, draft: Draft, draft_id: str = ""
    ) -> None:
        super().__init__(context, runner)
        self.draft, self.draft_id = draft, draft_id or new_id()
        self._solving: GameRunner | None = None
        self._ready: GameRunner | None = None

    def view_model(self) -> ViewModel:
        """Of the newest trial that has odds. It is marked stale if the draft has moved on."""
        trial = self._catch_up()
        stale = trial.session.game != self.draft.game
        return replace(trial.view_model(), draft=self.draft, stale=stale)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        return {
            **dict.fromkeys(("extras", "time", "race")),
            "play": editor.tools(vm, self.draft),
            "story": editor.guide(self.draft),
        }

    def speech(self, vm: ViewModel) -> str:
        return self.draft.status

    def handlers(self) -> do.Handlers:
        return {**super().handlers(), do.EDIT: self._edit}

    def click(self, item: Item) -> None:
        self._edit_on_board(item.actions[0])

    def point(self, item: Item | None, dragging: bool) -> None:
        if item and dragging:
            self._edit_on_board(item.actions[-1])

    def _edit(self, edit: str) -> None:
        self.draft = self.draft.after(edit)

    def _edit_on_board(self, edit: Hashable) -> None:
        self.ui.say(None)
        self._edit(str(edit))
        self.context.refresh()

    def _catch_up(self) -> GameRunner:
        """One trial is solved at a time, so the places that a drag passes over cost nothing."""
        trial, game = self._solving, self.draft.game
        if trial is None or (trial.solving.task.done and trial.session.game != game):
            self._ready = trial
            trial = self._solving = GameRunner(game, self.context, patience=0)
        return trial if trial.solving.task.done else self._ready or trial
