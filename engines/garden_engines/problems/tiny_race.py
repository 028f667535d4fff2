"""A race in which nobody has a choice or goes back, solved in fractions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from garden_engines.dist import Dist
from garden_engines.errors import BadInput
from garden_engines.game import PERSON
from garden_engines.getaway import Getaway, State
from garden_engines.getaway.rules import roll_moves, rolls
from garden_engines.getaway.setup import X

TURTLE, RABBIT = RUNNERS = ("turtle", "rabbit")


@dataclass(frozen=True)
class TinyRace:
    game: Getaway

    @classmethod
    def read(cls, red: Sequence[str], tiles: int = 1) -> "TinyRace":
        game = Getaway(
            players=[PERSON, "loyal"], favourites=RUNNERS, tiles=tiles, red=red, yellow=[X] * 6
        )
        if set(game.red) != set(RUNNERS):
            raise BadInput('red: the tiny race needs "turtle" and "rabbit" faces, and no others.')
        return cls(game)

    @property
    def step(self) -> Fraction:
        """That the next roll moves the Turtle."""
        return Dist.uniform(self.game.red)[TURTLE]

    def turtle_wins(self, turtle: int = 0, rabbit: int = 0) -> Fraction:
        return self._from(self._state(turtle, rabbit))[0]

    @property
    def mean_turns(self) -> Fraction:
        return self._from(self.game.start())[1]

    def _state(self, turtle: int, rabbit: int) -> State:
        return replace(self.game.start(), positions=(turtle, 0, 0, rabbit))

    def _from(self, state: State) -> tuple[Fraction, Fraction]:
        """The Turtle's chance, and the turns still to come."""
        if state.escaped:
            return Fraction(state.escaped == TURTLE), Fraction(0)
        wins, turns = Fraction(0), Fraction(1)
        for roll, chance in rolls(self.game.red, self.game.yellow).items():
            (move,) = roll_moves(roll)
            onward = self._from(self.game.apply(self.game.apply(state, roll)[0], move)[0])
            wins, turns = wins + chance * onward[0], turns + chance * onward[1]
        return wins, turns
