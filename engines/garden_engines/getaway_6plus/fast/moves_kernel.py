"""`movement.travel`, compiled. Import it late.

`places` has a byte for each animal's tile. `&` and `|` stand for `and` and `or`, whose jumps the
processor would often guess wrongly.
"""

from garden_engines.getaway_6plus.fast.layout import NONE, Fields
from garden_engines.odds.compiling import inlined

_EACH_BYTE, _TOP_BITS = 0x01010101, 0x80808080


@inlined
def tile_of(places: int, animal: int) -> int:
    return int(places >> 8 * animal & 255)


@inlined
def _behind(places: int, tile: int) -> int:
    """The top bit of each byte whose animal has not passed the tile."""
    return int(~(places + (127 - tile) * _EACH_BYTE) & _TOP_BITS)


@inlined
def possible(places: int, moves: int) -> int:
    stuck = _behind(places, 0)
    return moves & ~((stuck >> 3 | stuck >> 10 | stuck >> 17 | stuck >> 24) & 0xF0)


@inlined
def roll_offer(setup: Fields, places: int, cell: int) -> int:
    """The moves that one of the 36 rolls allows."""
    # Choosing among five words, unlike indexing, can be done for several games at once.
    word = setup.rolls[0]
    for index in range(1, 5):
        other = setup.rolls[index]
        word = other if cell >> 3 == index else word
    return possible(places, word >> 8 * (cell & 7) & 255)


@inlined
def all_passed(places: int, tile: int) -> bool:
    return not _behind(places, tile)


@inlined
def travel(
    places: int, move: int, tiles: int, objects: tuple[int, int, int, int]
) -> tuple[int, int, int, int]:
    """The places, the Lettuce, its eater and the escaped animal, after a move."""
    lettuce, eater, skater, trampoline = objects
    animal, forward = move & 3, move < 4
    if animal == eater:
        return places, NONE, NONE, NONE
    food = lettuce if eater == NONE else NONE
    before = tile_of(places, animal)
    tile = before + 2 * forward - 1
    onward = (animal == skater) | (tile == trampoline)
    tile += forward & onward & (tile != food) & (tile <= tiles)
    places += (tile - before) << 8 * animal
    return places, lettuce, animal if tile == food else eater, animal if tile > tiles else NONE


@inlined
def make_move(setup: Fields, state: Fields, move: int) -> None:
    objects = state.lettuce, state.eater, state.skater, state.trampoline
    after = travel(state.places, move, setup.tiles, objects)
    state.places, state.lettuce, state.eater, state.escaped = after
    state.mover = move & 3


@inlined
def last_tile(places: int) -> int:
    return min(tile_of(places, 0), tile_of(places, 1), tile_of(places, 2), tile_of(places, 3))


@inlined
def first_tile(places: int) -> int:
    return max(tile_of(places, 0), tile_of(places, 1), tile_of(places, 2), tile_of(places, 3))
