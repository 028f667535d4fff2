"""A view of Getaway 6+ as a scene: the track of ages 4+, with tiles that flip and objects."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from garden_engines.getaway import ANIMALS, Move, Roll
from garden_engines.getaway.setup import BACK
from garden_engines.getaway_6plus import PlaceLettuce, Reroll, Take, View
from garden_engines.getaway_6plus.movement import travel
from garden_engines.getaway_6plus.setup import BUSH, DICE, LETTUCE, SKATEBOARD, TRAMPOLINE
from garden_engines.getaway_6plus.values import effect_due, tile_to_flip
from garden_widgets.drawing.palette import GLOW, GOLD, INK, LAWN, MUTED, WHITE
from garden_widgets.drawing.scene import (
    Group,
    Item,
    Paint,
    Scene,
    Shape,
    Text,
    centred,
    circle,
    faded,
)
from garden_widgets.games.getaway.track import Track, places, runner, tile_item
from garden_widgets.games.getaway.tray import Tray, cards, dice, die
from garden_widgets.games.getaway_6plus.art import emblem, plaque
from garden_widgets.games.getaway_6plus.narration import describe, effect_name
from garden_widgets.kit.presenter import TAKE_CHANCE, Seats, Selection

_SHELF = 34
_SPENT, _WAITING = ("#ded6ee", "#9c8fc0"), ("#cdbff0", "#6f58b8")
_LIT = Paint(fill=GLOW, stroke=GOLD, line=2, dashed=True)
_TOO_SOON = Roll("", "")
"""What a click on a die means while a tile comes first. The rules refuse it, and say why."""


def picture(view: View, seats: Seats, selection: Selection, width: float) -> Scene:
    track = Track(width, view.tiles, _SHELF)
    tray = Tray(track, len(view.favourites))
    moves = [move for move in selection.legal if isinstance(move, Move)]
    seated = tuple(cards(tray, view, seats, selection.halted))
    shapes = (
        *tray.lawn(),
        *(_tile(track, view, tile) for tile in range(view.tiles + 2)),
        *_objects(track, view),
        *places(track, view, {move: _aim(view, move) for move in moves}),
        *_stays(track, view, moves),
        *(_runner(track, view, animal) for animal in ANIMALS),
        *_asks(track, view, selection),
        *seated,
        *_bush(seated, view, selection),
        *_dice(tray, view, selection),
    )
    return Scene(width, tray.bottom, shapes, describe(view, seats))


def _aim(view: View, move: Move) -> int:
    """Where a move ends. One that is spent on eating is shown on the next tile."""
    eating = move.animal == view.garden.eater
    return view.tile(move.animal) + move.step if eating else travel(view, move)[0]


def _tile(track: Track, view: View, tile: int) -> Item:
    garden = view.garden
    if tile >= len(garden.backs):
        return tile_item(track, tile)
    waiting = [pending.tile for pending in garden.queue if not view.escaped]
    colours = _WAITING if tile in waiting else _SPENT
    item, effect = tile_item(track, tile, colours), garden.backs[tile]
    radius = min(track.tile_size[0] / 2 - 3, 40)
    back: Shape = Group(plaque(effect, radius), y=-44)
    if tile not in waiting:
        back = faded(back, colours[0], 0.55)
    words = effect_name(effect).replace(" or ", " or\n").split("\n")
    if track.tile_size[0] < 68:
        words = []
    state = "done"
    if tile in waiting:
        state = "now" if tile == waiting[0] and effect_due(view) else "waits"
    captions = [
        Text(
            line,
            0,
            radius - 26 + 15 * n,
            min(13, radius / 2.9),
            INK if tile in waiting else MUTED,
            bold=True,
        )
        for n, line in enumerate(words)
    ]
    status = Text(state, 0, radius - 24 + 15 * len(words), 12, INK if tile in waiting else MUTED)
    parts = (*item.parts, back, *captions, status)
    return replace(item, parts=parts, motion="flip", label=f"Flipped: {effect_name(effect)}")


def _objects(track: Track, view: View) -> Iterator[Item]:
    garden = view.garden
    placed = {TRAMPOLINE: garden.trampoline, LETTUCE: None if garden.eater else garden.lettuce}
    shared = placed[TRAMPOLINE] == placed[LETTUCE]
    room = track.tile_size[0] / (2 if shared else 1)
    for side, (thing, tile) in zip((-1, 1), placed.items(), strict=True):
        if tile is not None:
            x, y = track.shelf_place(tile)
            yield Item(
                (emblem(thing, round(min(0.72, room / 62), 2)),),
                x + side * shared * min(room / 2, 24),
                y,
                key=thing,
                size=(min(room, 48), _SHELF),
                label=thing.title(),
                motion="fade",
            )


def _runner(track: Track, view: View, animal: str) -> Item:
    item, garden = runner(track, view, animal), view.garden
    *ground, body = item.parts
    worn: list[Shape] = [body]
    if animal == garden.skater:
        board = Group((replace(emblem(SKATEBOARD), y=21),), scale=track.scale)
        worn = [board, Group((body,), y=-6 * track.scale, scale=0.9)]
    if animal == garden.eater:
        worn.append(Group((replace(emblem(LETTUCE, 0.52), x=29, y=15),), scale=track.scale))
    # If neither way is legal, the first is the one whose refusal is explained.
    actions = item.actions[::-1] if garden.face == BACK else item.actions
    return replace(item, parts=(*ground, *worn), actions=actions)


def _stays(track: Track, view: View, moves: list[Move]) -> Iterator[Item]:
    """Covers the ghost of an animal that would not really get there."""
    width = min(track.tile_size[0] - 8, 90)
    for move in moves:
        if move.animal == view.garden.eater:
            cover = centred(width, track.lane - 8, 8, Paint(fill=GLOW))
            words = Text("stays", 0, 17, min(12, width / 2.8), INK, bold=True)
            yield Item(
                (cover, replace(emblem(LETTUCE, 0.4), y=-6), words),
                *track.place(move.animal, _aim(view, move)),
                key=f"stays {move}",
                size=(width, track.lane),
                motion="fade",
            )


def _asks(track: Track, view: View, selection: Selection) -> Iterator[Item]:
    """Whole tiles that answer a click: to flip, to take an object, or to lay the Lettuce."""

    def whole(tile: int, name: str, action: Hashable, *parts: Shape) -> Item:
        return Item(
            parts,
            *track.centre(tile),
            key=f"{name} {tile}",
            size=track.tile_size,
            actions=(action,),
            inviting=bool(parts),
            motion="fade",
        )

    width, height = track.tile_size
    ring = centred(width, height, min(14, width / 4), Paint(stroke=GOLD, line=3.5))
    due, flipping = effect_due(view), tile_to_flip(view)
    if flipping is not None:
        pill = (
            centred(min(width - 4, 70), 34, 12, _LIT),
            Text("Flip", 0, 6, min(17, width / 2.6), bold=True),
        )
        yield whole(flipping, "flip", TAKE_CHANCE, *((ring, *pill) if selection.may_roll else ()))
    elif due and Take(due.effect) in selection.legal:
        yield whole(due.tile, "take", Take(due.effect), ring)
    elif due and due.effect == LETTUCE:
        for tile in range(view.tiles + 2):
            action = PlaceLettuce(tile)
            lit = [_lettuce_place(track, view, tile)] if action in selection.legal else []
            yield whole(tile, "lettuce place", action, *lit)


def _lettuce_place(track: Track, view: View, tile: int) -> Group:
    width = min(track.tile_size[0] - 4, 96)
    ghost: list[Shape] = [
        centred(width, _SHELF - 2, 9, _LIT),
        faded(emblem(LETTUCE, 0.5), GLOW, 0.45),
    ]
    if tile == view.garden.trampoline:
        ghost[1:] = Group((emblem(TRAMPOLINE, 0.45),), -width / 4), Group((ghost[1],), width / 4)
    return Group(tuple(ghost), y=track.shelf_place(tile)[1] - track.centre(tile)[1])


def _bush(seated: tuple[Item, ...], view: View, selection: Selection) -> Iterator[Item]:
    if view.garden.bush is None:
        return
    card, lit = seated[view.garden.bush], Reroll() in selection.legal
    radius = 19 if card.size[0] >= 150 and card.size[1] > 60 else 13
    plate = replace(
        circle(0, 0, radius, GLOW if lit else WHITE, GOLD if lit else LAWN), line=2, dashed=lit
    )
    yield Item(
        (plate, emblem(BUSH, radius / 38)),
        card.box.right - radius - 1,
        card.box.bottom - radius - 1,
        key=BUSH,
        size=(2 * radius + 2, 2 * radius + 2),
        label="Bush",
        actions=(Reroll(),),
        inviting=lit,
        motion="fade",
    )


def _dice(tray: Tray, view: View, selection: Selection) -> Iterator[Item]:
    due = effect_due(view)
    if due is None and tile_to_flip(view) is None:
        yield from dice(tray, view, selection.may_roll)
        return
    for colour in DICE:
        if due and due.effect == colour:
            yield die(tray, colour, view.garden.face, selection.may_roll)
        else:
            idle = die(tray, colour, None, False)
            parts = tuple(faded(part, LAWN, 0.65) for part in idle.parts)
            yield replace(idle, parts=parts, actions=(_TOO_SOON,))
