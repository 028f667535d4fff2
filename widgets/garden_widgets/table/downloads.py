"""Results as CSV and charts as SVG."""

import csv
import io

from htpy import Node, span

from garden_engines.odds.values import Rows
from garden_widgets.table.controls import command

RESULTS_FORMAT = 1
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_csv(rows: Rows) -> str:
    """With a byte-order mark, or Excel would misread a name with an accent."""
    text = io.StringIO()
    writer = csv.DictWriter(text, [*rows[0], "format"])
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {key: _cell(value) for key, value in row.items()} | {"format": RESULTS_FORMAT}
        )
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet must not run what someone typed as a name."""
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"
    if isinstance(value, float):
        return f"{value:.9g}" if abs(value) < float("inf") else ""
    return value


def links(part: str, name: str, usable: bool, kinds: tuple[str, ...] = ("csv", "svg")) -> Node:
    return span(".go-downloads")[
        (
            command(
                "save",
                f"{part}.{kind}",
                style="go-quiet",
                label=f"Download {name} as {kind.upper()}",
                usable=usable,
            )[kind.upper()]
            for kind in kinds
        )
    ]
