"""What each column is for. A role is proposed only where no other is likely; the rest are asked."""

import re

from garden_engines.experiments.real_data.headings import (
    could_head_counts,
    counted_by,
    is_date,
    kind_of,
    meaning,
)
from garden_engines.experiments.real_data.rows import counts_up, is_count
from garden_engines.experiments.real_data.table import Table
from garden_engines.experiments.real_data.vocabulary import NUMBER_WORDS, Vocabulary

RESULT, COUNT, NAME, UNUSED, UNCLEAR = "result", "count", "name", "unused", ""

_NUMBER = re.compile(r"[\d.,/%| ]+")


def counts_of(outcome: str) -> str:
    """The role of a column that says how often one outcome came up."""
    return f"{COUNT} {outcome}"


def part(index: int) -> str:
    """The role of a column with one die's face, or one seat's score."""
    return f"{RESULT} {index}"


def possible_roles(words: Vocabulary) -> list[str]:
    parts = range(words.per_trial) if 1 < words.per_trial <= 4 else ()
    return [RESULT, *map(part, parts), COUNT, *map(counts_of, words.outcomes), NAME, UNUSED]


def proposed_roles(table: Table, words: Vocabulary) -> list[str]:
    roles = {n: UNUSED for n in range(table.width) if not table.column(n)}
    if table.top_is_unclear:
        return [roles.get(n, UNCLEAR) for n in range(table.width)]
    for decide in _by_heading, _by_numbering, _by_text, _by_results:
        roles |= decide(table, words, roles)
    return [_unless_in_doubt(table, words, n, roles[n]) for n in range(table.width)]


def _unless_in_doubt(table: Table, words: Vocabulary, column: int, role: str) -> str:
    """Small counts look just like a die's faces, so a heading that speaks of counts is heeded."""
    title, cells = table.title(column), table.column(column)
    if role != RESULT or not all(map(is_count, cells)):
        return role
    if outcome := counted_by(title, words):
        return counts_of(outcome)
    return UNCLEAR if could_head_counts(title, words) else role


def _undecided(table: Table, roles: dict[int, str]) -> list[int]:
    return [n for n in range(table.width) if n not in roles]


def _by_heading(table: Table, words: Vocabulary, roles: dict[int, str]) -> dict[int, str]:
    titles = {n: table.title(n) for n in _undecided(table, roles) if table.title(n)}
    every = enumerate(table.heading.cells if table.heading else ())
    counted = {n: each for n, title in every if (each := counted_by(title, words))}
    meanings = {n: meaning(title) for n, title in titles.items()}
    named = dict.fromkeys([n for n in titles if meanings[n] == "name"][:1], NAME)
    if len(counted) > 1:
        # A misspelt outcome's counts must not be lost among the columns that are not used.
        complete = set(counted.values()) == set(words.outcomes)
        spare = (n for n in titles if complete or meanings[n] in ("total", "derived"))
        return dict.fromkeys(spare, UNUSED) | named | {n: counts_of(o) for n, o in counted.items()}
    counts = [n for kind in ("count", "tally") for n in titles if meanings[n] == kind]
    found = dict.fromkeys((n for n in titles if meanings[n] == "derived"), UNUSED)
    found |= dict.fromkeys(counts, UNUSED) | dict.fromkeys(counts[:1], COUNT) | named
    if table.width == 1:
        return {}
    for patterns in _own_headings(words):
        own = [
            n for each in patterns for n in titles if re.fullmatch(each, titles[n], re.IGNORECASE)
        ]
        if len(own) == len(patterns) > 0:
            return found | {n: part(i) if own[1:] else RESULT for i, n in enumerate(own)}
    return found | {n: RESULT for n in titles if meanings[n] == "result"}


def _own_headings(words: Vocabulary) -> list[list[str]]:
    """Patterns for the columns of this very question, in the order of a trial."""
    if unit := words.question.unit:
        seats = [rf"(seat|player) {seat}\b.*" for seat in words.question.outcomes]
        return [seats if seats[1:] else [rf"(?!.*\b(no|number) of games)(.* )?({unit}|length)\b.*"]]
    return [[f"{die.name.split()[0]}( die| dice)?" for die in words.dice]]


def _by_numbering(table: Table, words: Vocabulary, roles: dict[int, str]) -> dict[int, str]:
    """A first column that counts the rows, unless it could just as well list the outcomes."""
    first, *others = _undecided(table, roles) or [0]
    cells = table.column(first)
    if first in roles or not counts_up(cells) or not (table.heading or cells[1:]):
        return {}
    if data := [n for n, role in roles.items() if role.startswith((RESULT, f"{COUNT} "))]:
        return {first: UNUSED} if first < min(data) else {}
    if not others or COUNT in roles.values():
        return {}
    headed = table.heading and meaning(table.title(first)) == "number"
    no_counts = not all(is_count(cell) for n in others for cell in table.column(n))
    certain = (
        not all(map(words.reads, cells))
        or (headed and (words.question.unit or others[1:]))
        or (table.heading and no_counts)
    )
    return {first: UNUSED} if certain else {}


def _by_text(table: Table, words: Vocabulary, roles: dict[int, str]) -> dict[int, str]:
    """Columns with no result or count in them: dates, names and remarks."""
    found: dict[int, str] = {}
    undecided = _undecided(table, roles)
    with_results = [n for n in undecided if any(map(words.reads, table.column(n)))]
    kinds = {kind_of(table.title(n)) for n in with_results} - {""}
    labelled = any(row.form != "cells" for row in table.body)
    for n in undecided if table.width > 1 else ():
        cells = table.column(n)
        if kind_of(table.title(n)) == "date" or all(is_date(cell, words) for cell in cells):
            found[n] = UNUSED
        elif (
            n in with_results
            or kind_of(table.title(n)) in kinds
            or all(map(_NUMBER.fullmatch, cells))
            or any(map(words.is_misspelt, cells[:20]))
        ):
            continue
        elif n == min(set(undecided) - set(found)) and NAME not in {
            *roles.values(),
            *found.values(),
        }:
            if table.heading or labelled or table.body[1:]:
                found[n] = NAME
        elif table.title(n):
            found[n] = UNUSED
    return found


def _by_results(table: Table, words: Vocabulary, roles: dict[int, str]) -> dict[int, str]:
    rest = _undecided(table, roles)
    results = [n for n, role in roles.items() if role.startswith(RESULT)]
    if any(role.startswith(f"{COUNT} ") for role in roles.values()):
        return dict.fromkeys(rest, UNCLEAR)
    if results:
        return {n: _beside_results(table, words, roles, results[0], n) for n in rest}
    if len(rest) == 2 and COUNT not in roles.values() and (pair := _as_tally(table, words, *rest)):
        return dict(zip(rest, pair, strict=True))
    readable = [n for n in rest if any(map(words.reads, table.column(n)))]
    if not table.heading and rest[1:] and COUNT not in roles.values():
        first = table.column(rest[0])
        if first[1:] and counts_up(first):  # Too few lines to tell their numbers from results.
            return dict.fromkeys(rest, RESULT) | {rest[0]: UNCLEAR}
    if not table.heading or not rest[1:]:
        return dict.fromkeys(rest, RESULT)
    if COUNT in roles.values() and len(readable) == 1:
        return dict.fromkeys(rest, UNUSED) | {readable[0]: RESULT}
    kinds = {kind_of(table.title(n)) for n in rest if n < len(table.heading.cells)}
    return dict.fromkeys(rest, RESULT if len(kinds) <= words.per_trial else UNCLEAR)


def _beside_results(
    table: Table, words: Vocabulary, roles: dict[int, str], results: int, column: int
) -> str:
    """A heading has said where the results are. Is this column their counts?"""
    cells, title = table.column(column), table.title(column)
    numbers = all(map(_NUMBER.fullmatch, cells))
    if not title:
        return UNCLEAR if numbers else RESULT
    names = [n for n, role in roles.items() if role == NAME]
    keys = [(*map(row.cell, names), row.cell(results)) for row in table.body]
    each_once = len(set(keys)) == len(keys) > len({key[:-1] for key in keys})
    if not (numbers and each_once) or COUNT in roles.values() or roles[results] != RESULT:
        return UNUSED
    return COUNT if meaning(title) == "total" and all(map(is_count, cells)) else UNCLEAR


def _as_tally(table: Table, words: Vocabulary, left: int, right: int) -> tuple[str, str] | None:
    """Two columns that are, or may be, results and their counts. None if they are not."""
    pairs = [(row.cell(left), row.cell(right)) for row in table.body if row.cell(right)]
    labels, numbers = zip(*pairs, strict=True)
    only_counts = all(map(is_count, numbers)) and not all(map(words.reads, numbers))
    like_counts = all(is_count(n) or n.casefold() in NUMBER_WORDS for n in numbers)
    if any(row.form != "cells" for row in table.body):
        worded = [(label, n) for label, n in pairs if words.reads(label) and not is_count(label)]
        # One letter may be an initial. A longer label is taken for a name only if the user says so.
        if only_counts or any(is_count(n) or label[1:] for label, n in worded):
            return RESULT, COUNT
        if not (like_counts and (all(map(is_count, numbers)) or all(map(words.reads, labels)))):
            return NAME, RESULT
        return (UNCLEAR, UNCLEAR) if counts_up(labels) else (RESULT, COUNT)
    # No die's face can follow "Yes", which is a whole trial by itself.
    whole = words.per_trial > 1 and all(words.is_an_outcome(label) for label in labels)
    if (only_counts and not words.reads("1")) or (whole and all(map(is_count, numbers))):
        return RESULT, COUNT
    alike = kind_of(table.title(left)) == kind_of(table.title(right)) != ""
    distinct = len(set(labels)) == len(labels) > 1
    if words.per_trial > 1 or alike or not (distinct and like_counts):
        return None
    if only_counts and (table.heading or len(labels) == len(words.outcomes)):
        return RESULT, COUNT
    rising = list(labels) == sorted(labels, key=lambda label: label.zfill(9))
    return (UNCLEAR, UNCLEAR) if rising or words.outcomes else None
