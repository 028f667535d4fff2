"""What a notebook can do with a table, wherever it is shown."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import Any

from garden_engines import files
from garden_engines.checks import one_of
from garden_engines.errors import BadInput
from garden_engines.experiments.own_question import Asking
from garden_engines.game import AnyGame
from garden_engines.odds.engine import engine_of
from garden_engines.record import Record
from garden_engines.values import Odds, Rows
from garden_widgets.kit.presenter import Presenter
from garden_widgets.table.model.kept import PUZZLES, SAMPLER
from garden_widgets.table.model.view_model import panel_ids
from garden_widgets.table.modes.experiment.mode import ExperimentMode
from garden_widgets.table.modes.experiment.origin import Origin
from garden_widgets.table.modes.how import HowMode
from garden_widgets.table.modes.mode import Mode, StudyMode
from garden_widgets.table.modes.review.mode import ReviewMode
from garden_widgets.table.shell.controller import Controller


class TableApi:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._runner = controller, controller.runner
        controller.refresh()

    @property
    def game(self) -> AnyGame:
        """The set-up. Setting it begins a new game."""
        return self._runner.session.game

    @game.setter
    def game(self, source: files.Source) -> None:
        self._open(files.resolve_setup(source))

    @property
    def record(self) -> files.AnyRecord:
        """As far as the step on show. Setting it shows its end, with the bots paused."""
        return self._runner.session.record(self._runner.session.step)

    @record.setter
    def record(self, source: files.Source) -> None:
        self._open(as_record(source))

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
        action = self._runner.session.read(move)
        self._runner.session.game.apply(self._runner.session.state, action)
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
                self._runner.play(self._runner.session.read(action))
                self._stepped()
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
        if (mode := self._controller.navigator.mode).id in (SAMPLER, PUZZLES):
            return f"<{mode.id.title()}: run this cell in Jupyter to use it>"
        if isinstance(mode, StudyMode):
            return (
                f"<{self._runner.presenter.title}, {mode.title}: "
                "run this cell in Jupyter to use it>"
            )
        return f"<{self._runner.presenter.title}: run this cell in Jupyter to play>"

    def _stepped(self) -> None:
        """Called after each of several actions, though the page is made only after the last."""

    def _open(self, source: AnyGame | files.AnyRecord) -> None:
        runner, navigator, session = self._runner, self._controller.navigator, self._runner.session
        mode = navigator.mode
        if mode.id == SAMPLER:
            raise BadInput("A sampler has no game to set. Make another, with sampler(...).")
        if mode.id == PUZZLES:
            raise BadInput("A puzzle cannot be changed. Open its game with play(table.record).")
        if isinstance(source, Record) and source == session.record(len(source.actions)):
            runner.jump(len(source.actions))
        else:
            game = source.game if isinstance(source, Record) else source
            engine_of(game).forget(game)
            runner.open(source, "")
            self._controller.ui.say(None)
            if isinstance(source, Record):
                runner.set_pace("still")
        self._follow(mode, source)
        self._controller.refresh()

    def _follow(self, mode: Mode, source: AnyGame | files.AnyRecord) -> None:
        """An experiment asks the same of the new game, with as many trials."""
        navigator = self._controller.navigator
        alone = navigator.playable is mode
        if isinstance(mode, ExperimentMode):
            old = mode.experiment
            asked, focus, trials = old.asked, old.focus, max(old.runner.goal, old.runner.trials)
            origin = origin_of(self._controller, source, old.origin.asking)
            new = navigator.experiment(origin, old.seed)
            others = [each for each in old.setups[1:] if each.name == origin.setup.name]
            if old.veiled:
                new.veil()
            new.resume([origin.setup, *others], isinstance(source, Record), asked, old.seed)
            new.follow(focus)
            new.reveal(old.show_theory and not new.is_mystery)
            if trials:
                new.runner.run(trials)
        elif isinstance(mode, ReviewMode) and self._runner.session.begun:
            navigator.review()
        elif not isinstance(mode, HowMode):
            navigator.play()
        if alone:
            navigator.stay()

    def _pause(self) -> None:
        self._runner.set_pace("still")
        self._controller.ui.say(None)


def as_record(source: files.Source) -> files.AnyRecord:
    if not isinstance(record := files.resolve(source), Record):
        raise BadInput("record: this is a set-up. Give a Record or a saved game, or set game.")
    _ = record.state
    return record


def origin_of(
    controller: Controller, source: AnyGame | files.AnyRecord, asking: Asking | None
) -> Origin:
    """A set-up that is handed over has no secrets from whoever wrote it."""
    if isinstance(source, Record):
        return replace(controller.navigator.origin(), asking=asking)
    return Origin(Record(source), None, source, asking)


def known_panels(names: Iterable[str], presenter: Presenter) -> set[str]:
    wanted = [names] if isinstance(names, str) else names
    return {one_of("hide", name, panel_ids(presenter), "a panel") for name in wanted}
