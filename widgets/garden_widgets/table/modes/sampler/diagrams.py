"""A sampler's sample space: a grid for two draws, and a tree for a few."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from math import prod
from typing import NamedTuple

from garden_engines.sampler.design import Design
from garden_engines.sampler.rules import recorded
from garden_engines.sampler.wording import written
from garden_engines.trials.bags import Things
from garden_widgets.drawing import axes
from garden_widgets.drawing.palette import GLOW, GOLD, INK, MUTED, RULE, WHITE
from garden_widgets.drawing.scene import Group, Rect, Scene, Shape, Text
from garden_widgets.table.modes.sampler.art import token

MOST_ABREAST, MOST_LEAVES, MOST_LEVELS = 12, 16, 4

Wanted = Callable[[Things], bool]


class Branch(NamedTuple):
    things: Things
    steps: tuple[tuple[int, int], ...]
    """So many out of so many, at each."""

    @property
    def chance(self) -> Fraction:
        return prod((Fraction(*step) for step in self.steps), start=Fraction(1))


def has_grid(design: Design) -> bool:
    sizes = [design.devices[index].size for index in design.round]
    return design.until == "once" and len(sizes) == 2 and max(sizes) <= MOST_ABREAST


def has_tree(design: Design) -> bool:
    kinds = [len(design.devices[index].things) for index in design.round]
    return design.until == "once" and 1 < len(kinds) <= MOST_LEVELS and prod(kinds) <= MOST_LEAVES


def cells(design: Design) -> dict[tuple[int, int], Things]:
    """By row and column. One thing cannot be drawn twice unless it is put back."""
    first, second = (design.devices[index] for index in design.round)
    runs_out = len(design.devices) == 1 and not first.replace
    return {
        (row, column): (one, other)
        for row, one in enumerate(first.each)
        for column, other in enumerate(second.each)
        if not (runs_out and row == column)
    }


def branches(design: Design) -> list[Branch]:
    found = [Branch((), ())]
    for index in design.round:
        found = [longer for branch in found for longer in _onward(design, index, branch)]
    return found


def grid(design: Design, wanted: Wanted, width: float) -> Scene:
    (first, second), found = (design.devices[index] for index in design.round), cells(design)
    pitch = min(width / (second.size + 1), 252 / (first.size + 1), 40)
    left = (width - pitch * (second.size + 1)) / 2

    def middle(row: int, column: int) -> tuple[float, float]:
        return left + (column + 1.5) * pitch, (row + 1.5) * pitch

    shapes: list[Shape] = [
        *(Group((token(first, t),), *middle(n, -1), pitch / 36) for n, t in enumerate(first.each)),
        *(
            Group((token(second, t),), *middle(-1, n), pitch / 36)
            for n, t in enumerate(second.each)
        ),
    ]
    for place, things in found.items():
        (x, y), lit, value = middle(*place), wanted(things), recorded(design, things)
        words = written(value) if type(value) is int else "✓" * lit
        size = min(14, 1.5 * pitch / max(len(words), 2))
        shapes += [
            Rect(
                x - pitch / 2 + 1,
                y - pitch / 2 + 1,
                pitch - 2,
                pitch - 2,
                4,
                fill=GLOW if lit else WHITE,
                stroke=GOLD if lit else RULE,
            ),
            Text(words, x, y + 0.36 * size, size, INK if lit else MUTED, bold=lit),
        ]
    label = f"A grid of {len(found)} cells, with {sum(map(wanted, found.values()))} shaded."
    return Scene(width, pitch * (first.size + 1), tuple(shapes), label)


def tree(design: Design, wanted: Wanted, width: float) -> Scene:
    leaves = branches(design)
    pitch, across = max(min(252 / len(leaves), 44), 22), (width - 70) / len(design.round)
    rows: dict[Things, list[int]] = {}
    for row, leaf in enumerate(leaves):
        for depth in range(len(leaf.things) + 1):
            rows.setdefault(leaf.things[:depth], []).append(row)

    def place(things: Things) -> tuple[float, float]:
        return 4 + across * len(things), (sum(rows[things]) / len(rows[things]) + 0.5) * pitch + 4

    lines: list[Shape] = []
    marks: list[Shape] = []
    for things in [*rows][1:]:
        leaf, (x0, y0), (x, y) = leaves[rows[things][0]], place(things[:-1]), place(things)
        lit = any(wanted(leaves[row].things) for row in rows[things])
        lines.append(axes.line([(x0, y0), (x, y)], GOLD if lit else "#b9bdb2", 3 if lit else 1.5))
        words = "{}/{}".format(*leaf.steps[len(things) - 1])
        across_at, down_at, room = x0 + 0.58 * (x - x0), y0 + 0.58 * (y - y0), 3.4 * len(words) + 2
        device = design.devices[design.round[len(things) - 1]]
        marks += [
            Rect(across_at - room, down_at - 7, 2 * room, 14, 4, fill=WHITE),
            Text(words, across_at, down_at + 4, 12),
            Group((token(device, things[-1]),), x, y, min(pitch / 32, 0.9)),
        ]
    for leaf in leaves:
        (x, y), lit = place(leaf.things), wanted(leaf.things)
        words = f"{prod(n for n, _ in leaf.steps)}/{prod(of for _, of in leaf.steps)}"
        marks += [Rect(x + 15, y - 9, 51, 18, 5, fill=GLOW)] * lit
        marks.append(
            Text(words, x + 40, y + 4, min(12.5, 88 / len(words)), INK if lit else MUTED, bold=lit)
        )
    label = (
        f"A tree of {len(leaves)} paths, with {sum(wanted(each.things) for each in leaves)} marked."
    )
    return Scene(width, pitch * len(leaves) + 8, (*lines, *marks), label)


def _onward(design: Design, index: int, branch: Branch) -> Iterator[Branch]:
    device = design.devices[index]
    own = (
        name for source, name in zip(design.round, branch.things, strict=False) if source == index
    )
    gone = Counter(() if device.replace else own)
    for thing in device.things:
        if left := thing.count - gone[thing.name]:
            step = left, device.size - gone.total()
            yield Branch((*branch.things, thing.name), (*branch.steps, step))
