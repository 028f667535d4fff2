"""A lesson in the plain values that pooling needs."""

from fractions import Fraction

from garden_engines.experiments.bags import Drawn
from garden_widgets.classroom.outline import Asked, Measured, Outline
from garden_widgets.games import PRESENTERS
from garden_widgets.table.experiment.labels import outcome_label
from garden_widgets.table.experiment.sampling import measured
from garden_widgets.table.experiment.watching import numbered_seats
from garden_widgets.teaching.asks import Ask
from garden_widgets.teaching.lesson import Lesson
from garden_widgets.teaching.plan import TALLY, Trials


def outline_of(lesson: Lesson, steps: list[str]) -> Outline:
    plan, tally = lesson._plan, lesson._plan.tally
    return Outline(
        number=lesson._topic.number,
        title=lesson._topic.title,
        steps=steps,
        predictions=[
            _asked(name, "Prediction" + f" {number}" * (len(plan.predictions) > 1), ask)
            for number, (name, ask) in enumerate(plan.predictions.items(), 1)
        ],
        # A teacher's own question takes a number in a handed-in file, but is not known there.
        questions=[
            _asked(name, lesson._label(name), lesson._asks[name])
            for name in lesson._asked
            if name in lesson._asks
        ],
        tally=Measured(
            "Tallies at the table",
            f"share of “{tally.outcomes[tally.focus].text}”",
            None if tally.theory is None else float(tally.theory),
            outcome=tally.focus,
            left_out=tally.left_out,
        ),
        # Students change the players of a comparison, so theirs are not samples of one thing.
        experiments={
            name: {} if trials.versus else _measures(trials, plan.answer)
            for name, trials in plan.experiments.items()
        },
    )


def _asked(name: str, label: str, ask: Ask) -> Asked:
    if name == TALLY:
        return Asked(name, label, ask.text, "", None, [], {})
    value = None if isinstance(ask.answer, str) else float(ask.answer)
    slips = {slip.name: ask.written(slip.value) for slip in ask.known_slips}
    return Asked(name, label, ask.text, ask.written(ask.answer), value, [*ask.options], slips)


def _measures(trials: Trials, answer: Fraction) -> dict[str, Measured]:
    """A lesson's one question about whole games has the lesson's own answer."""
    found = {}
    for question in trials.questions:
        outcome = trials.followed(question)
        theory = question.theory[outcome] if isinstance(question, Drawn) else answer
        label = outcome_label(
            PRESENTERS[trials.game.name], question, numbered_seats(trials.game), outcome
        )
        found[question.id] = measured(question, outcome, label.text, theory)
    return found
