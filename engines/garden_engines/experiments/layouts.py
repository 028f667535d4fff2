"""The ways that people write results down: as a list, a table or a tally."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from garden_engines.errors import BadInput

_NAME_COLUMNS = {"name", "names", "student", "pupil", "group", "team", "pair", "source", "who"}
_COUNT_COLUMNS = {"count", "counts", "frequency", "tally", "times"}
_RESULT_COLUMNS = {"outcome", "result", "face"}
_COUNTED = re.compile(r"\s*([^:=,;\t]+)[:=]\s*(\d+)\s*(?:[,;\t]|$)")
_NAMED = re.compile(r"([^:,;\t]+):(?!\d\d[:,;\t ])(.*)")
_UNCLEAR = (
    "line {}: this could be results, or counts of them. Write counts as {}: 12, one to a line. "
    "Put results all on one line."
)


class Line(NamedTuple):
    number: int
    cells: list[str]


class Entry(NamedTuple):
    """A cell of results, whose they are, and for a tally how many times they came up."""

    line: int
    name: str
    cell: str
    times: str | None = None


@dataclass
class Layout:
    reads: Callable[[str], bool]
    """Whether a cell holds only results."""
    is_slip: Callable[[str], bool]
    """Whether a cell looks like results with a mistake in them."""
    outcomes: Sequence[str]
    columns: Sequence[str]
    """The headings of the columns to use, in order, if there are such."""
    skipped: list[int] = field(default_factory=list)

    def entries(self, text: str) -> list[Entry]:
        delimiter = next((mark for mark in "\t;," if mark in text), ",")
        entries, lines = [], []
        for number, line in enumerate(text.split("\n"), 1):
            if counted := self._counted(number, line):
                entries += counted
            elif (named := _NAMED.fullmatch(line)) and self._leads_with_a_result(named[2]):
                entries.append(Entry(number, named[1].strip(), named[2]))
            elif any(cells := _cells(number, line, delimiter)):
                lines.append(Line(number, cells))
        return sorted([*entries, *self._table(lines)], key=lambda entry: entry.line)

    def _counted(self, number: int, line: str) -> list[Entry]:
        pairs = _COUNTED.findall(line) if len(line) < 1_000 else []
        if not pairs or _COUNTED.sub("", line).strip() or not all(self.reads(w) for w, _ in pairs):
            return []
        return [Entry(number, "", word, times) for word, times in pairs]

    def _leads_with_a_result(self, text: str) -> bool:
        return self.reads(re.split(r"[,;\s]+", text.strip())[0])

    def _table(self, lines: list[Line]) -> Iterator[Entry]:
        heading: list[str] = []
        first = next((n for n, line in enumerate(lines) if not self._is_heading(line)), len(lines))
        for line in lines[:first]:
            heading = [cell.casefold() for cell in line.cells]
            self.skipped.append(line.number)
        body = [line for line in lines[first:] if line.cells[0].casefold() != "total"]
        if not body:
            return
        if self._is_wide_tally(body):
            top, *rows = body
            for row in rows:
                name = "" if self.reads(top.cells[0]) else row.cells[0]
                pairs = zip(top.cells, row.cells, strict=False)
                yield from (Entry(row.number, name, c, n or "0") for c, n in pairs if self.reads(c))
            return
        count = _find(heading, _COUNT_COLUMNS)
        if count is None and self._is_long_tally(body):
            count = 1
        who = self._name_column(heading, body)
        used = self._result_columns(heading, body, {who, count})
        for row in body:
            name, times = _cell(row, who), None if count is None else _cell(row, count) or "0"
            wanted = (column for column in used if column < len(row.cells))
            yield from (Entry(row.number, name, row.cells[c], times) for c in wanted)

    def _is_heading(self, line: Line) -> bool:
        return not any(self.reads(cell) or self.is_slip(cell) for cell in line.cells)

    def _is_wide_tally(self, body: list[Line]) -> bool:
        """A line of every outcome, with numbers under it."""
        top, *rows = body
        columns = [n for n, cell in enumerate(top.cells) if self.reads(cell)]
        if not rows or not self._lists_every_outcome([top.cells[n] for n in columns]):
            return False
        under = [_cell(row, n) for row in rows for n in columns]
        return self._are_counts(top, under, top.cells[0].casefold() in _NAME_COLUMNS)

    def _is_long_tally(self, body: list[Line]) -> bool:
        """A column of every outcome, with a number beside each."""
        if any(any(row.cells[2:]) for row in body):
            return False
        return self._lists_every_outcome([row.cells[0] for row in body]) and self._are_counts(
            body[0], [_cell(row, 1) for row in body], False
        )

    def _lists_every_outcome(self, cells: list[str]) -> bool:
        distinct = {cell.casefold() for cell in cells if self.reads(cell)}
        return len(cells) == len(distinct) == len(self.outcomes) > 1

    def _are_counts(self, line: Line, cells: list[str], headed: bool) -> bool:
        numbers = [cell for cell in cells if cell]
        if not numbers or not all(cell.isdecimal() for cell in numbers):
            return False
        if not headed and all(map(self.reads, numbers)):
            raise BadInput(_UNCLEAR.format(line.number, self.outcomes[-1]))
        return True

    def _name_column(self, heading: list[str], body: list[Line]) -> int | None:
        if (named := _find(heading, _NAME_COLUMNS)) is not None:
            return named
        wide = all(row.cells[1:] for row in body)
        return 0 if wide and body[1:] and self._holds_no_results(body, 0) else None

    def _result_columns(
        self, heading: list[str], body: list[Line], taken: set[int | None]
    ) -> list[int]:
        headed = [_find(heading, {name, name.split()[0]}) for name in self.columns]
        if headed and None not in headed:
            return [column for column in headed if column is not None]
        if (column := _find(heading, _RESULT_COLUMNS)) is not None:
            return [column]
        every = [n for n in range(max(len(row.cells) for row in body)) if n not in taken]
        if len(heading) < 2:
            return every
        # Under a heading, a column of dates or remarks is no result. Nor is one that counts up.
        kept = [n for n in every if n >= len(heading) or not self._holds_no_results(body, n)]
        counts_up = all(row.cells[0] == str(n) for n, row in enumerate(body, 1))
        return kept[1:] if counts_up and body[1:] and kept[1:] and kept[0] == 0 else kept

    def _holds_no_results(self, body: list[Line], column: int) -> bool:
        cells = (_cell(row, column) for row in body)
        return not any(self.reads(cell) for cell in cells)


def _cells(number: int, line: str, delimiter: str) -> list[str]:
    # A very long list on one line has no quotes, and is more than the csv module will take.
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    try:
        return [
            cell.strip()
            for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        ]
    except csv.Error:
        raise BadInput(f"line {number} cannot be read. Take out its quotation marks.") from None


def _cell(line: Line, column: int | None) -> str:
    return line.cells[column] if column is not None and column < len(line.cells) else ""


def _find(heading: list[str], names: set[str]) -> int | None:
    return next((column for column, name in enumerate(heading) if name in names), None)
