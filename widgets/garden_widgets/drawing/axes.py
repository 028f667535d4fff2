"""Scales, gridlines and keys for charts that are redrawn several times a second."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from textwrap import wrap

from garden_widgets.drawing.palette import INK, MUTED, RULE, WHITE
from garden_widgets.drawing.scene import Group, Path, Rect, Scene, Shape, Text

TYPE = 12
LETTER = 0.54 * TYPE
"""About how wide a letter is."""

Point = tuple[float, float]


@dataclass(frozen=True)
class Scale:
    """Takes the numbers from `low` to `high` to the places from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float
    by_tens: bool = False

    def __call__(self, value: float) -> float:
        within = min(max(value, self.low), self.high)
        low, high, at = map(log10 if self.by_tens else float, (self.low, self.high, within))
        return self.start + (self.end - self.start) * (at - low) / (high - low)

    def ticks(self, gap: float, least_step: float = 0) -> list[float]:
        """Round numbers that lie at least `gap` apart on the picture."""
        room = abs(self.end - self.start) / gap
        if self.by_tens:
            powers = floor(log10(self.high))
            return [10**n for n in range(0, powers + 1, ceil(log10(self.high) / room))]
        step = round_step(max((self.high - self.low) / room, least_step))
        first, last = ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9)
        return [round(n * step, 9) for n in range(first, last + 1)]


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 ... (or their tenths) that is no smaller."""
    power = 10.0 ** floor(log10(least))
    return next(n * power for n in (1, 2, 5, 10) if n * power >= least * (1 - 1e-9))


def gridlines(
    x: Scale, y: Scale, ticks: Iterable[float], write: Callable[[float], str]
) -> Iterator[Shape]:
    for tick in ticks:
        yield line([(x.start, y(tick)), (x.end, y(tick))], RULE, 1)
        yield Text(write(tick), x.start - 5, y(tick) + 4, TYPE, MUTED, "end")


def along(
    x: Scale, level: float, ticks: Iterable[float], write: Callable[[float], str], title: str
) -> Iterator[Shape]:
    """The axis under a chart. It takes 34 of height."""
    yield line([(x.start, level), (x.end, level)], MUTED, 1)
    for tick in ticks:
        yield line([(x(tick), level), (x(tick), level + 3)], MUTED, 1)
        yield Text(write(tick), x(tick), level + 16, TYPE, MUTED)
    yield Text(title, (x.start + x.end) / 2, level + 31, TYPE, MUTED)


def line(points: Iterable[Point], colour: str, width: float = 2, dashed: bool = False) -> Path:
    return Path(_through(points), stroke=colour, line=width, dashed=dashed)


def band(upper: Sequence[Point], lower: Sequence[Point], colour: str) -> Path:
    return Path(_through([*upper, *reversed(lower)]) + " Z", fill=colour)


def key(entries: Iterable[tuple[Shape, str]], width: float) -> tuple[list[Shape], float]:
    """A key along the top of a chart, and its height. Each mark is drawn about its centre."""
    shapes: list[Shape] = []
    x, y = 0.0, 8.0
    for mark, words in entries:
        needed = 34 + LETTER * len(words)
        if x and x + needed > width + 12:
            x, y = 0, y + 16
        shapes += [Group((mark,), x + 9, y), Text(words, x + 22, y + 4, TYPE, INK, "start")]
        x += needed
    return shapes, y + 12


def titled(chart: Scene, title: str, small_print: str) -> Scene:
    """A chart that can stand by itself, in a file."""
    heading, notes = (
        wrap(words, int(chart.width / (0.54 * size)))
        for words, size in ((title, 16), (small_print, 11))
    )
    top = 18 + 20 * len(heading)
    width, height = chart.width + 24, top + chart.height + 14 * len(notes) + 18
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, height, fill=WHITE),
        *(Text(words, 12, 26 + 20 * n, 16, INK, "start", True) for n, words in enumerate(heading)),
        Group(chart.shapes, 12, top),
        *(
            Text(words, 12, top + chart.height + 18 + 14 * n, 11, MUTED, "start")
            for n, words in enumerate(notes)
        ),
    )
    return Scene(width, height, shapes, f"{title} {chart.label}")


def _through(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
