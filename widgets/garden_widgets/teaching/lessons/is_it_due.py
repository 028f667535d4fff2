"""Lesson 4: with and without replacement."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from garden_engines import AppleGo, BadInput, Record
from garden_engines.apple_go.setup import DIE, PILE, SNAIL, Face, Pile
from garden_engines.problems.counting import all_from
from garden_engines.problems.snails import (
    LEFT,
    after_a_run,
    asked,
    cards_without_left,
    next_card,
    snail_chance,
    usual_run,
)
from garden_widgets.teaching.lessons.apple_go import (
    card,
    die_code,
    die_figure,
    face,
    faces_of,
    pile_cut_outs,
    pile_figure,
    rolls_in,
    snail_tally,
)
from garden_widgets.teaching.model.figures import UNKNOWN, Fork, table, things, together, tree
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, SoFar, assumed
from garden_widgets.teaching.model.questions import CheckedQuestion, KnownMistake, chance, choice
from garden_widgets.teaching.model.tasks import tree_of_draws
from garden_widgets.teaching.model.wording import chance_words, equals, pct

_ROLLS, _LONGEST_RUN, _CARDS = 15, 5, 10


def plan(die: Sequence[Face] = DIE, pile: Mapping[str, int] | Pile = PILE) -> Plan:
    game = AppleGo(die=die, pile=pile)
    p, lefts, size = snail_chance(game), game.pile.left, sum(game.pile)
    if lefts < 2 or size - lefts < 4:
        raise BadInput("pile: this lesson needs at least 2 left cards, and at least 4 others.")
    run, gone = (
        usual_run(game, _LONGEST_RUN),
        cards_without_left(game, min(_CARDS, size - lefts - 1)),
    )
    fresh, due = asked(game, "card").exact()[LEFT], next_card(game, gone).exact()[LEFT]
    dots = [each for each in faces_of(game) if each != SNAIL]
    runs = together(
        things(
            f"The last {run} rolls",
            [*(face(dots[3 * n % len(dots)]) for n in range(run)), UNKNOWN],
            named=False,
        ),
        things(
            f"The first {len(gone)} cards, which stay out", [*map(card, gone), UNKNOWN], named=False
        ),
    )
    prediction = choice(
        "Which is now more likely than it was at the start?",
        {
            "both": (
                "Both: a Snail on the next roll, and a Left on the next card",
                "That is true of the pile, but the die is just as it was.",
            ),
            "snail": (
                "Only the Snail",
                "The die is just as it was. It is the pile that has changed.",
            ),
            "card": ("Only the Left card", ""),
            "neither": (
                "Neither: chance has no memory",
                "The die has none. But the pile does: its cards stay out.",
            ),
        },
        1 + (due > fresh),
        f"A Snail stays at {pct(p)}. A Left rises from {pct(fresh)} to {pct(due)}.",
    )
    return Plan(
        settings={"die": game.die, "pile": game.pile._asdict()},
        answer=due,
        facts={"cards gone": len(gone)},
        situation=(
            f"The die has gone {run} rolls with no Snail. A shuffled pile of {size} cards, with "
            f"{lefts} Lefts in it, has gone {len(gone)} cards with no Left. Your partner says: "
            "“They are both due!”"
        ),
        figure=runs,
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                "Roll, and watch the pile’s chances change. The tally counts each roll that comes "
                "after dots."
            ),
            start=game,
            panels=("pile",),
        ),
        tally=snail_tally(
            game,
            _ROLLS,
            "Each of these rolls came just after one that was not a Snail. What fraction of "
            "them were Snails?",
            _after_dots,
        ),
        on_paper=(
            "Roll an ordinary die, and read it by this code. Tally a roll only if the one before "
            f"it was not a Snail, until you have {_ROLLS}. Then cut out the cards, take away the "
            f"{len(gone)} in the picture, and shuffle the rest."
        ),
        kit=die_code(game),
        cut_outs=pile_cut_outs(game),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Run 10,000 trials of each question in the menu. Does a run change the die, "
                    "or the pile?"
                ),
                on_paper=(
                    "Pool the class’s rolls here. Then each of you: look at the top card of the "
                    "smaller pile, put it back and shuffle, ten times. Pool the class’s Lefts on "
                    "the board."
                ),
                game=game,
                questions=[
                    asked(game, "die"),
                    after_a_run(game, run),
                    asked(game, "card"),
                    next_card(game, gone),
                ],
                follow=(SNAIL, LEFT),
                sample_size=100,
            )
        },
        questions=_next_one(game, run, gone)
        | _two_cards(game)
        | _elsewhere(game)
        | {"tree": _filling(game)},
        explanation=[
            f"The die still has the same 6 faces, so a Snail is still {chance_words(p)}.",
            f"At the start, {lefts} of {size} cards are Lefts: {pct(fresh)}.",
            f"Then {len(gone)} other cards go. The {lefts} Lefts are among only "
            f"{size - len(gone)}: {pct(due)}.",
            f"If each card had been put back, a Left would still be {pct(fresh)}, like the die.",
        ],
        explained=table(
            ["", "At the start", "After the run"],
            [["Snail on the die", pct(p), pct(p)], ["Left from the pile", pct(fresh), pct(due)]],
            [(1, 1)],
        ),
        table=Rounds(
            task=(
                "On this table every card is put back. Play a few turns, and watch the pile’s "
                "chances. "
                "What is different from your first game?"
            ),
            start=partial(Record, AppleGo(die=die, pile=pile, replace=True)),
            panels=("pile",),
        ),
        assumed=assumed(game, "die", "pile"),
    )


def _after_dots(so_far: SoFar) -> list[str]:
    return [this for last, this in pairwise(rolls_in(so_far)) if last != SNAIL]


def _next_one(game: AppleGo, run: int, gone: tuple[str, ...]) -> dict[str, CheckedQuestion]:
    p, lefts, size = snail_chance(game), game.pile.left, sum(game.pile)
    rest, due = size - len(gone), next_card(game, gone).exact()[LEFT]
    piles = partial(pile_figure, {"At the start": game.pile, "Now": game.pile.plus(gone, -1)})
    lit = die_figure(game, SNAIL, caption="The die, after any run")
    return {
        "fresh": chance(
            "The pile is full and shuffled. What is the chance that the top card is a Left?",
            Fraction(lefts, size),
            f"{equals(f'{lefts}/{size}', Fraction(lefts, size))}.",
            ["Each card is as likely as any other to be on top."],
            KnownMistake(
                "gave-each-kind-an-equal-share",
                Fraction(1, 4),
                "The kinds have different numbers of cards. Count cards.",
                pile_figure({"Cards": game.pile}, [(0, 0), (4, 0)]),
            ),
            KnownMistake(
                "divided-by-the-other-cards",
                Fraction(lefts, size - lefts),
                "Divide by all the cards.",
            ),
            figure=pile_figure({"Cards": game.pile}),
        ),
        "memory": choice(
            "Think of the die and the pile after their runs. What has really changed?",
            {
                "die": ("The die’s faces", "Pick the die up. It has the same faces as before."),
                "pile": ("The cards in the pile", ""),
                "both": ("Both", "Does a roll take a face off the die?"),
                "neither": ("Neither", "Where are the cards that were drawn?"),
            },
            1,
            "A drawn card stays out of the pile. A rolled face stays on the die.",
            [
                "If a stranger walked in now, could they tell from the die what had been rolled? "
                "From the pile?"
            ],
        ),
        "roll": chance(
            f"The last {run} rolls had no Snail. What is the chance that the next roll is a Snail?",
            p,
            f"The die has not changed: {chance_words(p)}.",
            ["Which faces does the die have now?"],
            KnownMistake(
                "thought-that-it-was-due",
                1 - (1 - p) ** (run + 1),
                f"That is the chance of some Snail in {run + 1} rolls, before any is made. But "
                f"{run} of them are over.",
                lit,
            ),
            KnownMistake(
                "thought-that-it-was-certain",
                1,
                "The die does not owe you a Snail. Its other faces are still there.",
                lit,
            ),
            KnownMistake(
                "gave-the-chance-of-the-whole-run",
                (1 - p) ** run * p,
                "That is the chance of the whole run, from its start. The run has already "
                "happened.",
                lit,
            ),
            KnownMistake(
                "raised-it-to-a-half", Fraction(1, 2), "Waiting does not add a Snail face.", lit
            ),
            figure=die_figure(game),
            solved=lit,
        ),
        "card": chance(
            f"{len(gone)} cards have been drawn from the full pile, and kept out. None was a "
            "Left. What is the chance that the next card is a Left?",
            due,
            f"All {lefts} Lefts are still there, among {rest} cards: "
            f"{equals(f'{lefts}/{rest}', due)}.",
            ["How many cards are in the pile now? How many of them are Lefts?"],
            KnownMistake(
                "forgot-the-cards-that-are-out",
                Fraction(lefts, size),
                "That was the chance at the start. The pile is smaller now.",
                piles([(4, 1)]),
            ),
            KnownMistake(
                "took-lefts-away-too",
                Fraction(max(lefts - len(gone), 0), rest),
                "None of the cards that went was a Left.",
                piles([(0, 1)]),
                label="took Lefts away too",
            ),
            KnownMistake(
                "took-one-card-away",
                Fraction(lefts, size - 1),
                f"{len(gone)} cards have gone, not one.",
                piles([(4, 1)]),
            ),
            figure=pile_figure({"At the start": game.pile}),
            solved=piles([(0, 1), (4, 1)]),
        ),
    }


def _filling(game: AppleGo) -> CheckedQuestion:
    lefts, size = game.pile.left, sum(game.pile)
    text = (
        f"The full pile has {size} cards, and {lefts} are Lefts. You draw one, keep it out, and "
        "draw another. Fill in the tree."
    )
    return tree_of_draws(text, card(LEFT), lefts, size, False, ("aa", "ab", "ba", "bb"))


def _two_cards(game: AppleGo) -> dict[str, CheckedQuestion]:
    lefts, size = game.pile.left, sum(game.pile)
    others, two, back = size - lefts, all_from(lefts, size, 2), Fraction(lefts, size) ** 2

    def draws(out: int | None) -> Fork:
        """`out` is how many cards stay out after the first draw, if that may be shown."""

        def second(left: int, other: int, key: str) -> list[Fork]:
            on = ["?" if out is None else f"{n}/{left + other}" for n in (left, other)]
            return [Fork("Left", along=on[0], key=key), Fork("Other", along=on[1])]

        return Fork(
            "Full pile",
            then=[
                Fork(
                    "Left",
                    along=f"{lefts}/{size}",
                    then=second(lefts - (out or 0), others, "both"),
                    key="both",
                ),
                Fork(
                    "Other", along=f"{others}/{size}", then=second(lefts, others - (out or 0), "")
                ),
            ],
        )

    kept, returned = tree(draws(1), ["both"]), tree(draws(0), ["both"])
    return {
        "two": chance(
            "You draw 2 cards from the full pile, and keep them out. What is the chance that "
            "both are Lefts?",
            two,
            f"{equals(f'{lefts}/{size} × {lefts - 1}/{size - 1}', two)}.",
            [
                "After one Left has gone, how many Lefts and how many cards remain?",
                "Multiply along the top branches.",
            ],
            KnownMistake(
                "put-the-card-back",
                back,
                "That has the first card back in the pile. Look at the second branch.",
                kept,
            ),
            KnownMistake(
                "changed-only-the-total",
                Fraction(lefts**2, size * (size - 1)),
                "The card that went was a Left, so there is one Left fewer too.",
                kept,
            ),
            KnownMistake(
                "changed-only-the-lefts",
                Fraction(lefts * (lefts - 1), size**2),
                "The whole pile is one card smaller too.",
                kept,
                label="changed only the Lefts",
            ),
            KnownMistake(
                "added",
                Fraction(lefts, size) + Fraction(lefts - 1, size - 1),
                "Two Lefts are harder to get than one. Multiply along the branches.",
                kept,
            ),
            figure=tree(draws(None)),
            solved=kept,
        ),
        "put-back": chance(
            "Now the first card is put back, and the pile is shuffled again. What is the chance "
            "of two Lefts?",
            back,
            f"{equals(f'{lefts}/{size} × {lefts}/{size}', back)}. The pile now acts like a die.",
            ["What is in the pile for the second draw?"],
            KnownMistake(
                "kept-the-card-out",
                two,
                "This time the second draw is from the full pile.",
                returned,
            ),
            KnownMistake(
                "added", Fraction(2 * lefts, size), "Multiply along the branches.", returned
            ),
            figure=tree(draws(None)),
            solved=returned,
        ),
    }


def _elsewhere(game: AppleGo) -> dict[str, CheckedQuestion]:
    lefts, size, half = game.pile.left, sum(game.pile), Fraction(1, 2)
    none = all_from(size - lefts, size, 4)
    factors = " × ".join(f"{size - lefts - n}/{size - n}" for n in range(4))
    return {
        "coin": chance(
            "A fair coin has landed heads 4 times in a row. What is the chance of tails on the "
            "next toss?",
            half,
            "The coin has not changed.",
            ["Is a coin like the die, or like the pile?"],
            KnownMistake(
                "thought-that-it-was-due",
                1 - half**5,
                "That is the chance of some tail in 5 tosses, before any is made.",
            ),
            KnownMistake(
                "gave-the-chance-of-the-whole-run",
                half**5,
                "That is the chance of all five results. Four have already happened.",
            ),
            KnownMistake("thought-that-it-was-certain", 1, "The coin does not owe you a tail."),
        ),
        "sweets": chance(
            "A bag has 4 mints and 6 toffees. You eat 3 sweets, and all are toffees. What is "
            "the chance that the next one is a mint?",
            all_from(4, 7, 1),
            f"4 of the 7 that remain: {chance_words(all_from(4, 7, 1))}.",
            ["What is in the bag now?"],
            KnownMistake(
                "forgot-the-sweets-that-are-gone",
                Fraction(4, 10),
                "Eaten sweets do not go back in the bag.",
            ),
            KnownMistake("took-mints-away", Fraction(1, 7), "It was toffees that you ate."),
        ),
        "stretch": chance(
            f"You draw 4 cards from the full pile of {size}, which has {lefts} Lefts, and keep "
            "them out. What is the chance of at least one Left?",
            1 - none,
            f"{equals(f'1 − {factors}', 1 - none)}.",
            [
                "First find the chance of no Left at all.",
                "Multiply four fractions, each with one card fewer. Take that from 1.",
            ],
            KnownMistake(
                "put-the-cards-back",
                1 - Fraction(size - lefts, size) ** 4,
                "That has each card put back.",
            ),
            KnownMistake(
                "added",
                Fraction(4 * lefts, size),
                "Adding counts a hand twice if it has two Lefts.",
            ),
            KnownMistake("gave-the-opposite", none, "That is the chance of no Left."),
        ),
    }
