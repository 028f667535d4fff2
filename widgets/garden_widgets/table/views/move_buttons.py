"""A button for each choice, with the chance of winning once it is made."""

from collections.abc import Hashable, Mapping
from math import hypot

from htpy import Node, b, small, span

from garden_engines.intervals import margin
from garden_engines.values import TOLERANCE, Odds
from garden_widgets.drawing.svg import icon
from garden_widgets.kit import commands as do
from garden_widgets.kit.commands import Command
from garden_widgets.kit.controls import command, plus_or_minus
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.presenter import Label
from garden_widgets.table.model.view_model import ViewModel

_NUMBER_KEYS, _CROWDED = 9, 8


def move_buttons(vm: ViewModel, seat: int, answer: str = "") -> Node:
    """`answer` is the move that was given for a puzzle."""
    presenter, by_person = vm.presenter, seat in vm.people
    if presenter.picks and vm.picks and vm.picked is None:
        halves = ((half, presenter.picks.label(half, vm.view)) for half in vm.picks)
        return [
            _button(do.PICK, *each, n, by_person, "go-small") for n, each in enumerate(halves, 1)
        ]
    who = "team wins" if presenter.team else "you win" if by_person else "it wins"
    follow = vm.move_odds_follow
    odds = {move: vm.odds(move) for move in vm.weighed_choices if not follow}
    knows_aim = presenter.team or presenter.hands or seat in presenter.holders(vm.view).values()
    best = best_moves(odds, seat) if knows_aim else []
    size = "go-small" * (len(vm.listed_choices) >= _CROWDED)
    buttons: list[Node] = []
    for number, move in enumerate(vm.listed_choices, 1):
        label = presenter.move_label(move, vm.view)
        style = size + " go-best" * (move in best) + " go-warned" * bool(label.warning)
        chance = _chance(who, odds[move], seat, vm.ui.write) if move in odds else None
        chance = _on_its_way(who) if follow else chance
        tag = label.warning or "best" * (move in best) or "yours" * (str(move) == answer)
        buttons.append(_button(do.CHOOSE, move, label, number, by_person, style, chance, tag))
    if presenter.picks and vm.picked is not None:
        buttons.append(
            command(do.PICK, style="go-move go-small", key="Escape")[presenter.picks.undo]
        )
    return buttons


def _button(
    does: Command,
    value: Hashable,
    label: Label,
    number: int,
    usable: bool,
    style: str,
    chance: Node = None,
    tag: str = "",
) -> Node:
    style = f"go-move {style}" + " go-primary" * (usable and number == 1)
    key = str(number) if number <= _NUMBER_KEYS else None
    return command(does, str(value), style=style, key=key, usable=usable)[
        icon(label.art, 40, 30),
        span[b[label.text], label.detail and span(".go-unseen")[f", {label.detail}"], chance],
        tag and span(".go-tag")[" ", tag],
    ]


def best_moves(odds: Mapping[Hashable, Odds], seat: int) -> list[Hashable]:
    """Those that are truly ahead of the rest. A lead that could be noise names none."""
    chances = {move: each.seats[seat] for move, each in odds.items()}
    if not chances or max(chances.values()) - min(chances.values()) <= TOLERANCE:
        return []
    top = max(chances.values())
    leaders = [move for move, chance in chances.items() if chance >= top - TOLERANCE / 1000]
    noise = {m: margin(chances[m], each.games) if each.games else 0 for m, each in odds.items()}
    clear = all(
        top - chance > hypot(noise[leaders[0]], noise[move])
        for move, chance in chances.items()
        if move not in leaders
    )
    return leaders if clear else []


def _on_its_way(who: str) -> Node:
    """It keeps the number's place, so that no button moves under a finger."""
    return small[span(".go-who")[f" {who} "], "…", span(".go-margin")["\xa0"]]


def _chance(who: str, odds: Odds, seat: int, write: Notation) -> Node:
    chance = odds.seats[seat]
    return small[span(".go-who")[f" {who} "], write(chance), plus_or_minus(chance, odds, write)]
