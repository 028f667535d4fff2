"""The regions of a table's page, and what a screen reader is told of it."""

from collections.abc import Callable, Mapping
from functools import partial

from htpy import Node
from markupsafe import Markup, escape

from garden_widgets.kit.controls import html
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views import chances, dialogs, panels, play_area, timeline

REGIONS: Mapping[str, Callable[[ViewModel], Node]] = {
    "bar": panels.bar,
    "play": lambda vm: [chances.glance(vm), play_area.play_area(vm)],
    "story": panels.story,
    "chances": chances.chances,
    "beside": partial(panels.placed, "beside"),
    "under": partial(panels.placed, "under"),
    "extras": partial(panels.placed, "side"),
    "time": timeline.controls,
    "race": timeline.race,
    "lab": lambda vm: None,
    "dialog": dialogs.dialog,
}
"""Each one's usual contents, which a mode may replace."""


def speech(vm: ViewModel) -> str:
    lines = [line.text for line in vm.narration(vm.step).lines]
    if notice := vm.ui.notice:  # It stays up while bots play, and must not drown their steps.
        lines.insert(0, escape(notice.text))
    lines[:0] = [escape(vm.coaching)] * bool(vm.coaching)
    if vm.acting in vm.people or vm.result:
        lines.append(Markup(html(play_area.prompt(vm))))
    return Markup(" ").join(lines).striptags()
