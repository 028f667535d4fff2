"""The skill of counting: pairs, orders and choices of Arboretum's cards."""

from dataclasses import replace
from math import comb, factorial, perm

from garden_engines.arboretum.cards import read_card
from garden_engines.checks import listed
from garden_engines.problems.events import event
from garden_engines.trials.bags import Drawn
from garden_widgets.teaching.model.figures import table
from garden_widgets.teaching.model.questions import KnownMistake, count
from garden_widgets.teaching.practice import EASY, USUAL, sources
from garden_widgets.teaching.practice.problems import Luck, Problem, need
from garden_widgets.teaching.practice.sources import chance_of

_TASK = "Every way is equally likely. If this one comes up once in N trials, there are N ways."


def counting(luck: Luck, level: int) -> Problem:
    if level == EASY:
        return _pairs(luck)
    hand, k = sources.hand(luck, luck.pick(range(4, 8))), luck.pick((2, 3))
    n, first = hand.size, hand.bag.things[:k]
    names, in_order = [hand.label(each).text for each in first], level == USUAL
    trials = event(
        "one-way",
        f"Picking at random, do you get {', then '.join(names) if in_order else listed(names)}?",
        (hand.drawing(k),),
        lambda cards: cards == first if in_order else {*cards} == {*first},
    )
    choices = " × ".join(str(n - taken) for taken in range(k))
    rows = [[f"Card {taken + 1}", n - taken] for taken in range(k)]
    if in_order:
        text = (
            f"You plant {k} of these cards in a row, from left to right. How many different rows "
            "can you make?"
        )
        working, last_hint = f"{choices} = {perm(n, k)}.", "Multiply the numbers of choices."
        own = KnownMistake(
            "ignored-the-order", comb(n, k), "The same cards in another order make another row."
        )
    else:
        text = (
            f"You keep {k} of these cards. Their order does not matter. How many different "
            "choices have you?"
        )
        working = (
            f"{choices} counts each choice in all its {factorial(k)} orders: {perm(n, k)} ÷ "
            f"{factorial(k)} = {comb(n, k)}."
        )
        last_hint = (
            "Multiply them. Then divide by the number of orders that one choice can be put in."
        )
        own = KnownMistake(
            "counted-every-order",
            perm(n, k),
            f"That counts each choice {factorial(k)} times, once for each order.",
        )
        rows.append(["Orders of one choice", factorial(k)])
    question = count(
        text,
        _ways(trials),
        working,
        ["How many choices have you for the first card? And then for the next?", last_hint],
        own,
        KnownMistake(
            "used-a-card-again",
            n**k,
            "A card cannot be used twice, so each step has one choice fewer.",
        ),
        KnownMistake("multiplied-the-two-numbers", n * k, "Count the choices a card at a time."),
        figure=hand.figure(),
        solved=table(["", "Choices"], rows),
    )
    return Problem(question, hand.game, [trials], _TASK)


def _pairs(luck: Luck) -> Problem:
    hand, kinds = sources.hand(luck), luck.some([*sources.SPECIES], 2)
    first, second = ([t for t in hand.bag.things if read_card(t).species == kind] for kind in kinds)
    need(min(len(first), len(second)) > 1)
    a, b = ([hand.label(thing).text for thing in cards] for cards in (first, second))
    trials = event(
        "one-way",
        f"Picking one of each at random, do you get {a[0]} and {b[0]}?",
        tuple(replace(hand.bag, things=(*cards,)) for cards in (first, second)),
        lambda cards: cards == (first[0], second[0]),
    )
    question = count(
        f"You plant one {kinds[0].title()} and one {kinds[1].title()} from this hand. How many "
        "different pairs could you choose?",
        _ways(trials),
        f"Each of {len(a)} goes with each of {len(b)}: {len(a)} × {len(b)} = {len(a) * len(b)}.",
        [
            f"Choose one {kinds[0].title()}. How many cards could go with it?",
            f"Do that for every {kinds[0].title()}.",
        ],
        KnownMistake(
            "added", len(a) + len(b), "That counts the cards. Each square of the table is a pair."
        ),
        KnownMistake(
            "counted-every-order", 2 * len(a) * len(b), "The order does not make a new pair."
        ),
        figure=hand.figure(),
        solved=table(["", *b], [[name, *"✓" * len(b)] for name in a]),
    )
    return Problem(question, hand.game, [trials], _TASK)


def _ways(one_way: Drawn) -> int:
    return int(1 / chance_of(one_way))
