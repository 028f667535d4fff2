"""Getaway's set-up as a form, and back."""

from collections.abc import Mapping
from typing import Any

from garden_engines.errors import BadInput
from garden_engines.game import PERSON
from garden_engines.getaway import ANIMALS, Getaway, setup
from garden_engines.strategy import player_name
from garden_widgets.getaway.narration import face_name
from garden_widgets.table.presenter import Field, Section

_KEEP = "keep"
"""Stands for what the form cannot or must not show: a function, or a secret card."""
_LABELS = {
    "favourites": "Cards",
    "tiles": "Garden tiles",
    "seed": "Seed",
    **{f"positions.{animal}": f"{animal.title()} starts on" for animal in ANIMALS},
}
"""What the form calls the keys that the engine's messages begin with."""


def form(game: Getaway) -> tuple[Section, ...]:
    seats = range(setup.MAX_SEATS)
    holding = {"open": "Open", "secret": "Secret"}
    return (
        Section(
            "Players",
            [*(_player(game, seat) for seat in seats), *(_card(game, seat) for seat in seats)],
            "Seat 1 starts. Choose a card for every player, or for none.",
        ),
        _die("red", game.red, setup.RED, setup.RED_FACES),
        _die("yellow", game.yellow, setup.YELLOW, setup.YELLOW_FACES),
        Section(
            "Track",
            [
                Field("tiles", _LABELS["tiles"], str(game.tiles)),
                *(
                    Field(animal, _LABELS[f"positions.{animal}"], str(tile))
                    for animal, tile in zip(ANIMALS, game.positions, strict=True)
                ),
            ],
            f"The box has {setup.TILES} tiles; up to {setup.MAX_TILES} fit. Start is tile 0.",
            columns=5,
        ),
        Section(
            "Secrets and luck",
            [
                Field("cards", "Animal cards", game.cards, holding),
                Field(
                    "seed",
                    "Seed",
                    "" if game.seed is None else str(game.seed),
                ),
            ],
            "A seed repeats the same series of games. Leave it empty for fresh luck.",
            columns=2,
        ),
    )


def read_form(values: Mapping[str, str], game: Getaway) -> Getaway:
    try:
        return _read(values, game)
    except BadInput as error:
        key, _, cause = str(error).partition(": ")
        raise BadInput(f"{_LABELS[key]}: {cause}" if key in _LABELS else str(error)) from None


def _read(values: Mapping[str, str], game: Getaway) -> Getaway:
    seated = [seat for seat in range(setup.MAX_SEATS) if values[f"player{seat}"]]
    players = [_kept(values[f"player{seat}"], game.players, seat) for seat in seated]
    cards = [_kept(values[f"card{seat}"], game.favourites, seat) for seat in seated]
    if any(cards) and not all(cards):
        raise BadInput(
            f"Seat {seated[cards.index('')] + 1} has no card. "
            "Choose a card for every player, or deal them all at random."
        )
    return Getaway(
        players=players,
        favourites=cards if any(cards) else None,
        cards=values["cards"],
        tiles=_number(values["tiles"]),
        red=[values[f"red{index}"] for index in range(len(game.red))],
        yellow=[values[f"yellow{index}"] for index in range(len(game.yellow))],
        positions={animal: _number(values[animal] or "0") for animal in ANIMALS},
        seed=_number(values["seed"]) if values["seed"].strip() else None,
    )


def _player(game: Getaway, seat: int) -> Field:
    options = {
        kind: "A person" if kind == PERSON else f"{kind.title()} bot" for kind in setup.SEAT_KINDS
    }
    if seat >= setup.MIN_SEATS:
        options = {"": "Empty", **options}
    player = game.players[seat] if seat < len(game.players) else ""
    if callable(player):
        options[_KEEP], player = f"Python: {player_name(player)}", _KEEP
    return Field(f"player{seat}", f"Seat {seat + 1}", player, options)


def _card(game: Getaway, seat: int) -> Field:
    options = {"": "Dealt at random", **{animal: animal.title() for animal in ANIMALS}}
    card = game.favourites[seat] if seat < len(game.favourites or ()) and game.favourites else ""
    if card and game.cards == "secret":
        options[_KEEP], card = "As chosen (secret)", _KEEP
    return Field(f"card{seat}", f"Seat {seat + 1}’s card", card, options)


def _die(
    colour: str, faces: tuple[str, ...], assumed: tuple[str, ...], allowed: tuple[str, ...]
) -> Section:
    options = {face: face_name(face).replace(" or ", "/") for face in allowed}
    fields = [Field(f"{colour}{n}", f"Face {n + 1}", face, options) for n, face in enumerate(faces)]
    if sorted(faces) != sorted(assumed):
        return Section(f"{colour.title()} die", fields, "Your own faces.", columns=6)
    note = "Our guess at the faces. If you own the box, copy its die."
    return Section(f"{colour.title()} die", fields, note, "assumed", columns=6)


def _kept(value: str, current: tuple[Any, ...] | None, seat: int) -> Any:
    return current[seat] if value == _KEEP and current else value


def _number(typed: str) -> Any:
    """A whole number if it is one; otherwise the text, for the engine to explain."""
    try:
        return int(typed)
    except ValueError:
        return typed
