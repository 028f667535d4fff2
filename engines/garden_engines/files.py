"""Set-up files (TOML) and saved games (JSON), read and written."""

import codecs
import os
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
import tomli_w

from garden_engines.checks import listed, one_of, plain, quoted
from garden_engines.errors import BadInput, GardenError
from garden_engines.game import PERSON, AnyGame
from garden_engines.games import ENGINES
from garden_engines.record import Record

SETUP_FORMAT = 1
RECORD_FORMAT = 1
MAX_FILE_BYTES = 1_000_000

AnyRecord: TypeAlias = Record[Any, Any, Any]
Source: TypeAlias = str | os.PathLike[str] | AnyGame | AnyRecord


class _SavedGame(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    setup: dict[str, Any]
    seed: int
    actions: list[str]


def load(source: str | os.PathLike[str]) -> AnyGame | AnyRecord:
    """A preset by its name, or the set-up or saved game in a file."""
    if isinstance(source, str) and plain(source) in ENGINES:
        return from_settings({"game": source})
    try:
        with Path(source).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(
            f"{source}: {error.strerror}. Give the path of a set-up file, "
            f"or a preset: {listed(ENGINES, 'or')}."
        ) from None
    return read(data, str(source))


def resolve(source: Source) -> AnyGame | AnyRecord:
    """Whatever a user hands over as a game: a preset, a path, a set-up or a record."""
    if isinstance(source, str | os.PathLike):
        return load(source)
    if isinstance(source, Record) or getattr(source, "name", None) in ENGINES:
        return source
    raise BadInput(
        f"{type(source).__name__} is not a game. Give a preset, a file, a set-up or a Record."
    )


def resolve_setup(source: Source) -> AnyGame:
    game = resolve(source)
    if isinstance(game, Record):
        where = "" if source is game else f"{source}: "
        raise BadInput(f"{where}this is a saved game. Give its set-up instead.")
    return game


def save(thing: AnyGame | AnyRecord, path: str | os.PathLike[str]) -> None:
    """Writes a set-up as TOML or a record as JSON."""
    Path(path).write_text(to_text(thing), encoding="utf-8")


def read(data: bytes, name: str) -> AnyGame | AnyRecord:
    """The set-up or saved game in a file's bytes. `name` is for messages."""
    check_size(len(data), name)
    with _inside(name):
        text = _decode(data)
        try:
            return _read_record(text) if text.lstrip().startswith("{") else _read_setup(text)
        except RecursionError:
            raise BadInput("its brackets are nested too deeply. Choose another file.") from None


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(
            f"{name}: the file is over the limit of {MAX_FILE_BYTES // 10**6} MB. "
            "Choose a set-up (.toml) or a saved game (.json)."
        )


def from_settings(settings: Mapping[str, object]) -> AnyGame:
    """The game that the keys of a set-up file describe."""
    names = [value for key, value in settings.items() if plain(key) == "game"]
    if len(names) != 1:
        raise BadInput(f'game: a set-up needs one line such as game = "{next(iter(ENGINES))}".')
    for key, value in settings.items():
        if plain(key) == "format":
            _check_format(value, SETUP_FORMAT)
    engine = ENGINES[one_of("game", names[0], ENGINES, "a game that this version has")]
    game: AnyGame = engine.read(
        {key: value for key, value in settings.items() if plain(key) not in ("game", "format")}
    )
    return game


def to_text(thing: AnyGame | AnyRecord) -> str:
    if not isinstance(thing, Record):
        return tomli_w.dumps({"format": SETUP_FORMAT, **_storable(thing)}, multiline_strings=True)
    actions = [str(action) for action in thing.actions]
    saved = _SavedGame(RECORD_FORMAT, _storable(thing.game), thing.seed, actions)
    return msgspec.json.format(msgspec.json.encode(saved), indent=1).decode() + "\n"


def _storable(game: AnyGame) -> dict[str, Any]:
    # Files never hold code, so a function's seat passes to a person.
    players = [player if isinstance(player, str) else PERSON for player in game.players]
    return {**game.settings(), "players": players}


def _decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(
            "it is not UTF-8 text. Choose a set-up or a saved game, saved as plain UTF-8 text."
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_setup(text: str) -> AnyGame:
    try:
        settings = tomllib.loads(text)
    except ValueError as error:
        cause = str(error).replace("end of document", f"line {len(text.splitlines())}, the last")
        raise BadInput(
            f"it cannot be read as a set-up: {cause}. Write each line as key = value, "
            'with words in straight "quotes" and lists in [square brackets].'
        ) from None
    return from_settings(settings)


def _read_record(text: str) -> AnyRecord:
    try:
        fields = msgspec.json.decode(text, type=dict[str, Any])
        if "format" in fields:
            _check_format(fields["format"], RECORD_FORMAT)
        saved = msgspec.convert(fields, _SavedGame)
    except msgspec.DecodeError as error:
        raise BadInput(
            f"it is not a whole saved game: {error}. Use the file as it was saved."
        ) from None
    with _inside("setup"):
        game = from_settings(saved.setup)
    state, actions = game.start(), []
    for number, written in enumerate(saved.actions, 1):
        with _inside(f"action {number}, {quoted(written)}", " Mend or remove it."):
            actions.append(game.read_action(written))
            state, _ = game.apply(state, actions[-1])
    return Record(game, saved.seed, tuple(actions))


def _check_format(version: object, newest: int) -> None:
    if isinstance(version, int) and version > newest:
        raise BadInput(
            f"format: {quoted(version)} is newer than this Garden Odds can read. Upgrade it."
        )
    if type(version) is not int or version < 1:
        raise BadInput(f"format: {quoted(version)} will not do. Write the number {newest}.")


@contextmanager
def _inside(place: str, mend: str = "") -> Iterator[None]:
    try:
        yield
    except GardenError as error:
        raise BadInput(f"{place}: {error}{mend}") from None
