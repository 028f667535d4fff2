"""A lesson in the plain values that pooling needs."""

from collections.abc import Iterable
from fractions import Fraction

from garden_engines.game import PERSON
from garden_engines.getaway.setup import SEAT_KINDS
from garden_engines.trials.bags import Drawn
from garden_widgets.kit.games import presenter_of
from garden_widgets.table.modes.experiment.labels import outcome_label
from garden_widgets.table.modes.experiment.sampling import Measured, measured
from garden_widgets.table.modes.experiment.watching import numbered_seats
from garden_widgets.teaching.lessons.spec import STRETCH, LessonSpec
from garden_widgets.teaching.model.outline import Asked, Outline
from garden_widgets.teaching.model.plan import TALLY, LessonExperiment
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Work


def outline_of(lesson: LessonSpec, steps: list[str], address: str = "") -> Outline:
    plan, tally = lesson.plan, lesson.plan.tally
    known = {*lesson.built_in, *lesson.own}
    return Outline(
        number=lesson.topic.number,
        title=lesson.topic.title,
        steps=steps,
        address=address,
        predictions=[
            _asked(name, "Prediction" + f" {number}" * (len(plan.predictions) > 1), question)
            for number, (name, question) in enumerate(plan.predictions.items(), 1)
        ],
        questions=[
            _asked(name, lesson.label(name), lesson.question(name))
            for name in lesson.asked
            if name in known
        ],
        prompts=dict(lesson.prompts),
        new_ids=dict(lesson.new_ids),
        tally=Measured(
            "Tallies at the table",
            f"share of “{tally.outcomes[tally.focus].text}”" if tally.outcomes else "",
            None if tally.theory is None else float(tally.theory),
            outcome=tally.focus,
            left_out=tally.left_out,
        ),
        experiments={
            name: _line_ups(trials) if trials.versus else _measures(trials, plan.answer)
            for name, trials in plan.experiments.items()
        },
    )


def progress_in(work: Work, asked: Iterable[str]) -> tuple[int, int]:
    """So many questions are settled, out of so many. The stretch question is extra."""
    settled = [work.answer(name).settled for name in asked if name != STRETCH]
    return sum(settled), len(settled)


def _asked(name: str, label: str, question: CheckedQuestion) -> Asked:
    if name == TALLY:
        return Asked.unknown(name, question.text, label)
    return Asked.of(name, label, question)


def _measures(trials: LessonExperiment, answer: Fraction) -> dict[str, Measured]:
    """A lesson's one question about whole games has the lesson's own answer."""
    found = {}
    for question in trials.questions:
        outcome = trials.followed(question)
        theory = question.theory[outcome] if isinstance(question, Drawn) else answer
        label = outcome_label(
            presenter_of(trials.game), question, numbered_seats(trials.game), outcome
        )
        found[question.id] = measured(question, outcome, label.text, theory)
    return found


def _line_ups(trials: LessonExperiment) -> dict[str, Measured]:
    """Students change the first seat of a comparison, so each strategy is pooled by itself."""
    (question,) = trials.questions
    return {
        bot: Measured(
            f"Seat 1 is the {bot} bot",
            "share of games that seat 1 wins",
            None,
            outcome=question.outcomes[0],
        )
        for bot in SEAT_KINDS
        if bot != PERSON
    }
