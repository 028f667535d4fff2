"""Lays a session out on a surface: runs of HTML, with real tables between them."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Any

from garden_widgets.kit import commands as do
from garden_widgets.kit.clock import Clock
from garden_widgets.kit.controls import html
from garden_widgets.kit.ports import Host, LessonSurface
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.screen.session import WorkSession

_BETWEEN_TRIES_TO_KEEP, _BETWEEN_LOOKS = 2.0, 4.0


@dataclass(frozen=True)
class Embedded:
    """What the surface shows for itself: a table's surface, or a teacher's own widget."""

    thing: object


class Screen:
    """One session and its tables. A page shows it on one surface, and a notebook on many."""

    def __init__(self, session: WorkSession, host: Host) -> None:
        self._session, self.host = session, host
        self._outbox = host.store.visitor.outbox(session.key)
        self.tables: dict[Hashable, Controller] = {}
        self._stale: list[Controller] = []
        self._laying, self._showing = 0, False
        self._clock = Clock(host.scheduler, session.guarded)

    def show(self, surface: LessonSurface, contents: Callable[[], Iterable[object]]) -> None:
        """`contents` gives HTML and what is `Embedded`. It is asked after every change."""

        def receive(message: Mapping[str, Any], buffers: Sequence[memoryview]) -> None:
            self._session.receive(do.read_call(message, buffers), surface.download)

        surface.listen(lambda *message: self._session.guarded(partial(receive, *message)))
        self._session.watchers.append(partial(self._lay_out, surface, contents))
        self._lay_out(surface, contents)

    def table(self, key: Hashable, make: Callable[[], Controller], name: str = "fresh") -> Embedded:
        """It is made when it is first seen. `name` tells its unsent input from another's."""
        if key not in self.tables:
            table = self.tables[key] = make()
            table.surface.show({"outbox": f"{self._outbox} {name}"})
            table.refresh()
        return Embedded(self.tables[key].surface)

    def close_tables(self, is_unwanted: Callable[[Hashable], bool]) -> None:
        """They go once they are off the page."""
        self._stale += [self.tables.pop(key) for key in [*self.tables] if is_unwanted(key)]

    def look_again_soon(self) -> None:
        """For a page that shows something of the class's, which may change with no click."""
        if self._session.nickname:
            self._clock.later("look", _BETWEEN_LOOKS, lambda: None)

    def _lay_out(self, surface: LessonSurface, contents: Callable[[], Iterable[object]]) -> None:
        if self._showing:  # A table may change the work as it is made.
            return
        session = self._session
        if self._laying != session.layings:
            self.close_tables(lambda key: True)
            self._laying = session.layings
        self._showing = True
        try:
            items: list[Any] = [*contents()]
        finally:
            self._showing = False
        laid: list[object] = []
        for embedded, group in groupby(items, lambda item: isinstance(item, Embedded)):
            run = [*group]
            laid += [each.thing for each in run] if embedded else [html(run)]
        surface.lay_out(laid)
        surface.show({"outbox": self._outbox, "unsaved": bool(session.unkept)})
        while self._stale:
            self._stale.pop().close()
        if session.unkept and session.restored:
            self._clock.later("keep", _BETWEEN_TRIES_TO_KEEP, lambda: None)
