"""The simulator's inner loop. It plays the games that the readable rules would. Import it late."""

from typing import NamedTuple

import numpy as np

from garden_engines.apple_go.fast.model import BACK, HAND_NUMBERS, LOST, MODEL, RUNNING, STOP, Model
from garden_engines.apple_go.fast.solver_kernel import Masks
from garden_engines.odds.compiling import entry, kernel
from garden_engines.odds.luck_kernel import pick_bit, pick_evenly, scramble
from garden_engines.odds.signatures import Array, ints, named
from garden_engines.values import Ints

_PILE, _USED, _HAND = range(3)


class Start(NamedTuple):
    cards: Ints
    """The pile, the used pile and the hand, as counts."""
    spot: int
    snail: int
    seat: int
    to_draw: int
    laid: int
    step: int


class Terms(NamedTuple):
    die: Ints
    """The cards that each face draws; 0 for the Snail."""
    masks: Masks
    """By seat, as `Solver.masks`."""
    put_back: bool
    max_turns: int


@kernel
def _size(cards: Ints, heap: int) -> int:
    return int(cards[heap, 0] + cards[heap, 1] + cards[heap, 2] + cards[heap, 3])


@entry(
    np.uint64,
    ints(),
    MODEL,
    named(Terms, ints(), Array(np.uint8, 4), bool, int),
    named(Start, ints(2), *[int] * 6),
)
def play_out(
    series: np.uint64, numbers: Ints, model: Model, terms: Terms, start: Start
) -> tuple[Ints, Ints]:
    """Each game's verdict (RUNNING if it was stopped) and its number of turns."""
    verdicts, lengths = np.empty_like(numbers), np.empty_like(numbers)
    cards, ahead, masks = start.cards.copy(), model.ahead, terms.masks
    for row, number in enumerate(numbers):
        seed, step, turns = scramble(series, number), start.step, 0
        spot, snail, seat, to_draw, laid = (
            start.spot,
            start.snail,
            start.seat,
            start.to_draw,
            start.laid,
        )
        cards[:] = start.cards
        verdict = model.verdict[spot]
        while verdict == RUNNING:
            turn_over = False
            if to_draw:
                if not _size(cards, _PILE):
                    for card in range(4):
                        cards[_PILE, card], cards[_USED, card] = cards[_USED, card], 0
                depth, card = pick_evenly(_size(cards, _PILE), seed, step), 0
                while depth >= cards[_PILE, card]:
                    depth, card = depth - cards[_PILE, card], card + 1
                cards[_PILE, card] -= not terms.put_back
                cards[_HAND, card] += 1
                to_draw -= 1
            elif not _size(cards, _HAND):
                if turns == terms.max_turns:
                    break
                turns, to_draw = turns + 1, terms.die[pick_evenly(len(terms.die), seed, step)]
                if not terms.put_back:
                    to_draw = min(to_draw, _size(cards, _PILE) + _size(cards, _USED))
                turn_over = not to_draw
                snail += turn_over
            else:
                hand = HAND_NUMBERS[
                    cards[_HAND, 0], cards[_HAND, 1], cards[_HAND, 2], cards[_HAND, BACK], laid
                ]
                liked = int(np.int64(masks[seat, snail, hand, spot]))
                choice, turn_over = pick_bit(liked, seed, step), True
                if choice == BACK:
                    snail = max(snail - cards[_HAND, BACK], 0)
                elif choice == STOP:
                    snail += 1 - laid
                else:
                    cards[_HAND, choice] -= 1
                    spot, laid, stuck = ahead[spot, choice], 1, True
                    for card in range(BACK):
                        if ahead[spot, card] >= 0:
                            turn_over &= cards[_HAND, card] == 0
                            stuck &= (
                                cards[_PILE, card] + cards[_USED, card] + cards[_HAND, card] == 0
                            )
                    verdict = (
                        LOST if stuck and model.verdict[spot] == RUNNING else model.verdict[spot]
                    )
            step += 1
            if turn_over:
                for card in range(4):
                    cards[_USED, card] += 0 if terms.put_back else cards[_HAND, card]
                    cards[_HAND, card] = 0
                seat, laid = seat + 1 if seat + 1 < len(masks) else 0, 0
                if snail == masks.shape[1]:
                    verdict = LOST
        verdicts[row], lengths[row] = verdict, turns
    return verdicts, lengths
