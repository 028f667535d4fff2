"""A view of Arboretum as a scene: the gardens above, the pile and the hand below."""

from itertools import accumulate
from math import ceil

from garden_engines.arboretum import View
from garden_engines.arboretum.garden import Garden
from garden_widgets.arboretum.hand import Front
from garden_widgets.arboretum.narration import describe
from garden_widgets.arboretum.outlook import subject
from garden_widgets.arboretum.seat import Seat
from garden_widgets.drawing.palette import LAWN
from garden_widgets.drawing.scene import Box, Rect, Scene, Shape
from garden_widgets.table.presenter import Seats, Selection

_GAP, _HEIGHT, _ONE_ROW_FROM = 6, 356, 640
_OWN_HEIGHT, _RIVAL_HEIGHT, _NARROWEST = 310, 230, 150


def picture(view: View, seats: Seats, selection: Selection, width: float) -> Scene:
    planter = None if view.revealed else subject(view)
    layout = _in_a_row if width >= _ONE_ROW_FROM else _stacked
    boxes = layout(view, planter, width)
    front = Front(max(box.bottom for box in boxes), width)
    places = (Seat(view, seat, box, seat == planter) for seat, box in enumerate(boxes))
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, front.bottom, fill=LAWN),
        *(item for place in places for item in place.items(seats, selection)),
        *front.items(view, seats, selection),
    )
    return Scene(width, front.bottom, shapes, describe(view, seats))


def _in_a_row(view: View, planter: int | None, width: float) -> list[Box]:
    """What is left after a least width each is shared by how wide the gardens have grown."""
    needs = [max(_columns(g) + 2 * (seat == planter) - 3, 1) for seat, g in enumerate(view.gardens)]
    least = max(_NARROWEST, width * 0.7 / len(needs))
    spare = width - _GAP - least * len(needs)
    edges = [
        _GAP,
        *accumulate((least + spare * need / sum(needs) for need in needs), initial=_GAP),
    ][1:]
    return [Box(edges[n], _GAP, edges[n + 1] - _GAP, _GAP + _HEIGHT) for n in range(len(needs))]


def _stacked(view: View, planter: int | None, width: float) -> list[Box]:
    """The rivals go two abreast, and the viewer's garden lies next to the hand."""
    own = view.seat if view.seat in range(len(view.gardens)) else view.to_move
    rivals = [seat for seat in range(len(view.gardens)) if seat != own]
    boxes = {}
    for index, seat in enumerate(rivals):
        row, column = divmod(index, 2)
        alone = index == len(rivals) - 1 and column == 0
        span, top = (width - _GAP) / (1 if alone else 2), _GAP + row * (_RIVAL_HEIGHT + _GAP)
        boxes[seat] = Box(_GAP + column * span, top, (column + 1) * span, top + _RIVAL_HEIGHT)
    top = _GAP + ceil(len(rivals) / 2) * (_RIVAL_HEIGHT + _GAP)
    return [
        boxes.get(seat, Box(_GAP, top, width - _GAP, top + _OWN_HEIGHT))
        for seat in range(len(view.gardens))
    ]


def _columns(garden: Garden) -> int:
    return len({column for _, column in garden.cards})
