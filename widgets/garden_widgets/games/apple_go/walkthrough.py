"""Garden Apple Go in five minutes."""

from collections.abc import Hashable
from functools import cache

from garden_engines import Record
from garden_engines.apple_go import AppleGo, Lay, SnailBack, Stop, clauses
from garden_engines.apple_go.board import FACINGS, WORM_CARDS
from garden_engines.apple_go.setup import BACK
from garden_engines.files import AnyRecord
from garden_widgets.drawing.scene import Group, Paint, centred
from garden_widgets.games.apple_go import art
from garden_widgets.games.apple_go.outlook import CARD_NAMES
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
)
from garden_widgets.table.modes.learn.puzzles import which_is_allowed

_STRAY_CARD = Group(
    (centred(35, 35, 5, Paint(fill=art.CARD, stroke=art.CARD_EDGE)), art.sign("left", 0.55))
)


def _laying(cards: str) -> list[str]:
    return [
        action for card in cards.split() for action in ("roll 1", f"draw {card}", f"lay {card}")
    ]


def _drawing(cards: str) -> list[str]:
    return [f"roll {len(cards.split())}", *(f"draw {card}" for card in cards.split())]


@cache
def walkthrough() -> Walkthrough:
    start = Record(AppleGo())
    goal = WalkthroughStep(
        start,
        "You all play as one team. Steer the Worm to the Apple before the Snail gets to its flag.",
        "Tap the Apple.",
        Tap("The Apple"),
        [clauses.GOAL],
        ["apple"],
    )
    turn = _turn(start)
    chapters = (
        [goal],
        _pieces(start),
        _setting_up(start),
        turn,
        _special(start, turn[-1].end),
        _endings(start),
    )
    return Walkthrough(chapters, [Puzzle(start.game, pose) for pose in (_allowed, _facing, _snail)])


def _pieces(start: AnyRecord) -> list[WalkthroughStep]:
    return [
        WalkthroughStep(
            start,
            "The Snail crawls beside the board, one square at a time. It wins at the Apple’s end, "
            "which we mark with a flag.",
            "Tap the Snail.",
            Tap("The Snail"),
            [clauses.SNAIL_WAY],
            ["snail"],
        ),
        WalkthroughStep(
            start.then(*_drawing("left straight back")),
            "The die shows one to three dots, or a Snail. The cards take the Worm left, right "
            "or straight on, and a few send the Snail back.",
            "Tap the Snail-back card.",
            Tap("The Snail-back card"),
            [clauses.PILE, clauses.DIE],
            ["hand 2"],
        ),
    ]


def _setting_up(start: AnyRecord) -> list[WalkthroughStep]:
    return [
        WalkthroughStep(
            start,
            "Put a Worm card at one end, with only its head on the board, the Apple at the other, "
            "and a few benches and logs between. Shuffle the rest, and stand the Snail by the "
            "Worm’s end.",
            "Tap the Worm’s head.",
            Tap("The Worm’s head"),
            [clauses.SET_UP, clauses.BOARD],
            ["head"],
        ),
        WalkthroughStep(
            start,
            "The youngest player goes first, and turns go clockwise. You may always talk and "
            "help each other.",
            "Three players are 6, 9 and 40 years old. Who starts?",
            ChooseOption(["The 6-year-old", "The 9-year-old", "The 40-year-old"], "The 6-year-old"),
            [clauses.TURNS],
            ["die"],
        ),
    ]


def _turn(start: AnyRecord) -> list[WalkthroughStep]:
    roll = WalkthroughStep(
        start,
        "On your turn, roll the die. Turn up one card for each dot.",
        "Roll the die.",
        PlayAction("roll 2", ["draw straight", "draw left"]),
        [clauses.ROLL],
        ["die"],
    )
    stray = WalkthroughStep(
        roll.end,
        "A card is two squares long, and one of them has to cover the Worm’s head, with the body "
        "lined up. This one would lie apart.",
        "Tap the ringed square to try it there.",
        TryForbidden(Lay("left", on_head=False), "Lay Left there"),
        [clauses.LAY],
        ["square 8 2"],
        _STRAY_CARD,
    )
    left = WalkthroughStep(
        roll.end,
        "Laid on the head, a card takes the Worm one square on. Left and right are the Worm’s "
        "own, whichever way it faces.",
        "Lay the Left card.",
        PlayAction("lay left"),
        [clauses.TURNING, clauses.LAY],
        ["hand 1"],
    )
    second = WalkthroughStep(
        left.end,
        "Lay your cards in any order. We read the rulebook as letting you stop early, too.",
        "Lay the Straight card too.",
        PlayAction("lay straight"),
        [clauses.ANY_ORDER, clauses.LAY],
        ["hand 0"],
    )
    snail = WalkthroughStep(
        second.end,
        "If the die shows the Snail, it takes a step and the turn is over.",
        "Roll the die.",
        PlayAction("roll snail"),
        [clauses.SNAIL_FACE],
        ["die", "snail"],
    )
    return [roll, stray, left, second, snail]


def _special(start: AnyRecord, later: AnyRecord) -> list[WalkthroughStep]:
    stuck = later.then(*_drawing("left"))
    nothing = WalkthroughStep(
        stuck,
        "If you lay nothing, the Snail takes a step, whether you could not or would not. Cards "
        "that you do not lay go to the used pile.",
        "End your turn.",
        PlayAction("stop"),
        [clauses.NOTHING_LAID, clauses.USED, clauses.MUST_LAY],
        ["used", "snail"],
    )
    few = Record(AppleGo(pile={"straight": 8, "left": 3, "right": 3}))
    spending = [
        action
        for cards in ("straight " * 3, "straight " * 3, "left " * 3, "right " * 3)
        for action in (*_drawing(cards), "stop")
    ]
    return [
        WalkthroughStep(
            stuck,
            "A card must fit. It cannot take the Worm off the board, or onto a bench or a log.",
            "Try to lay the Left card.",
            TryForbidden(Lay("left"), "Lay Left"),
            [clauses.FIT],
            ["hand 0"],
        ),
        nothing,
        WalkthroughStep(
            nothing.end.then(*_drawing("back right back")),
            "Each Snail-back card sends the Snail one step back. Use them all, or lay Worm "
            "cards: never both in one turn.",
            "Use the Snail-back cards.",
            PlayAction("snail back"),
            [clauses.BACK, clauses.BACK_TOGETHER],
            ["hand 0", "hand 2"],
        ),
        WalkthroughStep(
            start.then(*_laying("straight straight right right"), *_drawing("right")),
            "The Worm may crawl over itself. It faces down here, so its right is your left.",
            "Lay the Right card.",
            PlayAction("lay right"),
            [clauses.TURNING],
            ["hand 0"],
        ),
        WalkthroughStep(
            few.then(*spending),
            "Used cards are not put back until the pile runs out. Then shuffle them, and go on "
            "drawing.",
            "Two cards are left. Roll the die.",
            PlayAction("roll 3", ["draw straight", "draw straight", "draw left"]),
            [clauses.RESHUFFLE, clauses.SHORT_DRAW, clauses.REPLACE],
            ["die", "pile"],
        ),
    ]


def _endings(start: AnyRecord) -> list[WalkthroughStep]:
    pocket = Record(AppleGo(board="medium"))
    nearly = _laying("straight left right straight straight straight right left straight straight")
    return [
        WalkthroughStep(
            pocket.then(*_laying("straight left right straight straight right"), *_drawing("left")),
            "The Worm cannot turn round on the spot. If it enters a dead end, or no card that is "
            "left could fit, you all lose.",
            "See what happens: lay the Left card.",
            PlayAction("lay left"),
            [clauses.DEAD_END, clauses.NO_CARD],
            ["target left", "place left"],
        ),
        WalkthroughStep(
            start.then(*["roll snail"] * 8, *nearly[:15]),
            "You also lose if the Snail gets to its flag.",
            "Roll the die.",
            PlayAction("roll snail"),
            [clauses.SNAIL_WAY],
            ["snail"],
        ),
        WalkthroughStep(
            start.then(*nearly, *["roll snail"] * 6, *_drawing("straight")),
            "Reach the Apple first, from any side, and everyone wins.",
            "Lay the Straight card.",
            PlayAction("lay straight"),
            [clauses.APPLE],
            ["apple"],
        ),
    ]


def _allowed(moment: Moment) -> PuzzleQuestion | None:
    names: dict[Hashable, str] = {Lay(card): f"Lay {CARD_NAMES[card]}" for card in WORM_CARDS}
    view = moment.before
    blocked = [card for card in view.hand if card != BACK and not view.fits(card)]
    return which_is_allowed(moment, {**names, SnailBack(): "Snail back"}) if blocked else None


def _facing(moment: Moment) -> PuzzleQuestion | None:
    action = moment.action
    if (
        not isinstance(action, Lay)
        or action.card == "straight"
        or moment.before.head.facing == "up"
    ):
        return None
    answer = ChooseOption([way.title() for way in FACINGS], moment.after.head.facing.title())
    text = f"You lay {CARD_NAMES[action.card]}. Which way on the screen does the Worm then face?"
    return PuzzleQuestion(text, answer, clauses.TURNING, ["head"])


def _snail(moment: Moment) -> PuzzleQuestion | None:
    if not isinstance(moment.action, Stop | SnailBack):
        return None
    steps = moment.after.snail - moment.before.snail
    options = ["It goes back", "It stays", "It moves on"]
    answer = ChooseOption(options, options[1 + (steps > 0) - (steps < 0)])
    choice = "use Snail back"
    if isinstance(moment.action, Stop):
        choice = "end your turn without using a card"
        choice = "have laid a card, and now end your turn" if moment.before.has_laid else choice
    return PuzzleQuestion(
        f"You {choice}. What does the Snail do?", answer, moment.events[0].clause, ["snail"]
    )
