"""What can go wrong through no fault of the program. Each message is fit to show a user."""

from garden_engines.clauses import Clause


class GardenError(ValueError):
    """The base of every error whose message names a cause and a mend.

    >>> issubclass(BadInput, GardenError)
    True
    """


class BadInput(GardenError):
    """A set-up, a saved game or a user's strategy cannot be used.

    >>> load("getaway.tom")
    Traceback (most recent call last):
    garden_engines.errors.BadInput: getaway.tom: No such file or directory...
    """


class Unsolvable(GardenError):
    """The odds of this set-up cannot be solved, though they may still be simulated.

    >>> game_length("arboretum")
    Traceback (most recent call last):
    garden_engines.errors.Unsolvable: This has too many states to list...
    """


class IllegalMove(GardenError):
    """The rules forbid an action; `clause` is the rule.

    >>> Record(Getaway()).then("turtle +1")
    Traceback (most recent call last):
    garden_engines.errors.IllegalMove: Deal the cards first. (Rule: ...)
    """

    def __init__(self, reason: str, clause: Clause) -> None:
        super().__init__(reason, clause)
        self.reason = reason
        self.clause = clause

    def __str__(self) -> str:
        return f"{self.reason} (Rule: {self.clause.title})"
