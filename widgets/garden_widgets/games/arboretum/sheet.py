"""A score sheet as a grid of numbers."""

from collections.abc import Sequence

from htpy import Node, b, s, span, table, tbody, td, tfoot, th, thead, tr

from garden_engines.arboretum.garden import points
from garden_engines.arboretum.scoring import Contest, Sheet
from garden_widgets.drawing.svg import icon
from garden_widgets.games.arboretum import art


def species_heading(species: str) -> Node:
    return th(scope="row")[icon(art.tree(species, 0.4), 17, 17), species.title()]


def grid(
    sheet: Sheet, names: Sequence[str], species: Sequence[str], done: int, marked: bool = False
) -> Node:
    """The first `done` species are filled in, and the last of them may be marked."""
    contests, seats = [sheet.contest(kind) for kind in species], range(len(names))
    rows = (
        tr(class_="go-now" if n == done and marked else None)[
            species_heading(contest.species),
            (td[n <= done and _cell(contest, seat)] for seat in seats),
        ]
        for n, contest in enumerate(contests, 1)
    )
    totals = (sum(contest.points[seat] for contest in contests[:done]) for seat in seats)
    return table(".go-figures")[
        thead[tr[th(scope="col")["Species"], (th(scope="col")[name] for name in names)]],
        tbody[rows],
        tfoot[
            tr[
                th(scope="row")["Total" if done >= len(species) else "So far"],
                (td[str(total)] for total in totals),
            ]
        ],
    ]


def _cell(contest: Contest, seat: int) -> Node:
    worth = str(points(contest.paths[seat]))
    if seat in contest.rights:
        return b[worth]
    return [s[worth], span(".go-unseen")[" not scored"]] if contest.paths[seat] else "·"
