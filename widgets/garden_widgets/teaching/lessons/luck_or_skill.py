"""Lesson 10: Markov chains and margins of error."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import ceil, sqrt

from markupsafe import Markup

from garden_engines import Getaway, Record
from garden_engines.experiments.catalogue import at_the_start
from garden_engines.game import PERSON
from garden_engines.intervals import wilson
from garden_engines.problems.counting import binomial
from garden_engines.problems.tiny_race import RABBIT, RUNNERS, TURTLE, TinyRace
from garden_widgets.drawing.palette import GLOW, INK, LAWN, MUTED, RULE, WHITE
from garden_widgets.drawing.scene import Group, Path, Rect, Scene, Shape, Text
from garden_widgets.games.getaway import thing
from garden_widgets.teaching.lessons.getaway import race_kit, winner_tally
from garden_widgets.teaching.model.figures import board, drawing, things, together
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    amount,
    chance,
    choice,
    count,
)
from garden_widgets.teaching.model.wording import amount_words, chance_words, equals, pct

_RACES = 10
_RED = (*[TURTLE] * 4, *[RABBIT] * 2)
_STATES = ((1, 1), (1, 0), (0, 1), (0, 0))
"""The Turtle's tile and the Rabbit's, in the order in which they can be solved."""
_LETTERS = dict(zip(_STATES, "DBCA", strict=True))
_Z = Fraction(196, 100)


def plan(red: Sequence[str] = _RED) -> Plan:
    race = TinyRace.read(red)
    game, p, answer = race.game, race.step, race.turtle_wins()
    b, c = race.turtle_wins(1, 0), race.turtle_wins(0, 1)
    unskilled, skilled = (Getaway(players=[first, "random"]) for first in ("random", "expert"))
    predictions = {
        "prediction": chance(
            "What is the chance that the Turtle wins the tiny race?",
            answer,
            f"It wins one roll with chance {p}, and the whole race with chance {answer}.",
            (),
            KnownMistake(
                "took-one-roll-s-chance",
                p,
                "That is the chance for one roll. A longer race favours the faster runner more.",
                label="took one roll’s chance",
            ),
            KnownMistake(
                "needed-two-in-a-row",
                p * p,
                "That is for two Turtles straight away. It can also win after one Rabbit.",
            ),
            KnownMistake(
                "two-runners-so-half-each",
                Fraction(1, 2),
                "The die does not treat them alike.",
                label="two runners, so half each",
            ),
        ),
        "judgement": choice(
            "In the real game, an expert makes the move with the best chance of winning, and "
            "then loses. Was that move a mistake?",
            {
                "mistake": (
                    "Yes: it lost",
                    "That judges a choice by dice that had not yet been rolled.",
                ),
                "best": ("No: it was the best move on what was known", ""),
                "luck": (
                    "It shows that the game is all luck",
                    "One game cannot show that. It takes many.",
                ),
            },
            1,
            "A choice is good or bad before the dice are rolled. The best move only loses less "
            "often.",
        ),
    }
    margins = _margins()
    return Plan(
        settings={"red": game.red},
        answer=answer,
        situation=(
            "Here is a tiny race with no choices in it. Each roll of the red die moves that "
            "animal one step, since yellow only copies red. The first to take 2 steps reaches "
            "the Gate and wins."
        ),
        figure=together(
            things("Red die", (thing("red", face) for face in game.red)),
            board(Record(game), 0),
        ),
        predictions=predictions,
        play=Rounds(
            task=f"Run the tiny race {_RACES} times. Notice that you never have a choice to make.",
            start=game,
            again="Race again",
            by_hand=2,
        ),
        tally=winner_tally(_RACES, answer, "{}"),
        on_paper=(
            "Use an ordinary die and two counters. Read the die by this code, and move that "
            f"animal. Tally the winners of {_RACES} races."
        ),
        kit=race_kit(game, RUNNERS, 1),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Watch 1 race, then run 100, and then 10,000. How much narrower does the "
                    "interval get when you run 100 times as many?"
                ),
                game=game,
                questions=[at_the_start(game)["winner"]],
                follow=(TURTLE,),
                sample_size=100,
            ),
            "tournament": LessonExperiment(
                task=(
                    "Seat 1 picks at random in A, and is an expert in B. Run 10 games, then 100, "
                    "then 10,000. When can you first tell them apart? Then change A’s first seat "
                    "to the loyal bot, which follows a simple rule. Are 10,000 games enough now?"
                ),
                on_paper="",
                game=unskilled,
                versus=skilled,
                questions=[at_the_start(unskilled)["seat"]],
            ),
        },
        questions={"margin": margins["margin"]} | _chain(race) | margins | _elsewhere(race),
        printed={
            "level": _states(race, 0),
            **dict.fromkeys(("ahead", "behind", "start", "length"), NO_FIGURE),
        },
        explanation=[
            f"From D, the next roll decides it: {p}.",
            f"From B: {equals(f'{p} × 1 + {1 - p} × {p}', b)}.",
            f"From C: {equals(f'{p} × {p} + {1 - p} × 0', c)}.",
            f"From A, the start: {equals(f'{p} × {b} + {1 - p} × {c}', answer)}.",
            "The real game has an equation like these for every position. Animals can go back, "
            "so they are solved all together.",
        ],
        explained=_states(race, 4),
        table=Rounds(
            task=(
                "Play the real game, with the solved chances on. When it ends, press “Was it "
                "luck or skill?” to see how much each did."
            ),
            start=partial(Record, Getaway(players=[PERSON, "loyal"], favourites=RUNNERS)),
            panels=("chances", "moves", "race"),
        ),
    )


def _states(race: TinyRace, solved: int, lit: Collection[tuple[int, int]] = ()) -> Markup:
    """The Turtle's steps go across, and the Rabbit's go down. So many states show their value."""

    def box(turtle: int, rabbit: int) -> Iterator[Shape]:
        x, y, state = 4 + 160 * turtle, 4 + 96 * rabbit, (turtle, rabbit)
        on, going = state in lit, state in _STATES
        fill = GLOW if on else WHITE if going else LAWN if turtle == 2 else RULE
        yield Rect(x, y, 108, 52, 10, fill=fill, stroke=INK if on else MUTED, line=3 if on else 1)
        name = (
            f"{_LETTERS[state]}: T {turtle}, R {rabbit}"
            if going
            else f"{RUNNERS[rabbit // 2].title()} wins"
        )
        value = str(race.turtle_wins(*state)) if state in _STATES[:solved] or not going else "?"
        yield from (Text(name, x + 54, y + 20, 13), Text(value, x + 54, y + 42, 17, bold=True))
        if going:
            arrow = Path("M0 0 L44 0 M37 -5 L44 0 L37 5", stroke=INK, line=1.5)
            yield from (Group((arrow,), x + 112, y + 26), Group((arrow,), x + 54, y + 55, 0.85, 90))
            yield Text(str(race.step), x + 132, y + 18, 13, bold=True)
            yield Text(str(1 - race.step), x + 62, y + 78, 13, anchor="start", bold=True)

    places = [(t, r) for t in range(3) for r in range(3) if t + r < 4]
    known = "".join(f" {_LETTERS[s]} is worth {race.turtle_wins(*s)}." for s in _STATES[:solved])
    words = (
        "Four states. A: both on Start. B: only the Turtle has stepped. C: only the Rabbit has. "
        f"D: both have. A Turtle step has chance {race.step}.{known}"
    )
    return drawing(
        Scene(436, 252, tuple(shape for place in places for shape in box(*place)), words)
    )


def _chain(race: TinyRace) -> dict[str, CheckedQuestion]:
    p, q, wins, states = race.step, 1 - race.step, race.turtle_wins, partial(_states, race)
    return {
        "level": chance(
            "Each box is a state: how many steps the Turtle (T) and the Rabbit (R) have taken. "
            "In D, both need one more. What is the Turtle’s chance of winning from there?",
            wins(1, 1),
            f"The next roll decides it: {chance_words(wins(1, 1))}.",
            ["Where can the next roll lead?"],
            KnownMistake(
                "level-so-half-each",
                Fraction(1, 2),
                "They are level, but the die does not treat them alike.",
                states(0, [(2, 1), (1, 2)]),
                label="level, so half each",
            ),
            KnownMistake(
                "gave-the-chance-of-getting-there",
                2 * p * q,
                "That is the chance of reaching D. You are there already.",
            ),
            figure=states(0, [(1, 1)]),
            solved=states(1, [(1, 1)]),
        ),
        "ahead": chance(
            "In B, the Turtle is a step ahead. What is its chance from there?",
            wins(1, 0),
            f"{equals(f'{p} × 1 + {q} × {wins(1, 1)}', wins(1, 0))}.",
            [
                "One roll either wins the race or leads to D.",
                "Multiply each arrow by the value of the box that it points to, and add.",
            ],
            KnownMistake(
                "looked-one-roll-ahead",
                p,
                "If the Rabbit moves, the Turtle can still win from D.",
                states(1, [(2, 0), (1, 1)]),
            ),
            KnownMistake(
                "did-not-weigh-the-arrows",
                (1 + wins(1, 1)) / 2,
                "The two arrows are not equally likely.",
                states(1, [(2, 0), (1, 1)]),
            ),
            figure=states(1, [(1, 0)]),
            solved=states(2, [(1, 0)]),
        ),
        "behind": chance(
            "In C, the Rabbit is a step ahead. What is the Turtle’s chance from there?",
            wins(0, 1),
            f"{equals(f'{p} × {wins(1, 1)} + {q} × 0', wins(0, 1))}.",
            ["One roll either leads to D or loses the race."],
            KnownMistake(
                "looked-one-roll-ahead",
                p,
                "That only gets it to D. It must still win from there.",
                states(2, [(1, 1), (0, 2)]),
            ),
            KnownMistake(
                "mirrored-the-last-answer",
                1 - wins(1, 0),
                "That is the Rabbit’s chance from B. The race is not symmetrical.",
            ),
            figure=states(2, [(0, 1)]),
            solved=states(3, [(0, 1)]),
        ),
        "start": chance(
            "So what is the Turtle’s chance from A, the start?",
            wins(),
            f"{equals(f'{p} × {wins(1, 0)} + {q} × {wins(0, 1)}', wins())}.",
            ["One roll leads to B or to C, and you know both."],
            KnownMistake(
                "took-one-roll-s-chance",
                p,
                "That is only the chance of reaching B.",
                states(3, [(1, 0), (0, 1)]),
                label="took one roll’s chance",
            ),
            KnownMistake(
                "left-out-a-comeback",
                p * wins(1, 0),
                "The Turtle can also win by way of C.",
                states(3, [(0, 1)]),
            ),
            KnownMistake(
                "did-not-weigh-the-arrows",
                (wins(1, 0) + wins(0, 1)) / 2,
                "B and C are not equally likely.",
                states(3, [(1, 0), (0, 1)]),
            ),
            figure=states(3, [(0, 0)]),
            solved=states(4, [(0, 0)]),
        ),
    }


def _margins() -> dict[str, CheckedQuestion]:
    def margin(share: Fraction, games: int) -> Fraction:
        return _Z * Fraction(sqrt(share * (1 - share) / games))

    share, rule = Fraction(64, 100), "1.96 × √(p × (1 − p) ÷ n)"
    reach, low = margin(share, 400).limit_denominator(10**6), wilson(7, 10)[0]
    lucky = binomial(10, Fraction(1, 2)).chance(lambda wins: wins >= 7)
    needed = ceil((_Z / Fraction(2, 100)) ** 2 / 4)
    return {
        "margin": chance(
            "A strategy wins 256 of 400 games. If a share p comes from n games, its 95% margin "
            f"of error is about {rule}. What is the margin here?",
            reach,
            f"p is 0.64, and 1.96 × √(0.64 × 0.36 ÷ 400) is {pct(reach)}. So the 95% interval for "
            f"its true chance is {pct(share - reach)} to {pct(share + reach)}.",
            ["First find p = 256 ÷ 400."],
            KnownMistake(
                "left-out-the-1-96",
                reach / _Z,
                "That is one standard error. Multiply by 1.96.",
                label="left out the 1.96",
            ),
            KnownMistake(
                "left-out-the-square-root",
                _Z * share * (1 - share) / 400,
                "Take the square root before you multiply.",
            ),
            KnownMistake(
                "gave-the-whole-width",
                2 * reach,
                "That is the whole interval. The margin is the part on one side.",
            ),
        ),
        "seven": choice(
            "You play a friend 10 times, with no draws, and win 7. Has that shown that you are "
            "the better player?",
            {
                "better": (
                    "Yes: 70% is well above a half",
                    f"Between equals, a given player wins 7 or more in {pct(lucky)} of such "
                    "matches.",
                ),
                "unsure": ("No: equal players do that quite often", ""),
                "equal": (
                    "No: it shows that they are equal",
                    "Too few games show neither. The interval holds a half, and much else.",
                ),
            },
            int(low < 0.5),
            f"Between equals, a given player wins 7 or more in {pct(lucky)} of such matches.",
            ["How wide is the margin of error for 10 games?"],
        ),
        "games": count(
            f"You want a margin of 0.02 on a win rate near 0.5. By the rule {rule}, how many "
            "games do you need?",
            needed,
            f"n = (1.96 × 0.5 ÷ 0.02)² = {needed:,}. Halving a margin takes four times the games.",
            ["Set the rule equal to 0.02, with p = 0.5.", "Solve for √n, and square it."],
            KnownMistake("did-not-square", round(sqrt(needed)), "That is √n."),
            KnownMistake(
                "used-2-for-1-96",
                2_500,
                "That is what the quick rule 1 ÷ √n gives. Use 1.96.",
                label="used 2 for 1.96",
            ),
            KnownMistake(
                "left-out-the-1-96",
                625,
                "That makes one standard error 0.02.",
                label="left out the 1.96",
            ),
        ),
    }


def _elsewhere(race: TinyRace) -> dict[str, CheckedQuestion]:
    p, q = race.step, 1 - race.step
    point = Fraction(3, 5)
    deuce = point**2 / (1 - 2 * point * (1 - point))
    return {
        "length": amount(
            "The tiny race takes 2 rolls, or 3 if it passes through D. What is its expected "
            "number of rolls?",
            race.mean_turns,
            f"It reaches D with chance 2 × {p} × {q} = {2 * p * q}. So 2 + {2 * p * q} = "
            f"{amount_words(race.mean_turns)}.",
            ["There are two ways to reach D."],
            KnownMistake(
                "took-the-middle", Fraction(5, 2), "The two lengths are not equally likely."
            ),
            KnownMistake(
                "took-one-way-to-d",
                2 + p * q,
                "D can be reached through B or through C.",
                label="took one way to D",
            ),
            figure=_states(race, 0),
        ),
        "choice": choice(
            "Two moves give you a 70% and a 40% chance of winning. You pick the second, and win. "
            "How should you judge your choice?",
            {
                "right": (
                    "It was right, since I won",
                    "You would have won more often with the other. The dice rescued you.",
                ),
                "lucky": ("It was a mistake, and I was lucky", ""),
                "unknown": (
                    "There is no way to tell",
                    "There is: compare the chances that you knew when you chose.",
                ),
            },
            1,
            "The choice cost 30 percentage points, whatever the dice did next.",
            ["Which would you pick if you had to play this position 100 times?"],
        ),
        "stretch": chance(
            "In tennis, from deuce, the first to lead by 2 points wins. You win each point with "
            "chance 0.6. What is your chance from deuce? This chain has a loop.",
            deuce,
            f"x = 0.36 + 0.48x, so x is {chance_words(deuce)}.",
            [
                "Call it x. After two points you have won, or lost, or are back at deuce.",
                "Write x in terms of itself, and solve.",
            ],
            KnownMistake(
                "left-out-the-loop", point**2, "If you split the two points, you get another go."
            ),
            KnownMistake(
                "took-one-point-s-chance",
                point,
                "A longer contest favours the stronger player more.",
                label="took one point’s chance",
            ),
            KnownMistake(
                "took-one-way-back",
                point**2 / (1 - point * (1 - point)),
                "There are two ways to split the points.",
            ),
        ),
    }
