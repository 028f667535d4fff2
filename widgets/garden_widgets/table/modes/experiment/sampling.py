"""Sends a student's trials on a game's own page to be pooled with the class's."""

from fractions import Fraction
from functools import cache, partial
from pathlib import Path

import msgspec
from msgspec import Struct

from garden_engines import files
from garden_engines.trials.bags import Drawn
from garden_engines.trials.question import Question, Theory
from garden_engines.trials.results import Results
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.keeping import to_json, update
from garden_widgets.kit.naming import game_name, setup_changes, with_details
from garden_widgets.kit.ports import Store, digest
from garden_widgets.kit.presenter import Selection
from garden_widgets.table.modes.experiment.base import Experiment
from garden_widgets.table.modes.experiment.state import SENT, ExperimentState


class Measured(Struct):
    """A share or a mean, of which each student has a sample."""

    text: str
    subject: str
    theory: float | None
    is_mean: bool = False
    outcome: str = ""
    left_out: str = ""


class ExperimentSample(Struct):
    """One student's experiment on a game's own page."""

    title: str
    measures: dict[str, Measured]
    followed: str
    seed: int
    trials: int
    totals: dict[str, float]
    address: str = ""
    position: str = ""
    """In words, unless the trials begin at the start."""


def measured(
    question: Question, outcome: str, name: str, theory: Fraction | float | None
) -> Measured:
    subject = f"share of “{name}”"
    if question.unit:
        subject = question.mean_words + f" for {name}" * bool(question.outcomes[1:])
    exact = None if theory is None else float(theory)
    return Measured(question.text, subject, exact, bool(question.unit), outcome)


def totals(results: Results) -> dict[str, float]:
    return {outcome: results.count(outcome) for outcome in results.question.outcomes}


def is_pooled(experiment: ExperimentState) -> bool:
    return not (experiment.comparing or experiment.is_mystery)


def sample_of(
    experiment: Experiment, theory: Theory | None, title: str, address: str, position: str = ""
) -> ExperimentSample:
    arm, question, labels = experiment.arms[0], experiment.question, experiment.labels()
    return ExperimentSample(
        title=title,
        measures={
            outcome: measured(question, outcome, labels[outcome].text, (theory or {}).get(outcome))
            for outcome in question.outcomes
        },
        followed=experiment.focus,
        seed=arm.seed,
        trials=arm.results.trials,
        totals=totals(arm.results),
        address=address,
        position=position,
    )


def keep_sample(store: Store, experiment: ExperimentState) -> None:
    """Only trials of the very same question, set-up and position share a topic."""
    arm, question = experiment.arms[0], experiment.question
    if not (is_pooled(experiment) and arm.results.trials):
        return
    setup = files.from_settings(
        {k: v for k, v in experiment.setups[0].settings().items() if k != "seed"}
    )
    place = repr(experiment.first_view) if experiment.begins_here else ""
    # "Test it" may have sent a die or a pile that the question's text does not mention.
    sent = repr(question.bags) if experiment.asked == SENT and isinstance(question, Drawn) else ""
    details = [f"from turn {experiment.start.turn}"] * bool(place) + setup_changes(setup)
    run = sample_of(
        experiment,
        question.theory if isinstance(question, Drawn) else arm.theory,
        with_details(f"{game_name(setup.name)}: {question.text}", details),
        setup.name,
        _in_words(experiment) if place else "",
    )

    def topic(key: str) -> str:
        return f"experiment {digest(f'{files.to_text(setup)} {key} {place} {sent}')}"

    key = experiment.sent_number if experiment.asked == SENT else question.id
    for text in {question.text, *_format_1_texts().get(key, ())}:
        store.rename("sample", topic(text), topic(key))
    update(store, "sample", topic(key), partial(larger_sample, to_json(run)))


def _in_words(experiment: ExperimentState) -> str:
    presenter = presenter_of(experiment.origin.setup)
    return presenter.picture(experiment.first_view, experiment.seats, Selection(), 880).label


def larger_sample(new: str, old: str) -> str:
    """A student's longest run is the one that is pooled, with the theory from either."""
    if not old:
        return new
    now, before = (msgspec.json.decode(text, type=ExperimentSample) for text in (new, old))
    knowing = max(now, before, key=lambda run: run.measures[run.followed].theory is not None)
    longer = max(now, before, key=lambda run: run.trials)
    return to_json(msgspec.structs.replace(longer, measures=knowing.measures))


@cache
def _format_1_texts() -> dict[str, list[str]]:
    """Format 1 made a topic from its question's words. These are those words, by question."""
    data = Path(__file__).with_name("format_1.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, list[str]])
