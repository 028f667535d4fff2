"""The rules of Garden Apple Go, in our own words."""

from garden_engines.clauses import Clause

GOAL = Clause(
    "goal",
    "beat the Snail",
    "Everyone plays as one team. Steer the Worm to the Apple before the Snail is at its flag, and "
    "you all win. Otherwise you all lose.",
    "printed",
)
SET_UP = Clause(
    "set-up",
    "setting up",
    "Lay one Worm card at one end of the board, with its head on the board, and the Apple at the "
    "other. Add a few benches and logs. Shuffle the other cards into a pile, and stand the Snail "
    "beside the corner nearest the Worm.",
    "printed",
)
TURNS = Clause(
    "turns",
    "taking turns",
    "The youngest player starts, so give them seat 1. Turns then go clockwise. You may talk and "
    "help each other at any time. The rulebook gives no number of players; here it is 1 to 4.",
    "printed",
)
ROLL = Clause(
    "roll",
    "roll, then draw",
    "A turn begins with a roll of the die. One, two or three dots tell you how many cards to turn "
    "face up from the pile.",
    "printed",
)
SNAIL_FACE = Clause(
    "snail-face",
    "a Snail on the die",
    "If the die shows the Snail, the Snail takes one step and the turn is over.",
    "printed",
)
SNAIL_WAY = Clause(
    "snail-way",
    "the Snail's way",
    "The Snail crawls beside the board, one square a step, from the Worm's end to the Apple's. "
    "Nothing is ever in its way. If it gets there first, the team loses.",
    "printed",
)
LAY = Clause(
    "lay",
    "laying a card",
    "A Worm card covers the Worm's head, with the body lined up, and takes the head one square "
    "on, never diagonally or backwards. The Worm may crawl over its own body.",
    "printed",
)
TURNING = Clause(
    "turning",
    "left and right",
    "Left and right are the Worm's own. The head goes to the square on that side, and then faces "
    "that way.",
    "ruling",
)
FIT = Clause(
    "fit",
    "a card must fit",
    "A card cannot take the Worm off the board, or onto a bench or a log.",
    "printed",
)
ANY_ORDER = Clause(
    "any-order",
    "any order, or stop",
    "Lay the Worm cards that you drew one at a time, in any order. Each must fit at the moment "
    "that you lay it. You may stop early.",
    "ruling",
)
MUST_LAY = Clause(
    "must-lay",
    "the stricter reading",
    "With Must lay switched on, you may not stop early: unless you use Snail-back cards, go on "
    "laying for as long as one of your cards fits.",
    "ruling",
)
BACK = Clause(
    "snail-back",
    "Snail-back cards",
    "If you draw Snail-back cards, you may use them: each sends the Snail one step back. Then you "
    "lay no Worm card in that turn.",
    "printed",
)
BACK_TOGETHER = Clause(
    "back-together",
    "all or none",
    "Snail-back cards are used all together or not at all. The Snail never goes behind its start, "
    "but using them there still keeps it from moving on.",
    "ruling",
)
NOTHING_LAID = Clause(
    "nothing-laid",
    "nothing laid",
    "If a turn lays no Worm card and uses no Snail-back card, the Snail takes a step. It does so "
    "whether you could not or would not.",
    "ruling",
)
USED = Clause(
    "used",
    "the used pile",
    "Laid cards stay on the board. The other cards that you drew go to the used pile when your "
    "turn ends, so none is kept for later.",
    "printed",
)
RESHUFFLE = Clause(
    "reshuffle",
    "shuffling again",
    "When the pile runs out, the used cards are shuffled to make a new one.",
    "printed",
)
SHORT_DRAW = Clause(
    "short-draw",
    "too few cards",
    "The shuffle can come in the middle of a draw. If both piles are empty, you make do with "
    "fewer cards.",
    "ruling",
)
APPLE = Clause(
    "apple",
    "reaching the Apple",
    "The team wins the moment that the Worm's head enters the Apple's square, from any side.",
    "ruling",
)
DEAD_END = Clause(
    "dead-end",
    "dead ends",
    "If the Worm gets to a place from which no cards at all could lead it to the Apple, the team "
    "loses. It cannot turn round on the spot.",
    "printed",
)
NO_CARD = Clause(
    "no-card",
    "no card left that fits",
    "The team also loses if none of the Worm cards that are not yet on the board would fit.",
    "ruling",
)
REPLACE = Clause(
    "replace",
    "putting cards back",
    "Put cards back is a model for lessons, not a rule of the box: every card is drawn from the "
    "full pile, as if the one before had been put back. It is simple enough to be solved.",
    "ruling",
)
DIE = Clause(
    "die",
    "the faces of the die",
    "The rulebook names four kinds of face, but how many there are of each is assumed. If your "
    "die differs, change it in the set-up.",
    "assumed",
)
PILE = Clause(
    "pile",
    "the mix of cards",
    "The rulebook counts 50 cards, and one of them starts the Worm. How many there are of each "
    "kind is assumed. If your box differs, change them in the set-up.",
    "assumed",
)
BOARD = Clause(
    "board",
    "the board",
    "The size of the board, and of its benches and logs, is assumed. You can build your own board "
    "in the editor, as long as the Worm can reach the Apple.",
    "assumed",
)

CLAUSES = (
    GOAL,
    SET_UP,
    TURNS,
    ROLL,
    SNAIL_FACE,
    SNAIL_WAY,
    LAY,
    TURNING,
    FIT,
    ANY_ORDER,
    MUST_LAY,
    BACK,
    BACK_TOGETHER,
    NOTHING_LAID,
    USED,
    RESHUFFLE,
    SHORT_DRAW,
    APPLE,
    DEAD_END,
    NO_CARD,
    REPLACE,
    DIE,
    PILE,
    BOARD,
)
