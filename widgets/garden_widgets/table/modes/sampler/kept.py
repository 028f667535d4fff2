"""A sampler as the store holds it. Its trials follow from the seed, and are run again."""

from msgspec import Struct
from msgspec.structs import replace

from garden_engines.experiments.real_data.observed import Data
from garden_widgets.kit.keeping import by_key, keep_theirs, merge_text, three_way, to_json
from garden_widgets.table.model.kept import read
from garden_widgets.table.modes.sampler.state import MOST_EARLIER, Run, SamplerState

SAMPLER_FORMAT = 1


class KeptSampler(Struct, frozen=True, kw_only=True):
    run: Run
    earlier: list[Run]
    focus: str
    sample_size: int
    show_theory: bool
    brought: dict[str, Data]
    draft: Data
    source: str
    """A digest of what its notebook asked for. If that is edited, the page begins with the new."""
    pushes: int
    format: int = SAMPLER_FORMAT


def to_kept(state: SamplerState, source: str, pushes: int) -> KeptSampler:
    return KeptSampler(
        run=state.run,
        earlier=state.earlier,
        focus=state.focus,
        sample_size=state.sample_size,
        show_theory=state.show_theory,
        brought=state.brought,
        draft=state.draft,
        source=source,
        pushes=pushes,
    )


def take_up(state: SamplerState, kept: KeptSampler) -> None:
    state.resume(kept.run, kept.earlier)
    state.follow(kept.focus)
    state.take_data(kept.brought, kept.draft)
    state.choose_sample_size(str(kept.sample_size))
    state.reveal(kept.show_theory)


def merge(base: str, mine: str, theirs: str) -> str:
    """If two pages have built different samplers, the stored one stands and Undo has the other."""
    own, other = read(mine, KeptSampler), read(theirs, KeptSampler)
    was = read(base, KeptSampler) if base else replace(own, brought={}, draft=Data())
    run = three_way(was.run, own.run, other.run, _longer)
    winner, loser = (own, other) if run == own.run != other.run else (other, own)
    lost = [loser.run] * (loser.run.design not in (was.run.design, run.design))
    text = merge_text(was.draft.text, own.draft.text, other.draft.text)
    shown = three_way(was.show_theory, own.show_theory, other.show_theory, keep_theirs)
    merged = replace(
        winner,
        earlier=[*winner.earlier, *lost][-MOST_EARLIER:],
        show_theory=shown if own.run.design == other.run.design else winner.show_theory,
        brought=by_key(was.brought, own.brought, other.brought, lambda _, mine, theirs: theirs),
        draft=three_way(was.draft, own.draft, other.draft, lambda mine, theirs: Data(text)),
        pushes=max(own.pushes, other.pushes),
    )
    return to_json(merged)


def _longer(mine: Run, theirs: Run) -> Run:
    same = (mine.design, mine.seed) == (theirs.design, theirs.seed)
    return mine if same and mine.trials > theirs.trials else theirs
