"""A test's variants, and their keys."""

import htpy as h

from garden_widgets.teaching.model.figures import table
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.paper.document import header, whole
from garden_widgets.teaching.paper.guide import FORMS, worked_answer
from garden_widgets.teaching.paper.worksheet import WHOSE, printed_question
from garden_widgets.teaching.practice import LEVELS, SKILLS
from garden_widgets.teaching.practice.quiz import EXACTNESS, Quiz


def quiz_papers(quiz: Quiz) -> dict[str, str]:
    """Each one's text, by its path. The students' and the teacher's are in different folders."""
    made = {}
    for n in _numbers(quiz):
        made[f"tests/variant-{n}.html"] = whole(
            f"{quiz.title}: variant {n}", h.main[_variant(quiz, n)]
        )
        made[f"teacher/variant-{n}-key.html"] = whole(
            f"{quiz.title}: key {n}", h.main[_key(quiz, n)]
        )
    return made


def all_variants(quiz: Quiz) -> str:
    return whole(quiz.title, h.main[(_variant(quiz, n) for n in _numbers(quiz))])


def all_keys(quiz: Quiz) -> str:
    return whole(f"{quiz.title}: keys", h.main[(_key(quiz, n) for n in _numbers(quiz))])


def _numbers(quiz: Quiz) -> range:
    return range(1, quiz.variants + 1)


def _variant(quiz: Quiz, number: int) -> h.Node:
    return h.article(".go-variant")[
        header(quiz.title, "Probability test", f"Variant {number}"),
        WHOSE,
        h.p[
            "Each question has one mark. A chance may be a fraction, a decimal or a percentage. "
            f"{EXACTNESS}"
        ],
        (printed_question(name, each, each.figure) for name, each in quiz.variant(number).items()),
    ]


def _key(quiz: Quiz, number: int) -> h.Node:
    rows = (
        [
            name,
            [
                with_maths(question.text),
                h.div(".go-small")[f"{SKILLS[skill].title}, {LEVELS[level].lower()}"],
            ],
            [
                worked_answer(f"{number} {name}", question),
                not (question.hands_on or question.options)
                and h.div(".go-small")[
                    "Known mistakes: ",
                    "; ".join(
                        f"{question.written(m.value)} ({m.name})" for m in question.known_mistakes
                    ),
                ],
            ],
        ]
        for (name, question), (skill, level) in zip(
            quiz.variant(number).items(), quiz.plan, strict=True
        )
    )
    again = (
        f"--skills {','.join(quiz.skills)} --questions {quiz.questions} --variants "
        f"{quiz.variants} --level {quiz.level} --seed {quiz.seed}"
    )
    return h.article(".go-variant")[
        header(quiz.title, f"Key to variant {number}", "Answer key"),
        h.p[FORMS],
        h.p(".go-small")["To make it again: ", h.code[f"garden-odds quiz FOLDER {again}"]],
        h.div(".go-listing.go-key")[table(["", "Question", "Answer and working"], rows)],
    ]
