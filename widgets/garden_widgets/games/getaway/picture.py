"""A view of Getaway as a scene: the track above, the cards and dice below."""

from garden_engines.getaway import ANIMALS, Move, View
from garden_widgets.drawing.scene import Scene
from garden_widgets.games.getaway.narration import describe
from garden_widgets.games.getaway.track import Track, places, runner, tile_item
from garden_widgets.games.getaway.tray import Tray, cards, dice
from garden_widgets.kit.presenter import Seats, Selection


def picture(view: View, seats: Seats, selection: Selection, width: float) -> Scene:
    track = Track(width, view.tiles)
    tray = Tray(track, len(view.favourites))
    landings = {m: view.tile(m.animal) + m.step for m in selection.legal if isinstance(m, Move)}
    shapes = (
        *tray.lawn(),
        *(tile_item(track, tile) for tile in range(view.tiles + 2)),
        *places(track, view, landings),
        *(runner(track, view, animal) for animal in ANIMALS),
        *cards(tray, view, seats, selection.halted),
        *dice(tray, view, selection.may_roll),
    )
    return Scene(width, tray.bottom, shapes, describe(view, seats))
