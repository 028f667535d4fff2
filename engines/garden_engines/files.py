"""Set-up files (TOML) and saved games (JSON), read and written."""

import os
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import msgspec
import tomli_w

from garden_engines.checks import inside, listed, one_of, plain, quoted
from garden_engines.documents import (
    check_format,
    check_size,
    decode,
    is_json,
    read_bytes,
    structure,
    toml,
)
from garden_engines.errors import BadInput
from garden_engines.game import PERSON, AnyGame
from garden_engines.own_game import OwnGame, completed
from garden_engines.packing import pack, unpack
from garden_engines.positions import plainly, state_at
from garden_engines.record import Record, as_action
from garden_engines.register import ENGINE_GROUP, Register

SETUP_FORMAT = 1
RECORD_FORMAT = 2
"""It adds a position and names. A game with neither is still written as format 1."""

_COMMON_KEYS = ("game", "format")
_LINK = re.compile(r"\s*(?:\S*/)?[\w-]+/?#([0-9]+\.\S*)\s*")

AnyRecord: TypeAlias = Record[Any, Any, Any]
Source: TypeAlias = str | os.PathLike[str] | AnyGame | AnyRecord


class _Reader(Protocol):
    """The one part of a game's `Engine` that files need."""

    def read(self, settings: Mapping[str, object], /) -> AnyGame: ...


_GAMES = Register[_Reader | type](ENGINE_GROUP)


class _SavedGame(msgspec.Struct, omit_defaults=True):
    format: int
    setup: dict[str, Any]
    seed: int
    actions: list[str]
    position: dict[str, Any] = {}
    names: list[str] = []


def load(source: str | os.PathLike[str]) -> AnyGame | AnyRecord:
    """A preset by its name, or the set-up or saved game in a file or a link.

    >>> load("getaway").tiles
    7
    """
    if isinstance(source, str) and plain(source) in _GAMES:
        return from_settings({"game": source})
    found = isinstance(source, str) and _LINK.fullmatch(source)
    if found and not os.path.exists(source):  # noqa: PTH110  Path.exists raises on a long name.
        return read_link(found[1])
    mend = f"Give the path of a set-up file, or a preset: {listed(_GAMES, 'or')}."
    return read(read_bytes(source, mend), str(source))


def link(source: Source) -> str:
    """The address of a page that opens this set-up or game, relative to the home page.

    >>> from garden_engines import Getaway
    >>> load(link(Getaway(tiles=3))).tiles
    3
    """
    thing = resolve(source)
    game = thing.game if isinstance(thing, Record) else thing
    return f"{game.name}#{pack(to_text(thing))}"


def read_link(code: str) -> AnyGame | AnyRecord:
    """From what follows the # sign. After a ~ may come what the page is to do with it."""
    return read(unpack(code.partition("~")[0]), "The link")


def resolve(source: Source) -> AnyGame | AnyRecord:
    """Whatever a user hands over as a game: a preset, a path, a set-up or a record."""
    if isinstance(source, str | os.PathLike):
        return load(source)
    return source if isinstance(source, Record) else completed(source)


def resolve_setup(source: Source) -> AnyGame:
    game = resolve(source)
    if isinstance(game, Record):
        where = "" if source is game else f"{source}: "
        raise BadInput(f"{where}this is a saved game. Give its set-up instead.")
    return game


def save(thing: AnyGame | AnyRecord, path: str | os.PathLike[str]) -> None:
    """Writes a set-up as TOML or a record as JSON.

    >>> save(Getaway(tiles=3), "short.toml")
    >>> load("short.toml").tiles
    3
    """
    Path(path).write_text(to_text(resolve(thing)), encoding="utf-8")


def changed(game: AnyGame, settings: Mapping[str, object]) -> AnyGame:
    """The set-up with other values for some of its keys."""
    if isinstance(game, OwnGame):
        return game.changed(settings)
    return from_settings({**game.settings(), **settings})


def preset_of(game: AnyGame) -> AnyGame:
    return from_settings({"game": game.name}) if is_storable(game) else game


def is_storable(game: AnyGame) -> bool:
    """Files hold no code, so they can only name a game that is installed."""
    return not isinstance(game, OwnGame) or bool(game.installed_name)


def read(data: bytes, name: str) -> AnyGame | AnyRecord:
    """The set-up or saved game in a file's bytes. `name` is for messages."""
    check_size(len(data), name)
    with inside(name):
        text = decode(data)
        return read_record(text) if is_json(text) else from_settings(toml(text, _every_key()))


def from_settings(settings: Mapping[str, object]) -> AnyGame:
    """The game that the keys of a set-up file describe."""
    check_format(settings, SETUP_FORMAT)
    _refuse_slips(settings)
    names = [value for key, value in settings.items() if plain(key) == "game"]
    if len(names) != 1:
        raise BadInput(f'game: a set-up needs one line such as game = "{next(iter(_GAMES))}".')
    engine = _GAMES[one_of("game", names[0], _GAMES, "a game that this version has")]
    return _read(engine, {k: v for k, v in settings.items() if plain(k) not in _COMMON_KEYS})


def _read(entry: _Reader | type, settings: Mapping[str, object]) -> AnyGame:
    return OwnGame(entry()).changed(settings) if isinstance(entry, type) else entry.read(settings)


def to_text(thing: AnyGame | AnyRecord) -> str:
    if not isinstance(thing, Record):
        return tomli_w.dumps({"format": SETUP_FORMAT, **_storable(thing)}, multiline_strings=True)
    actions = [str(action) for action in thing.actions]
    version = RECORD_FORMAT if thing.position or thing.names else 1
    position = msgspec.json.decode(thing.position or "{}")
    saved = _SavedGame(
        version, _storable(thing.game), thing.seed, actions, position, [*thing.names]
    )
    return msgspec.json.format(msgspec.json.encode(saved), indent=1).decode() + "\n"


def _storable(game: AnyGame) -> dict[str, Any]:
    if not is_storable(game):
        raise BadInput(
            f"{game.name} is not an installed game, so no file could open it again. "
            "Put it in a package, with an entry point."
        )
    # Files never hold code, so a function's seat passes to a person.
    players = [player if isinstance(player, str) else PERSON for player in game.players]
    return {**game.settings(), "players": players}


def _refuse_slips(settings: Mapping[str, object]) -> None:
    """A game suggests its own keys, but knows nothing of these two."""
    for key in settings:
        meant = get_close_matches(plain(key)[:40], _COMMON_KEYS, 1, 0.7)
        if meant and plain(key) not in _COMMON_KEYS:
            raise BadInput(f'{quoted(key)} is not a key of a set-up. Did you mean "{meant[0]}"?')


@cache
def _every_key() -> set[str]:
    presets: list[object] = [_read(entry, {}) for entry in _GAMES.values()]
    return {field.name for game in presets if is_dataclass(game) for field in fields(game)}


def read_record(text: str) -> AnyRecord:
    mend = "Use a saved game as it was saved."
    saved = structure(text, _SavedGame, RECORD_FORMAT, "a saved game", mend)
    with inside("setup"):
        game = from_settings(saved.setup)
    position = plainly(saved.position) if saved.position else ""
    with inside("position"):
        state, actions = state_at(game, position), []
    for number, action in enumerate(saved.actions, 1):
        with inside(f"action {number}, {quoted(action)}", " Mend or remove it."):
            actions.append(as_action(game, state, action))
            state, _ = game.apply(state, actions[-1])
    return Record(game, saved.seed, tuple(actions), position, tuple(saved.names))
