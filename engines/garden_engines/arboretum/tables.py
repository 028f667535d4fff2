"""A real table to score: its players' hands and gardens, as a file or as typed."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import tomli_w

from garden_engines import documents
from garden_engines.arboretum.cards import Card, read_hand
from garden_engines.arboretum.garden import Garden, Place, around
from garden_engines.arboretum.garden_text import read_garden
from garden_engines.arboretum.scoring import Sheet
from garden_engines.arboretum.setup import MAX_SEATS
from garden_engines.checks import entries, inside, known_keys, quoted, yes_or_no
from garden_engines.errors import BadInput

TABLE_FORMAT = 1
MAX_NAME = 40


@dataclass(frozen=True)
class Entry:
    """One player, as typed."""

    name: str = ""
    hand: str = ""
    garden: str = ""


@dataclass(frozen=True)
class Scored:
    names: tuple[str, ...]
    sheet: Sheet

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheet.totals

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in self.sheet.winners)


def score(path: str | os.PathLike[str]) -> Scored:
    """Scores the table in a file."""
    players, one_cancels_eight = read_table(documents.read_bytes(path), str(path))
    with inside(str(path)):
        return score_entries(players, one_cancels_eight)


def score_entries(players: Sequence[Entry], one_cancels_eight: bool) -> Scored:
    names = names_of(players)
    hands, gardens, found = [], [], dict[Card, str]()
    for name, player in zip(names, players, strict=True):
        if names.count(name) > 1:
            raise BadInput(f"Two players are called {quoted(name)}. Change one name.")
        with inside(f"{name}’s hand"):
            hands.append(read_hand(player.hand))
        with inside(f"{name}’s garden"):
            gardens.append(read_garden(player.garden))
            _check_joined(gardens[-1])
        for part, cards in ("hand", hands[-1]), ("garden", gardens[-1].cards.values()):
            for card in cards:
                _note_once(card, f"{name}’s {part}", found)
    return Scored(names, Sheet(tuple(hands), tuple(gardens), one_cancels_eight))


def names_of(players: Sequence[Entry]) -> tuple[str, ...]:
    return tuple(" ".join(p.name.split()) or f"Player {n}" for n, p in enumerate(players, 1))


def read_table(data: bytes, name: str) -> tuple[list[Entry], bool]:
    """The players as they are typed in a file, and `one_cancels_eight`."""
    documents.check_size(len(data), name)
    with inside(name):
        text, keys = documents.decode(data), ("format", "one_cancels_eight", "players")
        if documents.is_json(text):
            raise BadInput(
                "this is a saved game. Open it at the table, or choose a table to score."
            )
        table = documents.toml(text, (*keys, "hand"))
        documents.check_format(table, TABLE_FORMAT)
        table = known_keys("", table, keys, "a key of a table to score")
        if "players" not in table:
            raise BadInput(
                "it has no players. Give each a [[players]] part with a hand and a garden."
            )
        players = entries("players", table["players"], 1, MAX_SEATS, "players")
        switch = yes_or_no("one_cancels_eight", table.get("one_cancels_eight", False))
        return [_entry(player, number) for number, player in enumerate(players, 1)], switch


def write_table(players: Sequence[Entry], one_cancels_eight: bool) -> str:
    head = tomli_w.dumps({"format": TABLE_FORMAT, "one_cancels_eight": one_cancels_eight})
    parts = (tomli_w.dumps(vars(player), multiline_strings=True) for player in players)
    return "\n[[players]]\n".join([head, *parts])


def _entry(player: Any, number: int) -> Entry:
    with inside(f"player {number}"):
        if not isinstance(player, Mapping):
            raise BadInput("write a [[players]] part with a name, a hand and a garden.")
        typed = known_keys("", player, ("name", "hand", "garden"), "a key of a player")
        for key, value in typed.items():
            if isinstance(value, list) and all(isinstance(part, str) for part in value):
                typed[key] = ("\n" if key == "garden" else " ").join(value)
            elif not isinstance(value, str):
                raise BadInput(f"{key}: {quoted(value)} is not text. Put it in quotes.")
        if len(typed.get("name", "")) > MAX_NAME:
            raise BadInput(f"name: it is too long. Keep it within {MAX_NAME} letters.")
        return Entry(**typed)


def _check_joined(garden: Garden) -> None:
    """The largest group is taken for the garden, so that the stray card is the one named."""
    groups: list[set[Place]] = []
    for place in garden.cards:
        touching = [group for group in groups if not group.isdisjoint(around(place))]
        groups = [group for group in groups if group not in touching]
        groups.append({place}.union(*touching))
    if groups[1:]:
        largest = max(groups, key=len)
        stray = min(place for place in garden.cards if place not in largest)
        raise BadInput(
            f"{garden.cards[stray]} in row {stray[0] + 1} is not joined to the rest. Cards must "
            "share a side, so move it or fill the gap. In text, a full stop is an empty place."
        )


def _note_once(card: Card, where: str, found: dict[Card, str]) -> None:
    if card in found:
        places = f"twice in {where}" if found[card] == where else f"in {found[card]} and in {where}"
        raise BadInput(f"{card} is {places}, but the deck has only one. Correct one of them.")
    found[card] = where
