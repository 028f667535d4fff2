"""A lesson's notebook, run from top to bottom. The page and the printed sheets both come of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from garden_engines.checks import inside
from garden_engines.errors import BadInput
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.notebook.cell_runner import CellRunner
from garden_widgets.teaching.notebook.cells import TEACHER, Cell, read_notebook, results
from garden_widgets.teaching.notebook.parts import Part, Source
from garden_widgets.teaching.notebook.prose import Prose, prose
from garden_widgets.teaching.notebook.runners import runner_for

_HEADING = re.compile(r"^(#{1,2}) +(.+?) *$", re.MULTILINE)


@dataclass
class LessonStep:
    title: str
    items: list[object] = field(default_factory=list)
    """Prose, parts, and whatever else a cell gave."""


@dataclass
class Script:
    source: Source
    title: str
    steps: list[LessonStep]
    notes: list[Prose]
    """For the teacher."""

    @property
    def lesson(self) -> LessonSpec:
        return self.source.spec

    @property
    def parts(self) -> list[Part]:
        return [item for step in self.steps for item in step.items if isinstance(item, Part)]


def read_script(path: Path) -> Script:
    """It runs the notebook's code."""
    with inside(str(path)):
        return run(read_notebook(path).cells)


def run(cells: Sequence[Cell]) -> Script:
    """A level-two heading begins a step. What comes before the first one joins it."""
    with runner_for(
        [cell.text for cell in cells if cell.cell_type == "code" and cell.is_shown]
    ) as runner:
        return _script(cells, runner)


def step_titles(cells: Sequence[Cell]) -> list[str]:
    """As `run` finds them, but with no code run."""
    shown = (cell.text for cell in cells if cell.cell_type == "markdown" and cell.is_shown)
    headings = [found for text in shown for found in _HEADING.findall(text)]
    title = next((n for n, (level, _) in enumerate(headings) if level == "#"), None)
    return [words for n, (_, words) in enumerate(headings) if n != title]


def _script(cells: Sequence[Cell], runner: CellRunner) -> Script:
    steps, notes, title = [LessonStep("")], [], ""
    for number, cell in enumerate(cells, 1):
        if TEACHER in cell.metadata.tags and cell.cell_type == "markdown":
            notes.append(prose(cell.text, cell.attachments))
        if not cell.is_shown:
            continue
        if cell.cell_type == "code":
            steps[-1].items += results(runner, cell.text, number)
        elif cell.cell_type == "markdown":
            pieces = ["", "", *_HEADING.split(cell.text)]
            for level, heading, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
                if level == "#" and not title:
                    title = heading
                elif level and steps[-1].title:
                    steps.append(LessonStep(heading))
                elif level:
                    steps[-1].title = heading
                steps[-1].items += [prose(text, cell.attachments)] * bool(text.strip())
    lessons = {item.source for step in steps for item in step.items if isinstance(item, Part)}
    if len(lessons) != 1:
        raise BadInput(
            f"it shows parts of {len(lessons)} lessons. Make one, as in lesson = Lesson(3), "
            "and end a cell with a part of it, such as lesson.predict()."
        )
    source = lessons.pop()
    steps[0].title = steps[0].title or "The lesson"
    return Script(source, title or source.spec.topic.title, steps, notes)
