"""A visitor's games of one kind. Each is stored by itself, so that none replaces another."""

from collections.abc import Collection
from secrets import token_hex

from garden_widgets.kit.keeping import Document
from garden_widgets.kit.ports import Kept, Kind, Store

MOST_SHELVED = 50


def new_id() -> str:
    return token_hex(6)


class Shelf:
    def __init__(self, store: Store, name: str, kind: Kind = "game") -> None:
        self._store, self._prefix = store, f"{name} "
        self._kind: Kind = kind

    def ids(self) -> list[str]:
        """The one that was changed last is first."""
        topics = self._store.topics(self._kind, self._prefix)
        return [topic.removeprefix(self._prefix) for topic in topics]

    def load(self, id: str) -> Kept:
        return self._store.load(self._kind, self._prefix + id)

    def document(self, id: str) -> Document:
        return Document(self._store, self._kind, self._prefix + id)

    def add(self, text: str) -> None:
        self._store.save(self._kind, self._prefix + new_id(), text, 0)

    def discard(self, id: str, text: str) -> None:
        """Unless another page has made more of it than that."""
        if (kept := self.load(id)).text == text:
            self._store.remove(self._kind, self._prefix + id, kept.revision)

    def trim(self, sparing: Collection[str]) -> None:
        """Drops those that were changed longest ago, down to the limit."""
        for id in sorted(self.ids(), key=lambda id: id not in sparing)[MOST_SHELVED:]:
            self.discard(id, self.load(id).text)
