"""What a notebook's cells give. Each shows itself as a widget, and can be printed."""

from dataclasses import dataclass
from typing import Any, Protocol

from garden_widgets.teaching.lessons import lesson_name
from garden_widgets.teaching.lessons.spec import LessonSpec


class Source(Protocol):
    """The lesson that a part is of."""

    @property
    def spec(self) -> LessonSpec:
        """It grows as the notebook's cells run."""

    def display(self, part: "Part", **options: Any) -> dict[str, Any]:
        """The part as a cell's output."""


@dataclass(frozen=True, repr=False)
class Part:
    source: Source

    def __repr__(self) -> str:
        number, name = self.source.spec.topic.number, type(self).__name__.lower()
        return f"<{lesson_name(number)}, {name}: run this cell in Jupyter to use it>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**self.source.display(self, **options), "text/plain": repr(self)}


class Prediction(Part):
    pass


class Play(Part):
    pass


class Panels(Part):
    pass


class Explanation(Part):
    pass


class Ending(Part):
    pass


@dataclass(frozen=True, repr=False)
class Experiment(Part):
    name: str


@dataclass(frozen=True, repr=False)
class Questions(Part):
    names: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Writing(Part):
    id: str
