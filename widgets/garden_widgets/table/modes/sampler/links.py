"""A sampler in a link: its design's code, a ~, and a code for its seed and trials."""

from typing import Annotated

from msgspec import Meta, Struct

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.packing import pack, unpack
from garden_engines.sampler.choices import read_design, to_text
from garden_engines.seeds import MAX_SEED
from garden_engines.trials.results import MAX_TRIALS
from garden_widgets.kit.keeping import to_json
from garden_widgets.table.model.kept import SAMPLER
from garden_widgets.table.modes.sampler.state import Run
from garden_widgets.table.views.share import Link

_FORMAT = 1


class _Trials(Struct):
    format: int
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    trials: Annotated[int, Meta(ge=0, le=MAX_TRIALS)]


def links_to(run: Run) -> dict[str, Link]:
    """A class that is given only the design each gets trials of their own."""
    trials = pack(to_json(_Trials(_FORMAT, run.seed, run.trials)))
    secrets = (
        "It holds what is hidden. The page keeps that a mystery, but a programmer could read it."
    )
    secrets *= run.design.has_mystery

    def address() -> str:
        return f"{SAMPLER}#{pack(to_text(run.design))}"

    words = "The devices and the question. Whoever opens it runs trials of their own."
    links = {"design": Link("The sampler", words, address, secrets)}
    if run.trials:
        words = "The devices, the question and the seed, so it gives these very trials."
        links["trials"] = Link("With its trials", words, lambda: f"{address()}~{trials}", secrets)
    return links


def read_link(code: str, seed: int) -> Run:
    """`seed` is for a link that has none."""
    design, _, trials = code.partition("~")
    run = Run(read_design(unpack(design), "The link"), seed)
    if not trials:
        return run
    with inside("The link"):
        text = documents.decode(unpack(trials))
        read = documents.structure(text, _Trials, _FORMAT, "a sampler", "Copy it again.")
    return Run(run.design, read.seed, read.trials)
