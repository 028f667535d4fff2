"""The rules of Garden Getaway for ages 4+, in our own words."""

from garden_engines.clauses import Clause

GOAL = Clause(
    "goal",
    "first one out wins",
    "Four animals race along the garden to the Gate. You want the animal on your card to get "
    "there first.",
    "printed",
)
TRACK = Clause(
    "track",
    "the garden",
    "The track is the Start tile, then seven garden tiles, then the Gate. All four animals begin "
    "on Start and all four race, however many people play. Animals may share a tile, and "
    "never block or bump each other.",
    "printed",
)
CARDS = Clause(
    "cards",
    "one card each",
    "Each of the 2 to 4 players is dealt one animal card. An animal whose card is left over "
    "belongs to nobody.",
    "printed",
)
SECRET_CARDS = Clause(
    "secret-cards",
    "open or secret cards",
    "The rulebook does not say whether cards are shown. A published review plays them secret. "
    "Here they are open unless the set-up says secret, and secret cards are shown at the end.",
    "published",
)
TURNS = Clause(
    "turns",
    "taking turns",
    "Whoever ate salad most recently starts, so give them seat 1. Turns then go round the table "
    "clockwise.",
    "printed",
)
ROLL = Clause(
    "roll",
    "roll both dice",
    "A turn begins with one roll of the red die and the yellow die together.",
    "printed",
)
ONE_DIE = Clause(
    "one-die",
    "choose one die",
    "Pick one of the two dice and do what it shows. The other die does nothing. You will often "
    "have to move an animal that is not yours.",
    "printed",
)
ANIMAL_FACE = Clause(
    "animal-face",
    "one animal on a die",
    "A face with one animal moves that animal one tile towards the Gate.",
    "printed",
)
PAIR_FACE = Clause(
    "pair-face",
    "two animals on a die",
    "A face with two animals lets you pick one of them. It moves one tile towards the Gate.",
    "printed",
)
X_FACE = Clause(
    "x-face",
    "X means red",
    "An X on the yellow die copies the red die, so only the red die's moves are on offer.",
    "printed",
)
BACK_FACE = Clause(
    "back-face",
    "the back arrow",
    "The arrow lets you pick any animal and move it one tile towards Start.",
    "printed",
)
NOT_BEHIND_START = Clause(
    "not-behind-start",
    "no going back from Start",
    "The arrow cannot be used on an animal that is on the Start tile. If all four are there, "
    "only the red die is left.",
    "printed",
)
MUST_MOVE = Clause(
    "must-move",
    "exactly one move",
    "You cannot pass: every turn makes one move. If both dice offer the same move, that is one "
    "choice. Such a double gives no extra move and no extra turn.",
    "ruling",
)
ESCAPE = Clause(
    "escape",
    "reaching the Gate",
    "The race stops the moment an animal reaches the Gate. The player with its card wins, no "
    "matter who moved it.",
    "printed",
)
GAME_WINS = Clause(
    "game-wins",
    "the game can win",
    "If nobody has the card of the animal that gets out, the game itself wins and every player "
    "loses.",
    "printed",
)
LENGTH = Clause(
    "length",
    "counting turns",
    "A game's length is the number of turns begun, the winning turn included.",
    "ruling",
)
DICE = Clause(
    "dice",
    "the faces of the dice",
    "The die faces are assumed, because our copy of the rulebook has no pictures. If your box "
    "differs, change them in the set-up.",
    "assumed",
)
RABBIT = Clause(
    "rabbit",
    "the fourth animal",
    "The rulebook names the Turtle, the Hedgehog and the Caterpillar. We call the fourth animal "
    "the Rabbit. Its name changes no number.",
    "assumed",
)

CLAUSES = (
    GOAL,
    TRACK,
    CARDS,
    SECRET_CARDS,
    TURNS,
    ROLL,
    ONE_DIE,
    ANIMAL_FACE,
    PAIR_FACE,
    X_FACE,
    BACK_FACE,
    NOT_BEHIND_START,
    MUST_MOVE,
    ESCAPE,
    GAME_WINS,
    LENGTH,
    DICE,
    RABBIT,
)
