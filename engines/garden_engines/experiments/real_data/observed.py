"""Real results, typed or uploaded, and how well the model fits them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

import numpy as np

from garden_engines.checks import inside, listed, quoted
from garden_engines.errors import BadInput
from garden_engines.experiments.real_data import roles as role
from garden_engines.experiments.real_data.headings import could_be_everyone, could_hold_results
from garden_engines.experiments.real_data.rows import Row, is_count, read_count, rows_of
from garden_engines.experiments.real_data.table import table_of
from garden_engines.experiments.real_data.vocabulary import Vocabulary
from garden_engines.trials.question import Question, Theory
from garden_engines.trials.results import Results
from garden_engines.values import Floats

MAX_RESULTS = 100_000
CLASSES = 10_000


@dataclass(frozen=True)
class Corrections:
    """What the user has said of how to read their data."""

    roles: dict[int, str] = field(default_factory=dict)
    """By column, in place of those that are proposed."""
    skipped: frozenset[int] = frozenset()
    """Lines that hold no results."""
    headed: bool | None = None
    """Whether the first line that could hold results is a line of headings."""


@dataclass(frozen=True)
class Data:
    text: str = ""
    numbered: bool = False
    """Ordinary dice were rolled, and 1 to 6 stand for the faces in their order."""
    corrections: Corrections = field(default_factory=Corrections)


@dataclass(frozen=True)
class Observed:
    results: Results
    groups: dict[str, tuple[int, Floats]]
    """By whose they are: how many trials, and each outcome's total."""
    in_order: bool
    """A tally has lost the order."""


class _Entry(NamedTuple):
    line: int
    name: str
    results: list[str]
    times: int = 1


class Reading:
    """How some data is read for a question: its table, its columns' roles, and what they give.

    `labels` gives the outcome that each label on a page stands for.
    """

    def __init__(self, data: Data, question: Question, labels: Mapping[str, str]) -> None:
        self.data, self.words = data, Vocabulary(question, labels, data.numbered)
        said = data.corrections
        self.table = table_of(rows_of(data.text, self.words), self.words, said.skipped, said.headed)
        possible = role.possible_roles(self.words)
        self.roles = [
            chosen if (chosen := said.roles.get(column, "?")) in possible else proposed
            for column, proposed in enumerate(role.proposed_roles(self.table, self.words))
        ]
        self.observed: Observed | None = None
        self.problem = ""
        """Why there are no results, with the mend."""
        self.refused_line: int | None = None
        """The line at fault, if the problem is one line's."""
        try:
            self.observed = self._observed()
        except BadInput as error:
            self.problem = str(error)

    def accepted(self) -> Observed:
        """Raises BadInput if a line cannot be read, or a column's role is unclear."""
        if self.observed is None:
            raise BadInput(self.problem)
        return self.observed

    def _observed(self) -> Observed:
        self._check_roles()
        entries = self._entries()
        self._check_totals()
        self._check_for_a_line_of_totals()
        by_name: dict[str, list[Floats]] = {}
        for line, name, results, times in self._whole_trials(entries):
            self.refused_line = line
            with inside(f"line {line}"):
                by_name.setdefault(name, []).extend([*self.words.trials(results)] * times)
        self.refused_line = None
        groups = {name: np.array(trials) for name, trials in by_name.items() if trials}
        if not groups:
            raise BadInput(
                f"there are no results in it. Write each as {self.words.wanted}, "
                "and put a colon after any name."
            )
        results_of_all = Results(self.words.question, None)
        results_of_all.add(np.concatenate([*groups.values()]))
        return Observed(
            results_of_all,
            {name: (len(values), values.sum(axis=0)) for name, values in groups.items()},
            not self._columns(role.COUNT),
        )

    def _columns(self, kind: str) -> list[int]:
        """Those of a role or of its variants, in the order of a trial's parts."""
        found = [n for n, each in enumerate(self.roles) if each.partition(" ")[0] == kind]
        return sorted(found, key=self.roles.__getitem__)

    def _check_roles(self) -> None:
        table, unclear = self.table, self._columns(role.UNCLEAR)
        if unclear:
            names = [
                quoted(table.title(n)) if table.title(n) else f"column {n + 1}" for n in unclear
            ]
            raise BadInput(
                f"line {(table.heading or table.body[0]).line}: {listed(names[:4])} could hold "
                'results, counts or something else. Put "result" over results, "count" over '
                'counts, and "name" over names or game numbers.'
            )
        counts, results = self.roles.count(role.COUNT), self._columns(role.RESULT)
        if counts and not 0 < len(results) <= self.words.per_trial:
            raise BadInput("counts need one column of results beside them.")
        if not counts and len(alone := self._columns(role.COUNT)) == 1:
            raise BadInput(
                f"line {(table.heading or table.body[0]).line}: "
                f"{quoted(self._title(alone[0]))} counts only one outcome, and the rest are "
                f"unknown. Give a column of counts for each of {listed(self.words.outcomes)}."
            )
        if counts > 2:
            columns = self._columns(role.COUNT)
            numbers = self._numbers(columns)
            for column, own in zip(columns, numbers.T, strict=True):
                if own.any() and (2 * own == numbers.sum(axis=1)).all():
                    raise BadInput(
                        f"{quoted(self._title(column))} is the sum of the other counts. "
                        "Mark it as not used, so that nothing is counted twice."
                    )

    def _title(self, column: int) -> str:
        return self.table.title(column) or f"Column {column + 1}"

    def _name(self, row: Row, columns: list[int]) -> str:
        return " ".join(filter(None, map(row.cell, columns)))

    def _numbers(self, columns: list[int]) -> Floats:
        """A row for each of the table's, with 0 for what is no count."""
        cells = ([row.cell(n) for n in columns] for row in self.table.body)
        return np.array(
            [[read_count(c) if is_count(c) else 0 for c in row] for row in cells], float
        )

    def _entries(self) -> list[_Entry]:
        names, results = self._columns(role.NAME), self._columns(role.RESULT)
        counts = self._columns(role.COUNT)
        entries, total = [], 0
        for row in self.table.body:
            self.refused_line, name = row.line, self._name(row, names)
            with inside(f"line {row.line}"):
                found = [*self._entries_of(row, name, results, counts)]
            total += sum(len(entry.results) * entry.times for entry in found)
            if total > MAX_RESULTS:
                self.refused_line = None
                raise BadInput(f"there are over {MAX_RESULTS:,} results. Use a part of them.")
            entries += found
        return entries

    def _entries_of(
        self, row: Row, name: str, columns: list[int], counts: list[int]
    ) -> Iterator[_Entry]:
        words, groups = self.words, [n for n in counts if self.roles[n] == role.COUNT]
        results = [result for column in columns for result in words.read(row.cell(column))]
        for column in counts:
            count, outcome = read_count(row.cell(column)), self.roles[column].partition(" ")[2]
            if outcome:
                yield _Entry(row.line, name, [outcome], count)
            elif results and column >= len(row.cells):
                raise BadInput(f"{quoted(row.text)} has no count. Give it one, or 0.")
            elif len(results) != words.size_of_trial(results) and (results or count):
                raise BadInput(f"{quoted(row.text)} should be one result, and then its count.")
            elif results:
                whose = f"{name} {self._title(column)}".strip() if groups[1:] else name
                yield _Entry(row.line, whose, results, count)
        if results and not groups:
            yield _Entry(row.line, name, results)
        elif columns and not results:
            elsewhere = any(words.reads(cell) and not is_count(cell) for cell in row.cells)
            if elsewhere or (not is_count(name) and could_hold_results(name, words)):
                raise BadInput(f"{quoted(row.text)} has a result outside the column of results.")

    def _whole_trials(self, entries: list[_Entry]) -> list[_Entry]:
        """Where every line has one die's face, the lines are paired off in order."""
        one_each = all(len(entry.results) == entry.times == 1 for entry in entries)
        if self.words.per_trial == 1 or not one_each or self._columns(role.RESULT)[1:]:
            return entries
        runs = ([*run] for _, run in groupby(entries, lambda entry: entry.name))
        return [run[-1]._replace(results=[entry.results[0] for entry in run]) for run in runs]

    def _check_totals(self) -> None:
        """A total that is not met means that some results are missing, or were misread."""
        rows = sorted([*self.table.body, *self.table.totals], key=lambda row: row.line)
        totals = {row.line for row in self.table.totals}
        for column in self._columns(role.COUNT):
            whole = since_the_last = 0
            for row in rows:
                cell = row.cell(column)
                count = read_count(cell) if is_count(cell) else 0
                if row.line not in totals:
                    whole, since_the_last = whole + count, since_the_last + count
                elif count in (0, whole, since_the_last):
                    since_the_last = 0
                else:
                    self.refused_line = row.line
                    raise BadInput(
                        f"line {row.line}: the total is {count:,}, but the counts above it come "
                        f"to {since_the_last:,}. Check them, and give one for every outcome."
                    )

    def _check_for_a_line_of_totals(self) -> None:
        """Under any name or none, a line that adds up others would count them twice."""
        table, names = self.table, self._columns(role.NAME)
        by_outcome = [n for n in self._columns(role.COUNT) if self.roles[n] != role.COUNT]
        scores = self.words.question.unit and names and role.COUNT not in self.roles
        if not (columns := self._columns(role.RESULT) if scores else by_outcome):
            return
        numbers = self._numbers(columns)
        whole, above, section = numbers.sum(axis=0), np.zeros(len(columns)), np.zeros(len(columns))
        breaks = {row.line + 1 for row in (*table.passed_over, *table.totals)}
        for row, own in zip(table.body, numbers, strict=True):
            section *= row.line not in breaks
            if own.any() and any((own == each).all() for each in (whole - own, above, section)):
                # By chance, two groups may have the same counts, and one game be as long as two.
                by_chance = scores or (numbers == own).all(axis=1).sum() > 1
                if not by_chance or (names and could_be_everyone(self._name(row, names))):
                    self.refused_line = row.line
                    mend = "give it a name" if by_chance else "share its counts between two lines"
                    raise BadInput(
                        f"line {row.line}: {quoted(row.text)} is the sum of other lines. "
                        f"If it is a total, leave it out. If not, {mend}."
                    )
            above, section = above + own, section + own


def as_far_off(results: Results, theory: Theory) -> float:
    """If the model is right, the share of classes with as many trials whose counts would be at
    least this far from it, by Pearson's measure. It is simulated, so small counts do no harm."""
    counts = np.array([results.count(outcome) for outcome in theory])
    chances = np.array([float(chance) for chance in theory.values()])
    if counts[chances == 0].any():
        return 0.0
    counts, chances = counts[chances > 0], chances[chances > 0] / chances.sum()
    classes = np.random.default_rng(0).multinomial(results.trials, chances, CLASSES)
    expected = results.trials * chances
    ours, theirs = (((each - expected) ** 2 / expected).sum(axis=-1) for each in (counts, classes))
    return float(np.mean(theirs >= ours * (1 - 1e-9)))
