"""The function that opens a sampler."""

import os
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from msgspec import structs

from garden_engines import devices, documents, files
from garden_engines.checks import one_of, quoted, whole_number, yes_or_no
from garden_engines.dist import Dist
from garden_engines.errors import BadInput
from garden_engines.sampler.choices import read_design, settled
from garden_engines.sampler.design import Design, Device, check_devices
from garden_engines.sampler.examples import EXAMPLES
from garden_engines.sampler.rules import records_on_offer
from garden_engines.seeds import MAX_SEED, fresh_seed, game_seed
from garden_widgets.app.api.frontend import frontend
from garden_widgets.app.api.openers import next_number
from garden_widgets.table.model.kept import SAMPLER
from garden_widgets.table.model.runner import Context, GameRunner
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.modes.sampler.links import read_link
from garden_widgets.table.shell.controller import Controller
from garden_widgets.table.shell.sampler_table import SamplerTable

if TYPE_CHECKING:
    from garden_widgets.app.api.table import Table


def sampler(
    *sources: Dist[Any] | str | os.PathLike[str],
    times: int = 1,
    replace: bool = True,
    record: str | None = None,
    mystery: bool = False,
    trials: int = 0,
    seed: int | None = None,
) -> "Table":
    """The sampler: with two dice, with these coins, dice, spinners and bags, or a file or a link.

    >>> from garden_engines import coin
    >>> sampler(coin(), times=3, record="count", trials=10).rows[3]["theory"]
    0.125
    """
    design = EXAMPLES["two-dice"]
    path = sources[0] if len(sources) == 1 else None
    if isinstance(path, str) and (linked := re.search(r"sampler/?#(\S+)", path)):
        run = read_link(linked[1], fresh_seed())
        design, seed, trials = run.design, run.seed if seed is None else seed, trials or run.trials
    elif isinstance(path, str | os.PathLike):
        design = read_design(documents.read_bytes(path), str(path))
    elif sources:
        design = Design(devices=tuple(map(_device, sources)), record="")
    design = _adjusted(design, times, yes_or_no("replace", replace), yes_or_no("mystery", mystery))
    if record is not None:
        offered = records_on_offer(design)
        design = structs.replace(design, record=one_of("record", record, offered, "on offer here"))
    design = settled(design)
    luck = fresh_seed() if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    surface, host = frontend().new_table()
    if host.store.visitor.nickname:  # Or a whole class would pool the very same trials.
        luck = game_seed(luck, 0, host.store.visitor.luck) % 10**9

    def behind(context: Context) -> PlayMode:
        return PlayMode(context, GameRunner(files.resolve_setup("getaway"), context, solves=False))

    controller = Controller(surface, host, UiState(), behind)
    state = SamplerTable(controller, host.store, design, luck, next_number(SAMPLER)).state
    if whole_number("trials", trials, 0, state.runner.most) and not state.run.trials:
        state.runner.run(trials, wait=True)
    state.reveal(state.show_theory, wait=not state.runner.running)
    return cast("Table", frontend().show(controller))


def _device(source: object) -> Device:
    if not isinstance(source, Mapping):
        raise BadInput(
            f"{quoted(source)} is no device. Give coin(), die(), spinner(...) or bag(...) from "
            "garden_engines, or the path of one saved sampler."
        )
    device = source if isinstance(source, devices.Device) else devices.spinner(source)
    assert isinstance(device, devices.Device)
    counts = {_name(thing): count for thing, count in device.counts.items()}
    if len(counts) < len(device):
        raise BadInput("Two outcomes of a device read the same. Give each its own name.")
    return Device.of(
        device.kind if len(counts) == 2 or device.kind != "coin" else "spinner", counts
    )


def _name(thing: object) -> str:
    return " ".join(map(str, thing)) if isinstance(thing, tuple) else str(thing)


def _adjusted(design: Design, times: int, replace: bool, mystery: bool) -> Design:
    """What is left at its default leaves a saved sampler as it is."""
    if not replace and all(device.kind != "bag" for device in design.devices):
        raise BadInput("replace: only a bag can run out. Give one, or leave this out.")
    adjusted = (
        structs.replace(
            device,
            times=device.times if times == 1 else times,
            replace=device.replace and (replace or device.kind != "bag"),
            hidden=device.hidden or mystery,
        )
        for device in design.devices
    )
    design = structs.replace(design, devices=tuple(adjusted))
    check_devices(design)
    return design
