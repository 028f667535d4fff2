"""When a server has many pages for its cores, each does less that nobody is waiting for."""

import os
import sys
from contextlib import suppress
from pathlib import Path

MARKER = "GARDEN_ODDS_CROWDED"
"""Names a file, which the server makes while it is crowded."""


def is_crowded() -> bool:
    return MARKER in os.environ and Path(os.environ[MARKER]).exists()


def between_showings() -> float:
    """The seconds between one showing of work in progress and the next."""
    return 1.5 if is_crowded() else 0.25


def give_way() -> None:
    """Lets every other page's clicks come before this thread's work. Only Linux can."""
    if sys.platform == "linux" and is_crowded():
        with suppress(OSError):
            # A core that runs a thread that is merely nice counts as taken, so clicks would queue.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
