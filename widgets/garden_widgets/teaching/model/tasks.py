"""Hands-on questions that lessons and practice share, with their known mistakes."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from garden_engines.devices import bag
from garden_widgets.kit.presenter import Label
from garden_widgets.teaching.model.figures import things
from garden_widgets.teaching.model.hands_on import line
from garden_widgets.teaching.model.hands_on.tree import Tree
from garden_widgets.teaching.model.questions import (
    NO_FIGURE,
    CheckedQuestion,
    KnownMistake,
    by_hand,
)


class Placed(NamedTuple):
    """An event for the scale."""

    label: Label
    hits: int
    total: int
    figure: Markup = NO_FIGURE
    """With its outcomes lit."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.hits, self.total)


def on_the_scale(
    text: str, events: Mapping[str, Placed], figure: Markup, parts: int = 0
) -> CheckedQuestion:
    """The line is marked in words, or else cut into so many `parts`."""
    marks = line.in_parts(parts) if parts else line.IN_WORDS
    never, least, *_, always = marks
    half = "1/2" if parts else line.EVEN
    methods = (
        ("unlikely-as-impossible", line.UNLIKELY, never, "“{}” is unlikely, but it can happen."),
        ("likely-as-certain", line.LIKELY, always, "“{}” is likely, but it can fail."),
        (
            "either-it-is-or-it-is-not",
            line.UNLIKELY,
            half,
            "“{}” happens or it does not, but those two are not equally likely. Count the ways.",
        ),
        ("likely-as-even", line.LIKELY, half, "Count the ways for “{}”, and the ways against."),
        ("impossible-as-unlikely", line.IMPOSSIBLE, least, "Can you find even one way for “{}”?"),
    )
    mistakes = [
        KnownMistake(id, {part: place}, feedback.format(event.label.text), event.figure)
        for id, word, place, feedback in methods
        for part, event in [
            each for each in events.items() if line.word_for(each[1].chance) == word
        ][:1]
    ]
    return by_hand(
        text,
        line.Line({part: event.label for part, event in events.items()}, marks),
        {part: str(e.chance) if parts else line.word_for(e.chance) for part, e in events.items()},
        " ".join(f"{e.label.text}: {e.hits} of the {e.total}." for e in events.values()),
        [
            "For each event, count the ways in which it can happen.",
            "No ways is 0, or impossible. Half of them is an even chance. All of them is 1, or "
            "certain.",
        ],
        *mistakes,
        figure=figure,
    )


def tree_of_draws(
    text: str, card: Label, hits: int, total: int, put_back: bool, blanks: tuple[str, ...]
) -> CheckedQuestion:
    """Two draws from a pile in which so many cards are that one. The other branches are given."""
    other, out = Label("Other", None), int(not put_back)
    counts = {"a": hits, "b": total - hits}
    pairs = bag(counts).draw(2, replace=put_back)
    written = {first: f"{count}/{total}" for first, count in counts.items()}
    for first in counts:
        for second, count in counts.items():
            written[first + second] = f"{count - out * (first == second)}/{total - out}"
            written[f"={first}{second}"] = str(pairs.get((first, second), 0))
    given = {
        part: value for part, value in written.items() if part not in blanks and "=" not in part
    }
    left = things(
        f"For the second draw, after a {card.text}",
        [*[card] * (hits - out), *[other] * (total - hits)],
        range(hits - out),
    )
    stays_out = f"The first {card.text} stays out"
    wrong = (
        [
            (
                "kept-the-card-out",
                "aa",
                Fraction(hits - 1, total - 1),
                "The first card went back, so nothing has changed.",
            ),
        ]
        if put_back
        else [
            (
                "put-the-card-back",
                "aa",
                Fraction(hits, total),
                f"{stays_out}, so the pile has changed.",
            ),
            (
                "changed-only-the-total",
                "aa",
                Fraction(hits, total - 1),
                f"{stays_out}, so there is one fewer of those too.",
            ),
            (
                "changed-only-the-top",
                "aa",
                Fraction(hits - 1, total),
                f"{stays_out}, so the whole pile is smaller too.",
            ),
        ]
    )
    along = Fraction(written["a"]) + Fraction(written["aa"])
    wrong += [
        (
            "two-branches-so-half-each",
            "aa",
            Fraction(1, 2),
            "There are two branches, but they need not be equally likely. Count the cards.",
        ),
        ("added", "=aa", along, "Two in a row is harder than one. Multiply along the path."),
    ]
    mistakes = [
        KnownMistake(id, {part: str(value)}, feedback, left if total <= 12 else NO_FIGURE)
        for id, part, value, feedback in wrong
        if part in blanks and value <= 1
    ]
    product = f" Multiply along a path: {written['a']} × {written['aa']} = {written['=aa']}."
    return by_hand(
        text,
        Tree(card, other, given, blanks),
        {part: written[part] for part in blanks},
        f"The second draw is from {total - out} cards. If the first was a {card.text}, "
        f"{hits - out} of the {total - out} {'is' if hits - out == 1 else 'are'} too."
        + product
        * ("=aa" in blanks),
        [
            "What is in the pile for the second draw?",
            "Two branches from one point add up to 1. For a whole path, multiply along it.",
        ],
        *mistakes,
    )
