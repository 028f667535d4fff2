"""Works a table as table.js would, with no browser."""

import re

from markupsafe import Markup

from garden_widgets import play

REGIONS = (
    "bar",
    "play",
    "story",
    "chances",
    "beside",
    "under",
    "extras",
    "time",
    "race",
    "lab",
    "dialog",
    "speech",
    "position",
)


class Driver:
    def __init__(self, *source, opener=play, **settings):
        self.table = opener(*source, **settings)
        self.controller = self.table._controller
        self.page = self.controller.surface
        self.downloads = {}
        self.page.send = lambda message: self.downloads.update(
            {message["download"]: message["text"]}
        )

    def press(self, command, value=None, buffers=()):
        self.page._handle_custom_msg({"do": command, "value": value}, buffers)

    def upload(self, data, name="mine"):
        self.press("upload", [name, len(data), {}], [memoryview(data)])

    def click(self, key):
        """Clicks the middle of the scene's item."""
        like = [item for item in self.scene.items if item.key.startswith(key)]
        (item,) = [item for item in like if item.key == key] or like
        self.press("board", {"x": item.x / self.scene.width, "y": item.y / self.scene.height})

    def point(self, key, dragging=False):
        (item,) = (item for item in self.scene.items if item.key == key)
        x, y = item.x / self.scene.width, item.y / self.scene.height
        self.press("point", {"x": x, "y": y, "dragging": dragging})

    def submit(self, opener=("dialog", "setup"), **changes):
        self.press(*opener)
        form = self.controller.runner.presenter.form(self.controller.ui.form)
        self.press("submit", {f.name: f.value for part in form for f in part.fields} | changes)

    def text(self, region):
        html = re.sub(r"<(p|li|h2|h3|button|b|th|td)\b", r" <\1", getattr(self.page, region))
        return Markup(html).striptags()

    @property
    def mode(self):
        return self.controller.navigator.mode

    @property
    def scene(self):
        return self.controller.board.scene

    @property
    def everything_sent(self):
        return [self.scene, self.page.inviting, *(getattr(self.page, name) for name in REGIONS)]

    @property
    def moves(self):
        return re.findall(r'data-do="choose" data-value="([^"]+)"', self.page.play)
