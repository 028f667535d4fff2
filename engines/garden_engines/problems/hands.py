"""A fresh hand of Arboretum: does it repeat a species?"""

from collections.abc import Iterable
from fractions import Fraction

from garden_engines.arboretum.cards import HAND_SIZE, VALUES, Card, deck
from garden_engines.arboretum.setup import species_for
from garden_engines.dist import Dist
from garden_engines.problems.counting import all_different
from garden_engines.trials.bags import NO, YES, YES_OR_NO, Bag, Drawn, yes_or_no


def repeats(cards: Iterable[Card]) -> bool:
    species = [card.species for card in cards]
    return len(set(species)) < len(species)


def repeat_chance(players: int, cards: int = HAND_SIZE) -> Fraction:
    return 1 - all_different(len(species_for(players)), len(VALUES), cards)


def repeat_question(players: int) -> Drawn:
    species, chance = species_for(players), repeat_chance(players)
    cards = {str(card): card for card in deck(species)}
    return Drawn(
        id=f"repeat-{players}",
        text=f"With {len(species)} species, will a hand repeat one?",
        outcomes=YES_OR_NO,
        bags=(Bag("card", "card", tuple(cards), HAND_SIZE),),
        judge=lambda hand: yes_or_no(repeats(map(cards.__getitem__, hand))),
        exact=lambda: Dist({YES: chance, NO: 1 - chance}),
        rests_on=(f"Every hand of {HAND_SIZE} from the {len(cards)} cards is equally likely.",),
        most=100_000,
    )
