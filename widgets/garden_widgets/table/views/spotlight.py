"""Rings around the part of a scene that a step is about."""

from collections.abc import Hashable
from dataclasses import replace

from garden_widgets.drawing.palette import WHITE
from garden_widgets.drawing.scene import Group, Item, Paint, Scene, Shape, centred
from garden_widgets.kit.walkthrough import WalkthroughStep

_AROUND = 56
"""Enough to show the cards next to it."""
_RING = (Paint(stroke=WHITE, line=8), Paint(stroke="#1565d8", line=4))


def lit_items(scene: Scene, step: WalkthroughStep) -> list[Item]:
    return [
        item for key in step.lit for item in scene.items if f"{item.key} ".startswith(f"{key} ")
    ]


def depths_to_show(scene: Scene, step: WalkthroughStep) -> tuple[float, float]:
    """From and to, in widths of the scene. Once a card is picked, its place matters most."""
    places = [i for i in scene.items if i.inviting and (*map(str, i.actions),) == step.script[:1]]
    boxes = [item.box for item in places or lit_items(scene, step)]
    top = min((box.top for box in boxes), default=0) - _AROUND
    bottom = max((box.bottom for box in boxes), default=0) + _AROUND
    return max(top, 0) / scene.width, min(bottom, scene.height) / scene.width


def spotlit(scene: Scene, step: WalkthroughStep, action: Hashable = None) -> Scene:
    """With an action, a click on the first lit item means that."""
    rings = []
    for index, item in enumerate(lit_items(scene, step)):
        first = index == 0
        parts: list[Shape] = [
            centred(item.size[0] + 3, item.size[1] + 3, 10, paint) for paint in _RING
        ]
        if first and step.prop:
            parts.insert(0, Group((step.prop,), scale=item.scale))
        ring = Item(
            tuple(parts),
            item.x,
            item.y,
            key=f"ring {item.key}",
            size=item.size,
            overhang=item.size[0],
            motion="fade",
        )
        rings.append(replace(ring, actions=(action,), inviting=True) if first and action else ring)
    return replace(scene, shapes=(*scene.shapes, *rings))
