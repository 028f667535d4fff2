"""What a game puts on its one-page rules card."""

from dataclasses import dataclass
from typing import Literal

from garden_engines.clauses import Clause
from garden_widgets.drawing.scene import Group, Scene, Shape

ART_SIZE = 60


@dataclass(frozen=True)
class Point:
    """A sentence or two. Its clause decides whether it is marked as a ruling or as assumed."""

    lead: str
    text: str
    clause: Clause
    art: Shape | None = None
    """It fills ART_SIZE each way about its centre."""


@dataclass(frozen=True)
class Figure:
    scene: Scene
    caption: str
    clause: Clause


@dataclass(frozen=True)
class Part:
    title: str
    points: tuple[Point, ...]
    form: Literal["steps", "list", "key"] = "list"
    """Steps are numbered, and a key has a picture for each point."""
    figure: Figure | None = None
    half: bool = False
    """It shares the page's width with its neighbour."""


@dataclass(frozen=True)
class RulesCard:
    facts: str
    aim: str
    cover: Scene
    parts: tuple[Part, ...]
    always_assumed: tuple[Clause, ...] = ()
    """What no set-up can change, so the game's own `assumptions` leave it out."""
    type_size: float = 14
    """In pixels. Its fullest set-up must fit a page, with a little to spare for other fonts."""


def row_of(label: str, pitch: float, *shapes: Shape) -> Scene:
    """Shapes side by side, each in a square of that side."""
    placed = (Group((shape,), (n + 0.5) * pitch, pitch / 2) for n, shape in enumerate(shapes))
    return Scene(len(shapes) * pitch, pitch, tuple(placed), label)
