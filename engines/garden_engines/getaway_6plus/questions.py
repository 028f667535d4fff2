"""What can be asked of the tiles, beside the dice."""

from collections.abc import Iterator, Sequence

from garden_engines.getaway import questions as both
from garden_engines.getaway_6plus import clauses
from garden_engines.getaway_6plus.rules import Getaway6Plus
from garden_engines.getaway_6plus.values import View
from garden_engines.trials.bags import Bag, Drawn, one_from


def draws(game: Getaway6Plus, views: Sequence[View]) -> Iterator[Drawn]:
    view = views[-1]
    yield from both.draws(game.plain, views)
    if unseen := tuple(game.unseen(view).elements()):
        rests_on = (
            "Every back that nobody has seen is equally likely to be under this tile.",
            *(clause.text for clause in game.assumptions if clause == clauses.BACKS),
        )
        text = f"What is under tile {max(len(view.garden.backs), 1)}?"
        backs = tuple(dict.fromkeys(game.effects))
        yield one_from("tile", text, Bag("tile", "card", unseen), rests_on, backs)
