"""Long work in the background, a slice at a time, so that the page answers and Stop is obeyed."""

from collections.abc import Iterator
from time import monotonic

from garden_widgets.kit.clock import Clock
from garden_widgets.kit.ports import Job


class Worker:
    """The work is an iterator, advanced in the background. It yields jobs for the event loop."""

    def __init__(self, clock: Clock, show: Job) -> None:
        self._clock, self._show = clock, show
        self._work: Iterator[Job] | None = None
        self._shown_at = 0.0

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[Job], wait: bool = False) -> None:
        """In place of any other work. With no event loop it is always waited for."""
        if wait or not self._clock.live:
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
            if not self.busy or monotonic() - self._shown_at > self._clock.between_showings:
                self._show()
                self._shown_at = monotonic()

        def one_slice() -> None:
            jobs.append(next(work, None))

        task = self._clock.start(one_slice, finish)
