"""The scorer's tables in the store. Example, Clear and Open each begin another."""

from msgspec import Struct

from garden_engines.arboretum.tables import Entry
from garden_widgets.games.arboretum.scorer.entries import EXAMPLE, Entries
from garden_widgets.kit.keeping import Document, keep_theirs, three_way, to_json, update
from garden_widgets.kit.ports import Store
from garden_widgets.kit.shelf import Shelf
from garden_widgets.table.model.kept import KEPT_FORMAT, KeptTable, Place, read


class KeptSheet(Struct):
    entries: Entries
    format: int = KEPT_FORMAT


class KeptSheets:
    def __init__(self, store: Store, topic: str) -> None:
        self._store, self._topic, self.shelf = store, topic, Shelf(store, "score")
        self._documents: dict[str, Document] = {}
        self._last = "", ""
        """The id and the text that were last kept."""
        self.clashed = False
        """Whether that had to be shelved as a table of its own."""

    def last_id(self) -> str:
        return read(self._store.load("table", self._topic).text, KeptTable).place.game

    def open(self, id: str) -> Entries | None:
        text = self._document(id).load()
        return read(text, KeptSheet).entries if text else None

    def keep(self, id: str, entries: Entries) -> Entries | None:
        """If another page has changed that table, gives the two put together."""
        text, document, (last_id, _) = _text_of(entries), self._document(id), self._last
        self.clashed = False
        newer = document.sync(text, self._merge)
        if (id, text) != self._last:
            place = to_json(KeptTable(place=Place(id)))
            update(self._store, "table", self._topic, lambda _: place)
        if id != last_id:
            for untouched in Entries(), EXAMPLE:
                self.shelf.discard(last_id, _text_of(untouched))
            self.shelf.trim({id, last_id})
        self._last = id, newer or text
        document.rebase(newer or text)
        return read(newer, KeptSheet).entries if newer else None

    def _document(self, id: str) -> Document:
        return self._documents.setdefault(id, self.shelf.document(id))

    def _merge(self, base: str, mine: str, theirs: str) -> str:
        """Two pages may each enter a different player."""
        own, other = (read(text, KeptSheet).entries for text in (mine, theirs))
        was = read(base, KeptSheet).entries if base else Entries()
        if len(was.players) == len(own.players) == len(other.players):
            seats = zip(was.players, own.players, other.players, strict=True)
            players = tuple(three_way(*seat, self._clash) for seat in seats)
            rule = three_way(
                was.one_cancels_eight, own.one_cancels_eight, other.one_cancels_eight, keep_theirs
            )
            if not self.clashed:
                return _text_of(Entries(players, rule))
        self.clashed = True
        self.shelf.add(mine)
        return theirs

    def _clash(self, mine: Entry, theirs: Entry) -> Entry:
        self.clashed = True
        return theirs


def _text_of(entries: Entries) -> str:
    return to_json(KeptSheet(entries))
