"""Checks on what users type, with messages that name the key, the cause and the mend."""

import json
import re
import reprlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from difflib import get_close_matches
from numbers import Integral
from typing import TYPE_CHECKING, TypeVar

from garden_engines.errors import BadInput, GardenError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T")

_OTHER_SPELLINGS = {"favorites": "favourites", "tortoise": "turtle"}


def quoted(value: object) -> str:
    """A value as a message shows it, cut short if it is long."""
    if isinstance(value, str):
        return json.dumps(value[:40] + "…" * (len(value) > 40), ensure_ascii=False)
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    return str(value).lower() if isinstance(value, bool) else reprlib.repr(value)


def listed(words: Iterable[str], last: str = "and") -> str:
    """Words joined as in a sentence: "a, b and c"."""
    *first, final = words
    return f"{', '.join(first)} {last} {final}" if first else final


def plain(word: str) -> str:
    """A word without regard to letter case, stray spaces or its other spellings."""
    folded = word.strip().casefold()
    return _OTHER_SPELLINGS.get(folded, folded)


def one_of(key: str, value: object, options: Collection[str], what: str) -> str:
    word = plain(value) if isinstance(value, str) else ""
    if word in options:
        return word
    for option in options:
        if _joined(option) == _joined(word):
            return option
    close = get_close_matches(word[:40], options, n=1, cutoff=0.7)
    hint = f'Did you mean "{close[0]}"? ' if close else ""
    where = f"{key}: " if key else ""
    raise BadInput(f"{where}{quoted(value)} is not {what}. {hint}Use {listed(options, 'or')}.")


def _joined(word: str) -> str:
    return re.sub(r"[\s_–-]+", "-", word)


def whole_number(key: str, value: object, low: int, high: int) -> int:
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    hint = ", without quotes" if isinstance(value, str) and value.strip().isdigit() else ""
    raise BadInput(
        f"{key}: {quoted(value)} will not do. Give a whole number from {low:,} to {high:,}{hint}."
    )


def entries(key: str, value: object, low: int, high: int, what: str) -> Sequence[object]:
    count = f"{low}" if low == high else f"{low} to {high}"
    if not isinstance(value, list | tuple):
        raise BadInput(
            f"{key}: {quoted(value)} is not a list. Give {count} {what} in square brackets."
        )
    if not low <= len(value) <= high:
        raise BadInput(f"{key}: the list has {len(value)}. Give {count} {what}.")
    return value


def known_keys(key: str, table: Mapping[str, T], known: Collection[str], what: str) -> dict[str, T]:
    """The table with its keys in their usual spelling. A stray key is never ignored."""
    checked: dict[str, T] = {}
    for typed, value in table.items():
        name = one_of(key, typed, known, what)
        if name in checked:
            raise BadInput(f"{key or name}: {quoted(name)} is given twice. Remove one.")
        checked[name] = value
    return checked


def yes_or_no(key: str, value: object) -> bool:
    if isinstance(value, bool):
        return value
    raise BadInput(f"{key}: {quoted(value)} will not do. Write true or false, without quotes.")


@contextmanager
def inside(place: str, mend: str = "") -> Iterator[None]:
    """Says where an error was found."""
    try:
        yield
    except GardenError as error:
        raise BadInput(f"{place}: {error}{mend}") from None


def game_keys(setup: "type[DataclassInstance]", settings: Mapping[str, T]) -> dict[str, T]:
    """The settings, checked against the fields of a game's set-up."""
    return known_keys("", settings, [field.name for field in fields(setup)], "a key of this game")
