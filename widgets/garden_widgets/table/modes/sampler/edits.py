"""What each of the builder's controls does to a design."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from msgspec.structs import replace

from garden_engines.errors import BadInput
from garden_engines.sampler.choices import COMPARISONS, settled
from garden_engines.sampler.design import Design, Device, Thing
from garden_engines.sampler.exact import exact
from garden_widgets.kit import forms
from garden_widgets.table.modes.sampler.art import COLOURS


def with_device(design: Design, index: int, **changes: Any) -> Design:
    devices = [*design.devices]
    devices[index] = replace(devices[index], **changes)
    return replace(design, devices=tuple(devices))


def added(design: Design, device: Device) -> Design:
    return replace(design, devices=(*design.devices, device))


def removed(design: Design, index: int) -> Design:
    return replace(design, devices=design.devices[:index] + design.devices[index + 1 :])


def with_thing(design: Design, index: int, place: int, name: str, count: Any) -> Design:
    """What is asked about it follows its new name."""
    things, name = [*design.devices[index].things], " ".join(name.split())
    old = things[place].name
    things[place] = Thing(name, count)
    design = with_device(design, index, things=tuple(things))
    if old in design.names:
        return design
    return replace(
        design,
        thing=name if design.thing == old else design.thing,
        until_thing=name if design.until_thing == old else design.until_thing,
        pattern=tuple(name if each == old else each for each in design.pattern),
    )


def without_thing(design: Design, index: int, place: int) -> Design:
    things = design.devices[index].things
    return with_device(design, index, things=things[:place] + things[place + 1 :])


def with_another_thing(design: Design, index: int) -> Design:
    """The next number, or else a colour that it does not have."""
    device = design.devices[index]
    numbered = Design(devices=(device,)).is_numeric
    names = map(str, count(max(map(int, device.names)) + 1 if numbered else 1))
    unused = (name for source in ([] if numbered else COLOURS, names) for name in source)
    taken = {name.casefold() for name in device.names}
    new = Thing(next(name for name in unused if name not in taken))
    return with_device(design, index, things=(*device.things, new))


def numbered(design: Design, index: int, most: int) -> Design:
    return with_device(design, index, things=tuple(Thing(str(n + 1)) for n in range(most)), art="")


def asked(design: Design, form: Mapping[str, str]) -> Design:
    """The form has only the fields that the design had a use for."""
    words = {k: form[k] for k in ("until", "until_thing", "record", "thing", "event") if k in form}
    numbers = {k: _whole(form[k]) for k in ("until_number", "number") if k in form}
    pattern = tuple(form.get(f"pattern{n}", old) for n, old in enumerate(design.pattern))
    new = replace(design, **words, **numbers, pattern=pattern)
    if new.until != design.until:
        usual = {"row": 2, "total": 10, "round": 7}.get(new.until, 1)
        new = replace(new, until_number=usual)
    if design.until == "once" != new.until:
        new = replace(new, record="length")
    new = settled(new)
    is_fresh = new.record != design.record or design.event not in COMPARISONS
    found = exact(new) if is_fresh and new.event in COMPARISONS and not new.has_mystery else None
    if found and new.number not in found.weights:
        likeliest = max(found.weights, key=found.weights.__getitem__)
        return replace(new, number=likeliest) if isinstance(likeliest, int) else new
    return new


def _whole(typed: str) -> int:
    number = forms.number(typed.replace("−", "-"))
    if not isinstance(number, int):
        raise BadInput("That box takes a whole number, such as 7.")
    return number
