"""An experiment as the store holds it. Its trials follow from the seed, and are run again."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from garden_engines import files
from garden_engines.documents import toml
from garden_engines.experiments.real_data.observed import Data
from garden_widgets.kit.keeping import by_key, keep_theirs, merge_text, three_way, to_json
from garden_widgets.kit.ports import digest
from garden_widgets.kit.working import Working
from garden_widgets.table.model.kept import KEPT_FORMAT, read
from garden_widgets.table.modes.experiment.origin import Origin
from garden_widgets.table.modes.experiment.state import SENT, ExperimentState


class Asking(Struct, frozen=True):
    setups: list[str]
    position: str
    """A digest of where the trials begin, unless that is the start."""
    question: str
    number: str
    """The key of the probability that "Test it" sent."""
    seed: int
    trials: int


class KeptExperiment(Struct, frozen=True):
    asking: Asking
    focus: str
    sample_size: int
    show_theory: bool
    brought: dict[str, Data]
    draft: Data
    format: int = KEPT_FORMAT


def to_kept(experiment: ExperimentState) -> KeptExperiment:
    runner = experiment.runner
    asking = Asking(
        [*map(files.to_text, experiment.setups)],
        digest_of(experiment.start) if experiment.begins_here else "",
        experiment.asked,
        experiment.sent_number if experiment.asked == SENT else "",
        experiment.seed,
        max(runner.goal, runner.trials),
    )
    looks = experiment.focus, experiment.sample_size, experiment.show_theory
    return KeptExperiment(asking, *looks, experiment.brought, experiment.draft)


def take_up(
    experiment: ExperimentState, kept: KeptExperiment, working: Callable[[str], Working | None]
) -> None:
    """Trials from a position that the table has left are not run again."""
    wanted = kept.asking
    if not _is_same_run(to_kept(experiment).asking, wanted):
        own = experiment.origin.setup  # A file has a person in the seat of a Python function.
        setups = [
            own if text == files.to_text(own) else files.from_settings(toml(text))
            for text in wanted.setups
        ]
        here = wanted.position == digest_of(experiment.origin)
        experiment.resume(setups, here, wanted.question, wanted.seed)
        if here and wanted.number and (tested := working(wanted.number)):
            experiment.test(wanted.number, tested)
    experiment.follow(kept.focus)
    experiment.take_data(kept.brought, kept.draft)
    experiment.choose_sample_size(str(kept.sample_size))
    now = to_kept(experiment).asking
    if _is_same_run(now, wanted):
        experiment.reveal(kept.show_theory)
        if wanted.trials > now.trials:
            experiment.runner.run(wanted.trials - now.trials)


def merge(base: str, mine: str, theirs: str) -> str:
    """Data that loses a clash is still in the form."""
    own, other = read(mine, KeptExperiment), read(theirs, KeptExperiment)
    was = read(base, KeptExperiment) if base else replace(own, brought={}, draft=Data())
    text = merge_text(was.draft.text, own.draft.text, other.draft.text)
    return to_json(
        KeptExperiment(
            three_way(was.asking, own.asking, other.asking, _longer),
            three_way(was.focus, own.focus, other.focus, keep_theirs),
            three_way(was.sample_size, own.sample_size, other.sample_size, keep_theirs),
            three_way(was.show_theory, own.show_theory, other.show_theory, keep_theirs),
            by_key(was.brought, own.brought, other.brought, lambda _, mine, theirs: theirs),
            three_way(was.draft, own.draft, other.draft, lambda mine, theirs: Data(text)),
        )
    )


def _longer(mine: Asking, theirs: Asking) -> Asking:
    return mine if _is_same_run(mine, theirs) and mine.trials > theirs.trials else theirs


def _is_same_run(one: Asking, other: Asking) -> bool:
    return replace(one, trials=0) == replace(other, trials=0)


def digest_of(origin: Origin) -> str:
    return digest(f"{files.to_text(origin.record)} {origin.viewer}")
