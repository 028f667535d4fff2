"""The turns of any game, listed by its rules."""

from collections.abc import Callable, Iterable
from math import lcm
from typing import Any

import numpy as np

from garden_engines.dist import Dist
from garden_engines.errors import Unsolvable
from garden_engines.game import AnyGame, Chance, Over
from garden_engines.odds.engine import engine_of, seat_strategies
from garden_engines.odds.turn_table import TurnTable
from garden_engines.own_game import TurnCounter

_NEGLIGIBLE, _LONGEST_TURN = 1e-18, 1_000
_REUSES = 10
"""Following a step that is already known is about this much quicker than taking it."""


class Lister:
    """It refuses as soon as it can see that its allowance of steps will not be enough."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self._strategies = game, seat_strategies(game)
        self._allowed = engine_of(game).most_steps / engine_of(game).effort(game)
        self._used, self.has_rounded = 0.0, False
        self._steps: dict[Any, Dist[Any]] = {}

    def dealt(self, state: Any) -> Dist[Any]:
        """Where the first turn may begin."""
        counter = TurnCounter(self._game)
        return self._until(Dist({state: 1}), counter.opens)

    def turn(self, state: Any, mover: int | None = None) -> Dist[Any]:
        """Where the turn may end. `mover` is whose it is, if it is under way."""
        counter = TurnCounter(self._game, mover)
        counter.leave(state)
        return self._until(self._step(state), counter.opens)

    def table(self, starts: Iterable[Any], turns: int | None) -> TurnTable:
        """As far as so many turns, or else all the way."""
        states = [*starts]
        numbers = {state: number for number, state in enumerate(states)}
        rows: dict[int, Dist[Any]] = {}
        depth, done, before = 0, 0, self._used
        while done < len(states) and depth != turns:
            layer, depth = range(done, len(states)), depth + 1
            for number in layer:
                if self._is_over(states[number]):
                    continue
                rows[number] = self.turn(states[number])
                for state in rows[number]:
                    if numbers.setdefault(state, len(states)) == len(states):
                        states.append(state)
                waiting = (layer.stop if depth == turns else len(states)) - number - 1
                # Half of those may prove to be endings, which cost nothing.
                self._check(waiting / 2 * (self._used - before) / (number + 1))
            done = layer.stop
        edges = [(n, numbers[state], p) for n, row in rows.items() for state, p in row.items()]
        denominator = lcm(*{p.denominator for _, _, p in edges})
        weights = [p.numerator * (denominator // p.denominator) for _, _, p in edges]
        return TurnTable(
            size=len(states),
            state=states.__getitem__,
            number=numbers.__getitem__,
            source=np.array([edge[0] for edge in edges], dtype=np.int64),
            target=np.array([edge[1] for edge in edges], dtype=np.int64),
            weight=np.array(weights, dtype=object),
            denominator=denominator,
        )

    def _until(self, now: Dist[Any], stops: Callable[[Any], bool]) -> Dist[Any]:
        """Where a turn can go round in a loop, what is left at last is too small to count."""
        stopped: dict[Any, bool] = {}

        def goes_on(state: Any) -> bool:
            if state not in stopped:
                stopped[state] = self._is_over(state) or stops(state)
            return not stopped[state]

        for _ in range(_LONGEST_TURN):
            if (left := now.chance(goes_on)) < _NEGLIGIBLE:
                self.has_rounded |= left > 0
                return now.given(lambda state: not goes_on(state))
            going = [state for state in now if goes_on(state)]
            fresh = sum(state not in self._steps for state in going)
            self._check(fresh * len(self._step(going[0])))
            now = now.then(lambda state: self._step(state) if goes_on(state) else {state: 1})
        raise Unsolvable(_instead("In this game one turn may never end"))

    def _step(self, state: Any) -> Dist[Any]:
        if state not in self._steps:
            game, prompt = self._game, self._game.prompt(state)
            assert not isinstance(prompt, Over)
            actions = (
                prompt.outcomes
                if isinstance(prompt, Chance)
                else self._strategies[prompt.seat](game.view(state, prompt.seat), prompt.actions)
            )
            self._steps[state] = actions.map(lambda action: game.apply(state, action)[0])
            self._used += len(actions)
        self._used += len(self._steps[state]) / _REUSES
        self._check(0)
        return self._steps[state]

    def _is_over(self, state: Any) -> bool:
        return state not in self._steps and isinstance(self._game.prompt(state), Over)

    def _check(self, more: float) -> None:
        if self._used + more > self._allowed:
            raise Unsolvable(_instead("This has too many states to list"))


def _instead(cause: str) -> str:
    return (
        f"{cause}. Simulate it instead: experiment(game, event=..., turns=...) tries an event of "
        "your own, and simulate(game, each_game=True) gives every game’s length."
    )
