"""What a page tells its user in one line, and how an error becomes one."""

import sys
import traceback
from dataclasses import dataclass
from typing import Literal

from garden_engines.clauses import Clause
from garden_engines.errors import GardenError, IllegalMove
from garden_widgets.kit.commands import Command


@dataclass(frozen=True)
class Notice:
    text: str
    kind: Literal["info", "refusal", "error"] = "info"
    clause: Clause | None = None
    undo: bool = False
    download: Command | None = None
    """What gives the user their work, if it is not being kept."""

    @property
    def spoken(self) -> str:
        return f"{self.text} Rule: {self.clause.title}." if self.clause else self.text


def as_notice(error: Exception, comfort: str) -> Notice:
    """An error that was not foreseen is logged as well."""
    if isinstance(error, IllegalMove):
        return Notice(error.reason, "refusal", error.clause)
    if isinstance(error, GardenError):
        return Notice(str(error), "error")
    log(error)
    return Notice(f"Something went wrong: {type(error).__name__}: {error}. {comfort}", "error")


def log(error: Exception) -> None:
    # A kernel sends sys.stderr to a notebook cell, and a dashboard has none.
    print("Garden Odds: an error at the table", file=sys.__stderr__)
    traceback.print_exception(error, file=sys.__stderr__)
