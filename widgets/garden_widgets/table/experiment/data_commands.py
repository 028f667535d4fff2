"""What the buttons do that bring real data to an experiment."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from garden_engines.checks import inside
from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.errors import BadInput
from garden_engines.experiments.real_data import roles, workbook
from garden_engines.experiments.real_data.observed import Data, Reading
from garden_widgets.table.experiment.bench import Bench
from garden_widgets.table.sight import Screen

FORM, CHECK = "data", "data-check"
"""The two dialogs."""


class DataCommands:
    def __init__(self, bench: Bench, screen: Screen) -> None:
        self._bench, self._screen = bench, screen
        self._reading: Reading | None = None

    @property
    def reading(self) -> Reading | None:
        """The one that is being checked. It lapses when the question changes."""
        reading = self._reading
        return reading if reading and reading.words.question is self._bench.question else None

    def draft(self, text: str) -> None:
        self._keep(text, self._bench.draft.numbered)

    def data(self, values: Mapping[str, str]) -> None:
        if len(values["text"]) > MAX_FILE_BYTES:
            raise BadInput("That is more than a million characters. Paste a part of it.")
        if not values["text"].strip():
            raise BadInput("Type or paste some results first, or open a file.")
        self._keep(values["text"], "numbered" in values)
        self._check(self._bench.draft)

    def upload(self, file: tuple[str, int, Mapping[str, str]], data: bytes) -> None:
        name, size, values = file
        with inside(name):
            if size > MAX_FILE_BYTES:
                raise BadInput(f"it is over {MAX_FILE_BYTES // 10**6} MB. Use a part of it.")
            self._check(Data(workbook.text_of(data), "numbered" in values))

    def check_data(self) -> None:
        if data := self._bench.brought.get(self._bench.asked):
            self._check(data)

    def role(self, column_and_role: str) -> None:
        column, _, role = column_and_role.partition(" ")
        self._correct(roles={**self._bench.draft.corrections.roles, int(column): role})

    def all_results(self) -> None:
        unclear = self.reading.roles if self.reading else []
        chosen = {n: roles.RESULT for n, role in enumerate(unclear) if role == roles.UNCLEAR}
        self._correct(roles=self._bench.draft.corrections.roles | chosen)

    def first_line(self, holds: str) -> None:
        self._correct(headed=holds == "headings", roles={})

    def skip_line(self, line: str) -> None:
        self._correct(skipped=self._bench.draft.corrections.skipped | {int(line)})

    def keep_line(self, line: str) -> None:
        self._correct(skipped=self._bench.draft.corrections.skipped - {int(line)})

    def use_data(self) -> None:
        bench = self._bench
        if self.reading and self._screen.dialog == CHECK:
            bench.bring(self.reading)
            bench.reveal(bench.show_theory or not bench.is_mystery)
            self._screen.dialog = ""

    def drop_data(self) -> None:
        self._bench.drop_data()

    def _keep(self, text: str, numbered: bool) -> None:
        """Corrections name columns and lines, so they go when the text changes."""
        draft = self._bench.draft
        self._bench.draft = (
            replace(draft, numbered=numbered) if text == draft.text else Data(text, numbered)
        )

    def _correct(self, **changes: Any) -> None:
        draft = self._bench.draft
        self._check(replace(draft, corrections=replace(draft.corrections, **changes)))

    def _check(self, data: Data) -> None:
        self._reading = self._bench.read(data)
        self._bench.draft, self._screen.dialog = data, CHECK
