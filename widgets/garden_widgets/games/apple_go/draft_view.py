"""How the board editor looks: its picture, its tools and its help."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

from garden_engines.apple_go import AppleGo
from garden_engines.apple_go.board import READY_BOARDS, Square
from garden_widgets.drawing.palette import GLOW, GOLD, LAWN
from garden_widgets.drawing.scene import Item, Paint, Rect, Scene, Text, centred
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.ground import Ground
from garden_widgets.games.apple_go.narration import square_name
from garden_widgets.games.apple_go.picture import HEIGHT
from garden_widgets.games.apple_go.pieces import Piece
from garden_widgets.kit.presenter import Tool

HELP = (
    "Tap the Worm, the Apple, a bench or a log, then tap where it should go. A mouse can drag.",
    "The win chance follows each change. Can you build a board that is a fair fight?",
    "A red ! marks a square where the Worm can get into a dead end.",
    "Keys: N picks a piece, the arrows move it, T turns it, Delete removes it, and U undoes.",
)
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}


def tools(game: AppleGo) -> Mapping[str, Sequence[Tool]]:
    return {
        "Piece": [
            Tool("next", "Next", "Next piece", "N", first=True),
            *(
                Tool(f"nudge {way}", arrow, f"Move {way}", f"Arrow{way.title()}")
                for way, arrow in _ARROWS.items()
            ),
            Tool("turn", "Turn", key="T"),
            Tool("remove", "Remove", key="Delete"),
        ],
        "Add": [
            Tool("add bench", "Bench", "Add a bench", "B"),
            Tool("add log", "Log", "Add a log", "L"),
        ],
        "Oops": [Tool("undo", "Undo", key="U")],
        "Size": [
            Tool("column -1", "Narrower"),
            Tool("column +1", "Wider"),
            Tool("row -1", "Shorter"),
            Tool("row +1", "Longer"),
        ],
        "Ready boards": [
            Tool(f"ready {name}", name.title(), pressed=name == game.ready_board)
            for name in READY_BOARDS
        ],
    }


def picture(game: AppleGo, pieces: tuple[Piece, ...], chosen: int, width: float) -> Scene:
    board = game.layout
    ground = Ground(board, game.snail_way, width, HEIGHT)
    items = [ground.piece(piece, f"piece {len(pieces) - n}") for n, piece in enumerate(pieces)]
    halo = centred(*items[chosen].size, 7, Paint(fill=GLOW, stroke=GOLD, line=3))
    traps = {head.square for head in board.dead_ends}
    shapes = (
        Rect(0, 0, width, ground.bottom, fill=LAWN),
        *ground.backdrop(numbered=False),
        ground.snail(0),
        *(
            _square(ground, square, square in traps)
            for square in product(range(board.rows), range(board.columns))
        ),
        replace(items[chosen], parts=(halo,), scale=1, key=f"halo {items[chosen].key}", label=""),
        *(replace(item, overhang=ground.square / 2) for item in items),
    )
    places = "; ".join(f"{piece.name} on {square_name(piece.squares[0])}" for piece in pieces)
    return Scene(width, ground.bottom, shapes, f"The board being edited: {places}.")


def _square(ground: Ground, square: Square, trap: bool) -> Item:
    where = f"{square[0]} {square[1]}"
    mark = (Text("!", 0, 8, 22, art.DANGER, bold=True),) if trap else ()
    item = ground.item(square, f"square {where}", *mark)
    return replace(item, actions=(f"tap {where}", f"drag {where}"), inviting=True)
