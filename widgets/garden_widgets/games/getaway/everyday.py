"""What families call each rule, and ask about it. The search of the rules reads these."""

from garden_engines.getaway import clauses

EVERYDAY = {
    clauses.GOAL.id: "aim, object of the game, point of the game, how win, how play, trying to do",
    clauses.TRACK.id: "set up, setup, lay out, board, path, how many tiles, same tile, same "
    "space, land on another, occupied, bump, knock, block, jump over, overtake, where start, "
    "pieces, pawns",
    clauses.CARDS.id: "how many players, 2 players, 3 players, 5 players, play alone, which "
    "animal is mine, my animal, favourite, choose my animal, deal, spare card, extra animals",
    clauses.SECRET_CARDS.id: "show my card, see my card, look, peek, face down, face up, tell, "
    "reveal, know",
    clauses.TURNS.id: "who starts, who goes first, first player, starting player, go next, whose "
    "turn, order, direction, youngest, oldest",
    clauses.ROLL.id: "how many dice, what do on my turn, begin a turn, throw",
    clauses.ONE_DIE.id: "use both dice, which die, which colour, move someone else's animal, "
    "other player's animal, move another animal, opponent, only my own, not mine, not rolled",
    clauses.ANIMAL_FACE.id: "how far, how many spaces, move forward, picture, single, steps, "
    "turtle, hedgehog, caterpillar, rabbit",
    clauses.PAIR_FACE.id: "pair, both animals, two pictures, split, half, move both",
    clauses.X_FACE.id: "cross, x, blank",
    clauses.BACK_FACE.id: "go backwards, move backwards, send back, push back, retreat, arrow",
    clauses.NOT_BEHIND_START.id: "behind start, back from start, back off the board, back on "
    "start, first tile, arrow at the start, arrow first turn, nobody has moved",
    clauses.MUST_MOVE.id: "skip, skip my turn, miss a turn, doubles, roll a double, both dice "
    "same, same animal, matching, twice, have to move, not want to move, refuse, forced, extra "
    "turn, another go, roll again, reroll",
    clauses.ESCAPE.id: "game end, game over, who wins, finish line, exact roll, exactly, escape, "
    "exit, last tile, tie, second place, keep playing, carry on",
    clauses.GAME_WINS.id: "nobody wins, no one wins, nobody's animal, no one has, unowned, "
    "unclaimed, everyone loses, spare animal wins, belongs",
    clauses.LENGTH.id: "how long, how many turns, rounds, duration",
    clauses.DICE.id: "sides, symbols, what is on the dice, dice different, my box, our dice",
    clauses.RABBIT.id: "bunny, tortoise, which animals, what animals, names, called",
}
