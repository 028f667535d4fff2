"""One turn's sums, for every spot at once. Import it late.

`ends` holds, by the Snail's place and the spot, what it is worth to end a turn there. `inner`
holds, by hand and spot, what a turn in progress is worth.
"""

import numpy as np
from numpy.typing import NDArray

from garden_engines.apple_go.fast.model import BACK, MODEL, RUNNING, STOP, Model
from garden_engines.odds.compiling import entry, kernel
from garden_engines.odds.signatures import Array, floats
from garden_engines.values import Floats

Masks = NDArray[np.uint8]
_TIE = 1e-12


@kernel
def _one_place(
    model: Model, ends: Floats, snail: int, masks: Masks, choosing: bool, inner: Floats
) -> None:
    """Fills `inner` for one place of the Snail: by the masks, or by choosing and filling them."""
    ahead, verdict, rest, worths = model.ahead, model.verdict, model.rest, np.empty(STOP + 1)
    for hand in range(len(model.hands)):
        backs, laid = model.hands[hand, BACK], model.hands[hand, -1]
        for spot in range(len(verdict)):
            if verdict[spot] != RUNNING:
                inner[hand, spot] = ends[snail, spot]
                continue
            fits = False
            for card in range(BACK):
                worths[card] = -np.inf
                if rest[hand, card] >= 0 and ahead[spot, card] >= 0:
                    fits, worths[card] = True, inner[rest[hand, card], ahead[spot, card]]
            worths[BACK] = ends[max(snail - backs, 0), spot] if backs else -np.inf
            worths[STOP] = -np.inf if fits and model.must_lay else ends[snail + 1 - laid, spot]
            if choosing:
                best, mask = max(worths[0], worths[1], worths[2], worths[BACK], worths[STOP]), 0
                for choice in range(STOP + 1):
                    mask |= int(worths[choice] >= best - _TIE * abs(best)) << choice
                inner[hand, spot], masks[hand, spot] = best, mask
            else:
                total, count = 0.0, 0
                for choice in range(STOP + 1):
                    if masks[hand, spot] >> choice & 1:
                        total, count = total + worths[choice], count + 1
                inner[hand, spot] = total / count


@entry(MODEL, floats(2), floats(2), Array(np.uint8, 3), bool, float, float)
def sweep(
    model: Model,
    ends: Floats,
    starts: Floats,
    masks: Masks,
    choosing: bool,
    cost: float,
    keep: float,
) -> None:
    """Sets `starts` to `cost`, plus `keep` times the mean worth of one turn. It may be `ends`."""
    inner = np.empty((len(model.hands), len(model.verdict)))
    for snail in range(len(masks) - 1, -1, -1):
        _one_place(model, ends, snail, masks[snail], choosing, inner)
        for spot in range(len(model.verdict)):
            if model.verdict[spot] == RUNNING:
                mean = model.snail_face * ends[snail + 1, spot]
                for hand in range(len(model.hands)):
                    mean += model.drawn[hand] * inner[hand, spot]
                starts[snail, spot] = cost + keep * mean
