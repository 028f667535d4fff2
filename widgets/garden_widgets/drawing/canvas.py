"""The one module that talks to ipycanvas, and the home of its workarounds.

Its mouse, touch and key listeners are tamed in table/static/page.js.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, isfinite, radians, tau
from typing import Any

from garden_widgets.drawing.palette import FONT
from garden_widgets.drawing.scene import Box, Ellipse, Group, Item, Path, Rect, Scene, Shape, Text
from garden_widgets.drawing.tween import changed, reach

Call = tuple[str, tuple[Any, ...]]

_SEGMENTS = {
    "M": "move_to",
    "L": "line_to",
    "Q": "quadratic_curve_to",
    "C": "bezier_curve_to",
    "Z": "close_path",
}
_ALIGN = {"start": "left", "middle": "center", "end": "right"}


class Surface:
    """A canvas that shows scenes."""

    def __init__(
        self, scene: Scene, on_ready: Callable[[], None], on_click: Callable[[float, float], None]
    ) -> None:
        # Importing ipycanvas opens a channel to the browser, so a warm process must not.
        from ipycanvas import Canvas, hold_canvas

        self.density = 2.0
        """Bitmap pixels to one unit of the scene."""
        self.connected, self._hold = False, hold_canvas
        self._shown: Scene | None = None
        self.widget = Canvas(**self._bitmap(scene))
        self.widget.add_class("go-board")
        self.widget.on_client_ready(on_ready)
        self.widget.on_mouse_down(lambda x, y: on_click(x / self.density, y / self.density))

    def draw(self, scene: Scene, *, only_changes: bool = False) -> None:
        # Whatever is drawn before a browser connects is lost.
        if not self.connected:
            return
        area: Box | None = Box(0, 0, scene.width, scene.height)
        if only_changes and self._shown:
            area = changed(self._shown, scene)
        if area is None:
            return
        # An exception inside hold_canvas would break every later draw, so all is checked first.
        calls = list(self._repaint(scene, area))
        for name, size in self._bitmap(scene).items():
            setattr(self.widget, name, size)
        # ipycanvas names its canvas only when it changes, which a reloaded page never heard.
        self.widget._canvas_manager._current_canvas = None
        with self._hold():
            for name, arguments in calls:
                if name in self.widget.ATTRS:
                    setattr(self.widget, name, *arguments)
                else:
                    getattr(self.widget, name)(*arguments)
        self._shown = scene

    def _bitmap(self, scene: Scene) -> dict[str, int]:
        return {
            "width": round(scene.width * self.density),
            "height": round(scene.height * self.density),
        }

    def _repaint(self, scene: Scene, area: Box) -> Iterator[Call]:
        left, top = floor(area.left * self.density), floor(area.top * self.density)
        right, bottom = ceil(area.right * self.density), ceil(area.bottom * self.density)
        yield _call("save")
        yield _call("begin_path")
        yield _call("rect", left, top, right - left, bottom - top)
        yield _call("clip")
        yield _call("clear_rect", left, top, right - left, bottom - top)
        yield _call("scale", self.density, self.density)
        yield "line_join", ("round",)
        yield "line_cap", ("round",)
        for shape in scene.shapes:
            if not isinstance(shape, Item) or reach(shape).meets(area):
                yield from _calls(shape)
        yield _call("restore")


def _call(name: str, *numbers: float) -> Call:
    # One NaN stops all later drawing in the browser, and a NumPy integer cannot be sent.
    if not all(map(isfinite, numbers)):
        raise ValueError(f"Cannot draw {name}{numbers}.")
    return name, tuple(round(float(number), 4) for number in numbers)


@lru_cache(maxsize=2048)
def _calls(shape: Shape) -> tuple[Call, ...]:
    if isinstance(shape, Group):
        return tuple(_group(shape)) if shape.parts else ()
    if isinstance(shape, Text):
        return (
            ("font", (f"{'700 ' if shape.bold else ''}{shape.size:.3g}px {FONT}",)),
            ("text_align", (_ALIGN[shape.anchor],)),
            ("fill_style", (shape.fill,)),
            ("fill_text", (shape.text, *_call("fill_text", shape.x, shape.y)[1])),
        )
    calls = [_call("begin_path"), *_outline(shape)]
    if shape.fill:
        calls += [("fill_style", (shape.fill,)), _call("fill")]
    if shape.stroke:
        stroke = [
            ("stroke_style", (shape.stroke,)),
            _call("line_width", shape.line),
            _call("stroke"),
        ]
        if shape.dashed:
            stroke = [("set_line_dash", ([5, 5],)), *stroke, ("set_line_dash", ([],))]
        calls += stroke
    return tuple(calls)


def _group(group: Group) -> Iterator[Call]:
    yield _call("save")
    yield _call("translate", group.x, group.y)
    if group.angle:
        yield _call("rotate", radians(group.angle))
    if (group.scale, group.squash) != (1, 1):
        yield _call("scale", group.scale * group.squash, group.scale)
    if isinstance(group, Item) and group.opacity != 1:
        yield _call("global_alpha", group.opacity)
    for part in group.parts:
        yield from _calls(part)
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
        yield _call("move_to", (left + right) / 2, top)
        for corner, following in pairwise(corners):
            yield _call("arc_to", *corner, *following, _radius(shape.radius))
        yield _call("close_path")


def _radius(radius: float) -> float:
    if radius < 0:
        raise ValueError(f"Cannot draw a curve of radius {radius}.")
    return radius
