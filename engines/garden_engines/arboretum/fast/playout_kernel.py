"""Whole games on arrays, and the expert's search. Import it late."""

import numpy as np

from garden_engines.arboretum.fast.judge_kernel import NOTES, rate_by_judging
from garden_engines.arboretum.fast.layout import (
    DEAL,
    DRAW,
    GARDEN,
    GREEDY,
    JUDGE,
    MOST_CHOICES,
    OVER,
    RANDOM,
    SEATS,
    SPECIES,
    STATE,
    TURN_UP,
    Fields,
)
from garden_engines.arboretum.fast.rules_kernel import (
    apply,
    count_draw,
    deal,
    list_choices,
    pick_best,
    rate_greedily,
    score,
)
from garden_engines.odds.compiling import entry
from garden_engines.odds.luck_kernel import pick_evenly, scramble
from garden_engines.odds.signatures import Array, floats, ints
from garden_engines.values import Floats, Ints


@entry(np.uint64, ints(), Array(STATE, 1), Array(GARDEN, 1), ints(), floats(), int)
def play_out(
    key: np.uint64,
    numbers: Ints,
    start: Fields,
    planted: Fields,
    players: Ints,
    weights: Floats,
    first: int,
) -> tuple[Ints, Ints]:
    """Each game's `score` marks and turns. The hidden cards are dealt afresh for each.

    `first` is a choice to begin with, or negative for none.
    """
    marks, turns = np.zeros((len(numbers), SEATS), np.int64), np.zeros(len(numbers), np.int64)
    states, gardens = start.copy(), planted.copy()
    choices, rates = np.zeros(MOST_CHOICES, np.int64), np.zeros(MOST_CHOICES)
    notes, state = np.zeros((SPECIES, NOTES)), states[0]
    for row in range(len(numbers)):
        seed, step = scramble(key, numbers[row]), 0
        states[0] = start[0]
        for seat in range(state.seats):
            gardens[seat] = planted[seat]
            for _ in range(state.hidden[seat]):
                deal(state, seat, seed, step)
                step += 1
        if state.phase == DEAL:
            state.phase = DRAW
        if first >= 0:
            apply(state, gardens, first)
            step += 1
        while state.phase != OVER:
            turns[row] += state.phase == DRAW and state.drawn == 0
            if state.phase == TURN_UP:
                deal(state, int(state.to_move), seed, step)
                count_draw(state)
            else:
                count, player = list_choices(state, gardens, choices), players[state.to_move]
                if player == GREEDY:
                    rate_greedily(state, gardens, choices, count, rates)
                elif player == JUDGE:
                    rate_by_judging(state, gardens, choices, count, rates, weights, notes)
                if player == RANDOM:
                    apply(state, gardens, choices[pick_evenly(count, seed, step)])
                else:
                    apply(state, gardens, pick_best(choices, count, rates, seed, step))
            step += 1
        score(state, gardens, marks[row])
    return marks, turns


@entry(Array(STATE, 1), Array(GARDEN, 1), floats())
def first_opinion(states: Fields, gardens: Fields, weights: Floats) -> tuple[Ints, Floats]:
    """The choices and their rates. It deals into `states`: judging does not look at the deal."""
    state = states[0]
    for seat in range(state.seats):
        for step in range(state.hidden[seat]):
            deal(state, seat, np.uint64(0), step)
    choices, rates = np.zeros(MOST_CHOICES, np.int64), np.zeros(MOST_CHOICES)
    count = list_choices(state, gardens, choices)
    rate_by_judging(state, gardens, choices, count, rates, weights, np.zeros((SPECIES, NOTES)))
    return choices[:count], rates[:count]
