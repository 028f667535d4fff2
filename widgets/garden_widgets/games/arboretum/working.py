"""The working behind Arboretum's exact panels."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import comb, perm

from htpy import Node, p

from garden_engines.arboretum import Arboretum, View
from garden_engines.arboretum.knowledge import Placings, Prospect, placings, prospect, subject
from garden_engines.arboretum.questions import PILE, draws, hand_name, right
from garden_engines.checks import listed
from garden_engines.trials.bags import YES
from garden_widgets.games.arboretum.outlook import thing
from garden_widgets.kit.counting import by_counting
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.presenter import Label
from garden_widgets.kit.working import Number, Numbers, equation, exact, sum_table


def rights_numbers(game: Arboretum, views: Sequence[View]) -> Numbers:
    view = views[-1]
    if view.revealed or (seat := subject(view)) is None:
        return {}
    return {species: right_number(view, seat, species) for species in view.species}


def right_number(view: View, seat: int, species: str, when: str = "") -> Number:
    name = f"{species.title()}{when}"
    title = f"The right to score {name}" + ", if the game ended now" * (not when)
    return exact(name, title, right(view, seat, species), YES, partial(_right, view, seat, species))


def _right(view: View, seat: int, species: str, write: Notation) -> Node:
    counted, name = placings(view, seat, species), species.title()
    sums = view.sheet.contest(species).sums
    known = max(total for s, total in enumerate(sums) if s != seat)
    opening = (
        f"This hand’s {name} cards add up to {sums[seat]}, "
        f"and the most that a rival is known to hold is {known}. "
        "The right stays unless a rival has more. "
        + "A 1 in one hand makes an 8 in another count 0. "
        * view.one_cancels_eight
    )
    if not counted.unseen:
        return p[opening, f"No {name} card is unseen, so nothing is left to chance."]
    places, chance = counted.slots + counted.pile, Fraction(counted.kept, counted.total)
    rows = (
        (
            str(in_hands),
            _safe(counted, in_hands, sum(map(bool, view.hidden))),
            f"× {counted.in_pile(in_hands):,}",
            f"= {safe * counted.in_pile(in_hands):,}",
        )
        for in_hands, safe in enumerate(counted.safe)
        if safe
    )
    return [
        p[opening],
        p[
            f"The {name} {listed(map(str, counted.unseen))} could be "
            f"in any of {places} hidden places: "
            f"{counted.slots} in rivals’ hands and {counted.pile} in the pile. The ways to place "
            f"{'them' if counted.unseen[1:] else 'it'} are all equally likely, and there are"
        ],
        equation(
            " × ".join(str(places - n) for n in range(len(counted.unseen))), f"= {counted.total:,}"
        ),
        bool(counted.kept)
        and sum_table(
            (
                "How many are in rivals’ hands",
                "Safe ways to deal those",
                "Ways for the rest, in the pile",
                "Ways",
            ),
            rows,
            ("Ways that keep the right", f"{counted.kept:,}"),
        ),
        equation(f"{counted.kept:,} ÷ {counted.total:,}", write.finer.result(chance)),
    ]


def _safe(counted: Placings, in_hands: int, hidden_hands: int) -> str:
    """With one hidden hand, that is the harmless sets of cards times their places in it."""
    safe, places = counted.safe[in_hands], perm(counted.slots, in_hands)
    if hidden_hands > 1 or not in_hands:
        return f"{safe:,}"
    return f"{safe // places} of {comb(len(counted.unseen), in_hands)} sets × {places:,} = {safe:,}"


def unseen_numbers(game: Arboretum, views: Sequence[View]) -> Numbers:
    view, asked = views[-1], {each.id: each for each in draws(game, views)}
    if "where" not in asked:
        return {}
    names = {PILE: "the pile"} | {
        hand_name(s): f"seat {s + 1}’s hand" for s in range(len(view.hands))
    }
    found = dict(
        by_counting(
            asked["where"],
            lambda at: Label(f"In {names[at]}", thing("place", at).art),
            "hidden places",
        )
    )
    if "helpful" in asked and (seat := subject(view)) is not None:
        steps, question = partial(_helpful, prospect(view, seat)), asked["helpful"]
        found["helpful"] = exact("A draw that adds to a path", question.text, question, YES, steps)
    return found


def misses(ahead: Prospect) -> str:
    """The chance that no draw helps, as a product."""
    useless = ahead.unseen - len(ahead.helpful)
    return " × ".join(f"{max(useless - n, 0)}/{ahead.unseen - n}" for n in range(ahead.draws))


def _helpful(ahead: Prospect, write: Notation) -> Node:
    cards = f": {listed(card.title for card in ahead.helpful)}" if ahead.helpful else ""
    return [
        p[
            f"Of the {ahead.unseen} unseen cards, "
            f"{len(ahead.helpful)} would add path points{cards}."
        ],
        p["It is easier to find the chance that every draw misses, and take that from 1."],
        equation(f"1 − {misses(ahead)}", f"= {ahead.chance}", write.result(ahead.chance)),
    ]
