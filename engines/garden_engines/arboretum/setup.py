"""The checks on an Arboretum set-up."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from garden_engines.arboretum.cards import NAMES, SPECIES, Card, read_hand
from garden_engines.checks import (
    entries,
    game_keys,
    inside,
    listed,
    one_of,
    plain,
    whole_number,
    yes_or_no,
)
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, Player
from garden_engines.seeds import MAX_SEED
from garden_engines.strategy import read_players

NAME = "arboretum"
SEAT_KINDS = (PERSON, "random", "greedy", "expert")
STAND_IN = "greedy"
MIN_SEATS, MAX_SEATS = 2, 4

_SHORT_NAMES = {name.casefold(): short for short, name in NAMES.items()}


def species_for(seats: int) -> tuple[str, ...]:
    return SPECIES[: 2 * seats + 2]


@dataclass(frozen=True, init=False)
class Setup:
    """The keys of a set-up file, checked and in their usual spelling."""

    players: tuple[Player, ...]
    one_cancels_eight: bool
    hands: tuple[tuple[Card, ...], ...]
    """The cards that each seat is sure to be dealt."""
    seed: int | None
    species: tuple[str, ...]

    def __init__(
        self,
        *,
        players: Sequence[Player] = (PERSON, STAND_IN),
        one_cancels_eight: bool = False,
        hands: Sequence[object] = (),
        seed: int | None = None,
        species: Sequence[str] = (),
    ) -> None:
        seated = read_players(players, MIN_SEATS, MAX_SEATS, SEAT_KINDS)
        in_play = _species(species, len(seated))
        vars(self).update(
            players=seated,
            one_cancels_eight=yes_or_no("one_cancels_eight", one_cancels_eight),
            hands=_hands(hands, len(seated), in_play),
            species=in_play,
            seed=None if seed is None else whole_number("seed", seed, 0, MAX_SEED),
        )

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        return cls(**game_keys(cls, settings))

    def settings(self) -> dict[str, object]:
        values = {
            "game": NAME,
            "players": list(self.players),
            "one_cancels_eight": self.one_cancels_eight,
            "hands": [" ".join(map(str, hand)) for hand in self.hands] if any(self.hands) else None,
            "seed": self.seed,
            "species": None if self.species == species_for(len(self.players)) else [*self.species],
        }
        return {key: value for key, value in values.items() if value is not None}


def _species(given: object, seats: int) -> tuple[str, ...]:
    """Any will do, since the rules treat them alike."""
    usual, typed = species_for(seats), entries("species", given, 0, len(SPECIES), "species")
    chosen = {
        one_of("species", _SHORT_NAMES.get(plain(str(each)), each), SPECIES, "a species")
        for each in typed
    }
    if typed and len(chosen) != len(usual):
        raise BadInput(f"species: {seats} players use {len(usual)}, and {len(chosen)} are chosen.")
    return tuple(each for each in SPECIES if each in chosen) or usual


def _hands(given: object, seats: int, species: Sequence[str]) -> tuple[tuple[Card, ...], ...]:
    typed = entries("hands", given, 0, seats, "hands")
    with inside("hands"):
        hands = (*map(read_hand, typed), *[()] * (seats - len(typed)))
        for card, count in Counter(card for hand in hands for card in hand).items():
            if count > 1:
                raise BadInput(f"{card} is given twice, and the deck has only one. Remove one.")
            if card.species not in species:
                raise BadInput(f"{card} is not in a game for {seats}. Use {listed(species, 'or')}.")
    return hands
