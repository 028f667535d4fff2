"""How many pages this computer's limits on open files and sockets leave room for."""

import sys
from contextlib import suppress
from typing import NamedTuple

_FILES_A_PAGE, _SPARE_FILES = 24, 40
"""A page holds 13, and 22 while it starts. The rest are for its browser's connections."""
_FILES_A_BROWSER = 6
"""If its idle connections are left open."""
_LEAST_TO_ASK_FOR, _MOST_ON_MACOS = 4_096, 10_240
_PAGES_ON_WINDOWS = 60
"""Its `select` watches 512 sockets at most, and a page has 6 there beside its browser's."""
_IDLE_SECONDS_WHEN_SHORT = 2.0


class Capacity(NamedTuple):
    pages: int
    idle_seconds: float | None
    """How long a browser's unused connection is kept, where sockets are short."""


def make_room(wanted: int) -> Capacity:
    """Raises the limit on open files as far as need be, if it can. ZeroMQ aborts at the limit."""
    if sys.platform == "win32":
        return Capacity(min(wanted, _PAGES_ON_WINDOWS), _IDLE_SECONDS_WHEN_SHORT)
    ample = _SPARE_FILES + wanted * (_FILES_A_PAGE + _FILES_A_BROWSER)
    if (files := _raise_limit(max(ample, _LEAST_TO_ASK_FOR))) >= ample:
        return Capacity(wanted, None)
    pages = max((files - _SPARE_FILES) // _FILES_A_PAGE, 1)
    return Capacity(min(wanted, pages), _IDLE_SECONDS_WHEN_SHORT)


def _raise_limit(wanted: int) -> int:
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    for limit in wanted, min(hard, wanted), min(_MOST_ON_MACOS, wanted):
        with suppress(ValueError, OSError):
            if limit > soft:
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return limit
    return soft
