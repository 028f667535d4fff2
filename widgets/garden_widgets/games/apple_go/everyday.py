"""What families call each rule, and ask about it. The search of the rules reads these."""

from garden_engines.apple_go import clauses

EVERYDAY = {
    clauses.GOAL.id: "aim, object of the game, point of the game, how win, how play, who wins, "
    "cooperative, together, against each other, compete",
    clauses.SET_UP.id: "setup, set up, lay out, prepare, where start, where put, where apple go, "
    "how many obstacles, deal",
    clauses.TURNS.id: "who starts, who goes first, first player, go next, whose turn, direction, "
    "how many players, play alone, solo, discuss, advice, help",
    clauses.ROLL.id: "dots, pips, numbers, how many cards draw, how many cards take, what do on "
    "my turn, roll a 1, roll a 2, roll a 3, flip",
    clauses.SNAIL_FACE.id: "roll a snail, snail picture, snail side, when snail move",
    clauses.SNAIL_WAY.id: "how many steps snail, how far snail, snail wins, snail reaches, snail "
    "obstacle, snail blocked, snail track, flag, edge, where snail go, how lose",
    clauses.LAY.id: "how worm move, place a card, put a card, play a card, cross itself, cross "
    "over, overlap, on top, tail, loop, diagonal, straight, worm go backwards",
    clauses.TURNING.id: "which way, whose left, turn left, turn right, direction, rotate, bend, "
    "curve, corner, point of view",
    clauses.FIT.id: "obstacle, over a log, over a bench, off the board, go off the edge, "
    "outside, climb, jump, through, hit, wall, blocked",
    clauses.ANY_ORDER.id: "what order, which card first, all the cards, every card, have to use, "
    "have to play, only some, just one, bad card, not want, how many cards lay",
    clauses.MUST_LAY.id: "must lay, forced, strict, harder, compulsory",
    clauses.BACK.id: "snail go backwards, move snail back, snail card, arrow, snail and worm "
    "card, both, same turn",
    clauses.BACK_TOGETHER.id: "two snail cards, several snail cards, only one snail card, snail "
    "at start, behind start, further back",
    clauses.NOTHING_LAID.id: "skip, skip my turn, miss a turn, can't move, can't play, can't go, "
    "can't lay, no cards fit, nothing fits, none fit, penalty",
    clauses.USED.id: "discard, leftover, left over, unused, spare, keep cards, save a card, next "
    "turn, later, hold, hand, throw away, take back, undo, remove",
    clauses.RESHUFFLE.id: "run out of cards, pile empty, no more cards, pile gone, reshuffle, "
    "refill",
    clauses.SHORT_DRAW.id: "not enough cards, only one card left, both piles empty",
    clauses.APPLE.id: "exact, exactly, land on apple, next to apple, eat, game end, game over, "
    "which side, touch",
    clauses.DEAD_END.id: "stuck, trapped, cornered, boxed in, no way, turn around, u turn",
    clauses.NO_CARD.id: "every card on the board, never fit",
    clauses.REPLACE.id: "put cards back, replacement, switch",
    clauses.DIE.id: "sides, how many snails, what is on the die, die different",
    clauses.PILE.id: "how many cards, how many of each, kinds of cards, types, how many left "
    "cards, how many straight, in the deck, in the box",
    clauses.BOARD.id: "how big, size, how many squares, grid, own board, design, rows, easier, "
    "move obstacles",
}
