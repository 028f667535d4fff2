"""The simulator's inner loop. It plays the games that the readable rules would. Import it late."""

import numpy as np

from garden_engines.getaway_6plus.fast.lanes_kernel import move_all, put, take
from garden_engines.getaway_6plus.fast.layout import (
    EXPERT,
    LANES,
    LOYAL,
    NONE,
    SETUP,
    STATE,
    WIDTH,
    Fields,
)
from garden_engines.getaway_6plus.fast.turn_kernel import finish_turn
from garden_engines.odds.compiling import entry, inlined
from garden_engines.odds.luck_kernel import pick, scramble
from garden_engines.odds.signatures import Array, floats, ints
from garden_engines.values import Floats, Ints


@inlined
def _play_a_turn(setup: Fields, games: Fields, lanes: Fields, count: int, seat: int) -> int:
    """In each of the games still going. Gives how many go on, which keep to the first lanes."""
    if setup.strategy[seat] == EXPERT:
        for lane in range(count):
            lanes.mover[lane], lanes.escaped[lane], lanes.more[lane] = NONE, NONE, True
    elif setup.strategy[seat] == LOYAL:  # Two calls, so that each is compiled for its strategy.
        move_all(setup, lanes, count, seat, True)
    else:
        move_all(setup, lanes, count, seat, False)
    marked = 0
    for lane in range(count):
        lanes.marked[np.uint64(marked)] = lane
        marked += lanes.more[lane]
    for index in range(marked - 1, -1, -1):
        lane = lanes.marked[index]
        state = games[lanes.game[lane]]
        take(lanes, lane, state)
        state.to_move, state.turns = seat, lanes.turns
        if state.escaped == NONE:
            finish_turn(setup, state)
        if state.escaped != NONE:
            count -= 1
            if lane == count:
                continue
            lanes.game[lane], state = lanes.game[count], games[lanes.game[count]]
            take(lanes, count, state)
            state.escaped = NONE
        put(lanes, lane, state)
    return count


@inlined
def _play(setup: Fields, games: Fields, lanes: Fields, max_turns: int) -> None:
    """Plays the games side by side, from the same point of the same seat's turn."""
    start, count = games[0], 0
    under_way = (start.mover != NONE) | (start.offer != 0) | (start.rerolling != 0)
    seat = (start.to_move + under_way) % setup.seats
    for row in range(len(games)):
        if under_way and games[row].escaped == NONE:
            finish_turn(setup, games[row])
        if games[row].escaped == NONE:
            put(lanes, count, games[row])
            lanes.game[count], count = row, count + 1
    lanes.turns = 0
    while count and lanes.turns < max_turns:
        lanes.turns += 1
        count = _play_a_turn(setup, games, lanes, count, seat)
        seat = (seat + 1) % setup.seats
    for lane in range(count):
        games[lanes.game[lane]].turns = max_turns


@entry(np.uint64, ints(), SETUP, Array(STATE, 1), floats(), (int, int))
def play_out(
    series: np.uint64,
    numbers: Ints,
    setup: Fields,
    starts: Fields,
    chances: Floats,
    limits: tuple[int, int],
) -> tuple[Ints, Ints, Ints]:
    """Each game's start, its escaped animal (NONE if it was stopped) and its number of turns."""
    first_step, max_turns = limits
    begun, escaped, turns = np.empty_like(numbers), np.empty_like(numbers), np.empty_like(numbers)
    states, lanes = np.empty(WIDTH, starts.dtype), np.zeros(1, LANES)
    for first in range(0, len(numbers), WIDTH):
        games = states[: len(numbers) - first]
        for row in range(len(games)):
            seed = scramble(series, numbers[first + row])
            begun[first + row] = pick(chances, 0, len(chances), seed, 0)
            games[row] = starts[begun[first + row]]
            games[row].seed, games[row].step = seed, first_step
        _play(setup, games, lanes[0], max_turns)
        for row in range(len(games)):
            escaped[first + row], turns[first + row] = games[row].escaped, games[row].turns
    return begun, escaped, turns
