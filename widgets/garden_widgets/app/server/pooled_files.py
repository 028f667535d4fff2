"""The report on handed-in files, for the page and for the `pool` command."""

from collections.abc import Sequence
from urllib.parse import quote

import htpy as h

from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.pool import Pool
from garden_widgets.classroom.report import Audience, report
from garden_widgets.teaching.model.wording import several


def pooled_files(pools: Sequence[Pool], remarks: Sequence[str]) -> h.Node:
    data = f"data:text/csv;charset=utf-8,{quote(pools_csv(pools))}"
    return [
        bool(remarks)
        and h.div(".problem", role="alert")[
            h.b[f"Left out: {several(len(remarks), 'file')}"],
            h.ul[(h.li[each] for each in remarks)],
        ],
        bool(pools)
        and h.p[h.a(href=data, download="garden-odds-answers.csv")["Download it all as CSV"]],
        (
            [
                h.h2[pool.title, " ", h.small[several(len(pool.works), "student")]],
                report(pool, Audience()),
            ]
            for pool in pools
        ),
    ]
