"""What stands in for a game on paper: ordinary dice, cards to cut out, and a track."""

from collections.abc import Iterable, Mapping, Sequence

import htpy as h
from markupsafe import Markup

from garden_widgets.drawing.svg import icon
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.figures import named, table, together


def dice_code(dice: Mapping[str, Sequence[Label]]) -> Markup:
    """What each number of an ordinary die stands for."""
    rows = ([name, *map(named, faces)] for name, faces in dice.items())
    return together(h.div(".go-code")[table(["You roll", *"123456"], rows)])


def cut_outs(cards: Iterable[Label]) -> Markup:
    return together(
        h.ul(".go-cut-outs")[(h.li[icon(each.art, 40, 32), each.text] for each in cards)]
    )


def track(runners: Iterable[Label], tiles: int) -> Markup:
    """A lane for each runner's counter."""
    places = ["Start", *map(str, range(1, tiles + 1)), "Gate"]
    lanes = ([named(runner), *[""] * len(places)] for runner in runners)
    return together(h.div(".go-lanes")[table(["", *places], lanes)])
