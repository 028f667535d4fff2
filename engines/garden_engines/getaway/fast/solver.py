"""Every solved table of one set-up, made when first asked for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from garden_engines.errors import Unsolvable
from garden_engines.game import PERSON, Player
from garden_engines.getaway.fast.arrays import TIE, race_for
from garden_engines.getaway.fast.policies import function_policy, loyal_policy, random_policy
from garden_engines.getaway.fast.symmetry import Renaming, symmetries
from garden_engines.getaway.rules import Getaway, deals, possible, roll_moves
from garden_engines.getaway.setup import ANIMALS, STAND_IN
from garden_engines.getaway.values import Cards, Move, View
from garden_engines.odds.speed import is_prebuilt
from garden_engines.odds.store import stored
from garden_engines.values import Floats

FullDeal = tuple[str, ...]
Faces = tuple[str, ...]

_MOST_ROWS, _MOST_WITH_SEVERAL_EXPERTS = 1_600_000, 400_000
"""Each is about 15 seconds of one core, with the usual dice."""
_LESS_IN_A_BROWSER = 8
"""There, every click waits for the solver."""
_TOO_LARGE = "This set-up would take too long to solve."
_TOO_LARGE_FOR_EXPERTS = (
    "The experts would take too long to solve this set-up. Shorten the track, "
    "seat fewer experts, or choose the favourites and play with open cards."
)
_TOO_LONG = (
    "With these dice and players a game can last so long that its odds cannot be "
    "solved. Try fewer back arrows or a shorter track."
)


@dataclass(frozen=True)
class Solution:
    """`values[seat, position]` is each animal's chance and the turns left, before the roll."""

    values: Floats
    error: float
    gain: float | None


def solver_for(game: Getaway) -> "Solver":
    """The solver is never told the set-up's favourites, so it cannot let them slip."""
    players = tuple(STAND_IN if player == PERSON else player for player in game.players)
    make = _for_functions if any(map(callable, players)) else _for_built_ins
    return make(players, game.cards, game.tiles, game.red, game.yellow)


def _solver(
    players: tuple[Player, ...], cards: str, tiles: int, red: Faces, yellow: Faces
) -> "Solver":
    return Solver(Getaway(players=players, cards=cards, tiles=tiles, red=red, yellow=yellow))


_for_built_ins, _for_functions = lru_cache(maxsize=8)(_solver), lru_cache(maxsize=4)(_solver)


def within_reach(game: Getaway) -> Getaway:
    """Experts who could not have their tables give their seats to the stand-in."""
    try:
        solver_for(game).check_work_at_a_table()
    except Unsolvable:
        return replace(game, players=tuple(STAND_IN if p == "expert" else p for p in game.players))
    return game


def forget(game: Getaway) -> None:
    if any(map(callable, game.players)):
        _for_functions.cache_clear()


class Solver:
    def __init__(self, game: Getaway) -> None:
        self._game = game
        self.race = race_for(game.tiles, game.red, game.yellow)
        self._secret = game.cards == "secret"
        self._experts = [seat for seat, player in enumerate(game.players) if player == "expert"]
        self._built_in = all(isinstance(player, str) for player in game.players)
        # A user's function may treat the animals unalike, and its code is no key for a file.
        self._renamings = symmetries(game.red, game.yellow) if self._built_in else [Renaming()]
        self.solution = cache(self._solution)
        self.policy = lru_cache(maxsize=16)(self._policy)
        self.reply = lru_cache(maxsize=48)(self._reply)
        self._open_table = cache(self._solve_open)

    def check_work(self, wanted: Iterable[FullDeal]) -> None:
        tables = len({self._renaming(deal).of(deal) for deal in wanted})
        rows = tables * self.race.size * len(self._game.players)
        rows *= _LESS_IN_A_BROWSER if is_prebuilt() else 1
        if rows > (_MOST_WITH_SEVERAL_EXPERTS if self._experts[1:] else _MOST_ROWS):
            raise Unsolvable(_TOO_LARGE_FOR_EXPERTS if self._experts else _TOO_LARGE)

    def check_work_at_a_table(self) -> None:
        """With secret cards, some viewer may need any deal, however few this one does."""
        every = deals((None,) * len(self._game.players))
        self.check_work(every if self._secret else every[:1])

    def seen_by(self, seat: int, deal: Cards) -> Cards:
        """The cards that a seat's policy may depend on."""
        player = self._game.players[seat]
        if player == "random":
            return (None,) * len(deal)
        if self._secret or player == "loyal":
            return tuple(card if holder == seat else None for holder, card in enumerate(deal))
        return deal

    def policies(self, deal: FullDeal) -> list[Floats]:
        return [self.policy(seat, self.seen_by(seat, deal)) for seat in range(len(deal))]

    def expert_weights(self, view: View) -> dict[Move, float]:
        assert view.roll
        row = self.policy(view.to_move, view.favourites)[self.race.position(view.positions)]
        moves = possible(roll_moves(view.roll), view)
        return {move: float(row[self.race.slot(view.roll, move)]) for move in moves}

    def _solution(self, deal: FullDeal) -> Solution:
        """What follows a deal when every seat plays on the cards that it can see."""
        renaming = self._renaming(deal)
        if renaming.of(deal) != deal:
            twin = self.solution(renaming.of(deal))
            return replace(twin, values=renaming.restore_values(self.race, twin.values))
        if self._secret and self._experts:
            table = self._stored("secret", deal, lambda: self._solve(self.policies(deal), {}))
        else:
            table = self._open_table(deal)
        if table["error"] == np.inf:
            raise Unsolvable(_TOO_LONG)
        gain = float(table["gain"]) if "gain" in table else None
        return Solution(table["values"], float(table["error"]), gain)

    def _reply(self, seat: int, deal: FullDeal) -> Floats:
        """`wins[mover, position]` if the seat sees every card, and the others play as ever."""
        renaming = self._renaming(deal)
        if renaming.of(deal) != deal:
            return renaming.restore_rows(self.race, self.reply(seat, renaming.of(deal)))

        def make() -> dict[str, Floats]:
            from garden_engines.getaway.fast.experts import best_reply

            goal = ANIMALS.index(deal[seat])
            return {"wins": best_reply(self.race, self.policies(deal), seat, goal)}

        wins = self._stored(f"reply {seat}", deal, make)["wins"]
        if np.isnan(wins).any():
            raise Unsolvable(_TOO_LONG)
        return wins

    def _policy(self, seat: int, cards: Cards) -> Floats:
        player = self._game.players[seat]
        if callable(player):
            return function_policy(self.race, player, seat, cards)
        if player == "random":
            return random_policy(self.race)
        if player == "loyal":
            return loyal_policy(self.race, str(cards[seat]))
        if self._secret:
            return self._secret_expert(seat, cards)
        (deal,) = deals(cards)
        renaming = self._renaming(deal)
        policy = self._open_table(renaming.of(deal))[f"policy{seat}"]
        return renaming.restore_policy(self.race, policy)

    def _secret_expert(self, seat: int, cards: Cards) -> Floats:
        """Best on average over the cards that the others may hold, each deal counting alike."""
        self.check_work_at_a_table()
        following, goal = (seat + 1) % len(cards), ANIMALS.index(str(cards[seat]))
        wins = []
        for deal in deals(cards):
            renaming = self._renaming(deal)
            values = self._open_table(renaming.of(deal))["values"]
            wins.append(renaming.restore_values(self.race, values)[following, :, goal])
        return self.race.best(np.mean(wins, axis=0)[self.race.after][:, self.race.slot_move], TIE)

    def _solve_open(self, deal: FullDeal) -> dict[str, Floats]:
        """The table of a deal that the experts can see."""

        def make() -> dict[str, Floats]:
            self.check_work([deal])
            policies = [
                random_policy(self.race)
                if seat in self._experts
                else self.policy(seat, self.seen_by(seat, deal))
                for seat in range(len(deal))
            ]
            table = self._solve(policies, {s: ANIMALS.index(deal[s]) for s in self._experts})
            # With secret cards nobody plays these policies, and they are most of the table.
            return {k: v for k, v in table.items() if not (self._secret and k.startswith("policy"))}

        return self._stored("open", deal, make)

    def _solve(self, policies: list[Floats], goals: dict[int, int]) -> dict[str, Floats]:
        from garden_engines.getaway.fast import experts

        return experts.solve(self.race, policies, goals)

    def _stored(
        self, kind: str, deal: FullDeal, make: Callable[[], dict[str, Floats]]
    ) -> dict[str, Floats]:
        return stored(f"{self._game!r} {kind} {deal}", make) if self._built_in else make()

    def _renaming(self, deal: FullDeal) -> Renaming:
        """The one that turns this deal into the first of those like it."""
        return min(self._renamings, key=lambda renaming: [*map(ANIMALS.index, renaming.of(deal))])
