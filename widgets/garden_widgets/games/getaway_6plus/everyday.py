"""What families call each rule, and ask about it. The search of the rules reads these."""

from garden_engines.getaway_6plus import clauses
from garden_widgets.games.getaway import everyday as both

EVERYDAY = {
    **both.EVERYDAY,
    clauses.FLIP.id: "turn over, turned over, when flip, who flips, reveal, empty tile, flip "
    "twice, flip again, underneath, special tiles, activate, start tile flip",
    clauses.CHAIN.id: "several tiles, two tiles flip, at once, same time, which first, what "
    "order, chain, combo, multiple, skip an effect, ignore an effect, have to do the effect, "
    "optional",
    clauses.PAIR_TILE.id: "tile shows two animals, flipped two animals, pair tile, picture on "
    "the tile",
    clauses.DIE_TILE.id: "red tile, yellow tile, tile shows a die, flipped a die, x on a tile, "
    "question mark, extra roll",
    clauses.NOBODY_BACK.id: "tile arrow, everyone on start",
    clauses.LETTUCE.id: "salad, cabbage, food, stuck, frozen, trapped, miss a move, how long "
    "eat, land on lettuce",
    clauses.LETTUCE_PLACE.id: "where lettuce, put lettuce on, lettuce on start, lettuce on gate, "
    "two animals lettuce, second animal eat, already on lettuce, backwards onto lettuce, "
    "occupied, salad",
    clauses.BUSH.id: "reroll, roll again, hedge, shrub, second chance, how many times bush, bush "
    "twice, who gets bush",
    clauses.BUSH_ROLL.id: "when use bush, reroll one die, reroll both, keep the old roll, first "
    "roll, worse, reroll",
    clauses.TRAMPOLINE.id: "where trampoline, jump, spring, extra tile, trampoline backwards, "
    "remove trampoline, leader, in front",
    clauses.BOUNCE.id: "bounce onto gate, bounce to win, bounce onto lettuce, trampoline and "
    "lettuce, already on trampoline, jump",
    clauses.SKATEBOARD.id: "skate, skater, who gets skateboard, how far skateboard, faster, "
    "double speed, skateboard trampoline, skateboard backwards, skateboard lettuce, forever, lose "
    "skateboard",
    clauses.SKATE_OUT.id: "skateboard exact, overshoot, past the gate, too far, skateboard gate, "
    "skateboard last tile",
    clauses.BACKS.id: "which effects, what is under the tiles, tiles different, list",
}
