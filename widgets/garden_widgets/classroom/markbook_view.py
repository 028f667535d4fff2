"""The markbook as a page."""

import htpy as h

from garden_widgets.classroom.markbook import ENOUGH, SECURE, Markbook, Row, Score, Weakness
from garden_widgets.kit.notation import several
from garden_widgets.teaching.practice import SKILLS

_MOST_SUGGESTED, _MOST_NAMED = 3, 12


def markbook_cards(book: Markbook) -> h.Node:
    if not book.titles:
        return h.p(".quiet")["Marks will appear here once a student has answered a question."]
    weak = book.to_teach_again()[:_MOST_SUGGESTED]
    return [
        h.section(".card")[
            h.h2["What to teach again"],
            h.ol(".again")[map(_suggestion, weak)] if weak else h.p["Nothing stands out so far."],
        ],
        _table(
            "Marks",
            "A question counts if it was right without the solution. So does writing that you mark "
            "in a class, and in practice each star. A total is of what the student has begun.",
            ["Total", *book.titles.values()],
            [
                (row, [_score(row.total, True), *(_score(row.scores.get(t)) for t in book.titles)])
                for row in book.rows
            ],
        ),
        _table(
            "Mastery by skill",
            "Right at the first try with no hint, out of those tried. ✓ is mastered: "
            f"{SECURE:.0%} of {ENOUGH} or more, or two stars in practice.",
            [SKILLS[skill].title.partition(",")[0] for skill in book.skills],
            [(row, [_skill(row, skill) for skill in book.skills]) for row in book.rows],
        ),
    ]


def _suggestion(weak: Weakness) -> h.Node:
    skill, names = SKILLS[weak.skill], weak.students
    shown = ", ".join(names[:_MOST_NAMED]) + f" and {len(names) - _MOST_NAMED} more" * (
        len(names) > _MOST_NAMED
    )
    return h.li[
        h.b[f"{skill.title}. "],
        f"{several(len(names), 'student')} got {weak.score.got} of {weak.score.of} right first "
        "time. ",
        weak.mistake and f"The commonest mistake: {weak.mistake}. ",
        f"Lesson {skill.lesson} teaches it, and it can be set as practice.",
        h.p(".quiet")[shown],
    ]


def _score(score: Score | None, is_total: bool = False) -> h.Node:
    if not (score and score.of):
        return h.td["–"]
    words = f"{score.got}/{score.of}"
    return h.td[[h.b[f"{score.share:.0%}"], h.small[words]] if is_total else words]


def _skill(row: Row, skill: str) -> h.Node:
    if not (score := row.skills.get(skill)):
        return h.td["–"]
    is_mastered = row.has_mastered(skill)
    return h.td(class_={"right": is_mastered, "wrong": row.is_shaky(skill)})[
        f"{score.got}/{score.of}", " ✓" * is_mastered
    ]


def _table(
    title: str, note: str, headings: list[str], rows: list[tuple[Row, list[h.Node]]]
) -> h.Node:
    return h.section(".card")[
        h.h2[title],
        h.p(".quiet")[note],
        h.div(".grid", tabindex=0, role="group", aria_label=title)[
            h.table[
                h.thead[h.tr[(h.th(scope="col")[each] for each in ("Student", *headings))]],
                h.tbody[
                    (
                        h.tr[
                            h.th(scope="row")[row.name or row.who, h.small[row.name and row.who]],
                            cells,
                        ]
                        for row, cells in rows
                    )
                ],
            ]
        ],
    ]
