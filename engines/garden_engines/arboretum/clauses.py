"""The rules of Arboretum, in our own words."""

from garden_engines.clauses import Clause

GOAL = Clause(
    "goal",
    "most points wins",
    "Plant trees in rising paths, and keep the right cards in your hand to be allowed to score "
    "them. Whoever has the most points at the end wins.",
    "printed",
)
DEAL = Clause(
    "deal",
    "the deal",
    "Each species has the cards 1 to 8. Two players use six species, three use eight, and four "
    "use all ten. Everyone gets seven cards and keeps them hidden. The rest make the pile.",
    "printed",
)
TURNS = Clause(
    "turns",
    "taking turns",
    "Whoever last watered a plant starts, so give them seat 1, and the player on their right "
    "deals. Turns go clockwise. In each, you draw two cards, plant one and "
    "discard one, in that order. No step can be skipped.",
    "printed",
)
DRAW = Clause(
    "draw",
    "draw two",
    "Each of your two cards comes from the pile, or from the top of any discard pile. They may "
    "come from the same place or from different ones.",
    "printed",
)
ONE_BY_ONE = Clause(
    "one-by-one",
    "one card at a time",
    "You see your first card before you choose where the second comes from. Your own discard "
    "pile counts too.",
    "published",
)
OPEN_DISCARDS = Clause(
    "open-discards",
    "discards are open",
    "Anyone may look through the discard piles. So everyone knows a card that was taken from "
    "one, until it is planted or discarded.",
    "ruling",
)
PLANT = Clause(
    "plant",
    "plant one",
    "Put a card from your hand in your own garden. After the first, each must share a side with "
    "one that is there: never just a corner, and never on top. A garden can grow any way, but "
    "its cards never move.",
    "printed",
)
DISCARD = Clause(
    "discard",
    "discard one",
    "End your turn by putting any card from your hand face up on your own discard pile. That "
    "leaves you with seven.",
    "printed",
)
LAST_TURN = Clause(
    "last-turn",
    "the last turn",
    "The turn that empties the pile is the last, and is finished as usual. If the pile is empty "
    "after your first card, the second comes from a discard pile.",
    "printed",
)
RIGHT = Clause(
    "right",
    "the right to score",
    "At the end, everyone adds up the values of each species in their hand. Only the highest sum "
    "has the right to score a path of that species.",
    "printed",
)
TIED_RIGHT = Clause(
    "tied-right",
    "a tied right",
    "Players who tie for the highest sum all have the right. If nobody holds a species, everyone "
    "has it.",
    "published",
)
ONE_CANCELS_EIGHT = Clause(
    "one-cancels-eight",
    "a 1 cancels an 8",
    "With this switched on, an 8 in your hand counts 0 if another player holds the 1 of that "
    "species. Your own 1 and 8 still make 9. The publisher has this rule, but our short rulebook "
    "does not, so it begins switched off.",
    "published",
)
PATH = Clause(
    "path",
    "a path",
    "A path steps from card to card across their sides, each higher than the one before. It may "
    "turn corners and skip numbers, and has two cards or more. Its first and last must be of the "
    "species being scored; those between can be anything.",
    "printed",
)
BEST_PATH = Clause(
    "best-path",
    "one path a species",
    "You score only your best path of each species. A card can be in several species' paths.",
    "published",
)
LENGTH = Clause("length", "a point a card", "Each card in the path scores 1 point.", "printed")
PURE = Clause(
    "pure",
    "all one species",
    "If the path has four cards or more, all of its species, each scores 1 point more.",
    "printed",
)
FROM_ONE = Clause(
    "from-one", "starting on a 1", "A path that starts on a 1 scores 1 point more.", "printed"
)
TO_EIGHT = Clause(
    "to-eight", "ending on an 8", "A path that ends on an 8 scores 2 points more.", "printed"
)
TIE_BREAK = Clause(
    "tie-break",
    "the tie-break",
    "Among players with equal top totals, the one with the most species in their garden wins.",
    "published",
)
SHARED_WIN = Clause(
    "shared-win",
    "a shared win",
    "If players are equal in points and in species, they share the win.",
    "ruling",
)

CLAUSES = (
    GOAL,
    DEAL,
    TURNS,
    DRAW,
    ONE_BY_ONE,
    OPEN_DISCARDS,
    PLANT,
    DISCARD,
    LAST_TURN,
    RIGHT,
    TIED_RIGHT,
    ONE_CANCELS_EIGHT,
    PATH,
    BEST_PATH,
    LENGTH,
    PURE,
    FROM_ONE,
    TO_EIGHT,
    TIE_BREAK,
    SHARED_WIN,
)
