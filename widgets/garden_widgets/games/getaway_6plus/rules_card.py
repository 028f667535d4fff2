"""Its rules card: that of ages 4+, with the tiles' backs."""

from collections.abc import Iterator
from dataclasses import replace

from garden_engines.getaway import ANIMALS
from garden_engines.getaway.clauses import RABBIT
from garden_engines.getaway_6plus import Getaway6Plus, clauses
from garden_engines.getaway_6plus.setup import BUSH, DICE, LETTUCE, SKATEBOARD, TRAMPOLINE
from garden_widgets.drawing.palette import LAWN
from garden_widgets.drawing.scene import Group, Scene
from garden_widgets.games.getaway import art
from garden_widgets.games.getaway import rules_card as both
from garden_widgets.games.getaway_6plus.art import emblem
from garden_widgets.games.getaway_6plus.narration import effect_name
from garden_widgets.kit.presenter import COVER_SIZE, cover
from garden_widgets.kit.rules_card import Part, Point, RulesCard

_OBJECTS = {
    LETTUCE: (
        "Put it on any garden tile. The next animal to land there eats, and spends its next move "
        "staying put. Then the Lettuce goes.",
        clauses.LETTUCE,
    ),
    BUSH: ("Keep it. Once, you may give it up to roll your dice again.", clauses.BUSH),
    TRAMPOLINE: (
        "Put it on the leader’s tile. Land on it going forward, and bounce one tile further. It "
        "goes when its tile flips.",
        clauses.TRAMPOLINE,
    ),
    SKATEBOARD: (
        "The animal that just left keeps it, and goes forward two but back one. It never "
        "bounces, and stops for uneaten Lettuce.",
        clauses.SKATEBOARD,
    ),
}


def card_of(game: Getaway6Plus) -> RulesCard:
    plain = game.plain
    row = f"Start, then {both.counted_tiles(plain)} drawn unseen, then the Gate, all plain side up."
    flip = Point(
        "Flip each tile",
        "that the last animal has left behind, Start too, and do what it shows.",
        clauses.FLIP,
    )
    return RulesCard(
        f"Ages 6+ · {both.PLAYERS}",
        both.AIM,
        _cover(),
        (
            both.set_up(plain, row, 76),
            Part("On your turn", (*both.turn(), flip), "steps", half=True),
            both.ending(),
            both.dice(plain),
            Part("The backs of the tiles", tuple(_backs(game)), "key"),
        ),
        always_assumed=(RABBIT,),
        type_size=12.25,
    )


def _backs(game: Getaway6Plus) -> Iterator[Point]:
    """Only the kinds that this set-up has."""
    backs = (*game.effects, game.start_effect)
    if shown := next((b for b in backs if "/" in b or b in ANIMALS), None):
        text = "Move one animal that it shows forward."
        yield Point("Animals.", text, clauses.PAIR_TILE, emblem(shown))
    if colour := next((back for back in backs if back in DICE), None):
        text = "Roll that die alone, and do what it shows. An X does nothing."
        yield Point("A die.", text, clauses.DIE_TILE, emblem(colour))
    for thing, (text, clause) in _OBJECTS.items():
        if thing in backs:
            yield Point(f"{thing.title()}.", text, clause, emblem(thing, 0.9))
    yield Point("Several at once?", "Nearest Start first. Each acts once.", clauses.CHAIN)
    yield Point("Under Start:", f"{effect_name(game.start_effect)}.", clauses.BACKS)


def _cover() -> Scene:
    return cover(
        LAWN,
        "Animals with a skateboard, a trampoline and a lettuce",
        *art.hedge(COVER_SIZE[0]),
        Group((art.gate(54, 112),), 316, 104),
        replace(emblem(BUSH, 0.9), x=42, y=62),
        replace(emblem(TRAMPOLINE, 1.2), x=140, y=148),
        Group((art.animal("rabbit"),), 146, 78, angle=-16),
        Group((art.animal("caterpillar"),), 48, 146),
        replace(emblem(SKATEBOARD, 1.15), x=236, y=98),
        Group((art.animal("turtle"),), 236, 68),
        Group((art.animal("hedgehog", 0.8),), 216, 156),
        replace(emblem(LETTUCE, 0.6), x=262, y=162),
    )
