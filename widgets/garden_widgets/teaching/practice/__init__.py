"""The skills. Each one's questions are made by a function in a module here."""

from typing import NamedTuple

LEVELS = {1: "Easy", 2: "Usual", 3: "Stretch"}
EASY, USUAL, STRETCH = LEVELS


class Skill(NamedTuple):
    title: str
    module: str
    lesson: int
    """The one that teaches it."""


SKILLS = {
    "scale": Skill("The probability scale", "single", 11),
    "one-event": Skill("The chance of one event", "single", 11),
    "complement": Skill("Complements", "single", 13),
    "relative-frequency": Skill("Relative frequency", "long_run", 1),
    "expected-frequency": Skill("Expected frequency", "long_run", 12),
    "sample-space": Skill("Sample spaces", "combined", 3),
    "addition-rule": Skill("The addition rule", "combined", 3),
    "trees": Skill("Trees, with and without replacement", "combined", 14),
    "independence": Skill("Independence", "given", 5),
    "conditional": Skill("Conditional probability", "given", 6),
    "counting": Skill("Counting", "counting", 7),
    "expected-value": Skill("Expected value", "long_run", 8),
    "bayes": Skill("Bayes’ rule", "given", 9),
}
FIRST_COURSE = tuple(SKILLS)[:8]
