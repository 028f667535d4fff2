"""What every page of trials has: running them, their results, real data and downloads."""

from collections.abc import Mapping

from htpy import Node

from garden_engines.checks import whole_number
from garden_engines.errors import BadInput
from garden_engines.trials.results import MAX_TRIALS
from garden_engines.values import Rows
from garden_widgets.drawing.axes import titled
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit import downloads, forms
from garden_widgets.kit.notices import Notice
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.experiment import cards, export
from garden_widgets.table.modes.experiment.base import Experiment, another_seed
from garden_widgets.table.modes.experiment.data_check import data_check
from garden_widgets.table.modes.experiment.data_commands import CHECK, FORM, DataCommands
from garden_widgets.table.modes.experiment.data_form import data_form
from garden_widgets.table.modes.experiment.findings import Findings, findings
from garden_widgets.table.modes.mode import StudyMode
from garden_widgets.table.views import dialogs, share

_FILE_CHART_WIDTH = 560


class TrialsMode(StudyMode):
    def __init__(self, context: Context, runner: GameRunner, trials: Experiment) -> None:
        super().__init__(context, runner)
        self._trials, self.real_data = trials, DataCommands(trials, self.ui)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        regions, ui, labels = {**super().regions(vm)}, self.ui, self._trials.labels
        if ui.dialog == FORM:
            body = data_form(self._trials, labels(), ui.fillings)
            regions["dialog"] = dialogs.sheet(FORM, "Bring real data", body, ui.notice)
        elif ui.dialog == CHECK and self.real_data.reading:
            body = data_check(self.real_data.reading, labels())
            regions["dialog"] = dialogs.sheet(CHECK, "Check your data", body, ui.notice)
        return regions

    def rows(self) -> Rows:
        return export.rows("numbers", self._found(), self._trials.seed)

    def leave(self) -> None:
        self._trials.runner.stop()

    def handlers(self) -> do.Handlers:
        trials, luck = self._trials, self.context.visitor.luck
        return {
            **super().handlers(),
            **self.real_data.handlers(),
            do.RUN: lambda count: trials.runner.run(whole_number("trials", count, 1, MAX_TRIALS)),
            do.STOP: self._stop,
            do.AGAIN: lambda: trials.reseed(another_seed(trials.seed, luck)),
            do.SEED: lambda values: trials.reseed(forms.number(values["seed"])),
            do.FOLLOW: trials.follow,
            do.THEORY: self._toggle_theory,
            do.SAMPLE_SIZE: trials.choose_sample_size,
        }

    def open_dialog(self, name: str) -> None:
        self.ui.open_dialog(name if name in (FORM, share.SHARE) else "")

    def _found(self) -> Findings:
        return findings(self._trials, self.ui.write)

    def _stop(self) -> None:
        self._trials.runner.stop()
        self._trials.runner.resume()

    def _toggle_theory(self) -> None:
        if reason := self._trials.theory_waits_for:
            self.ui.say(Notice(reason, "refusal"))
        self._trials.reveal(not self._trials.show_theory)

    def _save(self, prefix: str, title: str, file: str) -> None:
        (part, kind), found, seed = file.split("."), self._found(), self._trials.seed
        rows = export.rows(part, found, seed)
        if not rows:
            raise BadInput("There is nothing in that one yet. Run some more trials first.")
        if kind == "csv":
            self.download(f"{prefix}-{file}", downloads.to_csv(rows))
            return
        counts = ", ".join(f"{s.name}: {s.results.trials:,}" for s in found.series)
        subject = f" The {found.subject}." * (part != "tally" or bool(found.question.unit))
        small_print = f"Garden Odds, {title}.{subject} {counts}. Seed {seed}."
        chart = titled(
            cards.CHARTS[part][1](found, _FILE_CHART_WIDTH), found.question.text, small_print
        )
        self.download(f"{prefix}-{file}", str(to_svg(chart)))
