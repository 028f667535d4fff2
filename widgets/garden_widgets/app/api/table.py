"""The table as a widget."""

from ipywidgets import Box

from garden_widgets.app.api.table_api import TableApi
from garden_widgets.hosts.jupyter.table_surface import TABLE_CLASSES, TableWidget
from garden_widgets.table.shell.controller import Controller


class Table(TableApi, Box):  # type: ignore[misc]
    """A game on show. Make one with `play`; its properties follow the step on the screen."""

    def __init__(self, controller: Controller) -> None:
        assert isinstance(controller.surface, TableWidget)
        TableApi.__init__(self, controller)
        Box.__init__(self, [controller.surface.grid], _dom_classes=TABLE_CLASSES)

    def close(self) -> None:
        TableApi.close(self)
        Box.close(self)
