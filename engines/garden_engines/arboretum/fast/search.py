"""The expert: it plays out its most promising choices over deals that fit its view."""

from functools import lru_cache

import numpy as np

from garden_engines.arboretum.fast.bridge import Packed
from garden_engines.arboretum.fast.layout import GREEDY, JUDGE
from garden_engines.arboretum.fast.weights import WEIGHTS
from garden_engines.arboretum.rules import choices
from garden_engines.arboretum.values import Action, View
from garden_engines.values import Floats

_BUDGET = {"draw": 100, "plant": 300, "discard": 100}
"""Its own turns to play out for one choice. A count, so that every machine finds the same move."""
_SHORTLIST, _WITHIN = 5, 2.0
_TRUST = 20
"""The first opinion counts as much as this many games."""
_MOST_GAMES, _DECISIVE = 200, 10.0


def promising(view: View, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The few choices that are worth playing out, for the mover's own view."""
    return tuple(actions[index] for index in _first_opinion(Packed(view))[1])


def _first_opinion(packed: Packed) -> tuple[Floats, list[int]]:
    from garden_engines.arboretum.fast.playout_kernel import first_opinion

    _, rates = first_opinion(packed.state.copy(), packed.gardens.copy(), np.array(WEIGHTS))
    # Choices that rate exactly alike are mirror images, and one of them is enough.
    distinct, indices = np.unique(rates, return_index=True)
    return rates, indices[distinct > distinct[-1] - _WITHIN][::-1][:_SHORTLIST].tolist()


@lru_cache(maxsize=32)
def expert_choice(view: View) -> Action:
    """For the mover's own view."""
    packed, actions, seat = Packed(view), choices(view, view.pile_size), view.to_move
    rates, shortlist = _first_opinion(packed)
    if len(shortlist) == 1:
        return actions[shortlist[0]]
    own_turns = 0.3 + view.pile_size / (1.6 * len(view.hands))
    games = min(round(_BUDGET[view.phase] / own_turns / len(shortlist)) + 1, _MOST_GAMES)
    players = [JUDGE if other == seat else GREEDY for other in range(len(view.hands))]

    def promise(index: int) -> float:
        marks, _ = packed.marks(players, len(view.unseen), range(games), actions[index])
        leads = (marks[:, seat] - np.delete(marks, seat, axis=1).max(axis=1)) / 16
        # A win by 30 points is worth little more than a win by 10.
        worth = np.clip(leads, -_DECISIVE, _DECISIVE) / 2 + leads / 2 + 2 * np.sign(leads)
        return float(worth.sum() + _TRUST * rates[index])

    return actions[max(shortlist, key=promise)]
