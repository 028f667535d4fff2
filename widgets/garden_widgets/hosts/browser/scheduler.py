"""One thread, which the worker lends out a job at a time, with clicks first."""

from collections import deque
from functools import partial
from time import monotonic

from garden_widgets.kit.ports import Job, Task


class WorkerScheduler:
    live, crowded, parallel = True, False, False

    def __init__(self) -> None:
        self._timers: dict[object, tuple[float, Job]] = {}
        self._tasks = deque[tuple[Task, Job]]()
        self._patient: dict[int, tuple[Task, float]] = {}

    def later(self, seconds: float, job: Job) -> Job:
        self._timers[key := object()] = monotonic() + seconds, job
        return partial(self._timers.pop, key, None)

    def start(self, work: Job, then: Job, patience: float) -> Task:
        def run() -> None:
            if not task.done:
                task.run()

        task = Task(work, run)
        self._tasks.append((task, then))
        if patience:
            self._patient[id(task)] = task, patience
        return task

    @property
    def patience(self) -> float:
        """How long the page should wait for the next showing, rather than show this one."""
        self._patient = {key: each for key, each in self._patient.items() if not each[0].done}
        return max((seconds for _, seconds in self._patient.values()), default=0)

    @property
    def wait(self) -> float | None:
        """The seconds until the next timer."""
        return (
            min(when for when, _ in self._timers.values()) - monotonic() if self._timers else None
        )

    @property
    def has_work(self) -> bool:
        return bool(self._tasks)

    def tick(self) -> None:
        """Runs the next timer."""
        if self._timers:
            self._timers.pop(min(self._timers, key=lambda key: self._timers[key][0]))[1]()

    def work(self) -> None:
        """Does the next piece of slow work. Only what follows it may use the store."""
        task, then = self._tasks.popleft()
        task.wait()
        self.later(0, then)
