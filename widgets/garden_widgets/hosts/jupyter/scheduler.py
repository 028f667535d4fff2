"""The scheduler of a kernel: timers on its event loop, and slow work on threads."""

import asyncio
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

from garden_widgets.kit.ports import ImmediateScheduler, Job, Task

CROWD_MARKER = "GARDEN_ODDS_CROWDED"
"""Names a file, which the server makes while it has many pages for its cores."""


class KernelScheduler:
    """Outside a kernel there is no loop, and it does everything at once."""

    parallel = True

    def __init__(self) -> None:
        self._thread = threading.get_ident()
        try:
            self._loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:
            self._loop = None

    @property
    def live(self) -> bool:
        return self._loop is not None

    @property
    def crowded(self) -> bool:
        return CROWD_MARKER in os.environ and Path(os.environ[CROWD_MARKER]).exists()

    def later(self, seconds: float, job: Job) -> Job:
        return self._loop.call_later(seconds, job).cancel if self._loop else lambda: None

    def start(self, work: Job, then: Job, patience: float) -> Task:
        if not self.live:
            return ImmediateScheduler().start(work, then, patience)
        finished = threading.Event()
        task = Task(work, finished.wait)

        def run() -> None:
            if not patience:
                self._give_way()
            task.run()
            finished.set()
            self.soon(then)

        threading.Thread(target=run, daemon=True).start()
        finished.wait(patience)
        return task

    def soon(self, job: Job) -> None:
        """JupyterLab delivers widget messages on another thread, so they all pass through here."""
        if self._loop is None:
            job()
        else:
            with suppress(RuntimeError):  # The kernel is shutting down.
                self._loop.call_soon_threadsafe(job)

    def at_once(self, job: Job) -> None:
        """As `soon`, but on the loop's own thread the answer goes ahead of Jupyter's messages."""
        if threading.get_ident() == self._thread:
            job()
        else:
            self.soon(job)

    def wait_for(self, job: Job) -> None:
        """As `at_once`, but it returns when the job is done, and raises what the job does."""
        if self._loop is None or threading.get_ident() == self._thread:
            job()
            return

        async def run() -> None:
            job()

        asyncio.run_coroutine_threadsafe(run(), self._loop).result()

    def _give_way(self) -> None:
        """Lets every other page's clicks come before this thread's work. Only Linux can."""
        if sys.platform == "linux" and self.crowded:
            with suppress(OSError):
                # A core whose thread is merely nice counts as taken, so clicks would queue.
                os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
