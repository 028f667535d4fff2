"""A fresh question, from its skill, its level and a seed.

Stored work has only those three, so the same three must always give the same question.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from importlib import import_module
from typing import TypeVar

from garden_engines.game import AnyGame
from garden_engines.seeds import game_seed, luck
from garden_engines.trials.bags import Drawn
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.practice import SKILLS

T = TypeVar("T")

_TOO_NEAR = Fraction(1, 20)
"""A wrong method that comes within this share of the answer could be rounded to it."""


@dataclass(frozen=True)
class Problem:
    question: CheckedQuestion
    game: AnyGame
    """Whose dice and cards it has."""
    trials: Sequence[Drawn]
    task: str = "Run many trials. Where does the result settle?"


class Unusable(Exception):
    pass


def need(condition: object) -> None:
    """If it does not hold, other dice and cards are tried."""
    if not condition:
        raise Unusable


class Luck:
    """Python's own `random.choice` may change from one version to the next."""

    def __init__(self, seed: int) -> None:
        self.seed, self._step = seed, 0

    def pick(self, options: Sequence[T]) -> T:
        self._step += 1
        return options[int(luck(self.seed, self._step) * len(options))]

    def some(self, options: Sequence[T], count: int) -> list[T]:
        """All different, in the order that they were given."""
        left = [*range(len(options))]
        chosen = [left.pop(self.pick(range(len(left)))) for _ in range(count)]
        return [options[n] for n in sorted(chosen)]


@lru_cache(maxsize=512)
def problem(skill: str, level: int, seed: int) -> Problem:
    make = getattr(import_module(f"{__package__}.{SKILLS[skill].module}"), skill.replace("-", "_"))
    chance = Luck(game_seed(seed, level, skill))
    while True:
        try:
            made: Problem = make(chance, level)
            need(_tells_mistakes_apart(made.question))
        except Unusable:
            continue
        question = made.question
        drawn = [replace(m, figure=m.figure or question.solved_figure) for m in question.mistakes]
        return replace(made, question=replace(question, mistakes=drawn))


def _tells_mistakes_apart(question: CheckedQuestion) -> bool:
    if question.kind == "choice":
        return True
    if question.hands_on:
        return len(question.known_mistakes) == len(question.mistakes) > 0
    values = (m.value for m in question.mistakes if isinstance(m.value, Fraction | int))
    return all(
        abs(value - question.value) > _TOO_NEAR * question.value
        and f"{float(value):.2g}" != f"{float(question.value):.2g}"
        for value in values
    )
