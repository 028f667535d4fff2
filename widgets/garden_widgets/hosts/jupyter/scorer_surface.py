"""The scorer's surface in Jupyter."""

from traitlets import Unicode

from garden_widgets.hosts.jupyter.regions import RegionsWidget
from garden_widgets.kit.assets import SCORER_STYLES, script, styles


class Scorer(RegionsWidget):
    _esm = script("scorer.js")
    _css = styles(*SCORER_STYLES)

    bar = Unicode().tag(sync=True)
    players = Unicode().tag(sync=True)
    notice = Unicode().tag(sync=True)
    result = Unicode().tag(sync=True)
    dialog = Unicode().tag(sync=True)

    def __repr__(self) -> str:
        return "<Arboretum scorer: run this cell in Jupyter to use it>"
