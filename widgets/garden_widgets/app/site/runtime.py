"""What static/worker/worker.js calls. Everything that goes in or out is a string or bytes."""

import json
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from garden_widgets.app.site.pages import Page, PageSource
from garden_widgets.hosts.browser.scheduler import WorkerScheduler
from garden_widgets.hosts.browser.store import WorkerStore
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import html
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.ports import Host

PAGES_FOLDER = "garden_pages"

_SOON_NEEDED = "teaching.notebook.script", "teaching.screen.page", "app.api.lesson"


class Runtime:
    """It shows one page at a time."""

    def __init__(self, home: str, folder: str, learner: str = "") -> None:
        """`home` is the home page's address, and `folder` is where the bundle was unpacked.

        In a SCORM package, `learner` is what the platform has said.
        """
        self.store, self.scheduler = WorkerStore(), WorkerScheduler()
        self._reporter = None
        if learner:
            from garden_widgets.app.site.reporting import Reporter

            self._reporter = Reporter(learner)
            self.store = self._reporter.store
        self._home, self._sources = home, Path(folder, PAGES_FOLDER)
        self._page: Page | None = None

    def open(self, address: str, display: str, given: str = "") -> None:
        """A page with no address needs no Python, which can then get ready for the next one."""
        self.scheduler, self._page = WorkerScheduler(), None
        if not address:
            self._get_ready()
            return
        self.store.visit(address, given)
        host = Host(self.store, self.scheduler, None if self._reporter else self._home)
        page = self._page = Page(self.source(address), host)
        if display and page.root.kind == "table":
            page.root.listener({"do": do.MEASURE.name, "value": json.loads(display)}, [])
        page.channel.post("page", page.root.model_id)

    def source(self, address: str) -> PageSource:
        data = (self._sources / f"{address}.json").read_bytes()
        return msgspec.json.decode(data, type=PageSource)

    def receive(self, widget: int, message: str, data: Any = None) -> None:
        """`data` is a file, as a JavaScript buffer."""
        if self._page and widget in self._page.channel.widgets:
            # Half a character could be neither shown nor stored.
            whole = json.dumps(json.loads(message), ensure_ascii=False).encode(errors="replace")
            buffers = [] if data is None else [data.to_memoryview()]
            self._page.channel.widgets[widget].listener(json.loads(whole), buffers)

    def catch_up(self) -> None:
        for widget in [*self._page.channel.widgets.values()] if self._page else ():
            widget.listener({"do": do.CATCH_UP.name}, [])

    def pool(self, files: Iterable[Any]) -> str:
        from garden_widgets.app.server.pooled_files import pooled_files
        from garden_widgets.classroom.pool import handed_in_pools

        return html(pooled_files(*handed_in_pools((f.name, f.data.to_bytes()) for f in files)))

    def messages(self) -> str:
        return self._page.channel.take() if self._page else ""

    def report(self) -> str:
        """For the platform, if there is one and anything is new."""
        return self._reporter.news(self._page) if self._reporter and self._page else ""

    def hear_platform(self, refused: bool) -> None:
        if self._reporter and self._reporter.hear(refused):
            self.catch_up()

    def status(self) -> str:
        scheduler = self.scheduler
        return json.dumps([scheduler.wait, scheduler.has_work, scheduler.patience])

    def tick(self) -> None:
        self.scheduler.tick()

    def work(self) -> None:
        self.scheduler.work()

    def _get_ready(self) -> None:
        for name in PRESENTERS:
            self.scheduler.start(partial(PRESENTERS.get, name), lambda: None, 0)
        for name in _SOON_NEEDED:
            self.scheduler.start(partial(import_module, f"garden_widgets.{name}"), lambda: None, 0)
