"""Runs a walkthrough: which step is on show, and whether the learner has done it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from garden_engines.errors import IllegalMove
from garden_engines.game import Chance
from garden_engines.seeds import fresh_seed
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.learning import puzzles
from garden_widgets.table.learning.steps import CHAPTERS, Answer, Play, Step, Tap, Try, Walkthrough
from garden_widgets.table.sight import Notice, Progress, Screen, Sight

TAPPED = "tap the lit thing"
"""The action of the ring around what a `Tap` asks for."""


class StepDealer(Dealer):
    """The table for one step. It plays only what the step asks for, and works out no odds."""

    def __init__(self, step: Step, screen: Screen, clock: Clock) -> None:
        self.lesson, self.done = step, False
        self.queue: list[str] = []
        super().__init__(step.at, screen, clock, lambda: None)
        screen.pace = "still"

    @property
    def runs_by_itself(self) -> bool:
        return bool(self.queue)

    def step(self) -> None:
        if self.queue:
            self.play(self.session.game.read_action(self.queue.pop(0)))

    def attempt(self, meanings: Sequence[Hashable]) -> None:
        if self.done:
            self.screen.notice = Notice("That step is done. Press Next.")
        elif TAPPED in meanings:
            self.show()
        elif isinstance(self.lesson.task, Tap | Answer):
            self.screen.notice = Notice("Not there. Try again.", "refusal")
        else:
            super().attempt(meanings)

    def answer(self, option: str) -> None:
        task, clause = self.lesson.task, self.lesson.clauses[0]
        if self.done or not isinstance(task, Answer):
            return
        if option in task.reasons and option != task.right:
            raise task.reasons[option]
        if option != task.right:
            raise IllegalMove(f"Not quite. {task.hint or clause.text}", clause)
        self.show()

    def show(self) -> None:
        """Does the task."""
        if not self.done:
            self.done, self.queue = True, list(self.lesson.script)
            self.step()

    def _warm_up(self) -> Job:
        return lambda: None

    def _take_chance(self) -> None:
        if not isinstance(self.session.prompt, Chance):
            super()._take_chance()
        elif isinstance(self.lesson.task, Play):
            self.show()

    def _play_by_hand(self, action: Hashable) -> None:
        step, session = self.lesson, self.session
        try:
            session.game.apply(session.state, action)
        except IllegalMove as refused:
            if not step.refusal or refused.clause != step.refusal.clause:
                raise
            self.show()
            return
        if isinstance(step.task, Try) or str(action) != step.script[0]:
            self._clear_entry()
            self.screen.notice = Notice("That is allowed, but it is not what this step asks.")
        else:
            self.show()


class Tutor:
    """The game in play is left alone while a walkthrough is open."""

    def __init__(self, screen: Screen, clock: Clock) -> None:
        self.dealer: StepDealer | None = None
        self._screen, self._clock = screen, clock
        self._walkthrough = Walkthrough((), ())
        self._index, self._done = 0, set[int]()
        self._before = (screen.pace, screen.real_dice)

    def open(self, walkthrough: Walkthrough) -> None:
        if walkthrough is not self._walkthrough:
            self._walkthrough, self._index, self._done = walkthrough, 0, set()
        if self.dealer is None:
            self._before = (self._screen.pace, self._screen.real_dice)
        self._screen.real_dice = False
        self.go_to(self._index)

    def resume(self, walkthrough: Walkthrough, index: int, done: Iterable[int]) -> None:
        self._walkthrough, self._index, self._done = walkthrough, index, set(done)
        self.open(walkthrough)

    @property
    def place(self) -> tuple[int | None, list[int]]:
        """The step on show, if any, and those that are done."""
        return self._index if self.dealer else None, sorted(self._done)

    def close(self) -> None:
        if self.dealer:
            self._note_done()
            self.dealer, screen = None, self._screen
            (screen.pace, screen.real_dice), screen.narrowed = self._before, ()

    def go_to(self, index: int) -> None:
        """A puzzle is a new one every time."""
        self._note_done()
        steps, puzzle_kinds = (
            [s for steps in self._walkthrough.chapters for s in steps],
            self._walkthrough.puzzles,
        )
        self._index = max(0, min(index, len(steps) + len(puzzle_kinds) - 1))
        over = self._index - len(steps)
        step = steps[self._index] if over < 0 else puzzles.pose(puzzle_kinds[over], fresh_seed())
        self.dealer = StepDealer(step, self._screen, self._clock)

    def sight(self) -> Sight | None:
        if self.dealer is None:
            return None
        self._note_done()
        dealer, sizes = (
            self.dealer,
            [*map(len, self._walkthrough.chapters), len(self._walkthrough.puzzles)],
        )
        chapters = {
            title: range(sum(sizes[:n]), sum(sizes[: n + 1]))
            for n, title in enumerate((*CHAPTERS, "Puzzles"))
        }
        progress = Progress(
            dealer.lesson, self._index, chapters, frozenset(self._done), dealer.done
        )
        return replace(dealer.sight(), progress=progress, waiting_for="The odds come later.")

    def _note_done(self) -> None:
        if self.dealer and self.dealer.done:
            self._done.add(self._index)
