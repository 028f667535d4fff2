"""The table's piece of browser code: it shows regions of HTML and reports what is pressed."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from anywidget import AnyWidget
from htpy import Node, fragment
from markupsafe import Markup, escape
from traitlets import Bool, List, Unicode

from garden_widgets.drawing.scene import Scene
from garden_widgets.table import chances, dialogs, editing, panels, play_area, timeline
from garden_widgets.table.learning import guide
from garden_widgets.table.room import Room
from garden_widgets.table.sight import Sight

Contents = Mapping[str, object]
"""A value for each of the page's traits."""

_STATIC = Path(__file__).with_name("static")
_REGIONS: dict[str, Callable[[Sight], Node]] = {
    "bar": panels.bar,
    "play": play_area.play_area,
    "story": panels.story,
    "chances": chances.chances,
    "beside": partial(panels.placed, "beside"),
    "under": partial(panels.placed, "under"),
    "extras": partial(panels.placed, "side"),
    "time": timeline.controls,
    "race": timeline.race,
    "lab": lambda sight: None,
    "dialog": dialogs.dialog,
}


def static(*names: str | Path) -> str:
    """Browser files, joined. A bare name is one of the table's own."""
    return "\n".join((_STATIC / name).read_text(encoding="utf-8") for name in names)


class Page(AnyWidget):
    _esm = static("morph.js", "files.js", "taps.js", "pointer.js", "spotlight.js", "page.js")
    _css = static(
        "theme.css", "panels.css", "table.css", "dialogs.css", "learning.css", "laboratory.css"
    )

    bar = Unicode().tag(sync=True)
    play = Unicode().tag(sync=True)
    story = Unicode().tag(sync=True)
    chances = Unicode().tag(sync=True)
    beside = Unicode().tag(sync=True)
    under = Unicode().tag(sync=True)
    extras = Unicode().tag(sync=True)
    time = Unicode().tag(sync=True)
    race = Unicode().tag(sync=True)
    lab = Unicode().tag(sync=True)
    dialog = Unicode().tag(sync=True)
    speech = Unicode().tag(sync=True)
    position = Unicode().tag(sync=True)
    inviting: "List[list[float]]" = List().tag(sync=True)
    """Where the pointer becomes a hand, as fractions of the board."""
    tracking = Bool().tag(sync=True)
    """Whether to report where the pointer goes, for previews and dragging."""

    def show(self, contents: Contents) -> None:
        with self.hold_sync():
            for name, value in contents.items():
                setattr(self, name, value)

    def show_room(self, sight: Sight, scene: Scene, room: Room, way_out: str) -> None:
        regions = room.regions() | {"bar": panels.room_bar(sight, room.title, way_out)}
        with self.hold_sync():
            for name in _REGIONS:
                setattr(self, name, html(regions.get(name)))
            self.speech, self.position = room.speech(), scene.label
            self.tracking, self.inviting = False, []

    def show_only(self, play: Node) -> None:
        """For when the usual regions cannot be made."""
        self.play, self.dialog = html(play), ""

    def download(self, name: str, text: str) -> None:
        self.send({"download": name, "text": text})


def contents(sight: Sight, scene: Scene, swapped: Mapping[str, Node]) -> Contents:
    """`swapped` has regions to show in place of the usual ones."""
    whole = (scene.width, scene.height) * 2
    return {
        **_regions(sight, swapped),
        "speech": _speech(sight),
        "position": scene.label,
        "tracking": bool(sight.draft or sight.presenter.previews),
        "inviting": [
            [round(edge / size, 4) for edge, size in zip(item.box, whole, strict=True)]
            for item in scene.items
            if item.inviting
        ],
    }


def _regions(sight: Sight, swapped: Mapping[str, Node]) -> dict[str, str]:
    if sight.progress:
        swapped = guide.regions(sight, sight.progress)
    elif sight.draft:
        swapped = dict.fromkeys(("extras", "time", "race")) | {
            "play": editing.tools(sight, sight.draft),
            "story": editing.guide(sight.draft),
        }
    return {
        name: html(swapped[name] if name in swapped else make(sight))
        for name, make in _REGIONS.items()
    }


def html(node: Node) -> str:
    return "".join(fragment[node].iter_chunks())


def _speech(sight: Sight) -> str:
    notice = sight.screen.notice
    if notice and not notice.undo:
        return f"{notice.text} Rule: {notice.clause.title}." if notice.clause else notice.text
    if sight.progress:
        return guide.speech(sight, sight.progress)
    if sight.draft:
        return sight.draft.status
    lines = [line.text for line in sight.told(sight.step).lines]
    if notice:  # It stays up while bots play, and must not drown their steps.
        lines.insert(0, escape(notice.text))
    lines[:0] = [escape(sight.coaching)] * bool(sight.coaching)
    if sight.acting in sight.people or sight.result:
        lines.append(Markup(html(play_area.prompt(sight))))
    return Markup(" ").join(lines).striptags()
