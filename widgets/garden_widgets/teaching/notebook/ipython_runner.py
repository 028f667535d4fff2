"""Runs cells as JupyterLab does: with magics, shell commands, `await` and rich display."""

import ast
import asyncio
import os
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from inspect import CO_COROUTINE
from types import ModuleType
from typing import Any
from unittest.mock import patch

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from traitlets.config import Config

from garden_widgets.teaching.notebook.cell_runner import CellRunner
from garden_widgets.teaching.notebook.parts import Part
from garden_widgets.teaching.notebook.prose import Output


class _WindowlessShell(InteractiveShell):
    """For `garden-odds print`, where there is no kernel."""

    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib` asks for an event loop, which nothing here needs."""

    def init_sys_modules(self) -> None:
        """The program's own `__main__` stays."""

    def init_virtualenv(self) -> None:
        """The environment is already the right one."""


class _IPythonRunner(CellRunner):
    def __init__(self, shell: Any) -> None:
        super().__init__()
        self._shell, self._format = shell, shell.display_formatter.format
        self.module = ModuleType("__main__")
        self.names = vars(self.module)
        self.names |= {"get_ipython": lambda: shell, "display": display}

    def take(self, thing: object, **options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """In place of IPython's formatter. With nothing to publish, `display` does no more."""
        self._display(thing)
        return {}, {}

    def publish(self, data: dict[str, Any], *more: object, **options: object) -> None:
        self._display(_output(data))

    def _run(self, code: str) -> None:
        super()._run(self._shell.transform_cell(code))
        self._shell.events.trigger("post_execute")  # Matplotlib then shows its figures.

    def _evaluate(self, tree: ast.Module | ast.Expression, mode: str) -> object:
        compiled = compile(tree, "the cell", mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        value = eval(compiled, self.names)
        if not compiled.co_flags & CO_COROUTINE:
            return value
        with ThreadPoolExecutor(1) as thread:  # A kernel's own loop is busy with this call.
            return thread.submit(asyncio.run, value).result()

    def _display(self, *things: object) -> None:
        super()._display(*map(self._formatted, things))

    def _formatted(self, thing: object) -> object:
        live = isinstance(thing, Part | Output) or hasattr(thing, "model_id")
        return thing if live or hasattr(thing, "__html__") else _output(self._format(thing)[0])


def _output(data: dict[str, Any]) -> Output:
    return Output(
        {k: b64encode(v).decode() if isinstance(v, bytes) else v for k, v in data.items()}
    )


@contextmanager
def ipython_runner() -> Iterator[CellRunner]:
    """IPython's `display` and magics use the process's one shell, so the runner borrows it."""
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    with ExitStack() as stack:
        if not InteractiveShell.initialized():
            quiet = {"HistoryManager": {"enabled": False}}
            _WindowlessShell.instance(config=Config(quiet), display_page=True, colors="nocolor")
            stack.callback(_WindowlessShell.clear_instance)
        shell: Any = InteractiveShell.instance()
        runner = _IPythonRunner(shell)
        stack.enter_context(patch.object(shell.display_formatter, "format", runner.take))
        stack.enter_context(patch.object(shell.display_pub, "publish", runner.publish))
        stack.callback(setattr, shell, "user_ns", shell.user_ns)
        stack.callback(setattr, shell, "user_module", shell.user_module)
        shell.user_module, shell.user_ns = runner.module, runner.names
        yield runner
