"""The cards left in the pile, and the heat map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

from htpy import Node, div, p

from garden_engines.apple_go import AppleGo, State
from garden_engines.apple_go.board import Head, Square
from garden_engines.apple_go.odds import chances_by_square
from garden_engines.apple_go.questions import draws
from garden_engines.apple_go.setup import CARDS
from garden_engines.values import percent
from garden_widgets.drawing.palette import INK, RULE, mix
from garden_widgets.drawing.scene import Group, Item, Paint, Scene, Shape, Text, centred
from garden_widgets.drawing.svg import to_svg
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.narration import square_name
from garden_widgets.games.apple_go.outlook import CARD_NAMES, thing
from garden_widgets.games.apple_go.solved_working import square_key
from garden_widgets.kit.counting import by_counting
from garden_widgets.kit.presenter import Label
from garden_widgets.kit.shares import shares
from garden_widgets.kit.working import Numbers, Reading

_MAP_WIDTH, _MAP_HEIGHT = 234, 184
_COLD, _EVEN, _HOT, _BLOCKED = "#f3a79b", "#fdf3c4", "#58b673", "#7b7468"


def pile(game: AppleGo, views: Sequence[State], reading: Reading) -> tuple[str, Node]:
    view = views[-1]
    cards, title = (
        (view.pile, "Still in the pile") if any(view.pile) else (view.used, "After the shuffle")
    )
    labels = (Label(CARD_NAMES[card], art.sign(card, 0.44)) for card in CARDS)
    body = shares(dict(zip(CARDS, zip(labels, cards, strict=True), strict=True)), reading, 26, 50)
    return "In the full pile" if game.replace else title, body


def pile_numbers(game: AppleGo, views: Sequence[State]) -> Numbers:
    question = next((each for each in draws(game, views) if each.id == "card"), None)
    return by_counting(question, partial(thing, "card"), "cards to draw from") if question else {}


def heat_map(game: AppleGo, views: Sequence[State], reading: Reading) -> tuple[str, Node]:
    view = views[-1]
    if view.ending == "snail":
        return "Win % by square", p(".go-empty")["The Snail has arrived, so no square can win."]
    note = "Before rolling, with cards put back. Off its own square, the Worm faces the best way."
    return "Win % by square", [
        div(".go-drawing")[_squares(game, view.head, view.snail, reading)],
        p(".go-note")[note, " ", reading.how()],
    ]


@lru_cache(maxsize=8)
def _squares(game: AppleGo, head: Head, snail: int, reading: Reading) -> Node:
    """Most steps move neither the Worm nor the Snail."""
    view, board = replace(game.start(), head=head, snail=snail), game.layout
    chances = chances_by_square(game, view)
    size = min(_MAP_WIDTH / board.columns, 48), max(14, min(_MAP_HEIGHT / board.rows, 32))
    cells = (
        Item(
            tuple(_cell(view, square, chances.get(square), size)),
            (square[1] + 0.5) * size[0],
            (square[0] + 0.5) * size[1],
            key=str(square),
            size=size,
            label=f"{square_name(square)}: {percent(chances[square])}" if square in chances else "",
            command=("how", reading.key(square_key(square))) if square in chances else None,
        )
        for square in product(range(board.rows), range(board.columns))
    )
    words = (
        f"Win chance by square. From the Worm’s own, it is {percent(chances[view.head.square])}."
    )
    return to_svg(Scene(board.columns * size[0], board.rows * size[1], tuple(cells), words))


def _cell(
    view: State, square: Square, chance: float | None, size: tuple[float, float]
) -> Iterator[Shape]:
    width, height, board = size[0] - 1.5, size[1] - 1.5, view.game.layout
    if chance is None:
        yield centred(width, height, 3, Paint(fill=RULE if board.is_free(square) else _BLOCKED))
        return
    fill = mix(_COLD, _EVEN, 2 * chance) if chance < 0.5 else mix(_EVEN, _HOT, 2 * chance - 1)
    own = square == view.head.square
    yield centred(
        width - own, height - own, 3, Paint(fill=fill, stroke=INK if own else None, line=2)
    )
    if square == board.apple:
        yield Group((art.APPLE,), scale=min(width, height) / 40)
    else:
        type_size = min(12, width * 0.56)
        yield Text(percent(chance, 0).rstrip("%"), 0, type_size * 0.36, type_size, bold=own)
