"""One number's working, with ways to reach every other."""

from dataclasses import dataclass

from htpy import Node, b, div, h3, li, p, ul

from garden_widgets.table.controls import badge, command, menu, notation_switch
from garden_widgets.table.how.numbers import numbers, panel_names
from garden_widgets.table.how.working import Numbers, Working
from garden_widgets.table.notation import NOTATIONS, Notation, is_short
from garden_widgets.table.panels import why_no_odds
from garden_widgets.table.sight import Sight


@dataclass(frozen=True)
class Opened:
    panels: dict[str, Numbers]
    panel: str
    key: str
    working: Working


def opened(sight: Sight) -> Opened | None:
    """The number that was asked for; if that is gone, its panel's first, or any."""
    panels, (panel, _, key) = numbers(sight), sight.screen.number.partition(" ")
    if not panels or (panel not in panels and sight.waiting_for):
        return None
    panel = panel if panel in panels else next(iter(panels))
    key = key if key in panels[panel] else next(iter(panels[panel]))
    return Opened(panels, panel, key, panels[panel][key].working(sight.screen.write))


def sheet(sight: Sight) -> tuple[str, Node]:
    shown = opened(sight)
    if shown is None:
        return "How?", p(".go-empty")["No odds are on show."] if sight.has_odds else why_no_odds(
            sight
        )
    names, working = panel_names(sight), shown.working
    choices = {f"{shown.panel} {key}": each.name for key, each in shown.panels[shown.panel].items()}
    return "How is it worked out?", [
        div(".go-row")[
            menu("how", "Panel", {name: names[name] for name in shown.panels}, shown.panel),
            menu("how", "Number", choices, f"{shown.panel} {shown.key}"),
            notation_switch(sight.screen.write.name),
        ],
        div(".go-answer")[
            div[
                h3[working.title],
                p[_three_ways(working, sight.screen.write), " ", badge(working.method)],
            ],
            command("test_it", style="go-main", about="Try this very question in the experiment")[
                "Test it"
            ],
        ],
        working.steps,
        bool(working.rests_on)
        and [h3["What it rests on"], ul(".go-rests")[(li[each] for each in working.rests_on)]],
    ]


def _three_ways(working: Working, write: Notation) -> Node:
    """An exact fraction is given whole, however long it is."""
    value = working.value
    ways = {name: Notation(name, 1 + (working.method != "exact"))(value) for name in NOTATIONS}
    if is_short(value, 10**30):
        ways["fraction"] = str(value)
    elif working.odds and working.odds.games:
        ways["fraction"] = Notation("fraction").share(
            value * working.odds.games, working.odds.games
        )
    first = ways.pop(write.name)
    return [b(".go-figure")[first], " ", " · ".join(dict.fromkeys(ways.values()))]
