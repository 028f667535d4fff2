"""Things to sort into a Venn diagram of two circles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import htpy as h

from garden_widgets.drawing.svg import icon
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.hands_on.base import HandsOn, Made

FIRST, BOTH, SECOND, NEITHER = "first", "both", "second", "neither"


def region(in_first: object, in_second: object) -> str:
    return (BOTH if in_second else FIRST) if in_first else SECOND if in_second else NEITHER


@dataclass(frozen=True)
class Venn(HandsOn):
    """static/hands-on.js moves the things, and writes where each is in its hidden box."""

    on_screen = "Tap one, then tap where it belongs. You can drag it, too."
    on_paper = "Join each one to where it belongs."

    first: str
    second: str
    things: Mapping[str, Sequence[Label]]
    """Each is shown as a row of pictures."""

    @property
    def parts(self) -> Mapping[str, str]:
        return {part: ", ".join(each.text for each in row) for part, row in self.things.items()}

    @property
    def places(self) -> Mapping[str, str]:
        return {
            FIRST: f"only “{self.first}”",
            BOTH: "both",
            SECOND: f"only “{self.second}”",
            NEITHER: "neither",
        }

    def markup(self, name: str, made: Made, closed: bool) -> h.Node:
        def chips(place: str) -> h.Node:
            return (
                h.span(".go-chip", data_key=part)[
                    h.button(type="button", disabled=closed, aria_label=words)[
                        (h.span[icon(each.art, 40, 32), each.text] for each in self.things[part])
                    ],
                    h.input(name=f"{name}/{part}", value=place, hidden=True),
                ]
                for part, words in self.parts.items()
                if place == (made[part] if made.get(part) in self.places else "")
            )

        regions = (
            h.div(data_place=place, role="group", aria_label=f"In {words}")[
                not closed and h.button(".go-put", type="button", aria_label=f"Put it in {words}"),
                chips(place),
            ]
            for place, words in self.places.items()
        )
        return h.div(".go-venn")[
            h.div(data_place="", role="group", aria_label="Still to sort")[chips("")],
            h.div(".go-circles")[
                h.b[self.first], h.b[self.second], h.i, h.i, regions, h.small["Neither"]
            ],
            h.span(".go-unseen", role="status"),
        ]
