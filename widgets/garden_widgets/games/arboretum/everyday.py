"""What families call each rule, and ask about it. The search of the rules reads these."""

from garden_engines.arboretum import clauses

EVERYDAY = {
    clauses.GOAL.id: "aim, object of the game, point of the game, how win, who wins, how play",
    clauses.DEAL.id: "set up, setup, how many players, how many cards start, starting hand, how "
    "many species, how many suits, 2 players, 3 players, 4 players, colours, types, remove, "
    "shuffle, show my hand, in the deck",
    clauses.TURNS.id: "who starts, who goes first, first player, who deals, dealer, go next, "
    "what do on my turn, skip, skip my turn, have to plant, order, steps, direction",
    clauses.DRAW.id: "how many cards draw, pick up, take from discard, someone else's discard, "
    "other player's discard, opponent's discard, same pile, both cards, where draw, bottom, "
    "middle, underneath",
    clauses.ONE_BY_ONE.id: "my own discard, take back, look at first card, before second, both "
    "at once",
    clauses.OPEN_DISCARDS.id: "look through, look at discard, see discard, check, search, peek, "
    "face up, public",
    clauses.PLANT.id: "place a card, play a card, put a card, lay, where plant, where put, "
    "adjacent, next to, touch, diagonal, gap, cover, move a card, rearrange, other player's "
    "garden, arboretum, grid, shape, size",
    clauses.DISCARD.id: "throw away, get rid, hand limit, hand size, how many cards in hand, "
    "have to discard, just drew, how many cards hold",
    clauses.LAST_TURN.id: "game end, game over, pile runs out, pile empty, no cards left, final "
    "round, one more turn, equal turns, stop, how long",
    clauses.RIGHT.id: "who scores, allowed to score, can't score, why keep cards, cards in hand "
    "for, cards left in hand, majority, add up, total, qualify, permission",
    clauses.TIED_RIGHT.id: "same sum, same total in hand, tie in hand, tie for a species, equal "
    "sum, nobody has, no one has, both score, no cards in hand, zero",
    clauses.ONE_CANCELS_EIGHT.id: "1 and 8, 1 beat 8, ace, worth zero, worth nothing, worthless, "
    "trump",
    clauses.PATH.id: "route, run, sequence, line, ascending, increasing, go up, go down, "
    "consecutive, in a row, skip numbers, gaps, same number, mixed, different trees, different "
    "colours, middle, turn corners, bend, diagonal path, shortest, minimum, single card, how long "
    "path",
    clauses.BEST_PATH.id: "two paths, more than one path, card twice, reuse, share a card, "
    "overlap, cross, how many paths, longest",
    clauses.LENGTH.id: "how score, scoring, count points, how many points, path worth, calculate",
    clauses.PURE.id: "bonus, double, doubles, same colour, same tree, same species, same suit, "
    "same kind, matching, flush, extra points",
    clauses.FROM_ONE.id: "bonus, 1 bonus, begin with 1, 1 worth, extra point, ace",
    clauses.TO_EIGHT.id: "bonus, 8 bonus, finish with 8, 8 worth, extra points",
    clauses.TIE_BREAK.id: "tie, tiebreak, tiebreaker, same score, same points, equal points, "
    "level, it is a draw, tie who wins",
    clauses.SHARED_WIN.id: "still tied, both win, joint, two winners",
}
