"""Lesson 14: lists, trees and Venn diagrams."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product

from markupsafe import Markup

from garden_engines import AppleGo, bag, coin
from garden_engines.apple_go import Draw
from garden_engines.checks import whole_number
from garden_engines.problems.events import draws
from garden_engines.problems.snails import asked
from garden_engines.trials.bags import Drawn, Things
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.lessons.apple_go import card, pile_cut_outs
from garden_widgets.teaching.model.figures import named, table, things
from garden_widgets.teaching.model.hands_on.grid import Grid
from garden_widgets.teaching.model.hands_on.venn import BOTH, FIRST, NEITHER, SECOND, Venn, region
from garden_widgets.teaching.model.mistakes import opposite
from garden_widgets.teaching.model.plan import LessonExperiment, Plan, Rounds, SoFar, Tally, sample
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    by_hand,
    chance,
    choice,
    compared,
    count,
)
from garden_widgets.teaching.model.tasks import tree_of_draws
from garden_widgets.teaching.model.wording import equals

_TURNS, _TRIALS = 30, 900
LEFT, STRAIGHT, RIGHT = _KINDS = "left", "straight", "right"
_PAIRS = [*product(_KINDS, repeat=2)]
LEFTS, MIXED, OTHER = "two Lefts", "a Left and a Right", "anything else"


def plan(each: int = 2) -> Plan:
    each = whole_number("each", each, 2, 4)
    game = AppleGo(die=[2] * 6, pile=dict.fromkeys(_KINDS, each), replace=True)
    (pile,) = asked(game, "card").bags
    results = draws(pile, pile).map(_result)
    trials = Drawn(
        id="pair",
        text="Which two cards do you draw?",
        outcomes=(LEFTS, MIXED, OTHER),
        bags=(pile, pile),
        judge=_result,
        exact=lambda: results,
        captions=("First", "Second"),
    )
    figure = things("The pile", map(card, pile.things))
    working = (
        "Two Lefts is one outcome. A Left and a Right is two: Left then Right, and Right then Left."
    )
    prediction = choice(
        "Which is likelier?",
        {
            "lefts": ("Two Lefts", "There is only one way to draw two Lefts."),
            "same": (
                "They are equally likely",
                "Left then Right is not the same outcome as Right then Left.",
            ),
            "mixed": ("A Left and a Right", ""),
        },
        compared(results[LEFTS], results[MIXED]),
        working,
    )
    return Plan(
        settings={"each": each},
        answer=results[MIXED],
        situation=(
            "You draw a card from this pile, put it back and shuffle. Then you draw a second card."
        ),
        figure=figure,
        predictions={"prediction": prediction},
        play=Rounds(
            task=(
                "Each roll draws two cards for you. See which they are. Your tally needs "
                f"{_TURNS} turns."
            ),
            start=game,
            stops=lambda so_far: len(_drawn(so_far)) == 2,
            says=lambda so_far: "You drew a {}, and then a {}.".format(
                *(card(c).text for c in _drawn(so_far))
            ),
            in_brief=_two_cards,
            again="Draw two more",
            one_turn=True,
        ),
        tally=Tally(
            seen=lambda so_far: [_result(cards)] if len(cards := _drawn(so_far)) == 2 else [],
            outcomes={name: Label(name[0].upper() + name[1:], None) for name in trials.outcomes},
            goal=_TURNS,
            unit="turns",
            focus=MIXED,
            theory=results[MIXED],
            question="In what fraction of your turns did you draw a Left and a Right?",
        ),
        on_paper=(
            "Cut out the cards, and shuffle them. Draw one, put it back, shuffle and draw again. "
            f"Tally what you got. Do that {_TURNS} times."
        ),
        kit=NO_FIGURE,
        cut_outs=pile_cut_outs(game),
        experiments={
            "trials": LessonExperiment(
                task="Run 1 turn, then 10, then 1,000. Compare the first two bars.",
                game=game,
                questions=[trials],
                follow=(MIXED,),
                sample_size=_TURNS,
            )
        },
        questions=_listing(trials) | _diagrams(each, figure) | _elsewhere(each, figure),
        printed={"mixed": NO_FIGURE, "either": NO_FIGURE},
        explanation=[
            f"There are 3 × 3 = {len(_PAIRS)} equally likely outcomes, if you keep the first card "
            "apart from the second.",
            working,
            f"So two Lefts has chance {results[LEFTS]}, and a Left and a Right has chance "
            f"{results[MIXED]}.",
        ],
        explained=_outcomes(MIXED),
        table=Rounds(
            task="The game’s own panel is on now. What is the chance of each card?",
            start=game,
            panels=("pile",),
        ),
    )


def _two_cards(so_far: SoFar) -> Markup:
    waiting = [Label("?", None)] * 2
    return things("Your two cards", [*map(card, _drawn(so_far)), *waiting][:2])


def _drawn(so_far: SoFar) -> Things:
    return tuple(action.card for action in so_far.actions if isinstance(action, Draw))


def _result(cards: Things) -> str:
    return LEFTS if cards == (LEFT, LEFT) else MIXED if {*cards} == {LEFT, RIGHT} else OTHER


def _outcomes(result: str = "") -> Markup:
    """With those of that result lit."""
    rows = [[named(card(a)), *(f"{a[0]}{b[0]}".upper() for b in _KINDS)] for a in _KINDS]
    lit = [(_KINDS.index(a), _KINDS.index(b)) for a, b in _PAIRS if _result((a, b)) == result]
    return table(["", *(card(b).text for b in _KINDS)], rows, lit, "First card down, second across")


def _listing(trials: Drawn) -> dict[str, CheckedQuestion]:
    seen, p = sample(trials, _TRIALS), trials.exact()[MIXED]
    labels = [*map(card, _KINDS)]
    grid = Grid("first", labels, "second", labels)

    def shading(*pairs: Things) -> dict[str, str]:
        return dict(grid.shading(lambda r, c: (_KINDS[r], _KINDS[c]) in pairs))

    counts = partial(
        table, ["Result", "Times"], [[name[0].upper() + name[1:], n] for name, n in seen.items()]
    )
    return {
        "outcomes": count(
            "“Left, then Straight” is one outcome. List them all. How many are there?",
            len(_PAIRS),
            f"Each of 3 first cards can go with 3 second cards: 3 × 3 = {len(_PAIRS)}.",
            [
                "Begin with a Left. Which cards could come second?",
                "Do the same for a Straight first, and a Right first.",
            ],
            KnownMistake(
                "ignored-the-order",
                6,
                "Left then Right is not the same outcome as Right then Left.",
                _outcomes(),
            ),
            KnownMistake(
                "counted-one-card", 3, "That is for one card. An outcome has two.", _outcomes()
            ),
            solved=_outcomes(),
        ),
        "twice": choice(
            f"A computer played {_TRIALS} turns. Compared with two Lefts, how often did it get a "
            "Left "
            "and a Right?",
            {
                "half": ("About half as often", "That is the other way round."),
                "same": ("About as often", "The gap is too large to be luck."),
                "twice": ("About twice as often", ""),
            },
            2,
            f"{seen[MIXED]} is about twice {seen[LEFTS]}. Next you will see why.",
            ["Compare the first two counts in the table."],
            counts(),
            counts([(0, 0), (1, 0)]),
        ),
        "shade": by_hand(
            "Each square is one outcome. Shade every one that has a Left and a Right.",
            grid,
            shading((LEFT, RIGHT), (RIGHT, LEFT)),
            "There are two: the Left can come first, or the Right can.",
            ["Which card could be first?"],
            KnownMistake(
                "ignored-the-order", shading((LEFT, RIGHT)), "The Right could come first, too."
            ),
            KnownMistake(
                "ignored-the-other-order", shading((RIGHT, LEFT)), "The Left could come first, too."
            ),
            KnownMistake(
                "allowed-two-alike",
                shading(*product((LEFT, RIGHT), repeat=2)),
                "Two Lefts have no Right, and two Rights have no Left.",
            ),
        ),
        "mixed": chance(
            "So what is the chance of a Left and a Right, in either order?",
            p,
            f"2 of the {len(_PAIRS)} equally likely outcomes: {equals(f'2/{len(_PAIRS)}', p)}.",
            ["How many squares did you shade, and out of how many?"],
            KnownMistake(
                "counted-one-order", p / 2, "That is one order. There are two.", _outcomes(MIXED)
            ),
            KnownMistake(
                "ignored-the-order",
                Fraction(1, 6),
                "If you ignore the order, the results are not equally likely.",
                _outcomes(MIXED),
            ),
            KnownMistake(
                "added",
                Fraction(2, 3),
                "That is the chance that one card is a Left or a Right.",
                _outcomes(MIXED),
            ),
            figure=_outcomes(),
            solved=_outcomes(MIXED),
        ),
    }


def _diagrams(each: int, pile: Markup) -> dict[str, CheckedQuestion]:
    tree = tree_of_draws(
        "A tree diagram needs only two branches here: Left, and Other. Fill it in.",
        card(LEFT),
        each,
        3 * each,
        True,
        ("aa", "ab", "=aa", "=ab"),
    )
    places = {" ".join(pair): region(LEFT in pair, RIGHT in pair) for pair in _PAIRS}
    first, both, second, neither = (
        [*places.values()].count(place) for place in (FIRST, BOTH, SECOND, NEITHER)
    )
    either = bag(_KINDS).draw(2).chance(lambda pair: LEFT in pair or RIGHT in pair)
    sorted_out = partial(
        table,
        ["Where", "Outcomes"],
        [["Only a Left", first], ["Both", both], ["Only a Right", second], ["Neither", neither]],
    )
    return {
        "tree": replace(tree, figure=pile),
        "venn": by_hand(
            "Sort the 9 outcomes into the Venn diagram.",
            Venn(
                "Has a Left", "Has a Right", {" ".join(pair): [*map(card, pair)] for pair in _PAIRS}
            ),
            places,
            f"{first} have only a Left, {both} have both, {second} have only a Right, and "
            f"{neither} has neither.",
            [
                "Ask two things of each one. Has it a Left? Has it a Right?",
                "Two yeses go where the circles overlap. Two noes go outside.",
            ],
            KnownMistake(
                "used-only-the-first-card",
                {f"{LEFT} {RIGHT}": FIRST},
                "Left then Right has a Right too, so it goes in the overlap.",
            ),
            KnownMistake(
                "ignored-the-order",
                {f"{RIGHT} {LEFT}": SECOND},
                "Right then Left has a Left too. It is a second outcome for the overlap.",
            ),
            KnownMistake(
                "took-both-for-two-alike",
                {f"{LEFT} {LEFT}": BOTH},
                "The overlap is for a Left and a Right. Two Lefts have no Right.",
            ),
            KnownMistake(
                "missed-the-second-card",
                {f"{STRAIGHT} {LEFT}": NEITHER},
                "Straight then Left has a Left. Look at both cards.",
            ),
        ),
        "either": chance(
            "What is the chance that your two cards have a Left or a Right among them, or both?",
            either,
            f"Everything inside the circles: {equals(f'({first} + {both} + {second})/9', either)}.",
            ["In the Venn diagram, which outcomes were inside at least one circle?"],
            KnownMistake(
                "left-the-overlap-out",
                Fraction(first + second, 9),
                "The overlap is inside the circles too.",
                sorted_out([(1, 0)]),
            ),
            KnownMistake(
                "added-without-the-overlap",
                Fraction(first + second + 2 * both, 9),
                "That counts the overlap twice.",
                sorted_out([(1, 0)]),
            ),
            KnownMistake(
                "took-or-for-and",
                Fraction(both, 9),
                "That is only the overlap. One of the two is enough.",
                sorted_out(),
                "took “or” for “and”",
            ),
            opposite(either, "they have neither", sorted_out([(3, 0)])),
            figure=sorted_out(),
            solved=sorted_out([(0, 0), (1, 0), (2, 0)]),
        ),
    }


def _elsewhere(each: int, pile: Markup) -> dict[str, CheckedQuestion]:
    mixed = coin().draw(2).chance(lambda sides: sides[0] != sides[1])
    lunches, size = len([*product(range(4), range(3))]), 3 * each
    kept = bag(dict.fromkeys(_KINDS, each)).draw(2, replace=False).map(_result)[MIXED]
    return {
        "coins": chance(
            "You toss two coins. What is the chance of one head and one tail?",
            mixed,
            f"The outcomes are HH, HT, TH and TT: {equals('2/4', mixed)}.",
            ["List the outcomes. Keep the first coin apart from the second."],
            KnownMistake(
                "ignored-the-order",
                Fraction(1, 3),
                "Heads then tails is not the same outcome as tails then heads.",
            ),
            KnownMistake("counted-one-order", Fraction(1, 4), "That is one order. There are two."),
        ),
        "menu": count(
            "A lunch is one of 4 sandwiches and one of 3 drinks. How many different lunches are "
            "there?",
            lunches,
            f"4 × 3 = {lunches}.",
            ["Draw a tree, with the sandwich first."],
            KnownMistake(
                "added",
                7,
                "That counts the things on the menu. Each sandwich can go with each drink.",
            ),
        ),
        "stretch": chance(
            "Now you keep the first card out, and draw the second from what is left. What is the "
            "chance of a Left and a Right, in either order?",
            kept,
            f"There are two paths: {equals(f'2 × {each}/{size} × {each}/{size - 1}', kept)}.",
            [
                "After a Left, how many cards are there? How many are Rights?",
                "Multiply along that path. Then remember the other order.",
            ],
            KnownMistake(
                "put-the-card-back",
                Fraction(2, 9),
                "The pile is one card smaller for the second draw.",
            ),
            KnownMistake("counted-one-order", kept / 2, "That is one order. There are two."),
            figure=pile,
        ),
    }
