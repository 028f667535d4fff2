"""Turns a lesson's notebook into one cell that shows it as a page. The template names it."""

import json
from typing import Any

from nbconvert.preprocessors import Preprocessor
from nbformat.v4 import new_code_cell


class AsOnePage(Preprocessor):
    """Voila would send every cell's prose at once, the explanation included."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        if "lesson" in nb.metadata.get("garden_odds", {}):
            # The others stay as blanks, so that an error gives a cell its true number.
            cells = [
                {"cell_type": "raw"}
                if {"lab-only", "teacher"} & set(cell.metadata.get("tags", ()))
                else {
                    key: cell[key] for key in ("cell_type", "source", "attachments") if key in cell
                }
                for cell in nb.cells
            ]
            opening = "from garden_widgets.app.api.lesson_page import lesson_page"
            nb.cells = [new_code_cell(f"{opening}\nlesson_page({json.dumps(cells)!r})")]
        return nb, resources
