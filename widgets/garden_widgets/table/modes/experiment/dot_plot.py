"""Many samples at once: a dot for each one's estimate."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from garden_engines.trials.results import MOST_SAMPLES, SAMPLE_SIZES
from garden_widgets.drawing import axes
from garden_widgets.drawing.axes import TYPE, Scale
from garden_widgets.drawing.palette import INK, MUTED, RULE, WHITE
from garden_widgets.drawing.scene import Ellipse, Item, Rect, Scene, Shape, Text, circle
from garden_widgets.table.modes.experiment.findings import Findings, Series
from garden_widgets.table.modes.experiment.tally_chart import theory_mark

_HEIGHT, _DOT = 236, 7.0


def dot_plot(found: Findings, width: float) -> Scene:
    entries: list[tuple[Shape, str]] = [
        (circle(0, 0, 4, s.colour), _named(found, s)) for s in found.series
    ]
    if marks := theory_mark(found, axes.line([(0, -6), (0, 7)], INK, 1.5, True)):
        entries += [*marks, (Rect(-7, -5, 14, 10, fill=found.series[0].colour + "2e"), "95% band")]
    shapes, top = axes.key(entries, width)
    x, floor_level = _scale(found, width), _HEIGHT - 34
    lane = (floor_level - top) / len(found.series)
    for index, series in enumerate(found.series):
        shapes += _lane(found, series, x, top + index * lane + 2, top + (index + 1) * lane)
    ticks = x.ticks(44) if found.question.unit else (0, 0.25, 0.5, 0.75, 1)
    shapes += axes.along(x, floor_level, ticks, found.tick, f"{found.subject} in one sample")
    return Scene(width, _HEIGHT, tuple(shapes), f"Dot plot. {spread_words(found)}")


def spread_words(found: Findings) -> str:
    said = []
    for series in found.series:
        if samples := series.samples(found.focus, found.sample_size):
            values = [Fraction(value).limit_denominator(12 * size) for _, size, value in samples]
            expected = series.expected(found.focus)
            words = f"from {found.write(min(values))} to {found.write(max(values))}"
            if expected is not None:
                inside = sum(
                    abs(v - expected) <= series.reach(found.focus, n) + 1e-12 for _, n, v in samples
                )
                words += f", with {inside:,} of {len(samples):,} in the band"
            who = f"{series.name}:" if found.series[1:] else "They run"
            said.append(f"{who} {words}.")
    return " ".join(said)


def _named(found: Findings, series: Series) -> str:
    count = len(series.samples(found.focus, found.sample_size))
    what = f"{count:,} names" if series.groups else f"{count} sample{'s' * (count != 1)}"
    return f"{series.name}: {what}" if found.series[1:] else what


def _scale(found: Findings, width: float) -> Scale:
    """The same for every sample size, so that larger samples are seen to huddle."""
    if not found.question.unit:
        return Scale(0, 1, 22, width - 22)
    sizes = (SAMPLE_SIZES[0], found.sample_size)
    values = [v for s in found.series for size in sizes for *_, v in s.samples(found.focus, size)]
    values += [mean for s in found.series if (mean := s.expected(found.focus)) is not None]
    return Scale(
        floor(min(values, default=1) - 1), ceil(max(values, default=9) + 1), 16, width - 20
    )


def _lane(found: Findings, series: Series, x: Scale, top: float, bottom: float) -> Iterator[Shape]:
    samples = series.samples(found.focus, found.sample_size)[:MOST_SAMPLES]
    expected, sizes = series.expected(found.focus), {size for _, size, _ in samples}
    yield axes.line([(x.start, bottom), (x.end, bottom)], RULE, 1)
    if expected is not None and len(sizes) == 1:
        reach = series.reach(found.focus, min(sizes))
        left, right = x(expected - reach), x(expected + reach)
        yield Rect(left, top, right - left, bottom - top, fill=series.colour + "2e")
    # Few distinct values each get their own stack. Many are rounded to the width of a dot.
    exact = len(sizes) == 1 and x(x.low + 1 / min(sizes)) - x.start >= _DOT * 0.7
    places = [
        x(v) if exact else x.start + round((x(v) - x.start) / _DOT) * _DOT for *_, v in samples
    ]
    stacks, stacked = Counter(places), Counter[float]()
    tallest = max(stacks.values(), default=1)
    height = bottom - top - _DOT
    # A stack that would be too tall is made wider, if there is room. Failing that, dots overlap.
    room = int((x(x.low + 1 / min(sizes)) - x.start) / _DOT - 0.5) if exact else 1
    abreast = max(min(ceil(tallest * _DOT / height), room), 1)
    rise = min(_DOT, height / ceil(tallest / abreast))
    for (name, size, value), place in zip(samples, places, strict=True):
        row, column = divmod(stacked[place], abreast)
        in_row = min(abreast, stacks[place] - row * abreast)
        across = place + (column - (in_row - 1) / 2) * _DOT
        level, radius = bottom - _DOT / 2 - 1 - rise * row, _DOT / 2
        dot = Ellipse(across, level, radius, radius, fill=series.colour, stroke=WHITE, line=0.6)
        stacked[place] += 1
        label = f"{name or 'No name'}: {found.write(value)} in {size:,}"
        yield Item((dot,), key=name, size=(0, 0), label=label) if series.groups else dot
    if expected is not None:
        yield axes.line([(x(expected), top), (x(expected), bottom)], INK, 1.5, True)
    if not samples and series.results.trials:
        why = (
            f"One dot needs {found.sample_size:,} trials."
            if series.in_order
            else "A tally has no order to split it by."
        )
        yield Text(why, (x.start + x.end) / 2, (top + bottom) / 2, TYPE, MUTED)
