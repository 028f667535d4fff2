"""An experiment in a link: its game's code, a ~, and a code for what is asked."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from garden_engines import documents, files
from garden_engines.checks import inside, one_of, whole_number
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, AnyGame
from garden_engines.packing import pack, unpack
from garden_engines.seeds import MAX_SEED
from garden_engines.trials.results import MAX_TRIALS, SAMPLE_SIZES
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
    origin, here, now = experiment.start, experiment.begins_here, kept.to_kept(experiment)
    asking = replace(now.asking, position=_HERE)
    if not here:  # The table's own seed would give its secret cards away.
        setups = [files.to_text(_unseeded(each)) for each in experiment.setups]
        asking = replace(asking, position="", setups=setups)
    linked = Linked(LINKED_FORMAT, asking, now.focus, now.sample_size, now.show_theory)

    def address() -> str:
        people = [seat for seat, each in enumerate(origin.record.game.players) if each == PERSON]
        if here and origin.viewer != (people[0] if len(people) == 1 else None):
            raise BadInput(
                "These trials use cards that are on show only here. "
                "Put those cards away, or let the trials begin at the start."
            )
        source = origin.record if here else _unseeded(origin.setup)
        return f"{files.link(source)}~{pack(to_json(linked))}"

    return Link(
        "The experiment",
        "The question, the set-up and the seed, so it gives these very trials. "
        "Real data is left out.",
        address,
        EVERY_SECRET * (here and presenter_of(origin.setup).has_secrets(origin.record.game)),
    )


def _unseeded(setup: AnyGame) -> AnyGame:
    return files.changed(setup, {"seed": None})


def read_linked(code: str, game: str) -> Linked:
    mend = "Copy it again."
    with inside("The link"):
        text = documents.decode(unpack(code))
        linked = documents.structure(text, Linked, LINKED_FORMAT, "an experiment", mend)
        whole_number("set-ups", len(linked.asking.setups), 1, 2)
        whole_number("seed", linked.asking.seed, 0, MAX_SEED)
        whole_number("trials", linked.asking.trials, 0, MAX_TRIALS)
        one_of("", str(linked.sample_size), [*map(str, SAMPLE_SIZES)], "a sample size")
        if any(files.from_settings(documents.toml(t)).name != game for t in linked.asking.setups):
            raise BadInput(f"its set-ups are of different games. {mend}")
    return linked


def take_up(
    experiment: ExperimentState, linked: Linked, working: Callable[[str], Working | None]
) -> str:
    """The visitor's own real data stays. Gives the way back to any trials of theirs."""
    trials, way_back = max(experiment.runner.goal, experiment.runner.trials), ""
    if trials and experiment.seed != linked.asking.seed:
        way_back = (
            f"This came from a link. To have your own {trials:,} trials of "
            f"“{experiment.question.text}” again, use the seed {experiment.seed}."
        )
    place = kept.digest_of(experiment.origin) if linked.asking.position else ""
    asking = replace(linked.asking, position=place)
    looks = linked.focus, linked.sample_size, linked.show_theory
    experiment.reseed(asking.seed)
    kept.take_up(
        experiment,
        kept.KeptExperiment(asking, *looks, experiment.brought, experiment.draft),
        working,
    )
    return way_back
