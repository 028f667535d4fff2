"""A visitor's guesses against the true chances."""

from collections.abc import Sequence
from statistics import fmean

from htpy import Node, h2, p, section

from garden_widgets.drawing import axes
from garden_widgets.drawing.palette import FOREST, INK, MUTED, WHITE
from garden_widgets.drawing.scene import Scene, Shape, Text, circle
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit.notation import several

Guesses = Sequence[tuple[float, float]]
"""Each guess and its true chance, in per cent. The one on show is last."""

_WIDTH, _HEIGHT, _TICKS = 340, 230, (0, 25, 50, 75, 100)
_ENOUGH, _LEANING = 5, 5
"""How many guesses, and how many points off on average, before a habit is named."""


def calibration(guesses: Guesses) -> Node:
    if not guesses:
        return None
    return section(".go-card.go-calibration")[
        h2["How good are your guesses?"], to_svg(_chart(guesses)), p[summary(guesses)]
    ]


def summary(guesses: Guesses) -> str:
    miss = round(fmean(abs(guess - chance) for guess, chance in guesses))
    lean = fmean(guess - chance for guess, chance in guesses)
    off = several(miss, "point")
    if len(guesses) == 1:
        return f"Your guess was {off} off. Each guess adds a dot."
    words = f"Your {len(guesses)} guesses are {off} off, on average."
    if len(guesses) < _ENOUGH or abs(lean) < _LEANING:
        return words
    return f"{words} So far you tend to guess too {'high' if lean > 0 else 'low'}."


def _chart(guesses: Guesses) -> Scene:
    x, y = axes.Scale(0, 100, 40, _WIDTH - 18), axes.Scale(0, 100, _HEIGHT - 36, 24)
    write = "{:.0f}%".format
    shapes: list[Shape] = [
        *axes.gridlines(x, y, _TICKS, write),
        *axes.along(x, y.start, _TICKS, write, "Your guess"),
        Text("True chance", 0, 11, axes.TYPE, MUTED, "start"),
        axes.line([(x(0), y(0)), (x(100), y(100))], MUTED, 1.5, dashed=True),
        Text("too low", x(4), y(86), axes.TYPE, MUTED, "start"),
        Text("too high", x(96), y(9), axes.TYPE, MUTED, "end"),
        *(circle(x(guess), y(chance), 4.5, FOREST, WHITE) for guess, chance in guesses[:-1]),
        circle(x(guesses[-1][0]), y(guesses[-1][1]), 6, "#ffd84d", INK),
    ]
    words = "A dot for each guess. Perfect ones lie on a diagonal line."
    return Scene(_WIDTH, _HEIGHT, tuple(shapes), words)
