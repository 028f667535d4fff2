"""One student at one lesson: what each command does to their work, and what is on show."""

from collections.abc import Callable, Mapping, Sequence

import msgspec

from garden_engines.errors import BadInput, GardenError
from garden_widgets.kit import commands as do
from garden_widgets.kit.notices import Notice
from garden_widgets.kit.pacing import Pace, pace_of
from garden_widgets.kit.ports import Store
from garden_widgets.teaching.lessons.spec import STRETCH, LessonSpec
from garden_widgets.teaching.model.merging import merge_note
from garden_widgets.teaching.model.plan import Plan
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import LONGEST_NOTE, Answer, Work
from garden_widgets.teaching.paper.hand_in import check_games, hand_in, score
from garden_widgets.teaching.practice import progress
from garden_widgets.teaching.practice.of_lessons import skill_for
from garden_widgets.teaching.practice.progress import Fresh
from garden_widgets.teaching.screen.answering import AnsweringSession
from garden_widgets.teaching.screen.session import Download, Result

AT_THE_END = "the end"
"""Where an early finisher's fresh questions are. No question has that name."""


class LessonSession(AnsweringSession):
    def __init__(self, describe: Callable[[], LessonSpec], store: Store) -> None:
        self._describe, lesson = describe, describe()
        super().__init__(
            store, "lesson", lesson.setup, lesson.topic.number, lesson.seed, lesson.plan.predictions
        )
        self.practising = ""
        """The question that a fresh one stands in for."""
        self.steps: Sequence[Sequence[str]] = ()
        """On a page: each step's questions."""
        self.open_steps: Sequence[int] = ()
        """If the teacher is holding the class to some."""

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

    @property
    def may_download(self) -> bool:
        """The file has the questions of the closed steps too."""
        return not self.open_steps or bool(self.unkept)

    @property
    def score(self) -> str:
        return score(self.lesson, self.work)

    @property
    def result(self) -> Result:
        answers = [self.work.answer(name) for name in self.lesson.asked if name != STRETCH]
        return Result(sum(a.right for a in answers), len(answers), all(a.settled for a in answers))

    def spoilt_by(self, names: Sequence[str]) -> list[str]:
        """The open questions that these would answer."""
        mysteries = self.lesson.mysteries(self.work).items()
        return [name for name, spoilers in mysteries if set(spoilers) & set(names)]

    def question(self, name: str) -> CheckedQuestion:
        return (
            super().question(name)
            if Fresh.read(name)
            else self.lesson.question(name, self.work.marks)
        )

    def skill_at(self, place: str) -> str:
        """Empty for a teacher's own question."""
        return "" if place in self.lesson.own else skill_for(self.work.lesson, place)

    def changed(self) -> None:
        self.work.rename(self.lesson.new_ids)
        if self.nickname:
            self._keep_pace()
        super().changed()

    def _is_untimely(self, call: do.Call) -> bool:
        if call.command in (do.CHECK, do.HINT, do.SOLUTION, do.PRACTISE):
            (given,) = call.arguments
            name = given.get("question") if isinstance(given, dict) else given
            self._keep_pace()
            if any(name in names for n, names in enumerate(self.steps) if self.is_closed(n)):
                return True
        return super()._is_untimely(call)

    def is_closed(self, step: int) -> bool:
        return bool(self.open_steps) and step not in self.open_steps

    def _keep_pace(self) -> None:
        """A student who has not predicted does that first, wherever the class has got to."""
        work, pace = self.work, pace_of(self.store)
        pace = pace if pace.address == self.store.visitor.address else Pace()
        self.open_steps = [step for step in pace.steps if step < len(self.steps)]
        if self.waits_for_prediction:
            return
        if pace.step is not None and pace.gathered > work.gathered:
            work.gathered = pace.gathered
            self._go(pace.step)
        if self.is_closed(work.step):
            self._go(
                min(self.open_steps, key=lambda step: (step > work.step, abs(step - work.step)))
            )

    def _handlers(self, download: Download) -> do.Handlers:
        return {
            **super()._handlers(download),
            do.GO: self._go,
            do.SKIP_AHEAD: self._skip_ahead,
            do.PREDICT: self._predict,
            do.TURN_TO: self._turn_to,
            do.NOTE: self._note,
            do.PRACTISE: self._practise,
        }

    def _hand_in(self) -> tuple[str, str]:
        return hand_in(self.lesson, self.work)

    def _check_file(self, work: Work) -> None:
        super()._check_file(work)
        check_games(self.lesson, work)

    def _take_up(self, work: Work) -> None:
        marks = [mark for mark in work.marks if mark in self.plan.tally.outcomes]
        super()._take_up(msgspec.structs.replace(work, asked=[], marks=marks))

    def _go(self, step: int) -> None:
        self.work.step, self.menu, self.focus = min(max(step, 0), 999), "", "step"
        self.practising = self.testing = ""

    def _skip_ahead(self) -> None:
        self.work.skipped_ahead, self.focus = True, "step"

    def _predict(self, form: Mapping[str, str]) -> None:
        """They are all locked in together, or none is."""
        tries = {}
        for name, question in self.plan.predictions.items():
            try:
                tries[name] = question.mark(question.entered(name, form), strictly=False)
            except GardenError as error:
                self.notices[name] = Notice(str(error), "refusal")
        if self.waits_for_prediction and not self.notices:
            self.work.answers |= {name: Answer([each]) for name, each in tries.items()}
            self.focus = "next"

    def _tried(self, name: str) -> None:
        if Fresh.read(name):
            super()._tried(name)
        else:
            self.work.wording[name] = self.question(name).text

    def _turn_to(self, name: str) -> None:
        self._answer(name)
        self.practising, self.testing, self.focus = "", "", f"question {name}"

    def _practise(self, place: str) -> None:
        self.practising, self.testing = place if (skill := self.skill_at(place)) else "", ""
        if self.practising:
            progress.move_on(self.work, skill)
            self.focus = f"question {progress.current(self.work, skill)}"

    def _note(self, box: Mapping[str, str]) -> None:
        """The box says what it held before, in case the work has other words by now."""
        name, notes = box["name"], self.work.notes
        if prompt := self.lesson.prompts.get(name):
            kept = notes.get(name, "")
            typed = box["text"][: max(LONGEST_NOTE, len(kept))]
            notes[name] = merge_note(box.get("was", kept), typed, kept)
            self.work.wording[name] = prompt
            self.fillings[name] += notes[name] != typed or do.RESENT in box

    def _answer(self, name: str) -> Answer:
        if Fresh.read(name) and not self.waits_for_prediction:
            return super()._answer(name)
        if self.waits_for_prediction or name not in self.lesson.asked:
            raise BadInput("That question is not open yet.")
        self.work.turn_to(name)
        return self.work.answers.setdefault(name, Answer())
