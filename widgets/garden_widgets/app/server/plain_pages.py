"""The frame of every page that needs no kernel."""

from types import TracebackType
from typing import Any
from urllib.parse import quote

import htpy as h
from markupsafe import Markup
from tornado.web import RequestHandler

from garden_widgets.drawing.svg import icon
from garden_widgets.games.getaway import art
from garden_widgets.kit.assets import PLAIN_STYLES, script, styles
from garden_widgets.kit.ports import StoreTrouble


def frame(
    root: str,
    title: str,
    content: h.Node,
    *,
    bar: h.Node = None,
    style: str = "",
    head: h.Node = None,
) -> str:
    favicon = quote(icon(art.animal("turtle"), 76, 76))
    return "".join(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title[title],
                h.link(rel="icon", href=f"data:image/svg+xml,{favicon}"),
                h.style[Markup(styles(*PLAIN_STYLES))],
                h.script(type="module")[Markup(script("forms.js"))],
                head,
            ],
            h.body(class_=f"go-theme {style}".strip())[framed(root, content, bar)],
        ].iter_chunks()
    )


def framed(root: str, content: h.Node, bar: h.Node = None, small_print: h.Node = None) -> h.Node:
    return [
        h.header(".go-bar")[h.a(".go-brand", href=root)["Garden Odds"], bar],
        h.main[content],
        h.footer[
            "The games belong to their makers. This project is independent of them. ", small_print
        ],
    ]


def notice_page(root: str, title: str, *content: h.Node, head: h.Node = None) -> str:
    body = h.section(".missing")[icon(art.animal("hedgehog", 2), 160, 120), h.h1[title], content]
    return frame(root, f"{title} · Garden Odds", body, head=head)


class SayingWhy(RequestHandler):
    """Trouble with the database is a plain message, and no traceback."""

    def log_exception(
        self, typ: type[BaseException] | None, value: BaseException | None, tb: TracebackType | None
    ) -> None:
        if not isinstance(value, StoreTrouble):
            super().log_exception(typ, value, tb)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        _, error, _ = kwargs.get("exc_info") or (None, None, None)
        if isinstance(error, StoreTrouble):
            self.set_status(503)
            words = h.p[str(error), " Then reload this page. Pages that are open go on working."]
            self.finish(notice_page("/", "The class cannot be reached just now", words))
        else:
            self.write_other_error(status_code, **kwargs)

    def write_other_error(self, status_code: int, **kwargs: Any) -> None:
        super().write_error(status_code, **kwargs)


def form(asking: RequestHandler, action: str, *content: h.Node, **attributes: str) -> h.Node:
    return h.form(method="post", action=action, **attributes)[
        Markup(asking.xsrf_form_html()), content
    ]


def back_to(name: str) -> h.Node:
    """For the bar of a teacher's page. `name` is the current class's."""
    return h.nav(aria_label="Teacher")[h.a(href="/teacher")[f"Back to {name}"]]


def problem_line(words: str) -> h.Node:
    return words and h.p(".problem", role="alert")[words]


def live_script() -> h.Node:
    """Keeps the element whose id is `live` as the server has it."""
    return h.script(type="module")[Markup(script("live.js"))]


def send_file(asking: RequestHandler, name: str, text: str) -> None:
    asking.set_header("Content-Type", "text/csv; charset=utf-8")
    asking.set_header("Content-Disposition", f'attachment; filename="{name}"')
    asking.finish(text)
