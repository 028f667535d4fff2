"""One number's working, with ways to reach every other."""

from dataclasses import dataclass

from htpy import Node, b, div, h3, li, p, ul

from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import badge, command, menu, notation_switch
from garden_widgets.kit.notation import NOTATIONS, Notation, is_short
from garden_widgets.kit.working import Numbers, Working
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.numbers import numbers, panel_names
from garden_widgets.table.views.panels import why_no_odds


@dataclass(frozen=True)
class Opened:
    panels: dict[str, Numbers]
    panel: str
    key: str
    working: Working


def opened(vm: ViewModel) -> Opened | None:
    """The number that was asked for; if that is gone, its panel's first, or any."""
    panels, (panel, _, key) = numbers(vm), vm.ui.number.partition(" ")
    if not panels or (panel not in panels and vm.waiting_for):
        return None
    panel = panel if panel in panels else next(iter(panels))
    key = key if key in panels[panel] else next(iter(panels[panel]))
    return Opened(panels, panel, key, panels[panel][key].working(vm.ui.write))


def sheet(vm: ViewModel) -> tuple[str, Node]:
    shown = opened(vm)
    if shown is None:
        return "How?", p(".go-empty")["No odds are on show."] if vm.has_odds else why_no_odds(vm)
    names, working = panel_names(vm), shown.working
    choices = {f"{shown.panel} {key}": each.name for key, each in shown.panels[shown.panel].items()}
    return "How is it worked out?", [
        div(".go-row")[
            menu(do.HOW, "Panel", {name: names[name] for name in shown.panels}, shown.panel),
            menu(do.HOW, "Number", choices, f"{shown.panel} {shown.key}"),
            notation_switch(vm.ui.write.name),
        ],
        worked_out(
            working,
            vm.ui.write,
            command(do.TEST_IT, style="go-main", about="Try this very question in the experiment")[
                "Test it"
            ],
        ),
    ]


def worked_out(working: Working, write: Notation, button: Node = None) -> Node:
    return [
        div(".go-answer")[
            div[h3[working.title], p[_three_ways(working, write), " ", badge(working.method)]],
            button,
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
