"""What every kind of file has in common: its size, encoding, syntax and format number."""

import json
import os
import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from garden_engines.checks import known_keys, plain, quoted
from garden_engines.errors import BadInput
from garden_engines.tidying import PLAIN_MARKS, strict_toml, without_title

T = TypeVar("T")

MAX_FILE_BYTES = 1_000_000

_WORD_OR_TEXT = re.compile(r'("(?:[^"\\]|\\.)*+"?)|[A-Za-z]+')
_BRACKET_OR_TEXT = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')
_DEEPER, _DEEPEST = {"[": 1, "{": 1, "]": -1, "}": -1}, 100
_TYPES = {
    "int": "a whole number",
    "float": "a number",
    "str": "text in quotes",
    "bool": "true or false",
    "array": "a list in [square brackets]",
    "object": "a table in {curly brackets}",
}
_TOO_DEEP = "it is nested too deeply. Choose another file."


def read_bytes(path: str | os.PathLike[str], mend: str = "Check the path.") -> bytes:
    """No more is read than `check_size` needs."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}. {mend}") from None


def check_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(
            f"{name}: the file is over the limit of {MAX_FILE_BYTES // 10**6} MB. "
            "Choose a .toml or .json file for Garden Odds."
        )


def decode(data: bytes, mend: str = "Choose a Garden Odds file, saved as plain text.") -> str:
    """By its byte-order mark, or else as UTF-8, or else as Windows saves it."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise BadInput(f"it is not plain text. {mend}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_json(text: str) -> bool:
    return without_title(text, ()).lstrip().startswith("{")


def toml(text: str, keys: Collection[str] = ()) -> dict[str, Any]:
    """`keys` tells a title from a setting that has lost its equals sign."""
    if not text.strip():
        raise BadInput("it is empty. Save it again, or choose another file.")
    settings = without_title(text, keys)
    try:
        return _parsed(lambda typed: tomllib.loads(strict_toml(typed)), settings)
    except BadInput:
        raise
    except ValueError as error:
        last = f"line {len(text.splitlines())}, the last: it may have been cut short"
        cause = str(error).replace("end of document", last)
        raise BadInput(
            f"it cannot be read: {cause[:200]}. Write each line as key = value, "
            'with words in "quotes" and lists in [square brackets].'
        ) from None


def structure(text: str, kind: type[T], newest: int, what: str, mend: str) -> T:
    """JSON that Garden Odds wrote, as `kind`. Its format is checked before anything else."""
    try:
        fields = _parsed(_json, without_title(text, ()))
        check_format(fields if isinstance(fields, dict) else {}, newest)
        return msgspec.convert(_respelt(fields, inspect.type_info(kind), f"a key of {what}"), kind)
    except BadInput:
        raise
    except json.JSONDecodeError as error:
        raise BadInput(f"it is cut short or damaged at line {error.lineno:,}. {mend}") from None
    except (ValueError, msgspec.ValidationError) as error:
        raise BadInput(f"it is damaged: {_in_plain_words(error)[:200]}. {mend}") from None


def check_format(table: Mapping[str, object], newest: int) -> None:
    version = next((value for key, value in table.items() if plain(key) == "format"), newest)
    if isinstance(version, int) and version > newest:
        raise BadInput(
            f"format: {quoted(version)} is newer than this Garden Odds can read. Upgrade it."
        )
    if type(version) is not int or version < 1:
        raise BadInput(f"format: {quoted(version)} will not do. Write the number {newest}.")


def _in_plain_words(error: Exception) -> str:
    """msgspec names Python's types, and gives a place as a JSON path."""
    cause, _, path = str(error).partition(" - at `$")
    keys = re.findall(r"\.(\w+)", path)
    place = "an entry in " * path.endswith("]`") + (f'"{keys[-1]}"' if keys else "the file")
    if missing := re.fullmatch("Object missing required field `(.+)`", cause):
        return f'{place} has no "{missing[1]}"'
    wanted = re.match(r"Expected `(\w+)[^`]*`, got", cause)
    if wanted and wanted[1] in _TYPES:
        return f"{place} should be {_TYPES[wanted[1]]}"
    return f"{place} holds something that Garden Odds would not have written"


def _parsed(parse: Callable[[str], T], text: str) -> T:
    """Curly quotes may be part of a name, so they are straightened only if they must be."""
    try:
        try:
            return parse(text)
        except ValueError:
            return parse(text.translate(PLAIN_MARKS))
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None


def check_depth(text: str) -> None:
    """For JSON. In a browser, Python's parser would overflow the stack and end Python itself."""
    steps = (_DEEPER.get(found, 0) for found in _BRACKET_OR_TEXT.findall(text))
    if max(accumulate(steps), default=0) > _DEEPEST:
        raise BadInput(_TOO_DEEP)


def _json(text: str) -> object:
    def once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
        table = {}
        for key, value in pairs:
            if key in table:
                raise BadInput(f"{quoted(key)} is given twice. Remove one.")
            table[key] = value
        return table

    check_depth(text)
    lowered = _WORD_OR_TEXT.sub(lambda found: found[0] if found[1] else found[0].lower(), text)
    fields = json.loads(lowered, object_pairs_hook=once_each)
    # Half a character, which JSON allows, could be neither shown nor stored.
    json.dumps(fields, ensure_ascii=False).encode()
    return fields


def _respelt(value: object, kind: inspect.Type, what: str) -> object:
    """With every key in its usual spelling. A stray one is refused."""
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        kinds = {field.encode_name: field.type for field in kind.fields}
        table = known_keys("", value, kinds, what)
        return {key: _respelt(each, kinds[key], what) for key, each in table.items()}
    if isinstance(kind, inspect.DictType) and isinstance(value, dict):
        return {key: _respelt(each, kind.value_type, what) for key, each in value.items()}
    if isinstance(kind, inspect.ListType) and isinstance(value, list):
        return [_respelt(each, kind.item_type, what) for each in value]
    return value
