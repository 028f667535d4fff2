"""Getaway positions that one roll decides."""

from collections.abc import Sequence
from dataclasses import dataclass

from garden_engines.errors import BadInput
from garden_engines.game import PERSON
from garden_engines.getaway import Getaway, Roll
from garden_engines.getaway.rules import roll_moves
from garden_engines.getaway.setup import X
from garden_engines.problems.events import event
from garden_engines.problems.tiny_race import RUNNERS, TURTLE
from garden_engines.trials.bags import Bag, Drawn

_TILES = 3


def can_move(red: str) -> set[str]:
    """The animals that the red die offers, when the yellow one only copies it."""
    return {move.animal for move in roll_moves(Roll(red, X))}


def can_escape(game: Getaway, red: str) -> set[str]:
    return {animal for animal in can_move(red) if game.start().tile(animal) == game.tiles}


@dataclass(frozen=True)
class PhotoFinish:
    """The Turtle and the Rabbit are both one step from the Gate, and the dice show no others."""

    game: Getaway

    @classmethod
    def read(cls, red: Sequence[str], yellow: Sequence[str]) -> "PhotoFinish":
        game = Getaway(
            players=[PERSON, "loyal"],
            favourites=RUNNERS,
            tiles=_TILES,
            positions=dict.fromkeys(RUNNERS, _TILES),
            red=red,
            yellow=yellow,
        )
        if not {*game.red, *game.yellow} <= {*RUNNERS}:
            raise BadInput('red, yellow: this race has only "turtle" and "rabbit" faces.')
        return cls(game)

    def winner(self, red: str, yellow: str, first: str = TURTLE) -> str:
        """Whoever has the `first` animal rolls, and moves their own if they can."""
        offered = [move.animal for move in roll_moves(Roll(red, yellow))]
        return first if first in offered else offered[0]

    def turtle_wins(self, first: str = TURTLE) -> Drawn:
        dice = Bag("red die", "die", self.game.red), Bag("yellow die", "die", self.game.yellow)
        return event(
            f"{first}-first",
            f"The {first.title()}’s player rolls. Does the Turtle win?",
            dice,
            lambda faces: self.winner(faces[0], faces[1], first) == TURTLE,
        )
