"""The report on handed-in files, for the page and for the `pool` command."""

from collections.abc import Sequence
from urllib.parse import quote

import htpy as h

from garden_engines.checks import listed
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.grid import Grid
from garden_widgets.classroom.markbook import markbook
from garden_widgets.classroom.markbook_view import markbook_cards
from garden_widgets.classroom.one_student import anchor, their_work
from garden_widgets.classroom.pool import Pool, began_alike
from garden_widgets.classroom.report import Audience, report
from garden_widgets.kit.notation import several

_SHARED = (
    "Different work on one topic came in under the same name: {}. Each file with that name has a "
    "row of its own. To match them up, have those students download again with their full names."
)


def pooled_files(pools: Sequence[Pool], remarks: Sequence[str]) -> h.Node:
    book, shared = markbook(pools), [*pools[0].shared_names] if pools else []
    left_out = h.div(".problem", role="alert")[
        h.b[f"Left out: {several(len(remarks), 'file')}"], h.ul[(h.li[each] for each in remarks)]
    ]
    downloads = h.p(".row")[
        _download(pools_csv(pools), "answers")["Download it all as CSV"],
        _download(book.csv(), "markbook")["Download the markbook"],
    ]
    return [
        bool(remarks) and left_out,
        bool(shared) and h.p(".problem")[_SHARED.format(listed(shared))],
        (h.p(".problem")[words] for words in began_alike(pools)),
        bool(pools) and [downloads, markbook_cards(book)],
        (
            [
                h.h2[pool.title, " ", h.small[several(len(pool.works), "student")]],
                _each_student(pool),
                report(pool, Audience()),
            ]
            for pool in pools
        ),
    ]


def _download(text: str, name: str) -> h.Element:
    return h.a(
        href=f"data:text/csv;charset=utf-8,{quote(text)}", download=f"garden-odds-{name}.csv"
    )


def _each_student(pool: Pool) -> h.Node:
    """Nothing is kept here, so a student's work is on the page already, and pops up."""

    def id_of(who: str) -> str:
        return anchor(f"{pool.topic} {who}")

    def opener(who: str, item: str) -> h.Element:
        return h.button(type="button", popovertarget=id_of(who))

    sheets = (
        h.div(".items", id=id_of(who), popover=True, role="dialog", aria_label=who)[
            h.div(".title")[h.h2[who], opener(who, "")["Close"]], their_work(pool, work)
        ]
        for who, work in pool.works.items()
    )
    return [Grid().of(pool, opener), sheets]
