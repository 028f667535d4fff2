"""A table's surface in Jupyter: an ipycanvas canvas and the page's regions, in one grid."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ipywidgets import Box
from traitlets import Bool, List, Unicode

from garden_widgets.drawing.scene import Scene
from garden_widgets.hosts.jupyter.canvas import SceneCanvas
from garden_widgets.hosts.jupyter.closing import close_parts
from garden_widgets.hosts.jupyter.regions import RegionsWidget
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.kit import commands as do
from garden_widgets.kit.assets import TABLE_STYLES, script, styles
from garden_widgets.kit.ports import Listener

TABLE_CLASSES = ["go-table", "go-theme"]


class TableWidget(RegionsWidget):
    _esm = script("table.js")
    _css = styles(*TABLE_STYLES)

    bar = Unicode().tag(sync=True)
    play = Unicode().tag(sync=True)
    story = Unicode().tag(sync=True)
    chances = Unicode().tag(sync=True)
    beside = Unicode().tag(sync=True)
    under = Unicode().tag(sync=True)
    extras = Unicode().tag(sync=True)
    time = Unicode().tag(sync=True)
    race = Unicode().tag(sync=True)
    lab = Unicode().tag(sync=True)
    dialog = Unicode().tag(sync=True)
    speech = Unicode().tag(sync=True)
    position = Unicode().tag(sync=True)
    address = Unicode().tag(sync=True)
    """What the address bar should say, so that a reload comes back to the same game."""
    inviting: "List[list[float]]" = List().tag(sync=True)
    """Where the pointer becomes a hand, as fractions of the board."""
    tracking = Bool().tag(sync=True)
    """Whether to report where the pointer goes, for previews and dragging."""

    def __init__(self, scheduler: KernelScheduler) -> None:
        super().__init__(scheduler)
        self.canvas = SceneCanvas()
        self.canvas.widget.on_client_ready(lambda: scheduler.at_once(self.canvas.connect))
        self.grid = Box([self.canvas.widget, self], _dom_classes=["go-grid"])

    @cached_property
    def box(self) -> Box:
        """The whole table, to put inside another widget."""
        return Box([self.grid], _dom_classes=TABLE_CLASSES)

    def listen(self, listener: Listener) -> None:
        def receive(message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
            listener(message, buffers)
            if message["do"] == do.MEASURE.name:
                # Voila drops changes that are made while its page is still loading.
                self.canvas.connect()
                self.send_state([name for name in self.keys if not name.startswith("_")])
                self.canvas.widget.send_state(["width", "height"])

        super().listen(receive)

    def draw(self, scene: Scene, density: float, only_changes: bool = False) -> None:
        self.canvas.draw(scene, density, only_changes)

    def close(self) -> None:
        if self.comm:
            close_parts(vars(self).get("box", self.grid))
