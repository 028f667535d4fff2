"""What the projector shows. It has no names, and no answers until the teacher says so."""

from math import ceil, sqrt

import htpy as h
from markupsafe import Markup
from tornado.httputil import url_concat
from tornado.web import RequestHandler

from garden_widgets.app.server.asking import spread
from garden_widgets.app.server.site import Site
from garden_widgets.app.server.teacher_views import invitation, short_address
from garden_widgets.classroom import leading, polls, register
from garden_widgets.classroom.report import RoomReport
from garden_widgets.kit.notation import several
from garden_widgets.teaching.notebook.prose import with_maths

_AT_A_TIME = 2
"""Pictures. With more, their labels could not be read from the back of a room."""


def projected(
    asking: RequestHandler, site: Site, group: register.Class, shown: RoomReport | None
) -> h.Node:
    joined, chosen = f"{len(register.students(group))} joined", leading.projected(group)
    late = h.p[f"{group.name} · {short_address(site)}{group.code} · {joined}"]
    if chosen.quotes:
        texts = [quote.text for quote in chosen.quotes]
        return [
            h.h1[with_maths(chosen.quotes[-1].prompt)],
            h.div(".quotes", style=f"--fits: {_type_size(texts):.2f}vh")[
                (h.blockquote(".card")[text] for text in texts)
            ],
        ]
    if (poll := polls.latest(group)) and (poll.open or chosen.replies):
        given = polls.replies(group, poll)
        picture = (
            spread(poll, given, named=False)
            if chosen.replies
            else h.ul[(h.li[each] for each in poll.options)]
        )
        return [
            h.div(".title")[h.h1[poll.text], late],
            h.div(".cards")[h.section(".card.poll")[h.h2[several(len(given), "answer")], picture]],
        ]
    if shown is None:
        return [h.h1[f"Join {group.name}"], invitation(site, group), h.p(".joined")[joined]]
    return [
        h.div(".title")[h.h1[shown.pool.title], _pages(asking, shown.pictures), late],
        h.h2(".unseen")["Pictures"],
        shown.seen_by(""),
    ]


def _type_size(texts: list[str]) -> float:
    """In hundredths of the screen's height. Each has as much room as the longest needs."""
    letters = max(len(text) + 40 * text.count("\n") for text in texts)
    return 120 / sqrt(max(letters, 1) * (len(texts) if len(texts) < 3 else 4))


def _pages(asking: RequestHandler, pictures: int) -> h.Node:
    pages = {str(n): n for n in range(1, ceil(pictures / _AT_A_TIME) + 1)}
    if len(pages) < 2:
        return None
    here = pages.get(asking.get_query_argument("page", ""), 1)
    only = {"only": ""} if "only" in asking.request.arguments else {}
    first, last = _AT_A_TIME * (here - 1) + 1, _AT_A_TIME * here
    links = (
        h.a(
            href=url_concat(asking.request.path, {**only, "page": name}),
            aria_current="true" if n == here else None,
        )[name]
        for name, n in pages.items()
    )
    hiding = (
        f".projector .cards > .card:not(:nth-child(n+{first}):nth-child(-n+{last})) "
        f"{{ display: none; }}"
    )
    return h.nav(".topics", aria_label="Pictures")["Pictures:", links, h.style[Markup(hiding)]]
