"""A walkthrough: which step is on show, and which are done."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from htpy import Node

from garden_engines.seeds import fresh_seed
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit.walkthrough import CHAPTERS, Walkthrough
from garden_widgets.table.model.runner import Context
from garden_widgets.table.model.view_model import Progress, ViewModel
from garden_widgets.table.modes.learn import guide, puzzles
from garden_widgets.table.modes.learn.step_runner import StepRunner
from garden_widgets.table.modes.moves import MovesMode


class LearnMode(MovesMode):
    """Each step has a runner of its own, so the game in play is left alone."""

    id = "learn"
    runner: StepRunner

    def __init__(
        self, context: Context, walkthrough: Walkthrough, index: int = 0, done: Iterable[int] = ()
    ) -> None:
        self.walkthrough, self._done = walkthrough, set(done)
        super().__init__(context, self._runner_at(index, context))

    @property
    def done(self) -> frozenset[int]:
        return frozenset({*self._done, *[self.index] * self.runner.done})

    @property
    def is_over(self) -> bool:
        return self.index == self._progress.count - 1 and self.runner.done

    def go_to(self, index: int) -> None:
        self._done = set(self.done)
        self.runner = self._runner_at(index, self.context)

    def view_model(self) -> ViewModel:
        return replace(self.runner.view_model(), progress=self._progress)

    def scene(self, vm: ViewModel) -> Scene:
        return guide.scene(vm, self._progress)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        return guide.regions(vm, self._progress)

    def speech(self, vm: ViewModel) -> str:
        return guide.speech(vm, self._progress)

    def handlers(self) -> do.Handlers:
        return {
            **super().handlers(),
            do.LEARN_AT: self.go_to,
            do.SHOW_ME: self.runner.show,
            do.ANSWER: self.runner.answer,
        }

    @property
    def _progress(self) -> Progress:
        sizes = [*map(len, self.walkthrough.chapters), len(self.walkthrough.puzzles)]
        chapters = {
            title: range(sum(sizes[:n]), sum(sizes[: n + 1]))
            for n, title in enumerate((*CHAPTERS, "Puzzles"))
        }
        return Progress(self.runner.taught, self.index, chapters, self.done, self.runner.done)

    def _runner_at(self, index: int, context: Context) -> StepRunner:
        """A puzzle is a new one every time."""
        steps = [step for steps in self.walkthrough.chapters for step in steps]
        kinds = self.walkthrough.puzzles
        self.index = max(0, min(index, len(steps) + len(kinds) - 1))
        over = self.index - len(steps)
        step = steps[self.index] if over < 0 else puzzles.pose(kinds[over], fresh_seed())
        return StepRunner(step, context)
