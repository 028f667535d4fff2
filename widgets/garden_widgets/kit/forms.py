"""A set-up as a form: its parts, and the fields that every game has."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from garden_engines.errors import BadInput
from garden_engines.game import PERSON, AnyGame, Player
from garden_engines.strategy import player_name

KEEP = "keep"
"""Stands for what a form cannot or must not show, such as a function or a secret card."""
SEED_NOTE = "A seed repeats the same series of games. Leave it empty for fresh luck."


@dataclass(frozen=True)
class Field:
    """A menu if it has options, and otherwise a box for a whole number or for words."""

    name: str
    label: str
    value: str
    options: Mapping[str, str] | None = None
    words: bool = False

    @property
    def shown(self) -> str:
        return (self.options or {}).get(self.value, self.value) or "as usual"


@dataclass(frozen=True)
class Section:
    title: str
    fields: Sequence[Field]
    note: str = ""
    source: str = ""
    columns: int = 4
    of_one_thing: bool = False
    """Its fields are the parts of one thing, such as a die, and mean little apart."""
    holds: str = ""
    """What is in it, in a few words. If it has these, it is folded away under them."""

    @property
    def named_by(self) -> tuple[str, ...]:
        """An error that has one of these in it is about this section. They are in lower case."""
        return self.title.split()[0].lower(), *(f"{f.label.lower()}:" for f in self.fields)


def differences(own: Sequence[Section], other: Sequence[Section]) -> Iterator[str]:
    """What one form says where another says something else. A seed is no part of the rules."""
    for section, beside in zip(own, other, strict=True):
        theirs = {field.name: field.shown for field in beside.fields}
        changed = [f for f in section.fields if f.shown != theirs.get(f.name) and f.name != "seed"]
        if changed and section.of_one_thing:
            yield f"{section.title}: {', '.join(f.shown for f in section.fields if f.value)}"
        else:
            yield from (f"{field.label}: {field.shown}" for field in changed)


def tally(fields: Sequence[Field]) -> str:
    """What some menus say, for a folded section: "Rabbit ×2, Turtle"."""
    counts = Counter(field.shown for field in fields if field.value)
    return ", ".join(f"{words} ×{n}" if n > 1 else words for words, n in counts.items())


def player_field(game: AnyGame, seat: int, kinds: Sequence[str], fewest: int) -> Field:
    options = {kind: "A person" if kind == PERSON else f"{kind.title()} bot" for kind in kinds}
    if seat >= fewest:
        options = {"": "Empty", **options}
    player = game.players[seat] if seat < len(game.players) else ""
    if callable(player):
        options[KEEP], player = f"Python: {player_name(player)}", KEEP
    return Field(f"player{seat}", f"Seat {seat + 1}", player, options)


def read_players(values: Mapping[str, str], game: AnyGame, most: int) -> dict[int, Player]:
    """By the form's seats, which may have gaps."""
    typed = {seat: values[f"player{seat}"] for seat in range(most)}
    return {seat: kept(value, game.players, seat) for seat, value in typed.items() if value}


def switch_field(name: str, label: str, on: bool) -> Field:
    return Field(name, label, "yes" if on else "no", {"no": "No", "yes": "Yes"})


def optional_field(name: str, label: str, value: int | None) -> Field:
    return Field(name, label, "" if value is None else str(value))


def kept(value: str, current: tuple[Any, ...] | None, seat: int) -> Any:
    return current[seat] if value == KEEP and current else value


def number(typed: str) -> Any:
    """A whole number if it is one; otherwise the text, for the engine to explain."""
    try:
        return int(typed)
    except ValueError:
        return typed


def optional_number(typed: str) -> Any:
    return number(typed) if typed.strip() else None


@contextmanager
def relabelled(labels: Mapping[str, str]) -> Iterator[None]:
    """The engines' messages begin with a file's key. This puts the screen's word in its place."""
    try:
        yield
    except BadInput as error:
        key, _, cause = str(error).partition(": ")
        raise BadInput(f"{labels[key]}: {cause}" if key in labels else str(error)) from None
