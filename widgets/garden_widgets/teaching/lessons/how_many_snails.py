"""Lesson 12: expected frequency, and how far real counts stray."""

from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from garden_engines import AppleGo, Dist
from garden_engines.apple_go.setup import DIE, SNAIL, Face
from garden_engines.problems.counting import at_least, binomial
from garden_engines.problems.events import event, repeated
from garden_engines.problems.snails import asked, snail_chance
from garden_engines.trials.bags import Valued
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.apple_go import die_code, die_figure, snail_tally
from garden_widgets.teaching.model.dot_figure import dots_in_range, typical_counts
from garden_widgets.teaching.model.figures import bars
from garden_widgets.teaching.model.hands_on.base import Made
from garden_widgets.teaching.model.hands_on.line import Span, counts_in, spanning
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, assumed
from garden_widgets.teaching.model.questions import (
    CheckedQuestion,
    KnownMistake,
    OpenEnded,
    by_hand,
    chance,
    choice,
    count,
)
from garden_widgets.teaching.model.wording import equals, pct

_ROLLS, _CLASS = 12, 30
_COUNTS = range(_ROLLS + 1)
_MOST, _NEARLY = Fraction(9, 10), Fraction(17, 20)
_AXIS = f"Snails in {_ROLLS} rolls"


def plan(die: Sequence[Face] = DIE) -> Plan:
    game = AppleGo(die=die)
    p, snails = snail_chance(game), game.die.count(SNAIL)
    counts, expected = binomial(_ROLLS, p), int(p * _ROLLS)
    one = event("snail", "", asked(game, "die").bags, lambda faces: faces[0] == SNAIL)
    trials, usual = (
        repeated(one, _ROLLS, f"How many Snails in {_ROLLS} rolls?", "Snails"),
        _narrowest(counts),
    )
    return Plan(
        settings={"die": game.die},
        answer=Fraction(expected),
        situation=f"Everyone in a class rolls this die {_ROLLS} times, and counts their Snails.",
        figure=die_figure(game),
        predictions={"prediction": _range(counts, expected)},
        play=Rounds(
            task=f"Roll {_ROLLS} times, and steer your Worm. Will your count be in your range?",
            start=game,
        ),
        tally=snail_tally(game, _ROLLS),
        counts=trials,
        on_paper=(
            f"Roll an ordinary die {_ROLLS} times, and read it by this code. Is your count of "
            "Snails in your range?"
        ),
        kit=die_code(game),
        experiments={
            "trials": LessonExperiment(
                task=(
                    f"Each trial is {_ROLLS} rolls. Run 1, then 10, then 1,000. Which counts are "
                    "common?"
                ),
                on_paper=(
                    "Add your count of Snails to the class’s dot plot on the board. How many of "
                    "the "
                    "dots are in your range? Then add up the tallies."
                ),
                game=game,
                questions=[trials],
            )
        },
        questions=_expecting(game, p) | _straying(trials, p) | _elsewhere(p),
        explanation=[
            f"The Snail is on {snails} of the 6 faces, so expect {snails}/6 × {_ROLLS} = "
            f"{expected} Snails.",
            f"But exactly {expected} happens only {pct(counts[expected])} of the time.",
            f"From {usual[0]} to {usual[-1]} happens {pct(_within(counts, usual))} of the time. "
            "The expected count is the middle of a spread.",
        ],
        explained=bars(counts, _AXIS, usual, {expected: pct(counts[expected])}),
        table=Rounds(
            task="The game’s own panel is on now. Find the Snail’s chance on the first branches.",
            start=game,
            panels=("tree",),
        ),
        assumed=assumed(game, "die"),
    )


def _within(counts: Dist[int], span: range) -> Fraction:
    return counts.chance(span.__contains__)


def _narrowest(counts: Dist[int]) -> range:
    """Of the ranges that hold nine counts in ten."""
    spans = (range(low, high + 1) for low in _COUNTS for high in _COUNTS[low:])
    enough = (span for span in spans if _within(counts, span) >= _MOST)
    return min(enough, key=lambda span: (len(span), -_within(counts, span)))


def _range(counts: Dist[int], expected: int) -> CheckedQuestion:
    usual = _narrowest(counts)

    def fault(made: Made) -> str:
        span = counts_in(made)
        if _within(counts, span) >= _NEARLY:
            return "too-wide" * (len(span) > len(usual) + 2)
        return (
            "expected-exactly"
            if [*span] == [expected]
            else "too-narrow"
            if expected in span
            else "missed-the-middle"
        )

    def remark(made: Made) -> str:
        return f"Your range holds {pct(_within(counts, counts_in(made)))} of all counts."

    away = range(_ROLLS - 1, _ROLLS + 1) if expected <= _ROLLS / 2 else range(2)
    return by_hand(
        "Mark a range that will hold about 9 in 10 of their counts. Make it as narrow as you dare.",
        Span.of(_COUNTS, "Snails"),
        spanning(usual),
        f"From {usual[0]} to {usual[-1]} holds {pct(_within(counts, usual))} of all counts. A "
        "range much like it is right too.",
        (),
        KnownMistake(
            "expected-exactly",
            spanning(range(expected, expected + 1)),
            f"{expected} is the expected count, but most people get another.",
        ),
        KnownMistake(
            "too-narrow", spanning(range(expected, expected + 2)), "Counts stray further than that."
        ),
        KnownMistake("missed-the-middle", spanning(away), f"The counts gather around {expected}."),
        KnownMistake("too-wide", spanning(_COUNTS), "That is safe, but a narrower range would do."),
        open_ended=OpenEnded(fault, remark),
    )


def _expecting(game: AppleGo, p: Fraction) -> dict[str, CheckedQuestion]:
    snails, plain, lit = game.die.count(SNAIL), die_figure(game), die_figure(game, SNAIL)

    def expect(
        text: str, rolls: int, faces: int, figure: Markup, *more: KnownMistake
    ) -> CheckedQuestion:
        answer = faces * rolls // 6
        return count(
            text,
            answer,
            f"Each face should come up about {rolls // 6} times, and {several(faces, 'face')} "
            f"will do: {faces}/6 × {rolls} = {answer}.",
            [
                f"About how often should each face come up in {rolls} rolls?",
                "How many faces will do?",
            ],
            *more,
            KnownMistake(
                "took-one-face", rolls // 6, "That is for one face. Count the lit ones.", figure
            ),
            KnownMistake("took-half", rolls // 2, "That would need half of the faces.", figure),
            KnownMistake(
                "counted-the-others", rolls - answer, "That is for the other faces.", figure
            ),
            figure=plain,
            solved=figure,
        )

    return {
        "expect": expect(
            f"About how many Snails should you expect in {_ROLLS} rolls?", _ROLLS, snails, lit
        ),
        "sixty": expect(
            "What is the expected frequency of a Snail in 60 rolls?",
            60,
            snails,
            lit,
            KnownMistake(
                "kept-the-old-count", int(p * _ROLLS), f"That was for {_ROLLS} rolls.", lit
            ),
        ),
        "dots": expect(
            "About how many of 90 rolls should show dots?",
            90,
            6 - snails,
            die_figure(game, "1", "2", "3"),
        ),
    }


def _straying(trials: Valued, p: Fraction) -> dict[str, CheckedQuestion]:
    expected, seen = int(p * _ROLLS), typical_counts(trials, _CLASS)
    exact, near = seen.count(expected), range(expected - 1, expected + 2)
    close, middle = sum(n in near for n in seen), int(p * 60)
    far = middle + 20 if p <= Fraction(1, 2) else middle - 20
    rare = at_least(far, 60, p) if far > middle else 1 - at_least(far + 1, 60, p)
    ordinary = "That is only {} away from what is expected. Counts often stray that far."

    def dots(inside: range = range(0)) -> Markup:
        return dots_in_range(seen, _ROLLS, inside, _AXIS)

    return {
        "usual": chance(
            f"Each dot is one of {_CLASS} computer players. What fraction of them got exactly the "
            f"expected {expected} Snails?",
            Fraction(exact, _CLASS),
            f"{equals(f'{exact}/{_CLASS}', Fraction(exact, _CLASS))}. Most players did not.",
            [f"Count the dots above {expected}."],
            KnownMistake(
                "expected-exactly",
                1,
                "Look how many dots are somewhere else.",
                dots(range(expected, expected + 1)),
            ),
            KnownMistake(
                "gave-the-chance",
                p,
                "That is the chance for one roll. Count the dots.",
                dots(range(expected, expected + 1)),
            ),
            figure=dots(),
            solved=dots(range(expected, expected + 1)),
        ),
        "near": count(
            f"How many of the {_CLASS} players got {near[0]}, {near[1]} or {near[2]} Snails?",
            close,
            f"{' + '.join(str(seen.count(n)) for n in near)} = {close}. Near the expected count "
            "is much likelier than exactly on it.",
            ["Count the three piles of dots, and add."],
            KnownMistake("counted-one-pile", exact, "That is only the middle pile.", dots(near)),
            KnownMistake(
                "counted-the-others",
                _CLASS - close,
                "Those are the players outside the lit range.",
                dots(near),
            ),
            figure=dots(),
            solved=dots(near),
        ),
        "surprise": choice(
            f"In 60 rolls you expect {middle} Snails. Which count should make you look closely at "
            "the die?",
            {
                "two-under": (str(middle - 2), ordinary.format(2)),
                "three-over": (str(middle + 3), ordinary.format(3)),
                "far": (str(far), ""),
                "any-other": (
                    f"Any count but {middle}",
                    f"Exactly {middle} happens only {pct(binomial(60, p)[middle])} of the time.",
                ),
            },
            2,
            f"A few more or fewer is usual. A count as far out as {far} comes less than once in "
            f"{10 ** (len(str(int(1 / rare))) - 1):,} tries.",
            ["Did everyone in your class get the expected count? How far off were they?"],
            solved=bars(binomial(60, p), "Snails in 60 rolls", range(middle - 3, middle + 4), {}),
        ),
    }


def _elsewhere(p: Fraction) -> dict[str, CheckedQuestion]:
    sprouts, rolls = int(Fraction(8, 10) * 150), int(60 / p)
    return {
        "seeds": count(
            "Each seed has a chance of 0.8 of sprouting. You sow 150. About how many should "
            "sprout?",
            sprouts,
            f"0.8 × 150 = {sprouts}.",
            ["Multiply the chance by the number of seeds."],
            KnownMistake("gave-the-percentage", 80, "That is out of 100 seeds. You sow 150."),
            KnownMistake("counted-the-others", 150 - sprouts, "Those are the seeds that fail."),
            KnownMistake(
                "took-half",
                75,
                "A seed sprouts or it does not, but those two are not equally likely.",
            ),
        ),
        "coin": choice(
            "You toss a fair coin 100 times. Which is the best forecast of the number of heads?",
            {
                "exactly": (
                    "Exactly 50",
                    f"Exactly 50 happens only {pct(binomial(100, Fraction(1, 2))[50])} of the "
                    "time.",
                ),
                "near": ("Probably from 40 to 60", ""),
                "any": (
                    "Every count from 0 to 100 is as likely",
                    "Counts gather around the expected one. Think of the piles of dots.",
                ),
            },
            1,
            f"From 40 to 60 happens {pct(_within(binomial(100, Fraction(1, 2)), range(40, 61)))} "
            "of the time.",
            ["What is the expected count? Do real counts land on it, or near it?"],
        ),
        "stretch": count(
            "How many times must you roll this lesson’s die, to expect 60 Snails?",
            rolls,
            f"{p} of {rolls} is 60.",
            ["How many Snails do you expect in 6 rolls?", "How many lots of that make 60?"],
            KnownMistake(
                "multiplied",
                int(60 * p),
                "That is how many Snails 60 rolls give. You need more rolls than Snails.",
            ),
            KnownMistake("took-one-face", 360, "That would be right if only one face had a Snail."),
        ),
    }
