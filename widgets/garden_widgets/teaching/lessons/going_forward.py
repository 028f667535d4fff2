"""Lesson 3: sample spaces and the addition rule."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import product

from garden_engines import BadInput, Dist, Getaway
from garden_engines.getaway import Move
from garden_engines.getaway.odds import Overlap, rolls_offering
from garden_engines.getaway.setup import RED, YELLOW, X
from garden_engines.problems.offers import forward
from garden_engines.trials.bags import NO, YES
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.getaway import (
    TURTLE,
    against_a_bot,
    animal,
    dice_figure,
    race_kit,
    rolls_figure,
    rolls_grid,
    rolls_in,
)
from garden_widgets.teaching.model.figures import table
from garden_widgets.teaching.model.hands_on.base import Made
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
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    by_hand,
    chance,
    count,
)
from garden_widgets.teaching.model.wording import decimal, equals, pct

_ROLLS, _TRIALS = 24, 3_600
_CELLS = [*product(range(6), repeat=2)]


def plan(red: Sequence[str] = RED, yellow: Sequence[str] = YELLOW) -> Plan:
    game = against_a_bot(red, yellow)
    o, question = rolls_offering(game, Move(TURTLE, 1)), forward(game, TURTLE)
    if o.chance in (0, 1):
        raise BadInput(
            "red, yellow: this lesson needs some rolls that show the Turtle, and some that do not."
        )
    sums = f"{o.by_red}/36 + {o.by_yellow}/36 − {o.by_both}/36 = {o.by_either}/36"
    prediction = chance(
        "You roll both dice. What is the chance that your Turtle can go forward?",
        o.chance,
        f"{sums}.",
        (),
        KnownMistake(
            "added-without-the-overlap",
            Fraction(o.by_red + o.by_yellow, 36),
            "That is what adding the two dice’s chances gives. It counts a roll twice if both "
            "dice show the Turtle.",
        ),
        KnownMistake(
            "one-animal-in-four",
            Fraction(1, 4),
            "There are four animals, but one roll can offer more than one of them.",
        ),
        KnownMistake(
            "used-only-red",
            Fraction(o.by_red, 36),
            "That is the red die’s chance. Yellow gives you another.",
        ),
    )
    seen = sample(question, _TRIALS)[YES]
    return Plan(
        settings={"red": game.red, "yellow": game.yellow},
        answer=o.chance,
        situation=(
            "The Turtle can go forward if it shows on the red die or on the yellow die. A face "
            "with two animals offers either one."
        )
        + " X only copies the red die." * (X in game.yellow),
        figure=dice_figure(game),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                f"Race until there have been {_ROLLS} rolls. The tally counts the bot’s rolls too."
            ),
            start=game,
        ),
        tally=Tally(
            seen=lambda so_far: [question.judge((r.red, r.yellow)) for r in rolls_in(so_far)],
            outcomes={
                YES: Label("Turtle can go", animal(TURTLE).art),
                NO: Label("It cannot", None),
            },
            goal=_ROLLS,
            unit="rolls",
            focus=YES,
            theory=o.chance,
            question="On what fraction of the rolls could the Turtle go forward?",
        ),
        on_paper=(
            "Work in pairs, with two ordinary dice that you can tell apart and four counters. "
            "One of you has the Turtle, and the other the Rabbit. Read the dice by this code, "
            f"and race. Tally {_ROLLS} rolls, whoever makes them."
        ),
        kit=race_kit(game),
        experiments={
            "trials": LessonExperiment(
                task=("Run 1 roll, then 10, then 1,000. Where does the line settle?"),
                game=game,
                questions=[question],
                follow=(YES,),
                sample_size=30,
            )
        },
        questions={
            "cells": count(
                "Each face of the red die can come up with each face of the yellow die. How many "
                "equally likely rolls are there?",
                o.cells,
                f"6 × 6 = {o.cells}. Two faces that look alike are still two faces.",
                ["For one red face, how many yellow faces could go with it?"],
                KnownMistake(
                    "added-the-faces",
                    12,
                    "That counts the faces. A roll is a pair of them.",
                    rolls_figure(game, "They are all blank."),
                ),
                KnownMistake(
                    "ignored-which-die",
                    21,
                    "The dice can be told apart, so swapping two faces makes another roll.",
                ),
                figure=dice_figure(game),
                solved=rolls_figure(game, "They are all blank."),
            ),
            "estimate": count(
                f"A computer made {_TRIALS:,} rolls, and the Turtle could go forward in {seen:,}. "
                "Of the 36 equally likely rolls, about how many do you think let it go? Give the "
                "nearest "
                "whole number.",
                round(Fraction(36 * seen, _TRIALS)),
                f"{seen:,}/{_TRIALS:,} × 36 = {decimal(Fraction(36 * seen, _TRIALS))}. Next you "
                "will count them.",
                [f"Each of the 36 should come up about {_TRIALS // 36} times."],
                KnownMistake(
                    "gave-the-percentage",
                    round(Fraction(100 * seen, _TRIALS)),
                    "That is out of 100. How many out of 36?",
                ),
            ),
            **_on_the_grid(game, o),
            **_elsewhere(o.chance),
            "shade": _shading(game, o),
        },
        printed=dict.fromkeys(("cells", "both", "stuck"), NO_FIGURE),
        explanation=[
            f"Red shows the Turtle on {several(sum(o.red), 'face')}. That fills "
            f"{several(sum(o.red), 'row')}: {o.by_red} rolls.",
            f"Yellow shows it on {several(sum(o.yellow), 'face')}. That fills "
            f"{several(sum(o.yellow), 'column')}: {o.by_yellow} rolls.",
            f"They cross in {several(o.by_both, 'roll')}. Adding counts the crossing twice, so "
            "take it off once."
            if o.by_both
            else "No roll is in both, so nothing is counted twice.",
            f"{sums}, which is {pct(o.chance)}.",
        ],
        explained=rolls_figure(
            game, f"{o.by_either} are ticked.", lambda r, y: o.red[r] + o.yellow[y], _overlap(o)
        ),
        table=Rounds(
            task=(
                "The game’s own grid is on now. Each roll that you make is outlined on it. "
                "Choose another animal: is its chance the same?"
            ),
            start=game,
            panels=("grid",),
        ),
        assumed=assumed(game, "dice"),
    )


def _overlap(o: Overlap) -> list[tuple[int, int]]:
    return [(r, y) for r, y in _CELLS if o.red[r] and o.yellow[y]]


def _shading(game: Getaway, o: Overlap) -> CheckedQuestion:
    grid = rolls_grid(game)

    def without(is_left_out: Callable[[int, int], object]) -> Made:
        return grid.shading(lambda r, y: (o.red[r] or o.yellow[y]) and not is_left_out(r, y))

    return by_hand(
        "Shade every roll in which the Turtle can go forward.",
        grid,
        without(lambda r, y: False),
        f"{several(sum(o.red), 'row')} and {several(sum(o.yellow), 'column')} cover {o.by_either} "
        "squares.",
        ["A Turtle on red fills a whole row.", "A Turtle on yellow fills a whole column."],
        KnownMistake(
            "used-only-red",
            without(lambda r, y: not o.red[r]),
            "Those are red’s rolls. Yellow can show the Turtle too.",
        ),
        KnownMistake(
            "took-or-for-and",
            without(lambda r, y: not (o.red[r] and o.yellow[y])),
            "Those have a Turtle on both dice. One die is enough.",
            label="took “or” for “and”",
        ),
        KnownMistake(
            "missed-a-pair-face",
            grid.shading(lambda r, y: TURTLE in (game.red[r], game.yellow[y])),
            "A face with two animals shows the Turtle too.",
        ),
        KnownMistake(
            "left-the-overlap-out",
            without(lambda r, y: o.red[r] and o.yellow[y]),
            "If both dice show the Turtle, it can still go.",
        ),
        KnownMistake(
            "counted-every-x",
            grid.shading(lambda r, y: o.red[r] or o.yellow[y] or game.yellow[y] == X),
            "X only copies red. It helps only if red shows the Turtle.",
            label="counted every X",
        ),
    )


def _on_the_grid(game: Getaway, o: Overlap) -> dict[str, CheckedQuestion]:
    draw = partial(rolls_figure, game)
    blank = draw("They are all blank.")
    rows = draw(f"{o.by_red} are ticked for red.", lambda r, y: o.red[r])
    columns = draw(f"{o.by_yellow} are ticked for yellow.", lambda r, y: o.yellow[y])
    ticked = partial(draw, f"{o.by_either} are ticked.", lambda r, y: o.red[r] + o.yellow[y])
    twice = draw(
        f"The {o.by_both} with two ticks are lit.", lambda r, y: o.red[r] + o.yellow[y], _overlap(o)
    )
    empty = ticked([(r, y) for r, y in _CELLS if not (o.red[r] or o.yellow[y])])
    pairs = [(r, y) for r, y in _CELLS if o.red[r] and game.red[r] != TURTLE]
    copies = [(r, y) for r, y in _CELLS if game.yellow[y] == X]
    copied = [(r, y) for r, y in copies if o.red[r]]
    x_note = " An X does not count." * bool(copies)
    return {
        "red": count(
            "Each square is one roll. In how many of the 36 does the red die show the Turtle?",
            o.by_red,
            f"{several(sum(o.red), 'row')} of 6: {o.by_red}.",
            [
                "Red’s faces are down the side. Find each one with a Turtle on it.",
                "Each of those faces has a whole row.",
            ],
            KnownMistake(
                "missed-a-pair-face",
                o.by_red - len(pairs),
                "A face with two animals shows the Turtle too. Look at the lit row.",
                draw("The rows of pair faces are lit.", lambda r, y: o.red[r], pairs),
            ),
            KnownMistake(
                "counted-faces",
                sum(o.red),
                "That counts red’s faces. Each of them is in 6 rolls.",
                rows,
            ),
            figure=blank,
            solved=rows,
        ),
        "yellow": count(
            "In how many of the 36 does the yellow die land with a Turtle showing?",
            o.by_yellow,
            f"{several(sum(o.yellow), 'column')} of 6: {o.by_yellow}.",
            ["Yellow’s faces are along the top. Each has a whole column."],
            KnownMistake(
                "counted-every-x",
                o.by_yellow + len(copies),
                "X has no Turtle on it. It only copies red, so it gives no new way forward.",
                draw("The X column is lit.", lambda r, y: o.yellow[y], copies),
                label="counted every X",
            ),
            KnownMistake(
                "counted-faces",
                sum(o.yellow),
                "That counts yellow’s faces. Each of them is in 6 rolls.",
                columns,
            ),
            figure=blank,
            solved=columns,
        ),
        "either": chance(
            "What is the chance that the Turtle can go forward: that red shows it, or yellow "
            "does, or both?",
            o.chance,
            f"Count each ticked square once: {equals(f'{o.by_either}/36', o.chance)}.",
            [
                "Imagine a tick on every square where at least one die shows the Turtle.",
                "Do the rows and columns cross? Count those squares only once.",
            ],
            KnownMistake(
                "added-without-the-overlap",
                Fraction(o.by_red + o.by_yellow, 36),
                f"You added {o.by_red}/36 and {o.by_yellow}/36. Look at the lit squares: you have "
                f"counted {several(o.by_both, 'roll')} twice.",
                twice,
            ),
            KnownMistake(
                "left-the-overlap-out",
                Fraction(o.by_either - o.by_both, 36),
                "If both dice show the Turtle, it can still go. The lit squares count, once each.",
                twice,
            ),
            KnownMistake(
                "multiplied",
                Fraction(o.by_both, 36),
                "Multiplying gives the chance that both show it: only the lit squares. One die "
                "is enough.",
                twice,
            ),
            KnownMistake(
                "counted-the-twelve-faces",
                Fraction(sum(o.red) + sum(o.yellow), 12),
                "That is the chance for one face picked from all twelve. You roll two dice, so "
                "count squares.",
                ticked(),
            ),
            figure=blank,
            solved=ticked(),
        ),
        "both": chance(
            f"What is the chance that both dice land with a Turtle showing?{x_note}",
            Fraction(o.by_both, 36),
            f"The rows and columns cross in {several(o.by_both, 'square')}: "
            f"{equals(f'{o.by_both}/36', Fraction(o.by_both, 36))}.",
            ["Look for squares with two ticks."],
            KnownMistake(
                "counted-x",
                Fraction(o.by_both + len(copied), 36),
                "In the lit squares, yellow shows an X and not a Turtle.",
                ticked(copied),
                label="counted X",
            ),
            KnownMistake(
                "took-and-for-or",
                o.chance,
                "That counts every ticked square. “Both” needs two ticks.",
                twice,
                label="took “and” for “or”",
            ),
            KnownMistake(
                "added",
                Fraction(o.by_red + o.by_yellow, 36),
                "Needing both is harder than needing one, so adding cannot be right.",
                twice,
            ),
            figure=ticked(),
            solved=twice,
        ),
        "stuck": chance(
            "What is the chance that the Turtle cannot go forward?",
            1 - o.chance,
            f"{equals(f'{36 - o.by_either}/36', 1 - o.chance)}. That is also "
            f"{several(6 - sum(o.red), 'red face')} × "
            f"{several(6 - sum(o.yellow), 'yellow face')}, out of 36.",
            ["Count the squares with no tick."],
            KnownMistake(
                "added-without-the-overlap",
                Fraction(36 - o.by_red - o.by_yellow, 36),
                "You took the squares with two ticks away twice. Count the lit ones.",
                empty,
            ),
            opposite(1 - o.chance, "it can", empty),
            figure=ticked(),
            solved=empty,
        ),
    }


def _elsewhere(p: Fraction) -> dict[str, CheckedQuestion]:
    six = Dist.uniform(_CELLS).chance(lambda roll: 5 in roll)
    club = Dist({"football": 13, "both": 5, "tennis": 7, "neither": 5}).chance("neither".__ne__)
    split = partial(
        table, ["", "Tennis", "No tennis"], [["Football", 5, 13], ["No football", 7, 5]]
    )
    soon = 1 - (1 - p) ** 2
    return {
        "sixes": chance(
            "You roll two ordinary dice. What is the chance of at least one six?",
            six,
            f"{equals('6/36 + 6/36 − 1/36', six)}.",
            ["Sketch a grid. How many rolls have a six on the first die? On the second? On both?"],
            KnownMistake(
                "added-without-the-overlap", Fraction(12, 36), "That counts the double six twice."
            ),
            KnownMistake(
                "left-the-overlap-out", Fraction(10, 36), "A double six has at least one six, too."
            ),
            KnownMistake("multiplied", Fraction(1, 36), "That is the chance of two sixes."),
        ),
        "sports": chance(
            "In a class of 30, 18 play football and 12 play tennis. Of those, 5 play both. A "
            "student is picked at random. What is the chance that they play at least one of the "
            "two?",
            club,
            f"{equals('(18 + 12 − 5)/30', club)}.",
            ["Who is counted in both the 18 and the 12?"],
            KnownMistake(
                "added-without-the-overlap",
                1,
                "That counts the 5 who play both twice, and leaves nobody who plays neither.",
                split([(0, 0)]),
            ),
            KnownMistake(
                "left-the-overlap-out",
                Fraction(20, 30),
                "The 5 who play both do play at least one.",
                split([(0, 0)]),
            ),
            solved=split([(0, 0), (0, 1), (1, 0)]),
        ),
        "stretch": chance(
            "You will have two more rolls of this lesson’s dice. What is the chance that the "
            "Turtle can go forward on at least one of them?",
            soon,
            f"{equals(f'{p} + {p} − {p} × {p}', soon)}.",
            [
                "It is the same rule: add the two chances, and take off the chance of both.",
                "For the chance of both, multiply.",
            ],
            KnownMistake(
                "added-without-the-overlap",
                2 * p,
                "That counts twice the times when both rolls work.",
            ),
            KnownMistake("multiplied", p * p, "That is the chance that both rolls work."),
        ),
    }
