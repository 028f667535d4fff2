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
from ipywidgets import Output as OutputWidget
from traitlets.config import Config

from garden_widgets.teaching.notebook.cell_runner import CellRunner
from garden_widgets.teaching.notebook.parts import Part
from garden_widgets.teaching.notebook.prose import Output, as_markup

_ITSELF = "application/x-garden-object"
"""Carries a part or a widget through IPython's `display`, unformatted."""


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
        self._by_id: dict[str, list[Output]] = {}
        self._entered: list[tuple[OutputWidget, list[object]]] = []
        """Output widgets that are collecting, each with what was shown before it."""

    def take(self, thing: object, **options: object) -> tuple[dict[str, Any], dict[str, Any]]:
        """In place of IPython's formatter."""
        shown = self._formatted(thing)
        return shown if isinstance(shown, Output) else {_ITSELF: shown}, {}

    def publish(self, data: dict[str, Any], *more: object, **options: Any) -> None:
        shown = data[_ITSELF] if _ITSELF in data else _output(data)
        if name := (options.get("transient") or {}).get("display_id"):
            shown = shown if isinstance(shown, Output) or _is_live(shown) else self._bundle(shown)
            if isinstance(shown, Output):
                for earlier in self._by_id.setdefault(name, []):
                    earlier.clear()
                    earlier.update(shown)
                if options.get("update"):
                    return
                self._by_id[name].append(shown)
        self._display(shown)

    def clear(self, wait: bool = False) -> None:
        self._display()
        self._shown.clear()
        if self._entered:
            self._entered[-1][0].outputs = ()

    def enter(self, widget: OutputWidget) -> None:
        """What is shown under `with widget:` is the widget's, so that it can replace it later."""
        self._display()
        self._entered.append((widget, self._shown))
        self._shown = []

    def leave(self, error: BaseException | None) -> bool:
        """As in JupyterLab, the widget shows an error, and the cell goes on."""
        if isinstance(error, Exception):
            print(f"{type(error).__name__}: {error}")
        self._display()
        own, (widget, self._shown) = self._shown, self._entered.pop()
        widget.outputs += tuple(
            {"output_type": "display_data", "data": dict(self._bundle(each)), "metadata": {}}
            for each in own
        )
        return isinstance(error, Exception)

    def _bundle(self, thing: object) -> Output:
        if isinstance(thing, Output):
            return thing
        if _is_live(thing):
            return _output(self._format(thing)[0])
        return Output({"text/html": str(as_markup(thing))})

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
        ready = _is_live(thing) or isinstance(thing, Output) or hasattr(thing, "__html__")
        return thing if ready else _output(self._format(thing)[0])


def _is_live(thing: object) -> bool:
    return isinstance(thing, Part) or hasattr(thing, "model_id")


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
        stack.enter_context(patch.object(shell.display_pub, "clear_output", runner.clear))
        if not isinstance(shell, _WindowlessShell):  # Paper shows a widget's first output instead.
            stack.enter_context(
                patch.multiple(
                    OutputWidget,
                    __enter__=lambda widget: runner.enter(widget),
                    __exit__=lambda widget, kind, error, trace: runner.leave(error),
                )
            )
        stack.callback(setattr, shell, "user_ns", shell.user_ns)
        stack.callback(setattr, shell, "user_module", shell.user_module)
        shell.user_module, shell.user_ns = runner.module, runner.names
        yield runner
