"""The canvas at the table: it fits the screen, and moves from one scene to the next."""

from collections.abc import Callable
from time import monotonic

from garden_widgets.drawing.canvas import Surface
from garden_widgets.drawing.scene import Item, Scene, hit
from garden_widgets.drawing.tween import seconds, tween
from garden_widgets.table.clock import Clock
from garden_widgets.table.crowd import is_crowded

_FRAME = 1 / 40
_NARROWEST, _WIDEST = 300, 880


def scene_width(css_width: float) -> int:
    return round(max(_NARROWEST, min(css_width, _WIDEST)))


class Board:
    def __init__(self, scene: Scene, clock: Clock, on_click: Callable[[Item], None]) -> None:
        self.scene = scene
        self._clock = clock
        self._animated = False

        def click(x: float, y: float) -> None:
            if item := hit(self.scene, x, y):
                on_click(item)

        self._surface = Surface(
            scene,
            on_ready=lambda: clock.soon(self.repaint),
            on_click=lambda x, y: clock.soon(lambda: click(x, y)),
        )
        self.widget = self._surface.widget

    def fit(self, css_width: float, pixel_ratio: float, reduced_motion: bool) -> float:
        """The width to lay scenes out for. A large screen gets the same scene, larger."""
        width = scene_width(css_width)
        self._surface.density = min(max(2.0, pixel_ratio * css_width / width), 4.0)
        self._animated = not reduced_motion
        return width

    def item_at(self, across: float, down: float) -> Item | None:
        """The point is given as fractions of the board."""
        return hit(self.scene, across * self.scene.width, down * self.scene.height)

    def repaint(self) -> None:
        self._clock.cancel("frame")
        self._surface.connected = True
        self._surface.draw(self.scene)

    def show(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if scene == before:
            return
        self._clock.cancel("frame")
        same_size = (before.width, before.height) == (scene.width, scene.height)
        if (
            self._animated
            and self._clock.ticking
            and same_size
            and not is_crowded()
            and tween(before, scene, 0) != scene
        ):
            self._frame(before, monotonic() - _FRAME)
        else:
            self._surface.draw(scene)

    def _frame(self, before: Scene, began: float) -> None:
        progress = (monotonic() - began) / seconds(before, self.scene)
        # The last frame is whole, which mends anything that a poor connection dropped.
        self._surface.draw(tween(before, self.scene, progress), only_changes=progress < 1)
        if progress < 1:
            self._clock.later("frame", _FRAME, lambda: self._frame(before, began))
