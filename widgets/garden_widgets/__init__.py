"""Garden Odds in a notebook. docs/api.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from garden_widgets.app.api.lesson import Lesson
    from garden_widgets.app.api.openers import experiment, how, learn, play, review
    from garden_widgets.app.api.practice import homework, practice, quiz, take_quiz
    from garden_widgets.app.api.puzzles import puzzles
    from garden_widgets.app.api.sampler import sampler
    from garden_widgets.app.api.scorer import scorer
    from garden_widgets.app.api.table import Table

__all__ = [
    "Lesson",
    "Table",
    "experiment",
    "homework",
    "how",
    "learn",
    "play",
    "practice",
    "puzzles",
    "quiz",
    "review",
    "sampler",
    "scorer",
    "take_quiz",
]

_MODULES = {"Lesson": "lesson", "Table": "table"}
_MODULES |= {name: name for name in ("puzzles", "sampler", "scorer")}
_MODULES |= dict.fromkeys(("homework", "practice", "quiz", "take_quiz"), "practice")


def __getattr__(name: str) -> object:
    # Late, so that the command line and the pictures do not import Jupyter.
    if name in __all__:
        return getattr(
            import_module(f"garden_widgets.app.api.{_MODULES.get(name, 'openers')}"), name
        )
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
