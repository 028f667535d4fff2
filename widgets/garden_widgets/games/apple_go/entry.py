"""Entering a game of Apple Go from a real table."""

from contextlib import suppress

from htpy import Node, b, div, span
from msgspec.structs import replace

from garden_engines.apple_go import AppleGo, setup
from garden_engines.apple_go.board import WORM_CARDS
from garden_engines.apple_go.position import Position
from garden_engines.errors import IllegalMove
from garden_engines.positions import written
from garden_widgets.drawing.scene import Scene
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.games.apple_go import tray
from garden_widgets.games.apple_go.outlook import CARD_NAMES, thing
from garden_widgets.games.apple_go.picture import picture
from garden_widgets.kit.entry import Entry, option, row
from garden_widgets.kit.presenter import Seats, Selection

_PICTURE_WIDTH = 400


class AppleGoEntry(Entry[AppleGo, Position]):
    kind, seats = Position, range(setup.MIN_SEATS, setup.MAX_SEATS + 1)
    advice = "Lay your Worm’s cards from its tail. If your board differs, use Edit board first."

    def controls(self) -> Node:
        position = self.position
        cards = [
            option(f"lay {card}", [icon(thing("card", card).art, 40, 30), CARD_NAMES[card]])
            for card in WORM_CARDS
        ]
        steps = (
            option(f"snail {step}", self.game.snail_way - step, step == position.snail)
            for step in range(self.game.snail_way)
        )
        used = (
            row(f"Used: {thing('card', card).text}", _counter(index, count))
            for index, (card, count) in enumerate(zip(setup.CARDS, position.used, strict=True))
        )
        rows = [
            row("Lay", [cards, option("unlay", "Undo")]),
            row("Snail’s steps from its flag", steps),
            not self.game.replace and used,
        ]
        return div(".go-entering")[self._board(), div[rows]]

    def _board(self) -> Node:
        with suppress(IllegalMove):
            state = self.game.state_at(written(replace(self.position, to_move=0)))
            whole = picture(state, Seats.of(self.game.players), Selection(), _PICTURE_WIDTH)
            height = whole.height - tray.LOW
            board = tuple(each for each in whole.shapes if getattr(each, "y", 0) < height)
            return to_svg(Scene(whole.width, height, board, whole.label))
        return span

    def _blank(self) -> Position:
        return Position((), 0, (0, 0, 0, 0), 0)

    def _edit(self, words: list[str]) -> None:
        laid, used = self.position.laid, [*self.position.used]
        match words:
            case ["lay", card]:
                # It is refused at once, since it could not be drawn.
                self.game.state_at(written(replace(self._blank(), laid=(*laid, card))))
                self._change(laid=(*laid, card))
            case ["unlay"]:
                self._change(laid=laid[:-1])
            case ["snail", steps]:
                self._change(snail=int(steps))
            case ["used", index, more]:
                used[int(index)] = max(used[int(index)] + int(more), 0)
                self._change(used=tuple(used))


def _counter(index: int, count: int) -> Node:
    return [
        option(f"used {index} -1", "−", label="One fewer"),
        b[count],
        option(f"used {index} 1", "+", label="One more"),
    ]
