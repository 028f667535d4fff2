"""Dice to build, by turning each face to one of two things, and perhaps a board to go with them."""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h

from garden_engines.errors import BadInput
from garden_widgets.drawing.svg import icon
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.hands_on.base import HandsOn, Made
from garden_widgets.teaching.model.hands_on.line import Line


@dataclass(frozen=True)
class Builder(HandsOn):
    """A die is written as its six faces, with spaces between them."""

    on_screen = "Tap a face to change it."
    on_paper = "Write an animal on each face."

    dice: Mapping[str, Label]
    """Each one's name and colour."""
    faces: Mapping[str, Label]
    start: Made
    board: Line | None = None

    @property
    def parts(self) -> Mapping[str, str]:
        own = {part: label.text for part, label in self.dice.items()}
        return {**own, **(self.board.parts if self.board else {})}

    def read(self, name: str, form: Mapping[str, str]) -> Made:
        plain, turned = self.faces
        dice = {
            part: " ".join(turned if f"{name}/{part}/{n}" in form else plain for n in range(6))
            for part in self.dice
        }
        return {**dice, **(self.board.read(name, form) if self.board else {})}

    def check(self, made: Made) -> None:
        for part, label in self.dice.items():
            faces = made.get(part, "").split()
            if len(faces) != 6 or not {*faces} <= self.faces.keys():
                raise BadInput(f"{label.text}: give it six faces.")
        if self.board:
            self.board.check(made)

    def words(self, made: Made) -> str:
        def counted(die: str) -> str:
            return ", ".join(
                f"{die.split().count(face)} × {label.text}" for face, label in self.faces.items()
            )

        dice = [
            f"{label.text}: {counted(made[part])}"
            for part, label in self.dice.items()
            if part in made
        ]
        return "; ".join(filter(None, [*dice, self.board.words(made) if self.board else ""]))

    def markup(self, name: str, made: Made, closed: bool) -> h.Node:
        shown, (plain, turned) = {**self.start, **made}, self.faces

        def face(part: str, n: int, now: str) -> h.Node:
            words = (
                f"{self.dice[part].text}, face {n + 1}: {self.faces[turned].text} in place of "
                f"{self.faces[plain].text}"
            )
            return h.label[
                h.input(
                    type="checkbox",
                    name=f"{name}/{part}/{n}",
                    checked=now == turned,
                    disabled=closed,
                    aria_label=words,
                ),
                (icon(label.art, 40, 32) for label in self.faces.values()),
            ]

        dice = (
            h.div(".go-build-die", style=f"--die: {label.colour}")[
                h.b[label.text],
                h.div[(face(part, *each) for each in enumerate(shown[part].split()))],
            ]
            for part, label in self.dice.items()
        )
        return [dice, self.board.markup(name, shown, closed) if self.board else None]
