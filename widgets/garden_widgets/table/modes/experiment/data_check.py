"""How real data was read, for the user to check and correct before it is used."""

from collections.abc import Mapping

import htpy as h

from garden_engines.checks import listed, quoted
from garden_engines.experiments.real_data import roles
from garden_engines.experiments.real_data.observed import Observed, Reading
from garden_engines.experiments.real_data.rows import Row
from garden_widgets.drawing.svg import icon
from garden_widgets.kit import commands as do
from garden_widgets.kit.controls import command, link, segments
from garden_widgets.kit.presenter import Label

_MOST_COLUMNS, _MOST_CELLS, _MOST_LINES, _LONGEST_CELL = 60, 6, 8, 60
_LINES_AT_EACH_END = 50


def data_check(reading: Reading, labels: Mapping[str, Label]) -> h.Node:
    observed, table = reading.observed, reading.table
    names = _role_names(reading, labels)
    return [
        _counts(observed, labels) if observed else _problem(reading),
        _first_line(reading),
        bool(reading.roles)
        and h.div[
            h.h3["Rows, since the table lies on its side" if table.on_its_side else "Columns"],
            h.ul(".go-columns")[
                (_column(reading, n, names) for n in range(min(table.width, _MOST_COLUMNS)))
            ],
            table.width > _MOST_COLUMNS
            and h.p(".go-note")[f"{table.width - _MOST_COLUMNS:,} more columns are not shown."],
        ],
        _leave_out(reading),
        _passed_over(reading),
        h.div(".go-actions")[
            observed is not None
            and command(do.USE_DATA, style="go-main")[f"Use {_trials(observed.results.trials)}"],
            command(do.DIALOG, "data", style="go-button")["Change the text"],
        ],
    ]


def in_brief(observed: Observed, labels: Mapping[str, Label]) -> str:
    results = observed.results
    if unit := results.question.unit:
        values = [value for histogram in results.histograms.values() for value in histogram]
        return f"{_trials(results.trials)}, from {min(values):,} to {max(values):,} {unit}"
    return listed(f"{results.count(o):,.0f} × “{label.text}”" for o, label in labels.items())


def _trials(count: int) -> str:
    return "1 trial" if count == 1 else f"{count:,} trials"


def _counts(observed: Observed, labels: Mapping[str, Label]) -> h.Node:
    results, names = observed.results, len(observed.groups)
    whose = f", under {names:,} names" if names > 1 else ""
    if results.question.unit:
        return h.p(".go-finding", role="status")[f"Read as {in_brief(observed, labels)}{whose}."]
    counts = (
        h.li[
            icon(label.art, 40, 28) if label.art else None,
            h.b[f"{results.count(o):,.0f}"],
            label.text,
        ]
        for o, label in labels.items()
    )
    return h.div(".go-finding", role="status")[
        h.p[f"Read as {_trials(results.trials)}{whose}. Are these your counts?"],
        h.ul(".go-shares", style="--share: 76px")[counts],
    ]


def _problem(reading: Reading) -> h.Node:
    words: h.Node = reading.problem[:1].upper() + reading.problem[1:]
    if reading.table.top_is_unclear and roles.UNCLEAR in reading.roles:
        words = "The first line could be headings over counts, or more results. Say which."
    elif roles.UNCLEAR in reading.roles:
        words = [
            "This can be read in more than one way. Say what each marked column holds. ",
            link(do.ALL_RESULTS, "", "They all hold results"),
        ]
    elif line := reading.refused_line:
        passable = not reading.table.on_its_side
        words = [words, " ", passable and link(do.SKIP_LINE, str(line), f"Leave out line {line}")]
    return h.p(".go-notice.go-notice-refusal", role="alert")[words]


def _first_line(reading: Reading) -> h.Node:
    table, headed = reading.table, reading.data.corrections.headed
    if table.heading:
        in_doubt = not table.on_its_side and any(map(reading.words.reads, table.heading.cells))
    else:
        in_doubt = table.width > 1 and len(table.body) > 1 and table.body[0].form == "cells"
    if headed is None and not (reading.problem and in_doubt):
        return None
    as_headings = table.heading if headed is None else headed
    chosen = "headings" if as_headings else "" if table.top_is_unclear else "results"
    options = {"headings": "Headings", "results": "Results"}
    return h.div(".go-row")[
        "The first line holds", segments(do.FIRST_LINE, "The first line holds", options, chosen)
    ]


def _role_names(reading: Reading, labels: Mapping[str, Label]) -> dict[str, str]:
    words = reading.words
    parts = [f"The {die.name}" for die in words.dice] or [
        f"Score of {label.text}" for label in labels.values()
    ]
    names = {
        roles.RESULT: "Results",
        roles.COUNT: "Count of the row’s result",
        roles.NAME: "Names",
        roles.UNUSED: "Not used",
        **{roles.part(n): name for n, name in enumerate(parts)},
    }
    for outcome in words.outcomes:
        # With ordinary dice, an outcome is the number that was rolled.
        name = outcome if reading.data.numbered or outcome not in labels else labels[outcome].text
        names[roles.counts_of(outcome)] = f"Count of “{name}”"
    return {role: names[role] for role in roles.possible_roles(words)}


def _column(reading: Reading, column: int, names: Mapping[str, str]) -> h.Node:
    table, role = reading.table, reading.roles[column]
    if not (cells := table.column(column)):
        return None
    title = table.title(column)[:_LONGEST_CELL] or f"Column {column + 1}"
    some = " · ".join(cell[:_LONGEST_CELL] for cell in cells[:_MOST_CELLS])
    options = {roles.UNCLEAR: "Choose…", **names} if role == roles.UNCLEAR else names
    return h.li(class_={"go-unclear": role == roles.UNCLEAR, "go-unused": role == roles.UNUSED})[
        h.div[h.b[title], h.small[some, " …" if cells[_MOST_CELLS:] else ""]],
        h.span(".go-choose")[
            h.select(data_do=do.ROLE.name, aria_label=f"What {title} holds")[
                (
                    h.option(value=f"{column} {each}", selected=each == role)[name]
                    for each, name in options.items()
                )
            ]
        ],
    ]


def _leave_out(reading: Reading) -> h.Node:
    """A line may be read without fault, and still not belong."""
    rows = [*{row.line: row for row in reversed(reading.table.body)}.values()][::-1]
    if reading.table.on_its_side or not rows[1:]:
        return None
    del rows[_LINES_AT_EACH_END:-_LINES_AT_EACH_END]
    return h.label(".go-choose")[
        "Leave out",
        h.select(data_do="skip_line", aria_label="Leave out a line")[
            h.option(value=0, selected=True, disabled=True)["Choose a line…"],
            (h.option(value=row.line)[f"{row.line}: {quoted(row.text)}"] for row in rows),
        ],
    ]


def _passed_over(reading: Reading) -> h.Node:
    table, own = reading.table, reading.data.corrections.skipped

    def entry(row: Row) -> h.Node:
        undo = row.line in own and link(do.KEEP_LINE, str(row.line), "Read it after all")
        return h.li[f"Line {row.line}: {quoted(row.text)} ", undo]

    # The user's own come first, so that each can be taken back.
    rows = sorted([*table.passed_over, *table.totals], key=lambda r: (r.line not in own, r.line))
    shown = max(_MOST_LINES, len(own))
    return (
        bool(rows)
        and h.div[
            h.h3["Not counted"],
            h.ul(".go-note")[
                map(entry, rows[:shown]),
                bool(rows[shown:]) and h.li[f"And {len(rows) - shown:,} more."],
            ],
        ]
    )
