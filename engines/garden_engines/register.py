"""Games by name, from the entry points of whatever packages are installed."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import TypeVar

T = TypeVar("T")

ENGINE_GROUP = "garden_odds.engines"
_OUR_ORDER = ("getaway", "getaway-6plus", "apple-go", "arboretum")
"""Entry points have none. Other games follow these, by name."""


class Register(Mapping[str, T]):
    """A game is imported when it is first asked for."""

    def __init__(self, group: str) -> None:
        self._group = group
        self._loaded: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._loaded:
            self._loaded[name] = self._entries[name].load()
        return self._loaded[name]

    def name_of(self, thing: object) -> str:
        """Of another package's entry, or else nothing."""
        return next((name for name in self if name not in _OUR_ORDER and self[name] is thing), "")

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @cached_property
    def _entries(self) -> dict[str, EntryPoint]:
        found = {entry.name: entry for entry in entry_points(group=self._group)}
        return {name: found[name] for name in (*_OUR_ORDER, *sorted(found)) if name in found}
