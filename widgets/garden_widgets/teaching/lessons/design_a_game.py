"""Lesson 15: designing a game, and a simulation to test it."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product

from garden_engines import BadInput, die
from garden_engines.checks import whole_number
from garden_engines.problems.counting import at_least, binomial
from garden_engines.problems.events import repeated
from garden_engines.problems.tiny_race import TinyRace
from garden_engines.trials.bags import NO, YES, Valued
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.getaway import (
    RABBIT,
    TURTLE,
    animal,
    position_figure,
    race_kit,
    red_figure,
    two_animal_dice,
    winner_tally,
)
from garden_widgets.teaching.model.dot_figure import dots_in_range, typical_counts
from garden_widgets.teaching.model.figures import bars, table, together
from garden_widgets.teaching.model.hands_on.base import Made
from garden_widgets.teaching.model.hands_on.line import Line
from garden_widgets.teaching.model.mistakes import odds
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, sample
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

_RACES, _LUCKY, _DESIGNERS = 10, 7, 30
_STEPS = range(2, 7)
_LEEWAY = 5
"""Percentage points. A thousand races seldom stray by more than three."""
_AXIS = f"Turtle wins in {_RACES} races"


def plan(target: int = 75) -> Plan:
    target = whole_number("target", target, 20, 80)
    race = _race(_design(3, 2, 2))
    game, p = race.game, race.chance
    tens = repeated(
        race.question, _RACES, f"How many of {_RACES} races does the Turtle win?", "wins"
    )
    lucky = at_least(_LUCKY, _RACES, p)
    working = (
        f"Even in a fair race, the Turtle wins {_LUCKY} or more out of {_RACES} in {pct(lucky)} "
        "of tests."
    )
    prediction = choice(
        f"She races {_RACES} times, and the Turtle wins {_LUCKY}. What do those races alone show "
        "about its chance?",
        {
            "trusted-ten-trials": (
                f"It is {pct(Fraction(_LUCKY, _RACES))}",
                f"Another {_RACES} races could easily give another number.",
            ),
            "over-half": (
                "It is surely more than a half",
                f"A fair race gives {_LUCKY} wins quite often.",
            ),
            "not-yet": ("Very little, yet", ""),
        },
        2,
        working,
    )
    return Plan(
        settings={"target": target},
        answer=lucky,
        situation=(
            "A designer is testing this race. Each roll moves the animal that it shows. The "
            "first to reach the Gate wins."
        ),
        figure=together(red_figure(game), position_figure(game, (TURTLE, RABBIT))),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                "Test her race yourself. The yellow die only copies the red. Your tally needs "
                f"{_RACES} races."
            ),
            start=game,
            again="Race again",
            by_hand=2,
        ),
        tally=winner_tally(_RACES, p),
        on_paper=(
            "Use an ordinary die and two counters. Read the die by this code, and move that "
            f"animal. Tally the winners of {_RACES} races."
        ),
        kit=race_kit(game, (TURTLE, RABBIT), 1),
        experiments={
            "trials": LessonExperiment(
                task=(
                    f"Each trial is a test of {_RACES} races. Run 1,000. Then try single races, "
                    "from the menu."
                ),
                on_paper=(
                    "Add up the tallies of your table, and then of the whole class. Who got the "
                    "most Turtle wins, and who the fewest?"
                ),
                game=game,
                questions=[tens, race.question],
                follow=(YES,),
                tally_as={TURTLE: YES, RABBIT: NO},
            )
        },
        questions=_testing(race, tens) | _designing(target) | _elsewhere(),
        explanation=[
            f"The designer’s race is fair: the Turtle’s chance is exactly {p}.",
            working,
            f"In 1,000 races, the share of wins is within {_LEEWAY} points of the chance in "
            f"{pct(binomial(1_000, p).chance(lambda wins: abs(wins - 500) <= 10 * _LEEWAY))} of "
            "tests.",
        ],
        explained=bars(binomial(_RACES, p), _AXIS, range(_LUCKY, _RACES + 1), {}),
        table=Rounds(
            task="The game’s own odds are on now. Race, and watch each step change them.",
            start=game,
            panels=("chances",),
            again="Race again",
        ),
    )


def _design(turtles: int, turtle: int, rabbit: int) -> Made:
    """The Turtle's faces, and each animal's steps."""
    red = [TURTLE] * turtles + [RABBIT] * (6 - turtles)
    return {"red": " ".join(red), TURTLE: str(turtle), RABBIT: str(rabbit)}


def _race(made: Made) -> TinyRace:
    if len({*made["red"].split()}) < 2:
        raise BadInput("Give each animal at least one face, or there is no race.")
    return TinyRace.designed(made["red"].split(), int(made[TURTLE]), int(made[RABBIT]))


def _designs() -> Iterator[Made]:
    """The shortest races first."""
    for steps, turtles in product(sorted(product(_STEPS, repeat=2), key=sum), (3, 2, 4, 1, 5)):
        yield _design(turtles, *steps)


def _testing(race: TinyRace, tens: Valued) -> dict[str, CheckedQuestion]:
    seen = typical_counts(tens, _DESIGNERS)
    fooled, lit = sum(n >= _LUCKY for n in seen), range(_LUCKY, _RACES + 1)
    runs = {n: sample(race.question, n, seed)[YES] for seed, n in enumerate((10, 100, 2_000), 3)}
    rows = [[f"{n:,} races", f"{wins:,}", pct(Fraction(wins, n))] for n, wins in runs.items()]
    return {
        "model": choice(
            "The red die is lost. What could stand in for it, in a simulation of this race?",
            {
                "pin": (
                    "A drawing pin: point up for the Turtle",
                    "It has two results, but they need not be equally likely.",
                ),
                "coin": ("A coin: heads for the Turtle", ""),
                "six": (
                    "An ordinary die: a six for the Turtle",
                    f"That gives the Turtle {die()[6]}. What does the red die give it?",
                ),
            },
            1,
            f"The red die gives the Turtle {race.step}. A stand-in must have the same chances.",
            ["What is the chance that the red die shows the Turtle?"],
            red_figure(race.game),
        ),
        "fooled": count(
            f"{_DESIGNERS} designers each test this same race {_RACES} times. How many of them "
            f"see the Turtle win {_LUCKY} or more?",
            fooled,
            f"{fooled} of the {_DESIGNERS} would think that the race helps the Turtle. They all "
            "tested the same race.",
            [f"Each dot is a designer. Count the dots at {_LUCKY} and above."],
            KnownMistake(
                "counted-one-pile",
                seen.count(_LUCKY),
                f"Count those with more than {_LUCKY} too.",
                dots_in_range(seen, _RACES, lit, _AXIS),
            ),
            KnownMistake(
                "counted-the-others",
                _DESIGNERS - fooled,
                f"Those saw fewer than {_LUCKY}.",
                dots_in_range(seen, _RACES, lit, _AXIS),
            ),
            figure=dots_in_range(seen, _RACES, range(0), _AXIS),
            solved=dots_in_range(seen, _RACES, lit, _AXIS),
        ),
        "trust": choice(
            "Three tests of one race gave these results. Which estimate of the Turtle’s chance "
            "should you trust most?",
            {
                "trusted-ten-trials": (
                    rows[0][0],
                    "One race more or fewer moves that estimate by 10 points.",
                ),
                "hundred": (rows[1][0], "That is better than 10. Can you do better still?"),
                "most": (rows[2][0], ""),
            },
            2,
            "The more races, the less say luck has.",
            ["In which test could a few lucky races change the result most?"],
            table(["Test", "Turtle wins", "Share"], rows),
        ),
        "lever": choice(
            "Which change to this race helps the Turtle?",
            {
                "longer": (
                    "One more step for both animals",
                    "The race is longer, but the Turtle’s chance is still "
                    f"{_race(_design(3, 3, 3)).chance}.",
                ),
                "further": ("One more step for the Rabbit only", ""),
                "shuffled": (
                    "The same faces in another order",
                    "Each face is as likely as any other, wherever it is.",
                ),
            },
            1,
            "The Rabbit then has further to go, and the Turtle’s chance rises to "
            f"{pct(_race(_design(3, 2, 3)).chance)}.",
            ["Which change treats the two animals differently?"],
        ),
    }


def _brief(
    text: str, target: int, *rules: tuple[KnownMistake, Callable[[Made], bool]]
) -> CheckedQuestion:
    """Each of the `rules` is a mistake, and how to spot it."""

    def fault(made: Made) -> str:
        gap = round(100 * _race(made).chance, 1) - target  # As the student is told it.
        missed = "too-low" if gap < -_LEEWAY else "too-high" if gap > _LEEWAY else ""
        return next((mistake.id for mistake, is_made in rules if is_made(made)), missed)

    def remark(made: Made) -> str:
        return f"In your race the Turtle’s exact chance is {pct(_race(made).chance)}."

    def example(id: str) -> Made:
        return next(made for made in _designs() if fault(made) == id)

    steps = Line(
        {
            name: Label(f"{name.title()}’s steps to the Gate", animal(name).art)
            for name in (TURTLE, RABBIT)
        },
        {str(n): str(n) for n in _STEPS},
    )
    answer, again = example(""), "Ten races can mislead you, so test with 1,000."
    return by_hand(
        text,
        two_animal_dice(_design(3, 2, 2), steps),
        answer,
        f"One design that works has {answer['red'].split().count(TURTLE)} Turtle faces, "
        f"{answer[TURTLE]} steps for the Turtle and "
        f"{answer[RABBIT]} for the Rabbit. Its chance is {pct(_race(answer).chance)}. There are "
        "others.",
        [
            "Change one thing at a time, and test it with 1,000 races.",
            "More faces help an animal. So do fewer steps.",
        ],
        *(mistake for mistake, _ in rules),
        KnownMistake("too-low", example("too-low"), f"That is too low. {again}"),
        KnownMistake("too-high", example("too-high"), f"That is too high. {again}"),
        open_ended=OpenEnded(
            fault, remark, lambda made: _race(made).question, lambda made: _race(made).game
        ),
    )


def _designing(target: int) -> dict[str, CheckedQuestion]:
    crowded = KnownMistake(
        "too-many-faces", _design(3, 2, 2), "But the Turtle must have fewer faces than the Rabbit."
    )
    return {
        "design": _brief(
            f"Build a die and a board so that the Turtle wins from {target - _LEEWAY}% to "
            f"{target + _LEEWAY}% of races. Test it before you check it.",
            target,
        ),
        "stretch": _brief(
            "Give the Turtle fewer faces than the Rabbit, but keep the race nearly fair: it must "
            f"win from {50 - _LEEWAY}% to {50 + _LEEWAY}%.",
            50,
            (crowded, lambda made: made["red"].split().count(TURTLE) >= 3),
        ),
    }


def _elsewhere() -> dict[str, CheckedQuestion]:
    parts, found = int(Fraction(3, 10) * 20), Fraction(130, 200)
    return {
        "device": count(
            "3 in every 10 cereal boxes have a prize. To simulate opening a box, you spin a "
            "spinner with 20 equal parts. How many parts should mean “prize”?",
            parts,
            f"3/10 of 20 is {parts}.",
            ["The spinner must give a prize the same chance as a box does."],
            KnownMistake("kept-the-count", 3, "3 of 20 is a smaller chance than 3 of 10."),
            KnownMistake(
                "took-half",
                10,
                "A box has a prize or it does not, but those two are not equally likely.",
            ),
        ),
        "estimate": chance(
            "You simulate buying three boxes, 200 times over. In 130 of those trials you get a "
            "prize. Estimate the chance of a prize in three boxes.",
            found,
            f"Use the relative frequency: {equals('130/200', found)}.",
            ["Divide the trials with a prize by all the trials."],
            odds(130, 200, "trials"),
            KnownMistake(
                "added",
                Fraction(9, 10),
                "Adding the three boxes’ chances counts some trials twice. Use the simulation.",
            ),
            KnownMistake("used-one-box", Fraction(3, 10), "That is for one box."),
        ),
    }
