"""The real experiment inside a lesson. It takes up each question where the student left it."""

from contextlib import suppress

import msgspec

from garden_engines import files
from garden_engines.documents import toml
from garden_engines.errors import GardenError
from garden_engines.experiments.real_data.observed import Corrections, Data
from garden_engines.game import AnyGame
from garden_engines.record import Record
from garden_engines.seeds import game_seed
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import Host, TableSurface
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.experiment.base import another_seed
from garden_widgets.table.modes.experiment.origin import Origin, same_but_for_players
from garden_widgets.table.modes.experiment.sampling import totals
from garden_widgets.table.modes.experiment.state import ExperimentState, Options
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.model.work import Outcome, Run, longer
from garden_widgets.teaching.screen.lesson_session import LessonSession
from garden_widgets.teaching.screen.tables import ALLOWED

ENOUGH_TRIALS = 100
"""Before the theory, which would make the trials seem beside the point."""
_LONGEST_DATA = 20_000
_TOO_MUCH = Notice("That is too much to keep through a reload. Keep your own copy.", "refusal")


def experiment_table(
    surface: TableSurface, host: Host, game: AnyGame, seed: int, options: Options
) -> tuple[Controller, ExperimentState]:
    """It has no way out to the game."""

    def behind(context: Context) -> PlayMode:
        return PlayMode(context, GameRunner(Record(game), context, solves=False))

    table = Controller(surface, host, UiState(embedded=True), behind, ALLOWED)
    experiment = table.navigator.experiment(Origin(Record(game), None, game), seed, options)
    table.navigator.stay()
    return table, experiment


class TrialsTable:
    """Opens the table, and watches it to keep the student's `Run` up to date."""

    def __init__(
        self, surface: TableSurface, host: Host, session: LessonSession, name: str
    ) -> None:
        self._session, self._trials = session, session.plan.experiments[name]
        trials, work = self._trials, session.work
        seed = another_seed(game_seed(work.seed, 0, name), host.store.visitor.luck)
        self._run = run = work.runs.setdefault(name, Run(seed))

        options = Options(
            setups=self._kept_setups(),
            sample_size=trials.sample_size,
            only={question.id: question for question in trials.questions},
            more_labels={
                label.text: trials.tally_as.get(mark, mark)
                for mark, label in session.plan.tally.outcomes.items()
            },
            brought={
                asked: Data(text, numbered, run.corrections.get(asked, Corrections()))
                for asked, (text, numbered) in run.data.items()
            },
            seed_for=run.seed_for,
            theory_waits_for=self._theory_waits_for,
            brief=trials.chart if session.lesson.topic.is_for_children else "",
        )
        self.table, experiment = experiment_table(surface, host, trials.game, run.seed, options)
        self._experiment = experiment
        if trials.hidden_until:
            experiment.veil()
        experiment.choose_question(trials.questions[0].id)
        experiment.keep_draft(
            experiment.draft if run.draft in ("", experiment.draft.text) else Data(run.draft)
        )
        self._asked, self._setups, self._brought = (
            "",
            [*experiment.setups],
            dict(experiment.brought),
        )
        self._waited_for = ""
        self.table.watchers.append(self._note)

    def catch_up(self) -> None:
        """Shows the page again if an answer elsewhere has unlocked the theory."""
        if self._experiment.theory_waits_for != self._waited_for:
            self.table.refresh()

    def _kept_setups(self) -> list[AnyGame]:
        usual = [self._trials.game, *filter(None, [self._trials.versus])]
        with suppress(GardenError):
            changed = [files.from_settings(toml(text)) for text in self._run.setups]
            if [each.name for each in changed] == [each.name for each in usual]:
                return changed
        return usual

    def _note(self) -> None:
        experiment, run, before = self._experiment, self._run, msgspec.json.encode(self._run)
        asked, runner = experiment.asked, experiment.runner
        if experiment.seed != run.seed_for(asked):
            run.start_again(asked, experiment.seed)
        if experiment.setups != self._setups:
            self._setups = [*experiment.setups]
            run.change_setups([*map(files.to_text, self._setups)])
        if experiment.brought != self._brought:
            self._keep_data()
        typed = experiment.draft.text
        is_new = all(typed != data.text for data in experiment.brought.values())
        if len(typed) <= _LONGEST_DATA:
            run.draft = typed if is_new else ""
        elif is_new and not self.table.ui.notice:
            self.table.ui.say(_TOO_MUCH)
        if asked != self._asked:
            self._asked = asked
            experiment.follow(self._trials.followed(experiment.question))
            if done := min(run.trials.get(asked, 0), runner.most):
                runner.run(done)
        if not runner.running and runner.trials > run.trials.get(asked, 0):
            run.trials[asked], run.totals[asked] = runner.trials, totals(experiment.arms[0].results)
        if self._trials.versus and not runner.running:
            self._note_line_ups()
        self._waited_for = experiment.theory_waits_for
        if msgspec.json.encode(run) != before:
            self._session.changed()

    def _note_line_ups(self) -> None:
        """Only where nothing but the first seat differs from the lesson's own game."""
        usual, experiment, kept = self._trials.game, self._experiment, self._run.line_ups
        for setup, arm in zip(experiment.setups, experiment.arms, strict=True):
            first, *others = setup.players
            alike = same_but_for_players(setup, usual) and others == [*usual.players[1:]]
            if alike and arm.question.id == self._trials.questions[0].id and arm.results.trials:
                found = Outcome(arm.results.trials, arm.seed, totals(arm.results))
                kept[str(first)] = longer(kept.get(str(first), found), found)

    def _keep_data(self) -> None:
        self._brought = dict(self._experiment.brought)
        kept = {k: data for k, data in self._brought.items() if len(data.text) <= _LONGEST_DATA}
        self._run.keep_data(kept)
        if self._experiment.asked in self._brought.keys() - kept:
            self.table.ui.say(_TOO_MUCH)

    def _theory_waits_for(self, experiment: ExperimentState) -> str:
        lesson, question = self._session.lesson, self._trials.hidden_until
        if question in lesson.mysteries(self._session.work):
            return f"Answer question {lesson.label(question)} below first."
        most = max([experiment.runner.trials, *self._run.trials.values()])
        enough = experiment.show_theory or most >= ENOUGH_TRIALS
        return "" if enough else f"Run at least {ENOUGH_TRIALS} trials first."
