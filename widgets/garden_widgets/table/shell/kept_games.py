"""A table's games in the store. One that two pages have played differently becomes two."""

import dataclasses
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from garden_engines import files
from garden_engines.game import AnyGame
from garden_engines.record import Record
from garden_widgets.kit.keeping import Document, keep_theirs, three_way, to_json
from garden_widgets.kit.ports import Store
from garden_widgets.kit.shelf import Shelf
from garden_widgets.table.model.kept import KeptGame, read
from garden_widgets.table.model.session import Session
from garden_widgets.table.modes.edit import EditMode


class News(NamedTuple):
    """What another page has made of a game."""

    kept: KeptGame
    mine: Literal["included", "shelved"]


class KeptGames:
    def __init__(self, store: Store, usual: AnyGame) -> None:
        """`usual` is the set-up that the notebook asked for."""
        self._store, self._usual = store, usual
        self._documents = WeakKeyDictionary[Session | EditMode, Document]()
        self._last: Session | None = None
        self._draft: tuple[EditMode, str] | None = None

    def shelf(self, game: AnyGame) -> Shelf:
        return Shelf(self._store, game.name)

    def load(self, game: AnyGame, id: str) -> KeptGame | None:
        """`game` is any of its kind."""
        text = self.shelf(game).load(id).text
        return read(text, KeptGame) if text else None

    def open(self, game: AnyGame, id: str) -> Session | None:
        document = self.shelf(game).document(id)
        if not (text := document.load()):
            return None
        kept = read(text, KeptGame)
        record = kept.read()
        if files.to_text(record.game) == files.to_text(self._usual):
            # A file has a person in the seat of a Python function.
            record = dataclasses.replace(record, game=self._usual)
        session = Session(
            record, kept.number, kept.open_hands, id=id, sent=kept.sent, retry=kept.retry
        )
        self._documents[session] = document
        self._last = self._last or session
        return session

    def keep(self, session: Session) -> News | None:
        last, shelf = self._last, self.shelf(session.game)
        if session not in self._documents:
            continues = last and last.id == session.id and self._documents.pop(last, None)
            self._documents[session] = continues or shelf.document(session.id)
        news = _sync(shelf, self._documents[session], _text_of(session))
        if last is None or last.id != session.id:
            if last and not last.begun and last.game in (self._usual, session.game):
                self.shelf(last.game).discard(last.id, _text_of(last))
            shelf.trim({session.id, (last or session).id})
        self._last = session
        return news

    def keep_draft(self, editor: EditMode) -> News | None:
        shelf = self.shelf(editor.draft.game)
        if editor not in self._documents:
            self._documents[editor] = shelf.document(editor.draft_id)
            self._documents[editor].load()
        text = to_json(KeptGame(files.to_text(Record(editor.draft.game, 0)), draft=True))
        self._draft = editor, text
        return _sync(shelf, self._documents[editor], text)

    def end_draft(self, game: AnyGame) -> bool:
        """Says whether one is left on the shelf. It is not, if it is the set-up in play."""
        if not self._draft:
            return False
        (editor, text), self._draft = self._draft, None
        if editor.draft.game == game:
            self.shelf(game).discard(editor.draft_id, text)
        return editor.draft.game != game


def _text_of(session: Session) -> str:
    record = files.to_text(session.record())
    return to_json(
        KeptGame(record, session.number, session.open_hands, session.sent, session.retry)
    )


def _sync(shelf: Shelf, document: Document, mine: str) -> News | None:
    apart = False

    def further(own: str, other: str) -> str:
        nonlocal apart
        if _leads_to(other, own):
            return own
        apart = not _leads_to(own, other)
        return other

    def merge(base: str, mine: str, theirs: str) -> str:
        own, other = read(mine, KeptGame), read(theirs, KeptGame)
        was = read(base, KeptGame) if base else KeptGame("")
        record = three_way(was.record, own.record, other.record, further)
        hands = three_way(was.open_hands, own.open_hands, other.open_hands, keep_theirs)
        if apart:  # Before the document counts this page's change as kept.
            shelf.add(mine)
        return to_json(replace(other, record=record, open_hands=hands))

    newer = document.sync(mine, merge)
    return News(read(newer, KeptGame), "shelved" if apart else "included") if newer else None


def _leads_to(earlier: str, later: str) -> bool:
    one, other = KeptGame(earlier).read(), KeptGame(later).read()
    return one == dataclasses.replace(other, actions=other.actions[: len(one.actions)])
