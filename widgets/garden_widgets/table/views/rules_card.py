"""A game's rules card: a file that stands alone, and prints on one page of A4 or Letter."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from garden_engines.checks import listed
from garden_engines.clauses import Clause
from garden_engines.errors import BadInput
from garden_engines.game import AnyGame
from garden_widgets.drawing.svg import icon, to_svg
from garden_widgets.kit.assets import CARD_STYLES, styles
from garden_widgets.kit.controls import MEANINGS, html
from garden_widgets.kit.games import presenter_of
from garden_widgets.kit.rules_card import ART_SIZE, Figure, Part, Point, RulesCard

_SIGNS = {"ruling": "†", "published": "‡"}
_BESIDE_BELOW = 2.5
"""A figure lies beside its words unless it is this many times as wide as it is high."""


def file_of(game: AnyGame) -> tuple[str, str]:
    """Its name and its text."""
    presenter = presenter_of(game)
    if presenter.rules_card is None:
        raise BadInput(f"{presenter.title} has no rules card.")
    card = presenter.rules_card(game)
    assumed = (*card.always_assumed, *game.assumptions)
    page = h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.meta(name="viewport", content="width=device-width, initial-scale=1"),
            h.title[f"{presenter.title}, {presenter.edition}: rules card · Garden Odds"],
            h.style[Markup(styles(*CARD_STYLES))],
        ],
        h.body(style=f"font-size: {card.type_size}px")[
            h.header[
                h.div[
                    h.h1[presenter.title],
                    h.p(".facts")[card.facts, " · a Garden Odds rules card"],
                    h.p(".aim")[h.b["The aim. "], card.aim],
                ],
                to_svg(card.cover),
            ],
            h.main[(_part(part, assumed) for part in card.parts)],
            _footer(card, assumed),
        ],
    ]
    return f"{game.name}-rules.html", html(page)


def _part(part: Part, assumed: Sequence[Clause]) -> h.Node:
    figure = part.figure
    beside = figure is not None and figure.scene.width < _BESIDE_BELOW * figure.scene.height
    points = (h.ol if part.form == "steps" else h.ul)(class_=part.form)
    return h.section(class_={"half": part.half, "beside": beside})[
        h.h2[part.title],
        _figure(figure, assumed) if figure else None,
        points[(_point(point, assumed) for point in part.points)],
    ]


def _figure(figure: Figure, assumed: Sequence[Clause]) -> h.Node:
    caption = figure.caption and h.figcaption[figure.caption, _mark(figure.clause, assumed)]
    return h.figure[to_svg(figure.scene), caption]


def _point(point: Point, assumed: Sequence[Clause]) -> h.Node:
    return h.li[
        icon(point.art, ART_SIZE, ART_SIZE),
        h.p[h.b[point.lead], " ", point.text, _mark(point.clause, assumed)],
    ]


def _mark(clause: Clause, assumed: Sequence[Clause]) -> h.Node:
    if clause in assumed:
        return [" ", h.mark["assumed"]]
    return clause.source in _SIGNS and h.span(".sign")[_SIGNS[clause.source]]


def _footer(card: RulesCard, assumed: Sequence[Clause]) -> h.Node:
    used = {point.clause.source for part in card.parts for point in part.points}
    return h.footer[
        bool(assumed)
        and h.p[
            h.mark["assumed"],
            f" We had to choose {listed(clause.title for clause in assumed)}. Your box may differ.",
        ],
        h.p[(f"{sign} {MEANINGS[source]} " for source, sign in _SIGNS.items() if source in used)],
    ]
