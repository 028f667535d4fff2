"""One question's trials as they are run: in the background, or one at a time to be watched."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from garden_engines.errors import BadInput
from garden_engines.experiments.games import Played
from garden_engines.trials.question import Question, Theory
from garden_engines.trials.results import MAX_TRIALS, Results
from garden_engines.values import Floats
from garden_widgets.kit.ports import Job
from garden_widgets.kit.worker import Worker
from garden_widgets.table.model.runner import Context
from garden_widgets.table.modes.experiment.watching import Film, Frame

_SECONDS_A_SLICE, _LARGEST_SLICE, _FASTEST_GROWTH = 0.06, 20_000, 8


@dataclass
class Arm:
    """One set-up's trials. What may be slow to find out is filled in by the worker."""

    question: Question
    seed: int
    results: Results = field(init=False)
    notes: tuple[str, ...] | None = None
    players: tuple[str, ...] = ()
    most: int = MAX_TRIALS
    theory: Theory | None = None
    theory_known: bool = False

    def __post_init__(self) -> None:
        self.results = Results(self.question, self.seed)


class TrialRunner:
    """The arms keep in step. `frames` gives the pictures of the first one's numbered trial."""

    def __init__(
        self, arms: list[Arm], frames: Callable[[int], list[Frame]], context: Context
    ) -> None:
        self.arms, self.goal, self.wants_theory = arms, 0, False
        self.film: Film | None = None
        self._frames, self._context, self._to_watch = frames, context, False
        self._worker = Worker(context.clock, context.show)
        self._solver = Worker(context.clock, context.show)

    @property
    def trials(self) -> int:
        return self.arms[0].results.trials

    @property
    def most(self) -> int:
        return min(arm.most for arm in self.arms)

    @property
    def running(self) -> bool:
        return self._worker.busy and self._left > 0

    @property
    def playing(self) -> Film | None:
        return self.film if self.film and not self.film.over else None

    def run(self, trials: int, wait: bool = False) -> None:
        self._finish_film()
        if self.trials >= self.most:
            raise BadInput(f"That is all {self.most:,} trials. Press Start again for more.")
        self._to_watch = trials == 1 and not (wait or self.running)
        self.goal = min((self.goal if self.running else self.trials) + trials, self.most)
        self.resume(wait)

    def stop(self) -> None:
        self._finish_film()
        self._worker.stop()
        self.goal = self.trials

    def want_theory(self, wanted: bool, wait: bool) -> None:
        self.wants_theory = wanted
        self.resume(wait)

    def find_theory(self) -> None:
        """For a class's pool, though it is not on show. The trials do not wait for it."""
        if not self.arms[0].theory_known:
            self._solver.start(_theory(self.arms[0]))

    def resume(self, wait: bool = False) -> None:
        """A slice that is under way is done again, so nothing that is asked meanwhile is missed."""
        self._worker.start(self._work(), wait)

    @property
    def _left(self) -> int:
        return min(self.goal, self.most) - self.trials

    def _work(self) -> Iterator[Job]:
        """It runs in the background, so it changes things only through the jobs that it yields."""
        for arm in self.arms:
            question = arm.question
            if arm.notes is None:
                players = question.rollouts.players if isinstance(question, Played) else ()
                yield partial(
                    vars(arm).update,
                    notes=question.notes,
                    most=question.most_trials,
                    players=players,
                )
            if self.wants_theory and not arm.theory_known:
                yield from _theory(arm)
        size = 1
        while self._left > 0 and not self.playing:
            first, began = self.trials + 1, monotonic()
            numbers = range(first, first + min(size, self._left))
            add = partial(self._add, [arm.question.trials(arm.seed, numbers) for arm in self.arms])
            growth = min(_SECONDS_A_SLICE / max(monotonic() - began, 1e-4), _FASTEST_GROWTH)
            size = max(1, min(int(len(numbers) * growth), _LARGEST_SLICE))
            yield (
                partial(self._watch, Film(first, self._frames(first), add))
                if self._to_watch
                else add
            )

    def _add(self, values: list[Floats]) -> None:
        for arm, each in zip(self.arms, values, strict=True):
            arm.results.add(each)
        if self.film and self.film.number != self.trials:
            self.film = None

    def _watch(self, film: Film) -> None:
        self.film, self._to_watch = film, False
        if film.frames[1:] and self._context.clock.live:
            self._context.clock.later("film", film.pause, self._next_frame)
        else:
            film.finish()

    def _next_frame(self) -> None:
        if film := self.playing:
            film.advance()
            self._context.clock.later("film", film.pause, self._next_frame)
            self._context.show()

    def _finish_film(self) -> None:
        self._context.clock.cancel("film")
        if self.film:
            self.film.finish()


def _theory(arm: Arm) -> Iterator[Job]:
    yield partial(vars(arm).update, theory=arm.question.theory, theory_known=True)
