"""`movement.travel`, compiled. Import it late."""

from garden_engines.getaway_6plus.fast.layout import FORWARD, NONE, Record
from garden_engines.odds.compiling import kernel


@kernel
def possible(state: Record, moves: int) -> int:
    for animal in range(4):
        if state.positions[animal] == 0:
            moves &= ~(16 << animal)
    return moves


@kernel
def make_move(setup: Record, state: Record, move: int) -> None:
    animal, forward = move & 3, (1 << move) & FORWARD
    state.mover = animal
    if animal == state.eater:
        state.eater = state.lettuce = NONE
        return
    food = state.lettuce if state.eater == NONE else NONE
    tile = state.positions[animal] + (1 if forward else -1)
    onward = animal == state.skater or tile == state.trampoline
    if forward and onward and tile != food and tile <= setup.tiles:
        tile += 1
    state.positions[animal] = tile
    if tile == food:
        state.eater = animal
    if tile > setup.tiles:
        state.escaped = animal


@kernel
def last_tile(state: Record) -> int:
    tiles = state.positions
    return int(min(tiles[0], tiles[1], tiles[2], tiles[3]))
