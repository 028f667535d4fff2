"""`movement.travel`, compiled. Import it late.

It has `&` and `|` for `and` and `or`, whose jumps the processor would often guess wrongly.
"""

from garden_engines.getaway_6plus.fast.layout import NONE, Record
from garden_engines.odds.compiling import inlined

_EACH_BYTE, _TOP_BITS = 0x01010101, 0x80808080
_GATHER = 1 | 1 << 7 | 1 << 14 | 1 << 21
"""Multiplying by this brings the four top bits together, at bits 28 to 31."""


@inlined
def tile_of(state: Record, animal: int) -> int:
    return int(state.places >> 8 * animal & 255)


@inlined
def _behind(state: Record, tile: int) -> int:
    """The top bit of each byte whose animal has not passed the tile."""
    return int(~(state.places + (127 - tile) * _EACH_BYTE) & _TOP_BITS)


@inlined
def possible(state: Record, moves: int) -> int:
    stuck = _behind(state, 0)
    if moves < 16 or not stuck:
        return moves
    return moves & ~(stuck * _GATHER >> 24 & 0xF0)


@inlined
def flip_is_due(state: Record) -> bool:
    return not _behind(state, state.flipped)


@inlined
def make_move(setup: Record, state: Record, move: int) -> None:
    animal, forward = move & 3, move < 4
    state.mover = animal
    if animal == state.eater:
        state.eater = state.lettuce = NONE
        return
    food = state.lettuce if state.eater == NONE else NONE
    before = tile_of(state, animal)
    tile = before + 2 * forward - 1
    onward = (animal == state.skater) | (tile == state.trampoline)
    tile += forward & onward & (tile != food) & (tile <= setup.tiles)
    state.places += (tile - before) << 8 * animal
    if tile == food:
        state.eater = animal
    if tile > setup.tiles:
        state.escaped = animal


@inlined
def last_tile(state: Record) -> int:
    return min(tile_of(state, 0), tile_of(state, 1), tile_of(state, 2), tile_of(state, 3))


@inlined
def first_tile(state: Record) -> int:
    return max(tile_of(state, 0), tile_of(state, 1), tile_of(state, 2), tile_of(state, 3))
