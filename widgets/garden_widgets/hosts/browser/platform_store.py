"""A SCORM package's store: one piece of work, which static/site/scorm.js gives the platform."""

import msgspec
from msgspec import Struct

from garden_engines import documents
from garden_engines.errors import BadInput
from garden_engines.packing import unpack
from garden_widgets.hosts.browser.compact import compact
from garden_widgets.hosts.browser.store import WorkerStore
from garden_widgets.kit.ports import Kept, Kind, StoreTrouble, Visitor
from garden_widgets.teaching.model.work import read_own_work

_DAMAGED = (
    "The platform’s copy of your earlier work is damaged. Tell your teacher, or choose My work "
    "and start again."
)


class _Learner(Struct):
    found: bool
    """Whether there is a platform at all."""
    id: str
    data: str


class PlatformStore(WorkerStore):
    def __init__(self, learner: str) -> None:
        super().__init__()
        self._learner, self._work = msgspec.json.decode(learner, type=_Learner), Kept()
        self.data, self.refused = "", False
        """What the platform is to keep, and whether it has refused to."""

    def visit(self, address: str, given: str = "") -> None:
        self.visitor = Visitor(
            address, luck=self._learner.id, keeps="always", given=given, on_platform=True
        )

    def load(self, kind: Kind, topic: str) -> Kept:
        if kind != "lesson":
            return super().load(kind, topic)
        if not self._learner.found:
            raise StoreTrouble("This page was not opened from a learning platform.")
        if self.refused:
            raise StoreTrouble("The learning platform is not answering. Check the connection.")
        if not self._work.revision and self._learner.data:
            # The platform keeps what cannot be read until the student starts again.
            self._work = Kept("", 1)
            try:
                self._work = Kept(documents.decode(unpack(self._learner.data)), 1)
            except BadInput:
                raise StoreTrouble(_DAMAGED) from None
        return self._work

    def save(self, kind: Kind, topic: str, text: str, revision: int) -> bool:
        if kind != "lesson":
            return super().save(kind, topic, text, revision)
        self.data, is_whole = compact(read_own_work(text))
        if not is_whole:
            raise StoreTrouble(
                "The platform has room for your answers, but not all your writing. Shorten it."
            )
        self._work = Kept(text, revision + 1)
        return True
