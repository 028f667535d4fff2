"""Scenes as calls on a canvas's context, in JSON. Each is `[name, arguments, 0]`."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, isfinite, radians, tau

import msgspec

from garden_widgets.drawing.palette import FONT
from garden_widgets.drawing.scene import Box, Ellipse, Group, Item, Path, Rect, Scene, Shape, Text
from garden_widgets.drawing.tween import changed, reach

Call = str

_SEGMENTS = {
    "M": "moveTo",
    "L": "lineTo",
    "Q": "quadraticCurveTo",
    "C": "bezierCurveTo",
    "Z": "closePath",
}
_ALIGN = {"start": "left", "middle": "center", "end": "right"}


def bitmap(scene: Scene, density: float) -> dict[str, int]:
    return {"width": round(scene.width * density), "height": round(scene.height * density)}


def area_to_paint(before: Scene | None, scene: Scene, only_changes: bool) -> Box | None:
    return (
        changed(before, scene) if only_changes and before else Box(0, 0, scene.width, scene.height)
    )


class Painter:
    """`code` gives what to write for the name of a method or a property, or for "set"."""

    def __init__(self, code: Callable[[str], object]) -> None:
        self._code = code
        self._calls = lru_cache(maxsize=2048)(self._shape)

    def paint(self, scene: Scene, area: Box, density: float) -> str:
        """The calls, with commas between them."""
        return _joined(self._repaint(scene, area, density))

    def command(self, name: str, *arguments: object) -> Call:
        return msgspec.json.encode([self._code(name), arguments, 0]).decode()

    def _set(self, attribute: str, value: object) -> Call:
        return self.command("set", self._code(attribute), value)

    def _call(self, name: str, *numbers: float) -> Call:
        return self.command(name, *map(_number, numbers))

    def _shape(self, shape: Shape) -> Call:
        if isinstance(shape, Group):
            return _joined(self._group(shape)) if shape.parts else ""
        return _joined(self._text(shape) if isinstance(shape, Text) else self._figure(shape))

    def _repaint(self, scene: Scene, area: Box, density: float) -> Iterator[Call]:
        left, top = floor(area.left * density), floor(area.top * density)
        right, bottom = ceil(area.right * density), ceil(area.bottom * density)
        yield self._call("save")
        yield self._call("beginPath")
        yield self._call("rect", left, top, right - left, bottom - top)
        yield self._call("clip")
        yield self._call("clearRect", left, top, right - left, bottom - top)
        yield self._call("scale", density, density)
        yield self._set("lineJoin", "round")
        yield self._set("lineCap", "round")
        for shape in scene.shapes:
            if not isinstance(shape, Item) or reach(shape).meets(area):
                yield self._calls(shape)
        yield self._call("restore")

    def _text(self, text: Text) -> Iterator[Call]:
        yield self._set("font", f"{'700 ' if text.bold else ''}{text.size:.3g}px {FONT}")
        yield self._set("textAlign", _ALIGN[text.anchor])
        yield self._set("fillStyle", text.fill)
        yield self.command("fillText", str(text.text), _number(text.x), _number(text.y))

    def _figure(self, shape: Rect | Ellipse | Path) -> Iterator[Call]:
        yield self._call("beginPath")
        yield from self._outline(shape)
        if shape.fill:
            yield from (self._set("fillStyle", shape.fill), self.command("fill", "nonzero"))
        if shape.stroke:
            yield from (
                self._set("strokeStyle", shape.stroke),
                self._set("lineWidth", _number(shape.line)),
            )
            dashes = [
                self.command("setLineDash", pattern) for pattern in ([5, 5], []) if shape.dashed
            ]
            yield from (*dashes[:1], self._call("stroke"), *dashes[1:])

    def _group(self, group: Group) -> Iterator[Call]:
        yield self._call("save")
        yield self._call("translate", group.x, group.y)
        if group.angle:
            yield self._call("rotate", radians(group.angle))
        if (group.scale, group.squash) != (1, 1):
            yield self._call("scale", group.scale * group.squash, group.scale)
        if isinstance(group, Item) and group.opacity != 1:
            yield self._set("globalAlpha", _number(group.opacity))
        for part in group.parts:
            yield self._calls(part)
        yield self._call("restore")

    def _outline(self, shape: Rect | Ellipse | Path) -> Iterator[Call]:
        if isinstance(shape, Path):
            for letter, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", shape.d):
                yield self._call(_SEGMENTS[letter], *map(float, numbers.split()))
        elif isinstance(shape, Ellipse):
            yield self._call(
                "ellipse", shape.x, shape.y, _radius(shape.rx), _radius(shape.ry), 0, 0, tau
            )
        else:
            left, top, right, bottom = (
                shape.x,
                shape.y,
                shape.x + shape.width,
                shape.y + shape.height,
            )
            corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)]
            yield self._call("moveTo", (left + right) / 2, top)
            for corner, following in pairwise(corners):
                yield self._call("arcTo", *corner, *following, _radius(shape.radius))
            yield self._call("closePath")


def _number(number: float) -> float:
    # One NaN stops all later drawing in the browser, and a NumPy integer cannot be sent.
    if not isfinite(number):
        raise ValueError(f"Cannot draw with {number}.")
    return round(float(number), 4)


def _joined(calls: Iterable[Call]) -> Call:
    return ",".join(filter(None, calls))


def _radius(radius: float) -> float:
    if radius < 0:
        raise ValueError(f"Cannot draw a curve of radius {radius}.")
    return radius
