"""What pointing at the board, dragging on it and clicking it mean."""

from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any

from garden_widgets.drawing.scene import Item
from garden_widgets.table.dealer import Dealer
from garden_widgets.table.sight import Sight

if TYPE_CHECKING:
    from garden_widgets.table.controller import Controller


def press_on(item: Item, dealer: Dealer, sight: Sight) -> None:
    """A finger cannot hover, so its first tap previews and its second plays."""
    action, *others = item.actions
    screen, previews = sight.screen, sight.presenter.previews
    unseen = action in sight.listed_choices and action != sight.selection.preview
    if screen.touch and unseen and previews and previews(action) and not others:
        screen.preview = action
    else:
        dealer.attempt(item.actions)


class Pointer:
    def __init__(self, table: "Controller") -> None:
        self._table, self._screen = table, table.screen

    def reports(self) -> dict[str, Callable[[Any], None]]:
        """What the browser says of it, by the message's name."""
        return {
            "point": self._point,
            "board": self._click_at,
            "preview": self._preview,
            "touch": self._touch,
        }

    def click(self, item: Item) -> None:
        table = self._table
        if table.laboratory.room:
            return
        if table.workshop.draft:
            self._edit(item.actions[0])
            return
        self._screen.notice = None
        press_on(item, table.on_the_table, table.sight())
        table.refresh()

    def _click_at(self, fractions: str) -> None:
        if item := self._table.board.item_at(*map(float, fractions.split())):
            self.click(item)

    def _touch(self, is_a_finger: bool) -> None:
        self._screen.touch = is_a_finger

    def _point(self, pointer: Mapping[str, Any]) -> None:
        item = self._table.board.item_at(pointer["x"], pointer["y"])
        if not self._table.workshop.draft:
            self._preview(str(item.actions[0]) if item and not item.actions[1:] else None)
        elif item and pointer["dragging"]:
            self._edit(item.actions[-1])

    def _preview(self, action: str | None) -> None:
        table = self._table
        if table.laboratory.room:
            return
        choices = table.sight().listed_choices
        self._screen.preview = next((move for move in choices if str(move) == action), None)
        table.board.show(table.scene())

    def _edit(self, edit: Hashable) -> None:
        self._screen.notice = None
        self._table.workshop.edit(str(edit))
        self._table.refresh()
