"""The page that scores a real game of Arboretum, as a notebook sees it."""

import os

from traitlets import Unicode

from garden_engines import documents
from garden_engines.arboretum.tables import read_table
from garden_widgets.app.api.host import this_host
from garden_widgets.games.arboretum.scorer.entries import Entries
from garden_widgets.games.arboretum.scorer.page import ScorerPage
from garden_widgets.hosts.jupyter.regions import RegionsWidget
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.kit.assets import script, styles


def scorer(path: str | os.PathLike[str] | None = None) -> "Scorer":
    """A page for scoring a real game of Arboretum: empty, or filled from a file."""
    entries, scheduler = Entries(), KernelScheduler()
    if path is not None:
        players, switch = read_table(documents.read_bytes(path), str(path))
        entries = Entries(tuple(players), switch)
    widget = Scorer(scheduler)
    ScorerPage(widget, this_host(scheduler), entries)
    return widget


class Scorer(RegionsWidget):
    _esm = script("scorer.js")
    _css = styles("theme.css", "panels.css", "table.css", "dialogs.css", "scorer.css")

    bar = Unicode().tag(sync=True)
    players = Unicode().tag(sync=True)
    notice = Unicode().tag(sync=True)
    result = Unicode().tag(sync=True)
    dialog = Unicode().tag(sync=True)

    def __repr__(self) -> str:
        return "<Arboretum scorer: run this cell in Jupyter to use it>"
