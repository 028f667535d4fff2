"""Devices and designs to begin from: the usual ones, and the games' own."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from garden_engines import files
from garden_engines.devices import Kind
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_engines.odds.engine import ENGINES, engine_of
from garden_engines.sampler.design import MOST_KINDS, Design, Device
from garden_engines.trials.bags import Bag, mystery_pile

NEW: dict[Kind, Device] = {
    "coin": Device.of("coin", {"heads": 1, "tails": 1}),
    "die": Device.of("die", dict.fromkeys("123456", 1)),
    "spinner": Device.of("spinner", {"red": 1, "blue": 2, "yellow": 1}),
    "bag": Device.of("bag", {"red": 3, "blue": 2}),
}
_COIN, _DIE = NEW["coin"], NEW["die"]
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"

EXAMPLES = {
    "two-dice": Design(devices=(_DIE, _DIE), number=7),
    "coin": Design(devices=(_COIN,), record="pattern"),
    "three-coins": Design(devices=(replace(_COIN, times=3),), record="count"),
    "socks": Design(devices=(replace(NEW["bag"], times=2, replace=False),), record="same"),
    "spinner": Design(devices=(NEW["spinner"], _COIN), record="pattern"),
    "six": Design(devices=(_DIE,), until="thing", until_thing="6", record="length", event="mean"),
    "collect": Design(devices=(_DIE,), until="every", record="length", event="mean"),
    "birthdays": Design(
        devices=(replace(Device.of("spinner", dict.fromkeys(_MONTHS.split(), 1)), times=5),),
        record="repeat",
    ),
}


class Place(NamedTuple):
    """Where a die might go in a game."""

    game: str
    key: str
    setup: AnyGame | None
    why_not: str = ""


def mystery(seed: int) -> Design:
    (bag,) = mystery_pile("bag", ("red", "blue", "yellow")).question(seed).bags
    return Design(devices=(replace(Device.of("bag", dict(bag.counts)), hidden=True),))


@cache
def pieces_of(name: str) -> dict[str, Bag]:
    """A game's dice and piles as they come in the box, by the question that is about each."""
    game = files.resolve_setup(name)
    asked = engine_of(game).draws(game, [game.view(game.start(), None)])
    bags = {question.id: bag for question in asked if (bag := question.only_bag)}
    return {id: bag for id, bag in bags.items() if len(bag.counts) <= MOST_KINDS}


def device_of(game: str, piece: str) -> Device:
    bag = pieces_of(game)[piece]
    counts = dict(Counter(bag.things))
    return Device.of("die" if bag.kind == "die" else "bag", counts, art=f"{game} {piece}")


def places_for(die: Device) -> Iterator[Place]:
    for name in ENGINES:
        game = files.resolve_setup(name)
        for key in engine_of(game).dice:
            try:
                yield Place(name, key, files.changed(game, {key: [*die.each]}))
            except BadInput as error:
                yield Place(name, key, None, str(error).removeprefix(f"{key}: "))
