"""The sampler's pictures: each device, each thing that comes out of one, and a whole trial."""

from collections.abc import Iterator
from math import ceil, cos, radians, sin, sqrt

from garden_engines.sampler.design import Design, Device
from garden_engines.sampler.examples import pieces_of
from garden_engines.sampler.wording import contents
from garden_widgets.drawing.palette import FOREST, GOLD, INK, LAWN, MUTED, SERIES, WHITE, mix
from garden_widgets.drawing.scene import (
    Ellipse,
    Group,
    Item,
    Paint,
    Path,
    Rect,
    Scene,
    Shape,
    Text,
    centred,
    circle,
)
from garden_widgets.kit.games import PRESENTERS

COLOURS = {
    "red": "#c8372d",
    "blue": "#2471b9",
    "yellow": "#f2c530",
    "green": "#2f7d4a",
    "purple": "#8a4fb0",
    "orange": "#f08a24",
    "pink": "#f3a6c4",
    "brown": "#7a5230",
    "black": "#22252a",
    "white": "#f7f7f2",
    "grey": "#6b7280",
}
"""A thing with one of these names is drawn in that colour."""

_PALE = {COLOURS[name] for name in ("yellow", "orange", "pink", "white")}
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}
"""By their places in a square of nine."""
_METALS, _SACK = ("#f4d35e", "#d9dde3"), "#d9b98a"
_WIDTH, _HEIGHT, _MOST_LOOSE = 104, 84, 24
_MOST_LARGE, _MOST_ROWS = 4, 3


def token(device: Device, name: str) -> Shape:
    """One thing. It fills 30 by 30 about its centre."""
    place, picture = device.names.index(name), _game_art(device, name)
    if device.kind == "die" or picture:
        plate = centred(29, 29, 6, Paint(fill=WHITE, stroke=FOREST, line=1.4))
        fill = COLOURS.get(name.casefold())
        if picture:
            return Group((plate, Group((picture,), scale=0.66)))
        if name in _PIPS:
            pips = (divmod(int(pip), 3) for pip in _PIPS[name])
            return Group(
                (plate, *(circle(7.4 * (x - 1), 7.4 * (y - 1), 2.7, INK) for y, x in pips))
            )
        return Group((plate, circle(0, 0, 9, fill, MUTED) if fill else _short(device, name, INK)))
    if device.kind == "coin":
        rim = Ellipse(0, 0, 14, 14, fill=_METALS[place], stroke=(GOLD, MUTED)[place], line=1.6)
        return Group((rim, _short(device, name, INK)))
    fill = colour(device, name)
    return Group((circle(0, 0, 14, fill, mix(fill, INK, 0.4)), _short(device, name, _ink(fill))))


def colour(device: Device, name: str) -> str:
    return COLOURS.get(name.casefold()) or SERIES[device.names.index(name) % len(SERIES)]


def device_scene(device: Device, veiled: bool) -> Scene:
    shapes = _unknown(device) if veiled else _DRAWERS[device.kind](device)
    label = f"A mystery {device.kind}" if veiled else f"A {device.kind}: {contents(device)}"
    return Scene(_WIDTH, _HEIGHT, (Group(tuple(shapes), _WIDTH / 2, _HEIGHT / 2),), label)


def trial_scene(
    design: Design, things: tuple[str, ...], number: int, revealed: bool, width: float
) -> Scene:
    """What has come out so far, and the places of what is to come. A long trial shows its end."""
    sources, once = design.round, design.until == "once"
    large = once and len(sources) <= _MOST_LARGE
    abreast = _abreast(len(sources), once)
    rows = ceil(len(sources) / abreast) if once else _MOST_ROWS
    pitch = min((width - 16) / abreast, 96 if large else 64)
    height = rows * pitch + (44 if large else 16)
    first = max(ceil(len(things) / abreast) - rows, 0) * abreast
    shapes: list[Shape] = [Rect(0, 0, width, height, 14, fill=LAWN)]
    for index in range(first, len(sources) if once else max(len(things), len(sources))):
        device, (row, column) = (
            design.devices[sources[index % len(sources)]],
            divmod(index - first, abreast),
        )
        x, y = width / 2 + (column - (abreast - 1) / 2) * pitch, 8 + (row + 0.5) * pitch
        if index >= len(things):
            shapes.append(
                Item(
                    (Group(tuple(_blank(device)), scale=pitch / 36),),
                    x,
                    y,
                    key=f"? {index}",
                    size=(pitch, pitch),
                )
            )
            continue
        name = things[index]
        art: Shape = Group((token(device, name),), scale=pitch / 36)
        if large and device.kind == "spinner" and (revealed or not device.hidden):
            art = Group(tuple(_spinner(device, name)), scale=pitch / 88)
        shapes.append(
            Item((art,), x, y, key=f"{number} {index}", size=(pitch, pitch), motion="tumble")
        )
        if large:
            words = Text(name, 0, 4, min(16, 1.7 * pitch / len(name)), bold=True)
            shapes.append(
                Item(
                    (words,),
                    x,
                    height - 22,
                    key=f"name {number} {index}",
                    size=(pitch, 22),
                    motion="fade",
                )
            )
    said = (
        f"Trial {number:,} on show. {', '.join(things[first:])}."
        if things
        else "No trial on show yet."
    )
    return Scene(width, height, tuple(shapes), said)


def _abreast(draws: int, once: bool) -> int:
    """Rounds that go on are not split between rows, if that can be helped."""
    if once:
        return draws if draws <= 6 else 5 if draws <= 10 else 10
    return 8 // draws * draws or 10


def _game_art(device: Device, name: str) -> Shape | None:
    game, _, piece = device.art.partition(" ")
    bag = pieces_of(game).get(piece) if device.art and game in PRESENTERS else None
    return PRESENTERS[game].thing(bag.name, name).art if bag and name in bag.counts else None


def _short(device: Device, name: str, ink: str) -> Shape:
    """As few of its first letters as tell it from the rest, up to three. A number is whole."""
    others = [other.casefold() for other in device.names if other != name]
    enough = (n for n in (1, 2) if not any(o.startswith(name[:n].casefold()) for o in others))
    words = name[:5] if name.lstrip("-").isdecimal() else name[: next(enough, 3)].capitalize()
    size = min(15, 36 / len(words))
    return Text(words, 0, 0.36 * size, size, ink, bold=True)


def _ink(fill: str) -> str:
    return INK if fill in _PALE else WHITE


def _laid_out(device: Device, width: float, height: float) -> Iterator[Shape]:
    """Every one of its things; or if they are too many, one of each kind."""
    names = device.each if device.size <= _MOST_LOOSE else device.names
    abreast = min(ceil(sqrt(len(names) * width / height)), len(names))
    rows = ceil(len(names) / abreast)
    pitch = min(width / abreast, height / rows, 48)
    for index, name in enumerate(names):
        row, column = divmod(index, abreast)
        in_row = min(abreast, len(names) - row * abreast)
        x, y = (column - (in_row - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch
        yield Group((token(device, name),), x, y, pitch / 32)


def _faces(device: Device) -> Iterator[Shape]:
    return _laid_out(device, _WIDTH - 4, _HEIGHT - 4)


def _sack() -> Iterator[Shape]:
    rim = mix(_SACK, INK, 0.45)
    outline = "M-22 -40 Q0 -34 22 -40 L14 -28 C46 -20 58 40 30 40 L-30 40 C-58 40 -46 -20 -14 -28 Z"
    yield Path(outline, fill=_SACK, stroke=rim)
    yield Path("M-15 -28 L15 -28", stroke=rim, line=3.5)


def _bag(device: Device) -> Iterator[Shape]:
    yield from _sack()
    yield Group(tuple(_laid_out(device, 66, 50)), 0, 11)


def _spinner(device: Device, pointing_at: str = "") -> Iterator[Shape]:
    def at(angle: float, radius: float) -> tuple[float, float]:
        return radius * sin(radians(angle)), -radius * cos(radians(angle))

    start, aim = 0.0, 0.0
    for thing in device.things:
        sweep, fill = 360 * thing.count / device.size, colour(device, thing.name)
        rim = (at(start + sweep * n / ceil(sweep / 6), 40) for n in range(ceil(sweep / 6) + 1))
        yield Path(
            "M0 0 " + " ".join(f"L{x:.1f} {y:.1f}" for x, y in rim) + " Z",
            fill=fill,
            stroke=WHITE,
            line=1,
        )
        if sweep >= 18:
            name = _short(device, thing.name, _ink(fill))
            yield Group((name,), *at(start + sweep / 2, 29), min(sweep / 55, 0.85))
        aim = start + sweep * 0.3 if thing.name == pointing_at else aim
        start += sweep
    yield Ellipse(0, 0, 40, 40, stroke=INK)
    yield Group(
        (Path("M0 -27 L5 5 L-5 5 Z", fill=INK, stroke=WHITE), circle(0, 0, 2, WHITE)), angle=aim
    )


def _blank(device: Device) -> Iterator[Shape]:
    radius = 6 if device.kind == "die" else 14
    yield centred(28, 28, radius, Paint(fill=mix(LAWN, WHITE, 0.5)))
    yield Text("?", 0, 5, 14, MUTED, bold=True)


def _unknown(device: Device) -> Iterator[Shape]:
    if device.kind == "bag":
        yield from _sack()
    else:
        yield centred(72, 72, 14 if device.kind == "die" else 36, Paint(fill=_SACK, stroke=MUTED))
    yield Text("?", 0, 22 if device.kind == "bag" else 14, 40, INK, bold=True)


_DRAWERS = {"coin": _faces, "die": _faces, "spinner": _spinner, "bag": _bag}
