"""Best play and exact win chances for the model in which every card is put back."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from garden_engines.apple_go.board import FACINGS, Head
from garden_engines.apple_go.fast.model import HAND_NUMBERS, HANDS, LOST, WON, model_of
from garden_engines.apple_go.rules import CHOICES, AppleGo
from garden_engines.apple_go.setup import Pile
from garden_engines.apple_go.values import Action, State
from garden_engines.errors import Unsolvable
from garden_engines.values import Floats

if TYPE_CHECKING:
    from garden_engines.apple_go.fast.solver_kernel import Masks

_HASTE = 1 - 1e-10
"""Of two equal chances the expert takes the quicker, so that it never dawdles for ever."""
_SETTLED, _ERROR = 1e-14, 1e-10
_FEWEST_SWEEPS_ALLOWED, _WORK_ALLOWED = 1_000, 5_000_000
_A_CARD, _DEAD_END = 100, 10_000
_TOO_LONG = "With this set-up a game can last too long to solve, or never end."


@dataclass(frozen=True)
class Values:
    table: Floats
    """By won, lost and turns to come; then the seat, the Snail's place and the spot."""
    error: float

    def row(self, seat: int, snail: int, spot: int) -> Floats:
        return self.table[:, seat % self.table.shape[1], snail, spot]


class Solver:
    def __init__(self, game: AppleGo) -> None:
        self._game, self.model = game, model_of(game)
        self._shape = (game.snail_way + 1, len(self.model.verdict))
        self._sweeps = max(_FEWEST_SWEEPS_ALLOWED, _WORK_ALLOWED // int(np.prod(self._shape)))
        self._masks: dict[str, Masks] = {}
        self._values: dict[tuple[str, ...], Values | None] = {}
        self.reply = lru_cache(maxsize=4)(self._reply)

    def spot(self, head: Head) -> int:
        square = head.row * self._game.layout.columns + head.column
        return square * len(FACINGS) + FACINGS.index(head.facing)

    @cached_property
    def best(self) -> Floats:
        """Best play's win chance at the start of a turn, by the Snail's place and the spot."""
        from garden_engines.apple_go.fast.solver_kernel import sweep

        best, masks = self._finished(WON), self._no_masks()
        for _ in range(self._sweeps):
            before = best.copy()
            sweep(self.model, best, best, masks, True, 0.0, _HASTE)
            if np.all(best - before <= _SETTLED * best):
                break
        return best

    def masks(self, strategy: str) -> "Masks":
        """The choices that a strategy likes equally, by the Snail's place, hand and spot."""
        from garden_engines.apple_go.fast.solver_kernel import sweep

        if strategy not in self._masks:
            aim, masks = self._aim(strategy), self._no_masks()
            sweep(self.model, aim, np.empty(self._shape), masks, True, 0.0, 1.0)
            self._masks[strategy] = masks
        return self._masks[strategy]

    def best_choices(self, state: State) -> list[Action]:
        hand = HAND_NUMBERS[(*Pile().plus(state.hand), int(state.has_laid))]
        mask = self.masks("expert")[state.snail, hand, self.spot(state.head)]
        return [choice for bit, choice in enumerate(CHOICES) if mask >> bit & 1]

    def values(self, players: tuple[str, ...]) -> Values:
        team = players[:1] if len(set(players)) == 1 else players
        if team not in self._values:
            self._values[team] = self._evaluate(team)
        if values := self._values[team]:
            return values
        raise Unsolvable(_TOO_LONG)

    def _reply(self, team: tuple[str, ...], seat: int) -> Floats:
        """As `best`, by the seat to roll, if only one seat plays as well as can be."""
        from garden_engines.apple_go.fast.solver_kernel import sweep

        wins = np.array([self._finished(WON)] * len(team))
        masks = [self._no_masks() if s == seat else self.masks(p) for s, p in enumerate(team)]
        for _ in range(self._sweeps):
            before = wins.copy()
            for mover in reversed(range(len(team))):
                following = wins[(mover + 1) % len(team)]
                sweep(self.model, following, wins[mover], masks[mover], mover == seat, 0.0, 1.0)
            if np.all(wins - before <= _SETTLED):
                return wins
        raise Unsolvable(_TOO_LONG)

    def _evaluate(self, team: tuple[str, ...]) -> Values | None:
        """Winning and losing are both summed up from 0, so what they leave bounds the error."""
        from garden_engines.apple_go.fast.solver_kernel import sweep

        firsts = (self._finished(WON), self._finished(LOST), np.zeros(self._shape))
        table = np.array([[first] * len(team) for first in firsts])
        # A large board gets no more work in all than its best play did.
        allowed = max(_WORK_ALLOWED // table[0, 0].size, self._sweeps // (3 * len(team)))
        for _ in range(allowed):
            for seat in reversed(range(len(team))):
                masks, following = self.masks(team[seat]), (seat + 1) % len(team)
                for sums, cost in zip(table, (0.0, 0.0, 1.0), strict=True):
                    sweep(self.model, sums[following], sums[seat], masks, False, cost, 1.0)
            if float((1 - table[0] - table[1]).max()) < _ERROR:
                return Values(table, _ERROR)
        return None

    def _aim(self, strategy: str) -> Floats:
        """How much a strategy likes each end of a turn."""
        if strategy == "expert":
            return self.best
        if strategy == "random":
            return np.zeros(self._shape)
        board = self._game.layout
        cards = np.array([board.distances.get(head, _DEAD_END) for head in board.heads()])
        return np.asarray(-(_A_CARD * cards + np.arange(self._shape[0])[:, None]), dtype=float)

    def _finished(self, verdict: int) -> Floats:
        """1 wherever the game is over with this verdict."""
        table = np.zeros(self._shape)
        table[:, self.model.verdict == verdict] = 1
        table[-1] = verdict == LOST
        return table

    def _no_masks(self) -> "Masks":
        return np.zeros((self._shape[0] - 1, len(HANDS), self._shape[1]), dtype=np.uint8)


def solver_for(game: AppleGo) -> Solver:
    return _solver(game.board, game.facing, game.snail_way, game.die, game.pile, game.must_lay)


@lru_cache(maxsize=16)
def _solver(
    board: str, facing: str, way: int, die: tuple[int | str, ...], pile: Pile, must_lay: bool
) -> Solver:
    return Solver(
        AppleGo(board=board, facing=facing, snail_steps=way, die=die, pile=pile, must_lay=must_lay)
    )
