"""A student's work in the store, which their other pages write to as well."""

from collections.abc import Collection

from garden_widgets.kit.keeping import Document, to_json, update
from garden_widgets.kit.ports import Store
from garden_widgets.teaching.model.merging import merge_work
from garden_widgets.teaching.model.outline import Outline, read_outline
from garden_widgets.teaching.model.work import Work, read_work


class KeptWork:
    def __init__(self, store: Store, topic: str, predictions: Collection[str]) -> None:
        self._store, self._topic, self._predictions = store, topic, predictions
        self._document = Document(store, "lesson", topic)
        self._outline: Outline | None = None
        """What pooling needs, until the store has kept it."""

    def publish(self, outline: Outline) -> None:
        self._outline = outline

    def load(self) -> str:
        return self._document.load()

    def sync(self, work: Work) -> Work | None:
        """Keeps it. If another page has done more, gives the two put together."""
        if self._outline:
            outline = read_outline(update(self._store, "outline", self._topic, self._following))
            # Only the earlier outline knows a question that has had an id and new words since.
            work.rename(outline.new_ids)
            self._outline = None
        newer = self._document.sync(work.to_text(), self._merge)
        return read_work(newer) if newer else None

    def rebase(self, text: str) -> None:
        self._document.rebase(text)

    def _following(self, earlier: str) -> str:
        assert self._outline
        return to_json(self._outline.following(read_outline(earlier)) if earlier else self._outline)

    def _merge(self, base: str, mine: str, theirs: str) -> str:
        was = read_work(base) if base else None
        return merge_work(was, read_work(mine), read_work(theirs), self._predictions).to_text()
