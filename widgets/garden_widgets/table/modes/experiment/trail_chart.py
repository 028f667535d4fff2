"""The estimate as the trials add up, and the band that it should stay in."""

from collections.abc import Sequence
from math import ceil, floor, log10

from garden_engines.intervals import Measure
from garden_widgets.drawing import axes
from garden_widgets.drawing.axes import Scale
from garden_widgets.drawing.palette import INK, WHITE, mix
from garden_widgets.drawing.scene import Rect, Scene, Shape, circle
from garden_widgets.table.modes.experiment.findings import Findings, Series
from garden_widgets.table.modes.experiment.tally_chart import HEIGHT, swatches, theory_mark

_LONGEST_EVEN_AXIS = 100


def trail_chart(found: Findings, width: float, plain: bool = False) -> Scene:
    """A `plain` one has no band, and its trials are evenly spaced however many there are."""
    drawn = [series for series in found.followed if series.in_order]
    trails = [list(series.results.trail(found.focus)) for series in drawn]
    known = any(series.theory for series in found.series)
    pale = Rect(-7, -5, 14, 10, fill=mix((drawn or found.series)[0].colour, WHITE, 0.8))
    entries = [
        *swatches(found),
        *theory_mark(found, axes.line([(-7, 0), (8, 0)], INK, dashed=True)),
    ]
    entries.append((pale, "95% band" if known else "95% interval"))
    if plain:
        entries = [(entries[0][0], found.subject[0].upper() + found.subject[1:]), *entries[1:-1]]
    shapes, top = axes.key(entries, width)
    x, y = _across(drawn, width, plain), _upwards(found, trails, top + 6)
    # Real data shares the computer's theory, and so its band.
    one_band = known and found.series[0].theory is found.series[-1].theory
    for series, trail in [*zip(drawn, trails, strict=True)][
        : 0 if plain else 1 if one_band else None
    ]:
        shapes.append(_band(series, found.focus, trail, x, y))
    shapes += axes.gridlines(
        x, y, (0, 0.25, 0.5, 0.75, 1) if y.high == 1 else y.ticks(30), found.tick
    )
    title = "trials (each mark is 10 times the last)" if x.by_tens else "trials"
    shapes += axes.along(
        x, y.start, x.ticks(52 if plain else 44, 1), lambda trials: f"{trials:,.0f}", title
    )
    for series, trail in zip(drawn, trails, strict=True):
        points = [(x(trials), y(measure.value)) for trials, measure in trail]
        shapes += [axes.line(points, series.colour), circle(*points[-1], 4, series.colour, WHITE)]
    for expected in {series.expected(found.focus) for series in found.series}:
        if expected is not None:
            shapes.append(axes.line([(x.start, y(expected)), (x.end, y(expected))], INK, 1.5, True))
    ends = (
        f"{s.name}: {found.write(t[-1][1].value)} after {t[-1][0]:,}."
        for s, t in zip(drawn, trails, strict=True)
    )
    return Scene(
        width, HEIGHT, tuple(shapes), " ".join([f"The {found.subject}, trial by trial.", *ends])
    )


def _across(drawn: Sequence[Series], width: float, even: bool) -> Scale:
    most = max((series.results.trials for series in drawn), default=0)
    if most > _LONGEST_EVEN_AXIS and not even:
        return Scale(1, 10 ** ceil(log10(most)), 44, width - 30, by_tens=True)
    return Scale(
        0, most if most > _LONGEST_EVEN_AXIS else axes.round_step(max(most, 10)), 44, width - 30
    )


def _upwards(found: Findings, trails: Sequence[Sequence[tuple[int, Measure]]], top: float) -> Scale:
    values = [measure.value for trail in trails for _, measure in trail]
    values += [mean for s in found.series if (mean := s.expected(found.focus)) is not None]
    if not found.question.unit:
        highest = max(values, default=1)
        return Scale(0, next((n for n in (0.2, 0.5) if highest < 0.8 * n), 1), HEIGHT - 34, top)
    low, high = min(values, default=0), max(values, default=10)
    room = max((high - low) / 2, abs(high) / 10, 1)
    bottom = max(floor(low - room), 0) if found.never_negative else floor(low - room)
    return Scale(bottom, ceil(high + room), HEIGHT - 34, top)


def _band(
    series: Series, focus: str, trail: Sequence[tuple[int, Measure]], x: Scale, y: Scale
) -> Shape:
    """About the theory, where that is shown. Otherwise it is the estimate's own interval."""
    edges = [(trials, measure.low, measure.high) for trials, measure in trail]
    if (expected := series.expected(focus)) is not None:
        counts = sorted({round(x.high ** (n / 60)) for n in range(61)})
        edges = [
            (n, expected - series.reach(focus, n), expected + series.reach(focus, n))
            for n in counts
        ]
    upper = [(x(trials), y(high)) for trials, _, high in edges]
    lower = [(x(trials), y(low)) for trials, low, _ in edges]
    return axes.band(upper, lower, series.colour + "2e")
