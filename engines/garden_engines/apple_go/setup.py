"""Apple Go's components, and the checks on a set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, NamedTuple, Self

from garden_engines.apple_go import clauses
from garden_engines.apple_go.board import FACINGS, READY_BOARDS, WORM_CARDS, Board
from garden_engines.checks import (
    entries,
    game_keys,
    known_keys,
    one_of,
    plain,
    quoted,
    whole_number,
    yes_or_no,
)
from garden_engines.clauses import Clause
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, Player
from garden_engines.seeds import MAX_SEED
from garden_engines.strategy import read_players

Face = int | str

NAME = "apple-go"
WORM, SNAIL, BACK = "worm", "snail", "back"
CARDS = (*WORM_CARDS, BACK)
FACES: tuple[Face, ...] = (1, 2, 3, SNAIL)
DIE: tuple[Face, ...] = (1, 2, 2, 3, SNAIL, SNAIL)
SEAT_KINDS = (PERSON, "random", "greedy", "expert")
STAND_IN = "expert"
MIN_SEATS, MAX_SEATS = 1, 4
MAX_OF_A_CARD, MAX_SNAIL_STEPS = 99, 40


class Pile(NamedTuple):
    """How many there are of each card, in the order of CARDS."""

    left: int = 0
    straight: int = 0
    right: int = 0
    back: int = 0

    def plus(self, cards: Sequence[str], sign: int = 1) -> "Pile":
        return Pile(*(n + sign * cards.count(card) for card, n in zip(CARDS, self, strict=True)))


PILE = Pile(left=14, straight=15, right=14, back=6)


@dataclass(frozen=True, init=False)
class Setup:
    """The keys of a set-up file, checked and in their usual spelling."""

    players: tuple[Player, ...]
    die: tuple[Face, ...]
    pile: Pile
    replace: bool
    must_lay: bool
    facing: str
    snail_steps: int | None
    board: str
    seed: int | None

    def __init__(
        self,
        *,
        players: Sequence[Player] = (PERSON,),
        die: Sequence[Face] = DIE,
        pile: Mapping[str, int] | Pile = PILE,
        replace: bool = False,
        must_lay: bool = False,
        facing: str = "up",
        snail_steps: int | None = None,
        board: str = "easy",
        seed: int | None = None,
    ) -> None:
        facing = one_of("facing", facing, FACINGS, "a direction")
        if snail_steps is not None:
            snail_steps = whole_number("snail_steps", snail_steps, 1, MAX_SNAIL_STEPS)
        vars(self).update(
            players=read_players(players, MIN_SEATS, MAX_SEATS, SEAT_KINDS),
            die=tuple(read_face("die", face) for face in entries("die", die, 6, 6, "faces")),
            pile=_pile(pile),
            replace=yes_or_no("replace", replace),
            must_lay=yes_or_no("must_lay", must_lay),
            facing=facing,
            snail_steps=snail_steps,
            board=str(_layout(board if isinstance(board, str) else None, facing)),
            seed=None if seed is None else whole_number("seed", seed, 0, MAX_SEED),
        )

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        return cls(**game_keys(cls, settings))

    def settings(self) -> dict[str, object]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values |= {
            "players": list(self.players),
            "die": list(self.die),
            "pile": self.pile._asdict(),
        }
        return {"game": NAME, **{key: value for key, value in values.items() if value is not None}}

    @property
    def layout(self) -> Board:
        return _layout(self.board, self.facing)

    @property
    def snail_way(self) -> int:
        """The number of steps after which the Snail has won."""
        return self.snail_steps or max(self.layout.rows - 1, 1)

    @property
    def ready_board(self) -> str | None:
        """The board's name, if it is one of the ready ones."""
        named = (name for name, rows in READY_BOARDS.items() if rows.split() == self.board.split())
        return next(named, None) if self.facing == "up" else None

    @property
    def assumptions(self) -> tuple[Clause, ...]:
        ours = {
            clauses.DIE: sorted(self.die, key=str) == sorted(DIE, key=str),
            clauses.PILE: self.pile == PILE,
            clauses.BOARD: self.ready_board is not None,
        }
        return tuple(clause for clause, assumed in ours.items() if assumed)


_layout = lru_cache(maxsize=64)(Board.read)


def read_face(key: str, face: object) -> Face:
    word = plain(str(face)) if isinstance(face, str) or face in FACES else ""
    for known in FACES:
        if word == str(known):
            return known
    raise BadInput(f'{key}: {quoted(face)} is not a face of this die. Use 1, 2, 3 or "snail".')


def _pile(pile: object) -> Pile:
    if isinstance(pile, Pile):
        pile = pile._asdict()
    example = "pile = { left = 14, right = 14, straight = 15, back = 6 }"
    if not isinstance(pile, Mapping):
        raise BadInput(f"pile: {quoted(pile)} will not do. Write {example}.")
    given = known_keys("pile", pile, CARDS, "a kind of card")
    counts = Pile(*(whole_number(f"pile.{c}", given.get(c, 0), 0, MAX_OF_A_CARD) for c in CARDS))
    if sum(counts) == counts.back:
        raise BadInput("pile: it has no Worm card. Give it some left, right or straight cards.")
    return counts
