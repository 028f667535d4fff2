"""The part of a mode that lets a person move: by the buttons, or on the board."""

from garden_widgets.drawing.scene import Item
from garden_widgets.kit import commands as do
from garden_widgets.kit.presenter import TAKE_CHANCE
from garden_widgets.table.modes.mode import Mode


class MovesMode(Mode):
    moves_by_itself = True

    def handlers(self) -> do.Handlers:
        runner = self.runner
        return {
            **super().handlers(),
            do.CHANCE: lambda: runner.attempt([TAKE_CHANCE]),
            do.CHOOSE: lambda action: runner.attempt([runner.session.read(action)]),
            do.PICK: runner.pick,
            do.PEEK: runner.peek,
            do.PREVIEW: self._preview,
            do.STEP: self._step,
        }

    def click(self, item: Item) -> None:
        """A finger cannot hover, so its first tap previews and its second plays."""
        (action, *others), vm = item.actions, self.view_model()
        unseen = action in vm.listed_choices and action != vm.selection.preview
        previews = vm.presenter.previews
        self.ui.say(None)
        if self.ui.touch and unseen and previews and previews(action) and not others:
            self.runner.point_at(action)
        else:
            self.runner.attempt(item.actions)
        self.context.refresh()

    def point(self, item: Item | None, dragging: bool) -> None:
        self._preview(str(item.actions[0]) if item and not item.actions[1:] else "")

    def _preview(self, action: str) -> None:
        choices = self.view_model().listed_choices
        self.runner.point_at(next((move for move in choices if str(move) == action), None))

    def _step(self) -> None:
        self.runner.set_pace("still")
        self.runner.step()
