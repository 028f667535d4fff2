"""The register of games that the table can show."""

from garden_engines.game import PERSON
from garden_widgets import apple_go, arboretum, getaway, getaway_6plus
from garden_widgets.drawing.svg import to_svg
from garden_widgets.table.presenter import Presenter, Seats, Selection

PRESENTERS: dict[str, Presenter] = {
    "getaway": getaway.PRESENTER,
    "getaway-6plus": getaway_6plus.PRESENTER,
    "apple-go": apple_go.PRESENTER,
    "arboretum": arboretum.PRESENTER,
}


def view_as_svg(game_name: str, view: object) -> str:
    """How states and views show themselves; the engines find this through an entry point."""
    presenter = PRESENTERS[game_name]
    seats = Seats.of((PERSON,) * presenter.players_in(view))
    return str(to_svg(presenter.picture(view, seats, Selection(), 680)))
