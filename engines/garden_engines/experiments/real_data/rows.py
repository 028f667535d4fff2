"""Text split into rows of cells. Nothing is left out here but empty rows and ruled lines."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple
from unicodedata import normalize

from garden_engines.checks import quoted
from garden_engines.errors import BadInput
from garden_engines.experiments.real_data.vocabulary import Vocabulary
from garden_engines.tidying import PLAIN_MARKS

_COUNT = r"\d{1,3}(?:,\d{3})+(?![\d:])|\d+(?:\.0+)?|\|(?:[| ]*\|)?"
_LONGEST_PAIR = 400

# A line break inside quotation marks is part of a cell, as in a form's long answer.
_LINE = re.compile(r'(?:(?<![^\n,;\t])"(?:[^"]|"")*+"(?![^\n,;\t])|[^\n])*+\n?')
_RULED = re.compile(r"[-=+|: ]*-[-=+|: ]*")
_LIST_MARK = re.compile(r"^\s*(?:\d+[.)]|[-*•]) +")
_PYTHON_VALUE = re.compile(r"\s*(?:\w+\()?[\[{]([^\[\]{}]*)[\]}](?:,\s*dtype=[^)]*)?\)?\s*")
_NUMPY_SCALAR = re.compile(r"np\.\w+\(([^()]*)\)")
_SHARE = re.compile(r"(?<=\d) ?\(\d+(?:[.,]\d+)? ?%\)")
"""After a count, as in "10 (17%)", it says nothing more."""
_NEXT = r"\s*(?:[,;\t]|/ |$)"
_LABEL = r"(?P<label>[^\s:=,;][^:=,;\t]*?)"
_LABELLED_COUNT = re.compile(rf"\s*{_LABEL}\s*[:=]\s*(?P<times>{_COUNT})(?: times)?{_NEXT}")
_COUNT_AFTER = re.compile(
    rf"\s*{_LABEL}(?P<sign> +[-–x×] *| *\(| )(?P<times>{_COUNT})(?:\)| times)?{_NEXT}"
)
_COUNT_BEFORE = re.compile(rf"\s*(?P<times>\d+)(?P<sign> ?× ?| ?x +| ){_LABEL}{_NEXT}")
_LABELLED = re.compile(r"([^:,;\t]+):(?!\d\d[:,;\t ]|[,;\t])(.*)")


class Row(NamedTuple):
    line: int
    cells: list[str]
    form: Literal["cells", "labelled", "counted"] = "cells"
    """`labelled` is a label, a colon and the rest. `counted` can only be a result and its count."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return (", " if self.form == "cells" else ": ").join(filter(None, self.cells))


def is_count(cell: str) -> bool:
    return bool(re.fullmatch(_COUNT, cell))


def counts_up(cells: Sequence[str]) -> bool:
    """From 0 or from 1."""
    start = int(list(cells[:1]) != ["0"])
    return all(cell == str(number) for number, cell in enumerate(cells, start))


def read_count(cell: str) -> int:
    if not cell.strip("| "):
        return cell.count("|")
    if not is_count(cell) or len(cell) > 12 or cell.endswith(".000"):
        raise BadInput(f"{quoted(cell)} is not a count. Give a whole number.")
    return int(cell.replace(",", "").partition(".")[0])


def rows_of(text: str, words: Vocabulary) -> list[Row]:
    text = re.sub("\r\n?", "\n", normalize("NFKC", text).translate(PLAIN_MARKS))
    if printed := _PYTHON_VALUE.fullmatch(text):
        text = re.sub("['\"]", "", _NUMPY_SCALAR.sub(r"\1", printed[1]))
    lines = [*_lines(_SHARE.sub("", text))]
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for _, line in lines))
    if any("|" in line and _RULED.fullmatch(line) for _, line in lines):
        delimiter = "|"
    leading = [found for _, line in lines if (found := re.fullmatch(r"\s*(\d+) (.*)", line))]
    numbered = leading[1:] and counts_up([found[1] for found in leading])
    forms = [_COUNT_AFTER]
    if not numbered or any(words.is_plural(found[2]) for found in leading):
        forms.append(_COUNT_BEFORE)
    rows = []
    for number, line in lines:
        if not _RULED.fullmatch(line):
            line = _LIST_MARK.sub("", line)
            rows += _pairs(number, line, forms, words) or [_row(number, line, delimiter, words)]
    return [row for row in rows if any(row.cells)]


def _lines(text: str) -> Iterator[tuple[int, str]]:
    numbers = count(1)
    for line in _LINE.findall(text):
        first, *_ = (next(numbers) for _ in line.removesuffix("\n").split("\n"))
        yield first, line.replace("\n", " ").rstrip(" ")


def _pairs(number: int, line: str, forms: list[re.Pattern[str]], words: Vocabulary) -> list[Row]:
    """A line such as "1 dot: 10, snail: 20", "turtle ||||" or "3 snails" gives a row a count."""
    if len(line) > _LONGEST_PAIR:
        return []
    line = line.replace('"', "")
    if pairs := _matches(_LABELLED_COUNT, line):
        return [Row(number, [pair["label"], pair["times"]], "labelled") for pair in pairs]
    for form in forms:
        pairs = [] if words.reads(line) else _matches(form, line)
        if pairs and all(_is_counted(pair, words) for pair in pairs):
            return [Row(number, [_label(pair, words), pair["times"]], "counted") for pair in pairs]
    return []


def _matches(form: re.Pattern[str], line: str) -> list[re.Match[str]]:
    """Those that make up the whole line, if any do."""
    found, at = [], 0
    while at < len(line) and (pair := form.match(line, at)):
        found.append(pair)
        at = pair.end()
    return [] if line[at:].strip(" ,;\t") else found


def _label(pair: re.Match[str], words: Vocabulary) -> str:
    """An x beside the count may be a face of a die."""
    with_face = f"{pair['label']} x"
    is_face = pair["sign"].strip() == "x" and words.is_one_trial(with_face)
    return with_face if is_face else pair["label"]


def _is_counted(pair: re.Match[str], words: Vocabulary) -> bool:
    """Where results are numbers too, "snail 4" may be a list with a mistake in it."""
    label = _label(pair, words)
    marked = pair["sign"].strip() or "|" in pair["times"] or pair[0].rstrip().endswith("times")
    certain = marked or words.is_plural(label) or not words.reads("1")
    return bool(certain) and words.is_one_trial(label)


def _row(number: int, line: str, delimiter: str, words: Vocabulary) -> Row:
    if (labelled := _LABELLED.fullmatch(line)) and not line.lstrip().startswith(('"', "|")):
        first = [token.result for token in words.tokens(labelled[2])[:1]]
        if any(first) or labelled[2].strip()[:1].isdecimal() or words.reads(labelled[1]):
            return Row(number, [labelled[1].strip(), labelled[2].strip()], "labelled")
    if delimiter == "|":
        cells = line.replace("*", "").strip().removeprefix("|").removesuffix("|").split("|")
    elif delimiter not in line and '"' not in line:
        cells = re.split(" {2,}", line.strip())  # As pandas prints a table.
    elif '"' not in line:  # A very long list on one line is more than the csv module will take.
        cells = line.split(delimiter)
    else:
        try:
            (cells,) = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
        except csv.Error:
            raise BadInput(f"line {number} cannot be read. Take out its quotation marks.") from None
    return Row(number, [cell.strip().removesuffix(":") for cell in cells])
