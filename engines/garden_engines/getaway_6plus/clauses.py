"""The rules of Garden Getaway for ages 6+, in our own words. Most are those for ages 4+."""

from garden_engines.clauses import Clause
from garden_engines.getaway import clauses as both

TRACK = Clause(
    both.TRACK.id,
    both.TRACK.title,
    "Six of the seven garden tiles are laid in a row between Start and the Gate, and nobody looks "
    "at their backs. All four animals begin on Start and all four race, however many people "
    "play. Animals may share a tile, and never block or bump each other.",
    "printed",
)
FLIP = Clause(
    "flip",
    "tiles flip",
    "When the last animal leaves a tile behind, the player whose turn it is flips that tile and "
    "does what its back shows. Start flips too. Each tile acts only once, even if an animal "
    "comes back to it.",
    "printed",
)
CHAIN = Clause(
    "chain",
    "one effect at a time",
    "First finish the move, with any bounce. Then flip every tile that is behind the last "
    "animal. The player must do their effects one by one, nearest to Start first. If an effect "
    "flips more tiles, those wait at the end of the line.",
    "ruling",
)
PAIR_TILE = Clause(
    "pair-tile",
    "animals on a tile",
    "A tile that shows two animals makes you pick one of them and move it forward.",
    "printed",
)
DIE_TILE = Clause(
    "die-tile",
    "a die on a tile",
    "A tile that shows a die makes you roll that die alone and do what it shows. An X does "
    "nothing.",
    "printed",
)
NOBODY_BACK = Clause(
    "nobody-back",
    "nobody to move back",
    "If a tile's die shows the back arrow while all four animals are on Start, nothing happens.",
    "ruling",
)
LETTUCE = Clause(
    "lettuce",
    "the Lettuce",
    "Put the Lettuce on a garden tile that you pick. The next animal to land there stops to eat. "
    "Its next move, forward or back, is spent on staying where it is. Then the Lettuce is gone.",
    "printed",
)
LETTUCE_PLACE = Clause(
    "lettuce-place",
    "who eats the Lettuce",
    "Any garden tile will do, flipped or not, but not Start or the Gate. Animals that are already "
    "there do not eat. Landing there backwards counts. While one animal eats, the others take no "
    "notice of the Lettuce, even on the Skateboard. An animal that only stands there stops nobody "
    "from eating.",
    "ruling",
)
BUSH = Clause(
    "bush",
    "the Bush",
    "The player who flips the Bush keeps it. Once in the game they may give it up to roll again.",
    "printed",
)
BUSH_ROLL = Clause(
    "bush-roll",
    "using the Bush",
    "The Bush is for the roll that starts your turn, after you have seen it, and not for a "
    "tile's die. Roll both dice again. You must keep the new roll.",
    "ruling",
)
TRAMPOLINE = Clause(
    "trampoline",
    "the Trampoline",
    "The Trampoline goes on the leading animal's tile. From then on, an animal that lands on it "
    "going forward bounces one tile further. Going back, it does not bounce. The Trampoline is "
    "taken away when its tile flips.",
    "printed",
)
BOUNCE = Clause(
    "bounce",
    "bouncing",
    "Animals that are already on the tile stay there. A bounce can reach the Lettuce or the Gate. "
    "If uneaten Lettuce lies on the Trampoline's tile, the animal eats and does not bounce.",
    "ruling",
)
SKATEBOARD = Clause(
    "skateboard",
    "the Skateboard",
    "The animal whose move flipped this tile gets the Skateboard for good. It goes two tiles "
    "forward but only one back, and it never bounces. It stops to eat if it meets uneaten Lettuce "
    "on either tile of its way.",
    "printed",
)
SKATE_OUT = Clause(
    "skate-out",
    "skating out",
    "The Skateboard needs no exact count: reaching the Gate with a step to spare wins.",
    "ruling",
)
BACKS = Clause(
    "tiles",
    "the backs of the tiles",
    "The backs of the tiles are assumed: one of each kind among the garden tiles, and a pair of "
    "animals behind Start. If your box differs, change them in the set-up.",
    "assumed",
)

_ADDED = (
    FLIP,
    CHAIN,
    PAIR_TILE,
    DIE_TILE,
    NOBODY_BACK,
    LETTUCE,
    LETTUCE_PLACE,
    BUSH,
    BUSH_ROLL,
    TRAMPOLINE,
    BOUNCE,
    SKATEBOARD,
    SKATE_OUT,
)
_SHARED = tuple(TRACK if clause == both.TRACK else clause for clause in both.CLAUSES)
_ENDING = _SHARED.index(both.ESCAPE)
CLAUSES = (*_SHARED[:_ENDING], *_ADDED, *_SHARED[_ENDING:], BACKS)
