"""What the teacher's page shows."""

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
from garden_widgets.classroom.pool import Pool
from garden_widgets.classroom.quizzes import tests_of
from garden_widgets.classroom.results import Topic
from garden_widgets.kit.notation import several
from garden_widgets.teaching.lessons import lesson_name

_LATEST_EXPERIMENTS = 8
_NOWHERE = "No lesson or game open"


def menu(asking: RequestHandler, group: register.Class) -> h.Node:
    here = f"/teacher/{group.id}"
    return h.nav(aria_label="Teacher")[
        h.a(href=f"{here}/projector?turn", target="projector")["Projector"],
        h.a(href="/preview/join", target="student-view")["Student view"],
        h.a(href=f"{here}/markbook")["Markbook"],
        h.a(href=f"{here}/export.csv")["Export CSV"],
        h.a(href="/quiz")["Make a test"],
        h.a(href="/teacher/papers")["Guides and keys"],
        h.a(href="/pool")["Pool files"],
        form(asking, here, h.button(name="do", value="sign-out")["Sign out"]),
    ]


def controls(asking: RequestHandler, group: register.Class) -> h.Node:
    """Outside the live part, so that nothing is changed under the teacher's hand."""
    here, others = (
        f"/teacher/{group.id}",
        [each for each in register.classes() if each.id != group.id],
    )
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


def not_projected(asking: RequestHandler, group: register.Class, current: register.Class) -> h.Node:
    return group.id != current.id and form(
        asking,
        f"/teacher/{group.id}",
        h.span[f"The projector is showing {current.name}."],
        h.button(name="do", value="turn")["Turn to this class"],
        class_="card row elsewhere",
        data_key="turn",
    )


def overview(asking: RequestHandler, site: Site, group: register.Class, asked_for: str) -> h.Node:
    """Only the results that are on show, or of pages that are open, are read."""
    assert site.classroom
    room, students = site.classroom.room, register.students(group)
    results = room.results(group.id)
    known = results.topics()
    here = {
        page.visit.nickname: page.address
        for page in site.pages
        if page.visit.student and page.visit.class_id == group.id
    }
    # An experiment that nobody has added to since a position was sent is of an earlier position.
    active = {
        topic: results.pool(topic)
        for topic in known.values()
        if topic.address in map(_kept_at, here.values())
        and not (topic.kind == "sample" and group.pushed and topic.saved < group.pushed_at)
    }
    places = _places(here, students, active)
    rows = (
        h.li[h.b[several(len(names), "student")], h.span[place, h.small[" ", ", ".join(names)]]]
        for place, names in places.items()
    )
    top = h.div(".cards")[
        h.section(".card")[invitation(site, group)],
        h.section(".card")[
            h.h2[f"{len(students)} joined"],
            h.ul(".places")[rows]
            if students
            else h.p(".quiet")["Show the projector page, so that they can see the code."],
            h.a(href=f"/teacher/{group.id}/students")[
                "Their own codes and real names; remove or merge students"
            ],
        ],
    ]
    chosen, as_grid = known.get(asked_for), asking.get_query_argument("view", "") == "grid"
    topic = chosen or (_busiest(here, active, group) if here else _latest(known))
    topic = topic or known.get(group.shown)
    # A term's experiments would fill the page.
    experiments = sorted((t for t in known.values() if t.kind == "sample"), key=lambda t: t.saved)
    earlier = {each.id for each in experiments[:-_LATEST_EXPERIMENTS] if each != topic}

    def link(each: Topic) -> h.Node:
        current = "true" if each == topic else None
        return h.a(href=f"?topic={quote(each.id)}{'&view=grid' * as_grid}", aria_current=current)[
            each.title
        ]

    links = [
        bool(chosen)
        and h.a(href=f"/teacher/{group.id}{'?view=grid' * as_grid}")["Follow the class"],
        (link(each) for each in known.values() if each.id not in earlier),
        bool(earlier)
        and h.details[
            h.summary["Earlier experiments"],
            h.div(".topics")[(link(each) for each in known.values() if each.id in earlier)],
        ],
    ]
    others = any(each != topic for each in known.values())
    shown: h.Node = h.p(".quiet")["Results of what the class is doing will appear here."]
    if topic:
        pool = results.pool(topic)
        shown = [
            h.div(".title")[h.h2[pool.title], _showing(asking, group, pool, known)],
            pool.position and h.p(".quiet")["The position: ", pool.position],
            bool(pool.outline) and _views(asked_for if chosen else "", as_grid),
            h.div(data_key=pool.topic)[
                room.grid(group, pool) if as_grid and pool.outline else room.in_full(pool)
            ],
        ]
    choices = others and h.nav(".topics", aria_label="Results")[links]
    # The grid says where everyone is, and needs the room.
    return [choices, shown, top] if as_grid and topic else [top, choices, shown]


def _views(topic: str, as_grid: bool) -> h.Node:
    links = (
        h.a(
            href=f"?topic={quote(topic)}&view={view}#views",
            aria_current="true" if as_grid == (view == "grid") else None,
        )[words]
        for view, words in (("class", "The whole class"), ("grid", "Each student"))
    )
    return h.nav("#views.topics", aria_label="Views")[links]


def _busiest(
    here: Mapping[str, str], active: Mapping[Topic, Pool], group: register.Class
) -> Topic | None:
    """What most students have open, and of those what was sent."""

    def at_it(topic: Topic) -> int:
        who = active[topic].works.keys() | active[topic].runs.keys()
        return sum(
            _kept_at(address) == topic.address and name in who for name, address in here.items()
        )

    def weight(topic: Topic) -> tuple[int, bool, bool]:
        return at_it(topic), topic.address == group.address, topic.id == group.shown

    return max(filter(at_it, active), key=weight, default=None)


def _kept_at(address: str) -> str:
    """All the skills' pages share one piece of work."""
    return "practice" if address.startswith("practice/") else address


def _latest(topics: Mapping[str, Topic]) -> Topic | None:
    return max(topics.values(), key=lambda topic: topic.saved, default=None)


def _showing(
    asking: RequestHandler, group: register.Class, pool: Pool, topics: Mapping[str, Topic]
) -> h.Node:
    if pool.outline and pool.outline.activity != "lesson":
        return _releasing(asking, group, pool)
    state = "hide" if not group.shown else "show-theory" if group.with_theory else "show"
    other = topics.get(group.shown) if group.shown != pool.topic else None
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


def _releasing(asking: RequestHandler, group: register.Class, pool: Pool) -> h.Node:
    if not (test := tests_of(group).get(pool.topic)):
        return None
    if test.released:
        return h.p["The marks are released."]
    working = sum(not work.handed_in for work in pool.works.values())
    return h.details(".release", data_key=pool.topic)[
        h.summary["End the test, and release the marks…"],
        form(
            asking,
            asking.request.uri or "",
            h.input(type="hidden", name="topic", value=pool.topic),
            h.span[
                f"Not yet handed in: {working}. Their answers will count as they are. It cannot "
                "be undone."
            ],
            h.button(name="do", value="release")["Release the marks"],
            class_="row",
        ),
    ]


def _places(
    here: Mapping[str, str], students: list[register.Student], pools: Mapping[Topic, Pool]
) -> dict[str, list[str]]:
    """Each student is counted once, at the page that they opened last."""
    latest_first = [pools[topic] for topic in sorted(pools, key=lambda topic: -topic.saved)]
    places = defaultdict[tuple[int, int, str], list[str]](list)
    for student in students:
        address = here.get(student.nickname, "")
        key = ([*PAGES, ""].index(address), 0, page_name(address) if address else _NOWHERE)
        for pool in latest_first:
            outline, work = pool.outline, pool.works.get(student.nickname)
            if outline and work and address == outline.page and outline.steps:
                step = min(work.step, len(outline.steps) - 1)
                key = (key[0], step, f"{lesson_name(outline.number)} · {outline.steps[step]}")
                break
        places[key].append(student.nickname)
    return {key[2]: names for key, names in sorted(places.items())}


def invitation(site: Site, group: register.Class) -> h.Node:
    assert site.classroom
    address = site.classroom.address
    return h.div(".invitation")[
        h.div[
            h.p["Go to"],
            h.p(".link")[short_address(site), h.wbr, group.code],
            h.p["Class code"],
            h.p(".code")[group.code],
        ],
        h.div(".qr", role="img", aria_label="A QR code of the link")[
            _qr(f"{address}join/{group.code}")
        ],
    ]


def short_address(site: Site) -> str:
    assert site.classroom
    return site.classroom.address.removeprefix("http://")


@lru_cache(maxsize=8)
def _qr(link: str) -> Markup:
    return Markup(segno.make(link, error="m", micro=False).svg_inline(omitsize=True, light="#fff"))
