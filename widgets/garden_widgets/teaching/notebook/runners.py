"""Chooses what runs a notebook's cells."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from garden_widgets.teaching.notebook.cell_runner import CellRunner

_RICH = re.compile(r"(?i)ipython|ipywidgets|matplotlib|seaborn|\.plot\b|\bdisplay\b")
_BARE_COMMAND = re.compile(r"(\w+)( +[-./~(\[].*)?")
"""IPython takes a cell such as `pwd` or `ls -l` for a magic, unless the name is the notebook's."""


def runner_for(cells: Sequence[str]) -> AbstractContextManager[CellRunner]:
    """IPython is slow to start, so it is used only by a notebook that needs it."""
    if _needs_ipython(cells):
        from garden_widgets.teaching.notebook.ipython_runner import ipython_runner

        return ipython_runner()
    return nullcontext(CellRunner())


def _needs_ipython(cells: Sequence[str]) -> bool:
    known: set[str] = set()
    for code in cells:
        command = _BARE_COMMAND.fullmatch(code.strip())
        if _RICH.search(code) or (command and command[1] not in known):
            return True
        try:
            known.update(compile(code, "the cell", "exec").co_names)
        except (SyntaxError, ValueError):
            return True
    return False
