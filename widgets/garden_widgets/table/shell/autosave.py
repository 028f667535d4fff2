"""Keeps a table's game in the store, brings it back, and takes up one that the teacher sends."""

from typing import Any

import msgspec

from garden_engines import files
from garden_engines.errors import GardenError
from garden_engines.game import Over
from garden_engines.record import Record
from garden_engines.seeds import game_seed
from garden_widgets.kit.keeping import to_json, update
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.ports import Store
from garden_widgets.table.model.session import Session
from garden_widgets.table.model.view_model import panel_ids
from garden_widgets.table.modes.experiment.mode import ExperimentMode
from garden_widgets.table.modes.experiment.sampling import keep_sample
from garden_widgets.table.modes.experiment.state import ExperimentState
from garden_widgets.table.shell.navigator import Navigator


class KeptTable(msgspec.Struct):
    record: str
    """A saved game, with its own format number."""
    number: int = 1
    hidden: list[str] = []
    real_dice: bool = False
    open_hands: bool = False
    learning: int | None = None
    """The walkthrough's step, while it is open."""
    learnt: list[int] = []
    pushes: int = 0
    own: str = ""
    """The student's own game, while one that the teacher sent is on the table."""


class Autosave:
    """A record has every secret in it, so this is for a store that the visitor cannot read."""

    def __init__(self, store: Store, topic: str, navigator: Navigator) -> None:
        self._store, self._topic, self._navigator = store, topic, navigator
        self._runner, self._ui = navigator.game.runner, navigator.game.ui
        self._pushes, self._behind = 0, False
        self._own: dict[Session, str] = {}
        self._last_table: object = None
        self._last_sample: object = None

    def restore(self) -> None:
        try:
            if text := self._store.load("table", self._topic).text:
                self._resume(msgspec.json.decode(text, type=KeptTable))
            self._take_what_was_sent()
        except (GardenError, msgspec.DecodeError) as error:
            self._ui.say(Notice(f"Your last game could not be opened: {error}", "error"))
            self._last_table = self._state()

    def note(self) -> None:
        """Call it whenever the page is shown."""
        mode, state = self._navigator.mode, self._state()
        changed, self._last_table = state != self._last_table, state
        try:
            if changed or self._behind:
                self._behind = True
                kept = KeptTable(files.to_text(self._runner.session.record()), *state[1:])
                update(self._store, "table", self._topic, lambda _: to_json(kept))
                self._behind = False
            if self._store.visitor.nickname and isinstance(mode, ExperimentMode):
                self._note_sample(mode.experiment)
        except GardenError as error:
            if changed or not self._ui.notice:
                unkept = f"Your game is not being kept. {error} Use Save / open before you leave."
                self._ui.say(Notice(unkept, "error"))

    def _note_sample(self, experiment: ExperimentState) -> None:
        runner = experiment.runner
        state = runner, runner.trials, experiment.focus, experiment.arms[0].theory_known
        if state != self._last_sample and not runner.running:
            keep_sample(self._store, experiment)
            self._last_sample = state

    def _state(self) -> tuple[Any, ...]:
        session, learning = self._runner.session, self._navigator.learning
        return (
            (session, len(session.actions)),
            session.number,
            sorted(self._ui.hidden),
            self._runner.real_dice,
            session.open_hands,
            learning.index if learning and self._navigator.mode is learning else None,
            sorted(learning.done) if learning else [],
            self._pushes,
            self._own.get(session, ""),
        )

    def _resume(self, kept: KeptTable) -> None:
        runner, navigator, record = (
            self._runner,
            self._navigator,
            files.read(kept.record.encode(), "it"),
        )
        assert isinstance(record, Record)
        if files.to_text(record.game) == files.to_text(runner.session.game):
            # A file has a person in the seat of a Python function.
            record = Record(runner.session.game, record.seed, record.actions)
        session, self._pushes = Session(record, kept.number, kept.open_hands), kept.pushes
        self._own[session] = kept.own
        runner.return_to(session)
        runner.use_real_dice(kept.real_dice)
        self._ui.hide(set(kept.hidden) & set(panel_ids(runner.presenter)))
        if kept.learning is not None:
            navigator.learn(kept.learning, kept.learnt)
        elif session.step > session.first_step and not isinstance(session.prompt, Over):
            navigator.play()
            self._ui.say("Your game is back, just as you left it.")

    def _take_what_was_sent(self) -> None:
        runner, sent = self._runner, self._store.sent()
        if sent and sent.number > self._pushes:
            game = files.read(sent.text.encode(), "your teacher’s file")
            if isinstance(game, Record):
                game = Record(
                    game.game, game_seed(game.seed, 0, self._store.visitor.luck), game.actions
                )
            if own := self._own.get(runner.session):
                runner.open(files.read(own.encode(), "it"), "")
            own = files.to_text(runner.session.record())
            runner.open(game, "Your teacher sent this.")
            self._own[runner.session], self._pushes = own, sent.number
