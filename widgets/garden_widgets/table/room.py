"""What can take the game's place on the page: an experiment, a review or a number's working."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from htpy import Node

from garden_engines.odds.values import Rows
from garden_widgets.drawing.scene import Scene
from garden_widgets.table.clock import Clock, Job
from garden_widgets.table.sight import Screen


@dataclass(frozen=True)
class Services:
    """What a room may use of the table."""

    screen: Screen
    clock: Clock
    show: Job
    download: Callable[[str, str], None]


class Room(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def commands(self) -> object:
        """Its methods are tried before the table's own."""

    def scene(self) -> Scene: ...

    def regions(self) -> dict[str, Node]:
        """Any that it leaves out are empty, but for the bar."""

    def speech(self) -> str: ...

    def rows(self) -> Rows: ...

    def leave(self) -> None:
        """Stops its work."""
