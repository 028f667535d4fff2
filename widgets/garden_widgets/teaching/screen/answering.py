"""A session whose questions are checked as they are answered, with fresh ones on offer."""

from collections.abc import Mapping

from garden_engines.errors import BadInput, GardenError
from garden_engines.seeds import game_seed
from garden_engines.trials.bags import YES
from garden_widgets.kit import commands as do
from garden_widgets.kit.notices import Notice
from garden_widgets.teaching.model.hands_on.base import from_text
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import MOST_TRIES, Answer, Trials
from garden_widgets.teaching.practice import progress
from garden_widgets.teaching.practice.problems import problem
from garden_widgets.teaching.practice.progress import Fresh
from garden_widgets.teaching.screen.session import Download, WorkSession

TRIAL_SIZES = (10, 100, 1_000)
"""For trying out something that was made by hand."""
_TRIALS_KEPT = 5


class AnsweringSession(WorkSession):
    testing = ""
    """The fresh question whose experiment is open."""

    def question(self, name: str) -> CheckedQuestion:
        return problem(*self._fresh(name)).question

    def answer(self, name: str) -> Answer:
        return self.work.practice.get(name) or self.work.answer(name)

    def _handlers(self, download: Download) -> do.Handlers:
        return {
            **super()._handlers(download),
            do.CHECK: self._check,
            do.DRAFT_ANSWER: self._draft,
            do.HINT: self._hint,
            do.SOLUTION: self._solution,
            do.NEXT_PROBLEM: self._next_problem,
            do.TEST_PROBLEM: self._test_problem,
        }

    def _fresh(self, name: str) -> Fresh:
        fresh = Fresh.read(name)
        if not (
            fresh
            and (name in self.work.practice or fresh == progress.current(self.work, fresh.skill))
        ):
            raise BadInput("That question is not open.")
        return fresh

    def _answer(self, name: str) -> Answer:
        """To be changed."""
        return self.work.practice.setdefault(str(self._fresh(name)), Answer())

    def _draft(self, form: Mapping[str, str]) -> None:
        name = form["question"]
        if not self._answer(name).settled and (question := self.question(name)).hands_on:
            self.work.drafts[name] = question.entered(name, form)

    def _check(self, form: Mapping[str, str]) -> None:
        name = form["question"]
        answer, question = self._answer(name), self.question(name)
        self._draft(form)
        try:
            marked = question.mark(question.entered(name, form))
        except GardenError as error:
            self.notices[name] = Notice(str(error), "refusal")
            return
        if "trials" in form:
            if do.RESENT not in form and int(form["trials"]) in TRIAL_SIZES:
                self._try_out(question, answer, marked.option, int(form["trials"]))
            return
        # What the browser sends again may have arrived the first time.
        repeated = marked in (answer.tries if do.RESENT in form else answer.tries[-1:])
        if not (answer.settled or repeated):
            answer.tries[MOST_TRIES - 1 :] = [marked]
            self._tried(name)
        self.work.drafts.pop(name, None)
        self.focus = f"after {name}" if answer.settled else ""

    def _tried(self, name: str) -> None:
        progress.note_progress(self.work, self._fresh(name).skill)

    def _try_out(self, question: CheckedQuestion, answer: Answer, made: str, count: int) -> None:
        assert question.hands_on
        if question.open_ended and question.open_ended.trials:
            seed = game_seed(self.work.seed, self.presses, repr(answer.trials))
            hits = question.open_ended.trials(from_text(made)).run(count, seed).count(YES)
            answer.trials = [*answer.trials, Trials(made, int(hits), count)][-_TRIALS_KEPT:]

    def _hint(self, name: str) -> None:
        answer = self._answer(name)
        answer.hints = min(answer.hints + (not answer.settled), len(self.question(name).hints))
        self.focus = f"hint {name}"

    def _solution(self, name: str) -> None:
        answer = self._answer(name)
        if answer.hints >= len(self.question(name).hints) and not answer.right:
            answer.shown, self.focus = True, f"after {name}"
            self.work.drafts.pop(name, None)

    def _next_problem(self, name: str) -> None:
        """`name` is the one that is being left, so a second press skips nothing."""
        fresh = self._fresh(name)
        if fresh == progress.current(self.work, fresh.skill):
            progress.move_on(self.work, fresh.skill)
            self.work.drafts.pop(name, None)
        self.testing, self.focus = "", f"question {progress.current(self.work, fresh.skill)}"

    def _test_problem(self, name: str) -> None:
        """Not before a try, since the trials would all but answer it."""
        is_open = self._fresh(name) and progress.is_begun(self.answer(name))
        self.testing = name if is_open and self.testing != name else ""
        self.focus = f"test {name}"
