"""The expert's first opinion of each choice. Import it late.

A position is worth, over the species, the mover's path and its promise times the chance of the
right to score it, less the rivals' paths times the chance that they get it. It reads only the
mover's own hand, the taken cards, and the unseen cards as one lot.
"""

from math import sqrt

import numpy as np

from garden_engines.arboretum.fast.garden_kernel import add_tree, best_gain, value
from garden_engines.arboretum.fast.layout import (
    COUNTS,
    DISCARD,
    DRAW,
    NONE,
    PLACES,
    SPECIES,
    SUMS,
    Fields,
)
from garden_engines.arboretum.fast.rules_kernel import top_discard
from garden_engines.odds.compiling import kernel
from garden_engines.values import Floats, Ints

(
    PROMISE_HELD,
    PROMISE_BEST,
    PROMISE_UNSEEN,
    THREE_IN_A_ROW,
    CARDS_HELD,
    FOOTHOLD,
    RIVAL_SHARE,
    RIVAL_HOARDS,
    OWN_SHARE,
    DOUBT,
    DOUBT_UNSEEN,
    DOUBT_LATER,
    BLOCKING,
    RIVAL_PROMISE,
    GIFT,
    TAKING,
    TAKING_LATE,
    SOON,
    LEAD,
    SPARE,
) = range(20)
_UNSEEN, _BAR, _DOUBT, _AT_STAKE, _ONE_HELD, _LATER, _PROMISE = range(7)
NOTES = _PROMISE + 8
"""The columns of the notes kept on each species. The last eight are each card's promise."""


@kernel
def _take_notes(state: Fields, gardens: Fields, weights: Floats, notes: Floats) -> None:
    """What does not depend on the choice."""
    seat, rivals = int(state.to_move), state.seats - 1
    turns = state.pile_size / (1.6 * state.seats)
    later, hidden = turns / (turns + weights[SOON]), 0
    for kind in range(state.species):
        for rival in range(state.seats):
            if rival != seat:
                hidden += COUNTS[state.hands[rival, kind] & (255 ^ state.taken[kind])]
    share = hidden / max(hidden + state.pile_size, 1) / sqrt(rivals)
    for kind in range(state.species):
        unseen, known, at_stake, one_held = int(state.pile[kind]), 0, 0.0, 0
        for rival in range(state.seats):
            if rival != seat:
                hand, garden, planted = int(state.hands[rival, kind]), gardens[rival], 0
                unseen |= hand & (255 ^ state.taken[kind])
                known = max(known, SUMS[hand & state.taken[kind]])
                one_held |= hand & state.taken[kind] & 1
                for tree in range(garden.trees):
                    planted += garden.card[tree] >> 3 == kind
                at_stake += garden.points[kind] + weights[RIVAL_PROMISE] * later * (planted + 1)
        at_stake /= rivals
        keeps = share * weights[RIVAL_SHARE] + weights[RIVAL_HOARDS] * at_stake / (at_stake + 4)
        row = notes[kind]
        row[_UNSEEN], row[_LATER], row[_AT_STAKE] = unseen, later, weights[BLOCKING] * at_stake
        row[_ONE_HELD] = state.cancel * (one_held + share * (unseen & 1))
        row[_BAR] = known + SUMS[unseen] * (min(keeps, 1.0) - weights[OWN_SHARE] * later)
        row[_DOUBT] = weights[DOUBT] + weights[DOUBT_LATER] * later
        row[_DOUBT] += weights[DOUBT_UNSEEN] * sqrt(SUMS[unseen])


@kernel
def _note_promise(garden: Fields, species: int, weights: Floats, notes: Floats) -> None:
    """Roughly, the points that each card would add if it were planted at the end of a run."""
    for kind in range(species):
        for column in range(_PROMISE, NOTES):
            notes[kind, column] = 0
    for tree in range(garden.trees):
        if garden.links[tree, 3] != NONE:
            continue
        worth, own = value(garden.card[tree]), garden.card[tree] >> 3
        for kind in range(species):
            rise, onward = float(garden.rise[tree, kind]), float(garden.onward[tree, kind])
            if kind == own:
                rise = max(rise, _lengthened(garden.pure_rise[tree], weights))
                onward = max(onward, _lengthened(garden.pure_onward[tree], weights))
            if rise:
                for other in range(worth, 8):
                    more = rise + 1 + 2 * (other == 7) - garden.points[kind]
                    notes[kind, _PROMISE + other] = max(notes[kind, _PROMISE + other], more)
            if onward:
                for other in range(worth - 1):
                    more = onward + 1 + (other == 0) - garden.points[kind]
                    notes[kind, _PROMISE + other] = max(notes[kind, _PROMISE + other], more)


@kernel
def _lengthened(pure: int, weights: Floats) -> float:
    """A one-species run's points with one more card, less that card's own point."""
    length, doubled = int(pure) & 15, int(pure) >> 4
    if length >= 3:
        return doubled + 1.0
    return float(doubled - length + weights[THREE_IN_A_ROW] * (length == 2))


@kernel
def _worth(points: int, hand: int, kind: int, weights: Floats, notes: Floats) -> float:
    """One species' share of a position's worth."""
    unseen = int(notes[kind, _UNSEEN]) & (255 ^ hand)
    held = best = elsewhere = 0.0
    for bit in range(8):
        promise = notes[kind, _PROMISE + bit]
        if hand >> bit & 1:
            held, best = held + promise, max(best, promise)
        elif unseen >> bit & 1:
            elsewhere += promise
    promise = weights[PROMISE_HELD] * held + weights[PROMISE_BEST] * best
    promise += weights[PROMISE_UNSEEN] * elsewhere + weights[CARDS_HELD] * COUNTS[hand]
    promise += weights[FOOTHOLD] * (points > 0)
    later = notes[kind, _LATER]
    lead = SUMS[hand] + weights[LEAD] - notes[kind, _BAR] - weights[SPARE] * later * COUNTS[hand]
    if hand & 129 == 128:
        lead -= 8 * notes[kind, _ONE_HELD]
    lead /= notes[kind, _DOUBT]
    right = 0.5 + 0.5 * lead / sqrt(1 + lead * lead)
    return float(right * (points + later * promise) - (1 - right) * notes[kind, _AT_STAKE])


@kernel
def rate_by_judging(
    state: Fields,
    gardens: Fields,
    choices: Ints,
    count: int,
    rates: Floats,
    weights: Floats,
    notes: Floats,
) -> None:
    """`gardens` has a spare at its end, for trials."""
    seat, species = int(state.to_move), int(state.species)
    hand, trial = state.hands[seat], gardens[len(gardens) - 1]
    _take_notes(state, gardens, weights, notes)
    _note_promise(gardens[seat], species, weights, notes)
    if state.phase == DRAW:
        for index in range(count):
            rates[index] = _rate_draw(state, gardens[seat], choices[index], weights, notes)
        return
    gifts = np.zeros((SPECIES, 8))
    for card in range(8 * species if state.pile_size else 0):
        if hand[card >> 3] >> (card & 7) & 1:
            following = gardens[(seat + 1) % state.seats]
            gifts[card >> 3, card & 7] = weights[GIFT] * best_gain(following, species, card)
    for index in range(count):
        if state.phase == DISCARD:
            kind, bit = choices[index] >> 3, choices[index] & 7
            points = gardens[seat].points[kind]
            rates[index] = _worth(points, hand[kind] ^ 1 << bit, kind, weights, notes)
            rates[index] -= _worth(points, int(hand[kind]), kind, weights, notes) + gifts[kind, bit]
            continue
        card = choices[index] // PLACES
        gardens[len(gardens) - 1] = gardens[seat]
        add_tree(trial, species, card, choices[index] % PLACES)
        _note_promise(trial, species, weights, notes)
        total, cheapest = 0.0, np.inf
        for kind in range(species):
            held = int(hand[kind]) ^ (kind == card >> 3) << (card & 7)
            worth = _worth(trial.points[kind], held, kind, weights, notes)
            total += worth
            if held:
                # Its lowest card is nearly always the one that a species can best spare.
                loss = worth - _worth(trial.points[kind], held & (held - 1), kind, weights, notes)
                cheapest = min(cheapest, loss + gifts[kind, COUNTS[(held & -held) - 1]])
        rates[index] = total - cheapest


@kernel
def _rate_draw(state: Fields, garden: Fields, choice: int, weights: Floats, notes: Floats) -> float:
    """What the card adds to the hand; for the pile, the mean over the unseen cards."""
    wanted = top_discard(state, choice - 1) if choice else NONE
    total, cards = 0.0, 0
    for card in range(max(wanted, 0), wanted + 1 if choice else 8 * int(state.species)):
        kind, bit = card >> 3, 1 << (card & 7)
        if choice or int(notes[kind, _UNSEEN]) & bit:
            hand, points = int(state.hands[state.to_move, kind]), garden.points[kind]
            added = _worth(points, hand | bit, kind, weights, notes)
            added -= _worth(points, hand, kind, weights, notes)
            total, cards = total + max(added, 0.0), cards + 1
    urge = weights[TAKING] + weights[TAKING_LATE] * (1 - notes[0, _LATER]) if choice else 0.0
    return float(total / cards + urge)
