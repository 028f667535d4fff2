"""What a game in another package needs to draw its own board. docs/own-games.md has an example."""

from garden_engines import files
from garden_engines.checks import whole_number
from garden_engines.contract import random_game
from garden_engines.errors import BadInput
from garden_engines.game import Choice
from garden_widgets.drawing.scene import Ellipse, Item, Rect, Scene, Text
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.presenter import Presenter, Seats, Selection

__all__ = ["Ellipse", "Item", "Presenter", "Rect", "Scene", "Text", "check_presenter"]

_WIDTHS = 300, 880


def check_presenter(source: files.Source, games: int = 3) -> None:
    """Draws every step of random games, for a phone and a laptop. Raises BadInput at a fault.

    >>> check_presenter("getaway", games=1)
    """
    game = files.resolve_setup(source)
    presenter, seats = presenter_of(game), Seats.of(game.players)
    if {*presenter.outcomes(seats)} != {*game.outcomes}:
        raise BadInput(f"{game.name}: its presenter must label each of its outcomes, and no other.")
    for seed in range(whole_number("games", games, 1, 10_000)):
        for state in random_game(game, seed).states():
            prompt = game.prompt(state)
            seat, legal = (
                (prompt.seat, prompt.actions) if isinstance(prompt, Choice) else (None, ())
            )
            for width in _WIDTHS:
                scene = presenter.picture(game.view(state, seat), seats, Selection(legal), width)
                if fault := _fault(scene, width):
                    raise BadInput(f"{game.name}: {fault} The state was {state!r:.300}.")


def _fault(scene: Scene, width: float) -> str:
    if not (isinstance(scene, Scene) and scene.width == width and scene.height > 0):
        return "picture must return a Scene of the width that it is given."
    if not scene.label:
        return "its Scene needs a label, which says in words what the picture shows."
    if len({item.key for item in scene.items}) < len(scene.items):
        return "two of its items have the same key. Give each its own."
    to_svg(scene)
    return ""
