"""A file of results as text: plain text as it is, and an Excel workbook's one sheet as cells."""

import csv
import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from garden_engines import documents
from garden_engines.checks import listed, quoted
from garden_engines.errors import BadInput

MAX_UNPACKED_BYTES = 20_000_000

_MOST_CELLS = 2_000_000
"""Empty ones included. A sheet may claim to be far larger than what it holds."""
_DEEPEST = 100
_MEND = "Save it as .xlsx or as CSV UTF-8, or paste its cells here."
_TOO_LARGE = f"it holds over {documents.MAX_FILE_BYTES // 10**6} MB of text. Use a part of it."


def text_of(data: bytes) -> str:
    if not data.startswith(b"PK\x03\x04"):
        return documents.decode(data, _MEND)
    try:
        sheets = _sheets(data)
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise BadInput(f"it is damaged, or is not an Excel workbook. {_MEND}") from None
    if len(sheets) > 1:
        raise BadInput(
            f"it has several sheets: {listed([*map(quoted, sheets)][:4])}. "
            "Copy the cells of the one that you mean, and paste them here."
        )
    return "".join(sheets.values())


def _sheets(data: bytes) -> dict[str, str]:
    """Those that are on show and not empty, by name."""
    from openpyxl import load_workbook

    archive = ZipFile(io.BytesIO(data))
    if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise BadInput(f"it is over {MAX_UNPACKED_BYTES // 10**6} MB unpacked. Use a part of it.")
    for part in archive.infolist():
        _check_depth(archive.read(part))
    with warnings.catch_warnings(action="ignore"):  # Of styles and extensions that it skips.
        values, formulas = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=only)
            for only in (True, False)
        )
        shown = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
        texts = {sheet.title: _text(sheet, formulas[sheet.title]) for sheet in shown}
    return {name: text for name, text in texts.items() if text.strip()}


def _check_depth(part: bytes) -> None:
    """In a browser, freeing a very deep tree would overflow the stack and end Python itself."""
    depth, parser = 0, expat.ParserCreate()

    def step(by: int, *tag: object) -> None:
        nonlocal depth
        if (depth := depth + by) > _DEEPEST:
            raise ValueError("It is nested too deeply.")

    parser.StartElementHandler, parser.EndElementHandler = partial(step, 1), partial(step, -1)
    with suppress(expat.ExpatError):  # It may be a picture.
        parser.Parse(part, True)


def _text(values: Any, formulas: Any) -> str:
    text, cells = io.StringIO(), 0
    write = csv.writer(text, delimiter="\t", lineterminator="\n").writerow
    for number, (row, typed) in enumerate(zip(_rows(values), _rows(formulas), strict=True), 1):
        if any(
            cell.value is None and cell.data_type == "n" and f.value
            for cell, f in zip(row, typed, strict=True)
        ):
            raise BadInput(
                f"row {number} has a formula with no value. "
                "Open the file in a spreadsheet, and save it again."
            )
        words = [" ".join(str("" if cell.value is None else cell.value).split()) for cell in row]
        while words and not words[-1]:
            words.pop()
        # A blank count is an empty cell, where a short line of text would be a mistake.
        write(words and [*words, ""])
        cells += len(row) + 1
        if text.tell() > documents.MAX_FILE_BYTES or cells > _MOST_CELLS:
            raise BadInput(_TOO_LARGE)
    return text.getvalue().rstrip("\n")


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut rows off.
    yield from sheet.iter_rows()
