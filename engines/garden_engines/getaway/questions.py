"""What can be asked of Getaway's dice, in either edition."""

from collections.abc import Iterator, Sequence

from garden_engines.dist import Dist
from garden_engines.getaway.odds import rolls_offering
from garden_engines.getaway.rules import Getaway, roll_moves
from garden_engines.getaway.setup import ANIMALS
from garden_engines.getaway.values import Move, Roll, View
from garden_engines.trials.bags import (
    NO,
    YES,
    YES_OR_NO,
    Bag,
    Drawn,
    mystery_die,
    mystery_pile,
    one_from,
    yes_or_no,
)

MYSTERIES = (mystery_die("red die", ANIMALS), mystery_pile("animal card", ANIMALS))


def draws(game: Getaway, views: Sequence[View]) -> Iterator[Drawn]:
    rests_on = ("Every face of a die is equally likely.", *(c.text for c in game.assumptions))
    dice = Bag("red die", "die", game.red), Bag("yellow die", "die", game.yellow)
    for die in dice:
        yield one_from(die.name.split()[0], f"What will the {die.name} show?", die, rests_on)
    for animal in ANIMALS:
        yield _forward(game, Move(animal, 1), dice, rests_on)
    yield one_from("card", "Which card is dealt first?", Bag("animal card", "card", ANIMALS))


def _forward(game: Getaway, move: Move, dice: tuple[Bag, ...], rests_on: tuple[str, ...]) -> Drawn:
    chance = rolls_offering(game, move).chance
    return Drawn(
        id=f"forward-{move.animal}",
        text=f"Can the {move.animal.title()} go forward?",
        outcomes=YES_OR_NO,
        bags=dice,
        judge=lambda faces: yes_or_no(move in roll_moves(Roll(*faces))),
        exact=lambda: Dist({YES: chance, NO: 1 - chance}),
        rests_on=("The two dice are rolled independently.", *rests_on),
    )
