"""Timers and background work, all answered on the kernel's own event loop."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

Job = Callable[[], object]


class Clock:
    """Outside a kernel there is no loop: jobs then run at once, and timers never fire."""

    def __init__(self, guard: Callable[[Job], None]) -> None:
        self._guard, self._thread = guard, threading.get_ident()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        try:
            self._loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:
            self._loop = None

    @property
    def ticking(self) -> bool:
        return self._loop is not None

    def soon(self, job: Job) -> None:
        """JupyterLab delivers widget messages on another thread, so they all pass through here."""
        if self._loop is None:
            self._guard(job)
        else:
            with suppress(RuntimeError):  # The kernel is shutting down.
                self._loop.call_soon_threadsafe(self._guard, job)

    def at_once(self, job: Job) -> None:
        """As `soon`, but on the loop's own thread the answer goes ahead of Jupyter's messages."""
        if threading.get_ident() == self._thread:
            self._guard(job)
        else:
            self.soon(job)

    def later(self, name: str, seconds: float, job: Job) -> None:
        """Sets the timer of that name, in place of any that was waiting."""
        self.cancel(name)
        if self._loop:
            self._timers[name] = self._loop.call_later(seconds, self._guard, job)

    def cancel_all(self) -> None:
        for name in list(self._timers):
            self.cancel(name)

    def cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()


class Task:
    """Slow work on a thread. If it is over within `patience` seconds, nobody sees it wait."""

    def __init__(
        self, work: Callable[[], object], clock: Clock, then: Job, patience: float
    ) -> None:
        self.error: Exception | None = None
        self._done = threading.Event()

        def run() -> None:
            try:
                work()
            except Exception as error:
                self.error = error
            self._done.set()
            if clock.ticking:
                clock.soon(then)

        threading.Thread(target=run, daemon=True).start()
        self._done.wait(patience if clock.ticking else None)

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def wait(self) -> None:
        self._done.wait()
