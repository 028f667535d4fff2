"""Its rules card, and the parts of it that ages 6+ share."""

from collections.abc import Iterator

from garden_engines.checks import listed
from garden_engines.getaway import ANIMALS, Getaway, clauses
from garden_engines.getaway.setup import BACK, MAX_SEATS, MIN_SEATS, X
from garden_widgets.drawing.palette import FOREST, LAWN
from garden_widgets.drawing.scene import Group, Rect, Scene, Shape, Text
from garden_widgets.games.getaway import art
from garden_widgets.games.getaway.box import BOX
from garden_widgets.games.getaway.narration import face_name
from garden_widgets.games.getaway.track import EDGE
from garden_widgets.kit.rules_card import Figure, Part, Point, RulesCard

AIM = "Four animals race to the Gate. Get the one on your card there first."
PLAYERS = f"{MIN_SEATS} to {MAX_SEATS} players"
_WIDTH, _DIE_PITCH = 718, 56
_NOBODYS = Group(
    (Rect(-20, -27, 40, 54, 6, stroke=FOREST, line=2, dashed=True), Text("?", 0, 10, 28, FOREST))
)


def card_of(game: Getaway) -> RulesCard:
    assert BOX.cover
    row = f"Start, then {counted_tiles(game)} in any order, then the Gate, all plain side up."
    return RulesCard(
        f"Ages 4+ · {PLAYERS}",
        AIM,
        BOX.cover(),
        (
            set_up(game, row, 100),
            Part("On your turn", turn(), "steps", half=True),
            ending(),
            dice(game),
        ),
        always_assumed=(clauses.RABBIT,),
        type_size=16,
    )


def counted_tiles(game: Getaway) -> str:
    return f"{game.tiles} garden tile{'s' * (game.tiles > 1)}"


def set_up(game: Getaway, row: str, track_height: float) -> Part:
    places = listed(
        f"the {name.title()} on {f'tile {tile}' if tile else 'Start'}"
        for name, tile in zip(ANIMALS, game.positions, strict=True)
    )
    where = places if any(game.positions) else "on Start, however many people play"
    secret = game.cards == "secret"
    points = (
        Point("Lay a row:", row, clauses.TRACK),
        Point("Stand all four animals" + ":" * any(game.positions), f"{where}.", clauses.TRACK),
        Point(
            "Take one animal card each,",
            "kept secret until the end."
            if secret
            else "face up, unless you agree on secret cards.",
            clauses.SECRET_CARDS,
        ),
        Point("Whoever last ate salad starts.", "Play goes clockwise.", clauses.TURNS),
    )
    return Part("Set up", points, "steps", Figure(_track(game, track_height), "", clauses.TRACK))


def turn() -> tuple[Point, ...]:
    return (
        Point("Roll both dice.", "", clauses.ROLL),
        Point(
            "Pick one die",
            "and do what it shows, even if the animal is not yours. Animals may share a tile.",
            clauses.ONE_DIE,
        ),
        Point(
            "Make just one move.", "No passing, and no extra go for a double.", clauses.MUST_MOVE
        ),
    )


def ending() -> Part:
    points = (
        Point(
            "An animal reaches the Gate.",
            "The race stops. Whoever has its card wins, no matter who moved it.",
            clauses.ESCAPE,
            art.gate(48, 54),
        ),
        Point("Nobody has its card?", "Then the game itself wins.", clauses.GAME_WINS, _NOBODYS),
    )
    return Part("The end", points, "key", half=True)


def dice(game: Getaway) -> Part:
    faces = [("red", face) for face in game.red] + [("yellow", face) for face in game.yellow]
    shapes = tuple(
        Group(
            (_die(*face),), (n + 0.5) * _DIE_PITCH + (n > 5) * (_WIDTH - 12 * _DIE_PITCH), 27, 0.9
        )
        for n, face in enumerate(faces)
    )
    red, yellow = (", ".join(map(face_name, die)) for die in (game.red, game.yellow))
    scene = Scene(_WIDTH, 56, shapes, f"Red: {red}. Yellow: {yellow}.")
    figure = Figure(scene, "The six faces of the red die, and of the yellow.", clauses.DICE)
    return Part("The dice", tuple(_meanings({face for _, face in faces})), "key", figure)


def _meanings(faces: set[str]) -> Iterator[Point]:
    """Only for the kinds of face that these dice have."""
    if one := next((name for name in ANIMALS if name in faces), None):
        yield Point("One animal.", "It goes forward one tile.", clauses.ANIMAL_FACE, art.face(one))
    if pair := max((face for face in faces if "/" in face), default=None):
        text = "Pick one of them to go forward one tile."
        yield Point("Two animals.", text, clauses.PAIR_FACE, art.face(pair))
    if X in faces:
        yield Point("X.", "Do what the red die shows.", clauses.X_FACE, art.face(X))
    if BACK in faces:
        text = "Move any animal back one tile, unless it is on Start."
        yield Point("Arrow.", text, clauses.BACK_FACE, art.face(BACK))


def _die(colour: str, face: str) -> Shape:
    return Group((art.die(colour, art.face(face)),), scale=0.72)


def _track(game: Getaway, height: float) -> Scene:
    """Start is wider than the rest, to hold four animals on a track of any length."""
    edge, start = 6, 112
    pitch, tall = (_WIDTH - 2 * edge - start) / (game.tiles + 1), height - 2 * edge
    middles = [edge + start / 2, *(edge + start + (n + 0.5) * pitch for n in range(game.tiles + 1))]
    shapes: list[Shape] = [Rect(0, 0, _WIDTH, height, 12, fill=LAWN)]
    for name, x in zip(["Start", *range(1, game.tiles + 1), "Gate"], middles, strict=True):
        wide = (start if name == "Start" else pitch) - 4
        fill = "#eed9ab" if isinstance(name, str) else "#f3f8e8"
        shapes.append(Rect(x - wide / 2, edge, wide, tall, 8, fill=fill, stroke=EDGE))
        shapes.append(Text(str(name), x, height - edge - 5, 12, FOREST, bold=True))
        if isinstance(name, int) and name not in game.positions:
            shapes.append(art.flower(x, tall / 2, ("#f4a3c0", "#aaa2ec", "#ffd54a")[name % 3], 1.3))
    room = tall - 18
    shapes.append(
        Group((art.gate(min(pitch - 14, 48), room - 8),), middles[-1], edge + room / 2 + 2)
    )
    for n, (name, tile) in enumerate(zip(ANIMALS, game.positions, strict=True)):
        across = (pitch if tile else start) / 2 - 4
        x, y = middles[tile] + (n % 2 - 0.5) * across, edge + 2 + (n // 2 + 0.5) * room / 2
        shapes.append(Group((art.animal(name),), x, y, min(room / 116, across / 72)))
    return Scene(_WIDTH, height, tuple(shapes), f"Start, {counted_tiles(game)} and the Gate.")
