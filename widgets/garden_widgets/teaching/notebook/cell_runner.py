"""Runs a notebook's code cells, and gives what they show as objects."""

import ast
import io
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from typing import Any

from htpy import pre

from garden_widgets.teaching.model.figures import together


class CellRunner:
    """For plain Python."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._shown: list[object] = []
        self._printed = io.StringIO()

    def run(self, code: str) -> list[object]:
        """What a cell prints or displays, and then the value of its last line."""
        self._shown = []
        with redirect_stdout(self._printed):
            self._run(code)
        self._display()
        return self._shown

    def _run(self, code: str) -> None:
        body = ast.parse(code, "the cell").body
        last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
        self._evaluate(ast.Module(body, []), "exec")
        if isinstance(last, ast.Expr):
            value = self._evaluate(ast.Expression(last.value), "eval")
            if value is not None and not code.rstrip().endswith(";"):
                self._display(value)

    def _evaluate(self, tree: ast.Module | ast.Expression, mode: str) -> object:
        return eval(compile(tree, "the cell", mode), self.names)

    def _display(self, *things: object) -> None:
        if self._printed.getvalue().strip():
            self._shown.append(together(pre[self._printed.getvalue()]))
        self._printed.seek(0)
        self._printed.truncate()
        self._shown += things


def runner_for(cells: Sequence[str]) -> AbstractContextManager[CellRunner]:
    """IPython is slow to start, so it is used only by a notebook that needs it."""
    if any(map(_needs_ipython, cells)):
        from garden_widgets.teaching.notebook.ipython_runner import ipython_runner

        return ipython_runner()
    return nullcontext(CellRunner())


def _needs_ipython(code: str) -> bool:
    try:
        compile(code, "the cell", "exec")
    except (SyntaxError, ValueError):
        return True
    return bool(re.search("(?i)ipython|matplotlib|seaborn|\\.plot\\b", code))
