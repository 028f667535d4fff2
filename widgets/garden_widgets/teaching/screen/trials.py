"""The real experiment inside a lesson. It takes up each question where the student left it."""

from contextlib import suppress
from functools import partial
from typing import Any

from garden_engines import files
from garden_engines.documents import toml
from garden_engines.errors import GardenError
from garden_engines.experiments.real_data.observed import Corrections, Data
from garden_engines.record import Record
from garden_engines.seeds import game_seed
from garden_widgets.table.controller import Controller
from garden_widgets.table.experiment.bench import Bench, another_seed
from garden_widgets.table.experiment.origin import Origin
from garden_widgets.table.experiment.sampling import totals
from garden_widgets.table.sight import Notice, Screen
from garden_widgets.teaching.plan import Trials
from garden_widgets.teaching.screen.desk import Desk
from garden_widgets.teaching.screen.tables import RoundDealer
from garden_widgets.teaching.work import Run

ENOUGH_TRIALS = 100
"""Before the theory, which would make the trials seem beside the point."""
_LONGEST_DATA = 20_000


class TrialsTable(Controller):
    def __init__(self, desk: Desk, name: str, trials: Trials) -> None:
        self._desk, self._trials = desk, trials
        self._bench: Bench | None = None
        record, work = Record(trials.game), desk.work
        self._run = work.runs.setdefault(name, Run(another_seed(game_seed(work.seed, 0, name))))
        super().__init__(record, Screen(embedded=True), dealer=partial(RoundDealer, None))
        origin = Origin(record, None, trials.game)
        bench = self.laboratory.experiment(origin, self._run.seed)
        bench.only = {question.id: question for question in trials.questions}
        bench.veiled, bench.sample_size = bool(trials.hidden_until), trials.sample_size
        bench.setups += [trials.versus] if trials.versus else []
        with suppress(GardenError):
            changed = [files.from_settings(toml(text)) for text in self._run.setups]
            if [each.name for each in changed] == [each.name for each in bench.setups]:
                bench.setups = changed
        bench.brought = {
            name: Data(text, numbered, self._run.corrections.get(name, Corrections()))
            for name, (text, numbered) in self._run.data.items()
        }
        bench.more_labels = {
            label.text: trials.tally_as.get(mark, mark)
            for mark, label in desk.plan.tally.outcomes.items()
        }
        bench.seed = self._run.seed_for(trials.questions[0].id)
        bench.ask(trials.questions[0].id)
        self.laboratory.home, self._bench = self.laboratory.room, bench
        self._take_up(bench)
        self.refresh()

    def catch_up(self) -> None:
        """Shows the page again if an answer elsewhere has unlocked the theory."""
        if bench := self._bench:
            waited_for = bench.theory_waits_for
            self._check_theory(bench)
            if bench.theory_waits_for != waited_for:
                self.refresh()

    def _take_up(self, bench: Bench) -> None:
        bench.focus = self._trials.followed(bench.question)
        if done := min(self._run.trials.get(bench.asked, 0), bench.runner.most):
            bench.runner.run(done)

    def _obey(self, name: str, *values: Any) -> None:
        bench = self._bench
        assert bench
        self._check_theory(bench)
        if name == "ask":
            bench.seed = self._run.seed_for(values[0])
        super()._obey(name, *values)
        if bench.seed != self._run.seed_for(bench.asked):
            self._run.seeds[bench.asked] = bench.seed
            self._run.trials.pop(bench.asked, None)
            self._run.totals.pop(bench.asked, None)
        if name == "submit":
            self._run.trials, self._run.totals = {}, {}
            self._run.setups = [*map(files.to_text, bench.setups)]
        kept = {k: data for k, data in bench.brought.items() if len(data.text) <= _LONGEST_DATA}
        self._run.data = {k: (data.text, data.numbered) for k, data in kept.items()}
        self._run.corrections = {k: data.corrections for k, data in kept.items()}
        if name == "use_data" and bench.asked not in self._run.data:
            self.screen.notice = Notice(
                "That is too much to keep through a reload. Keep your file."
            )
        if name in ("submit", "use_data", "drop_data", "again", "seed"):
            self._desk.changed()
        if name == "ask":
            self._take_up(bench)

    def _show(self) -> None:
        if bench := self._bench:
            run, runner = self._run, bench.runner
            if not runner.running and runner.trials > run.trials.get(bench.asked, 0):
                run.trials[bench.asked] = runner.trials
                run.totals[bench.asked] = totals(bench.arms[0].results)
                self._desk.changed()
            self._check_theory(bench)
        super()._show()

    def _check_theory(self, bench: Bench) -> None:
        desk, question = self._desk, self._trials.hidden_until
        bench.theory_waits_for = ""
        if question in desk.lesson._keeping_a_mystery(desk.work):
            bench.theory_waits_for = f"Answer question {desk.lesson._label(question)} below first."
        elif (
            not bench.show_theory
            and max([bench.runner.trials, *self._run.trials.values()]) < ENOUGH_TRIALS
        ):
            bench.theory_waits_for = f"Run at least {ENOUGH_TRIALS} trials first."
