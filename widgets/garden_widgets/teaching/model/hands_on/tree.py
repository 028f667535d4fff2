"""A tree of two stages, with some of its chances to fill in."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

import htpy as h
from markupsafe import Markup

from garden_engines.checks import inside
from garden_engines.errors import BadInput
from garden_widgets.drawing.svg import icon
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.answers import LONGEST_ANSWER, readings
from garden_widgets.teaching.model.hands_on.base import HandsOn, Made

_BRANCHES = Markup(
    '<svg viewBox="0 0 18 8" preserveAspectRatio="none" aria-hidden="true">'
    '<path d="M0 4L5 2M0 4L5 6M9 2L14 1M9 2L14 3M9 6L14 5M9 6L14 7"/></svg>'
)
_PATHS = "aa", "ab", "ba", "bb"


@dataclass(frozen=True)
class Tree(HandsOn):
    """A branch is named by its path, as in "a" and "ab". The whole of that path is "=ab"."""

    on_screen = "Type a chance in each empty box."
    on_paper = "Write a chance in each empty box."

    a: Label
    b: Label
    given: Made
    blanks: tuple[str, ...]
    stages: tuple[str, str] = "First card", "Second card"

    @property
    def parts(self) -> Mapping[str, str]:
        return {part: self._name(part) for part in self.blanks}

    def check(self, made: Made) -> None:
        for part, words in self.parts.items():
            with inside(words):
                if not any(0 <= each.value <= 1 for each in readings(made.get(part, ""))):
                    raise BadInput("A chance lies between 0 and 1. Try a fraction.")

    def is_same(self, given: str, wanted: str) -> bool:
        return any(each.means(Fraction(wanted)) for each in readings(given))

    def markup(self, name: str, made: Made, closed: bool) -> h.Node:
        def box(part: str, area: str) -> h.Node:
            place = f"grid-area: {area}"
            if part in self.given:
                return h.b(style=place)[
                    h.span(".go-unseen")[self._name(part), ": "], self.given[part]
                ]
            return part in self.blanks and h.input(
                style=place,
                name=f"{name}/{part}",
                value=made.get(part, ""),
                readonly=closed,
                maxlength=LONGEST_ANSWER,
                autocomplete="off",
                aria_label=self._name(part),
            )

        def node(path: str, area: str) -> h.Node:
            label = self._label(path[-1])
            return h.span(style=f"grid-area: {area}", aria_hidden="true")[
                icon(label.art, 40, 32), label.text
            ]

        whole = any(part.startswith("=") for part in (*self.blanks, *self.given))
        headings = *self.stages, "Both" * whole
        return h.div(".go-fill-tree")[
            _BRANCHES,
            (
                h.i(style=f"grid-area: 1 / {n}")[words]
                for n, words in zip((2, 4, 5), headings, strict=True)
            ),
            (
                [box(path, f"{row} / 1 / span 2"), node(path, f"{row} / 2 / span 2")]
                for path, row in (("a", 2), ("b", 4))
            ),
            (
                [box(path, f"{row} / 3"), node(path, f"{row} / 4")]
                for row, path in enumerate(_PATHS, 2)
            ),
            (box(f"={path}", f"{row} / 5") for row, path in enumerate(_PATHS, 2)),
        ]

    def _label(self, letter: str) -> Label:
        return self.a if letter == "a" else self.b

    def _name(self, part: str) -> str:
        first, *second = (self._label(letter).text for letter in part.lstrip("="))
        if part.startswith("="):
            return f"{first}, then {second[0]}"
        return f"{second[0]} after {first}" if second else f"{first} first"
