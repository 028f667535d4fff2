"""The working for one draw from a pile: count the things that will do, and count them all."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from htpy import Node, li, p, span, ul

from garden_engines.trials.bags import Drawn
from garden_widgets.drawing.svg import icon
from garden_widgets.kit.notation import Notation
from garden_widgets.kit.presenter import Label
from garden_widgets.kit.working import Number, Numbers, equation, exact


def by_counting(question: Drawn, label: Callable[[str], Label], things: str) -> Numbers:
    """A number for each outcome. `things` is what the pile holds, in the plural."""
    (bag,) = question.bags

    def steps(outcome: str, write: Notation) -> Node:
        count, total, name = bag.counts[outcome], len(bag.things), label(outcome).text
        pile = (
            li(class_="go-counted" if kind == outcome else None)[
                icon(label(kind).art, 34, 30) or span(".go-blank"),
                span(".go-unseen")[label(kind).text],
            ]
            for kind in bag.counts.elements()
        )
        return [
            p[
                f"There are {total} {things}, each as likely as the next. "
                f"“{name}” is {count} of them."
            ],
            ul(".go-heap")[pile],
            equation(f"{count} ÷ {total}", write.result(Fraction(count, total))),
        ]

    def number(outcome: str) -> Number:
        name = label(outcome).text
        return exact(name, f"{question.text} {name}", question, outcome, partial(steps, outcome))

    return {outcome: number(outcome) for outcome in question.outcomes}
