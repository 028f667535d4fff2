"""The pages that are open, each with a kernel. One that nobody is connected to is closed."""

import os
from asyncio import gather
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Any, Literal

from jupyter_core.utils import ensure_async
from tornado.ioloop import IOLoop, PeriodicCallback

from garden_widgets.classroom.visit import Visit

MOST_PAGES, MOST_EACH = 60, 4
_TO_CONNECT, _TO_COME_BACK, _BETWEEN_ROUNDS = 120, 20, 2

_PAGES_A_CORE = 3

State = Literal["open", "lost", "elsewhere"]


@dataclass(eq=False)
class OpenPage:
    visit: Visit
    address: str
    """It follows the game that is on show."""
    kernel: str = ""
    """Empty while it is starting."""
    until: float = field(default_factory=lambda: monotonic() + _TO_CONNECT)

    def admits(self, owner: str) -> bool:
        """Outside a class, knowing the kernel's id is enough, so cookies may be off."""
        return not self.visit.student or self.visit.owner == owner


class OpenPages:
    def __init__(self, most: int = MOST_PAGES, crowd_marker: Path | None = None) -> None:
        self.most, self._crowd_marker = most, crowd_marker
        self._pages: list[OpenPage] = []
        self._replaced = deque[str](maxlen=1_000)
        self._kernels: Any = None

    def __iter__(self) -> Iterator[OpenPage]:
        return iter([page for page in self._pages if page.kernel in (self._kernels or ())])

    def get(self, kernel: str) -> OpenPage | None:
        return next((page for page in self._pages if page.kernel == kernel != ""), None)

    def sockets(self, page: OpenPage) -> int:
        return int(self._kernels._kernel_connections.get(page.kernel, 0))  # noqa: SLF001

    def open(self, visit: Visit, kernels: Any) -> OpenPage | None:
        """None if the server is full. A student's oldest page makes way for their newest."""
        if self._kernels is None:
            self._kernels = kernels
            PeriodicCallback(self._close_unused, 1_000 * _BETWEEN_ROUNDS).start()
        self._pages = [page for page in self._pages if not page.kernel or page.kernel in kernels]
        own = [page for page in self._pages if visit.student and page.visit.owner == visit.owner]
        is_full = len(self._pages) >= self.most
        for page in own:
            is_same = is_full and page.address == visit.address
            if page.kernel and (is_same or page in own[: 1 - MOST_EACH]):
                self._replaced.append(page.kernel)
                self.close(page)
        if len(self._pages) >= self.most or sum(not page.kernel for page in own) >= MOST_EACH:
            return None
        self._pages.append(OpenPage(visit, visit.address))
        self._mark_crowd()
        return self._pages[-1]

    def started(self, page: OpenPage, kernel: str) -> None:
        page.kernel = kernel
        # A restarted kernel would be empty, and the page would never learn that it had died.
        self._kernels.get_kernel(kernel).stop_restarter()

    def close(self, page: OpenPage) -> None:
        if page in self._pages:
            self._pages.remove(page)
        if page.kernel:
            IOLoop.current().spawn_callback(self._shut_down, page)

    async def end(self, wanted: Callable[[Visit], bool]) -> None:
        """Returns once those pages can write no more."""
        ending = [page for page in self._pages if wanted(page.visit)]
        self._pages = [page for page in self._pages if page not in ending]
        await gather(*map(self._shut_down, ending))

    async def _shut_down(self, page: OpenPage) -> None:
        with suppress(Exception):  # The page's own goodbye may have got there first.
            await ensure_async(self._kernels.shutdown_kernel(page.kernel, now=True))

    async def state(self, kernel: str, owner: str) -> State:
        page = self.get(kernel)
        if page and page.admits(owner) and await self._is_alive(page):
            return "open"
        return "elsewhere" if kernel in self._replaced else "lost"

    def _mark_crowd(self) -> None:
        if self._crowd_marker and len(self._pages) > _PAGES_A_CORE * (os.cpu_count() or 1):
            self._crowd_marker.touch()
        elif self._crowd_marker:
            self._crowd_marker.unlink(missing_ok=True)

    async def _is_alive(self, page: OpenPage) -> bool:
        kernels = self._kernels
        return page.kernel in kernels and await ensure_async(
            kernels.get_kernel(page.kernel).is_alive()
        )

    async def _close_unused(self) -> None:
        self._mark_crowd()
        for page in [*self._pages]:
            if self.sockets(page):
                page.until = monotonic() + _TO_COME_BACK
            if monotonic() > page.until or (page.kernel and not await self._is_alive(page)):
                self.close(page)
