"""The 36 rolls as a grid: which of them let an animal go forward?"""

from collections.abc import Sequence
from functools import lru_cache, partial

from htpy import Node, div, p, small
from markupsafe import Markup

from garden_engines.getaway import ANIMALS, Getaway, Move, Roll, View
from garden_engines.getaway.odds import Overlap, rolls_offering
from garden_engines.getaway.questions import draws
from garden_engines.getaway.setup import X
from garden_engines.trials.bags import YES
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.games.getaway import art
from garden_widgets.games.getaway.grid import grid, ticked
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.working import Numbers, Reading, equation, exact


def roll_grid(game: Getaway, views: Sequence[View], reading: Reading) -> tuple[str, Node]:
    view, chosen = views[-1], reading.option
    animal = chosen if chosen in ANIMALS else view.favourite
    animal = animal or next((card for card in view.favourites if card), ANIMALS[0])
    overlap = rolls_offering(game, Move(animal, 1))
    picker = div(".go-picker", role="group", aria_label="Animal to ask about")[
        (
            command(do.OPTION, f"grid {name}", label=name.title(), pressed=name == animal)[
                icon(art.animal(name, 0.34), 28, 22)
            ]
            for name in ANIMALS
        )
    ]
    source = "Die faces are assumed. " if game.assumptions else "These are your own dice. "
    return f"Can the {animal.title()} go forward?", [
        div(".go-split")[
            _grid(game, animal, view.roll), div[picker, _figure(overlap, animal, reading)]
        ],
        p(".go-note")[
            source,
            link(do.DIALOG, "setup", "Change them"),
            " · ",
            reading.how(animal),
            bool(view.roll) and " · This roll is outlined.",
        ],
    ]


def grid_numbers(game: Getaway, views: Sequence[View]) -> Numbers:
    asked = {question.id: question for question in draws(game, views)}
    forward = {animal: asked[f"forward-{animal}"] for animal in ANIMALS}
    return {
        animal: exact(animal.title(), question.text, question, YES, partial(_working, game, animal))
        for animal, question in forward.items()
    }


def _working(game: Getaway, animal: str, write: Notation) -> Node:
    overlap, name = rolls_offering(game, Move(animal, 1)), animal.title()
    red, yellow, cells = sum(overlap.red), sum(overlap.yellow), overlap.cells
    sums = f"{overlap.by_red}/{cells} + {overlap.by_yellow}/{cells} − {overlap.by_both}/{cells}"
    return [
        div(".go-halves")[
            div(".go-drawing")[_grid(game, animal, None)],
            div[
                p[f"The two dice can land in {cells} equally likely ways."],
                p[
                    f"Red offers the {name} on {red} of its 6 faces, "
                    f"which covers {overlap.by_red} ways. "
                    f"Yellow offers it on {yellow}, which covers {overlap.by_yellow} ways."
                ],
                p[
                    f"Adding them counts {overlap.by_both} of the ways twice, "
                    "so those are taken off once. They have two ticks."
                    if overlap.by_both
                    else "No way is in both, so they are simply added."
                ],
                X in game.yellow
                and p(".go-note")["X only copies red, so it adds no way of its own."],
            ],
        ],
        equation(sums, f"= {overlap.by_either}/{cells}", write.result(overlap.chance)),
    ]


def _figure(overlap: Overlap, animal: str, reading: Reading) -> Node:
    chance = overlap.chance
    lowest = "" if chance.denominator in (1, overlap.cells) else f"= {chance} "
    rounded = "" if reading.write.name == "fraction" else reading.write.result(chance)
    count = reading.number(animal, chance, f"{overlap.by_either}/{overlap.cells}")
    return [
        p(".go-figure")[count, small[" rolls"]],
        p[f"{lowest}{rounded}"],
        div(".go-working")[
            p[f"{overlap.by_red} on red"],
            p[f"+ {overlap.by_yellow} on yellow"],
            p[f"− {overlap.by_both} counted twice"],
        ],
    ]


@lru_cache(maxsize=16)
def _grid(game: Getaway, animal: str, roll: Roll | None) -> Markup:
    overlap = rolls_offering(game, Move(animal, 1))
    label = (
        f"A grid of the {overlap.cells} rolls, with red's faces as rows and yellow's as columns. "
        f"{overlap.by_either} of them let the {animal.title()} go forward."
    )
    colour = art.COLOURS[animal]
    return to_svg(
        grid(game, lambda r, y: ticked(overlap.red[r] + overlap.yellow[y], colour), label, roll)
    )
