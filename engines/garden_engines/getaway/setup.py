"""Getaway's components, and the checks on a set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any, Self

from garden_engines.checks import entries, game_keys, known_keys, one_of, quoted, whole_number
from garden_engines.clauses import Clause
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, Player
from garden_engines.getaway import clauses
from garden_engines.seeds import MAX_SEED
from garden_engines.strategy import read_players

NAME = "getaway"
ANIMALS = ("turtle", "hedgehog", "caterpillar", "rabbit")
X, BACK = "x", "back"
RED_FACES = (*ANIMALS, *map("/".join, combinations(ANIMALS, 2)))
YELLOW_FACES = (*RED_FACES, X, BACK)
RED = (*ANIMALS, "turtle/hedgehog", "caterpillar/rabbit")
YELLOW = (*ANIMALS, X, BACK)
SEAT_KINDS = (PERSON, "random", "loyal", "expert")
STAND_IN = "loyal"
MIN_SEATS, MAX_SEATS = 2, 4
TILES, MAX_TILES = 7, 15


@dataclass(frozen=True, init=False)
class Setup:
    """The keys of a set-up file, checked and in their usual spelling."""

    players: tuple[Player, ...]
    favourites: tuple[str, ...] | None
    cards: str
    tiles: int
    red: tuple[str, ...]
    yellow: tuple[str, ...]
    positions: tuple[int, ...]
    seed: int | None

    def __init__(
        self,
        *,
        players: Sequence[Player] = (PERSON, "loyal"),
        favourites: Sequence[str] | None = None,
        cards: str = "open",
        tiles: int = TILES,
        red: Sequence[str] = RED,
        yellow: Sequence[str] = YELLOW,
        positions: Mapping[str, int] | tuple[int, ...] | None = None,
        seed: int | None = None,
    ) -> None:
        seats = read_players(players, MIN_SEATS, MAX_SEATS, SEAT_KINDS)
        tiles = whole_number("tiles", tiles, 1, MAX_TILES)
        vars(self).update(
            players=seats,
            favourites=None if favourites is None else _favourites(favourites, len(seats)),
            cards=one_of("cards", cards, ("open", "secret"), "a way to hold the cards"),
            tiles=tiles,
            red=_die("red", red),
            yellow=_die("yellow", yellow),
            positions=_positions({} if positions is None else positions, tiles),
            seed=None if seed is None else whole_number("seed", seed, 0, MAX_SEED),
        )

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        return cls(**game_keys(cls, settings))

    def settings(self) -> dict[str, object]:
        moved = {animal: tile for animal, tile in zip(ANIMALS, self.positions, strict=True) if tile}
        values = {"game": NAME, **vars(self), "positions": moved or None}
        return {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in values.items()
            if value is not None
        }

    @property
    def assumptions(self) -> tuple[Clause, ...]:
        ours = sorted(self.red) == sorted(RED) or sorted(self.yellow) == sorted(YELLOW)
        return (clauses.DICE,) if ours else ()


def read_face(key: str, face: object) -> str:
    """A face in its usual spelling: a pair lists its animals in the usual order."""
    if not isinstance(face, str) or "/" not in face:
        return one_of(key, face, (*ANIMALS, X, BACK), "a face or a pair such as turtle/rabbit")
    pair = [one_of(key, part, ANIMALS, "an animal") for part in face.split("/")]
    if len(pair) != 2 or pair[0] == pair[1]:
        raise BadInput(f'{key}: {quoted(face)} is not a pair. Name two animals: "turtle/rabbit".')
    return "/".join(sorted(pair, key=ANIMALS.index))


def _die(key: str, faces: object) -> tuple[str, ...]:
    die = tuple(read_face(key, face) for face in entries(key, faces, 6, 6, "faces"))
    for face in die:
        if key == "red" and face not in RED_FACES:
            raise BadInput(f'red: "{face}" belongs on the yellow die. Use an animal or a pair.')
    return die


def _favourites(favourites: object, seats: int) -> tuple[str, ...]:
    given = entries("favourites", favourites, seats, seats, "animals, one for each player")
    animals = tuple(one_of("favourites", animal, ANIMALS, "an animal") for animal in given)
    for animal in animals:
        if animals.count(animal) > 1:
            raise BadInput(
                f"favourites: there is only one {animal.title()} card. "
                "Give each player a different animal."
            )
    return animals


def _positions(positions: object, tiles: int) -> tuple[int, ...]:
    if isinstance(positions, tuple) and len(positions) == len(ANIMALS):
        positions = dict(zip(ANIMALS, positions, strict=True))
    if not isinstance(positions, Mapping):
        raise BadInput(
            f"positions: {quoted(positions)} will not do. Write positions = {{ turtle = 3 }}."
        )
    given = known_keys("positions", positions, ANIMALS, "an animal")
    return tuple(whole_number(f"positions.{a}", given.get(a, 0), 0, tiles) for a in ANIMALS)
