"""What a notebook's cells give. Each shows itself as a widget, and can be printed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from garden_widgets.teaching.lesson import Lesson


@dataclass(frozen=True, repr=False)
class Part:
    lesson: "Lesson"

    def __repr__(self) -> str:
        name = type(self).__name__.lower()
        return f"<Lesson {self.lesson._topic.number}, {name}: run this cell in Jupyter to use it>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        from garden_widgets.teaching.screen.stage import Stage

        stage = Stage(self.lesson._desk, lambda desk: [self])
        return {**stage._repr_mimebundle_(**options), "text/plain": repr(self)}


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
    prompt: str
