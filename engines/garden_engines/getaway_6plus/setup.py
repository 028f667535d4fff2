"""The components that ages 6+ add, and the checks on a set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from garden_engines.checks import entries, game_keys, one_of
from garden_engines.clauses import Clause
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, Player
from garden_engines.getaway.rules import Getaway
from garden_engines.getaway.setup import ANIMALS, MAX_TILES, RED, YELLOW, read_face
from garden_engines.getaway_6plus import clauses

NAME = "getaway-6plus"
DICE = ("red", "yellow")
OBJECTS = LETTUCE, BUSH, TRAMPOLINE, SKATEBOARD = ("lettuce", "bush", "trampoline", "skateboard")
EFFECTS = ("turtle/caterpillar", *DICE, *OBJECTS)
START_EFFECT = "hedgehog/rabbit"
TILES, MAX_EFFECTS = 6, MAX_TILES + 1


@dataclass(frozen=True, init=False)
class Setup:
    """The keys of a set-up file, checked and in their usual spelling."""

    players: tuple[Player, ...]
    favourites: tuple[str, ...] | None
    cards: str
    tiles: int
    red: tuple[str, ...]
    yellow: tuple[str, ...]
    effects: tuple[str, ...]
    start_effect: str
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
        effects: Sequence[str] = EFFECTS,
        start_effect: str = START_EFFECT,
        seed: int | None = None,
    ) -> None:
        plain = Getaway(
            players=players,
            favourites=favourites,
            cards=cards,
            tiles=tiles,
            red=red,
            yellow=yellow,
            seed=seed,
        )
        backs = entries("effects", effects, 1, MAX_EFFECTS, "effects")
        vars(self).update(
            {key: getattr(plain, key) for key in _SHARED_KEYS},
            effects=tuple(read_effect("effects", back) for back in backs),
            start_effect=read_effect("start_effect", start_effect),
        )
        self._check_backs()

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        return cls(**game_keys(cls, settings))

    def settings(self) -> dict[str, object]:
        backs = {"effects": list(self.effects), "start_effect": self.start_effect}
        return {**self.plain.settings(), "game": NAME, **backs}

    @cached_property
    def plain(self) -> Getaway:
        """The same players, dice and track, with no effects."""
        return Getaway(**{key: getattr(self, key) for key in _SHARED_KEYS})

    @property
    def assumptions(self) -> tuple[Clause, ...]:
        ours = sorted(self.effects) == sorted(EFFECTS) or self.start_effect == START_EFFECT
        return self.plain.assumptions + (clauses.BACKS,) * ours

    def _check_backs(self) -> None:
        if self.tiles > len(self.effects):
            raise BadInput(
                f"tiles: {self.tiles} tiles need {self.tiles} effects, but there are only "
                f"{len(self.effects)}. Add effects, or use fewer tiles."
            )
        for thing in OBJECTS:
            if (self.start_effect, *self.effects).count(thing) > 1:
                raise BadInput(
                    f"effects: there is only one {thing.title()}, so only one tile can show it, "
                    "Start included. Give the others another effect."
                )


_SHARED_KEYS = ("players", "favourites", "cards", "tiles", "red", "yellow", "seed")


def read_effect(key: str, effect: object) -> str:
    if isinstance(effect, str) and "/" in effect:
        return read_face(key, effect)
    kinds = (*DICE, *OBJECTS, *ANIMALS)
    return one_of(key, effect, kinds, "an effect or a pair such as turtle/rabbit")
