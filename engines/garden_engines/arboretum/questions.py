"""What can be asked of the cards that a viewer cannot see."""

from collections.abc import Iterator, Sequence
from functools import cache

from garden_engines.arboretum.cards import SPECIES, read_card
from garden_engines.arboretum.knowledge import UNSEEN, chance_of_right, prospect, subject
from garden_engines.arboretum.rules import Arboretum
from garden_engines.arboretum.scoring import Sheet
from garden_engines.arboretum.values import View
from garden_engines.dist import Dist
from garden_engines.trials.bags import (
    NO,
    YES,
    YES_OR_NO,
    Bag,
    Drawn,
    Things,
    mystery_pile,
    one_from,
    yes_or_no,
)

MYSTERIES = (mystery_pile("species", SPECIES[:4]),)
PILE = "pile"


def draws(game: Arboretum, views: Sequence[View]) -> Iterator[Drawn]:
    view = views[-1]
    if view.revealed:
        return
    if view.pile_size:
        unseen = Bag("species", "card", tuple(card.species for card in view.unseen))
        text = "Which species comes off the pile next?"
        yield one_from("species", text, unseen, (UNSEEN,), view.species)
    if view.phase == "deal":
        return
    if view.unseen:
        yield one_from("where", "Where is one unseen card?", _places(view, 1), (UNSEEN,))
    if (seat := subject(view)) is not None:
        if view.pile_size:
            yield _helpful(view, seat)
        yield from (right(view, seat, species) for species in view.species)


def hand_name(seat: int) -> str:
    return f"hand {seat + 1}"


def right(view: View, seat: int, species: str) -> Drawn:
    """A trial puts the species' unseen cards in hidden places, and lets the score sheet judge."""
    unseen = [card for card in view.unseen if card.species == species]

    def judge(places: Things) -> str:
        hands = tuple(
            (*hand, *(card for card, at in zip(unseen, places, strict=True) if at == hand_name(s)))
            for s, hand in enumerate(view.hands)
        )
        sheet = Sheet(hands, view.gardens, view.one_cancels_eight)
        return yes_or_no(seat in sheet.contest(species).rights)

    def exact() -> Dist[str]:
        chance = chance_of_right(view, seat, species)
        return Dist({YES: chance, NO: 1 - chance})

    return Drawn(
        id=f"right-{species}",
        text=f"Would this hand have the right to {species.title()} now?",
        outcomes=YES_OR_NO,
        bags=(_places(view, len(unseen)),) if unseen else (),
        judge=judge,
        exact=exact,
        rests_on=(UNSEEN, "The game is taken to end now, with the hands as they are."),
        captions=tuple(f"{card.title} is in" for card in unseen),
    )


def _helpful(view: View, seat: int) -> Drawn:
    ahead = prospect(view, seat)

    @cache
    def adds(card: str) -> int:
        return view.gardens[seat].best_gain(read_card(card))

    return Drawn(
        id="helpful",
        text=f"Will the next {'draw' if ahead.draws == 1 else '2 draws'} add to a path?",
        outcomes=YES_OR_NO,
        bags=(Bag("card", "card", tuple(map(str, view.unseen)), ahead.draws),),
        judge=lambda cards: yes_or_no(any(map(adds, cards))),
        exact=lambda: Dist({YES: ahead.chance, NO: 1 - ahead.chance}),
        rests_on=(
            UNSEEN,
            "The draws come from the pile, and each is tried in the garden as it is.",
        ),
    )


def _places(view: View, cards: int) -> Bag:
    in_hands = (hand_name(seat) for seat, count in enumerate(view.hidden) for _ in range(count))
    return Bag("place", "card", (*[PILE] * view.pile_size, *in_hands), cards)
