"""The set-up for ages 6+ as a form, and back."""

from collections.abc import Mapping
from dataclasses import replace

from garden_engines.errors import BadInput
from garden_engines.getaway.setup import RED_FACES
from garden_engines.getaway_6plus import Getaway6Plus, clauses, setup
from garden_widgets.games.getaway import editor as both
from garden_widgets.games.getaway_6plus.narration import effect_name
from garden_widgets.kit import forms
from garden_widgets.kit.forms import Field, Section

_LABELS = {**both.LABELS, "effects": "Backs of the tiles", "start_effect": "Start"}
_COLUMNS = 6


def form(game: Getaway6Plus) -> tuple[Section, ...]:
    kinds = dict.fromkeys(
        (*setup.DICE, *setup.OBJECTS, *RED_FACES, game.start_effect, *game.effects)
    )
    options = {effect: effect_name(effect).replace(" or ", "/") for effect in kinds}
    slots = setup.MAX_EFFECTS
    backs = [
        Field(f"back{n}", f"Back {n + 1}", effect, {"": "None", **options})
        for n, effect in enumerate((*game.effects, *[""] * slots)[:slots])
    ]
    start = Field("start_effect", _LABELS["start_effect"], game.start_effect, options)
    holds = f"{forms.tally(backs)}. Start: {start.shown}"
    section = Section(
        _LABELS["effects"], [start, *backs], "Your own backs.", columns=_COLUMNS, holds=holds
    )
    if clauses.BACKS in game.assumptions:
        note = "Our guess. The garden tiles are drawn from these at random."
        section = replace(section, note=note, source="assumed")
    rest = [both.tiles_field(game.plain), both.seed_field(game.plain)]
    return (
        *both.players_and_cards(game.plain),
        Section("Track and luck", rest, forms.SEED_NOTE),
        *both.dice(game.plain),
        section,
    )


def read_form(values: Mapping[str, str], game: Getaway6Plus) -> Getaway6Plus:
    backs = [value for name, value in values.items() if name.startswith("back") and value]
    try:
        with forms.relabelled(_LABELS):
            shared = both.read_shared(values, game.plain)
            return Getaway6Plus(**shared, effects=backs, start_effect=values["start_effect"])
    except BadInput as error:
        raise BadInput(str(error).replace("effect", "back")) from None
