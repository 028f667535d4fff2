"""What opens over the sampler: a device's contents, examples, the games' pieces, and files."""

from collections.abc import Callable, Iterator

from htpy import Node, b, div, form, input, li, p, small, span, ul

from garden_engines.documents import MAX_FILE_BYTES
from garden_engines.sampler import wording
from garden_engines.sampler.choices import settled
from garden_engines.sampler.design import LONGEST_NAME, MOST_KINDS, Design, Device
from garden_engines.sampler.examples import EXAMPLES, device_of, pieces_of, places_for
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.kit.naming import game_name
from garden_widgets.table.modes.sampler.art import device_scene, token

MYSTERY = "mystery"

_TITLES = {
    "two-dice": "Add two dice",
    "coin": "Toss a coin",
    "three-coins": "Three coins",
    "socks": "Two socks in the dark",
    "spinner": "A spinner and a coin",
    "six": "Wait for a six",
    "collect": "Collect them all",
    "birthdays": "Five birthdays",
}
_COUNTED = {"coin": "Weight", "die": "Faces", "spinner": "Equal parts", "bag": "How many"}

Sheet = tuple[str, Node]


def _device(design: Design, index: int) -> Sheet:
    device = design.devices[index]
    is_coin = device.kind == "coin"
    return f"Change the {device.kind}", [
        div(".go-contents")[
            to_svg(device_scene(device, False)),
            div[
                p(".go-thing-titles", aria_hidden="true")[
                    span["Name"], span[_COUNTED[device.kind]]
                ],
                (_thing(device, index, place) for place in range(len(device.things))),
            ],
        ],
        not is_coin
        and div(".go-row")[
            command(
                do.ADD_THING, str(index), style="go-button", usable=len(device.things) < MOST_KINDS
            )["+ Another kind"],
            span(".go-numbering", role="group", aria_label="Number it from 1 to")[
                span(aria_hidden="true")["Or number it 1 to"],
                (
                    command(do.NUMBER_THINGS, f"{index} {n}", style="go-button")[n]
                    for n in (4, 6, 8, 10, 12, 20)
                ),
            ],
        ],
        div(".go-row")[
            command(do.DIALOG, style="go-main")["Done"],
            device.kind == "die"
            and link(do.DIALOG, f"places {index}", "Play a game with this die"),
        ],
    ]


def _thing(device: Device, index: int, place: int) -> Node:
    thing, which = device.things[place], f"{index} {place}"
    needed = device.kind == "coin" or len(device.things) == 1
    return form(
        ".go-thing", data_do=do.THING.name, data_submits=True, data_key=which, novalidate=True
    )[
        input(type="hidden", name="which", value=which),
        icon(token(device, thing.name), 32, 32),
        input(
            name="name",
            value=thing.name,
            maxlength=LONGEST_NAME,
            aria_label=f"Name {place + 1}",
            autocomplete="off",
        ),
        command(
            do.FEWER,
            which,
            style="go-button",
            label=f"One fewer: {thing.name}",
            usable=thing.count > 1,
        )["−"],
        input(
            name="count",
            value=thing.count,
            inputmode="numeric",
            aria_label=f"How many: {thing.name}",
            autocomplete="off",
        ),
        command(do.MORE, which, style="go-button", label=f"One more: {thing.name}")["+"],
        not needed
        and command(do.REMOVE_THING, which, style="go-quiet", label=f"Remove {thing.name}")["✕"],
    ]


def _games(design: Design, index: int) -> Sheet:
    """Each game's own message says why a die does not fit it."""

    def row(game: str, key: str, fits: object, why_not: str) -> Node:
        name = game_name(game) + ("" if key == "die" else f", as the {key} die")
        if fits:
            return li[command(do.TAKE_DIE, f"{index} {game} {key}", style="go-button")[name]]
        return li(".go-note")[b[name], f": {why_not}"]

    places = sorted(places_for(design.devices[index]), key=lambda place: not place.setup)
    return "Play a game with this die", [
        not places[0].setup
        and p[
            "No game can use these faces. ",
            link(do.DIALOG, "pieces", "Start from a game’s own die"),
            ", and change that.",
        ],
        ul(".go-places")[(row(*place) for place in places)],
    ]


def _examples(design: Design, index: int) -> Sheet:
    def card(name: str, title: str, pictures: Node, about: str) -> Node:
        button = command(do.USE_EXAMPLE, name, style="go-shelved")
        return li[
            button[span(".go-pictured", aria_hidden="true")[pictures], b[title], small[about]]
        ]

    def pictured(example: Design) -> Iterator[Node]:
        return (to_svg(device_scene(device, False)) for device in example.devices)

    unknown = to_svg(device_scene(Device.of("bag", {"?": 1}), True))
    return "Start from an example", ul(".go-shelf")[
        (
            card(name, _TITLES[name], pictured(each), wording.question_text(settled(each)))
            for name, each in EXAMPLES.items()
        ),
        card(MYSTERY, "A mystery bag", unknown, "Can you work out what is in it?"),
    ]


def _pieces(design: Design, index: int) -> Sheet:
    def card(game: str, piece: str) -> Node:
        device, bag = device_of(game, piece), pieces_of(game)[piece]
        name = bag.name.capitalize() if bag.kind == "die" else f"{bag.name.capitalize()} pile"
        button = command(do.ADD_PIECE, f"{game} {piece}", style="go-shelved")
        picture = span(".go-pictured", aria_hidden="true")[to_svg(device_scene(device, False))]
        return li[button[picture, b[name], small[game_name(game)]]]

    # Another edition shares most of its pieces.
    owners = {
        pieces_of(g)[piece]: (g, piece) for g in reversed([*PRESENTERS]) for piece in pieces_of(g)
    }
    shown = [
        (g, piece)
        for g in PRESENTERS
        for piece, bag in pieces_of(g).items()
        if owners[bag] == (g, piece)
    ]
    return "Add a game’s die or pile", [
        ul(".go-shelf")[(card(*each) for each in shown)],
        p(".go-note")["They are as our games have them. Each game’s Rules say what we assumed."],
    ]


def _files(design: Design, index: int) -> Sheet:
    return "Save or open", [
        design.has_mystery
        and p(".go-notice.go-notice-refusal")[
            "Anyone who reads the file can see what the mystery holds."
        ],
        div(".go-file")[
            command(do.SAVE_SAMPLER, style="go-button")["Save this sampler"],
            p["Its coins, dice, spinners and bags, and its question."],
        ],
        div(".go-file")[
            command(do.PICK_FILE, style="go-button")["Open a file…"],
            p["A sampler that was saved here. Undo brings this one back."],
        ],
        input(type="file", hidden=True, data_limit=MAX_FILE_BYTES),
    ]


SHEETS: dict[str, Callable[[Design, int], Sheet]] = {
    "device": _device,
    "places": _games,
    "examples": _examples,
    "pieces": _pieces,
    "files": _files,
}
