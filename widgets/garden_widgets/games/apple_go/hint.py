"""The best way to finish a turn, and why it beats the next best."""

from collections.abc import Sequence

from htpy import Node, b, p

from garden_engines.apple_go import AppleGo, Lay, SnailBack, State
from garden_engines.apple_go.odds import Plan, plans
from garden_engines.apple_go.rules import choices
from garden_engines.apple_go.values import Ending
from garden_engines.values import TOLERANCE
from garden_widgets.games.apple_go.outlook import CARD_NAMES
from garden_widgets.games.apple_go.solved_working import at_a_turns_start
from garden_widgets.kit.notation import several
from garden_widgets.kit.working import Numbers, Reading

_AVOIDED: dict[Ending | None, str] = {
    "dead end": "That one goes into a dead end.",
    "snail": "That one lets the Snail reach its flag.",
    "no card": "After that one, no card could fit.",
}


def hint(game: AppleGo, views: Sequence[State], reading: Reading) -> tuple[str, Node]:
    view, title = views[-1], "Hint" if game.replace else "Hint, as if cards were put back"
    if view.ending:
        return title, None
    if not choices(view):
        later = " The buttons’ odds use the real pile." * (not game.replace)
        return title, p(".go-advice.go-idle")["It comes once the cards are drawn.", later]
    best, *others = plans(game, view)
    return title, p(".go-advice")[b[_steps(best)], _why(best, others, reading)]


def hint_numbers(game: AppleGo, views: Sequence[State]) -> Numbers:
    found = plans(game, views[-1]) if choices(views[-1]) else []
    return {
        str(plan.actions[0]): at_a_turns_start(
            _steps(plan), f"Worm wins after “{_steps(plan)}”", plan.end, plan.end.head
        )
        for plan in found
    }


def _steps(plan: Plan) -> str:
    first = plan.actions[0]
    if isinstance(first, SnailBack):
        return "Snail back"
    if not isinstance(first, Lay):
        return "End turn"
    laid = [CARD_NAMES[step.card] for step in plan.actions if isinstance(step, Lay)]
    return f"Lay {', '.join(laid)}" + " and stop" * (len(laid) < len(plan.actions))


def _why(best: Plan, others: list[Plan], reading: Reading) -> Node:
    def chance(plan: Plan) -> Node:
        return reading.number(str(plan.actions[0]), plan.chance)

    if best.end.ending == "apple":
        return " reaches the Apple."
    if not others:
        return " is the only choice."
    worse = next((plan for plan in others if plan.chance < best.chance - TOLERANCE), None)
    if worse is None:
        return [": the Worm wins ", chance(best), ", as with every other choice."]
    next_best = [f"Next best is “{_steps(worse)}”, with ", chance(worse)]
    return [
        ": the Worm wins ",
        chance(best),
        ". ",
        next_best,
        f". {_drawback(worse.end, best.end)}",
    ]


def _drawback(worse: State, best: State) -> str:
    if worse.ending in _AVOIDED:
        return _AVOIDED[worse.ending]
    further, ahead = (worse.distance or 0) - (best.distance or 0), worse.snail - best.snail
    worm = f"the Worm {several(further, 'card')} further off"
    snail = f"the Snail {several(ahead, 'step')} further on"
    if losses := [worm] * (further > 0) + [snail] * (ahead > 0):
        return f"That one ends with {' and '.join(losses)}."
    return "That one leaves the Worm worse placed for the cards to come."
