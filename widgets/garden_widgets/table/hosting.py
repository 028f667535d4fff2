"""What a widget needs to know of the server that shows it, and how it reports an error there."""

import os
import sys
import traceback

from garden_engines.errors import GardenError, IllegalMove
from garden_widgets.table.sight import Notice


def home_address() -> str | None:
    """Only a dashboard has a home page to go back to."""
    return os.environ.get("GARDEN_ODDS_HOME") if "VOILA_BASE_URL" in os.environ else None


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
