"""Things to place on a line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import htpy as h

from garden_engines.errors import BadInput
from garden_widgets.drawing.svg import icon
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.hands_on.base import HandsOn, Made

IMPOSSIBLE, UNLIKELY, EVEN, LIKELY, CERTAIN = "impossible", "unlikely", "even", "likely", "certain"
IN_WORDS = {
    IMPOSSIBLE: "Impossible",
    UNLIKELY: "Unlikely",
    EVEN: "Even chance",
    LIKELY: "Likely",
    CERTAIN: "Certain",
}
FEWEST, MOST = "fewest", "most"


def word_for(chance: Fraction) -> str:
    named = {Fraction(0): IMPOSSIBLE, Fraction(1, 2): EVEN, Fraction(1): CERTAIN}
    return named.get(chance) or (UNLIKELY if chance < Fraction(1, 2) else LIKELY)


def in_parts(parts: int) -> dict[str, str]:
    """The scale from 0 to 1. A place's id is its fraction in lowest terms."""
    inner = {str(Fraction(n, parts)): f"{n}/{parts}" for n in range(1, parts)}
    return {"0": "0", **inner, "1": "1"}


@dataclass(frozen=True)
class Line(HandsOn):
    on_screen = "Tap or drag along each line."
    on_paper = "Put one cross on each line."

    things: Mapping[str, Label]
    marks: Mapping[str, str]

    @property
    def parts(self) -> Mapping[str, str]:
        return {part: label.text for part, label in self.things.items()}

    @property
    def places(self) -> Mapping[str, str]:
        return self.marks

    def markup(self, name: str, made: Made, closed: bool) -> h.Node:
        def lane(part: str, label: Label) -> h.Node:
            marks = (
                h.label[
                    h.input(
                        type="radio",
                        name=f"{name}/{part}",
                        value=mark,
                        checked=made.get(part) == mark,
                        disabled=closed,
                    ),
                    h.span(".go-unseen")[words],
                ]
                for mark, words in self.marks.items()
            )
            return h.div(".go-lane", role="radiogroup", aria_label=label.text)[
                h.span[icon(label.art, 40, 32), label.text], h.div[marks]
            ]

        scale = h.div(".go-lane.go-scale", aria_hidden="true")[
            h.span, h.div[(h.b[words] for words in self.marks.values())]
        ]
        return h.div(".go-lanes-of-line")[scale, (lane(*each) for each in self.things.items())]


class Span(Line):
    """The two ends of a range of counts."""

    @classmethod
    def of(cls, counts: Sequence[int], unit: str) -> "Span":
        ends = {FEWEST: Label(f"Fewest {unit}", None), MOST: Label(f"Most {unit}", None)}
        return cls(ends, {str(count): str(count) for count in counts})

    def check(self, made: Made) -> None:
        super().check(made)
        if not counts_in(made):
            raise BadInput("Your fewest is more than your most. Swap them.")

    def words(self, made: Made) -> str:
        return f"{made.get(FEWEST, '?')} to {made.get(MOST, '?')}"


def counts_in(made: Made) -> range:
    return range(int(made[FEWEST]), int(made[MOST]) + 1)


def spanning(counts: range) -> Made:
    return {FEWEST: str(counts[0]), MOST: str(counts[-1])}
