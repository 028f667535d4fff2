"""The front of the table: the pile, the hand on show, and a caption."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from textwrap import wrap

from garden_engines.arboretum import Card, Discard, Draw, Plant, View
from garden_engines.arboretum.cards import HAND_SIZE
from garden_engines.arboretum.knowledge import subject
from garden_widgets.drawing.palette import FOREST, GLOW, GOLD, INK, WHITE
from garden_widgets.drawing.scene import Group, Item, Paint, Shape, Text, centred, circle
from garden_widgets.games.arboretum import art
from garden_widgets.games.arboretum.outlook import caption
from garden_widgets.kit.presenter import TAKE_CHANCE, Seats, Selection

_PITCH, _ROW, _SHELF = 65, 96, 46
_FULLEST = HAND_SIZE + 2
_RING = Paint(fill=GLOW, stroke=GOLD, line=2.5)


@dataclass(frozen=True)
class Front:
    top: float
    width: float
    tight: bool
    """Whether the hand needs a whole row. The pile then shares a shelf above with the caption."""

    @property
    def _slots(self) -> int:
        return _FULLEST + (not self.tight)

    @property
    def _scale(self) -> float:
        return min(1, (self.width - (6 if self.tight else 22)) / self._slots / _PITCH)

    @property
    def _caption_beside(self) -> bool:
        return self.width - self._slots * _PITCH > 170

    @property
    def _cards_top(self) -> float:
        return self.top + _SHELF * self.tight

    @property
    def _cards_bottom(self) -> float:
        return self._cards_top + _ROW * self._scale

    @property
    def bottom(self) -> float:
        return round(self._cards_bottom + (3 if self.tight else 4 if self._caption_beside else 50))

    def items(self, view: View, seats: Seats, selection: Selection) -> Iterator[Item]:
        yield self._pile(view, selection)
        seat = subject(view)
        if seat is None:
            yield self._curtain(view, seats, selection)
        else:
            for slot, card in enumerate(view.hands[seat], 1):
                yield self._card(view, seat, slot, card, selection)
        yield self._caption(caption(view, seats, selection))

    def _at(self, slot: int, key: str, *parts: Shape) -> Item:
        """Slot 0 is the pile's."""
        scale = self._scale
        x = 8 + (slot + 0.5) * _PITCH * scale + 6 * (slot > 0)
        if self.tight:
            x = 3 + (slot - 0.5) * _PITCH * scale
        y = self._cards_top + _ROW * scale / 2 + 2
        return Item(parts, x, y, scale, key=key, size=(_PITCH * scale, 84 * scale), overhang=10)

    def _pile(self, view: View, selection: Selection) -> Item:
        ink = WHITE if view.pile_size else FOREST
        across, down = (46, 38) if self.tight else (58, 80)
        plate = (
            art.face_down(across, down)
            if view.pile_size
            else centred(across, down, 7, Paint(stroke=FOREST, dashed=True))
        )
        turning = view.phase == "turn up"
        lit = Draw() in selection.legal or (turning and selection.may_roll)
        ring = centred(across + 6, down + 6, 10, _RING)
        parts, count = (*[ring] * lit, plate), str(view.pile_size)
        if self.tight:
            words = Text(count, 0, 2, 19, ink, bold=True), Text("pile", 0, 12, 11, ink)
            item = Item((*parts, *words), 31, self.top + _SHELF / 2 + 2, key="pile", size=(52, 44))
        else:
            words = Text(count, 0, 4, 26, ink, bold=True), Text("pile", 0, 23, 14, ink)
            item = self._at(0, "pile", *parts, *words)
        return replace(
            item, actions=(TAKE_CHANCE if turning else Draw(),), inviting=lit, label="Pile"
        )

    def _card(self, view: View, seat: int, slot: int, card: Card, selection: Selection) -> Item:
        garden, planting = view.gardens[seat], view.phase == "plant"
        actions: tuple[Hashable, ...] = (Discard(card),)
        if planting:
            actions = tuple(Plant(card, place) for place in garden.places)
        lit = bool(selection.legal) and view.phase in ("plant", "discard")
        raised = card == selection.picked or actions[0] == selection.preview == Discard(card)
        is_small = self._scale < 0.8
        parts: list[Shape] = [*[centred(67, 89, 10, _RING)] * raised, art.tall(card, is_small)]
        if not view.revealed and (gain := garden.best_gain(card)):
            badge = circle(0, 0, 11, "#ffe27a", GOLD), Text(f"+{gain}", 0, 4, 12, bold=True)
            parts.append(Group(badge, 17, -32, 1.35) if is_small else Group(badge, 20, -33))
        item = self._at(slot, str(card), Group(tuple(parts), y=-4 * raised))
        return replace(item, actions=actions, inviting=lit, label=card.title, motion="fade")

    def _curtain(self, view: View, seats: Seats, selection: Selection) -> Item:
        first, last = self._at(1, ""), self._at(_FULLEST, "")
        left, right = first.box.left, last.box.right
        top, bottom = first.box.top, self._cards_bottom - 4
        words = "Every hand is face up" if view.revealed else "Hands are hidden"
        if selection.curtain:
            words = f"Waiting for {seats.names[view.to_move]}"
        fill = FOREST if selection.curtain else "#a9d188"
        parts = (
            centred(right - left, bottom - top, 10, Paint(fill=fill)),
            Text(words, 0, 7, 20, WHITE if selection.curtain else FOREST, bold=True),
        )
        size = (right - left, bottom - top)
        return Item(parts, (left + right) / 2, (top + bottom) / 2, key="curtain", size=size)

    def _caption(self, words: str) -> Item:
        width, height = self.width - 16, 42.0
        x, y = self.width / 2, self._cards_bottom + 24
        size, leading = (12, 13) if self.tight else (13, 16)
        if self.tight:
            width, height = self.width - 65, 41
            x, y = self.width - 4 - width / 2, self.top + _SHELF / 2 + 2
        elif self._caption_beside:
            width, height = self.width - self._slots * _PITCH - 28, 84
            x, y = self.width - 8 - width / 2, self.top + _ROW / 2 + 2
        letters = int((width - 12) / (0.485 * size))
        lines = wrap(words, letters, max_lines=int(height // leading), placeholder="…")
        texts = (
            Text(line, 0, (n - len(lines) / 2 + 0.78) * leading, size, INK)
            for n, line in enumerate(lines)
        )
        parts: tuple[Shape, ...] = (centred(width, height, 10, Paint(fill="#e6f2dc")), *texts)
        return Item(parts, x, y, key="caption", size=(width, height))
