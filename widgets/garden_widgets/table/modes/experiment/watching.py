"""One trial, made ready to be watched: a whole game step by step, or what was rolled and drawn."""

from collections import Counter, deque
from dataclasses import dataclass
from itertools import islice, pairwise
from math import ceil
from typing import Any

from garden_engines.experiments.games import Played
from garden_engines.game import AnyGame, Chance
from garden_engines.trials.bags import ORDINARY_DIE, Drawn
from garden_engines.trials.question import Question
from garden_widgets.drawing.palette import FOREST, INK, LAWN, MUTED, WHITE, mix
from garden_widgets.drawing.scene import Group, Item, Paint, Rect, Scene, Shape, Text, centred
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.ports import Job
from garden_widgets.kit.presenter import Label, Presenter, Seats

_SECONDS, _QUICKEST, _SLOWEST = 20, 0.15, 0.6
_MOST_FRAMES = 240
_PITCH, _ROW = 92, 136
_MOST_IN_FULL = 8


@dataclass(frozen=True)
class Frame:
    view: Any
    words: str


@dataclass
class Film:
    number: int
    frames: list[Frame]
    count_it: Job
    """The trial joins the results only at its end, so that they do not give the end away."""
    at: int = 0
    over: bool = False

    @property
    def pause(self) -> float:
        return min(max(_SECONDS / len(self.frames), _QUICKEST), _SLOWEST)

    def advance(self) -> None:
        self.at += 1
        if self.at == len(self.frames) - 1:
            self.finish()

    def finish(self) -> None:
        if not self.over:
            self.at, self.over = len(self.frames) - 1, True
            self.count_it()


def numbered_seats(game: AnyGame) -> Seats:
    return Seats(game.players, tuple(f"Seat {n + 1}" for n in range(len(game.players))))


def frames(
    question: Question, viewer: int | None, start: Any, seats: Seats, seed: int, number: int
) -> list[Frame]:
    found = [Frame(start, "")]
    if isinstance(question, Played):
        game, presenter = question.game, presenter_of(question.game)
        steps = pairwise(question.replay(seed, number))
        # Of a very long game, only the beginning and the last step are shown.
        for (_, before), (action, after) in (*islice(steps, _MOST_FRAMES), *deque(steps, 1)):
            prompt, views = (
                game.prompt(after),
                (game.view(before, viewer), game.view(after, viewer)),
            )
            if not (isinstance(prompt, Chance) and prompt.seat is None):
                narration = presenter.narrate(game.observe(before, action, viewer), *views, seats)
                found.append(Frame(views[1], narration.brief or found[-1].words))
    return found


def drawn_scene(
    question: Drawn, presenter: Presenter, things: tuple[str, ...] | None, number: int, width: float
) -> Scene:
    """What a trial drew; before the first, question marks."""
    sources = question.sources if things is None else question.sources[: len(things)]
    if len(sources) > _MOST_IN_FULL:
        return _heap(question, presenter, things, number, width)
    per_row = max(int((width - 16) // _PITCH), 1)
    rows = [
        range(first, min(first + per_row, len(sources)))
        for first in range(0, len(sources), per_row)
    ]
    height = max(len(rows), 1) * _ROW + 22
    shapes: list[Shape] = [
        Group((centred(width, height, 14, Paint(fill=LAWN)),), width / 2, height / 2)
    ]
    said = []
    for level, row in enumerate(rows):
        for index in row:
            bag = sources[index]
            thing = things[index] if things else bag.things[0]
            label = Label(thing, None) if bag == ORDINARY_DIE else presenter.thing(bag.name, thing)
            caption = question.captions[index] if question.captions else ""
            x, y = width / 2 + (index - (row[0] + row[-1]) / 2) * _PITCH, 76 + level * _ROW
            parts = _thing(
                label if things else Label("", Text("?", 0, 8, 22, MUTED, bold=True), label.colour),
                bag.kind == "die",
            )
            shapes.append(
                Item(
                    parts,
                    x,
                    y,
                    key=f"{number} {index}",
                    size=(76, 88),
                    motion="tumble" if bag.kind == "die" else "fade",
                )
            )
            words = label.text if things else ""
            shapes.append(
                Item(
                    (Text(words, 0, 4, min(14, 165 / max(len(words), 1))),),
                    x,
                    y + 58,
                    key=f"name {number} {index}",
                    size=(_PITCH, 18),
                    motion="fade",
                )
            )
            if caption:
                shapes.append(Text(caption, x, y - 50, min(13, 165 / len(caption)), bold=True))
            said.append(f"{caption or bag.name}: {label.text}")
    if not sources:
        shapes.append(Text("Nothing is left to chance.", width / 2, height / 2 + 5, 15))
    return Scene(
        width,
        height,
        tuple(shapes),
        f"Trial {number} on show. {', '.join(said)}." if things else "No trial on show yet.",
    )


def _heap(
    question: Drawn, presenter: Presenter, things: tuple[str, ...] | None, number: int, width: float
) -> Scene:
    """Too many to name: they lie small, ten to a row."""
    pitch, sources = (width - 16) / 10, question.sources
    height = ceil(len(sources) / 10) * pitch + 16
    shapes: list[Shape] = [Rect(0, 0, width, height, 14, fill=LAWN)]
    labels = [
        presenter.thing(bag.name, thing) for bag, thing in zip(sources, things or (), strict=False)
    ]
    for index, bag in enumerate(sources):
        label = labels[index] if labels else Label("?", None)
        x, y = (8 + (place + 0.5) * pitch for place in reversed(divmod(index, 10)))
        shapes.append(Group(_thing(label, bag.kind == "die"), x, y, pitch / 84))
    said = ", ".join(f"{n} × {text}" for text, n in Counter(each.text for each in labels).items())
    return Scene(
        width,
        height,
        tuple(shapes),
        f"Trial {number} on show. {said}." if things else "No trial on show yet.",
    )


def _thing(label: Label, is_die: bool) -> tuple[Shape, ...]:
    rim = label.colour or FOREST
    plate = (
        centred(72, 72, 15, Paint(fill=WHITE, stroke=rim, line=5))
        if is_die
        else centred(64, 86, 8, Paint(fill=WHITE, stroke=mix(rim, INK, 0.2), line=2.5))
    )
    return plate, Group((label.art,), scale=1.55) if label.art else Text(
        label.text, 0, 5, 15, bold=True
    )
