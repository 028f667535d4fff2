"""What the Getaway lessons share."""

from collections.abc import Callable, Collection, Sequence

from markupsafe import Markup

from garden_engines.game import PERSON
from garden_engines.getaway import ANIMALS, Getaway, Roll
from garden_widgets.drawing.palette import INK
from garden_widgets.games.getaway import art, thing
from garden_widgets.games.getaway.grid import Cell, grid, ticked
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import materials
from garden_widgets.teaching.model.figures import drawing, things, together
from garden_widgets.teaching.model.plan import SoFar

TURTLE = ANIMALS[0]
GOLD = "#ffd84d"


def animal(name: str) -> Label:
    return thing("card", name)


def against_a_bot(red: Sequence[str], yellow: Sequence[str]) -> Getaway:
    return Getaway(
        players=[PERSON, "loyal"], favourites=[TURTLE, ANIMALS[-1]], red=red, yellow=yellow
    )


def rolls_in(so_far: SoFar) -> list[Roll]:
    return [action for action in so_far.actions if isinstance(action, Roll)]


def _faces(game: Getaway) -> dict[str, list[Label]]:
    dice = {"red": game.red, "yellow": game.yellow}
    return {
        f"{name.title()} die": [thing(name, face) for face in die] for name, die in dice.items()
    }


def dice_figure(game: Getaway) -> Markup:
    return together(*(things(*die) for die in _faces(game).items()))


def race_kit(game: Getaway, runners: Sequence[str] = ANIMALS, dice: int = 2) -> Markup:
    code = dict([*_faces(game).items()][:dice])
    return together(materials.dice_code(code), materials.track(map(animal, runners), game.tiles))


def rolls_figure(
    game: Getaway,
    words: str,
    ticks: Callable[[int, int], int] = lambda red, yellow: 0,
    lit: Collection[tuple[int, int]] = (),
) -> Markup:
    """The 36 rolls. Both `ticks` and `lit` go by the numbers of a red face and a yellow one."""

    def cell(red: int, yellow: int) -> Cell:
        count = ticks(red, yellow)
        if (red, yellow) in lit:
            return Cell(GOLD, ticked(count, GOLD, INK).marks, ringed=True)
        return ticked(count, art.COLOURS[TURTLE])

    label = f"A grid of the 36 rolls, with red’s faces as rows and yellow’s as columns. {words}"
    return drawing(grid(game, cell, label), 1.6)
