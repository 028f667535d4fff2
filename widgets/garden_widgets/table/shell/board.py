"""The canvas at the table: it fits the screen, and moves from one scene to the next."""

from functools import partial
from time import monotonic

from garden_widgets.drawing.scene import Item, Scene, hit
from garden_widgets.drawing.tween import seconds, tween
from garden_widgets.kit.clock import Clock
from garden_widgets.kit.commands import Display, Point
from garden_widgets.kit.ports import TableSurface

_FRAME, _FIRST_FRAME = 1 / 40, 1 / 25
"""The first stays longer, while the browser lays out the rest of the step."""
_NARROWEST, _WIDEST = 300, 880


def scene_width(css_width: float) -> int:
    return round(max(_NARROWEST, min(css_width, _WIDEST)))


class Board:
    def __init__(self, surface: TableSurface, clock: Clock) -> None:
        self.scene = Scene(0, 0, (), "")
        self._surface, self._clock = surface, clock
        self._density, self._animated, self._rests_at = 2.0, False, 0.0

    def fit(self, display: Display) -> float:
        """The width to lay scenes out for. A large screen gets the same scene, larger."""
        width = scene_width(display.width)
        self._density = min(max(1.0, display.ratio * display.width / width), 4.0)
        self._animated = not display.still
        return width

    def item_at(self, point: Point) -> Item | None:
        return hit(self.scene, point.x * self.scene.width, point.y * self.scene.height)

    def repaint(self) -> None:
        self._clock.cancel("frame")
        self._surface.draw(self.scene, self._density)

    def show(self, scene: Scene) -> None:
        if scene == self.scene:
            return
        picture, lasts = self._opening(scene)
        before, self.scene = self.scene, scene
        self._clock.cancel("frame")
        self._surface.draw(picture, self._density, only_changes=lasts > 0)
        self._rests_at = monotonic() + lasts
        if lasts:
            self._clock.later("frame", _FIRST_FRAME, partial(self._frame, before, lasts))

    def _opening(self, scene: Scene) -> tuple[Scene, float]:
        """The first picture on the way to a scene, and the seconds that the way takes."""
        before = self.scene
        same_size = (before.width, before.height) == (scene.width, scene.height)
        lively = self._animated and self._clock.live and not self._clock.crowded
        if not (lively and same_size and tween(before, scene, 0) != scene):
            return scene, 0
        lasts = seconds(before, scene)
        return tween(before, scene, _FRAME / lasts), lasts

    def _frame(self, before: Scene, lasts: float) -> None:
        progress = 1 - (self._rests_at - monotonic()) / lasts
        # The last frame is whole, which mends anything that a poor connection dropped.
        picture = tween(before, self.scene, progress)
        self._surface.draw(picture, self._density, only_changes=progress < 1)
        if progress < 1:
            self._clock.later("frame", _FRAME, partial(self._frame, before, lasts))
