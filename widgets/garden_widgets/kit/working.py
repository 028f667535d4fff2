"""A number's derivation, and the parts that derivations are built from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from htpy import Node, b, div, p, table, tbody, td, tfoot, th, thead, tr

from garden_engines.trials.bags import Drawn
from garden_engines.trials.question import Question
from garden_engines.values import Odds
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command
from garden_widgets.kit.notation import Chance, Notation


@dataclass(frozen=True, kw_only=True)
class Working:
    title: str
    value: Chance
    method: str
    steps: Node
    rests_on: Sequence[Node]
    question: Question
    """What "Test it" tries, and the outcome that it follows."""
    outcome: str
    start: object = None
    """For whole games: the view that they begin in."""
    odds: Odds | None = None


@dataclass(frozen=True)
class Number:
    """One probability of a panel. Its working is only made when it is opened."""

    name: str
    working: Callable[[Notation], Working]


Numbers = Mapping[str, Number]


@dataclass(frozen=True)
class Reading:
    """How one panel is being read: the option chosen in it, and the notation."""

    panel: str
    option: str | None = None
    write: Notation = Notation()  # noqa: RUF009
    names: tuple[str, ...] = ()
    """Those that the players were given."""

    def number(self, key: str, chance: Chance, text: str = "") -> Node:
        """A probability that opens its working."""
        return command(do.HOW, self.key(key), style="go-number", about="How?")[
            text or self.write(chance)
        ]

    def how(self, key: str = "") -> Node:
        return command(do.HOW, self.key(key), style="go-link")["How?"]

    def key(self, key: str) -> str:
        return f"{self.panel} {key}".strip()


def exact(
    name: str, title: str, question: Drawn, outcome: str, steps: Callable[[Notation], Node]
) -> Number:
    def working(write: Notation) -> Working:
        return Working(
            title=title,
            value=question.theory[outcome],
            method="exact",
            steps=steps(write),
            rests_on=question.notes,
            question=question,
            outcome=outcome,
        )

    return Number(name, working)


def equation(sums: str, *results: str) -> Node:
    """Each result begins with its sign. One that says nothing new is left out."""
    *working, answer = dict.fromkeys(each for each in results if each != f"= {sums}") or [""]
    return p(".go-equation")[" ".join([sums, *working]), " ", b[answer]]


def sum_table(
    headings: Sequence[str], rows: Iterable[Sequence[Node]], total: Sequence[Node] = ()
) -> Node:
    """The first cell of a row is its heading. `total` is a name and the last column's sum."""
    return div(".go-scroll", tabindex=0, role="group", aria_label=headings[0])[
        table(".go-sums")[
            thead[tr[(th(scope="col")[name] for name in headings)]],
            tbody[(tr[th(scope="row")[row[0]], (td[cell] for cell in row[1:])] for row in rows)],
            bool(total)
            and tfoot[tr[th(scope="row", colspan=len(headings) - 1)[total[0]], td[total[1]]]],
        ]
    ]
