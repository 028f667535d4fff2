"""Keeps a page's game on the server, brings it back, and takes up one that the teacher sends."""

from collections import Counter
from typing import TYPE_CHECKING, Any

import msgspec

from garden_engines import files
from garden_engines.errors import GardenError
from garden_engines.game import AnyGame, Over
from garden_engines.record import Record
from garden_engines.seeds import game_seed
from garden_widgets.classroom import register
from garden_widgets.classroom.outline import digest
from garden_widgets.classroom.visit import Visit, kept_by, this_student
from garden_widgets.table.experiment.room import ExperimentRoom
from garden_widgets.table.experiment.sampling import keep_sample
from garden_widgets.table.session import Session
from garden_widgets.table.sight import Notice, panel_ids

if TYPE_CHECKING:
    from garden_widgets.table.controller import Controller

_tables = Counter[str]()
"""How many tables this page has made with each set-up."""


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


def tables_of(owner: str) -> dict[str, str]:
    """The saved game of each of a browser's tables, by topic."""
    tables = (kept for kept in kept_by(owner, "table") if not kept.topic.startswith("scorer"))
    return {kept.topic: msgspec.json.decode(kept.text, type=KeptTable).record for kept in tables}


class Keeper:
    """The browser holds only a token, since a record has every secret in it."""

    def __init__(self, visit: Visit, source: AnyGame | files.AnyRecord) -> None:
        self._visit, self._game = visit, source.game if isinstance(source, Record) else source
        # If the notebook's set-up has been edited since, the old game is not this page's.
        setup = digest(files.to_text(source))
        _tables[setup] += 1
        self._topic = f"{visit.address} {setup} {_tables[setup]}"
        self._pushes = 0
        self._own: dict[Session, str] = {}
        self._last_table: object = None
        self._behind = False
        self._last_sample: object = None

    def restore(self, table: "Controller") -> None:
        try:
            if text := self._visit.read("table", self._topic):
                self._resume(table, msgspec.json.decode(text, type=KeptTable))
            self._take_push(table)
        except (GardenError, msgspec.DecodeError) as error:
            table.screen.notice = Notice(f"Your last game could not be opened: {error}", "error")
            self._last_table = self._state(table)

    def note(self, table: "Controller") -> None:
        """Call it whenever the page is shown."""
        room, state = table.laboratory.room, self._state(table)
        changed, self._last_table = state != self._last_table, state
        try:
            if changed or self._behind:
                self._behind = True
                kept = KeptTable(files.to_text(table.dealer.session.record()), *state[1:])
                self._visit.keep("table", self._topic, msgspec.json.encode(kept).decode())
                self._behind = False
            if self._visit.student and isinstance(room, ExperimentRoom):
                self._note_sample(room)
        except GardenError as error:
            if changed or not table.screen.notice:
                unkept = f"Your game is not being kept. {error} Use Save / open before you leave."
                table.screen.notice = Notice(unkept, "error")

    def _note_sample(self, room: ExperimentRoom) -> None:
        bench = room.bench
        state = bench.runner, bench.runner.trials, bench.focus, bench.arms[0].theory_known
        if state != self._last_sample and not bench.runner.running:
            keep_sample(self._visit, bench)
            self._last_sample = state

    def _state(self, table: "Controller") -> tuple[Any, ...]:
        session, screen = table.dealer.session, table.screen
        return (
            (session, len(session.actions)),
            session.number,
            sorted(screen.hidden),
            screen.real_dice,
            session.open_hands,
            *table.tutor.place,
            self._pushes,
            self._own.get(session, ""),
        )

    def _resume(self, table: "Controller", kept: KeptTable) -> None:
        record = files.read(kept.record.encode(), "it")
        assert isinstance(record, Record)
        if files.to_text(record.game) == files.to_text(self._game):
            # A file has a person in the seat of a Python function.
            record = Record(self._game, record.seed, record.actions)
        session, screen, self._pushes = Session(record, kept.number), table.screen, kept.pushes
        session.open_hands, screen.real_dice = kept.open_hands, kept.real_dice
        self._own[session] = kept.own
        going = session.step > session.first_step and not isinstance(session.prompt, Over)
        if going or kept.learning is not None:
            table.tutor.close()
        table.dealer.return_to(session)
        screen.hidden = set(kept.hidden) & set(panel_ids(table.dealer.presenter))
        if kept.learning is not None:
            table.tutor.resume(table.dealer.presenter.walkthrough(), kept.learning, kept.learnt)
        elif table.tutor.dealer:
            table.tutor.go_to(0)
        elif going:
            screen.notice = Notice("Your game is back, just as you left it.")

    def _take_push(self, table: "Controller") -> None:
        group = register.class_numbered(self._visit.class_id)
        if not (group and group.pushed and group.address == self._visit.address):
            return
        if group.pushes > self._pushes:
            sent = files.read(group.pushed.encode(), "your teacher’s file")
            if isinstance(sent, Record):
                sent = Record(sent.game, game_seed(sent.seed, 0, this_student()), sent.actions)
            dealer = table.dealer
            if own := self._own.get(dealer.session):
                dealer.open(files.read(own.encode(), "it"), "")
            own = files.to_text(dealer.session.record())
            dealer.open(sent, "Your teacher sent this.")
            self._own[dealer.session] = own
            self._pushes = group.pushes
