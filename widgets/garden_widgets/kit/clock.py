"""One page's timers and slow work. Every job goes through the page's guard against errors."""

from collections.abc import Callable
from functools import partial

from garden_widgets.kit.ports import Job, Scheduler, Task


class Clock:
    def __init__(self, scheduler: Scheduler, guard: Callable[[Job], None]) -> None:
        self._scheduler, self._guard = scheduler, guard
        self._timers: dict[str, Job] = {}

    @property
    def live(self) -> bool:
        return self._scheduler.live

    @property
    def crowded(self) -> bool:
        return self._scheduler.crowded

    @property
    def parallel(self) -> bool:
        return self._scheduler.parallel

    @property
    def between_showings(self) -> float:
        """The seconds between one showing of work in progress and the next."""
        return 1.5 if self.crowded else 0.25

    def later(self, name: str, seconds: float, job: Job) -> None:
        """Sets the timer of that name, in place of any that was waiting."""
        self.cancel(name)
        self._timers[name] = self._scheduler.later(seconds, partial(self._guard, job))

    def cancel(self, name: str) -> None:
        if cancel := self._timers.pop(name, None):
            cancel()

    def cancel_all(self) -> None:
        for name in list(self._timers):
            self.cancel(name)

    def start(self, work: Job, then: Job, patience: float = 0) -> Task:
        return self._scheduler.start(work, partial(self._guard, then), patience)
