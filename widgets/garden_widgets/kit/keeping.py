"""How a page writes to a store: only its own changes, on top of the latest revision."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import msgspec

from garden_widgets.kit.ports import Kind, Store

K = TypeVar("K")
T = TypeVar("T")

Merge = Callable[[str, str, str], str]
"""Takes what the page last had (empty if nothing), what it has now, and what the store has."""


def to_json(thing: object) -> str:
    return msgspec.json.encode(thing).decode()


def update(store: Store, kind: Kind, topic: str, change: Callable[[str], str]) -> str:
    """Gives what is then stored. `change` is called again if another page writes first."""
    while True:
        kept = store.load(kind, topic)
        text = change(kept.text)
        if text == kept.text or store.save(kind, topic, text, kept.revision):
            return text


class Document:
    """One stored thing that a page shows, and that other pages may change meanwhile."""

    def __init__(self, store: Store, kind: Kind, topic: str) -> None:
        self._store, self._kind, self._topic = store, kind, topic
        self._base = self._latest = ""

    def load(self) -> str:
        self._base = self._latest = self._store.load(self._kind, self._topic).text
        return self._latest

    def sync(self, mine: str, merge: Merge) -> str:
        """Keeps the page's changes. If the page must catch up, gives what it should now show."""
        moved = False

        def change(theirs: str) -> str:
            nonlocal moved
            moved = theirs not in (self._latest, "")
            if theirs in (self._base, ""):
                return mine
            return theirs if mine == self._base else merge(self._base, mine, theirs)

        self._latest, self._base = update(self._store, self._kind, self._topic, change), mine
        return self._latest if moved and self._latest != mine else ""

    def rebase(self, mine: str) -> None:
        """Says what the page has once it has caught up. Its next changes are counted from that."""
        self._base = mine


def three_way(base: T | None, mine: T, theirs: T, clash: Callable[[T, T], T]) -> T:
    """Whichever side has changed. If both have, `clash` is given mine and theirs."""
    if mine in (base, theirs):
        return theirs
    return mine if theirs == base else clash(mine, theirs)


def by_key(
    base: Mapping[K, T], mine: Mapping[K, T], theirs: Mapping[K, T], clash: Callable[[K, T, T], T]
) -> dict[K, T]:
    """`three_way` for each key. A change wins over a removal."""
    merged = {}
    for key, value in {**theirs, **mine}.items():
        if key in mine and key in theirs:
            merged[key] = three_way(base.get(key), value, theirs[key], partial(clash, key))
        elif value != base.get(key):
            merged[key] = value
    return merged


def keep_theirs(*sides: T) -> T:
    """A `clash` in which the stored work stands."""
    return sides[-1]


def merge_text(base: str, mine: str, theirs: str) -> str:
    """If both have changed what was in a box, both are kept, with mine on a line below."""
    if mine == base:
        return theirs
    if theirs == base or theirs in mine:
        return mine
    # Typing that goes on before the box is refilled replaces its own line.
    above = theirs.removesuffix(f"\n{base}") if base else theirs
    return above if mine in above else f"{above}\n{mine}"
