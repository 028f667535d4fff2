"""Next to the board, or under it on a phone: the die, the piles, the cards drawn and a caption."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from textwrap import wrap

from garden_engines.apple_go import Draw, Lay, SnailBack, State, Stop
from garden_engines.apple_go.setup import BACK
from garden_widgets.drawing.palette import FOREST, GLOW, GOLD, INK, LAWN, MUTED, WHITE
from garden_widgets.drawing.scene import Group, Item, Paint, Shape, Text, centred, faded
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.art import CARD_SIZE
from garden_widgets.games.apple_go.outlook import CARD_NAMES, outlook, standing, warning
from garden_widgets.kit.presenter import TAKE_CHANCE, Seats, Selection

WIDE, LOW = 236, 122
"""Its width beside the board, and its height under it."""
_EMPTY = Paint(stroke="#7fae62", dashed=True)
_LIT = Paint(fill=GLOW, stroke=GOLD, line=3)
_WARNED = Paint(fill=art.DANGER_FILL, stroke=art.DANGER, line=3)


@dataclass(frozen=True)
class Tray:
    x: float
    """Its middle."""
    top: float
    width: float
    in_a_row: bool

    @property
    def scale(self) -> float:
        return min(0.8, (self.width - 12) / 6 / 69) if self.in_a_row else 1

    def slot(self, number: int) -> tuple[float, float]:
        """The die, the pile, the used pile, and then three places for cards."""
        if self.in_a_row:
            return self.x + ((0, 1, 5, 2, 3, 4)[number] - 2.5) * 69 * self.scale, self.top + 34
        row, column = divmod(number, 3)
        return self.x + (column - 1) * 74, self.top + 122 + 112 * row

    def items(self, view: State, seats: Seats, selection: Selection) -> Iterator[Item]:
        if not self.in_a_row:
            yield from self._seats(view, seats)
        yield self._die(view, selection)
        yield self._pile(view, selection)
        yield self._used(view, selection)
        for place in range(3):
            yield self._card(view, place, selection)
        yield self._caption(view, selection)

    def _item(self, slot: int, key: str, action: Hashable, *parts: Shape) -> Item:
        size = (CARD_SIZE[0] * self.scale, CARD_SIZE[1] * self.scale)
        actions = () if action is None else (action,)
        return Item(parts, *self.slot(slot), self.scale, key=key, size=size, actions=actions)

    def _seats(self, view: State, seats: Seats) -> Iterator[Item]:
        count = len(seats.names)
        width = 212 if count == 1 else 103
        for seat, name in enumerate(seats.names):
            row, column = divmod(seat, 2)
            active = seat == view.to_move and not view.ending
            plate = centred(width, 25, 9, replace(_LIT, line=2) if active else Paint(fill=WHITE))
            label = Text(name if len(name) < 14 else f"{name[:12]}…", 0, 4.5, 13, bold=active)
            x = self.x + (count > 1) * (column - 0.5) * 109
            y = self.top + (28 if count > 2 else 42) + 30 * row
            yield Item((plate, label), x, y, key=f"seat {seat}", size=(width, 25))

    def _die(self, view: State, selection: Selection) -> Item:
        may_roll = selection.may_roll and not view.to_draw
        showing: Shape = Text("Roll" if may_roll else "?", 0, 7, 20, MUTED, bold=True)
        if view.face:
            showing = art.face(view.face)
        item = self._item(0, f"die {view.face} {view.snail}", TAKE_CHANCE, art.die(showing))
        return replace(
            item, label="Die", inviting=may_roll, motion="tumble" if view.face else "still"
        )

    def _pile(self, view: State, selection: Selection) -> Item:
        action = TAKE_CHANCE if view.to_draw else Draw("straight")
        item = self._item(1, "pile", action, *_stack(sum(view.pile), "pile", FOREST))
        return replace(item, label="Pile", inviting=selection.may_roll and view.to_draw > 0)

    def _used(self, view: State, selection: Selection) -> Item:
        parts, may_stop = _stack(sum(view.used), "used", "#66795c"), Stop() in selection.legal
        if may_stop:
            paint = _WARNED if warning(view, Stop()) else _LIT
            words = Text("End", 0, -3, 17, bold=True), Text("turn", 0, 16, 17, bold=True)
            parts = (centred(*CARD_SIZE, 8, replace(paint, line=2, dashed=True)), *words)
        return replace(self._item(2, "used", Stop(), *parts), label="Used pile", inviting=may_stop)

    def _card(self, view: State, place: int, selection: Selection) -> Item:
        if place >= len(view.hand):
            return self._item(3 + place, f"hand {place}", None, centred(*CARD_SIZE, 8, _EMPTY))
        card = view.hand[place]
        action = SnailBack() if card == BACK else Lay(card)
        lit = action in selection.legal
        paint = Paint(fill=art.CARD, stroke=art.CARD_EDGE)
        if lit:
            paint = _WARNED if warning(view, action) else _LIT
            paint = paint if action == selection.preview else replace(paint, fill=art.CARD, line=2)
        name = Text(CARD_NAMES[card], 0, 35, 11.5 if card == BACK else 14, bold=True)
        front: Shape = Group(
            (centred(*CARD_SIZE, 8, paint), replace(art.sign(card, 0.95), y=-10), name)
        )
        usable = not view.has_laid if card == BACK else view.fits(card)
        if not usable:
            front = faded(front, LAWN, 0.5)
        item = self._item(3 + place, f"hand {place}", action, front)
        return replace(item, label=CARD_NAMES[card], inviting=lit, motion="flip")

    def _caption(self, view: State, selection: Selection) -> Item:
        action = selection.preview
        words = standing(view) if action is None else outlook(view, action)
        alarming = action is not None and bool(warning(view, action))
        paint = replace(_WARNED, line=2) if alarming else Paint(fill="#e6f2dc")
        if view.ending:
            paint = _LIT
        width, height = (self.width - 20, 44) if self.in_a_row else (212, 92)
        size = 13 if self.in_a_row else 15
        lines = [line for sentence in words for line in wrap(sentence, int(width / (0.52 * size)))]
        colour = art.DANGER if alarming else INK
        texts = (
            Text(
                line,
                0,
                (n - len(lines) / 2 + 0.76) * size * 1.3,
                size,
                colour,
                bold=not n and bool(action or view.ending),
            )
            for n, line in enumerate(lines)
        )
        y = self.top + (94 if self.in_a_row else 346)
        parts: tuple[Shape, ...] = (centred(width, height, 12, paint), *texts)
        return Item(parts, self.x, y, key="caption", size=(width, height))


def _stack(count: int, name: str, fill: str) -> tuple[Shape, ...]:
    plate = art.card_back(fill) if count else (centred(*CARD_SIZE, 8, _EMPTY),)
    ink = WHITE if count else FOREST
    return (*plate, Text(str(count), 0, 4, 26, ink, bold=True), Text(name, 0, 23, 14, ink))
