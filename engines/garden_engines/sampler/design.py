"""What a sampler is made of and what it asks, with the limits on both."""

import re
from collections.abc import Iterator
from typing import Self

from msgspec import Struct

from garden_engines.checks import quoted, whole_number
from garden_engines.devices import Kind
from garden_engines.errors import BadInput
from garden_engines.experiments.real_data.vocabulary import spelling

DESIGN_FORMAT = 1
MOST_DEVICES, MOST_KINDS, MOST_THINGS, LONGEST_NAME = 4, 20, 1_000, 24
MOST_IN_A_ROUND, MOST_IN_A_TRIAL, MOST_ROUNDS = 100, 2_000, 1_000
LARGEST_NUMBER = 999_999
BETWEEN = " · "
"""What parts the things of a pattern."""


class Thing(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    count: int = 1


class Device(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    things: tuple[Thing, ...]
    times: int = 1
    replace: bool = True
    hidden: bool = False
    art: str = ""
    """The game and the question whose pictures its things have, if it came from one."""

    @classmethod
    def of(cls, kind: Kind, counts: dict[str, int], art: str = "") -> Self:
        return cls(kind, tuple(Thing(*each) for each in counts.items()), art=art)

    @property
    def size(self) -> int:
        return sum(thing.count for thing in self.things)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(thing.name for thing in self.things)

    @property
    def each(self) -> tuple[str, ...]:
        """Every face or counter."""
        return tuple(thing.name for thing in self.things for _ in range(thing.count))


class Design(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A round uses each device in turn. A trial is one round, or rounds `until` something."""

    format: int = DESIGN_FORMAT
    devices: tuple[Device, ...]
    until: str = "once"
    until_thing: str = ""
    until_number: int = 1
    record: str = "total"
    thing: str = ""
    """What is counted."""
    event: str = "each"
    number: int = 1
    pattern: tuple[str, ...] = ()

    @property
    def round(self) -> tuple[int, ...]:
        """The device of each draw."""
        return tuple(n for n, device in enumerate(self.devices) for _ in range(device.times))

    @property
    def most_rounds(self) -> int:
        """A trial stops early if a bag could not fill another round."""
        if self.until == "once":
            return 1
        lasting = (device.size // device.times for device in self.devices if not device.replace)
        return min(MOST_ROUNDS, MOST_IN_A_TRIAL // len(self.round), *lasting)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for device in self.devices for name in device.names))

    @property
    def is_numeric(self) -> bool:
        return all(re.fullmatch("0|-?[1-9][0-9]{0,3}", name) for name in self.names)

    @property
    def has_mystery(self) -> bool:
        return any(device.hidden for device in self.devices)


def check_devices(design: Design) -> None:
    if not 1 <= len(design.devices) <= MOST_DEVICES:
        raise BadInput(f"A sampler has from 1 to {MOST_DEVICES} coins, dice, spinners and bags.")
    for device in design.devices:
        whole_number("times", device.times, 1, MOST_IN_A_ROUND)
        if fault := next(_faults(device), ""):
            raise BadInput(fault)
    if len(design.round) > MOST_IN_A_ROUND:
        raise BadInput(f"That makes over {MOST_IN_A_ROUND} draws in a round. Use fewer.")
    spelt: dict[str, str] = {}
    for name in design.names:
        if (other := spelt.setdefault(spelling(name), name)) != name:
            raise BadInput(f"{quoted(other)} and {quoted(name)} are too alike. Rename one of them.")


def _faults(device: Device) -> Iterator[str]:
    if not 1 <= len(device.things) <= MOST_KINDS:
        yield f"A {device.kind} holds from 1 to {MOST_KINDS} different things."
    if device.kind == "coin" and len(device.things) != 2:
        yield "A coin has two sides. For more or fewer, use a spinner."
    for thing in device.things:
        if not thing.name.strip():
            yield "Give each thing a name."
        if len(thing.name) > LONGEST_NAME:
            yield f"{quoted(thing.name)} is too long. Use up to {LONGEST_NAME} letters."
        if re.search('[,;:·"]', thing.name) or thing.name != " ".join(thing.name.split()):
            yield f"{quoted(thing.name)} will not do. Leave out commas, colons and quotation marks."
        if device.names.count(thing.name) > 1:
            yield f"{quoted(thing.name)} is there twice. To have more of it, raise its number."
        whole_number(f"How many of {quoted(thing.name)}", thing.count, 1, MOST_THINGS)
    if device.size > MOST_THINGS:
        yield f"A {device.kind} holds up to {MOST_THINGS:,} things. Use fewer."
    if not device.replace and device.kind != "bag":
        yield f"A {device.kind} cannot run out. Only a bag can do without putting back."
    if not device.replace and device.times > device.size:
        yield f"The bag holds only {device.size}. Draw fewer, or put each one back."
