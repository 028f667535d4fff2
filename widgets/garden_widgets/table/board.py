"""The canvas at the table: it fits the screen, and moves from one scene to the next."""

from functools import partial
from time import monotonic

from garden_widgets.drawing.canvas import Surface
from garden_widgets.drawing.scene import Item, Scene, hit
from garden_widgets.drawing.tween import seconds, tween
from garden_widgets.table.clock import Clock
from garden_widgets.table.crowd import is_crowded

_FRAME, _FIRST_FRAME = 1 / 40, 1 / 25
"""The first stays longer, while the browser lays out the rest of the step."""
_NARROWEST, _WIDEST = 300, 880


def scene_width(css_width: float) -> int:
    return round(max(_NARROWEST, min(css_width, _WIDEST)))


class Board:
    def __init__(self, scene: Scene, clock: Clock) -> None:
        self.scene = scene
        self._clock = clock
        self._animated, self._rests_at = False, 0.0

        self._surface = Surface(scene, on_ready=lambda: clock.at_once(self.repaint))
        self.widget = self._surface.widget

    def fit(self, css_width: float, pixel_ratio: float, reduced_motion: bool) -> float:
        """The width to lay scenes out for. A large screen gets the same scene, larger."""
        width = scene_width(css_width)
        self._surface.density = min(max(1.0, pixel_ratio * css_width / width), 4.0)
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
        if scene == self.scene:
            return
        picture, lasts = self._opening(scene)
        before, self.scene = self.scene, scene
        self._clock.cancel("frame")
        self._surface.draw(picture, only_changes=lasts > 0)
        self._rests_at = monotonic() + lasts
        if lasts:
            self._clock.later("frame", _FIRST_FRAME, partial(self._frame, before, lasts))

    def close(self) -> None:
        self._surface.close()

    def _opening(self, scene: Scene) -> tuple[Scene, float]:
        """The first picture on the way to a scene, and the seconds that the way takes."""
        before = self.scene
        same_size = (before.width, before.height) == (scene.width, scene.height)
        lively = self._animated and self._clock.ticking and not is_crowded()
        if not (lively and same_size and tween(before, scene, 0) != scene):
            return scene, 0
        lasts = seconds(before, scene)
        return tween(before, scene, _FRAME / lasts), lasts

    def _frame(self, before: Scene, lasts: float) -> None:
        progress = 1 - (self._rests_at - monotonic()) / lasts
        # The last frame is whole, which mends anything that a poor connection dropped.
        self._surface.draw(tween(before, self.scene, progress), only_changes=progress < 1)
        if progress < 1:
            self._clock.later("frame", _FRAME, partial(self._frame, before, lasts))
