"""A process that has imported everything, and forks a kernel for each page. Linux only.

It starts no thread, and makes no generator and no widget, since its children would share them.
"""

import gc
import json
import os
import pkgutil
import select
import signal
import socket
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any

from garden_widgets.app.server.preparing import READY, first_turns, preparations

_LIBRARIES = (
    *("ipykernel.kernelapp", "ipykernel.debugger", "ipywidgets", "anywidget", "PIL.Image"),
    *("IPython.core.completerlib", "IPython.core.debugger", "IPython.core.oinspect"),
    *("bs4.dammit", "psutil", "numpy.random", "tornado.platform.asyncio"),
)
_PAGES = (
    "app.api.openers",
    "app.api.lesson",
    "app.api.lesson_page",
    "app.api.scorer",
    "app.api.sampler",
    "app.api.puzzles",
    "app.api.practice",
)
_HEAD_START = 30
"""Seconds in which a lone visitor's first page has the computer to itself."""


def main(descriptor: int, for_class: bool) -> None:
    """Each packet that it reads asks for a kernel, and it answers with the process id."""
    channel = socket.socket(fileno=descriptor)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    _import_everything()
    steps = preparations() if for_class else first_turns()
    # While a child compiles, this process stays free. Afterwards it loads what the child made.
    compiled: socket.socket | None = _fork_compiler(channel, steps, _HEAD_START * (not for_class))
    while True:
        gc.freeze()
        watched = [channel, *filter(None, [compiled])]
        ready, *_ = select.select(watched, [], [], 0 if steps and not compiled else None)
        if channel in ready:
            if not (request := channel.recv(1 << 20)):
                return
            channel.send(b"%d" % _fork(channel, partial(_run_kernel, **json.loads(request))))
        elif compiled:
            compiled.close()
            compiled = None
        else:
            _attempt(steps.pop(0))
            if for_class and not steps:
                print(READY, flush=True)


def _import_everything() -> None:
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # A page needs no debugger.
    for name in (*_LIBRARIES, *(f"garden_widgets.{name}" for name in _PAGES)):
        import_module(name)
    for name in "lessons", "practice":
        unit = import_module(f"garden_widgets.teaching.{name}")
        for module in pkgutil.iter_modules(unit.__path__, f"{unit.__name__}."):
            import_module(module.name)


def _fork_compiler(
    channel: socket.socket, steps: Sequence[Callable[[], object]], delay: float
) -> socket.socket:
    """The socket that it returns becomes readable when the child has ended."""
    ours, theirs = socket.socketpair()
    parent = os.getpid()

    def compile_all() -> None:
        os.nice(5)
        ours.close()
        select.select([theirs], [], [], delay)
        for step in steps:
            if os.getppid() == parent:
                _attempt(step)

    _fork(channel, compile_all)
    theirs.close()
    return ours


def _attempt(step: Callable[[], object]) -> None:
    """A page that needs it will try again, and show what is wrong."""
    try:
        step()
    except Exception:
        traceback.print_exc()


def _fork(channel: socket.socket, work: Callable[[], None]) -> int:
    if child := os.fork():
        return child
    try:
        channel.close()
        os.setpgid(0, 0)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        work()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(0)


def _run_kernel(arguments: list[str], env: dict[str, Any], cwd: str) -> None:
    import ipywidgets
    import numpy as np
    from ipykernel.kernelapp import IPKernelApp

    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    np.random.seed()  # A teacher's own strategy may use it. Python's is reseeded by the fork.
    app: Any = IPKernelApp.instance(parent_handle=os.getppid())
    app.initialize(arguments)
    ipywidgets.register_comm_target()
    app.start()


if __name__ == "__main__":
    main(int(sys.argv[1]), "class" in sys.argv)
