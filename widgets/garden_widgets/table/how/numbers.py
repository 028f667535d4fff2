"""Every probability that is on the page, panel by panel."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from garden_widgets.table.how.wins import Position
from garden_widgets.table.how.working import Number, Numbers
from garden_widgets.table.sight import Sight
from garden_widgets.table.timeline import charted_steps


def numbers(sight: Sight) -> dict[str, Numbers]:
    """By panel. One that is hidden, or has nothing to show yet, is left out."""
    makers: dict[str, Callable[[], Numbers]] = {}
    if sight.has_odds:
        makers = {
            "chances": partial(_chances, sight),
            "moves": lambda: dict(_moves(sight)),
            "race": lambda: dict(_race(sight)),
        }
    for panel in sight.presenter.panels:
        if sight.has_odds or not panel.while_solving:
            makers[panel.id] = partial(panel.numbers, sight.game, sight.views)
    shown = (name for name in makers if name not in sight.screen.hidden)
    return {name: found for name in shown if (found := makers[name]())}


def panel_names(sight: Sight) -> dict[str, str]:
    own = {panel.id: panel.name for panel in sight.presenter.panels}
    return {"chances": "Win chances", "moves": "Move odds", "race": "The race", **own}


def _position(sight: Sight, step: int, choice: Any = None) -> Position:
    seen = sight.perspective
    return Position(
        sight.game,
        seen.forecasts[step],
        seen.views[step],
        lambda: seen.estimate(step, choice).odds,
        choice,
    )


def _wins(sight: Sight, outcome: str) -> str:
    name = sight.presenter.outcomes(sight.seats)[outcome].text
    return "You win" if name == "You" else f"{name} wins"


def _chances(sight: Sight) -> Numbers:
    if sight.luck.heading and not sight.result:
        return {}
    position = _position(sight, sight.step)
    return {
        outcome: position.number(label.text, f"{_wins(sight, outcome)} from here", outcome)
        for outcome, label in sight.presenter.outcomes(sight.seats).items()
    }


def _moves(sight: Sight) -> Iterator[tuple[str, Number]]:
    seat = sight.acting or 0
    who = "The team wins" if sight.presenter.team else sight.seats.doing(seat, "win", "wins")
    for move in sight.weighed_choices:
        name = sight.presenter.action_label(move, sight.view).text
        yield (
            str(move),
            _position(sight, sight.step, move).number(name, f"{who} after “{name}”", seat),
        )


def _race(sight: Sight) -> Iterator[tuple[str, Number]]:
    for step in reversed(charted_steps(sight)):
        position, turn = _position(sight, step), sight.turns[step]
        when = f"after turn {turn}" if turn else "at the start"
        for outcome, label in sight.presenter.outcomes(sight.seats).items():
            title = f"{_wins(sight, outcome)}, as it stood {when}"
            yield f"{step} {outcome}", position.number(f"{label.text}, {when}", title, outcome)
