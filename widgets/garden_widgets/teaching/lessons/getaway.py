"""What the Getaway lessons share."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction

from markupsafe import Markup

from garden_engines.game import PERSON
from garden_engines.getaway import ANIMALS, Getaway, Roll
from garden_widgets.drawing.palette import INK, MUTED
from garden_widgets.drawing.scene import Group, Rect, Scene, Shape, Text
from garden_widgets.games.getaway import art, thing
from garden_widgets.games.getaway.grid import Cell, grid, ticked
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import materials
from garden_widgets.teaching.model.figures import drawing, things, together
from garden_widgets.teaching.model.hands_on.base import Made
from garden_widgets.teaching.model.hands_on.builder import Builder
from garden_widgets.teaching.model.hands_on.grid import Grid
from garden_widgets.teaching.model.hands_on.line import Line
from garden_widgets.teaching.model.plan import SoFar, Tally

TURTLE, RABBIT = ANIMALS[0], ANIMALS[-1]
GOLD = "#ffd84d"
_TILE, _LANE = 64, 30


def animal(name: str) -> Label:
    return thing("card", name)


def against_a_bot(red: Sequence[str], yellow: Sequence[str]) -> Getaway:
    return Getaway(players=[PERSON, "loyal"], favourites=[TURTLE, RABBIT], red=red, yellow=yellow)


def rolls_in(so_far: SoFar) -> list[Roll]:
    return [action for action in so_far.actions if isinstance(action, Roll)]


def _faces(game: Getaway) -> dict[str, list[Label]]:
    dice = {"red": game.red, "yellow": game.yellow}
    return {
        f"{name.title()} die": [thing(name, face) for face in die] for name, die in dice.items()
    }


def winner_tally(races: int, theory: Fraction, wording: str = "{} won") -> Tally:
    return Tally(
        seen=lambda so_far: [winner] if (winner := so_far.states[-1].escaped) else [],
        outcomes={
            name: Label(wording.format(name.title()), animal(name).art) for name in (TURTLE, RABBIT)
        },
        goal=races,
        unit="races",
        focus=TURTLE,
        theory=theory,
        question="What fraction of your races did the Turtle win?",
    )


def position_figure(game: Getaway, runners: Sequence[str] = ANIMALS) -> Markup:
    """The track alone, which is far smaller than the table's board."""
    places, start = ["Start", *map(str, range(1, game.tiles + 1)), "Gate"], game.start()
    height = len(runners) * _LANE + 28
    shapes: list[Shape] = []
    for n, place in enumerate(places):
        fill = "#ecd9ae" if n in (0, len(places) - 1) else "#eef5e2"
        shapes.append(
            Rect(n * _TILE + 1, 1, _TILE - 3, height - 2, 8, fill=fill, stroke=MUTED, line=1)
        )
        shapes.append(Text(place, (n + 0.5) * _TILE, height - 8, 14, bold=True))
    for lane, name in enumerate(runners):
        if shape := animal(name).art:
            shapes.append(
                Group((shape,), (start.tile(name) + 0.5) * _TILE, (lane + 0.5) * _LANE + 5)
            )
    where = ", ".join(f"{name.title()} on {places[start.tile(name)]}" for name in runners)
    words = f"A track of {game.tiles} tiles, and then the Gate. {where}."
    return drawing(Scene(len(places) * _TILE, height, tuple(shapes), words), 1.1)


def red_figure(game: Getaway, is_lit: Callable[[str], object] = lambda face: False) -> Markup:
    return things(
        "Red die", _faces(game)["Red die"], [n for n, f in enumerate(game.red) if is_lit(f)]
    )


def dice_figure(game: Getaway) -> Markup:
    return together(*(things(*die) for die in _faces(game).items()))


def race_kit(game: Getaway, runners: Sequence[str] = ANIMALS, dice: int = 2) -> Markup:
    code = dict([*_faces(game).items()][:dice])
    return together(materials.dice_code(code), materials.track(map(animal, runners), game.tiles))


def rolls_grid(game: Getaway) -> Grid:
    red, yellow = _faces(game).values()
    return Grid("red", red, "yellow", yellow)


def two_animal_dice(start: Made, board: Line | None = None) -> Builder:
    """For dice of Turtles and Rabbits. In `start`, a die goes by its colour."""
    dice = {
        name: Label(f"{name.title()} die", None, c)
        for name, c in art.DIE_COLOURS.items()
        if name in start
    }
    return Builder(dice, {name: animal(name) for name in (TURTLE, RABBIT)}, start, board)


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
