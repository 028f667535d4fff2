"""The key terms, each with a short definition and a picture. No picture answers a question."""

import re
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from garden_engines.devices import bag, die
from garden_engines.problems.counting import binomial, updated
from garden_widgets.drawing.palette import INK, MUTED, WHITE
from garden_widgets.drawing.scene import Ellipse, Group, Path, Scene, Shape, Text, circle
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.figures import Fork, bars, drawing, table, things, together, tree
from garden_widgets.teaching.model.hands_on.line import IN_WORDS

_COLOURS = {"r": ("Red", "#d2452f"), "b": ("Blue", "#2471b9"), "g": ("Green", "#3f8a3a")}
_BAG = "rrbbb"


class Term(NamedTuple):
    name: str
    meaning: str
    figure: Callable[[], Markup]
    also: str = ""
    """Its plural."""


def counters(caption: str, colours: str, lit: Collection[int] = ()) -> Markup:
    """`colours` has an r, a b or a g for each."""
    labels = (
        Label(name, Group((circle(0, 0, 12, fill, INK),)))
        for name, fill in map(_COLOURS.__getitem__, colours)
    )
    return things(caption, labels, lit)


def _scale() -> Markup:
    shapes: list[Shape] = [Path("M40 30 L360 30", stroke=INK, line=2)]
    for n, words in enumerate(IN_WORDS.values()):
        x = 40 + 80 * n
        shapes += [circle(x, 30, 5, WHITE, INK), Text(words, x, 54, 13)]
        shapes += [Text(str(Fraction(n, 4)), x, 18, 15, bold=True)] * (n % 2 == 0)
    return drawing(Scene(400, 62, tuple(shapes), "A line from 0, impossible, to 1, certain."))


def _venn() -> Markup:
    shapes: list[Shape] = [Ellipse(x, 62, 78, 44, stroke=MUTED, line=2) for x in (100, 190)]
    shapes += [Text("Even", 85, 13, 13, bold=True), Text("Over 3", 205, 13, 13, bold=True)]
    for place, x in {
        (True, False): 68,
        (True, True): 145,
        (False, True): 222,
        (False, False): 300,
    }.items():
        inside = (str(n) for n in die() if (n % 2 == 0, n > 3) == place)
        shapes.append(Text(", ".join(inside), x, 68, 17))
    return drawing(Scene(330, 110, tuple(shapes), "A die’s numbers, sorted into two circles."))


def _tree() -> Markup:
    first = bag(_BAG)

    def branches(then: list[Fork]) -> list[Fork]:
        return [Fork(_COLOURS[c][0], along=str(p), then=then) for c, p in first.items()]

    return tree(Fork("Bag", then=branches(branches([]))))


def _frequencies() -> Markup:
    return tree(
        Fork(
            "Draws", "100", then=[Fork(_COLOURS[c][0], str(100 * p)) for c, p in bag(_BAG).items()]
        )
    )


def _two_ways(lit: Collection[tuple[int, int]] = ()) -> Markup:
    rows = [
        [
            words,
            *(sum((n % 2 == 0, n > 3) == (even, over) for n in die()) for over in (True, False)),
        ]
        for even, words in ((True, "Even"), (False, "Odd"))
    ]
    return table(["A die", "Over 3", "Not"], rows, lit)


def _bayes(column: int) -> Markup:
    prior = dict.fromkeys(("Bag A", "Bag B"), Fraction(1, 2))
    likelihood = {"Bag A": bag(_BAG)["r"], "Bag B": bag("rbbbb")["r"]}
    rows = [
        [name, prior[name], likelihood[name], p] for name, p in updated(prior, likelihood).items()
    ]
    cells = [[str(cell) for cell in row] for row in rows]
    return table(
        ["", "Prior", "Likelihood", "Posterior"],
        cells,
        [(0, column), (1, column)],
        "A red counter is drawn",
    )


def _spread() -> Markup:
    return bars(binomial(20, bag(_BAG)["r"]), "reds in 20 draws", range(4, 13), {})


def _before_and_after(left: str) -> Markup:
    return together(counters("Before: a red is drawn", _BAG, [0]), counters("After", left))


_TERMS = (
    Term(
        "probability scale", "A line for chances, from 0 for impossible to 1 for certain.", _scale
    ),
    Term(
        "outcome",
        "One thing that can happen.",
        lambda: counters("Each counter that you might draw is one", _BAG, [2]),
        "outcomes",
    ),
    Term(
        "event",
        "Something that may happen. It is made of outcomes.",
        lambda: counters("The event “a red is drawn”", _BAG, [0, 1]),
        "events",
    ),
    Term(
        "equally likely",
        "Each has the same chance as the others.",
        lambda: counters("The counters are. The colours are not", _BAG),
    ),
    Term(
        "fair",
        "A game is fair if every player has the same chance of winning. A die is fair if every "
        "face is equally likely.",
        lambda: counters("Fair to Red and to Blue", "rrbb"),
    ),
    Term(
        "sample space",
        "A list or a grid of all the outcomes.",
        lambda: table(
            ["", "1", "2", "3"],
            [[side, *(f"{side[0]}{n}" for n in die(3))] for side in ("Heads", "Tails")],
            caption="A coin and a spinner",
        ),
    ),
    Term(
        "relative frequency",
        "The number of times that something happened, divided by the number of tries.",
        lambda: counters(f"Red in these draws: {bag('brbbg')['r']}", "brbbg", [1]),
    ),
    Term(
        "expected frequency",
        "About how often something should happen: its chance times the number of tries.",
        lambda: counters(f"In 20 draws, expect about {20 * bag(_BAG)['r']} reds", _BAG, [0, 1]),
    ),
    Term(
        "sample",
        "One batch of results. Another batch would come out differently.",
        lambda: together(counters("One sample", "brbbr"), counters("Another", "bbbrb")),
    ),
    Term(
        "simulation",
        "Acting something out many times, with dice or a computer, to estimate a chance.",
        _spread,
    ),
    Term(
        "complement",
        "The opposite of an event. The two chances add up to 1.",
        lambda: counters("The complement of “red”", _BAG, [2, 3, 4]),
    ),
    Term(
        "addition rule",
        "For “A or B”, add the two chances. Then take off the chance of both.",
        _venn,
    ),
    Term(
        "Venn diagram",
        "Circles that sort outcomes. What belongs in both goes where they overlap.",
        _venn,
    ),
    Term(
        "tree diagram", "Branches for each stage. Multiply along a path to get its chance.", _tree
    ),
    Term("frequency tree", "Branches that share out a number of tries.", _frequencies),
    Term("two-way table", "Counts that are sorted by two questions at once.", _two_ways),
    Term(
        "with replacement",
        "What you draw goes back before the next draw.",
        lambda: _before_and_after(_BAG),
    ),
    Term(
        "without replacement",
        "What you draw stays out, so the chances change.",
        lambda: _before_and_after(_BAG[1:]),
    ),
    Term(
        "independent",
        "Knowing that one happened does not change the chance of the other.",
        lambda: _before_and_after(_BAG),
    ),
    Term(
        "gambler’s fallacy",
        "The false idea that luck must soon even out.",
        lambda: _before_and_after(_BAG),
    ),
    Term(
        "conditional probability",
        "A chance, given something that you know. Count only what is still possible.",
        lambda: _two_ways([(0, 0), (0, 1)]),
    ),
    Term(
        "expected value",
        "The mean result in the long run: each result times its chance, all added up.",
        lambda: table(
            ["Score", "Chance"],
            [
                *([n, str(p)] for n, p in die([0, 0, 6]).items()),
                ["Expected", str(die([0, 0, 6]).mean)],
            ],
        ),
    ),
    Term("prior", "A cause’s chance before the evidence.", lambda: _bayes(0)),
    Term("likelihood", "The chance of the evidence, if that were the cause.", lambda: _bayes(1)),
    Term("posterior", "A cause’s chance after the evidence.", lambda: _bayes(2)),
    Term(
        "Bayes’ rule",
        "Multiply each prior by its likelihood. Then scale them to add up to 1.",
        lambda: _bayes(2),
    ),
    Term("margin of error", "How far an estimate may well be from the truth.", _spread),
    Term("Markov chain", "Steps whose chances depend only on where things stand now.", _tree),
)
_EVERYDAY = {"fair", "event", "outcome", "sample"}
"""These are explained only where a lesson's prose has them in bold."""


def term_named(words: str) -> Term | None:
    return next((t for t in _TERMS if words.casefold() in (t.name.casefold(), t.also)), None)


def terms_in(text: str) -> Iterator[Term]:
    for term in _TERMS:
        if term.name not in _EVERYDAY and re.search(rf"\b{term.name}\b", text, re.IGNORECASE):
            yield term


@cache
def picture(term: Term) -> Markup:
    return term.figure()
