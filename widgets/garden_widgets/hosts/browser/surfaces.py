"""Surfaces that queue messages for static/site/widgets.js, which runs the usual scripts."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import msgspec

from garden_widgets.drawing.canvas_calls import Painter, area_to_paint, bitmap
from garden_widgets.drawing.scene import Scene
from garden_widgets.kit.ports import Listener

_PAINTER = Painter(str)


class Channel:
    """One page's widgets, and what the page has yet to be told of them."""

    def __init__(self) -> None:
        self.widgets: dict[int, Widget] = {}
        self._count = 0
        self._messages: list[tuple[object, ...]] = []

    def add(self, widget: "Widget") -> int:
        self._count += 1
        self.widgets[self._count] = widget
        self.post("create", self._count, widget.kind)
        return self._count

    def post(self, *message: object) -> None:
        self._messages.append(message)

    def take(self) -> str:
        messages, self._messages = self._messages, []
        return msgspec.json.encode(messages).decode() if messages else ""


class Widget:
    kind: ClassVar[str]

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.model_id = channel.add(self)
        self.state: dict[str, object] = {}
        self.listener: Listener = lambda message, buffers: None

    def listen(self, listener: Listener) -> None:
        self.listener = listener

    def show(self, contents: Mapping[str, object]) -> None:
        changes = {name: new for name, new in contents.items() if self.state.get(name) != new}
        if changes:
            self.state |= changes
            self.channel.post("set", self.model_id, changes)

    def download(self, name: str, text: str) -> None:
        self.channel.post("send", self.model_id, {"download": name, "text": text})

    def close(self) -> None:
        if self.channel.widgets.pop(self.model_id, None):
            self.channel.post("close", self.model_id)


class Scorer(Widget):
    kind = "scorer"


class Table(Widget):
    kind = "table"
    scene: Scene | None = None

    def draw(self, scene: Scene, density: float, only_changes: bool = False) -> None:
        area, self.scene = area_to_paint(self.scene, scene, only_changes), scene
        if area:
            calls = msgspec.Raw(f"[{_PAINTER.paint(scene, area, density)}]")
            self.channel.post("draw", self.model_id, bitmap(scene, density), calls)


class Sheet(Widget):
    kind = "sheet"


class Column(Widget):
    """Sheets of HTML between other widgets: a lesson, or any other notebook's outputs."""

    kind = "column"

    def __init__(self, channel: Channel) -> None:
        super().__init__(channel)
        self.children: list[Widget] = []
        self._sheets: list[Sheet] = []
        self._sheet(0).show({"resends": True})

    def lay_out(self, items: Sequence[object]) -> None:
        self.children = []
        for item in items:
            if isinstance(item, str):
                sheet = self._sheet(sum(isinstance(child, Sheet) for child in self.children))
                sheet.show({"html": item})
                self.children.append(sheet)
            else:
                self.children.append(self.channel.widgets[item.model_id])  # type: ignore[attr-defined]
        super().show({"children": [child.model_id for child in self.children]})

    def show(self, contents: Mapping[str, object]) -> None:
        for sheet in self._sheets:
            sheet.show(contents)

    def new_table(self) -> Table:
        return Table(self.channel)

    def download(self, name: str, text: str) -> None:
        self._sheets[0].download(name, text)

    def _sheet(self, index: int) -> Sheet:
        if index == len(self._sheets):
            self._sheets.append(Sheet(self.channel))
            self._sheets[-1].listen(lambda *sent: self.listener(*sent))
        return self._sheets[index]
