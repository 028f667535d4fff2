"""Where each player's part of the table lies, and how it is divided."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from garden_engines.arboretum import View
from garden_engines.arboretum.garden import Garden
from garden_engines.game import EVERYONE
from garden_widgets.drawing.scene import Box

ONE_ROW_FROM = 640
_GAP, _HEIGHT, _NARROWEST = 6, 340, 150
_TIGHT_GAP, _TIGHT_HEIGHT, _SCORING_HEIGHT = 4, 272, 320
"""On a phone the gardens have a fixed height, which leaves the hand and the buttons on screen."""


@dataclass(frozen=True)
class Frame:
    """A hedge with the name, a hand from outside, a lawn, and gravel for the discards."""

    box: Box
    own: bool
    """Whether its hand is on show at the front, and so needs no room here."""
    tight: bool = False
    """Whether height is scarce, so that the discards lie beside the lawn and not below it."""
    shut: bool = False
    """Whether there is only the hedge."""

    @property
    def hedge(self) -> float:
        return 21 if self.tight else 28

    @property
    def hand(self) -> Box:
        left, top, right, _ = self.box
        depth = 0 if self.own else 20 if self.tight else 27
        return Box(left + 5, top + self.hedge + 1, right - 5, top + self.hedge + 1 + depth)

    @property
    def gravel(self) -> Box:
        left, _, right, bottom = self.box
        if self.tight:
            return Box(left + 2, self.hand.bottom + 1, left + 48, bottom - 2)
        return Box(left + 2, bottom - 56, right - 2, bottom - 2)

    @property
    def lawn(self) -> Box:
        left, _, right, bottom = self.box
        if self.tight:
            return Box(self.gravel.right + 2, self.hand.bottom + 1, right - 3, bottom - 3)
        return Box(left + 5, self.hand.bottom + 1, right - 5, self.gravel.top - 3)


def in_a_row(view: View, planter: int | None, width: float) -> list[Frame]:
    """What is left after a least width each is shared by how wide the gardens have grown."""
    needs = [
        max(_extent(g, 1) + 2 * (seat == planter) - 3, 1) for seat, g in enumerate(view.gardens)
    ]
    least = max(_NARROWEST, width * 0.7 / len(needs))
    spare = width - _GAP - least * len(needs)
    edges = list(accumulate((least + spare * need / sum(needs) for need in needs), initial=_GAP))
    return [
        Frame(Box(edges[n], _GAP, edges[n + 1] - _GAP, _GAP + _HEIGHT), n == planter)
        for n in range(len(needs))
    ]


def packed(view: View, planter: int | None, width: float, placing: bool) -> list[Frame]:
    """The viewer's garden comes last, by the hand. It takes all the room while a card is placed."""
    own = view.to_move if view.seat is None or view.seat == EVERYONE else view.seat
    rivals = [seat for seat in range(len(view.gardens)) if seat != own]
    height = _SCORING_HEIGHT if view.revealed else _TIGHT_HEIGHT
    if placing:
        boxes = _grid([rivals, [own]], [_TIGHT_GAP + 22, height - _TIGHT_GAP - 22], width)
        return [Frame(box, seat == own, True, seat != own) for seat, box in enumerate(boxes)]

    def arranged(rows: Sequence[Sequence[int]]) -> list[Frame]:
        needs = [max(max(_extent(view.gardens[s], 0) for s in row), 2) for row in rows]
        least = height * 0.75 / len(rows)
        heights = [least + height * 0.25 * need / sum(needs) for need in needs]
        return [Frame(box, s == planter, True) for s, box in enumerate(_grid(rows, heights, width))]

    order = [*rivals, own]
    ways = [[order[:2], order[2:]]] if rivals[1:] else [[rivals, [own]], [order]]
    return max(map(arranged, ways), key=lambda frames: min(map(_side, frames, view.gardens)))


def _grid(rows: Sequence[Sequence[int]], heights: Sequence[float], width: float) -> list[Box]:
    """By seat. Each height includes the gap above its row."""
    boxes, top = {}, 0
    for row, bottom in zip(rows, map(round, accumulate(heights)), strict=True):
        span = (width - _TIGHT_GAP) / len(row)
        for n, seat in enumerate(row):
            boxes[seat] = Box(_TIGHT_GAP + n * span, top + _TIGHT_GAP, (n + 1) * span, bottom)
        top = bottom
    return [boxes[seat] for seat in sorted(boxes)]


def _side(frame: Frame, garden: Garden) -> float:
    """Of the garden's cards, up to a size that is large enough not to rearrange the table for."""
    left, top, right, bottom = frame.lawn
    rows, columns = (max(_extent(garden, axis), 1) for axis in (0, 1))
    return min(28, (right - left) / columns, (bottom - top) / rows)


def _extent(garden: Garden, axis: int) -> int:
    """Its rows (0) or columns (1)."""
    return len({place[axis] for place in garden.cards})
