"""What the buttons do that bring real data to an experiment."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from garden_engines.checks import inside
from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.errors import BadInput
from garden_engines.experiments.real_data import roles, workbook
from garden_engines.experiments.real_data.observed import Corrections, Data, Reading
from garden_widgets.kit import commands as do
from garden_widgets.kit.keeping import merge_text
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.experiment.base import Experiment

FORM, CHECK = "data", "data-check"
"""The two dialogs."""


class DataCommands:
    def __init__(self, experiment: Experiment, ui: UiState) -> None:
        self._experiment, self.ui = experiment, ui
        self._reading: Reading | None = None

    @property
    def reading(self) -> Reading | None:
        """The one that is being checked. It lapses when the question changes."""
        reading = self._reading
        return reading if reading and reading.words.question is self._experiment.question else None

    def handlers(self) -> do.Handlers:
        return {
            do.DATA: self.data,
            do.UPLOAD: self.upload,
            do.CHECK_DATA: self.check_data,
            do.ROLE: self.role,
            do.ALL_RESULTS: self.all_results,
            do.FIRST_LINE: lambda holds: self._correct(headed=holds == "headings", roles={}),
            do.SKIP_LINE: lambda line: self._correct(skipped=self._corrections.skipped | {line}),
            do.KEEP_LINE: lambda line: self._correct(skipped=self._corrections.skipped - {line}),
            do.USE_DATA: self.use_data,
            do.DROP_DATA: self._experiment.drop_data,
        }

    @property
    def _corrections(self) -> Corrections:
        return self._experiment.draft.corrections

    def draft(self, box: do.Form) -> None:
        kept = self._experiment.draft
        text = merge_text(box.get("was", kept.text), box["text"][:MAX_FILE_BYTES], kept.text)
        self._keep(text, kept.numbered)
        if do.RESENT in box:
            self.ui.open_dialog(FORM)
        if text != box["text"][:MAX_FILE_BYTES]:
            self.ui.refill()

    def data(self, values: Mapping[str, str]) -> None:
        if len(values["text"]) > MAX_FILE_BYTES:
            raise BadInput("That is more than a million characters. Paste a part of it.")
        if not values["text"].strip():
            raise BadInput("Type or paste some results first, or open a file.")
        self._keep(values["text"], "numbered" in values)
        self._check(self._experiment.draft)

    def upload(self, file: do.Upload) -> None:
        with inside(file.name):
            if file.size > MAX_FILE_BYTES:
                raise BadInput(f"it is over {MAX_FILE_BYTES // 10**6} MB. Use a part of it.")
            self._check(Data(workbook.text_of(file.data), "numbered" in file.fields))

    def check_data(self) -> None:
        if data := self._experiment.brought.get(self._experiment.asked):
            self._check(data)

    def role(self, column_and_role: str) -> None:
        column, _, role = column_and_role.partition(" ")
        self._correct(roles={**self._corrections.roles, int(column): role})

    def all_results(self) -> None:
        unclear = self.reading.roles if self.reading else []
        chosen = {n: roles.RESULT for n, role in enumerate(unclear) if role == roles.UNCLEAR}
        self._correct(roles=self._corrections.roles | chosen)

    def use_data(self) -> None:
        experiment = self._experiment
        if self.reading and self.ui.dialog == CHECK:
            experiment.bring(self.reading)
            experiment.reveal(experiment.show_theory or not experiment.is_mystery)
            self.ui.close_dialog()

    def _keep(self, text: str, numbered: bool) -> None:
        """Corrections name columns and lines, so they go when the text changes."""
        draft = self._experiment.draft
        self._experiment.keep_draft(
            replace(draft, numbered=numbered) if text == draft.text else Data(text, numbered)
        )

    def _correct(self, **changes: Any) -> None:
        draft = self._experiment.draft
        self._check(replace(draft, corrections=replace(draft.corrections, **changes)))

    def _check(self, data: Data) -> None:
        self._reading = self._experiment.read(data)
        self._experiment.keep_draft(data)
        self.ui.open_dialog(CHECK)
