"""Getaway's set-up as a form, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from garden_engines.errors import BadInput
from garden_engines.getaway import ANIMALS, Getaway, setup
from garden_widgets.games.getaway.narration import face_name
from garden_widgets.kit import forms
from garden_widgets.kit.forms import KEEP, Field, Section

LABELS = {
    "favourites": "Cards",
    "tiles": "Garden tiles",
    "seed": "Seed",
    **{f"positions.{animal}": f"{animal.title()} starts on" for animal in ANIMALS},
}
"""What the form calls the keys that the engine's messages begin with."""


def form(game: Getaway) -> tuple[Section, ...]:
    starts = (
        Field(animal, LABELS[f"positions.{animal}"], str(tile))
        for animal, tile in zip(ANIMALS, game.positions, strict=True)
    )
    note = f"The box has {setup.TILES} tiles; up to {setup.MAX_TILES} fit. Start is tile 0."
    fields = [tiles_field(game), seed_field(game), *starts]
    track = Section("Track and luck", fields, f"{note} {forms.SEED_NOTE}", columns=6)
    return *players_and_cards(game), track, *dice(game)


def read_form(values: Mapping[str, str], game: Getaway) -> Getaway:
    positions = {animal: forms.number(values[animal] or "0") for animal in ANIMALS}
    with forms.relabelled(LABELS):
        return Getaway(**read_shared(values, game), positions=positions)


def players_and_cards(game: Getaway) -> tuple[Section, ...]:
    seats = range(setup.MAX_SEATS)
    players = [forms.player_field(game, seat, setup.SEAT_KINDS, setup.MIN_SEATS) for seat in seats]
    showing = Field("cards", "Animal cards", game.cards, {"open": "Open", "secret": "Secret"})
    return (
        Section("Players", players, "Seat 1 starts."),
        Section("Open or secret", [showing], "A secret card is seen only by its player."),
        Section(
            "Cards",
            [_card(game, seat) for seat in seats],
            "Choose a card for every player, or for none.",
        ),
    )


def dice(game: Getaway) -> tuple[Section, ...]:
    return (
        _die("red", game.red, setup.RED, setup.RED_FACES),
        _die("yellow", game.yellow, setup.YELLOW, setup.YELLOW_FACES),
    )


def tiles_field(game: Getaway) -> Field:
    return Field("tiles", LABELS["tiles"], str(game.tiles))


def seed_field(game: Getaway) -> Field:
    return forms.optional_field("seed", LABELS["seed"], game.seed)


def read_shared(values: Mapping[str, str], game: Getaway) -> dict[str, Any]:
    """The settings that both editions have."""
    players = forms.read_players(values, game, setup.MAX_SEATS)
    cards = {seat: forms.kept(values[f"card{seat}"], game.favourites, seat) for seat in players}
    without = [seat for seat, card in cards.items() if not card]
    if 0 < len(without) < len(cards):
        raise BadInput(
            f"Seat {without[0] + 1} has no card. "
            "Choose a card for every player, or deal them all at random."
        )
    return {
        "players": list(players.values()),
        "favourites": None if without else list(cards.values()),
        "cards": values["cards"],
        "tiles": forms.number(values["tiles"]),
        "red": [values[f"red{index}"] for index in range(len(game.red))],
        "yellow": [values[f"yellow{index}"] for index in range(len(game.yellow))],
        "seed": forms.optional_number(values["seed"]),
    }


def _card(game: Getaway, seat: int) -> Field:
    options = {"": "Dealt at random", **{animal: animal.title() for animal in ANIMALS}}
    card = game.favourites[seat] if seat < len(game.favourites or ()) and game.favourites else ""
    if card and game.cards == "secret":
        options[KEEP], card = "As chosen (secret)", KEEP
    return Field(f"card{seat}", f"Seat {seat + 1}’s card", card, options)


def _die(
    colour: str, faces: tuple[str, ...], assumed: tuple[str, ...], allowed: tuple[str, ...]
) -> Section:
    options = {face: face_name(face).replace(" or ", "/") for face in allowed}
    fields = [Field(f"{colour}{n}", f"Face {n + 1}", face, options) for n, face in enumerate(faces)]
    section = Section(
        f"{colour.title()} die",
        fields,
        "Your own faces.",
        columns=6,
        of_one_thing=True,
        holds=forms.tally(fields),
    )
    if sorted(faces) != sorted(assumed):
        return section
    note = "Our guess at the faces. If you own the box, copy its die."
    return replace(section, note=note, source="assumed")
