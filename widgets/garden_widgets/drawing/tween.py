"""Animation as the difference between two scenes."""

from dataclasses import replace
from math import cos, hypot, pi, sin

from garden_widgets.drawing.scene import Box, Item, Scene, Shape

_HOP_HEIGHT = 16
_SECONDS, _SECONDS_TO_FLIP = 0.32, 0.6


def seconds(before: Scene, after: Scene) -> float:
    earlier = {item.key: item for item in before.items}
    flipping = any(_flips(earlier.get(item.key), item) for item in after.items)
    return _SECONDS_TO_FLIP if flipping else _SECONDS


def _flips(old: Item | None, new: Item) -> bool:
    """An item turns over when its motion becomes "flip"."""
    return old is not None and old.motion != new.motion == "flip"


def tween(before: Scene, after: Scene, t: float) -> Scene:
    """The picture a fraction `t` of the way from one scene to the next."""
    if t >= 1:
        return after
    earlier = {item.key: item for item in before.items}
    eased = t * t * (3 - 2 * t)

    def between(shape: Shape) -> Shape:
        if not isinstance(shape, Item) or shape.motion == "still":
            return shape
        old = earlier.get(shape.key)
        if old and _flips(old, shape):
            return replace(old if t < 0.5 else shape, squash=max(abs(cos(pi * t)), 0.02))
        if old is None and shape.motion == "tumble":
            return replace(
                shape, angle=-200 * (1 - t) ** 2, scale=shape.scale * (0.6 + 0.4 * eased)
            )
        if old is None:
            return replace(shape, opacity=eased)
        if (old.x, old.y) == (shape.x, shape.y):
            return shape
        lift = _HOP_HEIGHT * sin(pi * t) if shape.motion == "hop" else 0
        x, y = old.x + (shape.x - old.x) * eased, old.y + (shape.y - old.y) * eased
        return replace(shape, x=x, y=y - lift)

    return replace(after, shapes=tuple(map(between, after.shapes)))


def reach(item: Item) -> Box:
    """All that an item may paint, with room for its outline and for turning."""
    across, down = (hypot(*item.size),) * 2 if item.angle else item.size
    across, down = across / 2 + item.overhang + 6, down / 2 + item.overhang + 6
    return Box(item.x - across, item.y - down, item.x + across, item.y + down)


def changed(before: Scene, after: Scene) -> Box | None:
    """The part of the picture in which two scenes' items differ."""
    old, new = ({item.key: item for item in scene.items} for scene in (before, after))
    boxes = [
        reach(item)
        for key in old | new
        if old.get(key) != new.get(key)
        for item in (old.get(key), new.get(key))
        if item
    ]
    if not boxes:
        return None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
