"""Runs a notebook's code cells, and gives what they show as objects."""

import ast
import io
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from htpy import pre

from garden_widgets.teaching.model.figures import together


class CellRunner:
    """For plain Python."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._shown: list[object] = []
        self._printed = io.StringIO()
        self._last_values: dict[str, object] = {}

    def run(self, code: str) -> list[object]:
        """What a cell prints or displays, and then the value of its last line."""
        self._shown = []
        with redirect_stdout(self._printed), redirect_stderr(self._printed):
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
                self._remember(value)

    def _remember(self, value: object) -> None:
        """As `_`, `__` and `___`, until the notebook uses one of those names itself."""
        names, last = ("_", "__", "___"), self._last_values
        if all(self.names.get(name) is last.get(name) for name in names):
            self._last_values = dict(zip(names, (value, *last.values()), strict=False))
            self.names |= self._last_values

    def _evaluate(self, tree: ast.Module | ast.Expression, mode: str) -> object:
        return eval(compile(tree, "the cell", mode), self.names)

    def _display(self, *things: object) -> None:
        if self._printed.getvalue().strip():
            self._shown.append(together(pre[self._printed.getvalue()]))
        self._printed.seek(0)
        self._printed.truncate()
        self._shown += things
