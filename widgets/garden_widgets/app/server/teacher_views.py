"""What the teacher's page and the projector show."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import quote

import htpy as h
import segno
from markupsafe import Markup
from tornado.web import RequestHandler

from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.server.plain_pages import form
from garden_widgets.app.server.sending import page_name
from garden_widgets.app.server.site import Site
from garden_widgets.classroom import register
from garden_widgets.classroom.names import spaced
from garden_widgets.classroom.pool import Pool, in_order
from garden_widgets.classroom.report import Audience, report
from garden_widgets.teaching.lessons import TOPICS
from garden_widgets.teaching.model.wording import several

_NOWHERE = "No lesson or game open"


def menu(asking: RequestHandler, group: register.Class) -> h.Node:
    here = f"/teacher/{group.id}"
    return h.nav(aria_label="Teacher")[
        h.a(href=f"{here}/projector", target="projector")["Projector"],
        h.a(href=f"{here}/export.csv")["Export CSV"],
        h.a(href="/teacher/papers")["Guides and keys"],
        h.a(href="/pool")["Pool files"],
        form(asking, here, h.button(name="do", value="sign-out")["Sign out"]),
    ]


def controls(asking: RequestHandler, group: register.Class) -> h.Node:
    """Outside the live part, so that nothing is changed under the teacher's hand."""
    here, others = f"/teacher/{group.id}", [each for each in register.classes() if each != group]
    managing = h.details(".manage")[
        h.summary["Classes"],
        h.div(".card")[
            bool(others)
            and h.p(".row")[
                "Other classes:", (h.a(href=f"/teacher/{each.id}")[each.name] for each in others)
            ],
            form(
                asking,
                here,
                h.label[
                    "Name of a new class ",
                    h.input(name="name", maxlength=register.LONGEST_CLASS_NAME),
                ],
                h.button(name="do", value="new")["Open it"],
                class_="row",
            ),
            form(
                asking,
                here,
                h.label[
                    f"To delete this class and all its work for good, type {group.code} ",
                    h.input(name="code", autocomplete="off"),
                ],
                h.button(".danger", name="do", value="delete")["Delete it"],
                class_="row",
            ),
        ],
    ]
    return h.div(".title")[h.h1[group.name], managing]


def overview(
    asking: RequestHandler,
    site: Site,
    group: register.Class,
    pools: Mapping[str, Pool],
    chosen: Pool | None,
) -> h.Node:
    students = register.students(group)
    places = _places(site, students, pools)
    rows = (
        h.li[h.b[several(len(names), "student")], h.span[place, h.small[" ", ", ".join(names)]]]
        for place, names in places.items()
    )
    codes = (h.li[each.nickname, " ", h.code[spaced(each.code)]] for each in students)
    top = h.div(".cards")[
        h.section(".card")[_invitation(site, group)],
        h.section(".card")[
            h.h2[f"{len(students)} joined"],
            h.ul(".places")[rows]
            if students
            else h.p(".quiet")["Show the projector page, so that they can see the code."],
            bool(students) and h.details[h.summary["Their own codes"], h.ul(".codes")[codes]],
        ],
    ]
    pool = chosen or _busiest(pools, site, group)
    topics = [
        bool(chosen) and h.a(href=f"/teacher/{group.id}")["Follow the class"],
        (
            h.a(href=f"?topic={quote(each.topic)}", aria_current="true" if each is pool else None)[
                each.title
            ]
            for each in in_order(pools.values())
        ),
    ]
    others = any(each is not pool for each in pools.values())
    return [
        top,
        others and h.nav(".topics", aria_label="Results")[topics],
        [
            h.div(".title")[h.h2[pool.title], _showing(asking, group, pool, pools)],
            h.div(data_key=pool.topic)[report(pool, Audience())],
        ]
        if pool
        else h.p(".quiet")["Results of what the class is doing will appear here."],
    ]


def _busiest(pools: Mapping[str, Pool], site: Site, group: register.Class) -> Pool | None:
    """What most students have open, and of those what was sent. With nobody here, the latest."""
    here = [page.visit for page in site.pages if page.visit.class_id == group.id]
    if not here:
        return next(iter(pools.values()), None)

    def at_it(pool: Pool) -> int:
        who = pool.works.keys() | pool.runs.keys()
        return sum(visit.address == pool.address and visit.nickname in who for visit in here)

    return max(
        filter(at_it, in_order(pools.values())),
        key=lambda pool: (at_it(pool), pool.address == group.address, pool.topic == group.shown),
        default=None,
    )


def _showing(
    asking: RequestHandler, group: register.Class, pool: Pool, pools: Mapping[str, Pool]
) -> h.Node:
    state = "hide" if not group.shown else "show-theory" if group.with_theory else "show"
    other = pools.get(group.shown) if group.shown != pool.topic else None
    options = {"hide": "Nothing", "show": "These pictures", "show-theory": "With the answers"}
    return form(
        asking,
        asking.request.uri or "",
        h.input(type="hidden", name="topic", value=pool.topic),
        h.span[
            "Students and the projector see", f" “{other.title}”. Change to" if other else None, ":"
        ],
        (
            h.button(
                name="do", value=order, aria_pressed=str(order == state and not other).lower()
            )[words]
            for order, words in options.items()
        ),
        class_="row showing",
        data_key=pool.topic,
    )


def _places(
    site: Site, students: list[register.Student], pools: Mapping[str, Pool]
) -> dict[str, list[str]]:
    """Each student is counted once, at the page that they opened last."""
    latest = {page.visit.student: page.visit.address for page in site.pages}
    places = defaultdict[tuple[int, int, str], list[str]](list)
    for student in students:
        address = latest.get(student.id, "")
        key = ([*PAGES, ""].index(address), 0, page_name(address) if address else _NOWHERE)
        for pool in pools.values():
            outline, work = pool.outline, pool.works.get(student.nickname)
            if outline and work and address == f"lesson/{outline.number}" and outline.steps:
                step = min(work.step, len(outline.steps) - 1)
                key = (key[0], step, f"Lesson {outline.number} · {outline.steps[step]}")
                break
        places[key].append(student.nickname)
    return {key[2]: names for key, names in sorted(places.items())}


def _invitation(site: Site, group: register.Class) -> h.Node:
    assert site.classroom
    address = site.classroom.address
    return h.div(".invitation")[
        h.div[
            h.p["Go to"],
            h.p(".link")[address.removeprefix("http://").rstrip("/")],
            h.p["and type the code"],
            h.p(".code")[group.code],
        ],
        h.div(".qr", role="img", aria_label="A QR code of the link")[
            _qr(f"{address}join/{group.code}")
        ],
    ]


@lru_cache(maxsize=8)
def _qr(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff"))


def projected(site: Site, group: register.Class, pool: Pool | None) -> h.Node:
    """No names, and no answers until the teacher says so."""
    joined = f"{len(register.students(group))} joined"
    if pool is None:
        return [h.h1["Join the class"], _invitation(site, group), h.p(".joined")[joined]]
    assert site.classroom
    late = (
        f"{site.classroom.address.removeprefix('http://').rstrip('/')} · code {group.code} · "
        f"{joined}"
    )
    return [
        h.div(".title")[h.h1[pool.title], h.p[late]],
        h.h2(".unseen")["Pictures"],
        report(pool, Audience(bool(group.with_theory), names=False)),
    ]


def papers() -> h.Node:
    def links(number: int) -> h.Node:
        name = f"lesson-{number:02}"
        paths = {
            "Worksheet": f"worksheets/{name}",
            "Guide": f"teacher/{name}-guide",
            "Key": f"teacher/{name}-key",
        }
        return (
            h.td[h.a(href=f"/teacher/papers/{path}.html")[words]] for words, path in paths.items()
        )

    rows = (
        h.tr[h.th(scope="row")[page_name(f"lesson/{t.number}")], links(t.number)] for t in TOPICS
    )
    return [
        h.h1["Worksheets, guides and keys"],
        h.p[
            "Open one, and print it from your browser. ", h.a(href="/teacher")["Back to the class"]
        ],
        h.div(".card")[h.table(".questions.papers")[h.tbody[rows]]],
    ]
