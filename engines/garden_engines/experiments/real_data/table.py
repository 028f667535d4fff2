"""Rows sorted into a heading, the lines under it, and the lines that hold no results."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from garden_engines.experiments.real_data.headings import (
    could_be_rolls,
    could_hold_results,
    counted_by,
    meaning,
)
from garden_engines.experiments.real_data.rows import Row, is_count
from garden_engines.experiments.real_data.vocabulary import Vocabulary

_WIDEST_LIST = 4
"""Without headings, the cells from this one on are shown as one."""
_UNDER_A_SERIES = re.compile(r"(Name: [^,]*, )?dtype: \w+")


@dataclass(frozen=True)
class Table:
    heading: Row | None
    body: list[Row]
    passed_over: list[Row]
    totals: list[Row]
    """Passed over too, but they are checked against the counts."""
    top_is_unclear: bool = False
    """The first row lists the outcomes, yet it and the rest could all be results."""
    on_its_side: bool = False

    @cached_property
    def width(self) -> int:
        return max(
            (n for row in self.body for n, cell in enumerate(row.cells, 1) if cell), default=0
        )

    def title(self, column: int) -> str:
        return self.heading.cell(column) if self.heading else ""

    def column(self, column: int) -> list[str]:
        """Its cells that are not empty."""
        return [cell for row in self.body if (cell := row.cell(column))]


def table_of(
    rows: list[Row], words: Vocabulary, skipped: frozenset[int], headed: bool | None
) -> Table:
    """`skipped` and `headed` are the user's word on lines, and on the first row."""
    passed = [row for row in rows if row.line in skipped or _is_a_remark(row)]
    rows = [row for row in rows if not (row.line in skipped or _is_a_remark(row))]
    first = next((n for n, row in enumerate(rows) if not _is_a_title(row, words)), len(rows))
    if turned := _turned(rows[first:]):
        return Table(turned[0], turned[1:], passed + rows[:first], [], on_its_side=True)
    above, body = rows[:first], _split_pairs(rows[first:], words)
    tops = _tops_counts(body, words) if headed is None else headed
    if tops and body:
        above, body = [*above, body[0]], body[1:]
    body = _unnamed_aligned(body, words)
    heading = above.pop() if above and _heads(above[-1], body) else None
    if heading and body and body[0].cells[0] == "0" and len(heading.cells) < len(body[0].cells):
        heading = heading._replace(cells=["", *heading.cells])  # pandas prints none for its index.
    passed += above
    totals: list[Row] = []
    kept: list[Row] = []
    for row in body:
        label = next(filter(None, row.cells))
        kind = "" if words.reads(label) or not kept else meaning(label)
        if kind == "total":
            totals.append(row)
        elif kind == "derived" or (heading and _repeats(row, heading)):
            passed.append(row)
        else:
            kept.append(row if heading else _folded(row))
    return Table(heading, kept, passed, totals, top_is_unclear=tops is None)


def _is_a_remark(row: Row) -> bool:
    is_comment = row.cells[0].startswith("#") and row.cells[0] != "#"
    return (is_comment and not row.cells[0][1].isdecimal()) or bool(
        _UNDER_A_SERIES.fullmatch(row.text)
    )


def _is_a_title(row: Row, words: Vocabulary) -> bool:
    if row.form != "cells":
        return not could_hold_results(row.text, words)
    cells = [cell for cell in row.cells if cell]
    if could_be_rolls(cells, words):
        return False
    # Beside a usual heading, "Snail or not" and "No." are headings too.
    if any(meaning(cell) and not words.reads(cell) for cell in cells):
        cells = [
            cell
            for cell in cells
            if cell != "No." and (_mostly_results(cell, words) or is_count(cell))
        ]
    return not any(could_hold_results(cell, words) for cell in cells)


def _mostly_results(cell: str, words: Vocabulary) -> bool:
    tokens = words.tokens(cell)
    return 2 * sum(bool(token.result) for token in tokens) > len(tokens)


def _heads(row: Row, body: list[Row]) -> bool:
    """One lone cell above several columns is a title."""
    if row.form != "cells":
        return False
    narrow = not any(any(each.cells[1:]) for each in body)
    return narrow or any(row.cells[1:]) or bool(row.cells[1:] and meaning(row.cells[0]))


def _turned(rows: list[Row]) -> list[Row]:
    """A table whose headings run down its first column, stood upright."""
    across = [
        row.cells if row.form == "cells" else [row.cells[0], *re.split(r"[,;\s]+", row.cells[1])]
        for row in rows
    ]
    kinds = [meaning(cells[0]) for cells in across]
    each_once = len({cells[0] for cells in across}) == len(across)
    if not (each_once and {"count", "tally", "result"} & set(kinds[1:])):
        return []
    columns = zip_longest(*across, fillvalue="")
    return [Row(rows[0].line, [*cells]) for cells in columns if any(cells)]


def _split_pairs(rows: list[Row], words: Vocabulary) -> list[Row]:
    """Two things on every line, with a space between them, are two columns."""
    pairs = (words.tokens(row.text) if row.form == "cells" else [] for row in rows)
    if len(rows) < 2 or not all(len(pair) == 2 for pair in pairs):
        return rows
    return [
        row if row.cells[1:] else Row(row.line, [each.typed for each in words.tokens(row.text)])
        for row in rows
    ]


def _unnamed_aligned(rows: list[Row], words: Vocabulary) -> list[Row]:
    """Among lines that begin with a name, the others go under the results."""
    labels = [row.cells[0] for row in rows if row.form != "cells"]
    if not labels or any(map(words.reads, labels)):
        return rows
    return [Row(r.line, ["", r.text]) if r.form == "cells" else r for r in rows]


def _tops_counts(rows: list[Row], words: Vocabulary) -> bool | None:
    """Whether the first row names outcomes, with their counts under them. None if unclear."""
    if len(rows) < 2 or rows[0].form != "cells":
        return False
    top, under = rows[0], rows[1]
    named = {n: each for n, cell in enumerate(top.cells) if (each := counted_by(cell, words))}
    counts = [cell for n in named if (cell := under.cell(n))]
    if len(set(named.values())) != len(named) or not counts:
        return False
    if not all(map(is_count, counts)):
        return False
    if any(not words.reads(top.cells[n]) or words.is_plural(top.cells[n]) for n in named):
        return True
    if named_too := [n for n, cell in enumerate(top.cells) if meaning(cell) == "name"]:
        # "Your team" heads the teams, but "Blue team" is one of them.
        alike = any(" " in top.cells[n] and meaning(under.cell(n)) == "name" for n in named_too)
        return None if alike and words.reads("1") else True
    if len(named) < 2:
        return False
    if not words.reads("1"):
        return True
    if len(named) < len(words.outcomes):
        return False
    return None if all(words.reads(r.cell(n) or "1") for r in rows[1:] for n in named) else True


def _repeats(row: Row, heading: Row) -> bool:
    return row.cells == heading.cells and not all(map(is_count, row.cells))


def _folded(row: Row) -> Row:
    kept, rest = row.cells[: _WIDEST_LIST - 1], row.cells[_WIDEST_LIST - 1 :]
    return row._replace(cells=[*kept, ", ".join(filter(None, rest))]) if rest[1:] else row
