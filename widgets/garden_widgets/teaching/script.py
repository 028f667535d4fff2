"""A lesson's notebook, run from top to bottom. The page and the printed sheets both come of it."""

import ast
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import mistune
import msgspec
from htpy import pre
from markupsafe import Markup

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput, GardenError
from garden_widgets.teaching.figures import together
from garden_widgets.teaching.lesson import Lesson
from garden_widgets.teaching.parts import Part

LAB_ONLY, TEACHER = "lab-only", "teacher"

_HEADING = re.compile(r"^(#{1,2}) +(.+?) *$", re.MULTILINE)
_MARKDOWN = mistune.create_markdown(escape=False, plugins=["table", "strikethrough"])


class _Metadata(msgspec.Struct):
    tags: list[str] = []


class Cell(msgspec.Struct):
    cell_type: str
    source: str | list[str] = ""
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)
    attachments: dict[str, dict[str, str | list[str]]] = {}

    @property
    def text(self) -> str:
        return "".join(self.source)


class _Notebook(msgspec.Struct):
    cells: list[Cell]


class Prose(Markup):
    """What a Markdown cell says."""


@dataclass
class Step:
    title: str
    items: list[object] = field(default_factory=list)
    """Prose, parts, and whatever else a cell gave."""


@dataclass
class Script:
    lesson: Lesson
    title: str
    steps: list[Step]
    notes: list[Prose]
    """For the teacher."""

    @property
    def parts(self) -> list[Part]:
        return [item for step in self.steps for item in step.items if isinstance(item, Part)]


def read_script(path: Path) -> Script:
    """It runs the notebook's code."""
    with inside(str(path)):
        try:
            cells = msgspec.json.decode(documents.decode(path.read_bytes()), type=_Notebook).cells
        except (OSError, msgspec.DecodeError, RecursionError) as error:
            raise BadInput(f"it cannot be read ({error}). Save it again from JupyterLab.") from None
        return run(cells)


def run(cells: Sequence[Cell]) -> Script:
    """A level-two heading begins a step. What comes before the first one joins it."""
    names: dict[str, Any] = {"__name__": "__main__"}
    steps, notes, title = [Step("")], [], ""
    for number, cell in enumerate(cells, 1):
        if TEACHER in cell.metadata.tags and cell.cell_type == "markdown":
            notes.append(_prose(cell.text, cell.attachments))
        if {LAB_ONLY, TEACHER} & set(cell.metadata.tags):
            continue
        if cell.cell_type == "code":
            steps[-1].items += _results(cell.text, names, number)
        elif cell.cell_type == "markdown":
            pieces = ["", "", *_HEADING.split(cell.text)]
            for level, heading, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
                if level == "#" and not title:
                    title = heading
                elif level and steps[-1].title:
                    steps.append(Step(heading))
                elif level:
                    steps[-1].title = heading
                steps[-1].items += [_prose(text, cell.attachments)] * bool(text.strip())
    lessons = {item.lesson for step in steps for item in step.items if isinstance(item, Part)}
    if len(lessons) != 1:
        raise BadInput(
            f"it shows parts of {len(lessons)} lessons. Make one, as in lesson = Lesson(3), "
            "and end a cell with a part of it, such as lesson.predict()."
        )
    lesson = lessons.pop()
    steps[0].title = steps[0].title or "The lesson"
    return Script(lesson, title or lesson._topic.title, steps, notes)


def _results(code: str, names: dict[str, Any], number: int) -> Iterator[object]:
    """What a cell prints or displays, and then the value of its last line."""
    printed = io.StringIO()
    shown: list[object] = []
    names["display"] = lambda *things: shown.extend(things)
    try:
        with redirect_stdout(printed):
            body = ast.parse(code, "the cell").body
            last = body.pop() if body and isinstance(body[-1], ast.Expr) else None
            exec(compile(ast.Module(body, []), "the cell", "exec"), names)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), "the cell", "eval"), names)
                shown += [value] * (value is not None and not code.rstrip().endswith(";"))
    except GardenError as error:
        raise BadInput(f"cell {number}: {error}") from None
    except Exception as error:
        raise BadInput(
            f"cell {number}: {type(error).__name__}: {error}. Mend it in JupyterLab, "
            f"or tag the cell {LAB_ONLY} to leave it out."
        ) from None
    if printed.getvalue().strip():
        yield together(pre[printed.getvalue()])
    yield from shown


def _prose(text: str, attachments: Mapping[str, Mapping[str, str | list[str]]]) -> Prose:
    html = str(_MARKDOWN(text))
    for name, kinds in attachments.items():
        for kind, data in kinds.items():
            html = html.replace(
                f"attachment:{mistune.escape_url(name)}", f"data:{kind};base64,{''.join(data)}"
            )
    return Prose(html)


def as_markup(value: object) -> Markup:
    """Whatever else a cell gave: its HTML, its drawing or its text."""
    if isinstance(value, Markup):
        return value
    for method in "_repr_html_", "_repr_svg_":
        if not isinstance(value, type) and (shown := getattr(value, method, str)()):
            return Markup(shown)
    return together(pre[repr(value)])
