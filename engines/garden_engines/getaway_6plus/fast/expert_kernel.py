"""The expert: it tries each choice and judges the result with learned weights. Import it late.

A position gives each animal a score, the weighted sum of its features. The win chances are taken
to be proportional to exp(score). `learning.py` fits the weights.
"""

from math import exp, log, sqrt

from garden_engines.getaway_6plus.fast.layout import NONE, REROLL, SETUP, SKATEBOARD, STATE, Fields
from garden_engines.getaway_6plus.fast.moves_kernel import (
    last_tile,
    make_move,
    possible,
    roll_offer,
    tile_of,
)
from garden_engines.odds.compiling import entry, kernel

_TIE = 1e-9


@kernel
def _skateboard_chance(setup: Fields, state: Fields, animal: int, due: int) -> float:
    """That the animal has the Skateboard once this turn's tiles are flipped and done."""
    if state.skater != NONE:
        return 1.0 if state.skater == animal else 0.0
    for tile in range(state.resolved, state.flipped):
        if state.backs[tile] == SKATEBOARD:
            return 1.0 if state.flippers[tile] == animal else 0.0
    if due and state.mover == animal:
        if state.flipped == 0 and setup.start_back == SKATEBOARD:
            return 1.0
        for index in range(state.unseen_count):
            if state.unseen[index] == SKATEBOARD:
                return float((due - (state.flipped == 0)) / state.unseen_count)
    return 0.0


@kernel
def _lettuce_risk(state: Fields, animal: int) -> float:
    """Roughly, that the animal is the first to reach uneaten Lettuce."""
    if state.eater != NONE or tile_of(state.places, animal) >= state.lettuce:
        return 0.0
    total = 0.0
    for other in range(4):
        if tile_of(state.places, other) < state.lettuce:
            total += 3.0 ** float(tile_of(state.places, other))
    return float(3.0 ** float(tile_of(state.places, animal)) / total)


@kernel
def features(setup: Fields, state: Fields, animal: int, viewer: int) -> tuple[float, ...]:
    """What the viewer's seat knows of an animal's prospects. Other secret cards are averaged."""
    tile, due = tile_of(state.places, animal), max(last_tile(state.places) - int(state.flipped), 0)
    distance = setup.tiles + 1 - tile
    walking = distance - (1 if state.trampoline > tile else 0)
    skating = _skateboard_chance(setup, state, animal, due)
    needed = skating * ((distance + 1) // 2) + (1 - skating) * walking + (animal == state.eater)
    owned = plays_now = plays_next = has_bush = 0.0
    for seat in range(setup.seats):
        holds = 1.0 if state.cards[seat] == animal else 0.0
        if setup.secret and seat != viewer:
            holds = 0.0 if state.cards[viewer] == animal else 1 / 3
        owned += holds
        plays_now += holds * (seat == state.to_move)
        plays_next += holds * (seat == (state.to_move + 1) % setup.seats)
        has_bush += holds * (seat == state.bush)
    root, risk = sqrt(needed), _lettuce_risk(state, animal)
    return (
        root,
        log(needed),
        skating,
        risk / root,
        owned / setup.seats,
        owned * root / setup.seats,
        plays_next / needed,
        plays_now * (due + state.flipped - state.resolved),
        has_bush,
        setup.luck[animal] * root,
        skating * distance,
    )


@kernel
def _worth(setup: Fields, state: Fields) -> float:
    """The estimated win chance of the seat to move, which has just chosen."""
    own = state.cards[state.to_move]
    if state.escaped != NONE:
        return 1.0 if state.escaped == own else 0.0
    mine = total = 0.0
    for animal in range(4):
        score = 0.0
        for index, feature in enumerate(features(setup, state, animal, state.to_move)):
            score += setup.weights[index] * feature
        total += exp(score)
        mine += exp(score) * (animal == own)
    return mine / total


@kernel
def _worth_of_move(setup: Fields, state: Fields, move: int) -> float:
    places, mover = state.places, state.mover
    lettuce, eater = state.lettuce, state.eater
    make_move(setup, state, move)
    worth = _worth(setup, state)
    state.places, state.mover, state.escaped = places, mover, NONE
    state.lettuce, state.eater = lettuce, eater
    return worth


@kernel
def _worth_of_reroll(setup: Fields, state: Fields) -> float:
    holder, state.bush = state.bush, NONE
    moves = possible(state.places, 255)
    worths = [_worth_of_move(setup, state, m) if moves >> m & 1 else -1.0 for m in range(8)]
    state.bush, total = holder, 0.0
    for roll in range(36):
        best, offer = 0.0, roll_offer(setup, state.places, roll)
        for move in range(8):
            if offer >> move & 1:
                best = max(best, worths[move])
        total += best
    return total / 36


@entry(SETUP, STATE, int, bool)
def expert(setup: Fields, state: Fields, options: int, lettuce: bool) -> int:
    """The best of the options, which are moves or else tiles for the Lettuce."""
    liked, best = 0, -1.0
    in_effect = state.resolved < state.flipped
    state.resolved += in_effect
    for option in range(16):
        if not options >> option & 1:
            continue
        if lettuce:
            state.lettuce = option
            worth = _worth(setup, state)
            state.lettuce = NONE
        elif option == REROLL:
            worth = _worth_of_reroll(setup, state)
        else:
            worth = _worth_of_move(setup, state, option)
        if worth > best + _TIE:
            liked, best = 0, worth
        if worth >= best - _TIE:
            liked |= 1 << option
    state.resolved -= in_effect
    return liked
