"""Every probability that is on the page, panel by panel."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from garden_widgets.kit.win_working import Position
from garden_widgets.kit.working import Number, Numbers
from garden_widgets.table.model.view_model import ViewModel
from garden_widgets.table.views.timeline import charted_steps


def numbers(vm: ViewModel) -> dict[str, Numbers]:
    """By panel. One that is hidden, or has nothing to show yet, is left out."""
    makers: dict[str, Callable[[], Numbers]] = {}
    if vm.has_odds:
        makers = {
            "chances": partial(_chances, vm),
            "moves": lambda: dict(_moves(vm)),
            "race": lambda: dict(_race(vm)),
        }
    for panel in vm.presenter.panels:
        if vm.has_odds or not panel.while_solving:
            makers[panel.id] = partial(panel.numbers, vm.game, vm.views)
    shown = (name for name in makers if name not in vm.ui.hidden)
    return {name: found for name in shown if (found := makers[name]())}


def panel_names(vm: ViewModel) -> dict[str, str]:
    own = {panel.id: panel.name for panel in vm.presenter.panels}
    return {"chances": "Win chances", "moves": "Move odds", "race": "The race", **own}


def position_at(vm: ViewModel, step: int, choice: Any = None) -> Position:
    seen = vm.perspective
    return Position(
        vm.game,
        seen.forecasts[step],
        seen.views[step],
        lambda: seen.estimate(step, choice).odds,
        choice,
    )


def _wins(vm: ViewModel, outcome: str) -> str:
    name = vm.presenter.outcomes(vm.seats)[outcome].text
    is_you = vm.seats.you is not None and outcome == str(vm.seats.you + 1)
    return "You win" if is_you else f"{name} wins"


def _chances(vm: ViewModel) -> Numbers:
    if vm.chance_step.heading and not vm.result:
        return {}
    position = position_at(vm, vm.step)
    return {
        outcome: position.number(label.text, f"{_wins(vm, outcome)} from here", outcome)
        for outcome, label in vm.presenter.outcomes(vm.seats).items()
    }


def _moves(vm: ViewModel) -> Iterator[tuple[str, Number]]:
    seat = vm.acting or 0
    who = "The team wins" if vm.presenter.team else vm.seats.doing(seat, "win", "wins")
    for move in vm.weighed_choices:
        name = vm.presenter.action_label(move, vm.view).text
        yield (
            str(move),
            position_at(vm, vm.step, move).number(name, f"{who} after “{name}”", seat),
        )


def _race(vm: ViewModel) -> Iterator[tuple[str, Number]]:
    for step in reversed(charted_steps(vm)):
        position, turn = position_at(vm, step), vm.turns[step]
        when = f"after turn {turn}" if turn else "at the start"
        for outcome, label in vm.presenter.outcomes(vm.seats).items():
            title = f"{_wins(vm, outcome)}, as it stood {when}"
            yield f"{step} {outcome}", position.number(f"{label.text}, {when}", title, outcome)
