"""Garden Getaway in five minutes. Ages 6+ begin with the same steps."""

from collections.abc import Hashable
from functools import cache

from garden_engines import Record
from garden_engines.checks import listed
from garden_engines.files import AnyRecord
from garden_engines.game import PERSON, AnyGame, Choice
from garden_engines.getaway import Getaway, Move, clauses
from garden_engines.getaway.rules import MOVES
from garden_engines.getaway.values import Escaped
from garden_widgets.kit.walkthrough import (
    ChooseOption,
    Moment,
    PlayAction,
    Puzzle,
    PuzzleQuestion,
    Tap,
    TryForbidden,
    Walkthrough,
    WalkthroughStep,
    practice,
)
from garden_widgets.table.modes.learn.puzzles import which_is_allowed

PLAYERS, CARDS = (PERSON, practice), ("turtle", "caterpillar")
_DICE = ("red die", "yellow die")


def forward(*animals: str) -> list[str]:
    """A turn for each animal, which moves it forward."""
    return [action for name in animals for action in (f"roll {name} x", f"{name} +1")]


@cache
def walkthrough() -> Walkthrough:
    game = Getaway(players=PLAYERS, favourites=CARDS)
    start = Record(game)
    track = WalkthroughStep(
        start,
        "Lay Start, the seven garden tiles and the Gate in a row, plain side up. All four "
        "animals begin on Start, and they can share a tile.",
        "Tap Start.",
        Tap("Start"),
        [clauses.TRACK],
        ["tile 0"],
    )
    escape = WalkthroughStep(
        start.then(*forward(*["turtle"] * game.tiles, "caterpillar"), "roll turtle rabbit"),
        "The race stops the moment an animal reaches the Gate. Whoever has its card wins.",
        "Move your Turtle to the Gate.",
        PlayAction("turtle +1"),
        [clauses.ESCAPE, clauses.LENGTH],
        ["turtle"],
    )
    chapters = (
        [goal(start)],
        pieces(start),
        [track, who_starts(start)],
        turn(start),
        yellow_faces(start),
        [escape, game_wins(start)],
    )
    return Walkthrough(chapters, [Puzzle(game, pose) for pose in (allowed, _how_many, who_wins)])


def goal(start: AnyRecord) -> WalkthroughStep:
    return WalkthroughStep(
        start,
        "Four animals race across the garden. You win if the animal on your card is the first "
        "to reach the Gate.",
        "Tap the Gate.",
        Tap("The Gate"),
        [clauses.GOAL],
        [f"tile {start.state.tiles + 1}"],
    )


def pieces(start: AnyRecord) -> list[WalkthroughStep]:
    return [
        WalkthroughStep(
            start,
            "Each of 2 to 4 players draws one animal card. Here the Hedgehog and the Rabbit "
            "belong to nobody, but they still race.",
            "Tap your card, the Turtle.",
            Tap("Your card"),
            [clauses.CARDS, clauses.SECRET_CARDS, clauses.RABBIT],
            ["seat 0"],
        ),
        WalkthroughStep(
            start.then("roll turtle/hedgehog back"),
            "There is a red die and a yellow die. Most faces show animals, and yellow also has "
            "an X and a back arrow.",
            "Tap the yellow die.",
            Tap("The yellow die"),
            [clauses.DICE],
            ["yellow die"],
        ),
    ]


def who_starts(start: AnyRecord) -> WalkthroughStep:
    return WalkthroughStep(
        start,
        "Whoever ate a salad most recently goes first. Then turns go round clockwise.",
        "Say that a friend takes the bot’s seat. You had salad today, and they had it yesterday. "
        "Who starts?",
        ChooseOption(["You", "Your friend", "The youngest"], "You"),
        [clauses.TURNS],
        ["seat 0", "seat 1"],
    )


def turn(start: AnyRecord) -> list[WalkthroughStep]:
    roll = WalkthroughStep(
        start,
        "On your turn, roll both dice together.",
        "Roll the dice.",
        PlayAction("roll turtle rabbit"),
        [clauses.ROLL, clauses.ONE_DIE],
        _DICE,
    )
    one_die = WalkthroughStep(
        roll.end,
        "Choose one die, and move its animal one tile forward. The other die does nothing, and "
        "your turn is over.",
        "The red die shows the Turtle. Tap the Turtle to move it.",
        PlayAction("turtle +1", ["roll caterpillar rabbit", "caterpillar +1"]),
        [clauses.ONE_DIE, clauses.ANIMAL_FACE],
        ["turtle"],
    )
    pair = WalkthroughStep(
        one_die.end.then("roll turtle/hedgehog caterpillar"),
        "A face with two animals lets you move one of them, not both.",
        "Move your Turtle again.",
        PlayAction("turtle +1"),
        [clauses.PAIR_FACE],
        ["turtle", "red die"],
    )
    return [roll, one_die, pair]


def yellow_faces(start: AnyRecord) -> list[WalkthroughStep]:
    later = start.then(*forward("turtle", "caterpillar", "caterpillar", "caterpillar"))
    arrow = later.then("roll turtle back")
    return [
        WalkthroughStep(
            later.then("roll rabbit x"),
            "An X on yellow means: use the red die. You cannot pass, even if the move helps an "
            "animal that is not yours.",
            "Make the only move that there is.",
            PlayAction("rabbit +1"),
            [clauses.X_FACE, clauses.MUST_MOVE],
            ["rabbit", "yellow die"],
        ),
        WalkthroughStep(
            arrow,
            "The arrow lets you move any animal one tile back. Almost any.",
            "Tap the Hedgehog to try sending it back.",
            TryForbidden(Move("hedgehog", -1), "Hedgehog back"),
            [clauses.NOT_BEHIND_START],
            ["hedgehog", "yellow die"],
        ),
        WalkthroughStep(
            arrow,
            "You could use red to move your Turtle. But your rival’s Caterpillar is well ahead.",
            "Use the arrow: move the Caterpillar back.",
            PlayAction("caterpillar -1"),
            [clauses.BACK_FACE],
            ["caterpillar"],
        ),
    ]


def game_wins(start: AnyRecord) -> WalkthroughStep:
    moves = ["rabbit"] * start.state.tiles + ["turtle"] * (2 + start.state.tiles % 2)
    return WalkthroughStep(
        start.then(*forward(*moves), "roll rabbit x"),
        "If the first animal out belongs to nobody, the game itself wins.",
        "You have no choice: move the Rabbit.",
        PlayAction("rabbit +1"),
        [clauses.GAME_WINS],
        ["rabbit"],
    )


def allowed(moment: Moment) -> PuzzleQuestion | None:
    names: dict[Hashable, str] = {move: move_name(move) for move in MOVES}
    return which_is_allowed(moment, names) if moment.before.roll else None


def who_wins(moment: Moment) -> PuzzleQuestion | None:
    escaped = moment.events[-1]
    if not isinstance(escaped, Escaped):
        return None
    options = ["You", "Practice bot", "The game"]
    answer = ChooseOption(options, options[-1 if escaped.winner is None else escaped.winner])
    text = f"You move the {escaped.animal.title()} forward. Who wins?"
    return PuzzleQuestion(text, answer, escaped.clause, [escaped.animal])


def move_name(move: Move) -> str:
    return f"{move.animal.title()} {'forward' if move.step > 0 else 'back'}"


def _how_many(moment: Moment) -> PuzzleQuestion | None:
    game: AnyGame = moment.game
    prompt = game.prompt(moment.state)
    if not isinstance(prompt, Choice) or not any(moment.before.positions):
        return None
    working = f"You could choose {listed(map(move_name, prompt.actions), 'or')}."
    answer = ChooseOption([str(n) for n in range(1, 7)], str(len(prompt.actions)), working=working)
    rule = {"back": clauses.BACK_FACE, "x": clauses.X_FACE}.get(
        moment.before.roll.yellow, clauses.ONE_DIE
    )
    return PuzzleQuestion("How many different moves can you choose from?", answer, rule, _DICE)
