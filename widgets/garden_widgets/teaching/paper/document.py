"""A page that stands alone and prints on A4 or Letter."""

import htpy as h
from markupsafe import Markup

from garden_widgets.kit.assets import PAPER_STYLES, styles
from garden_widgets.teaching.notebook.prose import heading


def document(name: str, title: str, kind: str, body: h.Node) -> str:
    """`name` is such as "Lesson 3", and `kind` such as "Worksheet"."""
    return whole(f"{name}: {kind}", [header(name, title, kind), h.main[body]])


def header(name: str, title: str, kind: str) -> h.Node:
    return h.header[h.p[f"Garden Odds · {name} · {kind}"], h.h1[heading(title)]]


def whole(title: str, body: h.Node) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[f"{title} · Garden Odds"],
        h.style[Markup(styles(*PAPER_STYLES))],
    ]
    return "".join(h.html(lang="en")[head, h.body[body]].iter_chunks())
