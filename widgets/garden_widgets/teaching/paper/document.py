"""A page that stands alone and prints on A4 or Letter."""

import htpy as h
from markupsafe import Markup

from garden_widgets.kit.assets import styles
from garden_widgets.teaching.lessons import Topic, lesson_name
from garden_widgets.teaching.notebook.prose import heading


def document(topic: Topic, title: str, kind: str, body: h.Node) -> str:
    return "".join(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title[f"{lesson_name(topic.number)}: {kind} · Garden Odds"],
                h.style[Markup(styles("figures.css", "paper.css"))],
            ],
            h.body[
                h.header[
                    h.p[f"Garden Odds · {lesson_name(topic.number)} · {kind}"], h.h1[heading(title)]
                ],
                h.main[body],
            ],
        ].iter_chunks()
    )
