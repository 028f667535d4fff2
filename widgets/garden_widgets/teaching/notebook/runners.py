"""Chooses what runs a notebook's cells."""

import ast
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec

from garden_engines.checks import quoted
from garden_engines.errors import BadInput
from garden_widgets.teaching.notebook.cell_runner import CellRunner

_RICH = re.compile(r"(?i)ipython|ipywidgets|matplotlib|seaborn")
_BARE_COMMAND = re.compile(r"(\w+)( +[-./~(\[].*)?")
"""IPython takes a cell such as `pwd` or `ls -l` for a magic, unless the name is the notebook's."""


def runner_for(cells: Sequence[str]) -> AbstractContextManager[CellRunner]:
    """IPython is slow to start, so it is used only by a notebook that needs it."""
    if (code := _first_to_need_ipython(cells)) is None:
        return nullcontext(CellRunner())
    if not find_spec("IPython"):
        raise BadInput(f"the cell {quoted(code.strip())} is not plain Python, and needs IPython.")
    from garden_widgets.teaching.notebook.ipython_runner import ipython_runner

    return ipython_runner()


def _first_to_need_ipython(cells: Sequence[str]) -> str | None:
    known: set[str] = set()
    for code in cells:
        command = _BARE_COMMAND.fullmatch(code.strip())
        try:
            if (command and command[1] not in known) or any(
                map(_is_rich, ast.walk(ast.parse(code)))
            ):
                return code
            known.update(compile(code, "the cell", "exec").co_names)
        except (SyntaxError, ValueError):
            return code
    return None


def _is_rich(node: ast.AST) -> bool:
    match node:
        case ast.alias(name=name) | ast.ImportFrom(module=str(name)) | ast.Name(id=name):
            return bool(_RICH.search(name))
        case ast.Attribute(attr="plot") | ast.Call(func=ast.Name(id="display"), keywords=[_, *_]):
            return True
    return False
