"""Lets values show themselves in a notebook, though the engines hold no drawing code."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from heapq import nlargest
from html import escape
from importlib.metadata import entry_points
from typing import Any

MOST_ROWS = 60

_LONGEST_DENOMINATOR, _LONGEST_OUTCOME = 10**9, 160
_BAR = '<div style="width: {:.1f}px; height: 12px; border-radius: 3px; background: #4a90d9"></div>'


def svg(game_name: str, view: object) -> str | None:
    """The view's picture, or None where nothing that draws is installed."""
    painter = _painter()
    return painter(game_name, view) if painter else None


@cache
def _painter() -> Callable[[str, object], str] | None:
    found = entry_points(group="garden_odds.display", name="svg")
    return next((entry.load() for entry in found), None)


def rows_to_show(weights: Mapping[Any, float]) -> list[Any]:
    """The likeliest outcomes: in their own order if they have one, or else as they came."""
    likeliest = set(nlargest(MOST_ROWS, weights, key=weights.__getitem__))
    shown = [outcome for outcome in weights if outcome in likeliest]
    with suppress(TypeError):
        return shown if isinstance(shown[0], str) else sorted(shown)
    return shown


def bars(heading: str, chances: Mapping[Any, Fraction | float], more: int, note: str = "") -> str:
    """A table of chances, as HTML. `more` outcomes were left out of it."""
    tallest = max(chances.values())

    def row(outcome: object, chance: Fraction | float) -> list[str]:
        short = isinstance(chance, Fraction) and chance.denominator <= _LONGEST_DENOMINATOR
        words = str(outcome)
        words = words[:_LONGEST_OUTCOME] + "…" * (len(words) > _LONGEST_OUTCOME)
        bar = _BAR.format(240 * float(chance / tallest))
        return [escape(words), str(chance) if short else "", f"{float(chance):.4g}", bar]

    left_out = f"The {len(chances)} likeliest are shown, and {more:,} more are not." if more else ""
    rows = (row(*each) for each in chances.items())
    return table([heading, "Chance", "≈", ""], rows, f"{left_out} {note}".strip())


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], note: str = "") -> str:
    """The cells are HTML already. Jupyter would take what lies between dollar signs for TeX."""
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    whole = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return whole.replace("$", "<span>$</span>") + (f"<p>{escape(note)}</p>" if note else "")
