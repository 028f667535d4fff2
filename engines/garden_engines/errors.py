"""What can go wrong through no fault of the program. Each message is fit to show a user."""

from garden_engines.clauses import Clause


class GardenError(ValueError):
    """The base of every error whose message names a cause and a mend."""


class BadInput(GardenError):
    """A set-up, a saved game or a user's strategy cannot be used."""


class Unsolvable(GardenError):
    """The odds of this set-up cannot be solved, though they may still be simulated."""


class IllegalMove(GardenError):
    """The rules forbid an action; `clause` is the rule."""

    def __init__(self, reason: str, clause: Clause) -> None:
        super().__init__(reason, clause)
        self.reason = reason
        self.clause = clause

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.clause.title})"
