"""A lesson's surface in Jupyter: sheets of HTML between widgets, and the browser's store."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from anywidget import AnyWidget
from ipywidgets import Box
from traitlets import Bool, Int, Unicode

from garden_widgets.hosts.jupyter.regions import confirm
from garden_widgets.hosts.jupyter.scheduler import KernelScheduler
from garden_widgets.hosts.jupyter.table_surface import TableWidget
from garden_widgets.kit import commands as do
from garden_widgets.kit.assets import LESSON_STYLES, script, styles
from garden_widgets.kit.ports import Kept, Kind, Listener, MemoryStore, StoreTrouble, Visitor


class Sheet(AnyWidget):
    _esm = script("lesson.js")

    html = Unicode().tag(sync=True)
    storage_key = Unicode().tag(sync=True)
    outbox = Unicode().tag(sync=True)
    unsaved = Bool().tag(sync=True)
    work = Unicode().tag(sync=True)
    """What the browser is to keep."""
    revision = Int().tag(sync=True)
    """Counts the sheet's reports of what is stored. Work made before its latest is not written."""


class FirstSheet(Sheet):
    _css = styles(*LESSON_STYLES)


class BrowserStore(MemoryStore):
    """One lesson's work, in the browser's own storage. Its sheets carry it there and back."""

    def __init__(self, visitor: Visitor) -> None:
        super().__init__(visitor)
        self.sheets: list[Sheet] = []
        self._kept, self._blocked = Kept(), False

    def hear(self, stored: do.Stored) -> None:
        self._kept, self._blocked = Kept(stored.text or "", self._kept.revision + 1), stored.blocked

    def load(self, kind: Kind, topic: str) -> Kept:
        if self._blocked:
            raise StoreTrouble("This browser is not letting the page store anything.")
        return self._kept

    def save(self, kind: Kind, topic: str, text: str, revision: int) -> bool:
        """If the browser finds newer work in its place, it reports that and writes nothing."""
        self._kept = Kept(text, revision + 1)
        self.send()
        return True

    def send(self) -> None:
        for sheet in self.sheets:
            sheet.work = self._kept.text


class LessonWidget(Box):  # type: ignore[misc]
    def __init__(
        self, scheduler: KernelScheduler, store: BrowserStore, topic: str, name: str
    ) -> None:
        super().__init__(_dom_classes=["go-lesson", "go-theme"])
        self._scheduler, self._store, self._name = scheduler, store, name
        self._listener: Listener = lambda message, buffers: None
        self._sheets: list[Sheet] = []
        self._sheet(0).storage_key = f"garden-odds {topic}"
        store.sheets.append(self._sheet(0))

    def __repr__(self) -> str:
        return f"<{self._name}: run this cell in Jupyter to use it>"

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    def lay_out(self, items: Sequence[object]) -> None:
        children: list[object] = []
        for item in items:
            if isinstance(item, str):
                sheet = self._sheet(sum(isinstance(child, Sheet) for child in children))
                sheet.html, item = item, sheet
            children.append(item.box if isinstance(item, TableWidget) else item)
        self.children = children

    def show(self, contents: Mapping[str, object]) -> None:
        for sheet, (name, value) in product(self._sheets, contents.items()):
            setattr(sheet, name, value)

    def new_table(self) -> TableWidget:
        return TableWidget(self._scheduler)

    def download(self, name: str, text: str) -> None:
        self._sheets[0].send({"download": name, "text": text})

    def _sheet(self, index: int) -> Sheet:
        if index == len(self._sheets):
            self._sheets.append(Sheet() if index else FirstSheet())
            self._sheets[-1].on_msg(
                lambda *sent: self._scheduler.soon(lambda: self._receive(*sent))
            )
        return self._sheets[index]

    def _receive(
        self, sender: Sheet, message: Mapping[str, Any], buffers: Sequence[memoryview]
    ) -> None:
        stored = do.Stored(**message["value"]) if message["do"] == do.RESTORE.name else None
        if stored:
            self._store.hear(stored)
        self._listener(message, buffers)
        if stored:
            self._store.send()
            self._sheets[0].revision = stored.revision
            # Voila drops changes that are made while its page is still loading.
            for sheet in self._sheets:
                sheet.send_state(["html", "work", "revision", "outbox", "unsaved"])
            self.send_state("children")
            self._sheets[0].send({"ready": True})
        confirm(sender, message)
