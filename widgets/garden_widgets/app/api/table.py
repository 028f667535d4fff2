"""The table as a widget."""

from typing import Any

import traitlets
from ipywidgets import Box

from garden_engines import files
from garden_widgets.app.api.table_api import TableApi, as_record
from garden_widgets.hosts.jupyter.closing import close_parts
from garden_widgets.hosts.jupyter.table_surface import TABLE_CLASSES, TableWidget
from garden_widgets.table.shell.controller import Controller


class Table(TableApi, Box):  # type: ignore[misc]
    """A game on show. Make one with `play`; its properties follow the step on the screen.

    `game`, `record` and `state` are traits, to observe or to link. The first two can be set.

    >>> from garden_widgets import play
    >>> table = play("getaway", favourites=["turtle", "rabbit"])
    >>> table.observe(lambda change: print(change.new.actions[-1]), "record")
    >>> table.act("roll turtle x", "turtle +1")
    roll turtle x
    turtle +1
    """

    game: Any = traitlets.Any()
    record: Any = traitlets.Any()
    state: Any = traitlets.Any(read_only=True)

    def __init__(self, controller: Controller) -> None:
        assert isinstance(controller.surface, TableWidget)
        self._scheduler = controller.surface.scheduler
        self._place: object = None
        self._telling: dict[str, object] = {}
        """What the table itself is announcing, as against what a notebook has set."""
        TableApi.__init__(self, controller)
        Box.__init__(self, [controller.surface.grid], _dom_classes=TABLE_CLASSES)
        controller.followers.append(self._stepped)
        self._stepped()

    def close(self) -> None:
        if self.comm:
            TableApi.close(self)
            close_parts(self)

    @traitlets.validate("game", "record")
    def _read(self, proposal: Any) -> object:
        name, value = proposal["trait"].name, proposal["value"]
        if self._telling.get(name) is value:
            return value
        if name == "record":
            return as_record(value)
        game = files.resolve_setup(value)
        if game == self.game and self._runner.session.begun:  # No change will be announced.
            self._scheduler.wait_for(lambda: self._open(game))
        return game

    def notify_change(self, change: Any) -> None:
        """The table obeys first, so that no observer sees a set-up with another one's state."""
        name = change["name"]
        if name in ("game", "record") and self._telling.get(name) is not change["new"]:
            # A slider's observers may run on another thread than the table's bots.
            self._scheduler.wait_for(lambda: self._open(change["new"]))
        super().notify_change(change)

    def _stepped(self) -> None:
        session = self._runner.session
        if (session, session.step) == self._place:
            return
        self._place, earlier = (session, session.step), self._telling
        self._telling = {"game": session.game, "record": session.record(session.step)}
        try:
            with self.hold_trait_notifications():
                self.set_trait("state", session.state)
                for name, value in self._telling.items():
                    self.set_trait(name, value)
        finally:
            self._telling = earlier
