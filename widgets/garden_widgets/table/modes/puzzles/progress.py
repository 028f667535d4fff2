"""What one visitor has answered, and which puzzle comes next."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from garden_engines.errors import BadInput
from garden_engines.problems.puzzles import Puzzle, in_mixed_order, puzzle_of, puzzles
from garden_widgets.kit.keeping import to_json
from garden_widgets.table.model.kept import read

PUZZLES_FORMAT = 1
GUESSES = range(5, 100, 10)
"""In per cent."""


class Progress(Struct, frozen=True):
    """As the store holds it."""

    answers: dict[str, str] = {}
    """The first move or guess, by puzzle."""
    showing: str = ""
    day: date | None = None
    """Of the last visit."""
    wanted: dict[str, str] = {}
    """The game, kind and level that the next puzzles are to have."""
    format: int = PUZZLES_FORMAT

    @property
    def puzzle(self) -> Puzzle:
        """A newcomer gets the first, which the static site has a picture of."""
        return by_id(self.showing) or puzzles()[0]

    @property
    def answered(self) -> list[tuple[Puzzle, str]]:
        return [(each, self.answers[each.id]) for each in puzzles() if each.id in self.answers]

    def on(self, today: date) -> "Progress":
        """Someone who comes back on another day begins with its puzzle."""
        is_back = self.answers and self.day != today
        return replace(self, day=today, showing=puzzle_of(today).id if is_back else self.showing)

    def answering(self, answer: str) -> "Progress":
        id = self.puzzle.id
        return replace(self, answers={id: answer, **self.answers}, showing=id)

    def wanting(self, key: str, value: str) -> "Progress":
        return replace(self, wanted={**self.wanted, key: value})

    def following(self) -> Puzzle:
        order = in_mixed_order()
        after = order.index(self.puzzle) + 1
        fitting = [
            each
            for each in order[after:] + order[:after]
            if all(value in ("", str(getattr(each, key))) for key, value in self.wanted.items())
        ]
        fresh = [each for each in fitting if each.id not in self.answers]
        if not fresh:
            raise BadInput(f"You have done all {len(fitting)} of those. Choose another sort.")
        return fresh[0]


def by_id(id: str) -> Puzzle | None:
    return next((each for each in puzzles() if each.id == id), None)


def merge(base: str, mine: str, theirs: str) -> str:
    """An answer that is stored already was the first."""
    own, other = read(mine, Progress), read(theirs, Progress)
    return to_json(replace(own, answers=own.answers | other.answers))
