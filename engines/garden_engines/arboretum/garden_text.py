"""A garden as rows of text: typed, or pasted from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import permutations
from unicodedata import normalize

from garden_engines.arboretum.cards import read_row
from garden_engines.arboretum.garden import Garden, Tree
from garden_engines.checks import inside
from garden_engines.errors import BadInput

MAX_SIDE = 40

_MARK_THE_GAPS = "Put a full stop in each empty place."


def read_garden(text: str) -> Garden:
    """Rows of cards, with a full stop or an empty cell for each empty place."""
    lines = [line for line in normalize("NFKC", text).splitlines() if re.search(r"[^\s,;]", line)]
    if len(lines) > MAX_SIDE:
        raise BadInput(f"it has {len(lines):,} rows. Keep it within {MAX_SIDE}.")
    garden = _trees([_with_empty_cells(line, "[,;]") for line in lines])
    if any("." in line for line in lines):
        return garden
    # With no full stops, tabs and spaces may have been meant as empty places.
    celled = _trees([_with_empty_cells(line, "[,;\t]") for line in lines])
    if len({line.count("\t") for line in lines}) == 1:
        garden = celled
    elif write_garden(celled) != write_garden(garden):
        raise BadInput(f"its tabs could be spacing or empty places. {_MARK_THE_GAPS}")
    _refuse_blank_places(lines)
    return garden


def write_garden(garden: Garden) -> str:
    if not garden.trees:
        return ""
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*garden.cards, strict=True))
    width = max(len(str(card)) for card in garden.cards.values())
    cells = ([str(garden.cards.get((r, c), ".")).ljust(width) for c in columns] for r in rows)
    return "".join(" ".join(row).rstrip() + "\n" for row in cells)


def _with_empty_cells(line: str, between: str) -> str:
    return " ".join(cell.strip() or "." for cell in re.split(between, line.rstrip(" \t,;")))


def _trees(lines: list[str]) -> Garden:
    return Garden(tuple(tree for row, line in enumerate(lines) for tree in _row(row, line)))


def _row(row: int, line: str) -> Iterator[Tree]:
    with inside(f"row {row + 1}"):
        cards = read_row(line)
        if len(cards) > MAX_SIDE:
            raise BadInput(f"it has {len(cards):,} places. Keep it within {MAX_SIDE}.")
    return (Tree((row, column), card) for column, card in enumerate(cards) if card)


def _refuse_blank_places(lines: list[str]) -> None:
    """A card that spaces have lined up with a later card of another row may belong there."""
    spans = [
        [card.span() for card in re.finditer(r"[^\W\d][^\d,;]{0,30}\d+", line)] for line in lines
    ]
    for (row, own), (_, other) in permutations(enumerate(spans), 2):
        starts = [start for start, _ in other]
        for place, (start, _) in enumerate(own):
            later = starts.index(start) if start in starts else 0
            if later > place and not lines[row][slice(*other[later - 1])].strip():
                raise BadInput(
                    f"row {row + 1}: its spaces could be stray, or stand for an empty place. "
                    f"{_MARK_THE_GAPS} Take out the other spaces."
                )
