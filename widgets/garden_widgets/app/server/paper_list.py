"""The list of every lesson's papers."""

import htpy as h

from garden_widgets.teaching.lessons import COURSES, TOPICS, Topic


def paper_list(folder: str, with_keys: bool, **link: str) -> h.Node:
    """`folder` is where the papers are, and `link` is more attributes for the links."""

    def row(topic: Topic) -> h.Node:
        name = f"lesson-{topic.number:02}"
        paths = {"Worksheet": f"worksheets/{name}"}
        if with_keys:
            paths |= {"Guide": f"teacher/{name}-guide", "Key": f"teacher/{name}-key"}
        return h.tr[
            h.th(scope="row")[f"Lesson {topic.number}: {topic.title}"],
            (h.td[h.a(link, href=f"{folder}{path}.html")[words]] for words, path in paths.items()),
        ]

    return [
        h.h1["Worksheets, guides and keys" if with_keys else "Worksheets"],
        h.p["Open one, and print it from your browser."],
        h.div(".card")[
            h.table(".questions.papers")[
                h.tbody[(row(TOPICS[n - 1]) for course in COURSES.values() for n in course)]
            ]
        ],
    ]
