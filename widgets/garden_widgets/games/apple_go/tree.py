"""One turn as a tree: the die, then the cards, then who can move."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from htpy import Node, b, div, li, p, span, ul

from garden_engines.apple_go import AppleGo, State
from garden_engines.apple_go.questions import turn_start
from garden_engines.apple_go.setup import SNAIL, Face
from garden_engines.apple_go.turn import OUTCOMES, Branch, Outcome, any_back, total, tree
from garden_widgets.drawing.palette import GLOW, INK, MUTED, WHITE
from garden_widgets.drawing.scene import Group, Item, Path, Rect, Scene, Shape, Text, circle
from garden_widgets.drawing.svg import to_svg
from garden_widgets.games.apple_go import art
from garden_widgets.kit.notation import Notation, several
from garden_widgets.kit.working import Reading

_NAMES: dict[Outcome, str] = {
    "worm": "Worm moves",
    "back": "Snail can go back",
    "snail": "Snail moves",
}
_COLOURS: dict[Outcome, str] = {"worm": "#7a2fa0", "back": "#175ea8", "snail": "#8f5008"}
_WIDTH, _LEAF, _LEAST_BRANCH = 286, 13.5, 20
_UNREADABLE = 100
"""From this denominator on, a chance is written only in the page’s notation."""
_FACE_X, _FORK_X, _LEAF_X = 50, 104, 122

_tree = lru_cache(maxsize=8)(tree)


def turn_tree(game: AppleGo, views: Sequence[State], reading: Reading) -> tuple[str, Node]:
    view = views[-1]
    if view.ending:
        return "What will this turn bring?", None
    branches = _tree(turn_start(views))
    rolled = None if game.opens_turn(view) else view.face
    chances = {outcome: total(branches, outcome) for outcome in OUTCOMES}
    totals = ul(".go-totals")[
        (
            li[
                span(style=f"color: {_COLOURS[outcome]}")[_NAMES[outcome]],
                b[" ", reading.number(outcome, chance), " "],
                chance.denominator < _UNREADABLE
                and reading.write(chance) != str(chance)
                and span[str(chance)],
            ]
            for outcome, chance in chances.items()
        )
    ]
    note = [
        "Any turn with a card that fits is a Worm move. The chance of drawing a Snail-back card "
        "at all is ",
        reading.number("any", any_back(branches)),
        ".",
    ]
    title = "What could this turn bring?" if rolled else "What will this turn bring?"
    return title, [
        div(".go-tree")[to_svg(_scene(branches, rolled, reading.write)), totals],
        p(".go-note")[note],
    ]


def _scene(branches: tuple[Branch, ...], rolled: Face | None, write: Notation) -> Scene:
    heights = [max(_LEAF * len(_leaves(branch)), _LEAST_BRANCH) + 1 for branch in branches]
    middle = sum(heights) / 2
    shapes: list[Shape] = []
    for index, (branch, height) in enumerate(zip(branches, heights, strict=True)):
        y = sum(heights[:index]) + height / 2
        if branch.face == rolled:
            shapes.insert(
                0, Rect(_FACE_X - 13, y - height / 2, _WIDTH - _FACE_X + 13, height, 6, fill=GLOW)
            )
        shapes += _branch(branch, middle, y, write)
    words = " ".join(
        f"{_face_words(branch.face)}, {branch.chance}: "
        + ", ".join(f"{_NAMES[outcome]} {chance}" for outcome, chance in _leaves(branch))
        + "."
        for branch in branches
    )
    return Scene(_WIDTH, sum(heights), (*shapes, circle(3, middle, 3, INK)), words)


def _branch(branch: Branch, root: float, y: float, write: Notation) -> Iterator[Shape]:
    yield Path(f"M3 {root:.1f} Q5 {y:.1f} 16 {y:.1f} L{_FACE_X} {y:.1f}", stroke=MUTED, line=1)
    yield Rect(15, y - 6, 21, 12, 3, fill=WHITE)
    yield _linked(f"roll {branch.face}", Text(str(branch.chance), 25.5, y + 4, 11.5, bold=True))
    yield Group((art.die(art.face(branch.face)),), _FACE_X, y, 0.28)
    yield Text(_face_words(branch.face), _FACE_X + 13, y + 4, 11.5, MUTED, "start")
    leaves = _leaves(branch)
    readable = all(chance.denominator < _UNREADABLE for _, chance in leaves)
    for index, (outcome, chance) in enumerate(leaves):
        at = y + (index - (len(leaves) - 1) / 2) * _LEAF
        yield Path(f"M{_FORK_X} {y:.1f} L{_LEAF_X - 3} {at:.1f}", stroke=MUTED, line=1)
        yield Text(_NAMES[outcome], _LEAF_X, at + 4, 11.5, _COLOURS[outcome], "start")
        written = str(chance) if readable else write(chance)
        figure = Text(written, _WIDTH - 3, at + 4, min(11.5, 112 / len(written)), INK, "end", True)
        yield _linked(f"{outcome} {branch.face}", figure)


def _linked(key: str, figure: Text) -> Shape:
    return Item((figure,), key=key, size=(0, 0), label="How?", command=("how", f"tree {key}"))


def _leaves(branch: Branch) -> list[tuple[Outcome, Fraction]]:
    return [(outcome, chance) for outcome, chance in branch.outcomes.items() if chance]


def _face_words(face: Face) -> str:
    return "Snail" if face == SNAIL else several(int(face), "card")
