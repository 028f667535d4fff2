"""The register of games that the table can show."""

from garden_engines.game import PERSON, AnyGame
from garden_engines.own_game import OwnGame
from garden_engines.register import Register
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit.plain_presenter import plain_presenter
from garden_widgets.kit.presenter import Presenter, Seats, Selection

PRESENTERS = Register[Presenter]("garden_odds.presenters")


def presenter_of(game: AnyGame) -> Presenter:
    """A user's own game gets a plain one, with whatever its own presenter adds."""
    if not isinstance(game, OwnGame):
        return PRESENTERS[game.name]
    return plain_presenter(game, PRESENTERS.get(game.installed_name))


def view_as_svg(game_name: str, view: object) -> str:
    """How states and views show themselves; the engines find this through an entry point."""
    presenter = PRESENTERS[game_name]
    seats = Seats.of((PERSON,) * presenter.players_in(view))
    return str(to_svg(presenter.picture(view, seats, Selection(), 680)))
