"""A lesson with nothing in it, for a teacher's own words and questions."""

from fractions import Fraction
from typing import NoReturn

from garden_engines.checks import quoted
from garden_engines.errors import BadInput
from garden_widgets.teaching.model.plan import Plan, Rounds, Tally
from garden_widgets.teaching.model.questions import NO_FIGURE

_LONGEST_TITLE = 80


def plan(title: str = "Your own lesson") -> Plan:
    if not (isinstance(title, str) and 0 < len(title.strip()) <= _LONGEST_TITLE):
        raise BadInput(f"title: {quoted(title)} will not do. Use up to {_LONGEST_TITLE} letters.")
    nothing = Rounds(task="", start=_no_game)
    return Plan(
        settings={"title": title.strip()},
        answer=Fraction(0),
        situation="",
        figure=NO_FIGURE,
        predictions={},
        play=nothing,
        tally=Tally(
            seen=lambda so_far: [], outcomes={}, goal=0, unit="", focus="", question="", theory=None
        ),
        on_paper="",
        kit=NO_FIGURE,
        experiments={},
        questions={},
        explanation=(),
        explained=NO_FIGURE,
        table=nothing,
    )


def _no_game(seed: int) -> NoReturn:
    raise BadInput("this lesson has no game.")
