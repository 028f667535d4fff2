"""A view of Arboretum as a scene: the gardens above, the pile and the hand below."""

from itertools import accumulate

from garden_engines.arboretum import View
from garden_engines.arboretum.garden import Garden
from garden_engines.arboretum.knowledge import subject
from garden_engines.game import EVERYONE
from garden_widgets.drawing.palette import LAWN
from garden_widgets.drawing.scene import Box, Rect, Scene, Shape
from garden_widgets.games.arboretum.hand import Front
from garden_widgets.games.arboretum.narration import describe
from garden_widgets.games.arboretum.seat import FRAME, Seat
from garden_widgets.kit.presenter import Seats, Selection

_GAP, _HEIGHT, _ONE_ROW_FROM = 6, 356, 640
_NARROWEST = 150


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
    needs = [
        max(_extent(g, 1) + 2 * (seat == planter) - 3, 1) for seat, g in enumerate(view.gardens)
    ]
    least = max(_NARROWEST, width * 0.7 / len(needs))
    spare = width - _GAP - least * len(needs)
    edges = [
        _GAP,
        *accumulate((least + spare * need / sum(needs) for need in needs), initial=_GAP),
    ][1:]
    return [Box(edges[n], _GAP, edges[n + 1] - _GAP, _GAP + _HEIGHT) for n in range(len(needs))]


def _stacked(view: View, planter: int | None, width: float) -> list[Box]:
    """Rivals go two abreast, and the viewer's garden lies by the hand. Each grows as needed."""
    own = view.to_move if view.seat is None or view.seat == EVERYONE else view.seat
    rivals = [seat for seat in range(len(view.gardens)) if seat != own]
    boxes, top = {}, float(_GAP)
    for first in range(0, len(rivals), 2):
        abreast = rivals[first : first + 2]
        span = (width - _GAP) / len(abreast)
        height = FRAME + min(max(_extent(view.gardens[seat], 0) for seat in abreast) * 30 + 24, 140)
        for column, seat in enumerate(abreast):
            boxes[seat] = Box(_GAP + column * span, top, (column + 1) * span, top + height)
        top += height + _GAP
    height = FRAME + min(_extent(view.gardens[own], 0) * 44 + 44, 220)
    boxes[own] = Box(_GAP, top, width - _GAP, top + height)
    return [boxes[seat] for seat in sorted(boxes)]


def _extent(garden: Garden, axis: int) -> int:
    """Its rows (0) or columns (1)."""
    return len({place[axis] for place in garden.cards})
