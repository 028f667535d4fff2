"""How often each outcome came up: bars for outcomes, and a histogram for a measure."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import ceil, floor

from garden_widgets.drawing import axes
from garden_widgets.drawing.axes import LETTER, TYPE, Scale
from garden_widgets.drawing.palette import GLOW, INK, MUTED, WHITE
from garden_widgets.drawing.scene import Group, Item, Path, Rect, Scene, Shape, Text
from garden_widgets.kit.notation import counted, share_tick
from garden_widgets.table.modes.experiment.findings import Findings, Series

HEIGHT = 256
_TRACK = "#eeeee8"
_MOST_BINS = 30


def tally_chart(found: Findings, width: float) -> Scene:
    return _histogram(found, width) if found.question.unit else _bars(found, width)


def swatches(found: Findings) -> list[tuple[Shape, str]]:
    return [(Rect(-6, -5, 12, 10, 2, fill=series.colour), series.name) for series in found.series]


def theory_mark(found: Findings, mark: Shape) -> list[tuple[Shape, str]]:
    return [(mark, found.theory_name)] * any(series.theory for series in found.series)


def _pin(x: float, top: float, bottom: float) -> Shape:
    d = f"M{x:.1f} {top:.1f} L{x:.1f} {bottom:.1f}"
    return Group((Path(d, stroke=WHITE, line=4.5), Path(d, stroke=INK, line=2.5)))


def _bars(found: Findings, width: float) -> Scene:
    shapes, top = axes.key([*swatches(found), *theory_mark(found, _pin(0, -5, 5))], width)
    lanes, labels = len(found.series), found.labels
    pitch = max(min((HEIGHT - top - 20) / len(labels), 46), 15 * lanes + 5)
    art = 34 * any(label.art for label in labels.values())
    names = min(max(len(label.text) for label in labels.values()) * LETTER + 10, 0.31 * width)
    figures = {(s.name, o): _figure(found, s, o) for s in found.series for o in labels}
    room = max(max(map(len, figures.values())), 6) * LETTER + 8
    heights = [s.results.estimate(o).value for s in found.series for o in labels if s.has(o)]
    heights += [s.expected(o) or 0 for s in found.series for o in labels]
    x = Scale(0, next(n for n in (0.3, 0.6, 1) if max(heights) <= n), art + names + 4, width - room)
    for row, (outcome, label) in enumerate(labels.items()):
        parts: list[Shape] = [
            Rect(
                0,
                1 - pitch / 2,
                width,
                pitch - 2,
                6,
                fill=GLOW if outcome == found.focus else WHITE,
            )
        ]
        parts += [Group((label.art,), 19, 0, min(0.8, pitch / 36))] if label.art else []
        size = min(TYPE + 1, (names - 6) / len(label.text) / 0.52)
        parts.append(Text(label.text, art + 4, 4, size, INK, "start"))
        for lane, series in enumerate(found.series):
            y, thick = (lane - (lanes - 1) / 2) * 15, 12 if lanes > 1 else min(pitch - 8, 20)
            parts += _bar(series, outcome, x, y, thick)
            parts.append(Text(figures[series.name, outcome], width - 4, y + 4, TYPE, INK, "end"))
        shapes.append(
            Item(
                tuple(parts),
                0,
                top + (row + 0.5) * pitch,
                key=outcome,
                size=(0, 0),
                command=("follow", outcome),
            )
        )
    bottom = top + pitch * len(labels)
    shapes += axes.along(x, bottom, x.ticks(50), found.tick, "")
    words = "; ".join(
        f"{s.name}, {labels[o].text}: {figures[s.name, o] or 'none'}"
        for s in found.series
        for o in labels
    )
    return Scene(width, bottom + 20, tuple(shapes), f"Tally. {words}.")


def _bar(series: Series, outcome: str, x: Scale, y: float, thick: float) -> Iterator[Shape]:
    yield Rect(x.start, y - thick / 2, x.end - x.start, thick, 3, fill=_TRACK)
    if series.has(outcome):
        length = x(series.results.estimate(outcome).value) - x.start
        yield Rect(x.start, y - thick / 2, length, thick, 3, fill=series.colour)
    if (expected := series.expected(outcome)) is not None:
        yield _pin(x(expected), y - thick / 2 - 1, y + thick / 2 + 1)


def _figure(found: Findings, series: Series, outcome: str) -> str:
    if not series.has(outcome):
        return ""
    count, write = series.results.count(outcome), found.notation
    share = write.share(count, series.results.trials)
    return share if write.name == "fraction" else f"{counted(count)} · {share}"


def _histogram(found: Findings, width: float) -> Scene:
    mean = [(Path("M0 -4 L5 4 L-5 4 Z", fill=MUTED), "Mean")]
    shapes, top = axes.key([*swatches(found), *mean, *theory_mark(found, _pin(0, -5, 5))], width)
    values = [v for s in found.followed for v in s.results.histograms[found.focus]] or [0, 9]
    # A whole number has its bar centred on it. Other bars lie between two round numbers.
    half = 0.5 * all(isinstance(value, int) for value in values)
    step = axes.round_step((max(values) - min(values) + 2 * half or 1) / _MOST_BINS)
    step = max(step, 2 * half)
    means = [m for s in found.series if (m := s.expected(found.focus)) is not None]
    low, high = _bin(min(values + means), step), _bin(max(values + means), step) + step
    x = Scale(low - half, high - half, 44, width - 14)
    bins = [_binned(series, found.focus, step) for series in found.followed]
    tallest = max((share for each in bins for share in each.values()), default=1)
    tick = axes.round_step(tallest / 4)
    y = Scale(0, ceil(tallest / tick - 1e-9) * tick, HEIGHT - 34, top + 4)
    shapes += axes.gridlines(x, y, y.ticks(1, tick), partial(share_tick, found.notation))
    for lane, (series, shares) in enumerate(zip(found.followed, bins, strict=True)):
        wide = (x(low + step - half) - x.start) / len(bins)
        for first, share in shares.items():
            left = x(first - half) + lane * wide
            shapes.append(
                Rect(left, y(share), max(wide - 1, 1), y.start - y(share), fill=series.colour)
            )
    title = found.question.unit + f", in groups of {step:,g}" * (step != 2 * half)
    shapes += axes.along(x, y.start, x.ticks(40, 2 * half), found.tick, title)
    shapes += [_pin(x(each), y.end, y.start) for each in means]
    for series in found.followed:
        at = x(series.results.estimate(found.focus).value)
        shapes.append(
            Group((Path("M0 -6 L6 4 L-6 4 Z", fill=series.colour, stroke=WHITE),), at, y.start)
        )
    words = f"Histogram of {found.question.unit}, from {min(values):,.10g} to {max(values):,.10g}."
    return Scene(width, HEIGHT, tuple(shapes), words if found.followed else "An empty histogram.")


def _bin(value: float, step: float) -> float:
    return floor(value / step + 1e-9) * step


def _binned(series: Series, outcome: str, step: float) -> dict[float, float]:
    counts = Counter[float]()
    for value, count in series.results.histograms[outcome].items():
        counts[_bin(value, step)] += count
    return {first: count / series.results.trials for first, count in counts.items()}
