"""A view of Arboretum as a scene: the gardens above, the pile and the hand below."""

from garden_engines.arboretum import View
from garden_engines.arboretum.knowledge import subject
from garden_widgets.drawing.palette import LAWN
from garden_widgets.drawing.scene import Rect, Scene, Shape
from garden_widgets.games.arboretum import layout
from garden_widgets.games.arboretum.hand import Front
from garden_widgets.games.arboretum.narration import describe
from garden_widgets.games.arboretum.seat import Seat
from garden_widgets.kit.presenter import Seats, Selection


def picture(view: View, seats: Seats, selection: Selection, width: float) -> Scene:
    planter = None if view.revealed else subject(view)
    tight = width < layout.ONE_ROW_FROM
    placing = selection.picked is not None and planter == view.to_move
    if tight:
        frames = layout.packed(view, planter, width, placing)
    else:
        frames = layout.in_a_row(view, planter, width)
    front = Front(max(frame.box.bottom for frame in frames), width, tight)
    places = (
        Seat(view, seat, frame, frame.own and (placing or not tight))
        for seat, frame in enumerate(frames)
    )
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, front.bottom, fill=LAWN),
        *(item for place in places for item in place.items(seats, selection)),
        *front.items(view, seats, selection),
    )
    return Scene(width, front.bottom, shapes, describe(view, seats))
