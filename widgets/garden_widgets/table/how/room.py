"""The working by itself, beside its position, for a notebook."""

from collections.abc import Callable

from htpy import Node, h2, section

from garden_engines.odds.values import Rows
from garden_widgets.drawing.scene import Scene
from garden_widgets.table.how.sheet import opened, sheet
from garden_widgets.table.play_area import notice_line
from garden_widgets.table.presenter import Selection
from garden_widgets.table.sight import Sight


class HowRoom:
    title = "How?"
    commands = None

    def __init__(self, sight: Callable[[], Sight]) -> None:
        self._sight = sight

    def scene(self) -> Scene:
        sight = self._sight()
        return sight.presenter.picture(sight.view, sight.seats, Selection(), sight.screen.width)

    def regions(self) -> dict[str, Node]:
        sight = self._sight()
        (title, body), notice = sheet(sight), sight.screen.notice
        return {"lab": section(".go-card.go-how")[h2[title], notice_line(notice), body]}

    def speech(self) -> str:
        shown = opened(self._sight())
        return shown.working.title if shown else ""

    def rows(self) -> Rows:
        return []

    def leave(self) -> None:
        """The table's own sharpener does its work."""
