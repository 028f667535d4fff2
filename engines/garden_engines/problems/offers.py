"""Which of Getaway's dice offer an animal, when X counts as a copy of red."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product

from garden_engines.dist import Dist
from garden_engines.getaway import Getaway, Move
from garden_engines.getaway.questions import draws
from garden_engines.getaway.rules import face_moves
from garden_engines.getaway.setup import X
from garden_engines.trials.bags import NO, YES, YES_OR_NO, Drawn, yes_or_no

BOTH, RED_ONLY, YELLOW_ONLY, NEITHER = WHO = ("both", "only red", "only yellow", "neither")


def forward(game: Getaway, animal: str) -> Drawn:
    return next(question for question in draws(game, []) if question.id == f"forward-{animal}")


@dataclass(frozen=True)
class Offers:
    game: Getaway
    animal: str

    def shows(self, face: str) -> bool:
        return Move(self.animal, 1) in face_moves(face)

    def who(self, red: str, yellow: str) -> str:
        by_red, by_yellow = self.shows(red), self.shows(red if yellow == X else yellow)
        return (
            (BOTH if by_yellow else RED_ONLY) if by_red else YELLOW_ONLY if by_yellow else NEITHER
        )

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.who(*roll) for roll in product(self.game.red, self.game.yellow))

    def chance(self, *cells: str) -> Fraction:
        return Dist(self.counts).chance(cells.__contains__)

    @property
    def independent(self) -> bool:
        return self.chance(BOTH) == self.chance(BOTH, RED_ONLY) * self.chance(BOTH, YELLOW_ONLY)

    @property
    def question(self) -> Drawn:
        dice = forward(self.game, self.animal)
        return Drawn(
            id="offers",
            text=f"Which dice offer the {self.animal.title()}?",
            outcomes=WHO,
            bags=dice.bags,
            judge=lambda faces: self.who(*faces),
            exact=lambda: Dist(self.counts),
            rests_on=dice.notes,
        )

    def yellow_given(self, red_offers: bool) -> Drawn:
        dice = forward(self.game, self.animal)
        with_it, without = (BOTH, RED_ONLY) if red_offers else (YELLOW_ONLY, NEITHER)
        return Drawn(
            id=f"given-{yes_or_no(red_offers)}",
            text=f"When red {'offers it' if red_offers else 'does not'}, does yellow offer it?",
            outcomes=YES_OR_NO,
            bags=dice.bags,
            given=lambda faces: self.shows(faces[0]) == red_offers,
            judge=lambda faces: yes_or_no(self.who(*faces) == with_it),
            exact=lambda: Dist({YES: self.counts[with_it], NO: self.counts[without]}),
            rests_on=("Any other roll is thrown away.", *dice.notes),
        )
