"""Squares to shade, in a grid of two things' outcomes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import htpy as h

from garden_engines.errors import BadInput
from garden_widgets.drawing.svg import icon
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.hands_on.base import HandsOn, Made

_SQUARES = "squares"


@dataclass(frozen=True)
class Grid(HandsOn):
    """A square is written as its row and its column, counted from 1: 26."""

    on_screen = "Tap a square to shade it, or drag across several."
    on_paper = "Shade the squares."

    down: str
    rows: Sequence[Label]
    across: str
    columns: Sequence[Label]

    @property
    def parts(self) -> Mapping[str, str]:
        return {_SQUARES: "Squares"}

    def shading(self, is_shaded: Callable[[int, int], object]) -> Made:
        """`is_shaded` takes a row and a column, counted from 0."""
        return {_SQUARES: " ".join(id for id, r, c in self._squares() if is_shaded(r, c))}

    def read(self, name: str, form: Mapping[str, str]) -> Made:
        made = self.shading(lambda r, c: f"{name}/{r + 1}{c + 1}" in form)
        return made if made[_SQUARES] else {}

    def check(self, made: Made) -> None:
        if not _shaded(made):
            raise BadInput("Shade some squares first.")

    def is_same(self, given: str, wanted: str) -> bool:
        return {*given.split()} == {*wanted.split()}

    def words(self, made: Made) -> str:
        return f"{several(len(_shaded(made)), 'square')} shaded"

    def advice(self, made: Made, wanted: Made) -> str:
        extra, missing = _shaded(made) - _shaded(wanted), _shaded(wanted) - _shaded(made)
        lines = [f"Clear {several(len(extra), 'square')}."] * bool(extra)
        return " ".join(lines + [f"Find {len(missing)} more to shade."] * bool(missing))

    def markup(self, name: str, made: Made, closed: bool) -> h.Node:
        shaded, is_small = _shaded(made), len(self.columns) <= 4

        def square(r: int, c: int) -> h.Node:
            words = f"{self.down} {self.rows[r].text}, {self.across} {self.columns[c].text}"
            id = f"{r + 1}{c + 1}"
            return h.td[
                h.input(
                    type="checkbox",
                    name=f"{name}/{id}",
                    checked=id in shaded,
                    disabled=closed,
                    aria_label=words,
                )
            ]

        top = h.tr[
            h.td[h.span[self.across], h.span[self.down]],
            (_heading(label, "col", is_small) for label in self.columns),
        ]
        rows = (
            h.tr[_heading(label, "row", is_small), (square(r, c) for c in range(len(self.columns)))]
            for r, label in enumerate(self.rows)
        )
        return h.table(class_=["go-shade", {"go-roomy": is_small}])[h.thead[top], h.tbody[rows]]

    def _squares(self) -> Iterator[tuple[str, int, int]]:
        for r in range(len(self.rows)):
            for c in range(len(self.columns)):
                yield f"{r + 1}{c + 1}", r, c


def _shaded(made: Made) -> set[str]:
    return {*made.get(_SQUARES, "").split()}


def _heading(label: Label, scope: str, has_room: bool) -> h.Node:
    tint = (label.colour and f"background: {label.colour}38") or None
    return h.th(scope=scope, style=tint, title=label.text)[
        icon(label.art, 40, 32),
        h.span(class_={"go-unseen": bool(label.art) and not has_room})[label.text],
    ]
