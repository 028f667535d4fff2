"""What a design may ask, and a design made to ask only that."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from garden_engines import documents
from garden_engines.checks import inside, whole_number
from garden_engines.errors import BadInput
from garden_engines.sampler.design import (
    DESIGN_FORMAT,
    LARGEST_NUMBER,
    Design,
    check_devices,
)
from garden_engines.sampler.exact import as_far_as_is_known
from garden_engines.sampler.rules import PATTERNS, YES_OR_NOS, records_on_offer, stops_on_offer

MOST_TALLIED, MOST_TO_WAIT_FOR = 36, 100
COMPARISONS = ("is", "not", "least", "most")


def events_on_offer(design: Design) -> list[str]:
    """The first is the usual one."""
    if design.record in YES_OR_NOS:
        return ["each"]
    found = as_far_as_is_known(design)
    few = found is not None and not found.left_out and len(found.weights) <= MOST_TALLIED
    return ["each"] * few + (["is"] if design.record in PATTERNS else ["mean", *COMPARISONS])


def settled(design: Design) -> Design:
    """A choice that the devices no longer allow gives way to the usual one. Raises BadInput."""
    check_devices(design)
    names, until = design.names, _among(design.until, stops_on_offer(design))
    if until in ("thing", "row"):
        whole_number("How many times", design.until_number, 1, MOST_TO_WAIT_FOR)
    for number in design.until_number, design.number:
        whole_number("The number", number, -LARGEST_NUMBER, LARGEST_NUMBER)
    sources = [design.devices[device].names for device in design.round]
    pattern = (*design.pattern, *[""] * len(sources))
    design = replace(
        design,
        until=until,
        until_thing=_among(design.until_thing, [*names]),
        thing=_among(design.thing, [*names]),
    )
    design = replace(design, record=_among(design.record, records_on_offer(design)))
    return replace(
        design,
        event=_among(design.event, events_on_offer(design)),
        pattern=tuple(map(_among, pattern, map(list, sources))) * (design.record in PATTERNS),
    )


def essence(design: Design) -> Design:
    """Without what makes no difference to its trials, so that alike ones are pooled together."""
    plain = Design(devices=tuple(replace(device, art="") for device in design.devices))
    compares, has_pattern = design.event in COMPARISONS, design.record in PATTERNS
    matters = {
        **dict.fromkeys(("until", "record", "event"), True),
        "until_thing": design.until in ("thing", "row"),
        "until_number": design.until in ("thing", "row", "total", "round"),
        "thing": design.record == "count",
        "number": compares and not has_pattern,
        "pattern": compares and has_pattern,
    }
    return replace(plain, **{key: getattr(design, key) for key in matters if matters[key]})


def to_text(design: Design) -> str:
    return msgspec.json.format(msgspec.json.encode(design), indent=1).decode() + "\n"


def is_design(data: bytes) -> bool:
    """No set-up or saved game has this key."""
    with suppress(BadInput):
        return '"devices"' in documents.decode(data[: documents.MAX_FILE_BYTES])
    return False


def read_design(data: bytes, name: str) -> Design:
    documents.check_size(len(data), name)
    mend = "Choose a file that the sampler saved."
    with inside(name):
        if not is_design(data):
            raise BadInput(f"it is not a sampler. {mend}")
        text = documents.decode(data, mend)
        written = documents.structure(text, Design, DESIGN_FORMAT, "a sampler", mend)
        design = settled(written)
        asked, meant = essence(written), essence(design)
        for key in Design.__struct_fields__:
            if getattr(asked, key) != getattr(meant, key):
                raise BadInput(f'its "{key}" does not suit its devices. {mend}')
        return design


def _among(wanted: str, offered: list[str]) -> str:
    return wanted if wanted in offered else offered[0]
