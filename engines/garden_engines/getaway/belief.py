"""What a viewer can tell about secret cards from the bots' choices, in either edition."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from garden_engines.dist import Dist
from garden_engines.game import PERSON, AnyGame, Observation
from garden_engines.getaway.rules import deals
from garden_engines.getaway.values import Decision, View

G = TypeVar("G", bound=AnyGame)
V = TypeVar("V", bound=View)
Belief = dict[tuple[str, ...], float]


def even(candidates: tuple[tuple[str, ...], ...]) -> Belief:
    return dict.fromkeys(candidates, 1 / len(candidates))


def without_secrets(game: Any) -> Any:
    return replace(game, favourites=None) if game.cards == "secret" else game


@dataclass(frozen=True, eq=False)
class Watcher(ABC, Generic[G, V]):
    game: G
    view: V
    evidence: tuple["Watcher[G, V]", Hashable] | None = None
    """The latest choice that a bot made while some card was face down, and when it made it."""

    @abstractmethod
    def choices(self, deal: tuple[str, ...]) -> Dist[Any]:
        """How the seat to move would choose under a deal."""

    def after(self, seen: Observation[Any], view: V) -> Self:
        if isinstance(seen.action, Decision) and self._choice_tells:
            return replace(self, view=view, evidence=(self, seen.action))
        return replace(self, view=view)

    def knowing(self, choice: Hashable) -> Self:
        return replace(self, evidence=(self, choice)) if self._choice_tells else self

    @cached_property
    def belief(self) -> Belief:
        """The chance of each deal."""
        candidates = deals(self.view.favourites)
        if self.evidence is None or len(candidates) == 1:
            return even(candidates)
        # Oldest first, so that a long game does not recurse.
        waiting, earlier = [], self.evidence[0]
        while earlier.evidence and "belief" not in vars(earlier):
            waiting.append(earlier)
            earlier = earlier.evidence[0]
        for watcher in reversed(waiting):
            _ = watcher.belief
        return self.evidence[0].belief_after(self.evidence[1])

    def belief_after(self, choice: Hashable) -> Belief:
        """Bayes' rule. A choice that no deal explains (it was made for the bot) tells nothing."""
        if choice is None or not self._choice_tells:
            return self.belief
        weights = {
            deal: chance * float(self.choices(deal).get(choice, 0))
            for deal, chance in self.belief.items()
        }
        total = sum(weights.values())
        return {deal: w / total for deal, w in weights.items() if w} if total else self.belief

    @property
    def secret_notes(self) -> tuple[str, ...]:
        if not self.view.dealt or None not in self.view.favourites:
            return ()
        weighed = "Secret cards are weighed by Bayes' rule, from the bots' moves."
        return (weighed, "A person's moves count as no evidence.")[
            : 1 + (PERSON in self.game.players)
        ]

    @property
    def _choice_tells(self) -> bool:
        return None in self.view.favourites and self.game.players[self.view.to_move] != PERSON
