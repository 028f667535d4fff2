"""What a table or a lesson needs from wherever it runs: a surface, a store and a scheduler."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from time import time
from typing import Any, Literal, NamedTuple, Protocol

from garden_engines.errors import BadInput
from garden_widgets.drawing.scene import Scene

Job = Callable[[], object]
Listener = Callable[[Mapping[str, Any], Sequence[memoryview]], None]
"""Takes a browser's message and its files. It is called on the scheduler's own thread."""
Kind = Literal["game", "table", "experiment", "lesson", "outline", "sample", "reply"]


class Surface(Protocol):
    """Shows named regions of HTML, and delivers what is pressed."""

    def listen(self, listener: Listener) -> None: ...

    def show(self, contents: Mapping[str, object]) -> None:
        """What is left out stays as it was."""

    def download(self, name: str, text: str) -> None: ...


class TableSurface(Surface, Protocol):
    def draw(self, scene: Scene, density: float, only_changes: bool = False) -> None:
        """`density` is the number of pixels to one unit of the scene."""

    def close(self) -> None: ...


class LessonSurface(Surface, Protocol):
    """Its HTML is laid out, and it is shown only whether the work is being kept."""

    def lay_out(self, items: Sequence[object]) -> None:
        """Each is HTML as a string, a table's surface, or a widget of the teacher's own."""

    def new_table(self) -> TableSurface: ...


class StoreTrouble(BadInput):
    """The store cannot be read or written just now."""


@dataclass(frozen=True)
class Visitor:
    """Whom a page is for."""

    address: str = ""
    nickname: str = ""
    """Only a student in a class has one."""
    luck: str = ""
    """Goes into seeds, so that one student's dice differ from the next one's."""
    keeps: Literal["while open", "a month", "always"] = "while open"
    """How long their things last."""
    given: str = ""
    """What follows `?with=` in the page's address."""
    teaches: bool = False
    """They are the teacher of a class on this server."""
    on_platform: bool = False
    """A school's learning platform keeps their work, and knows who they are."""

    def outbox(self, page: str) -> str:
        """Where the browser holds what they type on a page, until it has been saved."""
        return f"{digest(self.luck)} {page}"


class Sent(NamedTuple):
    """A set-up or saved game from the teacher. Each one has a higher number than the last."""

    number: int
    text: str


class Feedback(NamedTuple):
    """From the teacher, on one answer. Only writing is given a mark."""

    comment: str
    mark: int | None = None


TOP_MARK = 2


class Kept(NamedTuple):
    """One thing in a store. What is not there is empty, at revision 0."""

    text: str = ""
    revision: int = 0
    saved: float = 0


class Store(Protocol):
    """Keeps one visitor's things, for all their pages. Every method may raise StoreTrouble.

    Pages write through `kit.keeping`, which merges when `save` is refused.
    """

    @property
    def visitor(self) -> Visitor: ...

    def load(self, kind: Kind, topic: str) -> Kept: ...

    def save(self, kind: Kind, topic: str, text: str, revision: int) -> bool:
        """Only in place of that revision. False if another page has written since."""

    def remove(self, kind: Kind, topic: str, revision: int) -> None:
        """Likewise only that revision."""

    def topics(self, kind: Kind, prefix: str) -> list[str]:
        """The one that was saved last is first."""

    def rename(self, kind: Kind, old: str, new: str) -> None:
        """Moves a topic, for everyone who shares the store."""

    def sent(self) -> Sent | None: ...

    def class_note(self, name: str) -> str:
        """Something that the teacher has decided for the visitor's class. Empty if nothing."""

    def classmates(self, topic: str) -> list[str]:
        """The others' work on a lesson."""

    def feedback(self, topic: str) -> Mapping[str, Feedback]:
        """On the visitor's own work, by question or prompt."""


@dataclass
class MemoryStore:
    """For where nothing outlasts the page."""

    visitor: Visitor = field(default_factory=Visitor)
    kept: dict[tuple[Kind, str], Kept] = field(default_factory=dict)

    def load(self, kind: Kind, topic: str) -> Kept:
        return self.kept.get((kind, topic), Kept())

    def save(self, kind: Kind, topic: str, text: str, revision: int) -> bool:
        if self.load(kind, topic).revision != revision:
            return False
        self.kept.pop((kind, topic), None)
        self.kept[kind, topic] = Kept(text, revision + 1, time())
        return True

    def remove(self, kind: Kind, topic: str, revision: int) -> None:
        if self.load(kind, topic).revision == revision:
            self.kept.pop((kind, topic), None)

    def topics(self, kind: Kind, prefix: str) -> list[str]:
        return [t for k, t in reversed(self.kept) if k == kind and t.startswith(prefix)]

    def rename(self, kind: Kind, old: str, new: str) -> None:
        if (kind, old) in self.kept:
            self.kept.setdefault((kind, new), self.kept.pop((kind, old)))

    def sent(self) -> Sent | None:
        return None

    def class_note(self, name: str) -> str:
        return ""

    def classmates(self, topic: str) -> list[str]:
        return []

    def feedback(self, topic: str) -> Mapping[str, Feedback]:
        return {}


@dataclass
class Task:
    """Slow work that a scheduler has been given."""

    work: Job
    wait: Job = lambda: None
    """Returns once it is done."""
    done: bool = False
    error: Exception | None = None

    def run(self) -> None:
        try:
            self.work()
        except Exception as error:
            self.error = error
        self.done = True


class Scheduler(Protocol):
    @property
    def live(self) -> bool:
        """If not, timers never fire, and a task is done as soon as it is started."""

    @property
    def crowded(self) -> bool:
        """Whether to do less that nobody is waiting for, since many pages share the computer."""

    @property
    def parallel(self) -> bool:
        """If not, a click waits for the piece of slow work that is under way."""

    def later(self, seconds: float, job: Job) -> Job:
        """Gives what cancels it."""

    def start(self, work: Job, then: Job, patience: float) -> Task:
        """Waits up to `patience` seconds for the work. If live, `then` follows it."""


class ImmediateScheduler:
    """For where there is no event loop."""

    live, crowded, parallel = False, False, True

    def later(self, seconds: float, job: Job) -> Job:
        return lambda: None

    def start(self, work: Job, then: Job, patience: float) -> Task:
        task = Task(work)
        task.run()
        return task


@dataclass(frozen=True)
class Host:
    store: Store
    scheduler: Scheduler
    home: str | None = None
    """The home page's address, where there is one to go back to."""


def digest(text: str) -> str:
    """A short name for a topic."""
    return blake2b(text.encode(), digest_size=6).hexdigest()
