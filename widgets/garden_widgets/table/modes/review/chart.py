"""One seat's win chance through a game, with each change in the colour of its cause."""

from collections.abc import Mapping

from garden_engines.odds.review import Cause, Review
from garden_widgets.drawing import axes
from garden_widgets.drawing.axes import Scale
from garden_widgets.drawing.palette import GOLD, LEAF, MUTED, WHITE
from garden_widgets.drawing.scene import Item, Rect, Scene, Shape, Text, circle
from garden_widgets.kit.notation import Notation, share_tick

COLOURS: dict[Cause, str] = {
    "luck": "#2471b9",
    "choice": "#c2331f",
    "others": "#7a4bb0",
    "information": "#0c7a66",
    "correction": MUTED,
}
_HEIGHT, _NOISE = 280, "#b9beb4"


def review_chart(
    review: Review,
    names: Mapping[Cause, str],
    turns: list[int],
    chosen: int | None,
    write: Notation,
    width: float,
) -> Scene:
    """`turns` counts those begun at each step, and `chosen` is the number of a change."""
    entries = [(_stroke(cause, (-7, 0), (7, 0)), name) for cause, name in names.items()]
    entries.insert(2, (axes.line([(-7, 0), (7, 0)], LEAF, 4.5), "Best move"))
    if review.games:
        entries += [
            (axes.line([(-7, 0), (7, 0)], _NOISE, 2), "Could be noise"),
            (Rect(-7, -5, 14, 10, fill="#e8ebe4"), "95% interval"),
        ]
    shapes, top = axes.key(entries, width)
    x, y = Scale(-0.5, max(turns[-1], 1), 42, width - 30), Scale(0, 1, _HEIGHT - 34, top + 14)
    places = [x.start, *map(x, _moments(review))]
    amounts = [review.first, *(change.after for change in review.changes)]
    points = [(at, y(amount.value)) for at, amount in zip(places, amounts, strict=True)]
    if review.games:
        upper, lower = (
            [(at, y(a.value + side * a.margin)) for at, a in zip(places, amounts, strict=True)]
            for side in (1, -1)
        )
        shapes.append(axes.band(upper, lower, "#e8ebe4"))
    shapes += axes.gridlines(x, y, (0, 0.25, 0.5, 0.75, 1), lambda tick: share_tick(write, tick))
    shapes += axes.along(x, y.start, x.ticks(40, 1), lambda turn: f"{turn:,.0f}", "turns")
    if chosen is not None:
        shapes.append(
            axes.line([(places[chosen + 1], y.end), (places[chosen + 1], y.start)], GOLD, 3)
        )
    for index, change in enumerate(review.changes):
        ends = points[index : index + 2]
        noise = bool(review.games) and not change.amount.clear
        piece = axes.line(ends, _NOISE, 2) if noise else _stroke(change.cause, *ends)
        if change.cause == "choice" and change.best == change.action:
            piece = axes.line(ends, LEAF, 4.5)
        column = Rect(
            places[index],
            y.end,
            places[index + 1] - places[index],
            y.start - y.end,
            fill="#ffffff00",
        )
        label = (
            f"Turn {change.turn}, {names[change.cause].lower()}: "
            f"{write.change(change.amount.value)}"
        )
        shapes.append(
            Item(
                (column, piece),
                key=str(index),
                size=(0, 0),
                label=label,
                command=("look_at", str(index)),
            )
        )
    free = 0.0
    for number, change in enumerate(review.turning_points, 1):
        index = review.changes.index(change)
        (_, before), (at, after) = points[index : index + 2]
        at = max(at, free)
        free = at + 18
        level = min(max(after + (14 if after > before else -14), y.end - 6), y.start - 9)
        badge = (
            circle(0, 0, 9, COLOURS[change.cause], WHITE),
            Text(str(number), 0, 4, 12, WHITE, bold=True),
        )
        shapes.append(
            Item(
                badge,
                at,
                level,
                key=f"point {number}",
                size=(18, 18),
                command=("look_at", str(index)),
            )
        )
    words = f"Win chance through the game, from {write(review.start)} to {write(review.result)}."
    return Scene(width, _HEIGHT, tuple(shapes), words)


def _stroke(cause: Cause, start: axes.Point, end: axes.Point) -> Shape:
    """Thickness and dashes differ too, for readers who cannot tell the colours apart."""
    return axes.line(
        [start, end],
        COLOURS[cause],
        4.5 if cause == "choice" else 2.2,
        cause in ("others", "correction"),
    )


def _moments(review: Review) -> list[float]:
    """A turn's changes are spread evenly over it."""
    turns = [change.turn for change in review.changes]
    firsts = {turn: index for index, turn in reversed(list(enumerate(turns)))}
    lasts = {turn: index for index, turn in enumerate(turns)}
    return [
        turn - (lasts[turn] - index) / (lasts[turn] - firsts[turn] + 1)
        for index, turn in enumerate(turns)
    ]
