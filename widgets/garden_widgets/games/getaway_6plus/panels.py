"""What the next tile may be."""

from collections.abc import Sequence

from htpy import Node, p

from garden_engines.getaway_6plus import Getaway6Plus, View, clauses
from garden_engines.getaway_6plus.questions import draws
from garden_widgets.games.getaway_6plus.art import emblem
from garden_widgets.games.getaway_6plus.narration import effect_name
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import link
from garden_widgets.kit.counting import by_counting
from garden_widgets.kit.presenter import Label
from garden_widgets.kit.shares import shares
from garden_widgets.kit.working import Numbers, Reading


def next_tile(game: Getaway6Plus, views: Sequence[View], reading: Reading) -> tuple[str, Node]:
    view = views[-1]
    tile, unseen = max(len(view.garden.backs), 1), game.unseen(view)
    total, on_track = unseen.total(), view.tiles - tile + 1
    counts = {effect: (_label(effect), unseen[effect]) for effect in game.effects}
    said = [f"Still unseen: {on_track} on the track and {total - on_track} in the box."]
    if not view.garden.backs:
        said.insert(0, f"Start flips first, and always shows {effect_name(game.start_effect)}.")
    if tile == view.tiles:
        said.append("The race ends before this last tile can flip.")
    said.append(
        "Backs are assumed." if clauses.BACKS in game.assumptions else "These are your own backs."
    )
    return f"What is under tile {tile}?", [
        shares(counts, reading, 44, 72),
        p(".go-note")[" ".join(said), " ", link(do.DIALOG, "setup", "Change them")],
    ]


def tile_numbers(game: Getaway6Plus, views: Sequence[View]) -> Numbers:
    question = next((each for each in draws(game, views) if each.id == "tile"), None)
    return by_counting(question, back, "backs that nobody has seen") if question else {}


def back(effect: str) -> Label:
    return Label(effect_name(effect), emblem(effect, 0.5), "#6f58b8")


def _label(effect: str) -> Label:
    return Label("Pair" if "/" in effect else effect_name(effect), emblem(effect, 0.68))
