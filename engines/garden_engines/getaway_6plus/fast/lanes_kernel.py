"""The plain turns of many games at once. Import it late.

Most turns are one roll and one move. With each game in a lane of the same arrays, and no loop or
look-up that differs between them, the compiler plays several lanes with each instruction.
"""

from garden_engines.getaway_6plus.fast.layout import NONE, REROLL, Fields
from garden_engines.getaway_6plus.fast.loyal_kernel import loyal_moves
from garden_engines.getaway_6plus.fast.moves_kernel import all_passed, roll_offer, travel
from garden_engines.odds.compiling import inlined
from garden_engines.odds.luck_kernel import pick_evenly

_MOST_OPTIONS = 7
"""A red pair, four moves back and a reroll."""


@inlined
def _count(bits: int) -> int:
    bits -= bits >> 1 & 0x155
    bits = (bits & 0x333) + (bits >> 2 & 0x33)
    return bits + (bits >> 4) + (bits >> 8) & 15


@inlined
def _nth_bit(bits: int, picked: int) -> int:
    for skipped in range(_MOST_OPTIONS - 1):
        bits &= bits - (skipped < picked)
    return _count(~bits & bits - 1)


@inlined
def move_all(setup: Fields, lanes: Fields, count: int, seat: int, loyal: bool) -> None:
    """Rolls and moves for a random or loyal seat, and marks the turns that have more to them."""
    for lane in range(count):
        seed, step, places = lanes.seed[lane], lanes.step[lane], lanes.places[lane]
        lettuce, eater, card = lanes.lettuce[lane], lanes.eater[lane], lanes.cards[lane]
        options = roll_offer(setup, places, pick_evenly(36, seed, step))
        options |= (lanes.bush[lane] == seat) << REROLL
        if loyal:
            options = loyal_moves(places, card >> 8 * seat & 3, options)
        move = _nth_bit(options, pick_evenly(_count(options), seed, step + 1))
        objects = lettuce, eater, lanes.skater[lane], lanes.trampoline[lane]
        after, mover = travel(places, move, setup.tiles, objects), move & 3
        if move == REROLL:  # The turn is left to be played from its start.
            after, mover = (places, lettuce, eater, NONE), NONE
        lanes.places[lane], lanes.lettuce[lane], lanes.eater[lane], lanes.escaped[lane] = after
        lanes.mover[lane], lanes.step[lane] = mover, step + 2 * (mover != NONE)
        flips = all_passed(after[0], lanes.flipped[lane])
        lanes.more[lane] = flips | (mover == NONE) | (after[3] != NONE)


@inlined
def put(lanes: Fields, lane: int, state: Fields) -> None:
    lanes.seed[lane], lanes.step[lane], lanes.places[lane] = state.seed, state.step, state.places
    lanes.lettuce[lane], lanes.eater[lane], lanes.bush[lane] = (
        state.lettuce,
        state.eater,
        state.bush,
    )
    lanes.skater[lane], lanes.trampoline[lane] = state.skater, state.trampoline
    lanes.flipped[lane], cards = state.flipped, state.cards
    lanes.cards[lane] = cards[0] | cards[1] << 8 | cards[2] << 16 | cards[3] << 24


@inlined
def take(lanes: Fields, lane: int, state: Fields) -> None:
    """Brings a game's state up to date with its lane."""
    state.step, state.places = lanes.step[lane], lanes.places[lane]
    state.lettuce, state.eater = lanes.lettuce[lane], lanes.eater[lane]
    state.mover, state.escaped = lanes.mover[lane], lanes.escaped[lane]
