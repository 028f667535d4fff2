"""The simulator's inner loop. It plays the games that the readable rules would. Import it late."""

import numpy as np

from garden_engines.getaway_6plus.fast.expert_kernel import expert
from garden_engines.getaway_6plus.fast.layout import (
    BUSH,
    FORWARD,
    LETTUCE,
    LOYAL,
    NONE,
    RANDOM,
    RED,
    REROLL,
    SKATEBOARD,
    TRAMPOLINE,
    YELLOW,
    Record,
)
from garden_engines.getaway_6plus.fast.moves_kernel import (
    first_tile,
    flip_is_due,
    make_move,
    possible,
    tile_of,
)
from garden_engines.odds.compiling import inlined, kernel
from garden_engines.odds.luck_kernel import pick, pick_bit, pick_evenly, scramble
from garden_engines.odds.values import Floats, Ints


@inlined
def _furthest(state: Record, animals: int, way: int) -> int:
    """Those of the animals that are furthest ahead (`way` 1) or behind (-1)."""
    found, best = 0, -99
    for animal in range(4):
        if animals >> animal & 1:
            lead = way * tile_of(state, animal)
            if lead > best:
                found, best = 0, lead
            if lead == best:
                found |= 1 << animal
    return found


@inlined
def _loyal(setup: Record, state: Record, options: int, lettuce: bool) -> int:
    own = 1 << int(state.cards[state.to_move])
    if lettuce:
        ahead = 0
        for animal in range(4):
            if not own >> animal & 1:
                ahead = max(ahead, tile_of(state, animal) + 1)
        return int(1 << min(ahead, setup.tiles))
    if options & own:
        return own
    if options >> REROLL:
        return 1 << REROLL
    if options >> 4 & ~own:
        return _furthest(state, options >> 4 & ~own, 1) << 4
    return _furthest(state, options, -1) if options & FORWARD else options


@inlined
def _choose(
    setup: Record, state: Record, options: int, lettuce: bool, seed: np.uint64, step: int
) -> int:
    strategy = setup.strategy[state.to_move]
    if strategy == LOYAL:
        options = _loyal(setup, state, options, lettuce)
    elif strategy != RANDOM and options & (options - 1):
        options = expert(setup, state, options, lettuce)
    return pick_bit(options, seed, step)


@inlined
def _flip(setup: Record, state: Record, seed: np.uint64, step: int) -> None:
    tile, back = state.flipped, setup.start_back
    if tile:
        drawn = pick_evenly(state.unseen_count, seed, step)
        back = state.unseen[drawn]
        state.unseen_count -= 1
        for index in range(drawn, state.unseen_count):
            state.unseen[index] = state.unseen[index + 1]
    state.backs[tile], state.flippers[tile] = back, state.mover
    state.flipped += 1
    if state.trampoline == tile:
        state.trampoline = NONE


@inlined
def _do_effect(setup: Record, state: Record, seed: np.uint64, step: int) -> None:
    back = int(state.backs[state.resolved])
    if RED <= back <= YELLOW and not state.offer:
        face = 6 * (back - RED) + pick_evenly(6, seed, step)
        state.offer = possible(state, setup.faces[face])
        if state.offer:
            return
    elif back == LETTUCE:
        state.lettuce = _choose(setup, state, (2 << setup.tiles) - 2, True, seed, step)
    elif back == BUSH:
        state.bush = state.to_move
    elif back == TRAMPOLINE:
        state.trampoline = first_tile(state)
    elif back == SKATEBOARD:
        state.skater = state.flippers[state.resolved]
    else:
        make_move(setup, state, _choose(setup, state, int(state.offer) or back, False, seed, step))
        state.offer = 0
    state.resolved += 1


@inlined
def _play(setup: Record, state: Record, seed: np.uint64, step: int, max_turns: int) -> int:
    """Plays on to the end, and gives the number of turns begun."""
    turns = 0
    while state.escaped == NONE:
        if state.mover == NONE:
            offer = int(state.offer)
            if not offer:
                if not state.rerolling:
                    if turns == max_turns:
                        break
                    turns += 1
                offer = possible(state, setup.rolls[pick_evenly(36, seed, step)])
                step += 1
            if state.bush == state.to_move:
                offer |= 1 << REROLL
            move = _choose(setup, state, offer, False, seed, step)
            state.offer, state.rerolling, step = 0, move == REROLL, step + 1
            if move == REROLL:
                state.bush = NONE
                continue
            make_move(setup, state, move)
        while state.escaped == NONE and (flip_is_due(state) or state.resolved < state.flipped):
            if flip_is_due(state):
                _flip(setup, state, seed, step)
            else:
                _do_effect(setup, state, seed, step)
            step += 1
        state.to_move = state.to_move + 1 if state.to_move + 1 < setup.seats else 0
        state.mover = NONE
    return turns


@kernel
def play_out(
    series: np.uint64,
    numbers: Ints,
    setup: Record,
    starts: Record,
    chances: Floats,
    limits: tuple[int, int],
) -> tuple[Ints, Ints, Ints]:
    """Each game's start, its escaped animal (NONE if it was stopped) and its number of turns."""
    first_step, max_turns = limits
    begun, escaped, turns = np.empty_like(numbers), np.empty_like(numbers), np.empty_like(numbers)
    scratch = starts[:1].copy()
    for row, number in enumerate(numbers):
        seed = scramble(series, number)
        begun[row] = pick(chances, 0, len(chances), seed, 0)
        scratch[0] = starts[begun[row]]
        turns[row] = _play(setup, scratch[0], seed, first_step, max_turns)
        escaped[row] = scratch[0].escaped
    return begun, escaped, turns
