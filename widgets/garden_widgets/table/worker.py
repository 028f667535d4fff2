"""Long work on a thread, a slice at a time, so that the page answers and Stop is obeyed."""

from collections.abc import Iterator
from time import monotonic

from garden_widgets.table.clock import Clock, Job, Task
from garden_widgets.table.crowd import between_showings, give_way


class Worker:
    """The work is an iterator. It is advanced on a thread, and yields jobs for the event loop."""

    def __init__(self, clock: Clock, show: Job) -> None:
        self._clock, self._show = clock, show
        self._work: Iterator[Job] | None = None
        self._shown_at = 0.0

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[Job], wait: bool = False) -> None:
        """In place of any other work. Outside a kernel it is always waited for."""
        if wait or not self._clock.ticking:
            self._work = None
            for job in work:
                job()
        else:
            self._work, self._shown_at = work, monotonic()
            self._advance(work)

    def stop(self) -> None:
        """The slice that is under way is thrown away."""
        self._work = None

    def _advance(self, work: Iterator[Job]) -> None:
        jobs: list[Job | None] = []

        def finish() -> None:
            if work is not self._work:
                return
            self._work = None
            if task.error:
                raise task.error
            if job := jobs[0]:
                job()
                self._work = work
                self._advance(work)
            if not self.busy or monotonic() - self._shown_at > between_showings():
                self._show()
                self._shown_at = monotonic()

        def one_slice() -> None:
            give_way()
            jobs.append(next(work, None))

        task = Task(one_slice, self._clock, finish, patience=0)
