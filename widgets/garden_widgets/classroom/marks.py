"""A pool's marks in a test, and its standing in practice. They are for the teacher alone."""

from collections import Counter
from collections.abc import Iterable, Sequence

import htpy as h

from garden_widgets.classroom.pool import Pool, quiz_of
from garden_widgets.teaching.practice import SKILLS, progress


def marks(pool: Pool) -> h.Node:
    if not (pool.outline and pool.outline.activity == "test"):
        return None
    rows: Iterable[list[h.Node]] = (
        [
            who,
            f"{sum(answer.right for answer in work.answers.values())} of {quiz.questions}",
            quiz.variant_of(work),
            "Handed in" if work.handed_in else f"Not handed in: {len(work.answers)} answered",
        ]
        for who, work in sorted(pool.works.items())
        for quiz in [quiz_of(work.setup)]
    )
    return _card("Marks", ("Student", "Right", "Variant", "So far"), rows)


def practised(pool: Pool) -> h.Node:
    def row(skill: str) -> list[h.Node]:
        past = {
            who: progress.history(work, skill)
            for who, work in sorted(pool.works.items())
            if work.practice
        }
        begun = [
            who
            for who, done in past.items()
            if any(progress.is_begun(answer) for _, answer in done)
        ]
        mastered = [who for who in begun if progress.is_mastered(pool.works[who], skill)]
        made = Counter(
            id
            for done in past.values()
            for id in {t.mistake for _, a in done for t in a.tries if t.mistake}
        )
        common = "; ".join(
            f"{id.replace('-', ' ')} ({n})"
            for id, n in sorted(made.items(), key=lambda each: (-each[1], each[0]))[:3]
        )
        working = [who for who in begun if who not in mastered]
        return (
            [SKILLS[skill].title, ", ".join(working), ", ".join(mastered), common] if begun else []
        )

    rows = [*filter(None, map(row, SKILLS))]
    return bool(rows) and _card(
        "Fresh questions", ("Skill", "Working on it", "Mastered", "Commonest mistakes"), rows
    )


def _card(title: str, headings: Sequence[str], rows: Iterable[Sequence[h.Node]]) -> h.Node:
    return h.section(".card")[
        h.h3[title],
        h.div(".scrolls", tabindex=0, role="group", aria_label=title)[
            h.table(".plain")[
                h.thead[h.tr[(h.th(scope="col")[each] for each in headings)]],
                h.tbody[
                    (
                        h.tr[h.th(scope="row")[first], (h.td[cell] for cell in rest)]
                        for first, *rest in rows
                    )
                ],
            ]
        ],
    ]
