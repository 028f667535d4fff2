"""An experiment in a link: its game's code, a ~, and a code for what is asked."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from garden_engines import documents, files
from garden_engines.checks import inside, whole_number
from garden_engines.packing import pack, unpack
from garden_engines.seeds import MAX_SEED
from garden_engines.trials.results import MAX_TRIALS
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.keeping import to_json
from garden_widgets.kit.working import Working
from garden_widgets.table.modes.experiment import kept
from garden_widgets.table.modes.experiment.state import ExperimentState
from garden_widgets.table.modes.game_links import EVERY_SECRET
from garden_widgets.table.views.share import Link

LINKED_FORMAT = 1
_HERE = "here"


class Linked(Struct, frozen=True):
    format: int
    asking: kept.Asking
    focus: str
    sample_size: int
    show_theory: bool


def may_be_linked(experiment: ExperimentState) -> bool:
    """A link holds no code, and would give a mystery away."""
    origin = experiment.origin
    return files.is_storable(origin.setup) and not (origin.asking or experiment.is_mystery)


def link_to(experiment: ExperimentState) -> Link:
    origin, here, now = experiment.origin, experiment.begins_here, kept.to_kept(experiment)
    asking = replace(now.asking, position=_HERE * here)
    linked = Linked(LINKED_FORMAT, asking, now.focus, now.sample_size, now.show_theory)
    return Link(
        "The experiment",
        "The question, the set-up and the seed, so it gives these very trials. "
        "Real data is left out.",
        lambda: f"{files.link(origin.record if here else origin.setup)}~{pack(to_json(linked))}",
        EVERY_SECRET * (here and presenter_of(origin.setup).has_secrets(origin.record.game)),
    )


def read_linked(code: str) -> Linked:
    mend = "Copy it again."
    with inside("The link"):
        text = documents.decode(unpack(code))
        linked = documents.structure(text, Linked, LINKED_FORMAT, "an experiment", mend)
        whole_number("set-ups", len(linked.asking.setups), 1, 2)
        whole_number("seed", linked.asking.seed, 0, MAX_SEED)
        whole_number("trials", linked.asking.trials, 0, MAX_TRIALS)
    return linked


def take_up(
    experiment: ExperimentState, linked: Linked, working: Callable[[str], Working | None]
) -> None:
    """The visitor's own real data stays."""
    place = kept.digest_of(experiment.origin) if linked.asking.position else ""
    asking = replace(linked.asking, position=place)
    looks = linked.focus, linked.sample_size, linked.show_theory
    experiment.reseed(asking.seed)
    kept.take_up(
        experiment,
        kept.KeptExperiment(asking, *looks, experiment.brought, experiment.draft),
        working,
    )
