"""What the next tile may be."""

from collections.abc import Sequence

from htpy import Node, p

from garden_engines.getaway_6plus import Getaway6Plus, View, clauses
from garden_widgets.getaway_6plus.art import emblem
from garden_widgets.getaway_6plus.narration import effect_name
from garden_widgets.table.controls import link
from garden_widgets.table.presenter import Label
from garden_widgets.table.shares import shares


def next_tile(game: Getaway6Plus, views: Sequence[View], _: str | None) -> tuple[str, Node]:
    view = views[-1]
    tile, unseen = max(len(view.garden.backs), 1), game.unseen(view)
    total, on_track = unseen.total(), view.tiles - tile + 1
    counts = [(_label(effect), unseen[effect]) for effect in dict.fromkeys(game.effects)]
    said = [f"Still unseen: {on_track} on the track and {total - on_track} in the box."]
    if not view.garden.backs:
        said.insert(0, f"Start flips first, and always shows {effect_name(game.start_effect)}.")
    if tile == view.tiles:
        said.append("The race ends before this last tile can flip.")
    said.append(
        "Backs are assumed." if clauses.BACKS in game.assumptions else "These are your own backs."
    )
    return f"What is under tile {tile}?", [
        shares(counts, total, 44, 72),
        p(".go-note")[" ".join(said), " ", link("dialog", "setup", "Change them")],
    ]


def _label(effect: str) -> Label:
    return Label("Pair" if "/" in effect else effect_name(effect), emblem(effect, 0.68))
