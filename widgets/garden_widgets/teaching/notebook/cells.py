"""A notebook's cells: read from its file, and run with errors that name them."""

from pathlib import Path
from typing import Any

import msgspec

from garden_engines import documents
from garden_engines.errors import BadInput, GardenError
from garden_widgets.teaching.notebook.cell_runner import CellRunner

LAB_ONLY, TEACHER = "lab-only", "teacher"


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

    @property
    def is_shown(self) -> bool:
        return not {LAB_ONLY, TEACHER} & set(self.metadata.tags)


class Notebook(msgspec.Struct):
    cells: list[Cell]
    metadata: dict[str, Any] = {}


def read_notebook(path: Path) -> Notebook:
    try:
        return msgspec.json.decode(documents.decode(path.read_bytes()), type=Notebook)
    except (OSError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"it cannot be read ({error}). Save it again from JupyterLab.") from None


def results(runner: CellRunner, code: str, number: int) -> list[object]:
    try:
        return runner.run(code)
    except GardenError as error:
        raise BadInput(f"cell {number}: {error}") from None
    except (Exception, SystemExit) as error:
        raise BadInput(
            f"cell {number}: {type(error).__name__}: {error}. Mend it in JupyterLab, "
            f"or tag the cell {LAB_ONLY} to leave it out."
        ) from None
