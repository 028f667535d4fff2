"""A position in a solved game, opened up: the equation behind its odds, and best replies."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

from garden_engines.dist import Dist
from garden_engines.game import AnyGame, Chance, Choice, Over
from garden_engines.odds.playing import Strategies
from garden_engines.values import Odds

_MOST_TERMS = 8


@dataclass(frozen=True)
class Term:
    """One thing that can happen next, its chance, and the number wanted once it has."""

    action: Any
    chance: Fraction
    value: float


@dataclass(frozen=True, kw_only=True)
class Model:
    game: AnyGame
    strategies: Strategies
    worlds: Dist[Any]
    """The states that fit what the viewer knows."""
    odds: Callable[[Any], Odds]
    """Of one state, when every seat keeps to its strategy."""
    reply_at_turn: Callable[[int, Any], float]
    """A seat's win chance with its best reply, in a state that opens a turn."""
    secrets: Callable[[Any], tuple[str, ...]] = lambda state: ()
    """What tells the worlds apart: something for each seat."""

    def one_step(self, wanted: Callable[[Odds], float]) -> list[Term]:
        """The law of total probability. Where luck has too many outcomes to list, each term
        is a choice that they lead to. There are none if the game is over."""
        reached: defaultdict[tuple[Any, Any], Fraction] = defaultdict(Fraction)
        for world, weight in self.worlds.items():
            for action, after, chance in self._next(world):
                reached[action, after] += weight * chance
        chances: defaultdict[Any, Fraction] = defaultdict(Fraction)
        sums: defaultdict[Any, float] = defaultdict(float)
        for (action, after), share in reached.items():
            chances[action] += share
            sums[action] += float(share) * wanted(self.odds(after))
        return [Term(action, p, sums[action] / float(p)) for action, p in chances.items()]

    @property
    def skips_luck(self) -> bool:
        """Whether `one_step` looks past the luck that comes next."""
        prompt = self.game.prompt(next(iter(self.worlds)))
        return isinstance(prompt, Chance) and len(prompt.outcomes) > _MOST_TERMS

    def best_reply(self, seat: int) -> float:
        """The seat's win chance if it plays as well as can be in each world."""
        game = self.game

        @cache
        def value(state: Any) -> float:
            prompt = game.prompt(state)
            if isinstance(prompt, Over):
                return (seat in prompt.result.winners) * prompt.result.share
            if game.opens_turn(state):
                return self.reply_at_turn(seat, state)
            if isinstance(prompt, Choice) and prompt.seat == seat:
                return max(value(game.apply(state, action)[0]) for action in prompt.actions)
            onward = self._actions(state, prompt).items()
            return sum(float(p) * value(game.apply(state, action)[0]) for action, p in onward)

        return sum(float(weight) * value(world) for world, weight in self.worlds.items())

    def _next(self, state: Any) -> Iterator[tuple[Any, Any, Fraction]]:
        prompt = self.game.prompt(state)
        if isinstance(prompt, Over):
            return
        actions = self._actions(state, prompt)
        for action, chance in actions.items():
            after, _ = self.game.apply(state, action)
            if isinstance(prompt, Chance) and len(actions) > _MOST_TERMS:
                yield from ((a, end, chance * p) for a, end, p in self._next(after))
            else:
                yield action, after, chance

    def _actions(self, state: Any, prompt: Chance[Any] | Choice[Any]) -> Dist[Any]:
        if isinstance(prompt, Chance):
            return prompt.outcomes
        return self.strategies[prompt.seat](self.game.view(state, prompt.seat), prompt.actions)
