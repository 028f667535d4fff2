"""How a game stands, and where a choice would lead, in a few words."""

from collections.abc import Hashable
from typing import cast

from garden_engines.apple_go import AppleGo, Lay, State
from garden_engines.apple_go.setup import read_face
from garden_engines.apple_go.values import Action, Ending
from garden_widgets.games.apple_go import art
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Label

CARD_NAMES = {"left": "Left", "straight": "Straight", "right": "Right", "back": "Snail back"}
_WARNINGS: dict[Ending | None, str] = {
    "dead end": "dead end",
    "snail": "Snail wins",
    "no card": "stuck",
}
_ENDED: dict[Ending, tuple[str, str]] = {
    "apple": ("The Worm wins!", "It reached the Apple."),
    "snail": ("The Snail wins.", "It got to its flag first."),
    "dead end": ("The Snail wins.", "The Worm is in a dead end."),
    "no card": ("The Snail wins.", "No card that is left can fit."),
}
_WOULD_END: dict[Ending, tuple[str, str]] = {
    "apple": ("The Apple!", "This card wins the game."),
    "snail": ("Careful!", "The Snail would reach its flag."),
    "dead end": ("Dead end!", "There is no way out."),
    "no card": ("Stuck!", "No card that is left would fit."),
}


def thing(source: str, name: str) -> Label:
    """A face of the die, or a card."""
    if source == "card":
        return Label(CARD_NAMES[name], art.sign(name, 0.55))
    face = read_face("", name)
    return Label(several(face, "dot") if isinstance(face, int) else "Snail", art.face(face, 0.7))


def steps_left(view: State) -> int:
    return view.game.snail_way - view.snail


def standing(view: State) -> tuple[str, str]:
    if view.ending:
        return _ENDED[view.ending]
    return (
        f"Worm: {several(view.distance or 0, 'card')} away",
        f"Snail: {several(steps_left(view), 'step')} away",
    )


def outlook(view: State, action: Hashable) -> tuple[str, str]:
    after = _after(view, action)
    if after.ending:
        return _WOULD_END[after.ending]
    if isinstance(action, Lay):
        now, then = view.distance or 0, after.distance or 0
        way = "Nearer" if then < now else "Further" if then > now else "No nearer"
        return f"{way}:", f"{several(then, 'card')} from the Apple"
    way = (
        "goes back"
        if after.snail < view.snail
        else "moves on"
        if after.snail > view.snail
        else "stays"
    )
    return f"The Snail {way}:", f"{several(steps_left(after), 'step')} from its flag"


def warning(view: State, action: Hashable) -> str:
    """Nothing, unless the choice loses the game at once."""
    return _WARNINGS.get(_after(view, action).ending, "")


def snail_after(view: State, action: Hashable) -> int:
    return _after(view, action).snail


def _after(view: State, action: Hashable) -> State:
    return cast("AppleGo", view.game).apply(view, cast("Action", action))[0]
