"""Garden Odds in a notebook. docs/api.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from garden_widgets.arboretum.scorer.widget import scorer
    from garden_widgets.table.alone import experiment, how, review
    from garden_widgets.table.widget import Table, learn, play
    from garden_widgets.teaching.lesson import Lesson

__all__ = ["Lesson", "Table", "experiment", "how", "learn", "play", "review", "scorer"]

_MODULES = {
    "Lesson": "teaching.lesson",
    "scorer": "arboretum.scorer.widget",
    **dict.fromkeys(("Table", "learn", "play"), "table.widget"),
    **dict.fromkeys(("experiment", "how", "review"), "table.alone"),
}


def __getattr__(name: str) -> object:
    # Late, so that the command line and the pictures do not import Jupyter.
    if name in _MODULES:
        return getattr(import_module(f"garden_widgets.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
