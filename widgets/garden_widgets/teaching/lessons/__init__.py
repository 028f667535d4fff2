"""The lessons. Each one's questions are in a module here, and its prose is in its notebook."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from garden_widgets.teaching.model.plan import Plan


@dataclass(frozen=True)
class Topic:
    number: int
    name: str
    title: str
    idea: str
    game: str
    ages: str
    minutes: int = 45

    @property
    def notebook(self) -> str:
        return f"lessons/{self.number:02}-{self.name}.ipynb"

    @property
    def label(self) -> str:
        return lesson_name(self.number)

    @property
    def is_blank(self) -> bool:
        return self.number == BLANK.number

    @property
    def is_for_children(self) -> bool:
        """Its pages leave out small print, and its experiments begin in brief."""
        return self.ages in (_YOUNGEST, _FIRST_TWO, _YOUNGER)

    @property
    def planner(self) -> "Callable[..., Plan]":
        module = import_module(f"{__name__}.{self.name.replace('-', '_')}")
        planner: Callable[..., Plan] = module.plan
        return planner


def lesson_name(number: int) -> str:
    return "Lesson" if number == BLANK.number else f"Lesson {number}"


BLANK = Topic(0, "blank", "", "", "", "")

_YOUNGEST, _FIRST_TWO, _YOUNGER = "Ages 11 to 13", "Ages 11 to 15", "Ages 12 to 15"
_OLDER, _UNIVERSITY = "Ages 15 to 18", "University"

TOPICS = (
    Topic(
        1,
        "hidden-die",
        "What is on the die?",
        "Relative frequency and the long run",
        "apple-go",
        _FIRST_TWO,
    ),
    Topic(
        2,
        "cursed-die",
        "Is our die cursed?",
        "Sample size, and testing a model",
        "apple-go",
        _YOUNGER,
    ),
    Topic(
        3,
        "going-forward",
        "Can my Turtle go forward?",
        "Sample spaces and the addition rule",
        "getaway",
        _FIRST_TWO,
    ),
    Topic(4, "is-it-due", "Is it due?", "With and without replacement", "apple-go", _YOUNGER),
    Topic(
        5,
        "copying-die",
        "Are the dice independent?",
        "Two-way tables and independence",
        "getaway",
        _OLDER,
    ),
    Topic(
        6,
        "die-or-cards",
        "Was it the die or the cards?",
        "Frequency trees and conditional probability",
        "apple-go",
        _YOUNGER,
    ),
    Topic(
        7,
        "repeats",
        "Will my hand repeat a species?",
        "Counting and complements",
        "arboretum",
        _OLDER,
    ),
    Topic(8, "plant-or-hold", "Plant or hold?", "Expected value", "arboretum", _OLDER),
    Topic(
        9, "secret-card", "Which animal is the bot’s?", "Bayes’ rule", "getaway", _UNIVERSITY, 50
    ),
    Topic(
        10,
        "luck-or-skill",
        "Is it luck or skill?",
        "Markov chains and margins of error",
        "getaway",
        _UNIVERSITY,
        50,
    ),
    Topic(11, "how-likely", "How likely is it?", "The probability scale", "getaway", _YOUNGEST),
    Topic(
        12,
        "how-many-snails",
        "How many Snails should we expect?",
        "Expected frequency",
        "apple-go",
        _YOUNGEST,
    ),
    Topic(13, "fair-race", "Is this race fair?", "Fair dice and fair games", "getaway", _YOUNGEST),
    Topic(
        14,
        "two-cards",
        "Two cards: what can happen?",
        "Lists, trees and Venn diagrams",
        "apple-go",
        _YOUNGEST,
    ),
    Topic(
        15,
        "design-a-game",
        "Can you design the game?",
        "Designing a simulation",
        "getaway",
        _YOUNGEST,
        60,
    ),
)

COURSES = {
    "First course, for ages 11 to 13": (11, 1, 12, 13, 3, 14, 15),
    "Second course, for ages 12 to 15": (2, 4, 6),
    "For ages 15 to 18": (5, 7, 8),
    "For university": (9, 10),
}
"""The lessons' numbers, in the order to teach them."""
