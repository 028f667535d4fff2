"""A table's experiments in the store: one for each set-up, and a student's samples to pool."""

from collections.abc import Callable

from garden_engines import files
from garden_widgets.kit.keeping import Document, to_json
from garden_widgets.kit.ports import Store, digest
from garden_widgets.kit.shelf import Shelf
from garden_widgets.kit.working import Working
from garden_widgets.table.model.kept import read
from garden_widgets.table.modes.experiment import kept
from garden_widgets.table.modes.experiment.sampling import is_pooled, keep_sample
from garden_widgets.table.modes.experiment.state import ExperimentState


class KeptTrials:
    def __init__(self, store: Store, working: Callable[[str], Working | None]) -> None:
        self._store, self._working = store, working
        self._document: Document | None = None
        self._last_text = ""
        self._last_sample: object = None
        self._solved: object = None

    def resume(self, experiment: ExperimentState) -> None:
        setup = experiment.origin.setup
        shelf, id = Shelf(self._store, setup.name, "experiment"), digest(files.to_text(setup))
        self._document = shelf.document(id)
        if text := self._document.load():
            self._take_up(experiment, text)
        else:
            shelf.trim(())

    def keep(self, experiment: ExperimentState, checking: bool) -> bool:
        """Says whether it had to catch up with another page."""
        newer, text = "", to_json(kept.to_kept(experiment))
        if self._document and (checking or text != self._last_text):
            newer, self._last_text = self._document.sync(text, kept.merge), text
        if newer:
            self._take_up(experiment, newer)
        if self._store.visitor.nickname:
            self._keep_sample(experiment)
        return bool(newer)

    def _take_up(self, experiment: ExperimentState, text: str) -> None:
        assert self._document
        kept.take_up(experiment, read(text, kept.KeptExperiment), self._working)
        self._last_text = to_json(kept.to_kept(experiment))
        self._document.rebase(self._last_text)

    def _keep_sample(self, experiment: ExperimentState) -> None:
        runner = experiment.runner
        if runner.trials and is_pooled(experiment) and runner is not self._solved:
            self._solved = runner
            runner.find_theory()
        state = runner, runner.trials, experiment.focus, experiment.arms[0].theory_known
        if state != self._last_sample and not runner.running:
            keep_sample(self._store, experiment)
            self._last_sample = state
