"""The experiment on the page, and what each of its buttons does."""

from collections.abc import Mapping

from htpy import Node

from garden_engines.checks import whole_number
from garden_engines.errors import BadInput
from garden_engines.experiments.games import Played
from garden_engines.trials.bags import Drawn
from garden_engines.trials.results import MAX_TRIALS
from garden_engines.values import Rows
from garden_widgets.drawing.axes import titled
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit import downloads, forms
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.presenter import Selection
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.experiment import cards, controls, export, story
from garden_widgets.table.modes.experiment.data_check import data_check
from garden_widgets.table.modes.experiment.data_commands import CHECK, FORM, DataCommands
from garden_widgets.table.modes.experiment.data_form import data_form
from garden_widgets.table.modes.experiment.findings import Findings, findings
from garden_widgets.table.modes.experiment.state import ExperimentState, another_seed
from garden_widgets.table.modes.experiment.watching import drawn_scene
from garden_widgets.table.modes.mode import StudyMode
from garden_widgets.table.views import dialogs

_FILE_CHART_WIDTH = 560


class ExperimentMode(StudyMode):
    id, title = "experiment", "Experiment"

    def __init__(self, context: Context, runner: GameRunner, experiment: ExperimentState) -> None:
        super().__init__(context, runner)
        self.experiment, self.real_data = experiment, DataCommands(experiment, self.ui)
        self._presenter = PRESENTERS[experiment.origin.setup.name]
        self._changing = 0
        """Which set-up the form is for."""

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
        regions = {
            **super().regions(vm),
            "play": controls.controls(experiment, None if ui.dialog else ui.notice),
            "story": story.story(experiment, found),
            "lab": cards.results(experiment, found, ui.card_width),
        }
        if ui.dialog == FORM:
            body = data_form(experiment, found.labels, ui.fillings)
            regions["dialog"] = dialogs.sheet(FORM, "Bring real data", body, ui.notice)
        elif ui.dialog == CHECK and self.real_data.reading:
            body = data_check(self.real_data.reading, found.labels)
            regions["dialog"] = dialogs.sheet(CHECK, "Check your data", body, ui.notice)
        elif ui.dialog == "setup":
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

    def rows(self) -> Rows:
        return export.rows("numbers", self._found(), self.experiment.seed)

    def leave(self) -> None:
        self.experiment.runner.stop()

    def _found(self) -> Findings:
        return findings(self.experiment, self.ui.write)

    def handlers(self) -> do.Handlers:
        experiment, luck = self.experiment, self.context.visitor.luck
        return {
            **super().handlers(),
            **self.real_data.handlers(),
            do.ASK: experiment.choose_question,
            do.BEGIN_AT: lambda place: experiment.begin_at(place == "here"),
            do.RUN: lambda count: experiment.runner.run(
                whole_number("trials", count, 1, MAX_TRIALS)
            ),
            do.STOP: self._stop,
            do.AGAIN: lambda: experiment.reseed(another_seed(experiment.seed, luck)),
            do.SEED: lambda values: experiment.reseed(forms.number(values["seed"])),
            do.FOLLOW: experiment.follow,
            do.THEORY: self._toggle_theory,
            do.SAMPLE_SIZE: experiment.choose_sample_size,
            do.CHANGE: self._open_form,
            do.SUBMIT: self._change_setup,
            do.STOP_COMPARING: experiment.stop_comparing,
            do.SAVE: self._save,
        }

    def open_dialog(self, name: str) -> None:
        self.ui.open_dialog(name if name == FORM else "")

    def _stop(self) -> None:
        self.experiment.runner.stop()
        self.experiment.runner.resume()

    def _toggle_theory(self) -> None:
        if reason := self.experiment.theory_waits_for:
            self.ui.say(Notice(reason, "refusal"))
        self.experiment.reveal(not self.experiment.show_theory)

    def _open_form(self, index: int) -> None:
        self._changing = min(index, 1)
        self.ui.open_dialog("setup", self.experiment.setups[: self._changing + 1][-1])

    def _change_setup(self, values: do.Form) -> None:
        based_on = self.experiment.setups[: self._changing + 1][-1]
        self.experiment.change_setup(self._changing, self._presenter.read_form(values, based_on))
        self.ui.close_dialog()

    def _save(self, file: str) -> None:
        experiment, (part, kind) = self.experiment, file.split(".")
        title = self._presenter.title
        found, name = (
            findings(experiment, self.ui.write),
            f"{experiment.origin.setup.name}-{experiment.question.id}-{file}",
        )
        rows = export.rows(part, found, experiment.seed)
        if not rows:
            raise BadInput("There is nothing in that one yet. Run some more trials first.")
        if kind == "csv":
            self.download(name, downloads.to_csv(rows))
        else:
            counts = ", ".join(f"{s.name}: {s.results.trials:,}" for s in found.series)
            subject = f" The {found.subject}." * (part != "tally" or bool(found.question.unit))
            small_print = f"Garden Odds, {title}.{subject} {counts}. Seed {experiment.seed}."
            chart = cards.CHARTS[part][1](found, _FILE_CHART_WIDTH)
            self.download(name, str(to_svg(titled(chart, found.question.text, small_print))))
