"""Positions: where a game stands as a turn begins, with none of its history."""

import re
from typing import Any, Protocol, TypeVar, runtime_checkable

import msgspec

from garden_engines.checks import entries, plain, quoted
from garden_engines.clauses import Clause
from garden_engines.errors import BadInput, IllegalMove
from garden_engines.game import AnyGame

P = TypeVar("P")

LONGEST_NAME = 14


@runtime_checkable
class HasPositions(Protocol):
    def state_at(self, position: str) -> Any:
        """Raises IllegalMove, with the rule that makes it impossible."""

    def position_of(self, state: Any) -> str:
        """For a state that opens a turn. It has every secret."""


def state_at(game: AnyGame, position: str) -> Any:
    """With no position, the start."""
    if not position:
        return game.start()
    if not isinstance(game, HasPositions):
        raise BadInput(f"{game.name} can only begin at its start.")
    return game.state_at(position)


def check_to_move(to_move: int, seats: int, rule: Clause) -> None:
    if to_move not in range(seats):
        raise IllegalMove("It must be the turn of one of the players.", rule)


def read_position(text: str, kind: type[P]) -> P:
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.DecodeError as error:
        raise BadInput(f"{error}. Enter it again, under Our table.") from None


def plainly(position: object) -> str:
    """As `written`, for one from a file, which may have been retyped."""
    return re.sub(r"[A-Za-z]+", lambda word: plain(word[0]), written(position))


def written(position: object) -> str:
    return msgspec.json.encode(position, order="sorted").decode()


def read_names(given: object, seats: int) -> tuple[str, ...]:
    """One for each seat, or none at all. A seat may be left without."""
    names = tuple(
        " ".join(str(name).split()) for name in entries("names", given, 0, seats, "names")
    )
    for name in filter(None, names):
        if len(name) > LONGEST_NAME:
            raise BadInput(f"names: {quoted(name)} is too long. Use up to {LONGEST_NAME} letters.")
        if names.count(name) > 1:
            raise BadInput(f"names: two players are called {quoted(name)}. Tell them apart.")
    return (*names, *[""] * (seats - len(names))) if any(names) else ()
