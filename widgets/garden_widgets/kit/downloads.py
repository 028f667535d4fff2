"""Results as CSV and charts as SVG."""

import csv
import io
import re
from collections.abc import Sequence

from htpy import Node, span

from garden_engines.values import Rows
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command

RESULTS_FORMAT = 1
_NOT_LEFT_AS_TEXT = re.compile(r"[\t\r\n]|\s*[-=+@]|\s*\d+\s*[-/]\s*\d")
_NEGATIVE = re.compile(r"-[0-9]+(\.[0-9]+)?")


def to_csv(rows: Rows, columns: Sequence[str] = ()) -> str:
    """With a byte-order mark, or Excel would misread a name with an accent."""
    text = io.StringIO()
    writer = csv.DictWriter(text, [*(columns or rows[0]), "format"])
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {key: _cell(value) for key, value in row.items()} | {"format": RESULTS_FORMAT}
        )
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet must not run what someone typed, or take 4/9 for a date."""
    if isinstance(value, str) and _NOT_LEFT_AS_TEXT.match(value) and not _NEGATIVE.fullmatch(value):
        return f"'{value}"
    if isinstance(value, float):
        return f"{value:.9g}" if abs(value) < float("inf") else ""
    return value


def links(part: str, name: str, usable: bool, kinds: tuple[str, ...] = ("csv", "svg")) -> Node:
    return span(".go-downloads")[
        (
            command(
                do.SAVE,
                f"{part}.{kind}",
                style="go-quiet",
                label=f"Download {name} as {kind.upper()}",
                usable=usable,
            )[kind.upper()]
            for kind in kinds
        )
    ]
