"""Lets states and views show themselves, though the engines hold no drawing code."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points


def svg(game_name: str, view: object) -> str | None:
    """The view's picture, or None where nothing that draws is installed."""
    painter = _painter()
    return painter(game_name, view) if painter else None


@cache
def _painter() -> Callable[[str, object], str] | None:
    found = entry_points(group="garden_odds.display", name="svg")
    return next((entry.load() for entry in found), None)
