"""The page that scores a real game of Arboretum, as a notebook sees it."""

import os
from typing import Any

from garden_engines import documents
from garden_engines.arboretum.tables import read_table
from garden_widgets.app.api.frontend import frontend
from garden_widgets.games.arboretum.scorer.entries import Entries
from garden_widgets.games.arboretum.scorer.page import ScorerPage


def scorer(path: str | os.PathLike[str] | None = None) -> Any:
    """A page for scoring a real game of Arboretum: empty, or filled from a file.

    >>> scorer()
    <Arboretum scorer: run this cell in Jupyter to use it>
    """
    entries = Entries()
    if path is not None:
        players, switch = read_table(documents.read_bytes(path), str(path))
        entries = Entries(tuple(players), switch)
    widget, host = frontend().new_scorer()
    ScorerPage(widget, host, entries)
    return widget
