"""Lesson 5: two-way tables and independence."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from itertools import product

from markupsafe import Markup

from garden_engines import BadInput
from garden_engines.getaway.setup import RED, YELLOW, X
from garden_engines.problems.offers import BOTH, NEITHER, RED_ONLY, WHO, YELLOW_ONLY, Offers
from garden_engines.trials.bags import YES
from garden_widgets.kit.notation import several
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.getaway import (
    TURTLE,
    against_a_bot,
    dice_figure,
    race_kit,
    rolls_figure,
    rolls_in,
)
from garden_widgets.teaching.model.figures import table, together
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
    chance,
    choice,
    compared,
    count,
)
from garden_widgets.teaching.model.wording import chance_words, equals

_ROLLS, _TRIALS = 24, 900


def plan(red: Sequence[str] = RED, yellow: Sequence[str] = YELLOW) -> Plan:
    game = against_a_bot(red, yellow)
    offers = Offers(game, TURTLE)
    both, by_red, by_yellow = (
        offers.chance(BOTH),
        offers.chance(BOTH, RED_ONLY),
        offers.chance(BOTH, YELLOW_ONLY),
    )
    if not (0 < by_red < 1 and 0 < by_yellow < 1):
        raise BadInput(
            "red, yellow: in this lesson each die must offer the Turtle on some rolls, and not "
            "on others."
        )
    n, seen = offers.counts, sample(offers.question, _TRIALS)
    prediction = chance(
        "What is the chance that both dice offer the Turtle on the same roll?",
        both,
        f"It happens on {n[BOTH]} of the 36 rolls.",
        (),
        KnownMistake(
            "multiplied",
            by_red * by_yellow,
            "That multiplies the two chances, which is right only if one offer tells you nothing "
            "about the other.",
        ),
        KnownMistake(
            "added",
            by_red + by_yellow,
            "Needing both is harder than needing one, so adding cannot be right.",
        ),
        KnownMistake(
            "left-x-out",
            by_red * Fraction(sum(map(offers.shows, game.yellow)), 6),
            "That leaves out the rolls on which X copies a Turtle.",
            label="left X out",
        ),
    )
    in_sample, reds = (
        partial(_two_way, seen, f"{_TRIALS} rolls by computer"),
        seen[BOTH] + seen[RED_ONLY],
    )
    return Plan(
        settings={"red": game.red, "yellow": game.yellow},
        answer=both,
        situation="A die offers the Turtle if a Turtle is on its face."
        + " X offers whatever red offers." * (X in game.yellow)
        + f" So red offers it with chance {by_red}, and yellow with chance {by_yellow}.",
        figure=dice_figure(game),
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                f"Race until there have been {_ROLLS} rolls. The tally notes which dice offered "
                "the Turtle, on the bot’s rolls too."
            ),
            start=game,
        ),
        tally=Tally(
            seen=lambda so_far: [offers.who(roll.red, roll.yellow) for roll in rolls_in(so_far)],
            outcomes={who: Label(who.capitalize(), None) for who in WHO},
            goal=_ROLLS,
            unit="rolls",
            focus=BOTH,
            theory=both,
            question="On what fraction of the rolls did both dice offer the Turtle?",
        ),
        on_paper=(
            "Work in pairs, with two ordinary dice that you can tell apart and four counters. "
            "One of you has the Turtle, and the other the Rabbit. Read the dice by this code, "
            f"and race. For {_ROLLS} rolls, tally which dice offered the Turtle."
        ),
        kit=race_kit(game),
        experiments={
            "trials": LessonExperiment(
                task=(
                    "Run 10,000 rolls, and compare “Both” with your prediction. Then run the "
                    "other two questions in the menu. Does knowing red’s offer change yellow’s?"
                ),
                game=game,
                questions=[offers.question, offers.yellow_given(True), offers.yellow_given(False)],
                follow=(BOTH, YES),
                sample_size=100,
            )
        },
        questions={
            "read": chance(
                "Look only at the rolls on which red offered the Turtle. On what fraction of "
                "those did yellow offer it too?",
                Fraction(seen[BOTH], reds),
                "Use red’s row alone: "
                f"{equals(f'{seen[BOTH]}/{reds}', Fraction(seen[BOTH], reds))}.",
                ["Cover up the row in which red did not offer it."],
                KnownMistake(
                    "divided-by-all-the-rolls",
                    Fraction(seen[BOTH], _TRIALS),
                    "Divide by the total of red’s row, not by every roll.",
                    in_sample([(0, 0), (0, 2)]),
                ),
                KnownMistake(
                    "used-the-column",
                    Fraction(seen[BOTH], seen[BOTH] + seen[YELLOW_ONLY]),
                    "That starts from yellow’s column. Start from red’s row.",
                    in_sample([(0, 0), (0, 2)]),
                ),
                KnownMistake(
                    "gave-the-exact-chance", both / by_red, "Use the numbers in the table."
                ),
                figure=in_sample(),
                solved=in_sample([(0, 0), (0, 2)]),
            ),
            **_exactly(offers),
            **_elsewhere(offers),
        },
        printed={
            "product": _two_way(n, "Fill in the 36 rolls", filled=False),
            **dict.fromkeys(("given", "otherwise", "verdict", "stretch"), NO_FIGURE),
        },
        explanation=[
            f"Red offers the Turtle with chance {by_red}, and yellow with chance {by_yellow}. "
            f"Their product is {chance_words(by_red * by_yellow)}.",
            f"Both offer it on {n[BOTH]} of the 36 rolls: {chance_words(both)}.",
            f"When red offers it, yellow does with chance {both / by_red}. When red does not, "
            f"that is {(by_yellow - both) / (1 - by_red)}.",
            "The two are equal, so the offers are independent."
            if offers.independent
            else "The faces are independent, but X ties yellow’s offer to red’s.",
            f"The rule that always holds: P(both) = P(red) × P(yellow, given red) = {by_red} × "
            f"{both / by_red} = {both}.",
        ],
        explained=together(_two_way(n, "The 36 rolls", [(0, 0)]), _grid(offers, BOTH)),
        table=Rounds(
            task=(
                "The game’s own grid ticks only the Turtles that are really on the dice. Roll "
                "until you get an X. Does it ever add a move that red did not offer?"
            )
            if X in game.yellow
            else "The game’s own grid is on now. Each roll that you make is outlined on it.",
            start=game,
            panels=("grid",),
        ),
        assumed=assumed(game, "dice"),
    )


def _two_way(
    n: dict[str, int], caption: str, lit: Collection[tuple[int, int]] = (), filled: bool = True
) -> Markup:
    a, b, c, d = (n[who] for who in WHO)
    top, bottom = ([a, b], [c, d]) if filled else [["", ""]] * 2
    rows = [
        ["Red offers it", *top, a + b],
        ["Red does not", *bottom, c + d],
        ["All", a + c, b + d, a + b + c + d],
    ]
    return table(["", "Yellow offers it", "Yellow does not", "All"], rows, lit, caption)


def _grid(offers: Offers, lit: str = "", only_copies: bool = False) -> Markup:
    game = offers.game
    who = {(r, y): offers.who(game.red[r], game.yellow[y]) for r, y in product(range(6), repeat=2)}
    ticks = {BOTH: 2, RED_ONLY: 1, YELLOW_ONLY: 1, NEITHER: 0}
    cells = [
        cell for cell in who if who[cell] == lit and (game.yellow[cell[1]] == X or not only_copies)
    ]
    words = f"A square has a tick for each die that offers the Turtle. {len(cells)} are lit."
    return rolls_figure(game, words, lambda r, y: ticks[who[r, y]], cells)


def _exactly(offers: Offers) -> dict[str, CheckedQuestion]:
    game, n = offers.game, offers.counts
    both, red, yellow = (
        offers.chance(BOTH),
        offers.chance(BOTH, RED_ONLY),
        offers.chance(BOTH, YELLOW_ONLY),
    )
    reds, own = n[BOTH] + n[RED_ONLY], sum(map(offers.shows, game.yellow))
    plain, given, otherwise = reds // 6 * own, both / red, (yellow - both) / (1 - red)
    two_way, blank = partial(_two_way, n, "The 36 rolls"), rolls_figure(game, "They are all blank.")
    copies = X in game.yellow
    copied = f", and copies red’s on {n[BOTH] - plain}" * copies
    return {
        "both": count(
            "Each square is one of the 36 equally likely rolls. On how many do both dice offer "
            "the Turtle?",
            n[BOTH],
            f"Yellow has its own Turtle on {plain} of them{copied}.",
            [
                "Go along each row in which red has a Turtle.",
                "In those rows, which yellow faces offer it "
                f"too?{' Remember what X does.' * copies}",
            ],
            KnownMistake(
                "left-x-out",
                plain,
                "Look at the lit squares. There X copies red’s Turtle, so yellow offers it too.",
                _grid(offers, BOTH, True),
                label="left X out",
            ),
            KnownMistake(
                "took-and-for-or",
                36 - n[NEITHER],
                "That counts rolls on which either die offers it. “Both” needs two ticks.",
                _grid(offers, BOTH),
                label="took “and” for “or”",
            ),
            figure=blank,
            solved=_grid(offers, BOTH),
        ),
        "product": chance(
            "If the two offers were independent, what would the chance of both be?",
            red * yellow,
            f"{equals(f'{red} × {yellow}', red * yellow)}. The table says {both}.",
            [
                "For independent events, multiply their chances.",
                "Take each chance from the table’s totals.",
            ],
            KnownMistake(
                "gave-the-true-chance",
                both,
                "That is what really happens. What would the totals alone predict?",
                two_way([(0, 2), (2, 0)]),
            ),
            KnownMistake("added", red + yellow, "For “and”, multiply.", two_way([(0, 2), (2, 0)])),
            figure=two_way(),
            solved=two_way([(0, 2), (2, 0)]),
        ),
        "given": chance(
            "Red has offered the Turtle. What is the chance that yellow offers it too?",
            given,
            f"Only red’s {reds} rolls are possible now: {equals(f'{n[BOTH]}/{reds}', given)}.",
            ["Which row of the table are you in?"],
            KnownMistake(
                "ignored-what-is-known",
                yellow,
                "That is yellow’s chance before you know about red. Use red’s row.",
                two_way([(0, 0), (0, 2)]),
            ),
            KnownMistake(
                "divided-by-all-the-rolls",
                both,
                "Divide by the rolls that are still possible.",
                two_way([(0, 0), (0, 2)]),
            ),
            KnownMistake(
                "swapped-the-two",
                both / yellow,
                "That is red’s chance, given yellow. Use the row, not the column.",
                two_way([(0, 0), (0, 2)]),
            ),
            figure=two_way(),
            solved=two_way([(0, 0), (0, 2)]),
        ),
        "otherwise": chance(
            "Red has not offered the Turtle. What is the chance that yellow offers it?",
            otherwise,
            f"{equals(f'{n[YELLOW_ONLY]}/{36 - reds}', otherwise)}.",
            ["Use the other row."],
            KnownMistake(
                "ignored-what-is-known",
                yellow,
                "That is yellow’s chance over all the rolls.",
                two_way([(1, 0), (1, 2)]),
            ),
            KnownMistake(
                "divided-by-all-the-rolls",
                yellow - both,
                "Divide by the total of that row.",
                two_way([(1, 0), (1, 2)]),
            ),
            KnownMistake(
                "took-the-last-answer-from-1",
                1 - given,
                "That is yellow failing when red offers. This is another row.",
                two_way([(1, 0), (1, 2)]),
            ),
            figure=two_way(),
            solved=two_way([(1, 0), (1, 2)]),
        ),
        "verdict": choice(
            "Are “red offers the Turtle” and “yellow offers the Turtle” independent?",
            {
                "more": (
                    "No: red’s offer makes yellow’s more likely",
                    f"Compare yellow’s chance in the two rows: {given} and {otherwise}.",
                ),
                "same": (
                    "Yes: they are two separate dice",
                    "The faces are independent, but an offer is more than a face. Yellow’s "
                    f"chance is {given} in one row and {otherwise} in the other.",
                ),
                "less": (
                    "No: red’s offer makes yellow’s less likely",
                    f"Yellow’s chance is {given} when red offers, and {otherwise} when it "
                    "does not.",
                ),
            },
            compared(given, otherwise),
            f"Yellow’s chance is {given} when red offers the Turtle, and {otherwise} when it does "
            "not.",
            ["Compare your last two answers."],
            two_way(),
        ),
    }


def _elsewhere(offers: Offers) -> dict[str, CheckedQuestion]:
    rows = [["Cycles", 12, 18, 30], ["Does not", 28, 42, 70], ["All", 40, 60, 100]]
    survey = partial(table, ["", "Has a pet", "Has none", "All"], rows)
    both, yellow = offers.chance(BOTH), offers.chance(BOTH, YELLOW_ONLY)
    late, turtles = (
        Fraction(3, 10) * Fraction(8, 10),
        offers.counts[BOTH] + offers.counts[YELLOW_ONLY],
    )
    return {
        "survey": choice(
            "One of these 100 students is picked at random. Are “cycles to school” and “has a "
            "pet” independent?",
            {
                "some-both": (
                    "No, because some students do both",
                    "That shows that they are not mutually exclusive, which is another matter.",
                ),
                "different": (
                    "No, because 12 and 28 are different",
                    "The rows have different totals. Compare shares, not counts.",
                ),
                "yes": ("Yes", ""),
            },
            2 if Fraction(12, 30) == Fraction(28, 70) else 1,
            f"12/30 and 28/70 are both {chance_words(Fraction(12, 30))}. Knowing one thing tells "
            "you nothing about the other.",
            ["Find the share with a pet in each row."],
            survey(),
            survey([(0, 0), (0, 2), (1, 0), (1, 2)]),
        ),
        "rain": chance(
            "It rains on 30% of mornings. The bus is late on 40% of all mornings, but on 80% of "
            "the rainy ones. What is the chance of a morning with rain and a late bus?",
            late,
            f"P(rain) × P(late, given rain): {equals('0.3 × 0.8', late)}.",
            ["Picture 100 mornings. How many are rainy? On how many of those is the bus late?"],
            KnownMistake(
                "multiplied-as-if-independent",
                Fraction(3, 10) * Fraction(4, 10),
                "That treats rain and lateness as independent. The 80% says that they are not.",
            ),
            KnownMistake(
                "gave-the-conditional-chance",
                Fraction(8, 10),
                "That is for a morning that you already know is rainy.",
            ),
        ),
        "stretch": chance(
            "Back to this lesson’s dice. You are told only that yellow offered the Turtle. What "
            "is the chance that red offered it too?",
            both / yellow,
            f"Yellow offers it on {several(turtles, 'roll')}, and red does on "
            f"{offers.counts[BOTH]} of those: {chance_words(both / yellow)}.",
            ["This time, use a column of the table."],
            KnownMistake(
                "swapped-the-two",
                both / offers.chance(BOTH, RED_ONLY),
                "That is yellow’s chance, given red.",
                _two_way(offers.counts, "The 36 rolls", [(0, 0), (2, 0)]),
            ),
            KnownMistake(
                "ignored-what-is-known",
                offers.chance(BOTH, RED_ONLY),
                "That is red’s chance before you hear about yellow.",
            ),
            figure=_two_way(offers.counts, "The 36 rolls"),
        ),
    }
