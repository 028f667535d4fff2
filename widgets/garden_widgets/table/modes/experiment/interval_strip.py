"""Each estimate and its interval, close up, on one number line."""

from math import isfinite

from garden_widgets.drawing import axes
from garden_widgets.drawing.axes import Scale
from garden_widgets.drawing.palette import INK, WHITE
from garden_widgets.drawing.scene import Scene, Shape, circle
from garden_widgets.table.modes.experiment.findings import Findings

_LANE = 16


def interval_strip(found: Findings, width: float) -> Scene | None:
    """It has no label, since the sentences beside it say the same."""
    lanes = [(s, s.results.estimate(found.focus), s.expected(found.focus)) for s in found.followed]
    ends = [
        end for _, measure, expected in lanes for end in (*measure, expected) if end is not None
    ]
    if not lanes or not all(map(isfinite, ends)) or min(ends) == max(ends):
        return None
    room, top = (max(ends) - min(ends)) / 4, float("inf") if found.question.unit else 1
    least = max(min(ends) - room, 0) if found.never_negative else min(ends) - room
    x, level = (
        Scale(least, min(max(ends) + room, top), 22, width - 22),
        6 + _LANE * len(lanes),
    )
    shapes: list[Shape] = [*axes.along(x, level, x.ticks(64), found.tick, "")]
    for index, (series, (value, low, high), expected) in enumerate(lanes):
        y = 10 + _LANE * index
        shapes.append(axes.line([(x(low), y), (x(high), y)], series.colour + "66", 8))
        shapes.append(circle(x(value), y, 5, series.colour, WHITE))
        if expected is not None:
            shapes.append(axes.line([(x(expected), y - 8), (x(expected), y + 8)], INK, 2.5))
    return Scene(width, level + 20, tuple(shapes))
