"""The ways that people write results down: as a list, a table or a tally."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from garden_engines.checks import listed, quoted
from garden_engines.errors import BadInput

_NAME_HEADING = r"(\w+ )?names?|student|pupil|group|team|pair|source|who"
_COUNT_HEADINGS = (
    r"counts?|freq(uency)?|times|how (many|often)( times| games| rolls)?"
    r"|(number|no\.?) of (games|times|rolls|draws|people|pupils|students)",
    "tally",
)
_RESULT_HEADING = "outcome|result|face"
_SUMMARY = re.compile(r"\b(totals?|sum|mean|average|median)\b", re.IGNORECASE)
_COUNT = r"\d{1,3}(?:,\d{3})+(?![\d:])|\d+(?:\.0+)?|\|[| ]*"
_WORD = r"[^\W\d][^\d:=,;\t|]*?"
_AFTER_A_COLON = re.compile(rf"\s*(?P<word>[^:=,;\t]+)[:=]\s*(?P<times>{_COUNT})\s*(?:[,;\t]|$)")
_BESIDE_A_WORD = (
    re.compile(rf"\s*(?P<word>{_WORD}) +[x×]? ?(?P<times>{_COUNT})\s*(?:[,;]|$)"),
    re.compile(rf"\s*(?P<times>\d+) ?[x×]? +(?P<word>{_WORD})\s*(?:[,;]|$)"),
)
_NAMED = re.compile(r"([^:,;\t]+):(?!\d\d[:,;\t ])(.*)")
_NUMBERED_ITEM = re.compile(r"^\s*\d+[.)] +")
_UNCLEAR = (
    "line {}: this could be results, or counts of them. Put headings over the columns: "
    '"result" over results, "count" over counts, and "name" over names or game numbers.'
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
    """None, if the results are measures."""
    headings: Sequence[str]
    """Patterns for the headings of the very columns that are wanted, in order."""
    per_trial: int
    skipped: list[int] = field(default_factory=list)

    def entries(self, text: str) -> list[Entry]:
        delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in text.split("\n")))
        self._refuse_pairs(text)
        entries, lines = list[Entry](), list[Line]()
        for number, written in enumerate(text.split("\n"), 1):
            line = _NUMBERED_ITEM.sub("", written)
            if _SUMMARY.search(re.split("[:,;\t]", line)[0]) and (entries or lines):
                self.skipped.append(number)
            elif counted := self._counted(number, line):
                entries += counted
            elif (named := _NAMED.fullmatch(line)) and self._leads_with_a_result(named[2]):
                entries.append(Entry(number, named[1].strip(), named[2]))
            elif any(cells := _cells(number, line, delimiter)):
                lines.append(Line(number, cells))
        return sorted([*entries, *self._table(lines)], key=lambda entry: entry.line)

    def _refuse_pairs(self, text: str) -> None:
        """Two bare columns of numbers, the first of them rising, have three likely meanings."""
        marks = r"[\s,;]+" if self.outcomes else r"[\s,;:]+"
        lines = [re.split(marks, line.strip(" \t,;")) for line in text.split("\n") if line.strip()]
        pairs = all(len(line) == 2 and "".join(line).isdecimal() and all(line) for line in lines)
        if not (pairs and lines[1:] and self.per_trial == 1):
            return
        firsts = [int(first[:9]) for first, _ in lines]
        # "25: 2" is a count. "1: 28", and so on from 1, may be a game's number.
        if firsts == sorted(set(firsts)) and (":" not in text or firsts[0] == 1):
            raise BadInput(_UNCLEAR.format(1))

    def _counted(self, number: int, line: str) -> list[Entry]:
        # Without a colon, a number can only be a count if it cannot be a result.
        forms = (_AFTER_A_COLON, *(() if self.reads("1") else _BESIDE_A_WORD))
        for form in forms if len(line) < 400 else ():
            pairs = list(form.finditer(line))
            if (
                pairs
                and not form.sub("", line).strip()
                and all(self.reads(p["word"]) for p in pairs)
            ):
                return [Entry(number, "", pair["word"], pair["times"]) for pair in pairs]
        return []

    def _leads_with_a_result(self, text: str) -> bool:
        return self.reads(re.split(r"[,;\s]+", text.strip())[0])

    def _table(self, lines: list[Line]) -> Iterator[Entry]:
        first = next((n for n, line in enumerate(lines) if not self._is_heading(line)), len(lines))
        above, body = lines[:first], lines[first:]
        self.skipped += (line.number for line in above)
        if not body:
            return
        if self._is_wide_tally(body):
            top, *rows = body
            for row in rows:
                name = "" if self.reads(top.cells[0]) else row.cells[0]
                pairs = zip(top.cells, row.cells, strict=False)
                yield from (Entry(row.number, name, c, n or "0") for c, n in pairs if self.reads(c))
            return
        heading = above[-1] if above else Line(0, [])
        counts = (_find(heading, pattern) for pattern in _COUNT_HEADINGS if heading.cells[1:])
        count = next((column for column in counts if column is not None), None)
        if count is None and self._is_long_tally(body):
            count = 1
        who = self._name_column(heading, body) if count != 0 else _find(heading, _NAME_HEADING)
        used = self._result_columns(heading, body, {who, count})
        _refuse_unheaded(heading, body, {who, count, *used})
        for row in body:
            name, times = _cell(row, who), None if count is None else _cell(row, count) or "0"
            wanted = (column for column in used if column < len(row.cells))
            yield from (Entry(row.number, name, row.cells[c], times) for c in wanted)

    def _is_heading(self, line: Line) -> bool:
        return not any(self.reads(cell) or self.is_slip(cell) for cell in line.cells)

    def _is_wide_tally(self, body: list[Line]) -> bool:
        """A line of outcomes, with numbers under it."""
        top, *rows = body
        columns = [n for n, cell in enumerate(top.cells) if self.reads(cell)]
        named = [top.cells[n] for n in columns]
        under = [_cell(row, n) for row in rows for n in columns]
        one_short = len(set(named)) == len(named) == len(self.outcomes) - 1
        if (one_short or self._lists_outcomes(named)) and not all(
            map(self.reads, filter(None, under))
        ):
            _refuse_unheaded(top, rows, set())
        if not rows or not self._lists_outcomes(named):
            return False
        return self._are_counts(top, under, _find(top, _NAME_HEADING) == 0)

    def _is_long_tally(self, body: list[Line]) -> bool:
        """A column of outcomes, with a number beside each."""
        if any(any(row.cells[2:]) for row in body):
            return False
        beside = [_cell(row, 1) for row in body]
        return self._lists_outcomes([row.cells[0] for row in body]) and self._are_counts(
            body[0], beside, False
        )

    def _lists_outcomes(self, cells: list[str]) -> bool:
        """Where outcomes are numbers too, only the full list is a sign of a tally."""
        distinct = {cell.casefold() for cell in cells if self.reads(cell)}
        enough = len(cells) == len(self.outcomes) or not self.reads("1")
        return len(cells) == len(distinct) > 1 and enough

    def _are_counts(self, line: Line, cells: list[str], headed: bool) -> bool:
        numbers = [cell for cell in cells if cell]
        if not numbers or not all(re.fullmatch(_COUNT, cell) for cell in numbers):
            return False
        if not headed and all(map(self.reads, numbers)):
            raise BadInput(_UNCLEAR.format(line.number))
        return True

    def _name_column(self, heading: Line, body: list[Line]) -> int | None:
        if heading.cells[1:] and (named := _find(heading, _NAME_HEADING)) is not None:
            return named
        wide = all(row.cells[1:] for row in body)
        return 0 if wide and body[1:] and self._holds_no_results(body, 0) else None

    def _result_columns(self, heading: Line, body: list[Line], taken: set[int | None]) -> list[int]:
        every = [n for n in range(max(len(row.cells) for row in body)) if n not in taken]
        if not heading.cells[1:]:
            return every
        for patterns in self.headings, [_RESULT_HEADING]:
            headed = [n for pattern in patterns if (n := _find(heading, pattern)) in every]
            if headed and len(headed) == len(patterns):
                return [column for column in headed if column is not None]
        # Under a heading, a column of dates or remarks is no result. Nor is one that counts up.
        kept = [n for n in every if n >= len(heading.cells) or not self._holds_no_results(body, n)]
        counts_up = all(row.cells[0] == str(n) for n, row in enumerate(body, 1))
        if counts_up and body[1:] and kept[1:] and kept[0] == 0:
            kept = kept[1:]
        titles = [heading.cells[n] for n in kept if _cell(heading, n)]
        kinds = {re.sub(r"[\W\d]|\b(first|second|third)\b", "", t.casefold()) for t in titles}
        if len(kinds) > self.per_trial:
            raise BadInput(
                f"line {heading.number}: "
                f"{listed(map(quoted, titles[:4]))} could each be the results. "
                'Head the right column "result", and any counts "count".'
            )
        return kept

    def _holds_no_results(self, body: list[Line], column: int) -> bool:
        return not any(self.reads(_cell(row, column)) for row in body)


def _refuse_unheaded(heading: Line, body: list[Line], used: set[int | None]) -> None:
    """Numbers under an empty heading would be dropped unseen. The first column is for labels."""
    for column, title in enumerate(heading.cells[1:], 1):
        under = [cell for row in body if (cell := _cell(row, column))]
        if (
            not title
            and column not in used
            and under
            and all(re.fullmatch(_COUNT, c) for c in under)
        ):
            raise BadInput(
                f"line {heading.number}: column {column + 1} has numbers but no heading. "
                'Head it with the result that it counts, or "count", or "total".'
            )


def _cells(number: int, line: str, delimiter: str) -> list[str]:
    # A very long list on one line has no quotes, and is more than the csv module will take.
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    try:
        (cells,) = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:
        raise BadInput(f"line {number} cannot be read. Take out its quotation marks.") from None
    return [cell.strip() for cell in cells]


def _cell(line: Line, column: int | None) -> str:
    return line.cells[column] if column is not None and column < len(line.cells) else ""


def _find(heading: Line, pattern: str) -> int | None:
    matches = (re.fullmatch(pattern, cell, re.IGNORECASE) for cell in heading.cells)
    return next((column for column, match in enumerate(matches) if match), None)
