"""What a notebook can do with a table, wherever it is shown."""

from collections.abc import Hashable, Iterable
from typing import Any

from garden_engines import files
from garden_engines.checks import one_of
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.record import as_action
from garden_engines.values import Odds, Rows
from garden_widgets.kit.presenter import Presenter
from garden_widgets.table.model.view_model import panel_ids
from garden_widgets.table.modes.mode import StudyMode
from garden_widgets.table.shell.controller import Controller


class TableApi:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._runner = controller, controller.runner
        controller.refresh()

    @property
    def game(self) -> AnyGame:
        return self._runner.session.game

    @property
    def record(self) -> files.AnyRecord:
        return self._runner.session.record(self._runner.session.step)

    @property
    def state(self) -> Any:
        """Everything, secret cards included."""
        return self._runner.session.state

    @property
    def view(self) -> Any:
        """Only what the screen may show."""
        return self._runner.view_model().view

    @property
    def hidden(self) -> frozenset[str]:
        """The panels that are hidden. It can be set."""
        return self._controller.ui.hidden

    @hidden.setter
    def hidden(self, panels: Iterable[str]) -> None:
        self._controller.ui.hide(known_panels(panels, self._runner.presenter))
        self._controller.refresh()

    def odds(self, move: Hashable = None) -> Odds:
        """The odds that the panels settle on: now, or once a move is made."""
        self._runner.solving.task.wait()
        vm = self._runner.view_model()
        if move is None:
            return vm.estimate().sharpest()
        action = as_action(self.game, move)
        self.game.apply(self.state, action)
        if action not in vm.choices:
            raise BadInput(f"{action} is not a player's move. Play it with act(), then ask.")
        return vm.estimate(action).sharpest()

    @property
    def rows(self) -> Rows:
        """The numbers of the experiment or the review that is on show."""
        return self._controller.navigator.mode.rows()

    def act(self, *actions: Hashable) -> None:
        """Plays rolls and moves, as values or as text, for whichever seat is to act."""
        self._pause()
        try:
            for action in actions:
                self._runner.play(as_action(self.game, action))
        finally:
            self._pause()
            self._controller.refresh()

    def step(self) -> None:
        """As the Step button."""
        self._pause()
        if self._runner.waits_for_solver:
            self._runner.solving.task.wait()
        self._runner.step()
        self._controller.refresh()

    def back(self) -> None:
        """As the Back button."""
        self._runner.jump(self._runner.session.step - 1)
        self._controller.refresh()

    def close(self) -> None:
        self._controller.close()

    def __repr__(self) -> str:
        # This is what a notebook shows in the board's place until it has been run.
        if isinstance(mode := self._controller.navigator.mode, StudyMode):
            return (
                f"<{self._runner.presenter.title}, {mode.title}: "
                "run this cell in Jupyter to use it>"
            )
        return f"<{self._runner.presenter.title}: run this cell in Jupyter to play>"

    def _pause(self) -> None:
        self._runner.set_pace("still")
        self._controller.ui.say(None)


def known_panels(names: Iterable[str], presenter: Presenter) -> set[str]:
    wanted = [names] if isinstance(names, str) else names
    return {one_of("hide", name, panel_ids(presenter), "a panel") for name in wanted}
