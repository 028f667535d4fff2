"""A race in which nobody has a choice or goes back, solved in fractions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from garden_engines.dist import Dist
from garden_engines.errors import BadInput
from garden_engines.game import PERSON
from garden_engines.getaway import Getaway, State
from garden_engines.getaway.rules import roll_moves, rolls
from garden_engines.getaway.setup import X
from garden_engines.trials.bags import NO, YES, YES_OR_NO, Bag, Drawn, Things, yes_or_no

TURTLE, RABBIT = RUNNERS = ("turtle", "rabbit")


@dataclass(frozen=True)
class TinyRace:
    game: Getaway

    @classmethod
    def read(
        cls, red: Sequence[str], tiles: int = 1, positions: Mapping[str, int] | None = None
    ) -> "TinyRace":
        game = Getaway(
            players=[PERSON, "loyal"],
            favourites=RUNNERS,
            tiles=tiles,
            red=red,
            yellow=[X] * 6,
            positions=positions,
        )
        if set(game.red) != set(RUNNERS):
            raise BadInput('red: the tiny race needs "turtle" and "rabbit" faces, and no others.')
        return cls(game)

    @classmethod
    def designed(cls, red: Sequence[str], turtle: int, rabbit: int) -> "TinyRace":
        """Each is so many steps from the Gate, on a track that is just long enough."""
        tiles = max(turtle, rabbit, 2) - 1
        places = {TURTLE: tiles + 1 - turtle, RABBIT: tiles + 1 - rabbit}
        return cls.read(red, tiles, places)

    @property
    def chance(self) -> Fraction:
        """That the Turtle wins, from where the set-up has put them."""
        return _onward(self.game, self.game.start())[0]

    @property
    def question(self) -> Drawn:
        """A trial makes as many rolls as the longest race could need."""
        game = self.game
        steps = {each: game.tiles + 1 - game.start().tile(each) for each in RUNNERS}

        def length(faces: Things) -> int:
            return next(
                n + 1 for n, face in enumerate(faces) if faces[: n + 1].count(face) == steps[face]
            )

        return Drawn(
            id="race",
            text="Does the Turtle win the race?",
            outcomes=YES_OR_NO,
            bags=(Bag("red die", "die", game.red),) * (sum(steps.values()) - 1),
            judge=lambda faces: yes_or_no(faces[length(faces) - 1] == TURTLE),
            used=length,
            exact=lambda: Dist({YES: self.chance, NO: 1 - self.chance}),
            most=100_000,
        )

    @property
    def step(self) -> Fraction:
        """That the next roll moves the Turtle."""
        return Dist.uniform(self.game.red)[TURTLE]

    def turtle_wins(self, turtle: int = 0, rabbit: int = 0) -> Fraction:
        return _onward(self.game, self._state(turtle, rabbit))[0]

    @property
    def mean_turns(self) -> Fraction:
        return _onward(self.game, self.game.start())[1]

    def _state(self, turtle: int, rabbit: int) -> State:
        return replace(self.game.start(), positions=(turtle, 0, 0, rabbit))


@lru_cache(maxsize=4096)
def _onward(game: Getaway, state: State) -> tuple[Fraction, Fraction]:
    """The Turtle's chance, and the turns still to come."""
    if state.escaped:
        return Fraction(state.escaped == TURTLE), Fraction(0)
    wins, turns = Fraction(0), Fraction(1)
    for roll, chance in rolls(game.red, game.yellow).items():
        (move,) = roll_moves(roll)
        onward = _onward(game, game.apply(game.apply(state, roll)[0], move)[0])
        wins, turns = wins + chance * onward[0], turns + chance * onward[1]
    return wins, turns
