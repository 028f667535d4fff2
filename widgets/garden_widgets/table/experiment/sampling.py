"""Sends a student's trials on a game's own page to be pooled with the class's."""

from fractions import Fraction

import msgspec

from garden_engines import files
from garden_engines.experiments.bags import Drawn
from garden_engines.experiments.question import Question
from garden_engines.experiments.results import Results
from garden_widgets.classroom.outline import Measured, Trials, digest
from garden_widgets.classroom.visit import Visit
from garden_widgets.games import PRESENTERS
from garden_widgets.table.experiment.bench import SENT, Bench
from garden_widgets.table.experiment.findings import findings
from garden_widgets.table.notation import Notation


def measured(
    question: Question, outcome: str, name: str, theory: Fraction | float | None
) -> Measured:
    subject = f"share of “{name}”"
    if question.unit:
        subject = f"mean number of {question.unit}" + f" for {name}" * bool(question.outcomes[1:])
    exact = None if theory is None else float(theory)
    return Measured(question.text, subject, exact, bool(question.unit), outcome)


def totals(results: Results) -> dict[str, float]:
    return {outcome: results.count(outcome) for outcome in results.question.outcomes}


def keep_sample(visit: Visit, bench: Bench) -> None:
    """Only trials of the very same question, set-up and position share a topic."""
    arm, question = bench.arms[0], bench.question
    if bench.comparing or bench.is_mystery or not arm.results.trials:
        return
    setup = files.from_settings(
        {k: v for k, v in bench.setups[0].settings().items() if k != "seed"}
    )
    place = repr(bench.first_view) if bench.begins_here else ""
    # "Test it" may have sent a die or a pile that the question's text does not mention.
    sent = repr(question.bags) if bench.asked == SENT and isinstance(question, Drawn) else ""
    theory = question.theory if isinstance(question, Drawn) else arm.theory
    labels = findings(bench, Notation()).labels
    run = Trials(
        title=f"{PRESENTERS[setup.name].title}: {question.text}"
        + " (from a position)" * bool(place),
        measures={
            outcome: measured(question, outcome, labels[outcome].text, (theory or {}).get(outcome))
            for outcome in question.outcomes
        },
        followed=bench.focus,
        seed=arm.seed,
        trials=arm.results.trials,
        totals=totals(arm.results),
        address=visit.address,
    )
    topic = digest(f"{files.to_text(setup)} {question.text} {place} {sent}")
    visit.keep("sample", f"experiment {topic}", msgspec.json.encode(run).decode())
