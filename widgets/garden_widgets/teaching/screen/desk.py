"""One student at one lesson: their work, what each button does to it, and what is on show."""

import re
from collections.abc import Callable, Mapping, Sequence
from secrets import token_hex
from typing import TYPE_CHECKING, Any

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput, GardenError
from garden_engines.seeds import fresh_seed, game_seed
from garden_widgets.classroom.database import DatabaseTrouble
from garden_widgets.classroom.outline import Outline, keep_outline, lesson_topic
from garden_widgets.classroom.visit import this_student, this_visit
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.hosting import as_notice
from garden_widgets.table.sight import Notice
from garden_widgets.teaching.asks import Ask
from garden_widgets.teaching.hand_in import REASON, check_games, hand_in, read_hand_in
from garden_widgets.teaching.lesson import Lesson
from garden_widgets.teaching.outlining import outline_of
from garden_widgets.teaching.plan import TALLY
from garden_widgets.teaching.work import (
    LONGEST_NAME,
    LONGEST_NOTE,
    MOST_TRIES,
    Answer,
    Work,
    read_work,
)

if TYPE_CHECKING:
    from garden_widgets.table.widget import Table

WORK = "work"
"""The place of a notice that is about no one question."""
_NOT_IN_CLASS = ("restore", "name", "start_again", "upload", "replace")
"""They would give a real name, or undo a prediction."""


class Desk:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.plan = lesson, lesson._plan
        self._topic, self._kept = lesson_topic(lesson._topic.number, lesson._setup), ""
        visit = this_visit()
        self.pupil = visit if visit and visit.student else None
        """In a class, the server keeps the work, and the browser keeps none."""
        self._outline: Outline | None = None
        """What pooling needs, until the server has kept it."""
        self.work = self.fresh_work()
        self.restored = False
        """Nothing is stored in the browser until what is there has been read."""
        self.sitting = 0
        """Counts the times that the work was replaced, so that boxes are filled in afresh."""
        self.notices: dict[str, Notice] = {}
        self.unkept = ""
        """Why the browser is not keeping the work, if it is not."""
        self.menu = ""
        self.offered: Work | None = None
        """From a file, until the student agrees to replace their work with it."""
        self.focus, self.presses = "", 0
        self.tables: dict[object, Table] = {}
        self.watchers: list[Job] = []
        self.clock = Clock(self._guarded)
        self._commands = _Commands(self)

    @property
    def storage_key(self) -> str:
        return f"garden-odds {self._topic}"

    @property
    def waits_for_prediction(self) -> bool:
        return self.lesson._waits_for_prediction(self.work)

    @property
    def untried(self) -> list[str]:
        """The questions that the explanation would spoil."""
        names = [] if self.work.skipped_ahead else self.lesson._before_explaining or []
        answers = ((name, self.work.answer(name)) for name in names)
        untried = [name for name, answer in answers if not (answer.tries or answer.shown)]
        return untried or [*self.lesson._keeping_a_mystery(self.work)]

    def spoilt_by(self, names: Sequence[str]) -> list[str]:
        """The open questions that these would answer."""
        mysteries = self.lesson._keeping_a_mystery(self.work).items()
        return [name for name, spoilers in mysteries if set(spoilers) & set(names)]

    @property
    def tally_is_full(self) -> bool:
        return len(self.work.marks) >= self.plan.tally.goal

    def ask(self, name: str) -> Ask:
        return self.plan.tally.ask(self.work.marks) if name == TALLY else self.lesson._asks[name]

    def fresh_work(self) -> Work:
        lesson = self.lesson
        seed = fresh_seed() if lesson._seed is None else lesson._seed
        if self.pupil:
            seed = game_seed(seed, 0, this_student())
        name = self.pupil.nickname if self.pupil else ""
        return Work(
            lesson=lesson._topic.number, setup=lesson._setup, seed=seed, id=token_hex(8), name=name
        )

    def join_class(self, steps: list[str]) -> None:
        """Takes up the work that the server has kept, if this page is a student's."""
        if self.pupil:
            self._outline = outline_of(self.lesson, steps)
            try:
                self._commands.restore({"text": self.pupil.read("lesson", self._topic)})
            except DatabaseTrouble as error:
                self.unkept = (
                    f"Your earlier work cannot be read. {error} Then reload this page. "
                    "New answers will not be kept: download them before you leave."
                )
            self.changed()

    def check_fit(self, work: Work) -> None:
        if work.lesson != self.work.lesson:
            raise BadInput(f"these answers are for lesson {work.lesson}. Open them there.")
        if work.setup != self.work.setup:
            raise BadInput(
                "these answers are for another set-up of this lesson. Open them in that one."
            )

    def take_up(self, work: Work) -> None:
        self.check_fit(work)
        work.asked = []
        work.marks = [mark for mark in work.marks if mark in self.plan.tally.outcomes]
        old, self.tables = self.tables, {}
        self.work, self.sitting = work, self.sitting + 1
        self.changed()
        for table in old.values():
            table.close()

    def changed(self) -> None:
        if self.pupil and self.restored and self.work.to_text() != self._kept:
            try:
                if self._outline:
                    keep_outline(self._topic, self._outline)
                    self._outline = None
                self.pupil.keep("lesson", self._topic, self.work.to_text())
                self._kept, self.unkept = self.work.to_text(), ""
            except GardenError as error:
                self.unkept = f"Your work is not being kept. {error} Download it before you leave."
        for watcher in self.watchers:
            watcher()

    def receive(
        self,
        message: Mapping[str, Any],
        buffers: Sequence[memoryview],
        send: Callable[[object], None],
    ) -> None:
        name, value = str(message["do"]), message.get("value")
        if name not in ("note", "name", "restore"):
            self.notices, self.focus, self.presses = {}, "", self.presses + 1
        if not re.fullmatch("[a-z][a-z_]*", name):
            raise ValueError(f"{name} is not a command.")
        if self.pupil and name in _NOT_IN_CLASS:
            return
        if name == "download":
            file, text = hand_in(self.lesson, self.work)
            send({"download": file, "text": text})
            self.notices[WORK] = Notice(f"Sent to your downloads as {file}.")
        else:
            getattr(self._commands, name)(*([] if value is None else [value]), *map(bytes, buffers))

    def _guarded(self, job: Job) -> None:
        try:
            job()
        except Exception as error:
            self.notices[WORK] = as_notice(error, "Your answers are safe.")
            self.menu = self.menu or "open"
        try:
            self.changed()
        except Exception as error:
            # The step that cannot be made would otherwise fail again after every reload.
            self.notices[WORK] = as_notice(error, "Your answers are safe.")
            self.work.step, self.menu = 0, "open"
            self.changed()


class _Commands:
    """A button's `data-do` is a method's name."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def restore(self, stored: Mapping[str, Any]) -> None:
        """What the browser has kept. `newer` means that another tab has just changed it."""
        desk = self._desk
        if desk.restored and not stored.get("newer"):
            return
        try:
            if stored.get("blocked"):
                raise BadInput("This browser is not letting the page store anything.")
            if stored.get("text"):
                with inside("Your earlier work is untouched, but it cannot be opened"):
                    desk.take_up(read_work(stored["text"]))
            desk.restored, desk.unkept = True, ""
        except GardenError as error:
            desk.restored = False
            desk.unkept = f"{error} New answers will not be kept: download them before you leave."

    def go(self, step: str) -> None:
        self._desk.work.step, self._desk.menu, self._desk.focus = (
            min(max(int(step), 0), 999),
            "",
            "step",
        )

    def skip_ahead(self) -> None:
        self._desk.work.skipped_ahead, self._desk.focus = True, "step"

    def predict(self, form: Mapping[str, str]) -> None:
        """They are all locked in together, or none is."""
        desk, tries = self._desk, {}
        for name, ask in desk.plan.predictions.items():
            try:
                tries[name] = ask.mark(form.get(name, ""), strictly=False)
            except GardenError as error:
                desk.notices[name] = Notice(str(error), "refusal")
        if desk.waits_for_prediction and not desk.notices:
            desk.work.answers |= {name: Answer([each]) for name, each in tries.items()}
            desk.focus = "next"

    def check(self, form: Mapping[str, str]) -> None:
        desk, name = self._desk, form["question"]
        answer = self._answer(name)
        try:
            marked = desk.ask(name).mark(form.get(name, ""))
        except GardenError as error:
            desk.notices[name] = Notice(str(error), "refusal")
            return
        if not answer.settled and [marked] != answer.tries[-1:]:
            answer.tries[MOST_TRIES - 1 :] = [marked]
        desk.focus = f"after {name}" * answer.settled

    def hint(self, name: str) -> None:
        answer = self._answer(name)
        answer.hints = min(answer.hints + (not answer.settled), len(self._desk.ask(name).hints))
        self._desk.focus = f"hint {name}"

    def solution(self, name: str) -> None:
        answer = self._answer(name)
        if answer.hints >= len(self._desk.ask(name).hints) and not answer.right:
            answer.shown, self._desk.focus = True, f"after {name}"

    def turn_to(self, name: str) -> None:
        self._answer(name)
        self._desk.focus = f"question {name}"

    def note(self, box: Mapping[str, str]) -> None:
        if box["name"] in (REASON, *self._desk.lesson._prompts):
            self._desk.work.notes[box["name"]] = box["text"][:LONGEST_NOTE]

    def name(self, box: Mapping[str, str]) -> None:
        self._desk.work.name = box["text"][:LONGEST_NAME]

    def menu(self, showing: str = "") -> None:
        self._desk.menu, self._desk.focus = showing, "menu"

    def start_again(self) -> None:
        self._desk.menu, self._desk.focus = "", "step"
        self._desk.restored, self._desk.unkept = True, ""
        self._desk.take_up(self._desk.fresh_work())

    def upload(self, file: tuple[str, int], data: bytes) -> None:
        name, size, *_ = file
        desk = self._desk
        work = read_hand_in(data.ljust(min(size, documents.MAX_FILE_BYTES + 1)), name)
        with inside(name):
            desk.check_fit(work)
            check_games(desk.lesson, work)
        desk.offered, desk.menu, desk.focus = work, "replace", "menu"
        if not desk.work.answers:
            self.replace()

    def replace(self) -> None:
        desk = self._desk
        if desk.offered:
            desk.take_up(desk.offered)
            desk.notices[WORK], desk.menu, desk.offered = (
                Notice("Those answers are open."),
                "open",
                None,
            )

    def _answer(self, name: str) -> Answer:
        desk = self._desk
        if desk.waits_for_prediction or name not in desk.lesson._asked:
            raise BadInput("That question is not open yet.")
        desk.work.turn_to(name)
        return desk.work.answers.setdefault(name, Answer())
