"""The one module that talks to ipycanvas, and the home of its workarounds.

Its mouse, touch and key listeners are tamed in static/table.js.
"""

import re
from functools import cache

from garden_widgets.drawing.canvas_calls import Painter, area_to_paint, bitmap
from garden_widgets.drawing.scene import Scene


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
        area = area_to_paint(self._scene, scene, only_changes)
        self._scene, self.density = scene, density
        with self.widget.hold_sync():  # One without the other would stretch the board.
            for name, size in bitmap(scene, density).items():
                setattr(self.widget, name, size)
        if area and self._connected:
            # ipycanvas names its canvas only when it changes, which a reloaded page never heard.
            switch = _PAINTER.command("switchCanvas", f"IPY_MODEL_{self.widget.model_id}")
            commands = f"[{switch},{_PAINTER.paint(scene, area, density)}]".encode()
            manager = self.widget._canvas_manager  # noqa: SLF001
            manager.send({"shape": [len(commands)], "dtype": "uint8"}, [commands])


@cache
def _number(name: str) -> int:
    from ipycanvas.canvas import COMMANDS, Canvas

    snake_case = re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name)
    return int(COMMANDS[name] if name in COMMANDS else Canvas.ATTRS[snake_case])


_PAINTER = Painter(_number)
"""It writes ipycanvas's messages itself. Its Python methods would take half of every step."""
