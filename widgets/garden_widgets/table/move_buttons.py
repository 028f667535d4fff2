"""A button for each choice, with the chance of winning once it is made."""

from collections.abc import Hashable, Mapping
from math import hypot

from htpy import Node, b, small, span

from garden_engines.odds.intervals import margin
from garden_engines.odds.values import TOLERANCE, Odds
from garden_widgets.drawing.svg import icon
from garden_widgets.table.controls import command, plus_or_minus
from garden_widgets.table.notation import Notation
from garden_widgets.table.presenter import Label
from garden_widgets.table.sight import Sight

_NUMBER_KEYS, _CROWDED = 9, 8


def move_buttons(sight: Sight, seat: int) -> Node:
    presenter, by_person = sight.presenter, seat in sight.people
    if presenter.picks and sight.picks and sight.picked is None:
        halves = ((half, presenter.picks.label(half, sight.view)) for half in sight.picks)
        return [
            _button("pick", *each, n, by_person, "go-small") for n, each in enumerate(halves, 1)
        ]
    who = "team wins" if presenter.team else "you win" if by_person else "it wins"
    follow = sight.move_odds_follow
    odds = {move: sight.odds(move) for move in sight.weighed_choices if not follow}
    knows_aim = presenter.team or presenter.hands or seat in presenter.holders(sight.view).values()
    best = best_moves(odds, seat) if knows_aim else []
    size = "go-small" * (len(sight.listed_choices) >= _CROWDED)
    buttons: list[Node] = []
    for number, move in enumerate(sight.listed_choices, 1):
        label = presenter.move_label(move, sight.view)
        style = size + " go-best" * (move in best) + " go-warned" * bool(label.warning)
        chance = _chance(who, odds[move], seat, sight.screen.write) if move in odds else None
        chance = _on_its_way(who) if follow else chance
        tag = label.warning or "best" * (move in best)
        buttons.append(_button("choose", move, label, number, by_person, style, chance, tag))
    if presenter.picks and sight.picked is not None:
        buttons.append(
            command("pick", style="go-move go-small", key="Escape")[presenter.picks.undo]
        )
    return buttons


def _button(
    name: str,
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
    return command(name, str(value), style=style, key=key, usable=usable)[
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
