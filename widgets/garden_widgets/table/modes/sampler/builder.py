"""The sampler's devices as cards, and its question as a row of menus."""

from collections.abc import Iterator, Mapping

from htpy import Node, b, div, form, input, label, li, ol, option, p, section, select, small, span

from garden_engines.sampler import wording
from garden_engines.sampler.choices import COMPARISONS, events_on_offer
from garden_engines.sampler.design import MOST_DEVICES, Design, Device
from garden_engines.sampler.examples import NEW
from garden_engines.sampler.rules import PATTERNS, records_on_offer, stops_on_offer
from garden_widgets.drawing.svg import to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link, menu, notice_line
from garden_widgets.kit.notices import Notice
from garden_widgets.table.modes.sampler.art import device_scene
from garden_widgets.table.modes.sampler.state import SamplerState

_TIMES = (*range(1, 13), 15, 20, 23, 25, 30, 40, 50, 100)
_SIZES = {"coin": "", "die": "{} faces", "spinner": "{} equal parts", "bag": "{} things"}
_STOPS = {
    "once": "once",
    "thing": "until one thing comes up",
    "row": "until one thing comes up in a row",
    "repeat": "until something comes up again",
    "every": "until everything has come up",
    "total": "until the total reaches",
    "same": "until all in a round are the same",
    "round": "until a round adds up to",
}
_RECORDS = {
    "length": "how long it took",
    "total": "the total",
    "pattern": "the pattern, in order",
    "mix": "the pattern, in any order",
    "count": "a count of",
    "product": "the product",
    "highest": "the highest",
    "lowest": "the lowest",
    "difference": "the highest minus the lowest",
    "different": "how many are different",
    "run": "the longest run of one thing",
    "same": "whether all are the same",
    "repeat": "whether anything repeats",
}
_EVENTS = {
    "each": "how often each result comes",
    "mean": "what it is on average",
    "is": "whether it is",
    "not": "whether it is not",
    "least": "whether it is at least",
    "most": "whether it is at most",
}


def builder(state: SamplerState, notice: Notice | None, filling: int) -> Node:
    design = state.design
    cards = (_card(state, *numbered) for numbered in enumerate(design.devices))
    return section(".go-card.go-builder", aria_label="The sampler")[
        ol(".go-devices")[cards, len(design.devices) < MOST_DEVICES and _adding()],
        form(
            ".go-asks",
            data_do=do.QUESTION.name,
            data_submits=True,
            data_key=filling,
            novalidate=True,
        )[div[_repeating(design)], div[_recording(design)], div[_asking(design)]],
        div(role="alert")[notice_line(notice)],
    ]


def _card(state: SamplerState, index: int, device: Device) -> Node:
    veiled, kind = device.hidden and state.veiled, device.kind
    name = f"{kind} {index + 1}"
    times = {f"{index} {n}": wording.times(n) for n in sorted({*_TIMES, device.times})}
    about = _SIZES[kind].format(device.size) if veiled else wording.contents(device)
    picture = to_svg(device_scene(device, veiled))
    return li(".go-device", data_key=index)[
        picture
        if veiled
        else command(do.DIALOG, f"device {index}", label=f"Change {name}: {about}")[picture],
        div[
            p[
                b[f"Mystery {kind}" if device.hidden else kind.capitalize()],
                " ",
                small(title=about)[about],
            ],
            menu(do.TIMES, wording.VERBS[kind].capitalize(), times, f"{index} {device.times}"),
            kind == "bag"
            and command(do.PUT_BACK, str(index), style="go-switch", pressed=device.replace)[
                "Put each one back"
            ],
            p(".go-links")[
                not veiled and _link(do.DIALOG, f"device {index}", "Change", name),
                not veiled
                and _link(do.HIDE_DEVICE, str(index), "Show" if device.hidden else "Hide", name),
                len(state.design.devices) > 1
                and _link(do.REMOVE_DEVICE, str(index), "Remove", name),
            ],
        ],
    ]


def _link(does: do.Command, value: str, verb: str, name: str) -> Node:
    return command(does, value, style="go-link", label=f"{verb} {name}")[verb]


def _adding() -> Node:
    return li(".go-adding", data_key="adding")[
        div(role="group", aria_label="Add to the chain")[
            (
                command(do.ADD_DEVICE, kind, style="go-button")[f"+ {kind.capitalize()}"]
                for kind in NEW
            )
        ],
        link(do.DIALOG, "pieces", "Add a game’s die or pile"),
    ]


def _repeating(design: Design) -> Iterator[Node]:
    yield _menu(
        "until", "Do it", {name: _STOPS[name] for name in stops_on_offer(design)}, design.until
    )
    if design.until in ("thing", "row"):
        yield _menu("until_thing", "", _same(design.names), design.until_thing, "Which thing")
        counts = {str(n): wording.times(n) for n in sorted({*range(1, 11), design.until_number})}
        yield _menu("until_number", "", counts, str(design.until_number), "How many times")
    elif design.until in ("total", "round"):
        yield _box("until_number", design.until_number, "The total to wait for")


def _recording(design: Design) -> Iterator[Node]:
    alone = len(design.round) == 1 and design.until == "once"
    records = {
        name: "what comes out" if alone else _RECORDS[name] for name in records_on_offer(design)
    }
    yield _menu("record", "Record", records, design.record)
    if design.record == "count":
        yield _menu("thing", "", _same(design.names), design.thing, "What to count")


def _asking(design: Design) -> Iterator[Node]:
    yield _menu(
        "event", "Ask", {name: _EVENTS[name] for name in events_on_offer(design)}, design.event
    )
    if design.event not in COMPARISONS:
        return
    if design.record not in PATTERNS:
        yield _box("number", design.number, "The number")
    for n, (source, chosen) in enumerate(zip(design.round, design.pattern, strict=False)):
        yield _menu(
            f"pattern{n}", "", _same(design.devices[source].names), chosen, f"Place {n + 1}"
        )


def _same(names: tuple[str, ...]) -> dict[str, str]:
    return dict(zip(names, names, strict=True))


def _menu(name: str, title: str, options: Mapping[str, str], chosen: str, spoken: str = "") -> Node:
    listed = (
        option(value=value, selected=value == chosen)[text] for value, text in options.items()
    )
    return label(".go-choose")[
        title and span[title], select(name=name, aria_label=spoken or title)[listed]
    ]


def _box(name: str, value: int, spoken: str) -> Node:
    return input(name=name, value=value, aria_label=spoken, autocomplete="off")
