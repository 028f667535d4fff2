"""Lesson 7: counting and complements."""

from fractions import Fraction
from functools import partial
from math import comb, perm

from markupsafe import Markup

from garden_engines import Arboretum, BadInput
from garden_engines.arboretum import Card
from garden_engines.arboretum.cards import HAND_SIZE, VALUES, deck
from garden_engines.arboretum.setup import MAX_SEATS, MIN_SEATS, species_for
from garden_engines.checks import listed, whole_number
from garden_engines.game import PERSON
from garden_engines.problems.counting import all_different, all_from
from garden_engines.problems.hands import repeat_chance, repeat_question, repeats
from garden_engines.trials.bags import NO, YES, yes_or_no
from garden_widgets.games.arboretum.outlook import thing
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons import materials
from garden_widgets.teaching.lessons.arboretum import card
from garden_widgets.teaching.model.figures import UNKNOWN, bars, table, things, together
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, SoFar, Tally
from garden_widgets.teaching.model.questions import (
    CheckedQuestion,
    KnownMistake,
    chance,
    choice,
    count,
)
from garden_widgets.teaching.model.wording import chance_words, equals, pct

_HANDS, _EACH = 20, len(VALUES)
_CALLS = {YES: "A species repeats", NO: "All different"}


def plan(players: int = MAX_SEATS) -> Plan:
    if whole_number("players", players, MIN_SEATS, MAX_SEATS) == MIN_SEATS:
        raise BadInput("players: with 2, a repeat is certain, and the lesson asks why. Use 3 or 4.")
    game = Arboretum(players=[PERSON, *["greedy"] * (players - 1)])
    kinds, size, answer = len(game.species), len(game.species) * _EACH, repeat_chance(players)
    sizes = sorted(range(MIN_SEATS, MAX_SEATS + 1), key=players.__ne__)
    prediction = chance(
        f"What is the chance that at least two of your {HAND_SIZE} cards are the same species?",
        answer,
        f"Only {pct(1 - answer)} of hands are all different. There are {comb(HAND_SIZE, 2)} pairs "
        "in a hand, and any one of them can match.",
        (),
        KnownMistake(
            "divided-cards-by-species",
            Fraction(HAND_SIZE, kinds),
            "That divides the cards by the species, which counts no outcomes.",
        ),
        KnownMistake(
            "thought-of-one-pair",
            Fraction(1, kinds),
            "That is roughly the chance for one pair of cards.",
        ),
        KnownMistake(
            "either-it-is-or-it-is-not",
            Fraction(1, 2),
            "Coincidences are much more common than they feel.",
        ),
    )
    growing = {n: repeat_chance(players, n) for n in range(1, HAND_SIZE + 1)}
    return Plan(
        settings={"players": players},
        answer=answer,
        situation=(
            f"A game for {players} uses {kinds} species, with {_EACH} cards of each: {size} in "
            f"all. They are shuffled, and you are dealt {HAND_SIZE}."
        ),
        figure=together(
            things("The species", (thing("species", each) for each in game.species)),
            things("Your hand", [UNKNOWN] * HAND_SIZE),
        ),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                "Look at the cards in your hand, and say whether a species repeats. "
                f"Do that for {_HANDS} deals."
            ),
            start=game,
            stops=lambda so_far: True,
            calls=_CALLS,
            says=_judged,
            in_brief=lambda so_far: things("Your hand", map(card, so_far.states[-1].hands[0])),
            again="Deal again",
            calls_it=lambda so_far: yes_or_no(repeats(so_far.states[-1].hands[0])),
        ),
        tally=Tally(
            seen=lambda so_far: (
                [yes_or_no(repeats(so_far.states[-1].hands[0]))] * bool(so_far.call)
            ),
            outcomes={key: Label(words, None) for key, words in _CALLS.items()},
            goal=_HANDS,
            unit="hands",
            focus=YES,
            theory=answer,
            question="In what fraction of your hands did a species repeat?",
        ),
        on_paper=(
            f"Work in pairs. Cut out the cards and shuffle them well. Deal {HAND_SIZE}, and tally "
            f"whether a species repeats. Put them back and shuffle again, for {_HANDS} hands."
        ),
        kit=Markup(),
        cut_outs=materials.cut_outs(map(card, deck(game.species))),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Deal 1 hand, then 10,000. Then try the other numbers of species in the "
                    "menu. Can you find a hand with no repeat in each?"
                ),
                on_paper=(
                    "Add up the tallies of your table, and then of the whole class. Then take "
                    "out species until a repeat is certain. How many are left?"
                ),
                game=game,
                questions=[*map(repeat_question, sizes)],
                follow=(YES,),
                sample_size=30,
            )
        },
        questions=_repeat(game) | _whereabouts(game) | _elsewhere(game),
        explanation=[
            "A repeat can happen in many overlapping ways. Its opposite is simple: every card is "
            "a new species.",
            f"Card by card: {equals(_factors(kinds, HAND_SIZE), 1 - answer)}.",
            f"By counting hands: choose {HAND_SIZE} species in {comb(kinds, HAND_SIZE)} ways, and "
            f"a card of each in {_EACH}⁷ ways. Dividing by all {comb(size, HAND_SIZE):,} hands "
            "gives the same.",
            f"So a repeat has chance {pct(answer)}.",
            f"For {listed(str(len(species_for(n))) for n in sorted(sizes))} species, it is "
            f"{listed(pct(repeat_chance(n)) for n in sorted(sizes))}.",
        ],
        explained=bars(
            growing,
            "chance of a repeat, by the cards dealt",
            (),
            {n: pct(p) for n, p in growing.items()},
        ),
        table=Rounds(
            task=(
                "Now play a few turns. The panel under the board says where any card that "
                "you cannot see may be. How does it change as the pile shrinks?"
            ),
            start=game,
            panels=("unseen",),
        ),
    )


def _judged(so_far: SoFar) -> str:
    species = [each.species.title() for each in so_far.states[-1].hands[0]]
    twice = [name for name in dict.fromkeys(species) if species.count(name) > 1]
    if not so_far.call:
        return "Does your hand repeat a species?"
    verdict = "Yes" if so_far.call == yes_or_no(twice) else "Look again"
    return (
        f"{verdict}: you have {listed(f'more than one {name}' for name in twice)}."
        if twice
        else f"{verdict}: they are all different."
    )


def _factors(kinds: int, cards: int) -> str:
    return " × ".join(f"{(kinds - n) * _EACH}/{kinds * _EACH - n}" for n in range(1, cards))


def _repeat(game: Arboretum) -> dict[str, CheckedQuestion]:
    kinds, size, few = len(game.species), len(game.species) * _EACH, len(species_for(MIN_SEATS))
    upto = partial(all_different, kinds, _EACH)
    hand = [Card(species, VALUES[3 * n % _EACH]) for n, species in enumerate(game.species)]

    def so_far(cards: int) -> Markup:
        return things("Your hand so far", [*map(card, hand[:cards]), UNKNOWN])

    def left(held: int, lit: list[tuple[int, int]] | None = None) -> Markup:
        rows = [
            ["A species that you hold", held * (_EACH - 1)],
            ["A new species", size - held * _EACH],
            ["All", size - held],
        ]
        return together(so_far(held), table(["Still in the deck", "Cards"], rows, lit or []))

    different, returned = upto(HAND_SIZE), Fraction(perm(kinds, HAND_SIZE), kinds**HAND_SIZE)
    return {
        "pairs": count(
            f"Any two of your {HAND_SIZE} cards might match. How many different pairs of cards "
            "are there in a hand?",
            comb(HAND_SIZE, 2),
            f"{HAND_SIZE} × {HAND_SIZE - 1} ÷ 2 = {comb(HAND_SIZE, 2)}. That is a lot of chances "
            "for a match.",
            [
                f"The first card pairs with {HAND_SIZE - 1} others. How many new pairs does the "
                "second card make?"
            ],
            KnownMistake(
                "counted-each-pair-twice",
                perm(HAND_SIZE, 2),
                "The first with the second is the same pair as the second with the first.",
            ),
            KnownMistake(
                "used-only-one-card",
                HAND_SIZE - 1,
                "Those are the first card’s pairs. The other cards pair with each other too.",
            ),
            KnownMistake(
                "split-the-hand-up", HAND_SIZE // 2, "A card can be in more than one of the pairs."
            ),
        ),
        "certain": choice(
            f"A game for {MIN_SEATS} uses only {few} species. How likely is a repeat in "
            f"{HAND_SIZE} cards?",
            {
                "likely": (
                    "Very likely, but a lucky hand could avoid it",
                    f"Try to build that hand. What species is card {HAND_SIZE}?",
                ),
                "certain": ("Certain", ""),
                "less": (
                    "Less likely, since there are fewer cards",
                    "Fewer species make a match easier.",
                ),
            },
            int(repeat_chance(MIN_SEATS) == 1),
            f"{few} cards can all differ, but then the next must match one. This is the "
            "pigeonhole principle.",
            ["Deal the cards in your head, avoiding a repeat for as long as you can."],
        ),
        "second": chance(
            f"Back to {kinds} species, with {_EACH} cards of each. You hold one card. What is the "
            "chance that the second is a different species?",
            upto(2),
            f"{equals(_factors(kinds, 2), upto(2))}.",
            ["How many cards are left? How many of them are of other species?"],
            KnownMistake(
                "put-the-card-back",
                Fraction(kinds - 1, kinds),
                "Your card is no longer in the deck.",
                left(1, [(2, 0)]),
            ),
            KnownMistake(
                "gave-the-opposite",
                1 - upto(2),
                "That is the chance of a match.",
                left(1, [(1, 0), (2, 0)]),
            ),
            figure=so_far(1),
            solved=left(1, [(1, 0), (2, 0)]),
        ),
        "three": chance(
            "Start again with an empty hand. What is the chance that the first 3 cards are all "
            "different species?",
            upto(3),
            f"{equals(_factors(kinds, 3), upto(3))}.",
            [
                "The second card must be new, and then the third must be new too.",
                "Multiply the two chances.",
            ],
            KnownMistake(
                "took-only-the-third-card",
                upto(3) / upto(2),
                "That is for the third card, once the first two differ. They have to differ too.",
                left(2, [(1, 0), (2, 0)]),
            ),
            KnownMistake(
                "put-the-cards-back",
                Fraction(perm(kinds, 3), kinds**3),
                "The cards that you hold are no longer in the deck.",
                left(2, [(2, 0)]),
            ),
            figure=things("Your first cards", [UNKNOWN] * 3),
            solved=left(2, [(1, 0), (2, 0)]),
        ),
        "different": chance(
            f"Carry on. What is the chance that all {HAND_SIZE} cards are different species?",
            different,
            f"{equals(_factors(kinds, HAND_SIZE), different)}.",
            [
                f"With each card, the top of the fraction falls by {_EACH} and the bottom by 1.",
                f"There are {HAND_SIZE - 1} fractions to multiply.",
            ],
            KnownMistake(
                "put-the-cards-back",
                returned,
                "That would be right if each card went back. The bottoms of your fractions "
                "should fall.",
            ),
            KnownMistake(
                "stopped-a-card-early",
                upto(HAND_SIZE - 1),
                f"That is for {HAND_SIZE - 1} cards. One more fraction is needed.",
            ),
            KnownMistake(
                "took-only-the-last-card",
                different / upto(HAND_SIZE - 1),
                "That is the last card alone. Multiply all the fractions.",
                left(HAND_SIZE - 1, [(1, 0), (2, 0)]),
            ),
            figure=things("Your hand", [UNKNOWN] * HAND_SIZE),
        ),
        "repeat": chance(
            "So what is the chance that your hand repeats a species?",
            1 - different,
            f"A hand either repeats or is all different: 100% − {pct(different)} = "
            f"{pct(1 - different)}.",
            ["It is the opposite of “all different”."],
            KnownMistake("gave-the-opposite", different, "That is the chance of no repeat."),
            KnownMistake(
                "put-the-cards-back",
                1 - returned,
                "That would be right if each card went back in the deck.",
            ),
            KnownMistake(
                "added-up-the-pairs",
                comb(HAND_SIZE, 2) * (1 - upto(2)),
                "Adding the pairs’ chances counts a hand again for each match in it.",
            ),
        ),
    }


def _whereabouts(game: Arboretum) -> dict[str, CheckedQuestion]:
    rivals, size = len(game.players) - 1, len(game.species) * _EACH
    unseen, held = size - HAND_SIZE, rivals * HAND_SIZE
    rows = [
        *([f"Rival {n + 1}’s hand", HAND_SIZE] for n in range(rivals)),
        ["The pile", unseen - held],
        ["All", unseen],
    ]
    places, share = partial(table, ["Hidden places", "Cards"], rows), all_from(held, unseen, 1)
    lit = places([*((n, 0) for n in range(rivals)), (rivals + 1, 0)])
    return {
        "oak": chance(
            f"The {size} cards are dealt, {HAND_SIZE} to each of the {rivals + 1} players. You do "
            "not have the Oak 8. What is the chance that one of your rivals holds it?",
            share,
            f"It is as likely to be in any of the {unseen} hidden places, and {held} are in "
            f"rivals’ hands: {chance_words(share)}.",
            ["Count the places where it could be.", "You know that it is not in your hand."],
            KnownMistake(
                "counted-your-own-hand",
                Fraction(held, size),
                "You have seen your own cards, so it is not in those places.",
                lit,
            ),
            KnownMistake(
                "took-one-rival",
                Fraction(HAND_SIZE, unseen),
                f"That is for one rival. You have {rivals}.",
                lit,
            ),
            KnownMistake(
                "counted-hands-not-cards",
                Fraction(rivals, rivals + 1),
                "The pile holds many more cards than a hand does.",
                lit,
                label="counted hands, not cards",
            ),
            solved=lit,
        )
    }


def _elsewhere(game: Arboretum) -> dict[str, CheckedQuestion]:
    size, months = len(game.species) * _EACH, Fraction(perm(12, 5), 12**5)
    none = all_from(size - _EACH, size, HAND_SIZE)
    one = Fraction(_EACH * comb(size - _EACH, HAND_SIZE - 1), comb(size, HAND_SIZE))
    return {
        "choose": count(
            "In how many ways can you choose 3 of 8 books to take on holiday? Their order does "
            "not matter.",
            comb(8, 3),
            f"8 × 7 × 6 = {perm(8, 3)} counts each set in its 6 orders, so there are {comb(8, 3)}.",
            [
                "Count the ways to pick them in order.",
                "In how many orders can one set of 3 be picked?",
            ],
            KnownMistake(
                "let-the-order-matter",
                perm(8, 3),
                "That counts the same three books in every order.",
            ),
            KnownMistake("allowed-repeats", 8**3, "You cannot take the same book twice."),
            KnownMistake(
                "multiplied-the-two-numbers",
                8 * 3,
                "Pick them one at a time: 8 ways, then 7, then 6.",
            ),
        ),
        "months": chance(
            "Five people meet. Take all 12 birth months as equally likely. What is the chance "
            "that at least two share a month?",
            1 - months,
            f"{equals('1 − 11/12 × 10/12 × 9/12 × 8/12', 1 - months)}.",
            [
                "Find the chance that all five differ.",
                "A month is not used up, so every fraction is out of 12.",
            ],
            KnownMistake(
                "divided-people-by-months",
                Fraction(5, 12),
                "That counts no outcomes. Go by the chance that they all differ.",
            ),
            KnownMistake("gave-the-opposite", months, "That is the chance that they all differ."),
            KnownMistake(
                "added-up-the-pairs",
                Fraction(comb(5, 2), 12),
                "Adding the pairs’ chances counts a group again for each match in it.",
            ),
        ),
        "stretch": chance(
            f"You are dealt {HAND_SIZE} of the {size} cards. What is the chance that you get at "
            f"least two of the {_EACH} Oaks?",
            1 - none - one,
            f"No Oak: C({size - _EACH}, {HAND_SIZE}) ÷ C({size}, {HAND_SIZE}) is {pct(none)}. One "
            f"Oak: {_EACH} × C({size - _EACH}, {HAND_SIZE - 1}) ÷ C({size}, {HAND_SIZE}) is "
            f"{pct(one)}. That leaves {pct(1 - none - one)}. A particular coincidence is much "
            "rarer than some coincidence.",
            [
                "The opposite is no Oak, or exactly one.",
                f"Count those hands with combinations, and divide by C({size}, {HAND_SIZE}).",
            ],
            KnownMistake(
                "forgot-exactly-one",
                1 - none,
                "That is at least one Oak. Take off the hands with exactly one.",
            ),
            KnownMistake(
                "took-any-species",
                repeat_chance(len(game.players)),
                "That is for a repeat of any species. This must be Oaks.",
            ),
        ),
    }
