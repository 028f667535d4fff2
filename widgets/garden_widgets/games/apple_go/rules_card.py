"""Its rules card."""

from garden_engines.apple_go import AppleGo, clauses
from garden_engines.apple_go.setup import BACK, CARDS, SNAIL
from garden_widgets.drawing.scene import Group, Paint, Scene, Shape, Text, centred
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.box import BOX
from garden_widgets.games.apple_go.ground import Ground
from garden_widgets.games.apple_go.outlook import CARD_NAMES
from garden_widgets.games.apple_go.pieces import pieces_of
from garden_widgets.kit.rules_card import Figure, Part, Point, RulesCard, row_of

_BOARD_WIDTH, _BOARD_HEIGHT = 230, 195


def card_of(game: AppleGo) -> RulesCard:
    assert BOX.cover
    return RulesCard(
        "Everyone is one team",
        "Steer the Worm to the Apple before the Snail reaches its flag.",
        BOX.cover(),
        (_set_up(game), _turn(game), _die(game), _cards(game), _ending(game)),
        type_size=14,
    )


def _set_up(game: AppleGo) -> Part:
    board = game.layout
    points = (
        Point(
            "Lay one Worm card", "and the Apple on the board, as in the picture.", clauses.SET_UP
        ),
        Point("Add the benches and logs.", "The Worm has to go round them.", clauses.SET_UP)
        if board.obstacles
        else None,
        Point(
            "Shuffle", f"the other {sum(game.pile)} cards into a face-down pile.", clauses.SET_UP
        ),
        Point(
            "Stand the Snail",
            "beside the board, at the Worm’s end. It crawls along the edge, where nothing is in "
            "its way.",
            clauses.SNAIL_WAY,
        ),
        Point(
            "The youngest starts.",
            "Play goes clockwise. Talk and help each other as much as you like.",
            clauses.TURNS,
        ),
    )
    figure = Figure(_board(game), f"{board.columns} by {board.rows} squares.", clauses.BOARD)
    return Part("Set up", tuple(filter(None, points)), "steps", figure)


def _turn(game: AppleGo) -> Part:
    if game.must_lay:
        lay = Point("Lay Worm cards", "in any order, for as long as one fits.", clauses.MUST_LAY)
    else:
        lay = Point("Lay Worm cards", "in any order. You may stop early.", clauses.ANY_ORDER)
    if game.replace:
        tidy = Point("Put cards back:", "every card is drawn from the full pile.", clauses.REPLACE)
    else:
        text = "to the used pile. Shuffle that when the pile runs out."
        tidy = Point("Move unlaid cards", text, clauses.USED)
    snail = "Then the Snail takes a step" + ", unless you sent it back" * bool(game.pile.back)
    points = (
        Point(
            "Roll the die.",
            "Turn up cards for dots. For a Snail, move it and end your turn.",
            clauses.ROLL,
        ),
        lay,
        Point("Laid nothing?", f"{snail}.", clauses.NOTHING_LAID),
        tidy,
    )
    return Part("On your turn", points, "steps")


def _die(game: AppleGo) -> Part:
    dice = (Group((art.die(art.face(face)),), scale=0.68) for face in game.die)
    faces = row_of(", ".join(map(str, game.die)), 54, *dice)
    points = []
    if dots := [face for face in game.die if face != SNAIL]:
        text = "Turn up one card for each dot."
        points.append(Point("Dots.", text, clauses.ROLL, art.face(dots[-1])))
    if SNAIL in game.die:
        text = "It takes one step, and you draw nothing."
        points.append(Point("The Snail.", text, clauses.SNAIL_FACE, art.face(SNAIL)))
    return Part("The die", tuple(points), "key", Figure(faces, "Its faces.", clauses.DIE), True)


def _cards(game: AppleGo) -> Part:
    counts = {card: count for card, count in zip(CARDS, game.pile, strict=True) if count}
    shapes: list[Shape] = []
    for n, (card, count) in enumerate(counts.items()):
        plate = centred(42, 48, 6, Paint(fill=art.CARD, stroke=art.CARD_EDGE))
        times = Text(f"×{count}", 25, 5, 14, anchor="start", bold=True)
        shapes.append(Group((plate, art.sign(card, 0.64), times), 23 + 84 * n, 27))
    label = ", ".join(f"{count} {CARD_NAMES[card]}" for card, count in counts.items())
    figure = Figure(Scene(336, 54, tuple(shapes), label), f"{label}.", clauses.PILE)
    text = (
        "Cover the head, and go one square to the Worm’s own left, right or front. It may cross "
        "itself, but not a bench, a log or the edge."
    )
    points = [Point("Worm.", text, clauses.TURNING, art.sign(next(iter(counts))))]
    if BACK in counts:
        text = "Instead of laying, you may use all of these. Each sends the Snail back one step."
        points.append(Point("Snail back.", text, clauses.BACK_TOGETHER, art.sign(BACK)))
    return Part("The cards", tuple(points), "key", figure, half=True)


def _ending(game: AppleGo) -> Part:
    way = f"{game.snail_way} step{'s' * (game.snail_way > 1)}"
    points = (
        Point(
            "You all win",
            "when the Worm’s head enters the Apple’s square, from any side.",
            clauses.APPLE,
            Group((art.APPLE,), scale=1.4),
        ),
        Point(
            "You all lose",
            f"if the Snail gets {way} from its start, the Worm is in a dead end, or no card "
            "that is left can fit.",
            clauses.NO_CARD,
            Group((art.FLAG,), scale=1.6),
        ),
    )
    return Part("The end", points, "key")


def _board(game: AppleGo) -> Scene:
    """Drawn at the table's size, then shrunk, so that a board of any shape takes the same room."""
    board = game.layout
    ground = Ground(board, game.snail_way, 70 + 30 * board.columns, max(160, 30 + 30 * board.rows))
    pieces = (ground.piece(piece, str(piece)) for piece in pieces_of(board))
    scale = min(_BOARD_WIDTH / ground.width, _BOARD_HEIGHT / ground.bottom)
    whole = Group((*ground.backdrop(), *pieces, ground.snail(0)), scale=scale)
    label = "The board, with the Worm, the Apple, the obstacles and the Snail’s way."
    return Scene(round(ground.width * scale), round(ground.bottom * scale), (whole,), label)
