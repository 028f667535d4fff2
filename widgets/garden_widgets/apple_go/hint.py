"""The best way to finish a turn, and why it beats the next best."""

from collections.abc import Sequence

from htpy import Node, b, p

from garden_engines.apple_go import AppleGo, Lay, SnailBack, State
from garden_engines.apple_go.odds import Plan, plans
from garden_engines.apple_go.rules import choices
from garden_engines.apple_go.values import Ending
from garden_engines.odds.values import TOLERANCE, percent
from garden_widgets.apple_go.outlook import CARD_NAMES, counted

_AVOIDED: dict[Ending | None, str] = {
    "dead end": "It keeps out of a dead end",
    "snail": "It keeps the Snail from its flag",
    "no card": "It keeps the Worm where a card can still fit",
}


def hint(game: AppleGo, views: Sequence[State], _: str | None) -> tuple[str, Node]:
    view = views[-1]
    if not choices(view):
        words = (
            "The game is over."
            if view.ending
            else "Once the cards are drawn, the best way to use them shows here."
        )
        return "Hint", p(".go-advice.go-idle")[words]
    best, *others = plans(game, view)
    return "Hint", p(".go-advice")[b[_steps(best, view)], ". ", _why(best, others, view)]


def _steps(plan: Plan, view: State) -> str:
    first = plan.actions[0]
    if isinstance(first, SnailBack):
        return "Use Snail back"
    if not isinstance(first, Lay):
        return "Stop here" if view.has_laid else "Lay nothing"
    words = (CARD_NAMES[step.card] if isinstance(step, Lay) else "stop" for step in plan.actions)
    return f"Lay {', then '.join(words)}"


def _why(best: Plan, others: list[Plan], view: State) -> str:
    if best.end.ending == "apple":
        return "That reaches the Apple."
    if not others:
        return "There is no other choice."
    worse = next((plan for plan in others if plan.chance < best.chance - TOLERANCE), None)
    if worse is None:
        return f"Every choice is as good: {percent(best.chance)} with cards put back."
    return (
        f"{_advantage(best.end, worse.end)}. With cards put back it wins {percent(best.chance)}, "
        f"against {percent(worse.chance)} for “{_steps(worse, view)}”."
    )


def _advantage(best: State, worse: State) -> str:
    if worse.ending in _AVOIDED:
        return _AVOIDED[worse.ending]
    nearer, behind = (worse.distance or 0) - (best.distance or 0), worse.snail - best.snail
    worm = f"the Worm {counted(nearer, 'card')} nearer"
    snail = f"the Snail {counted(behind, 'step')} further back"
    gains = [worm] * (nearer > 0) + [snail] * (behind > 0)
    if gains:
        return f"It leaves {' and '.join(gains)}"
    return "It is no nearer, but the Worm is better placed for the cards to come"
