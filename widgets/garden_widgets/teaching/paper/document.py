"""A page that stands alone and prints on A4 or Letter."""

from pathlib import Path

import htpy as h
from markupsafe import Markup

from garden_widgets.teaching.prose import heading
from garden_widgets.teaching.unit import Topic

_STATIC = Path(__file__).parents[1] / "static"


def document(topic: Topic, title: str, kind: str, body: h.Node) -> str:
    styles = (_STATIC / name for name in ("figures.css", "paper.css"))
    return "".join(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width, initial-scale=1"),
                h.title[f"Lesson {topic.number}: {kind} · Garden Odds"],
                h.style[Markup("\n".join(path.read_text(encoding="utf-8") for path in styles))],
            ],
            h.body[
                h.header[
                    h.p[f"Garden Odds · Lesson {topic.number} · {kind}"], h.h1[heading(title)]
                ],
                h.main[body],
            ],
        ].iter_chunks()
    )
