"""The one module that talks to ipycanvas, and the home of its workarounds.

Its mouse, touch and key listeners are tamed in static/table.js.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, floor, isfinite, radians, tau

import msgspec

from garden_widgets.drawing.palette import FONT
from garden_widgets.drawing.scene import Box, Ellipse, Group, Item, Path, Rect, Scene, Shape, Text
from garden_widgets.drawing.tween import changed, reach

Call = str
"""One of ipycanvas's commands, as JSON. Its Python methods would take half of every step."""

_SEGMENTS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}
_ALIGN = {"start": "left", "middle": "center", "end": "right"}


class SceneCanvas:
    def __init__(self) -> None:
        # Importing ipycanvas opens a channel to the browser, so a warm process must not.
        from ipycanvas import Canvas

        self.density, self._connected = 2.0, False
        self._scene: Scene | None = None
        self.widget = Canvas()
        self.widget.add_class("go-board")

    def connect(self) -> None:
        """Call it when a browser is ready. Whatever is drawn before that is lost."""
        self._connected = True
        if self._scene:
            self.draw(self._scene, self.density)

    def draw(self, scene: Scene, density: float, only_changes: bool = False) -> None:
        area: Box | None = Box(0, 0, scene.width, scene.height)
        if only_changes and self._scene:
            area = changed(self._scene, scene)
        self._scene, self.density = scene, density
        with self.widget.hold_sync():  # One without the other would stretch the board.
            for name, size in self._bitmap(scene).items():
                setattr(self.widget, name, size)
        if area and self._connected:
            # ipycanvas names its canvas only when it changes, which a reloaded page never heard.
            switch = _command("switchCanvas", f"IPY_MODEL_{self.widget.model_id}")
            commands = f"[{switch},{_joined(self._repaint(scene, area))}]".encode()
            manager = self.widget._canvas_manager  # noqa: SLF001
            manager.send({"shape": [len(commands)], "dtype": "uint8"}, [commands])

    def _bitmap(self, scene: Scene) -> dict[str, int]:
        return {
            "width": round(scene.width * self.density),
            "height": round(scene.height * self.density),
        }

    def _repaint(self, scene: Scene, area: Box) -> Iterator[Call]:
        left, top = floor(area.left * self.density), floor(area.top * self.density)
        right, bottom = ceil(area.right * self.density), ceil(area.bottom * self.density)
        yield _call("save")
        yield _call("beginPath")
        yield _call("rect", left, top, right - left, bottom - top)
        yield _call("clip")
        yield _call("clearRect", left, top, right - left, bottom - top)
        yield _call("scale", self.density, self.density)
        yield _set("line_join", "round")
        yield _set("line_cap", "round")
        for shape in scene.shapes:
            if not isinstance(shape, Item) or reach(shape).meets(area):
                yield _calls(shape)
        yield _call("restore")


def _command(name: str, *arguments: object) -> Call:
    return msgspec.json.encode([_numbers()[name], arguments, 0]).decode()


def _set(attribute: str, value: object) -> Call:
    return _command("set", _numbers()[attribute], value)


@cache
def _numbers() -> dict[str, int]:
    from ipycanvas.canvas import COMMANDS, Canvas

    return {**COMMANDS, **Canvas.ATTRS}


def _call(name: str, *numbers: float) -> Call:
    return _command(name, *map(_number, numbers))


def _number(number: float) -> float:
    # One NaN stops all later drawing in the browser, and a NumPy integer cannot be sent.
    if not isfinite(number):
        raise ValueError(f"Cannot draw with {number}.")
    return round(float(number), 4)


def _joined(calls: Iterable[Call]) -> Call:
    return ",".join(filter(None, calls))


@lru_cache(maxsize=2048)
def _calls(shape: Shape) -> Call:
    if isinstance(shape, Group):
        return _joined(_group(shape)) if shape.parts else ""
    return _joined(_text(shape) if isinstance(shape, Text) else _figure(shape))


def _text(text: Text) -> Iterator[Call]:
    yield _set("font", f"{'700 ' if text.bold else ''}{text.size:.3g}px {FONT}")
    yield _set("text_align", _ALIGN[text.anchor])
    yield _set("fill_style", text.fill)
    yield _command("fillText", str(text.text), _number(text.x), _number(text.y))


def _figure(shape: Rect | Ellipse | Path) -> Iterator[Call]:
    yield _call("beginPath")
    yield from _outline(shape)
    if shape.fill:
        yield from (_set("fill_style", shape.fill), _command("fill", "nonzero"))
    if shape.stroke:
        yield from (_set("stroke_style", shape.stroke), _set("line_width", _number(shape.line)))
        dashes = [_command("setLineDash", pattern) for pattern in ([5, 5], []) if shape.dashed]
        yield from (*dashes[:1], _call("stroke"), *dashes[1:])


def _group(group: Group) -> Iterator[Call]:
    yield _call("save")
    yield _call("translate", group.x, group.y)
    if group.angle:
        yield _call("rotate", radians(group.angle))
    if (group.scale, group.squash) != (1, 1):
        yield _call("scale", group.scale * group.squash, group.scale)
    if isinstance(group, Item) and group.opacity != 1:
        yield _set("global_alpha", _number(group.opacity))
    for part in group.parts:
        yield _calls(part)
    yield _call("restore")


def _outline(shape: Rect | Ellipse | Path) -> Iterator[Call]:
    if isinstance(shape, Path):
        for letter, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", shape.d):
            yield _call(_SEGMENTS[letter], *map(float, numbers.split()))
    elif isinstance(shape, Ellipse):
        yield _call("ellipse", shape.x, shape.y, _radius(shape.rx), _radius(shape.ry), 0, 0, tau)
    else:
        left, top, right, bottom = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
        corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)]
        yield _call("moveTo", (left + right) / 2, top)
        for corner, following in pairwise(corners):
            yield _call("arcTo", *corner, *following, _radius(shape.radius))
        yield _call("closePath")


def _radius(radius: float) -> float:
    if radius < 0:
        raise ValueError(f"Cannot draw a curve of radius {radius}.")
    return radius
