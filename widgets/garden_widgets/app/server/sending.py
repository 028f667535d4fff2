"""Sending a whole class to a page, a set-up or a position."""

from functools import lru_cache

import htpy as h
from tornado.web import RequestHandler

from garden_engines import files
from garden_engines.errors import BadInput
from garden_engines.record import Record
from garden_widgets.app.notebooks import PAGES
from garden_widgets.app.server.plain_pages import form
from garden_widgets.classroom import register
from garden_widgets.classroom.visit import tables_of
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.teaching.lessons import TOPICS

_AGAIN = "again"


def page_name(address: str) -> str:
    kind, _, name = address.rpartition("/")
    if kind == "lesson":
        return f"Lesson {name}: {TOPICS[int(name) - 1].title}"
    if name not in PRESENTERS:
        return "Scoring Arboretum"
    return "Learn " * bool(
        kind
    ) + f"{PRESENTERS[name].title}, {PRESENTERS[name].edition}".removesuffix(", ")


def sending_form(asking: RequestHandler, group: register.Class, browser: str) -> h.Node:
    lessons_first = sorted(PAGES, key=lambda address: not address.startswith("lesson"))
    tables, sent_page = tables_of(browser), "" if group.pushed else group.address
    choices = h.select(name="what")[
        h.optgroup(label="Pages")[
            (
                h.option(value=each, selected=each == sent_page)[page_name(each)]
                for each in lessons_first
            )
        ],
        h.optgroup(label="The position on your own table")[
            [h.option(value=topic)[_described(text)] for topic, text in sorted(tables.items())]
            or h.option(disabled=True)["Open a game in another tab first"]
        ],
        bool(group.pushed) and h.option(value=_AGAIN, selected=True)["What was sent last"],
    ]
    sent = _described(group.pushed) if group.pushed else group.address and page_name(group.address)
    return form(
        asking,
        f"/teacher/{group.id}",
        h.label["Send everyone to ", choices],
        h.label[
            "or to a set-up or saved game ", h.input(type="file", name="file", accept=".toml,.json")
        ],
        h.button(".go-main", name="do", value="send")["Send"],
        h.span(".quiet")[
            f"Sent: {sent}" if sent else "To send a position, first open that game in another tab."
        ],
        enctype="multipart/form-data",
        class_="row card",
    )


def send(asking: RequestHandler, group: register.Class, browser: str) -> None:
    choice, text = asking.get_argument("what", ""), ""
    if uploads := asking.request.files.get("file"):
        text = files.to_text(files.read(uploads[0].body, uploads[0].filename))
    elif choice not in PAGES:
        text = {**tables_of(browser), _AGAIN: group.pushed}.get(choice, "")
        if not text:
            raise BadInput("Nothing was sent. Choose a page, one of your own games or a file.")
    if text:
        sent = files.read(text.encode(), "That game")
        choice = (sent.game if isinstance(sent, Record) else sent).name
    if choice != group.address:
        register.show(group, "", with_theory=False)
    register.push(group, choice, text)


@lru_cache(maxsize=32)
def _described(text: str) -> str:
    thing = files.read(text.encode(), "That game")
    if not isinstance(thing, Record):
        return f"{page_name(thing.name)}, with your set-up"
    turns = sum(map(thing.game.opens_turn, thing.states()))
    return f"{page_name(thing.game.name)}, at turn {turns}"
