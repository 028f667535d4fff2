"""One student at one lesson, at practice or at a test: keeping their work, and handing it in."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from secrets import token_hex
from typing import NamedTuple

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput, GardenError
from garden_engines.seeds import fresh_seed, game_seed
from garden_widgets.kit import commands as do
from garden_widgets.kit.notices import Notice, as_notice
from garden_widgets.kit.pacing import is_held, is_resent, pace_of
from garden_widgets.kit.ports import Feedback, Job, Store, StoreTrouble
from garden_widgets.teaching.model.outline import Outline, topic_of, topic_of_work
from garden_widgets.teaching.model.work import LONGEST_NAME, Activity, Work, read_work
from garden_widgets.teaching.paper.hand_in import read_hand_in
from garden_widgets.teaching.screen.kept_work import KeptWork

WORK = "work"
"""The place of a notice that is about no one question."""
NAME = ""
"""Among the boxes, the one for the student's name. No prompt has that id."""

_ANSWERS = do.CHECK, do.PREDICT, do.DRAFT_ANSWER
_MOST_PUT_OFF = 200

Download = Callable[[str, str], None]


class Result(NamedTuple):
    """For a learning platform."""

    got: int | None
    """None while there is no mark yet."""
    of: int
    done: bool


class WorkSession(ABC):
    def __init__(
        self,
        store: Store,
        activity: Activity,
        setup: str,
        number: int = 0,
        seed: int | None = None,
        predictions: Collection[str] = (),
    ) -> None:
        self.store, self.key = store, topic_of(activity, number, setup)
        self.nickname = store.visitor.nickname
        """Only a student in a class has one."""
        self._seed = seed
        self.work = self._fresh_work(Work(activity=activity, lesson=number, setup=setup, seed=0))
        self.restored = False
        """Nothing is stored until what is there has been read."""
        self.sitting = 0
        """Counts the times that the work was replaced, so that boxes are filled in afresh."""
        self.fillings = Counter[str]()
        """Likewise for each written answer that was changed other than by typing in its box.

        A question's form is counted under its name and a slash.
        """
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
        self.feedback: Mapping[str, Feedback] = {}
        """From the teacher, by question or prompt."""
        self.watchers: list[Job] = []
        self._put_off: list[do.Call] = []
        self._kept = KeptWork(store, self.key, predictions)

    @property
    @abstractmethod
    def score(self) -> str:
        """A sentence."""

    @property
    @abstractmethod
    def result(self) -> Result: ...

    @property
    def is_waiting(self) -> bool:
        """For the browser to say what it has kept."""
        return not (self.restored or self.unkept)

    @property
    def may_download(self) -> bool:
        return True

    def join_class(self, outline: Outline) -> None:
        self._kept.publish(outline)
        self._restore(do.Stored())
        self.changed()

    def changed(self) -> None:
        """Keeps the work, and shows it."""
        with suppress(StoreTrouble):
            self.feedback = self.store.feedback(self.key)
        if self.restored:
            try:
                if newer := self._kept.sync(self.work):
                    self._catch_up(newer)
                self.unkept = ""
            except GardenError as error:
                self.unkept = f"Your work is not being kept. {error}"
        for watcher in self.watchers:
            watcher()

    def receive(self, call: do.Call, download: Download) -> None:
        """An answer that comes late, at a time when none is taken, waits until one is."""
        calls, self._put_off = [*self._put_off[-_MOST_PUT_OFF:], call], []
        for each in calls:
            if self._is_untimely(each):
                self._put_off += [each] * (is_resent(each) or each.command is do.DRAFT_ANSWER)
            elif not is_held(self.store, each):
                self._obey(each, download)

    def _is_untimely(self, call: do.Call) -> bool:
        return call.command in _ANSWERS and not pace_of(self.store).takes_answers

    def _obey(self, call: do.Call, download: Download) -> None:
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

    @abstractmethod
    def _hand_in(self) -> tuple[str, str]:
        """The file's name and its text."""

    def _check_file(self, work: Work) -> None:
        self._check_fit(work)

    def _handlers(self, download: Download) -> do.Handlers:
        for_everyone: do.Handlers = {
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
        if self.store.visitor.on_platform:
            unread: do.Handlers = {} if self.restored else {do.START_AGAIN: self._start_again}
            return {**for_everyone, do.RESTORE: self._restore, **unread}
        return for_everyone if self.nickname else {**for_everyone, **outside_a_class}

    def _fresh_work(self, like: Work) -> Work:
        seed = fresh_seed() if self._seed is None else self._seed
        if self.nickname:
            seed = game_seed(seed, 0, self.store.visitor.luck)
        return Work(
            activity=like.activity,
            lesson=like.lesson,
            setup=like.setup,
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
        if (work.activity, work.lesson) != (self.work.activity, self.work.lesson):
            lesson = f"lesson {work.lesson}" if work.lesson else "a teacher’s own lesson"
            whose = {"lesson": lesson, "practice": "practice", "test": "a test"}[work.activity]
            raise BadInput(f"these answers are for {whose}. Open them there.")
        if topic_of_work(work) != self.key:
            other = "another test" if work.activity == "test" else "another set-up of this lesson"
            raise BadInput(f"these answers are for {other}. Open them in that one.")

    def _take_up(self, work: Work) -> None:
        self._check_fit(work)
        self.work, self.sitting, self.layings = work, self.sitting + 1, self.layings + 1

    def _catch_up(self, newer: Work) -> None:
        """The page stays at its step, and its tables stay unless their games have moved on."""
        work, before = self.work, self.work.to_text()
        if newer.id != work.id:
            self._take_up(newer)
        else:
            self.fillings.update(n for n in newer.notes if newer.notes[n] != work.notes.get(n))
            self.fillings.update([NAME] * (newer.name != work.name))
            work.answers, work.notes, work.wording = newer.answers, newer.notes, newer.wording
            self.fillings.update(
                f"{n}/" for n in newer.drafts if newer.drafts[n] != work.drafts.get(n)
            )
            work.drafts, work.handed_in = newer.drafts, newer.handed_in
            work.practice, work.passed = newer.practice, newer.passed
            work.name, work.skipped_ahead = newer.name, newer.skipped_ahead
            played = newer.seed, newer.marks, newer.rounds, newer.runs
            if played != (work.seed, work.marks, work.rounds, work.runs):
                work.seed, work.marks, work.rounds, work.runs = played
                self.layings += 1
        self._kept.rebase(self.work.to_text())
        self.caught_up |= self.work.to_text() != before

    def _name(self, box: Mapping[str, str]) -> None:
        self.work.name = box["text"][:LONGEST_NAME]

    def _open_menu(self, showing: str) -> None:
        self.menu, self.focus = showing, "menu"

    def _download(self, download: Download) -> None:
        if self.may_download:
            name, text = self._hand_in()
            download(name, text)
            self.notices[WORK] = Notice(f"Sent to your downloads as {name}.")

    def _start_again(self) -> None:
        self.menu, self.focus, self.restored, self.unkept = "", "step", True, ""
        self._take_up(self._fresh_work(self.work))

    def _upload(self, file: do.Upload) -> None:
        data = file.data.ljust(min(file.size, documents.MAX_FILE_BYTES + 1))
        work = read_hand_in(data, file.name)
        with inside(file.name):
            self._check_file(work)
        self.offered, self.menu, self.focus = work, "replace", "menu"
        if not (self.work.answers or self.work.practice or self.work.drafts):
            self._replace()

    def _replace(self) -> None:
        if self.offered:
            self._take_up(self.offered)
            self.menu, self.offered = "open", None
            self.notices[WORK] = Notice("Those answers are open.")
