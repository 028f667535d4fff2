"""One turn of one game, with its flips and effects. Import it late."""

from garden_engines.getaway_6plus.fast.expert_kernel import expert
from garden_engines.getaway_6plus.fast.layout import (
    BUSH,
    LETTUCE,
    LOYAL,
    NONE,
    RANDOM,
    RED,
    REROLL,
    SKATEBOARD,
    TRAMPOLINE,
    YELLOW,
    Fields,
)
from garden_engines.getaway_6plus.fast.loyal_kernel import loyal_lettuce, loyal_moves
from garden_engines.getaway_6plus.fast.moves_kernel import (
    all_passed,
    first_tile,
    make_move,
    possible,
    roll_offer,
)
from garden_engines.odds.compiling import inlined, kernel
from garden_engines.odds.luck_kernel import pick_bit, pick_evenly


@inlined
def _choose(setup: Fields, state: Fields, options: int, lettuce: bool) -> int:
    strategy, card = setup.strategy[state.to_move], state.cards[state.to_move]
    if strategy == LOYAL and lettuce:
        options = loyal_lettuce(state.places, card, setup.tiles)
    elif strategy == LOYAL:
        options = loyal_moves(state.places, card, options)
    elif strategy != RANDOM and options & (options - 1):
        options = expert(setup, state, options, lettuce)
    return pick_bit(options, state.seed, state.step)


@inlined
def _roll_and_move(setup: Fields, state: Fields) -> None:
    while state.mover == NONE:
        offer = int(state.offer)
        if not offer:
            offer = roll_offer(setup, state.places, pick_evenly(36, state.seed, state.step))
            state.step += 1
        move = _choose(setup, state, offer | (state.bush == state.to_move) << REROLL, False)
        state.offer, state.step = 0, state.step + 1
        if move == REROLL:
            state.bush = NONE
        else:
            make_move(setup, state, move)


@inlined
def _flip(setup: Fields, state: Fields) -> None:
    tile, back = state.flipped, setup.start_back
    if tile:
        drawn = pick_evenly(state.unseen_count, state.seed, state.step)
        back = state.unseen[drawn]
        state.unseen_count -= 1
        for index in range(drawn, state.unseen_count):
            state.unseen[index] = state.unseen[index + 1]
    state.backs[tile], state.flippers[tile] = back, state.mover
    state.flipped += 1
    if state.trampoline == tile:
        state.trampoline = NONE


@inlined
def _do_effect(setup: Fields, state: Fields) -> None:
    back = int(state.backs[state.resolved])
    if RED <= back <= YELLOW and not state.offer:
        face = 6 * (back - RED) + pick_evenly(6, state.seed, state.step)
        state.offer = possible(state.places, setup.faces[face])
        if state.offer:
            return
    elif back == LETTUCE:
        state.lettuce = _choose(setup, state, (2 << setup.tiles) - 2, True)
    elif back == BUSH:
        state.bush = state.to_move
    elif back == TRAMPOLINE:
        state.trampoline = first_tile(state.places)
    elif back == SKATEBOARD:
        state.skater = state.flippers[state.resolved]
    else:
        make_move(setup, state, _choose(setup, state, int(state.offer) or back, False))
        state.offer = 0
    state.resolved += 1


@kernel
def finish_turn(setup: Fields, state: Fields) -> None:
    """From any point in it, the start included."""
    _roll_and_move(setup, state)
    while state.escaped == NONE:
        if all_passed(state.places, state.flipped):
            _flip(setup, state)
        elif state.resolved < state.flipped:
            _do_effect(setup, state)
        else:
            break
        state.step += 1
