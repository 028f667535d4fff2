"""The pictures that go with questions, for screen and paper. What is lit also has a heavy ring."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import htpy as h
from markupsafe import Markup

from garden_engines.files import AnyRecord
from garden_widgets.drawing import axes
from garden_widgets.drawing.palette import GLOW, INK, MUTED, WHITE
from garden_widgets.drawing.scene import Path, Rect, Scene, Shape, Text
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.kit.controls import html
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.presenter import Label, Seats, Selection

UNKNOWN = Label("?", Text("?", 0, 8, 22, MUTED, bold=True))


def together(*parts: h.Node) -> Markup:
    return Markup(html(parts))


def drawing(scene: Scene, largest: float = 1.25) -> Markup:
    return together(
        h.div(
            class_={"go-sketch": True, "go-wide": scene.width > 400},
            style=f"max-width: {scene.width * largest:.0f}px",
        )[to_svg(scene)]
    )


def things(
    caption: str, labels: Iterable[Label], lit: Collection[int] = (), named: bool = True
) -> Markup:
    """Faces or cards in a row."""
    items = (
        h.li(
            class_={"go-lit": index in lit},
            style=(each.colour and f"border-color: {each.colour}") or None,
        )[
            icon(each.art, 40, 32),
            h.span(class_=None if named and each is not UNKNOWN else "go-unseen")[each.text],
        ]
        for index, each in enumerate(labels)
    )
    return together(h.div(".go-things")[caption and h.b[caption], h.ul[items]])


def table(
    headings: Sequence[h.Node],
    rows: Iterable[Sequence[Any]],
    lit: Collection[tuple[int, int]] = (),
    caption: str = "",
) -> Markup:
    """A row's first cell is its heading. `lit` counts rows and columns from 0, after those."""
    body = (
        h.tr[
            h.th(scope="row")[name],
            (h.td(class_={"go-lit": (r, c) in lit})[cell] for c, cell in enumerate(cells)),
        ]
        for r, (name, *cells) in enumerate(rows)
    )
    top = h.tr[(h.th(scope="col")[each] if each else h.td for each in headings)]
    return together(
        h.table(".go-counts")[caption and h.caption[caption], h.thead[top], h.tbody[body]]
    )


def named(label: Label) -> h.Node:
    return h.span(".go-named")[icon(label.art, 40, 30), label.text]


def board(record: AnyRecord, seat: int | None, width: float = 520) -> Markup:
    game = record.game
    view = game.view(record.state, seat)
    return drawing(presenter_of(game).picture(view, Seats.of(game.players), Selection(), width), 1)


@dataclass(frozen=True)
class Fork:
    """A box of a tree, and the words on the branch that leads to it."""

    name: str
    value: str = ""
    along: str = ""
    then: Sequence["Fork"] = ()
    key: str = ""

    @property
    def leaves(self) -> int:
        return sum(fork.leaves for fork in self.then) or 1

    @property
    def depth(self) -> int:
        return 1 + max((fork.depth for fork in self.then), default=0)

    @property
    def words(self) -> str:
        own = " ".join(filter(None, (self.along and f"({self.along})", self.name, self.value)))
        return own + f", which splits into: {'; '.join(f.words for f in self.then)}" * bool(
            self.then
        )


_BOX, _BRANCH, _LEAF, _TRUNK = 112, 62, 44, 6


def tree(root: Fork, lit: Collection[str] = ()) -> Markup:
    """A phone has no room for three columns, so there the root stands above the rest."""
    words, height = f"A tree. {root.words}.", root.leaves * _LEAF + 4
    width = root.depth * (_BOX + _BRANCH) - _BRANCH + 4
    across = drawing(Scene(width, height, tuple(_subtree(root, 2, 2, lit)), words), 1.1)
    if root.depth < 3:
        return across
    shapes = (*_branches(root, _TRUNK, None, _LEAF + 2, lit), *_box(root, 2, _LEAF / 2, lit))
    upright = drawing(Scene(width - _BOX + _TRUNK, height + _LEAF, shapes, words), 1.1)
    return together(h.div(".go-across")[across], h.div(".go-upright")[upright])


def _subtree(fork: Fork, x: float, top: float, lit: Collection[str]) -> Iterator[Shape]:
    y = top + fork.leaves * _LEAF / 2
    yield from _branches(fork, x + _BOX, y, top, lit)
    yield from _box(fork, x, y, lit)


def _branches(
    fork: Fork, x: float, y: float | None, top: float, lit: Collection[str]
) -> Iterator[Shape]:
    """They fan out from a point or, with no `y`, leave a trunk that comes from above."""
    start, bend = (top - _LEAF / 2, x) if y is None else (y, x + 16)
    for child in fork.then:
        end, to = x + _BRANCH, top + child.leaves * _LEAF / 2
        yield Path(f"M{x} {start} L{bend} {to} L{end} {to}", stroke=MUTED, line=1.3)
        yield Text(child.along, end - 23, to - 5, 13, bold=True)
        yield from _subtree(child, end, top, lit)
        top += child.leaves * _LEAF


def _box(fork: Fork, x: float, y: float, lit: Collection[str]) -> Iterator[Shape]:
    fill, stroke, line = (GLOW, INK, 3) if fork.key in lit else (WHITE, MUTED, 1)
    yield Rect(x, y - 19, _BOX, 38, 8, fill=fill, stroke=stroke, line=line)
    middle, size = x + _BOX / 2, min(13, 215 / len(fork.name))
    yield Text(fork.name, middle, y + (-4 if fork.value else 4), size)
    yield Text(fork.value, middle, y + 13, 14, bold=True)


def bars(
    chances: Mapping[int, Fraction], title: str, lit: Collection[int], written: Mapping[int, str]
) -> Markup:
    """A distribution. The lit bars are darker, and bracketed."""
    last, tallest, width, floor = max(chances), max(chances.values()), 440, 128
    x = axes.Scale(-0.5, last + 0.5, 6, width - 6)
    pitch = x(1) - x(0)
    shapes: list[Shape] = []
    for value, share in chances.items():
        height = max(float(share / tallest) * (floor - 22), 0.5)
        fill = "#8a4b00" if value in lit else "#9cc3e8"
        shapes.append(
            Rect(x(value) - pitch * 0.42, floor - height, pitch * 0.84, height, fill=fill)
        )
        shapes.append(Text(written.get(value, ""), x(value), floor - height - 5, 13, bold=True))
    if lit:
        left, right = x(min(lit)) - pitch / 2, x(max(lit)) + pitch / 2
        shapes.insert(0, Rect(left, 2, right - left, floor - 2, 4, fill=GLOW, stroke=INK, line=1))
    shapes += axes.along(x, floor, x.ticks(34, 1), lambda tick: f"{tick:g}", title)
    said = ", ".join(f"{value}: {words}" for value, words in written.items())
    likeliest = max(chances, key=chances.__getitem__)
    words = f"Bar chart of {title}, tallest at {likeliest}. {said}"
    return drawing(Scene(width, floor + 36, tuple(shapes), words))
