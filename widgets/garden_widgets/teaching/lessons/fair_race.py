"""Lesson 13: fair dice need not make a fair game."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from garden_engines import BadInput, die
from garden_engines.problems.finishes import PhotoFinish
from garden_engines.trials.bags import YES
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons.getaway import (
    RABBIT,
    TURTLE,
    dice_figure,
    position_figure,
    race_kit,
    red_figure,
    rolls_figure,
    rolls_grid,
    two_animal_dice,
    winner_tally,
)
from garden_widgets.teaching.model.figures import table, together
from garden_widgets.teaching.model.hands_on.base import Made
from garden_widgets.teaching.model.mistakes import odds, opposite
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, sample
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    OpenEnded,
    by_hand,
    chance,
    choice,
    compared,
)
from garden_widgets.teaching.model.wording import equals, pct

_RACES, _TRIALS = 20, 1_000
_EVEN = (*[TURTLE] * 3, *[RABBIT] * 3)
_HALF = Fraction(1, 2)


def plan(red: Sequence[str] = _EVEN, yellow: Sequence[str] = _EVEN) -> Plan:
    race = PhotoFinish.read(red, yellow)
    game, p = race.game, _turtle_wins(race)
    if not ({*game.red} == {*game.yellow} == {TURTLE, RABBIT} and p > Fraction(3, 5)):
        raise BadInput(
            "red, yellow: this lesson needs both animals on each die, and a race that clearly "
            "helps the Turtle. Red’s Rabbit faces times yellow’s must be 14 or fewer."
        )
    lost = int(36 * (1 - p))
    working = (
        f"The Rabbit wins only if both dice show it: {lost} of the 36 rolls. The Turtle wins the "
        f"other {36 - lost}."
    )
    prediction = choice(
        "Is this race fair?",
        {
            "turtle": ("No: the Turtle is likelier to win", ""),
            "fair": (
                "Yes: each has the same chance",
                "Fair dice do not make a fair game. The player who rolls gets to choose.",
            ),
            "rabbit": (
                "No: the Rabbit is likelier to win",
                "You choose which die to use, and that helps your own animal.",
            ),
        },
        compared(p, _HALF),
        working,
    )
    return Plan(
        settings={"red": game.red, "yellow": game.yellow},
        answer=p,
        situation=(
            "Your Turtle and the Rabbit are both one step from the Gate. You roll both dice, and "
            "must move one animal that they show."
        ),
        figure=together(dice_figure(game), position_figure(game, (TURTLE, RABBIT))),
        predictions={"prediction": prediction},
        play=Rounds(
            task=f"Roll, and move your Turtle if you can. Your tally needs {_RACES} races.",
            start=game,
            again="Race again",
        ),
        tally=winner_tally(_RACES, p),
        on_paper=(
            "Roll two ordinary dice that you can tell apart, and read them by this code. If either "
            f"shows the Turtle, it wins. If not, the Rabbit does. Tally {_RACES} races."
        ),
        kit=race_kit(game, (TURTLE, RABBIT)),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Run 1,000 races. Then let the Rabbit’s player roll, from the menu. What "
                    "changes?"
                ),
                game=game,
                questions=[race.turtle_wins(TURTLE), race.turtle_wins(RABBIT)],
                follow=(YES,),
                sample_size=_RACES,
                tally_as={TURTLE: YES, RABBIT: "no"},
            )
        },
        questions=_evidence(race)
        | _on_the_grid(race, p)
        | {"fair": _mending(race)}
        | _elsewhere(race, p),
        printed={"turtle": NO_FIGURE, "swap": NO_FIGURE},
        explanation=[
            "Each of the 36 rolls is equally likely. The two winners are not.",
            working,
            f"So the Turtle’s chance is {equals(f'{36 - lost}/36', p)}. A fair race would give "
            "each animal 18 rolls.",
        ],
        explained=rolls_figure(
            game,
            f"The Turtle’s {36 - lost} are ticked.",
            lambda r, y: race.winner(game.red[r], game.yellow[y]) == TURTLE,
        ),
        table=Rounds(
            task="The game’s own odds are on now. Do they agree with yours?",
            start=game,
            panels=("chances",),
            again="Race again",
        ),
    )


def _turtle_wins(race: PhotoFinish, first: str = TURTLE) -> Fraction:
    return race.turtle_wins(first).exact().chance(YES.__eq__)


def _evidence(race: PhotoFinish) -> dict[str, CheckedQuestion]:
    game, wins = race.game, sample(race.turtle_wins(), _TRIALS)[YES]
    turtles, lit = game.red.count(TURTLE), red_figure(game, TURTLE.__eq__)
    return {
        "dice": chance(
            "Look at the red die alone. What is the chance that it shows the Turtle?",
            die(game.red)[TURTLE],
            f"{turtles} of the 6 faces: {equals(f'{turtles}/6', Fraction(turtles, 6))}.",
            ["Count the Turtle’s faces, and all the faces."],
            odds(turtles, 6, "faces", lit),
            KnownMistake(
                "took-one-face", Fraction(1, 6), "That is for one face. Count every Turtle.", lit
            ),
            figure=red_figure(game),
            solved=lit,
        ),
        "evidence": choice(
            f"A computer ran {_TRIALS:,} races, with the Turtle’s player rolling. The Turtle won "
            f"{wins}. What does that show?",
            {
                "luck": (
                    "Nothing: the Turtle was just lucky",
                    f"In a fair race it would win close to {_TRIALS // 2}. Luck cannot explain so "
                    "many more.",
                ),
                "dice": (
                    "The dice must be bent",
                    "The computer’s dice are perfect. Think about the rules.",
                ),
                "rules": ("The rules help the Turtle", ""),
            },
            2,
            f"A fair race would give about {_TRIALS // 2} wins each. {wins} is far too many to be "
            "luck.",
            ["How many wins would you expect in a fair race?"],
        ),
    }


def _on_the_grid(race: PhotoFinish, p: Fraction) -> dict[str, CheckedQuestion]:
    game, grid, second = race.game, rolls_grid(race.game), _turtle_wins(race, RABBIT)

    def wins(first: str, r: int, y: int) -> bool:
        return race.winner(game.red[r], game.yellow[y], first) == TURTLE

    won, lost = int(36 * p), int(36 * (1 - p))
    ticked, swapped = (
        rolls_figure(game, "The Turtle’s wins are ticked.", partial(wins, first))
        for first in (TURTLE, RABBIT)
    )
    fair = KnownMistake(
        "fair-dice-so-a-fair-game",
        _HALF,
        "Two animals can win, but they need not be equally likely to. Count the squares.",
        ticked,
    )
    return {
        "shade": by_hand(
            "You have the Turtle, and you roll. Shade every roll that makes you move the Rabbit.",
            grid,
            grid.shading(lambda r, y: not wins(TURTLE, r, y)),
            f"Only when both dice show the Rabbit: {several(game.red.count(RABBIT), 'row')} by "
            f"{several(game.yellow.count(RABBIT), 'column')}, which is {lost}.",
            ["If one die shows a Turtle and the other a Rabbit, which would you move?"],
            KnownMistake(
                "forgot-the-choice",
                grid.shading(lambda r, y: not wins(RABBIT, r, y)),
                "With one of each, you can choose the Turtle.",
            ),
            KnownMistake(
                "used-only-red",
                grid.shading(lambda r, y: game.red[r] == RABBIT),
                "If red shows the Rabbit, yellow may still save you.",
            ),
            KnownMistake(
                "shaded-the-others",
                grid.shading(partial(wins, TURTLE)),
                "Those are the rolls that let you move the Turtle.",
            ),
        ),
        "turtle": chance(
            "You roll. What is the chance that your Turtle wins?",
            p,
            f"The Rabbit has {lost} squares, so the Turtle has the rest: {equals(f'{won}/36', p)}.",
            ["How many of the 36 squares did you leave unshaded?"],
            fair,
            opposite(p, "the Rabbit wins", ticked),
            KnownMistake(
                "three-results-so-a-third-each",
                Fraction(2, 3),
                "Two Turtles, one of each and two Rabbits have different numbers of squares.",
                ticked,
            ),
            figure=rolls_figure(game, "They are all blank."),
            solved=ticked,
        ),
        "swap": chance(
            "Now the Rabbit’s player rolls instead, and moves the Rabbit if they can. What is "
            "the chance that your Turtle wins?",
            second,
            f"Both dice must show the Turtle: {equals(f'{second * 36}/36', second)}.",
            ["Which rolls leave them no choice but to move the Turtle?"],
            KnownMistake(
                "ignored-who-rolls", p, "With one of each, they now choose the Rabbit.", swapped
            ),
            KnownMistake(fair.id, _HALF, fair.feedback, swapped),
            figure=rolls_figure(game, "They are all blank."),
            solved=swapped,
        ),
    }


def _mending(race: PhotoFinish) -> CheckedQuestion:
    def of(made: Made) -> PhotoFinish:
        return PhotoFinish.read(made["red"].split(), made["yellow"].split())

    def dice(red: int, yellow: int) -> Made:
        """With so many Rabbits."""
        return {
            name: " ".join([TURTLE] * (6 - n) + [RABBIT] * n)
            for name, n in (("red", red), ("yellow", yellow))
        }

    def fault(made: Made) -> str:
        if (p := _turtle_wins(of(made))) == _HALF:
            return ""
        is_even = " ".join(made.values()).split().count(TURTLE) == 6
        return (
            "fair-dice-so-a-fair-game"
            if is_even
            else "helps-the-turtle"
            if p > _HALF
            else "helps-the-rabbit"
        )

    def remark(made: Made) -> str:
        won = 36 * _turtle_wins(of(made))
        return (
            f"With these dice the Turtle wins {won} of the 36 rolls, and the Rabbit wins "
            f"{36 - won}."
        )

    return by_hand(
        "The Turtle’s player rolls. Change the faces until the race is fair.",
        two_animal_dice({"red": " ".join(race.game.red), "yellow": " ".join(race.game.yellow)}),
        dice(3, 6),
        "The Rabbit needs 18 squares: 3 Rabbit faces on one die, and 6 on the other. Then there "
        "is never a Turtle on that die to choose.",
        [
            "The Rabbit’s squares are its red faces times its yellow faces.",
            "Which two numbers, up to 6, multiply to make 18?",
        ],
        KnownMistake(
            "fair-dice-so-a-fair-game",
            dice(3, 3),
            "Equal numbers of faces are not enough, since the Turtle’s player chooses.",
        ),
        KnownMistake("helps-the-turtle", dice(4, 4), "Give the Rabbit more faces."),
        KnownMistake("helps-the-rabbit", dice(5, 5), "Now the Rabbit has too many."),
        open_ended=OpenEnded(
            fault, remark, lambda made: of(made).turtle_wins(), lambda made: of(made).game
        ),
    )


def _elsewhere(race: PhotoFinish, p: Fraction) -> dict[str, CheckedQuestion]:
    totals, second = die() + die(), _turtle_wins(race, RABBIT)
    sectors, tossed = {"Red": Fraction(1, 2), "Blue": Fraction(3, 10)}, (p + second) / 2
    green = Fraction(1) - sum(sectors.values())
    sums = [[a, *(a + b for b in die())] for a in die()]
    return {
        "spinner": chance(
            "A spinner lands on red, blue or green. The chance of red is 0.5, and of blue 0.3. "
            "What is the chance of green?",
            green,
            f"All the chances add up to 1: {equals('1 − 0.5 − 0.3', green)}.",
            ["What do the three chances add up to?"],
            KnownMistake(
                "three-results-so-a-third-each",
                Fraction(1, 3),
                "The three colours are not equally likely.",
            ),
            opposite(green, "it is red or blue"),
        ),
        "totals": choice(
            "Two ordinary dice are rolled. You win if they add up to 7, and your friend wins if "
            "they add up to 12. Is that fair?",
            {
                "you": ("No: you are likelier to win", ""),
                "fair": (
                    "Yes: the dice are fair, and you each have one total",
                    "The rolls are equally likely, but the totals are not.",
                ),
                "friend": (
                    "No: your friend is likelier to win",
                    "A larger total is not a likelier one. List the ways to make each.",
                ),
            },
            compared(totals[7], totals[12]),
            f"{totals[7] * 36} of the 36 rolls make 7, and only {totals[12] * 36} makes 12.",
            ["List the rolls that make 7, and those that make 12."],
            solved=table(
                ["", *map(str, die())],
                sums,
                [(a - 1, b - 1) for a in die() for b in die() if a + b in (7, 12)],
            ),
        ),
        "stretch": chance(
            "Go back to this lesson’s first dice. A fair coin now decides which player rolls. "
            "What is the chance that the Turtle wins?",
            tossed,
            f"Half of the races have {pct(p)}, and half have {pct(second)}: "
            f"{equals(f'({p} + {second}) ÷ 2', tossed)}.",
            [
                "Imagine 72 races, with each player rolling in 36 of them.",
                "How many of the 72 should the Turtle win?",
            ],
            KnownMistake("ignored-who-rolls", p, "That is only for the races in which you roll."),
            KnownMistake("added", p + second, "Each of those happens only half of the time."),
        ),
    }
