"""What every mode has: a page to show, and handlers for its commands."""

from collections.abc import Mapping
from typing import ClassVar

from htpy import Node

from garden_engines import files
from garden_engines.values import Rows
from garden_widgets.drawing.scene import Item, Scene
from garden_widgets.kit import commands as do
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.view_model import ViewModel, panel_ids
from garden_widgets.table.views import page, panels, rules_card
from garden_widgets.table.views.dialogs import DIALOGS
from garden_widgets.table.views.share import SHARE


class Mode:
    id: ClassVar[str]
    moves_by_itself: ClassVar[bool] = False
    """Whether its runner's bots, and whatever else needs no click, may go on."""
    shows_odds: ClassVar[bool] = True
    """Whether the simulated odds of its view model are to be refined."""

    def __init__(self, context: Context, runner: GameRunner) -> None:
        self.context, self.ui, self.runner = context, context.ui, runner

    def view_model(self) -> ViewModel:
        return self.runner.view_model()

    def scene(self, vm: ViewModel) -> Scene:
        return vm.scene()

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        """Those that differ from `page.REGIONS`."""
        return {}

    def speech(self, vm: ViewModel) -> str:
        return page.speech(vm)

    def handlers(self) -> do.Handlers:
        ui, game = self.ui, self.runner.session.game
        return {
            do.DIALOG: self.open_dialog,
            do.RULE: ui.open_rule,
            do.FRAME: ui.next_frame,
            do.SEARCH: ui.search_for,
            do.FILL_SEARCH: self._fill_search,
            do.SAVE_RULES: lambda: self.download(*rules_card.file_of(game)),
            do.HOW: self._open_working,
            do.NOTATION: ui.choose_notation,
            do.OPTION: ui.choose_option,
            do.TOGGLE: self._toggle,
            do.TOGGLE_ALL: self._toggle_all,
            do.FOLD: lambda: ui.fold(not ui.folded),
            do.MENU: ui.open_menu,
            do.DEFAULTS: lambda: ui.fill_form(files.preset_of(game)),
        }

    def click(self, item: Item) -> None:
        """On something on the board."""

    def point(self, item: Item | None, dragging: bool) -> None:
        """The pointer has moved on the board."""

    def rows(self) -> Rows:
        return []

    def leave(self) -> None:
        """Stops its work."""

    def open_dialog(self, name: str) -> None:
        self.ui.open_dialog(name if name in (*DIALOGS, SHARE) else "", self.runner.session.game)

    def download(self, name: str, text: str) -> None:
        self.context.download(name, text)
        self.ui.say(f"Sent to your downloads as {name}.")

    def _fill_search(self, words: str) -> None:
        self.ui.search_for(words)
        self.ui.refill()

    def _open_working(self, number: str) -> None:
        self.ui.choose_number(number)
        self.open_dialog("how")

    def _toggle(self, panel: str) -> None:
        self.ui.hide(self.ui.hidden ^ ({panel} & set(panel_ids(self.runner.presenter))))

    def _toggle_all(self) -> None:
        every = set(panel_ids(self.runner.presenter))
        self.ui.hide(() if self.ui.hidden >= every else every)


class StudyMode(Mode):
    """It takes the game's place on the page, and leaves the game alone. Its board is only shown."""

    title: ClassVar[str]
    shows_odds = False

    def regions(self, vm: ViewModel) -> Mapping[str, Node]:
        return {**dict.fromkeys(page.REGIONS), "bar": panels.side_bar(vm, self.title)}
