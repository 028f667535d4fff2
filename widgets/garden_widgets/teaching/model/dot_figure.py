"""Counts as piles of dots, with a student's range behind them."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from garden_engines.trials.bags import Valued
from garden_widgets.drawing import axes
from garden_widgets.drawing.palette import GLOW, INK, WHITE
from garden_widgets.drawing.scene import Rect, Scene, Shape, circle
from garden_widgets.teaching.model.figures import drawing

_WIDTH, _FLOOR, _DOT = 400, 118, 11
_BLUE, _GOLD = "#2471b9", "#ffd21f"


def typical_counts(question: Valued, players: int) -> list[int]:
    """Of some fixed runs, the nearest to the theory, so that no fluke is taught as the rule."""
    exact = question.plain.exact()
    runs = (
        [int(n) for n in question.trials(seed, range(1, players + 1))[:, 0]] for seed in range(12)
    )
    return min(
        runs, key=lambda run: sum((run.count(int(n)) - players * p) ** 2 for n, p in exact.items())
    )


def dots_in_range(
    counts: Sequence[int], most: int, inside: range, title: str, own: int | None = None
) -> Markup:
    """One dot at `own` is gold."""
    x, piles = axes.Scale(-0.5, most + 0.5, 6, _WIDTH - 6), Counter(counts)
    rise = min(_DOT, (_FLOOR - 14) / max(piles.values()))
    shapes: list[Shape] = []
    if inside:
        left, right = x(inside[0] - 0.5), x(inside[-1] + 0.5)
        shapes.append(Rect(left, 2, right - left, _FLOOR - 2, 4, fill=GLOW, stroke=INK, line=1))
    for count, height in piles.items():
        for n in range(height):
            paint = (_GOLD, INK) if (count, n) == (own, height - 1) else (_BLUE, WHITE)
            shapes.append(circle(x(count), _FLOOR - _DOT / 2 - 1 - n * rise, _DOT / 2, *paint))
    shapes += axes.along(x, _FLOOR, range(most + 1), lambda tick: f"{tick:g}", title)
    said = ", ".join(f"{piles[count]} at {count}" for count in sorted(piles))
    return drawing(Scene(_WIDTH, _FLOOR + 36, tuple(shapes), f"Dots for {title}: {said}."), 1.3)
