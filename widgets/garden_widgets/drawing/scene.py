"""A picture as plain values. Angles are in degrees, and y runs down."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from garden_widgets.drawing.palette import INK, mix


@dataclass(frozen=True, kw_only=True)
class Paint:
    fill: str | None = None
    stroke: str | None = None
    line: float = 1.5
    dashed: bool = False


@dataclass(frozen=True)
class Rect(Paint):
    x: float
    y: float
    width: float
    height: float
    radius: float = 0


@dataclass(frozen=True)
class Ellipse(Paint):
    x: float
    y: float
    rx: float
    ry: float


@dataclass(frozen=True)
class Path(Paint):
    d: str
    """SVG path data, using only M, L, Q, C and Z."""


@dataclass(frozen=True)
class Text:
    """One line, whose baseline is at `y`."""

    text: str
    x: float
    y: float
    size: float = 14
    fill: str = INK
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False


@dataclass(frozen=True)
class Group:
    """Shapes drawn about the point (x, y)."""

    parts: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    squash: float = 1
    """Its width alone is multiplied by this."""


Shape: TypeAlias = Rect | Ellipse | Path | Text | Group


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


@dataclass(frozen=True, kw_only=True)
class Item(Group):
    """A thing in a scene. Its key says which thing in the next scene it turns into."""

    key: str
    size: tuple[float, float]
    """The box, centred on (x, y), that it fills and that can be clicked."""
    label: str = ""
    actions: tuple[Hashable, ...] = ()
    """What a click on it may mean. The rules decide which, if any, is legal."""
    inviting: bool = False
    motion: Literal["still", "hop", "tumble", "fade", "flip"] = "still"
    opacity: float = 1
    overhang: float = 0
    """How far beyond its box it paints."""
    command: tuple[str, str] | None = None
    """In SVG on a page: the command and value that a click sends."""

    @property
    def box(self) -> Box:
        across, down = self.size[0] / 2, self.size[1] / 2
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)


@dataclass(frozen=True)
class Scene:
    width: float
    height: float
    shapes: tuple[Shape, ...]
    label: str = ""
    """The picture in words."""

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(shape for shape in self.shapes if isinstance(shape, Item))


def hit(scene: Scene, x: float, y: float) -> Item | None:
    """The topmost item at a point that a click means something to."""
    return next((i for i in reversed(scene.items) if i.actions and i.box.holds(x, y)), None)


def circle(x: float, y: float, radius: float, fill: str, stroke: str | None = None) -> Ellipse:
    return Ellipse(x, y, radius, radius, fill=fill, stroke=stroke)


def centred(width: float, height: float, radius: float, paint: Paint) -> Rect:
    return Rect(-width / 2, -height / 2, width, height, radius, **vars(paint))


def faded(shape: Shape, towards: str, amount: float) -> Shape:
    """A paler copy. Unlike transparency, it does not show where its parts overlap."""
    if isinstance(shape, Group):
        return replace(shape, parts=tuple(faded(part, towards, amount) for part in shape.parts))
    if isinstance(shape, Text):
        return replace(shape, fill=mix(shape.fill, towards, amount))
    return replace(
        shape,
        fill=shape.fill and mix(shape.fill, towards, amount),
        stroke=shape.stroke and mix(shape.stroke, towards, amount),
    )
