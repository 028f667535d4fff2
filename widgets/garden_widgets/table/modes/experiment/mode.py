"""An experiment on a game, and what each of its buttons does."""

from collections.abc import Mapping

from htpy import Node

from garden_engines.experiments.games import Played
from garden_engines.trials.bags import Drawn
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.presenter import Selection
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.experiment import brief, cards, controls, links, story
from garden_widgets.table.modes.experiment.state import ExperimentState
from garden_widgets.table.modes.experiment.trials_mode import TrialsMode
from garden_widgets.table.modes.experiment.watching import drawn_scene
from garden_widgets.table.views import dialogs, panels, share


class ExperimentMode(TrialsMode):
    id, title = "experiment", "Experiment"

    def __init__(self, context: Context, runner: GameRunner, experiment: ExperimentState) -> None:
        super().__init__(context, runner, experiment)
        self.experiment = experiment
        self._presenter = presenter_of(experiment.origin.setup)
        self._changing = 0
        """Which set-up the form is for."""
        self._in_full = not experiment.brief or bool(experiment.brought)

    def scene(self, vm: ViewModel) -> Scene:
        experiment, width = self.experiment, self.ui.width
        question = experiment.question
        if isinstance(question, Drawn):
            things = (
                question.trial(experiment.seed, experiment.runner.trials)
                if experiment.runner.trials
                else None
            )
            return drawn_scene(question, self._presenter, things, experiment.runner.trials, width)
        assert isinstance(question, Played)
        view = (
            experiment.runner.film.frames[experiment.runner.film.at].view
            if experiment.runner.film
            else experiment.first_view
        )
        return self._presenter.picture(view, experiment.seats, Selection(), width)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        experiment, ui, found = self.experiment, self.ui, self._found()
        notice = None if ui.dialog else ui.notice
        if not self._in_full:
            return {
                **super().regions(vm),
                "play": brief.buttons(experiment, notice),
                "lab": brief.results(experiment, found, experiment.brief, ui.lab_width),
            }
        regions = {
            **super().regions(vm),
            "play": controls.controls(experiment, notice, experiment.brief and brief.switch(True)),
            "story": story.story(experiment, found),
            "lab": cards.results(experiment, found, ui.card_width),
        }
        if links.may_be_linked(experiment) and not ui.embedded:
            regions["bar"] = panels.side_bar(vm, self.title, shares=True)
            if ui.dialog == share.SHARE:
                regions["dialog"] = share.sheet(vm, {"": links.link_to(experiment)})
        if ui.dialog == "setup":
            changing = self._changing
            title = (
                f"Set-up {'AB'[changing]}"
                if changing or experiment.comparing
                else "Set-up for the experiment"
            )
            body = dialogs.setup_form(
                self._presenter,
                ui.form,
                "Compare with this set-up" if changing else "Use this set-up",
            )
            regions["dialog"] = dialogs.sheet("setup", title, body, ui.notice, ui.fillings)
        return regions

    def speech(self, vm: ViewModel) -> str:
        experiment, found = self.experiment, self._found()
        if experiment.runner.running or experiment.runner.playing:
            return "Running."
        return " ".join(
            [found.question.text, story.caption(experiment, found), story.so_far(found)]
        )

    def handlers(self) -> do.Handlers:
        experiment = self.experiment
        prefix = f"{experiment.origin.setup.name}-{experiment.question.id}"
        return {
            **super().handlers(),
            do.DETAIL: self._toggle_detail,
            do.ASK: experiment.choose_question,
            do.BEGIN_AT: lambda place: experiment.begin_at(place == "here"),
            do.CHANGE: self._open_form,
            do.SUBMIT: self._change_setup,
            do.STOP_COMPARING: experiment.stop_comparing,
            do.SAVE: lambda file: self._save(prefix, self._presenter.title, file),
        }

    def _toggle_detail(self) -> None:
        self._in_full = not (self._in_full and self.experiment.brief)

    def _open_form(self, index: int) -> None:
        self._changing = min(index, 1)
        self.ui.open_dialog("setup", self.experiment.setups[: self._changing + 1][-1])

    def _change_setup(self, values: do.Form) -> None:
        based_on = self.experiment.setups[: self._changing + 1][-1]
        self.experiment.change_setup(self._changing, self._presenter.read_form(values, based_on))
        self.ui.close_dialog()
