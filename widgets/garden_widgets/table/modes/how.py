"""A number's working by itself, beside its position, for a notebook."""

from collections.abc import Mapping

from htpy import Node, h2, section

from garden_widgets.drawing.scene import Scene
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import notice_line
from garden_widgets.kit.presenter import Selection
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.modes.mode import StudyMode
from garden_widgets.table.views.how_sheet import opened, sheet


class HowMode(StudyMode):
    id, title, shows_odds = "how", "How?", True

    def scene(self, vm: ViewModel) -> Scene:
        return vm.presenter.picture(vm.view, vm.seats, Selection(), vm.ui.width)

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        title, body = sheet(vm)
        working = section(".go-card.go-how")[h2[title], notice_line(vm.ui.notice), body]
        return {**super().regions(vm), "lab": working}

    def speech(self, vm: ViewModel) -> str:
        shown = opened(vm)
        return shown.working.title if shown else ""

    def handlers(self) -> do.Handlers:
        return {**super().handlers(), do.HOW: self.ui.choose_number}
