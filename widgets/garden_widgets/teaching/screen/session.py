"""One student at one lesson: their work, what each command does to it, and what is on show."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from secrets import token_hex

import msgspec

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput, GardenError
from garden_engines.seeds import fresh_seed, game_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.notices import Notice, as_notice
from garden_widgets.kit.ports import Job, Store, StoreTrouble
from garden_widgets.teaching.lessons.outlining import outline_of
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.model.merging import merge_note
from garden_widgets.teaching.model.plan import Plan
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import (
    LONGEST_NAME,
    LONGEST_NOTE,
    MOST_TRIES,
    Answer,
    Work,
    read_work,
)
from garden_widgets.teaching.paper.hand_in import check_games, hand_in, read_hand_in
from garden_widgets.teaching.screen.kept_work import KeptWork

WORK = "work"
"""The place of a notice that is about no one question."""
NAME = ""
"""Among the boxes, the one for the student's name. No prompt has that id."""


class LessonSession:
    def __init__(self, describe: Callable[[], LessonSpec], store: Store) -> None:
        self._describe, self._store = describe, store
        self.nickname = store.visitor.nickname
        """Only a student in a class has one."""
        self.work = self._fresh_work()
        self.restored = False
        """Nothing is stored until what is there has been read."""
        self.sitting = 0
        """Counts the times that the work was replaced, so that boxes are filled in afresh."""
        self.fillings = Counter[str]()
        """Likewise for each written answer that was changed other than by typing in its box."""
        self.layings = 0
        """Likewise for the games and trials, whose tables are then made again."""
        self.caught_up = False
        """Whether work from another page has come in since the last press."""
        self.notices: dict[str, Notice] = {}
        self.unkept = ""
        """Why the work is not being kept, if it is not."""
        self.menu = ""
        self.offered: Work | None = None
        """From a file, until the student agrees to replace their work with it."""
        self.focus, self.presses = "", 0
        self.watchers: list[Job] = []
        self._kept = KeptWork(store, self.lesson.key, self.plan.predictions)

    @property
    def lesson(self) -> LessonSpec:
        return self._describe()

    @property
    def plan(self) -> Plan:
        return self.lesson.plan

    @property
    def waits_for_prediction(self) -> bool:
        return self.lesson.waits_for_prediction(self.work)

    @property
    def untried(self) -> list[str]:
        """The questions that the explanation would spoil."""
        names = () if self.work.skipped_ahead else self.lesson.before_explaining or ()
        answers = ((name, self.work.answer(name)) for name in names)
        untried = [name for name, answer in answers if not (answer.tries or answer.shown)]
        return untried or [*self.lesson.mysteries(self.work)]

    @property
    def tally_is_full(self) -> bool:
        return len(self.work.marks) >= self.plan.tally.goal

    def spoilt_by(self, names: Sequence[str]) -> list[str]:
        """The open questions that these would answer."""
        mysteries = self.lesson.mysteries(self.work).items()
        return [name for name, spoilers in mysteries if set(spoilers) & set(names)]

    def question(self, name: str) -> CheckedQuestion:
        return self.lesson.question(name, self.work.marks)

    def join_class(self, steps: list[str]) -> None:
        self._kept.publish(outline_of(self.lesson, steps, self._store.visitor.address))
        self._restore(do.Stored())
        self.changed()

    def changed(self) -> None:
        """Keeps the work, and shows it."""
        self.work.rename(self.lesson.new_ids)
        if self.restored:
            try:
                if newer := self._kept.sync(self.work):
                    self._catch_up(newer)
                self.unkept = ""
            except GardenError as error:
                self.unkept = f"Your work is not being kept. {error}"
        for watcher in self.watchers:
            watcher()

    def receive(self, call: do.Call, download: Callable[[str, str], None]) -> None:
        if not call.command.quiet:
            self.notices, self.focus, self.presses = {}, "", self.presses + 1
            self.caught_up = False
        if handler := self._handlers(download).get(call.command):
            handler(*call.arguments)

    def guarded(self, job: Job) -> None:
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

    def _handlers(self, download: Callable[[str, str], None]) -> do.Handlers:
        for_everyone: do.Handlers = {
            do.GO: self._go,
            do.SKIP_AHEAD: self._skip_ahead,
            do.PREDICT: self._predict,
            do.CHECK: self._check,
            do.HINT: self._hint,
            do.SOLUTION: self._solution,
            do.TURN_TO: self._turn_to,
            do.NOTE: self._note,
            do.CATCH_UP: lambda: None,
            do.MENU: self._open_menu,
            do.DOWNLOAD: lambda: self._download(download),
        }
        # In a class, these would give a real name or undo a prediction.
        outside_a_class: do.Handlers = {
            do.RESTORE: self._restore,
            do.NAME: self._name,
            do.START_AGAIN: self._start_again,
            do.UPLOAD: self._upload,
            do.REPLACE: self._replace,
        }
        return for_everyone if self.nickname else {**for_everyone, **outside_a_class}

    def _fresh_work(self) -> Work:
        lesson = self.lesson
        seed = fresh_seed() if lesson.seed is None else lesson.seed
        if self.nickname:
            seed = game_seed(seed, 0, self._store.visitor.luck)
        return Work(
            lesson=lesson.topic.number,
            setup=lesson.setup,
            seed=seed,
            id=token_hex(8),
            name=self.nickname,
        )

    def _restore(self, stored: do.Stored) -> None:
        if self.restored and not stored.blocked:
            self._kept.rebase(stored.since)
            return
        try:
            if text := self._kept.load():
                with inside("Your earlier work is untouched, but it cannot be opened"):
                    self._take_up(read_work(text))
            self.restored, self.unkept = True, ""
        except GardenError as error:
            cause = str(error)
            if self.nickname and isinstance(error, StoreTrouble):
                cause = f"Your earlier work cannot be read. {error} Then reload this page."
            self.restored = False
            self.unkept = f"{cause} New work will not be kept."

    def _check_fit(self, work: Work) -> None:
        if work.lesson != self.work.lesson:
            whose = f"lesson {work.lesson}" if work.lesson else "a teacher’s own lesson"
            raise BadInput(f"these answers are for {whose}. Open them there.")
        if work.setup != self.work.setup:
            raise BadInput(
                "these answers are for another set-up of this lesson. Open them in that one."
            )

    def _take_up(self, work: Work) -> None:
        self._check_fit(work)
        marks = [mark for mark in work.marks if mark in self.plan.tally.outcomes]
        self.work = msgspec.structs.replace(work, asked=[], marks=marks)
        self.sitting, self.layings = self.sitting + 1, self.layings + 1

    def _catch_up(self, newer: Work) -> None:
        """The page stays at its step, and its tables stay unless their games have moved on."""
        work, before = self.work, self.work.to_text()
        if newer.id != work.id:
            self._take_up(newer)
        else:
            self.fillings.update(n for n in newer.notes if newer.notes[n] != work.notes.get(n))
            self.fillings.update([NAME] * (newer.name != work.name))
            work.answers, work.notes, work.wording = newer.answers, newer.notes, newer.wording
            work.name, work.skipped_ahead = newer.name, newer.skipped_ahead
            played = newer.seed, newer.marks, newer.rounds, newer.runs
            if played != (work.seed, work.marks, work.rounds, work.runs):
                work.seed, work.marks, work.rounds, work.runs = played
                self.layings += 1
        self._kept.rebase(self.work.to_text())
        self.caught_up |= self.work.to_text() != before

    def _go(self, step: int) -> None:
        self.work.step, self.menu, self.focus = min(max(step, 0), 999), "", "step"

    def _skip_ahead(self) -> None:
        self.work.skipped_ahead, self.focus = True, "step"

    def _predict(self, form: Mapping[str, str]) -> None:
        """They are all locked in together, or none is."""
        tries = {}
        for name, question in self.plan.predictions.items():
            try:
                tries[name] = question.mark(form.get(name, ""), strictly=False)
            except GardenError as error:
                self.notices[name] = Notice(str(error), "refusal")
        if self.waits_for_prediction and not self.notices:
            self.work.answers |= {name: Answer([each]) for name, each in tries.items()}
            self.focus = "next"

    def _check(self, form: Mapping[str, str]) -> None:
        name = form["question"]
        answer = self._answer(name)
        try:
            marked = self.question(name).mark(form.get(name, ""))
        except GardenError as error:
            self.notices[name] = Notice(str(error), "refusal")
            return
        # What the browser sends again may have arrived the first time.
        repeated = marked in (answer.tries if do.RESENT in form else answer.tries[-1:])
        if not (answer.settled or repeated):
            answer.tries[MOST_TRIES - 1 :] = [marked]
            self.work.wording[name] = self.question(name).text
        self.focus = f"after {name}" if answer.settled else ""

    def _hint(self, name: str) -> None:
        answer = self._answer(name)
        answer.hints = min(answer.hints + (not answer.settled), len(self.question(name).hints))
        self.focus = f"hint {name}"

    def _solution(self, name: str) -> None:
        answer = self._answer(name)
        if answer.hints >= len(self.question(name).hints) and not answer.right:
            answer.shown, self.focus = True, f"after {name}"

    def _turn_to(self, name: str) -> None:
        self._answer(name)
        self.focus = f"question {name}"

    def _note(self, box: Mapping[str, str]) -> None:
        """The box says what it held before, in case the work has other words by now."""
        name, notes = box["name"], self.work.notes
        if prompt := self.lesson.prompts.get(name):
            kept = notes.get(name, "")
            typed = box["text"][: max(LONGEST_NOTE, len(kept))]
            notes[name] = merge_note(box.get("was", kept), typed, kept)
            self.work.wording[name] = prompt
            self.fillings[name] += notes[name] != typed or do.RESENT in box

    def _name(self, box: Mapping[str, str]) -> None:
        self.work.name = box["text"][:LONGEST_NAME]

    def _open_menu(self, showing: str) -> None:
        self.menu, self.focus = showing, "menu"

    def _download(self, download: Callable[[str, str], None]) -> None:
        name, text = hand_in(self.lesson, self.work)
        download(name, text)
        self.notices[WORK] = Notice(f"Sent to your downloads as {name}.")

    def _start_again(self) -> None:
        self.menu, self.focus, self.restored, self.unkept = "", "step", True, ""
        self._take_up(self._fresh_work())

    def _upload(self, file: do.Upload) -> None:
        data = file.data.ljust(min(file.size, documents.MAX_FILE_BYTES + 1))
        work = read_hand_in(data, file.name)
        with inside(file.name):
            self._check_fit(work)
            check_games(self.lesson, work)
        self.offered, self.menu, self.focus = work, "replace", "menu"
        if not self.work.answers:
            self._replace()

    def _replace(self) -> None:
        if self.offered:
            self._take_up(self.offered)
            self.menu, self.offered = "open", None
            self.notices[WORK] = Notice("Those answers are open.")

    def _answer(self, name: str) -> Answer:
        if self.waits_for_prediction or name not in self.lesson.asked:
            raise BadInput("That question is not open yet.")
        self.work.turn_to(name)
        return self.work.answers.setdefault(name, Answer())
