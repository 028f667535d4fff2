"""A copy of the browser's storage. Each job runs inside a transaction that keeps it up to date."""

import msgspec

from garden_widgets.kit.keeping import to_json
from garden_widgets.kit.ports import Kept, Kind, MemoryStore, StoreTrouble, Visitor

_TROUBLES = {
    "blocked": "This browser is not letting the page store anything.",
    "full": "This browser’s storage is full.",
}


class WorkerStore(MemoryStore):
    def __init__(self) -> None:
        super().__init__(Visitor(keeps="always"))
        self._unwritten: set[tuple[Kind, str]] = set()
        self._trouble = ""

    def visit(self, address: str, given: str = "") -> None:
        self.visitor = Visitor(address, keeps="always", given=given)

    def load(self, kind: Kind, topic: str) -> Kept:
        if self._trouble and (kind, topic) in self._unwritten:
            raise StoreTrouble(self._trouble)
        return super().load(kind, topic)

    def save(self, kind: Kind, topic: str, text: str, revision: int) -> bool:
        if self._trouble:
            raise StoreTrouble(self._trouble)
        saved = super().save(kind, topic, text, revision)
        self._unwritten.add((kind, topic))
        return saved

    def remove(self, kind: Kind, topic: str, revision: int) -> None:
        super().remove(kind, topic, revision)
        self._unwritten.add((kind, topic))

    def replace(self, rows: str) -> None:
        """With all that the storage has. What it has refused so far is still to be written."""
        found = msgspec.json.decode(rows, type=list[tuple[Kind, str, Kept]])
        stored = {(k, t): kept for k, t, kept in sorted(found, key=lambda row: row[2].saved)}
        own = {key: self.kept[key] for key in self._unwritten if key in self.kept}
        self.kept = {key: kept for key, kept in stored.items() if key not in self._unwritten} | own

    def unwritten(self) -> str:
        """Rows, as `replace` takes them. One that has been removed ends in null."""
        return to_json([(*key, self.kept.get(key)) for key in self._unwritten])

    def written(self, trouble: str) -> None:
        """`trouble` is empty, "blocked" or "full"."""
        self._trouble = _TROUBLES.get(trouble, "")
        if not trouble:
            self._unwritten.clear()
