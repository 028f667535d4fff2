"""`strategies.loyal`, compiled. Import it late."""

from garden_engines.getaway_6plus.fast.layout import FORWARD, REROLL
from garden_engines.getaway_6plus.fast.moves_kernel import first_tile, tile_of
from garden_engines.odds.compiling import inlined


@inlined
def _furthest(places: int, animals: int, way: int) -> int:
    """Those of the animals that are furthest ahead (`way` 1) or behind (-1)."""
    found, best = 0, -99
    for animal in range(4):
        lead = way * tile_of(places, animal)
        if animals >> animal & 1:
            if lead > best:
                found, best = 0, lead
            if lead == best:
                found |= 1 << animal
    return found


@inlined
def loyal_moves(places: int, card: int, options: int) -> int:
    own = 1 << card
    if options & own:
        return own
    if options >> REROLL:
        return 1 << REROLL
    if options >> 4 & ~own:
        return _furthest(places, options >> 4 & ~own, 1) << 4
    return _furthest(places, options, -1) if options & FORWARD else options


@inlined
def loyal_lettuce(places: int, card: int, tiles: int) -> int:
    rivals = places & ~(255 << 8 * card)
    return 1 << min(first_tile(rivals) + 1, tiles)
