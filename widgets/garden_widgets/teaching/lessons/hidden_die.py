"""Lesson 1: relative frequency and the long run."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from markupsafe import Markup

from garden_engines import AppleGo, Dist
from garden_engines.apple_go.setup import DIE, FACES, SNAIL, Face
from garden_engines.checks import listed
from garden_engines.problems.counting import binomial
from garden_engines.problems.snails import asked, snail_chance
from garden_engines.trials.bags import Drawn
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.apple_go import die_code, die_figure, face, faces_of, rolls_in
from garden_widgets.teaching.model.figures import UNKNOWN, named, table, things, together
from garden_widgets.teaching.model.mistakes import opposite
from garden_widgets.teaching.model.plan import (
    LessonExperiment,
    Plan,
    Rounds,
    Tally,
    assumed,
    sample,
)
from garden_widgets.teaching.model.questions import (
    CheckedQuestion,
    KnownMistake,
    chance,
    choice,
    count,
)
from garden_widgets.teaching.model.tasks import Placed, on_the_scale
from garden_widgets.teaching.model.wording import chance_words, decimal, equals, pct

_ROLLS, _LONG_RUN = 20, 6_000


def plan(die: Sequence[Face] = DIE) -> Plan:
    game = AppleGo(die=die)
    p, kinds = snail_chance(game), tuple(str(each) for each in FACES if each in game.die)
    roll, snails = replace(asked(game, "die"), outcomes=kinds), game.die.count(SNAIL)
    shares = [
        f"“{face(kind).text}” is on {several(int(roll.exact()[kind] * 6), 'face')}"
        for kind in kinds
    ]
    prediction = chance(
        "In many rolls, what fraction do you think will be Snails?",
        p,
        f"The Snail is on {snails} of the 6 faces.",
        (),
        _one_each(len(kinds)),
        KnownMistake(
            "took-one-face", Fraction(1, 6), "That would need the Snail to be on one face only."
        ),
        KnownMistake(
            "either-it-is-or-it-is-not",
            Fraction(1, 2),
            "“Snail” and “no Snail” need not be equally likely.",
        ),
    )
    from_faces = _from_faces(game, p, kinds)
    return Plan(
        settings={"die": game.die},
        answer=p,
        situation=(
            f"The die has 6 faces, but only {len(kinds)} kinds of face. Each kind is on it at "
            "least once. How many faces there are of each kind is a secret."
        ),
        figure=together(
            things("The kinds of face", map(face, kinds)), things("The six faces", [UNKNOWN] * 6)
        ),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(f"Roll the die, and steer your Worm. Your tally needs {_ROLLS} rolls."),
            start=game,
            secret=True,
        ),
        tally=Tally(
            seen=rolls_in,
            outcomes={kind: face(kind) for kind in kinds},
            goal=_ROLLS,
            unit="rolls",
            focus=SNAIL,
            theory=p,
            question="What fraction of your rolls were Snails? This is their relative frequency.",
        ),
        on_paper=(
            "Work in threes. One of you is the keeper, and gets a secret code from your teacher. "
            "The keeper rolls an ordinary die out of sight, and calls out what the code says. "
            f"Tally {_ROLLS} calls."
        ),
        kit=Markup(),
        teachers_kit=together(*[die_code(game)] * 10),
        experiments={
            "trials": LessonExperiment(
                task=("Run 1 roll, then 10, then 1,000. When does the line stop jumping about?"),
                game=game,
                questions=[roll],
                follow=(SNAIL,),
                hidden_until="faces",
                shown_by=(*from_faces, "place"),
            )
        },
        questions=_from_rolls(roll, p) | from_faces | _elsewhere() | {"place": _on_the_scale(game)},
        printed=dict.fromkeys(
            ("snail", "dots", "expect", "place"),
            things("Ask your keeper for the code, and draw the faces", [Label("", None)] * 6),
        ),
        explanation=[
            f"The 6 faces are equally likely, and the Snail is on {snails}: "
            f"{equals(f'{snails}/6', p)}.",
            f"{listed(shares)}. Kinds are equally likely only if they have equally many faces.",
            "The table shows one long run. Early on, its relative frequency can be far from the "
            "chance. Later it stays close.",
        ],
        explained=together(die_figure(game, SNAIL), _long_run(roll, p)),
        table=Rounds(
            task=(
                "The game’s own panel is on now. Find the Snail’s chance on the first branches "
                "of the tree. Press a number to see its working."
            ),
            start=game,
            panels=("tree",),
        ),
        assumed=assumed(game, "die"),
    )


def _one_each(kinds: int) -> KnownMistake:
    return KnownMistake(
        "gave-each-kind-an-equal-share",
        Fraction(1, kinds),
        f"That gives each of the {kinds} kinds an equal share. It is the faces that are equally "
        "likely, and a kind may have more than one.",
    )


def _long_run(roll: Drawn, p: Fraction) -> Markup:
    seen = {n: sample(roll, n)[SNAIL] for n in (10, 100, 1_000, 10_000)}
    rows = ([f"{n:,}", f"{k:,}", pct(Fraction(k, n))] for n, k in seen.items())
    return table(["Rolls", "Snails", "Relative frequency"], [*rows, ["The chance", "", pct(p)]])


def _from_rolls(roll: Drawn, p: Fraction) -> dict[str, CheckedQuestion]:
    few, many, run = sample(roll, 10, 4)[SNAIL], sample(roll, 40, 2)[SNAIL], sample(roll, _LONG_RUN)
    groups = partial(table, ["", "Rolls", "Snails"], [["Group A", 10, few], ["Group B", 40, many]])
    tally = partial(table, ["Face", "Times"], [[named(face(k)), f"{n:,}"] for k, n in run.items()])
    share, snails = Fraction(run[SNAIL], _LONG_RUN), int(6 * p)
    return {
        "pool": chance(
            "Two groups put their results together. What is the relative frequency of a Snail in "
            "all their rolls?",
            Fraction(few + many, 50),
            f"There were {few} + {many} Snails in 10 + 40 rolls: "
            f"{equals(f'{few + many}/50', Fraction(few + many, 50))}.",
            ["Add up the Snails. Then add up the rolls."],
            KnownMistake(
                "averaged-the-two-fractions",
                (Fraction(few, 10) + Fraction(many, 40)) / 2,
                "That gives both groups the same weight, but B rolled four times as often. Add "
                "the counts first.",
                groups([(0, 0), (1, 0)]),
            ),
            KnownMistake(
                "added-the-two-fractions",
                Fraction(few, 10) + Fraction(many, 40),
                "Add the counts, not the fractions.",
                groups([(0, 1), (1, 1)]),
            ),
            KnownMistake("gave-the-chance", p, "Use only the numbers in the table."),
            figure=groups(),
        ),
        "trust": choice(
            "Three students each estimate the Snail’s chance from their own rolls. Whose "
            "estimate should you trust most?",
            {
                "ten": (
                    "The one with 10 rolls",
                    "In 10 rolls, one Snail more or fewer moves the estimate by a whole tenth.",
                ),
                "thousand": ("The one with 1,000 rolls", ""),
                "hundred": (
                    "The one with 100 rolls",
                    "That beats 10 rolls. Can you do better still?",
                ),
                "all": (
                    "All are as good, since it is the same die",
                    "The die is the same, but luck has more say in a short run.",
                ),
            },
            1,
            "The more rolls, the closer a relative frequency tends to lie to the chance.",
            ["Compare how much 10 rolls can differ from the next 10."],
        ),
        "faces": count(
            f"A computer rolled the die {_LONG_RUN:,} times. How many of its 6 faces do you think "
            "are Snails?",
            snails,
            f"{run[SNAIL]:,} of {_LONG_RUN:,} is {pct(share)}, and {pct(share)} of 6 faces is "
            f"about {decimal(6 * share)}. The nearest whole number is {snails}.",
            [
                f"One face should come up about {_LONG_RUN // 6:,} times in {_LONG_RUN:,} rolls.",
                f"How many lots of {_LONG_RUN // 6:,} are in the Snail’s count?",
            ],
            KnownMistake(
                "took-one-face",
                1,
                f"One face would come up about {_LONG_RUN // 6:,} times. Compare the Snail’s "
                "count.",
                tally([(len(run) - 1, 0)]),
            ),
            KnownMistake(
                "gave-the-count-of-rolls",
                run[SNAIL],
                "That counts rolls. The die has only 6 faces.",
            ),
            figure=tally(),
        ),
    }


def _from_faces(game: AppleGo, p: Fraction, kinds: tuple[str, ...]) -> dict[str, CheckedQuestion]:
    snails, dots = game.die.count(SNAIL), [kind for kind in kinds if kind != SNAIL]
    plain, lit, rest = die_figure(game), die_figure(game, SNAIL), die_figure(game, *dots)
    expected = int(90 * p)
    return {
        "snail": chance(
            "The die’s faces are no longer secret. What is the chance of a Snail?",
            p,
            f"{snails} of the 6 equally likely faces: {equals(f'{snails}/6', p)}.",
            ["Count the Snail faces, and count all the faces."],
            replace(_one_each(len(kinds)), figure=lit),
            KnownMistake(
                "divided-by-the-other-faces",
                Fraction(snails, 6 - snails),
                "Divide by all 6 faces, not only by the others.",
                lit,
            ),
            KnownMistake(
                "took-one-face",
                Fraction(1, 6),
                "That is the chance of one face. Count every Snail.",
                lit,
            ),
            figure=plain,
            solved=lit,
        ),
        "dots": chance(
            "What is the chance that a roll is not a Snail?",
            1 - p,
            f"{equals(f'1 − {p}', 1 - p)}. The chances of “it happens” and “it does not” add up "
            "to 1.",
            ["Count the faces with dots, or take the Snail’s chance away from 1."],
            KnownMistake(
                "counted-kinds",
                Fraction(len(dots), len(kinds)),
                "That counts kinds of face. Count the faces themselves.",
                rest,
            ),
            opposite(1 - p, "it is a Snail", rest),
            figure=plain,
            solved=rest,
        ),
        "expect": count(
            "A class rolls this die 90 times. About how many Snails should they expect?",
            expected,
            f"{p} × 90 = {expected}.",
            [
                "Each face should come up about once in 6 rolls.",
                "Multiply the chance by the number of rolls.",
            ],
            KnownMistake("took-one-face", 15, "That is for one face. How many are Snails?", lit),
            KnownMistake("took-half", 45, "That would need half of the faces to be Snails.", lit),
            figure=plain,
        ),
        "exactly": choice(
            f"The class gets {expected + 3} Snails in those 90 rolls. What does that show?",
            {
                "unfair": (
                    "The die is not fair",
                    f"Even a fair die gives exactly {expected} only "
                    f"{pct(binomial(90, p)[expected])} of the time.",
                ),
                "make-up": (
                    "The next rolls will have fewer Snails, to make up",
                    "The die has no memory. Later rolls make an early extra matter less, but "
                    "they do not cancel it.",
                ),
                "varies": ("Nothing odd: counts vary around what is expected", ""),
            },
            2,
            f"Exactly {expected} happens only {pct(binomial(90, p)[expected])} of the time. A few "
            "more or fewer is usual.",
            ["Did everyone in your class get the same tally?"],
        ),
    }


def _on_the_scale(game: AppleGo) -> CheckedQuestion:
    events = {
        "snail": (Label("A Snail", face(SNAIL).art), [SNAIL]),
        "three": (face("3"), ["3"]),
        "dots": (Label("Any dots", None), ["1", "2", "3"]),
    }
    placed = {
        part: Placed(label, sum(map(faces_of(game).count, faces)), 6, die_figure(game, *faces))
        for part, (label, faces) in events.items()
    }
    return on_the_scale(
        "Place the chance of each on the probability scale.", placed, die_figure(game), 6
    )


def _elsewhere() -> dict[str, CheckedQuestion]:
    bag, lefts = Dist({"red": 5, "blue": 3, "green": 2}), Fraction(139, 400)
    return {
        "bag": chance(
            "A bag holds 5 red counters, 3 blue and 2 green. You take one without looking. What "
            "is the chance that it is blue?",
            bag["blue"],
            f"3 of the 10 counters: {chance_words(bag['blue'])}.",
            ["What is equally likely here: the colours, or the counters?"],
            KnownMistake(
                "gave-each-colour-an-equal-share",
                Fraction(1, len(bag)),
                "There are three colours, but they have different numbers of counters.",
            ),
            KnownMistake(
                "divided-by-the-other-counters",
                bag["blue"] / (1 - bag["blue"]),
                "Divide by all the counters.",
            ),
        ),
        "pin": chance(
            "A drawing pin is dropped 200 times. It lands point up 124 times. Estimate the "
            "chance that it lands point up.",
            Fraction(124, 200),
            "There is nothing equally likely to count, so use the relative frequency: "
            f"{equals('124/200', Fraction(124, 200))}.",
            ["Use the relative frequency."],
            KnownMistake(
                "two-outcomes-so-half-each",
                Fraction(1, 2),
                "There are two ways to land, but nothing makes them equally likely.",
                label="two outcomes, so half each",
            ),
        ),
        "stretch": count(
            "A pile has 20 cards. You draw one, look, put it back and shuffle. In 400 draws you "
            "see a Left card 139 times. How many Left cards is the pile most likely to hold?",
            round(20 * lefts),
            f"139/400 of 20 cards is {decimal(20 * lefts)}, so {round(20 * lefts)} cards.",
            [
                "Find the relative frequency first.",
                "Take that share of 20, and go to the nearest whole card.",
            ],
            KnownMistake("rounded-down", int(20 * lefts), "Go to the nearest whole number."),
        ),
    }
