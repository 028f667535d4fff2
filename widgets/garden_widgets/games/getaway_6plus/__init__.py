"""Garden Getaway for ages 6+ at the table."""

from dataclasses import replace

from garden_engines.getaway import Move
from garden_engines.getaway_6plus import Flip, Getaway6Plus, PlaceLettuce, RollOne, Take, View
from garden_engines.getaway_6plus.movement import travel
from garden_engines.getaway_6plus.setup import BUSH, DICE, LETTUCE, OBJECTS, SKATEBOARD, TRAMPOLINE
from garden_engines.getaway_6plus.values import Action, effect_due, tile_to_flip
from garden_widgets.games import getaway
from garden_widgets.games.getaway.art import animal
from garden_widgets.games.getaway.narration import tile_name
from garden_widgets.games.getaway_6plus import editor, narration, panels, walkthrough
from garden_widgets.games.getaway_6plus.art import emblem
from garden_widgets.games.getaway_6plus.entry import GardenEntry
from garden_widgets.games.getaway_6plus.everyday import EVERYDAY
from garden_widgets.games.getaway_6plus.picture import picture
from garden_widgets.games.getaway_6plus.rules_card import card_of
from garden_widgets.kit.presenter import (
    RANDOM_BOT,
    Box,
    ChanceStep,
    Die,
    Label,
    Panel,
    Presenter,
    Selection,
)

_TAKING = {
    BUSH: "Take the Bush",
    TRAMPOLINE: "Place the Trampoline",
    SKATEBOARD: "Give the Skateboard",
}


def _move_label(action: Action, view: View) -> Label:
    match action:
        case Move(name, step) if name == view.garden.eater:
            return Label(f"{name.title()} {'→' if step > 0 else '←'} stays", animal(name, 0.5))
        case Move(name):
            whole_way = travel(view, action)[0] - view.tile(name)
            return Label(f"{name.title()} {whole_way:+}".replace("-", "−"), animal(name, 0.5))
        case PlaceLettuce(tile):
            return Label(f"Tile {tile}", emblem(LETTUCE, 0.55))
        case Take(thing):
            return Label(_TAKING[thing], emblem(thing, 0.55))
    return Label("Use the Bush", emblem(BUSH, 0.55))


def _action_label(action: Action, view: View) -> Label:
    label = _move_label(action, view)
    return (
        replace(label, text=f"Lettuce on {label.text.lower()}")
        if isinstance(action, PlaceLettuce)
        else label
    )


def _choice_words(view: View, selection: Selection) -> str:
    due = effect_due(view)
    if due and due.effect == LETTUCE:
        return "Choose a tile for the Lettuce."
    if due and due.effect in OBJECTS:
        return "Tap the flipped tile or the button."
    return "Tap a lit place or a button."


def _chance_step(game: Getaway6Plus, view: View) -> ChanceStep:
    due = effect_due(view)
    if (tile := tile_to_flip(view)) is not None:
        name = tile_name(view, tile)
        backs = {b: panels.back(b) for b in game.next_back(view)}
        return ChanceStep(
            button=f"Flip {name}",
            doing=f"flip {name}",
            entry=f"Flip {name} on your real table, then enter its back.",
            dice=(Die("Back", "#6f58b8", backs),) * (len(backs) > 1),
            action_of=lambda faces: Flip(*faces),
        )
    if due and due.effect in DICE:
        return ChanceStep(
            button=f"Roll the {due.effect} die",
            doing=f"roll the {due.effect} die",
            entry=f"Roll your real {due.effect} die, then enter its face.",
            dice=(getaway.real_die(due.effect, getattr(game, due.effect)),),
            action_of=lambda faces: RollOne(*faces),
        )
    return replace(getaway.both_dice(game.plain, view), automatic=view.garden.rerolling)


_AGES_4: Presenter = getaway.PRESENTER
PRESENTER: Presenter[Getaway6Plus, View, Action] = replace(
    _AGES_4,
    box=Box(shared_with="getaway"),
    edition="ages 6+",
    strategies={
        "random": RANDOM_BOT,
        "loyal": _AGES_4.strategies["loyal"] + " It uses the Bush when its own animal "
        "is not offered, and lays the Lettuce just ahead of the leading other animal.",
        "expert": "Looks one choice ahead, and scores each position with weights that were "
        "learned from many games. It is strong, but not perfect.",
    },
    method="Tiles and objects make too many positions to solve. So the computer plays on from "
    "here again and again, and counts who wins. It does not know the unflipped backs either: "
    "each game draws them afresh from those that nobody has seen.",
    picture=picture,
    opening=narration.opening,
    narrate=narration.narrate,
    choice_words=_choice_words,
    move_label=_move_label,
    action_label=_action_label,
    thing=lambda source, name: (
        panels.back(name) if source == "tile" else getaway.thing(source, name)
    ),
    chance_step=_chance_step,
    panels=(Panel("tile", "The next tile", "exact", panels.next_tile, panels.tile_numbers),),
    entry=GardenEntry,
    form=editor.form,
    read_form=editor.read_form,
    walkthrough=walkthrough.walkthrough,
    everyday=EVERYDAY,
    rules_card=card_of,
)
