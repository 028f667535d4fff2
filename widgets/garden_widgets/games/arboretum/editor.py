"""Arboretum's set-up as a form, and back."""

from collections.abc import Mapping

from garden_engines.arboretum import Arboretum, clauses, setup
from garden_widgets.kit import forms
from garden_widgets.kit.forms import Field, Section
from garden_widgets.kit.presenter import Setting

SETTINGS = {"one_cancels_eight": Setting("1 cancels 8", clauses.ONE_CANCELS_EIGHT)}
_AS_CHOSEN = "as chosen (secret)"


def form(game: Arboretum) -> tuple[Section, ...]:
    seats = range(setup.MAX_SEATS)
    players = [forms.player_field(game, seat, setup.SEAT_KINDS, setup.MIN_SEATS) for seat in seats]
    chosen = [seat < len(game.hands) and bool(game.hands[seat]) for seat in seats]
    hands = [
        Field(f"hand{s}", f"Seat {s + 1}’s cards", _AS_CHOSEN * chosen[s], words=True)
        for s in seats
    ]
    chosen_species = () if game.species == setup.species_for(len(game.players)) else game.species
    rest = [
        forms.switch_field(
            "one_cancels_eight", SETTINGS["one_cancels_eight"].name, game.one_cancels_eight
        ),
        forms.optional_field("seed", "Seed", game.seed),
    ]
    return (
        Section(
            "Players",
            players,
            "Seat 1 starts. Two play with 6 species, three with 8, four with 10.",
        ),
        Section(
            "Starting hands",
            hands,
            "Leave these empty, or name cards, as in oak5 maple1. The rest are dealt.",
            columns=2,
        ),
        Section(
            "Trees",
            [Field("species", "Species", ", ".join(chosen_species), words=True)],
            "Leave it empty for the usual ones, or name your own, with commas between.",
            columns=1,
        ),
        Section("Rules and luck", rest, forms.SEED_NOTE, columns=2),
    )


def read_form(values: Mapping[str, str], game: Arboretum) -> Arboretum:
    players = forms.read_players(values, game, setup.MAX_SEATS)
    typed = {seat: values[f"hand{seat}"] for seat in players}
    kept = dict(enumerate(game.hands))
    with forms.relabelled({"hands": "Starting hands", "seed": "Seed", "species": "Species"}):
        return Arboretum(
            players=list(players.values()),
            one_cancels_eight=values["one_cancels_eight"] == "yes",
            hands=[kept.get(s, ()) if text == _AS_CHOSEN else text for s, text in typed.items()],
            seed=forms.optional_number(values["seed"]),
            species=[name for name in values["species"].split(",") if name.strip()],
        )
