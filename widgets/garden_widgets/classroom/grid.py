"""A grid of students by questions, which shows who is stuck and on which mistake."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from garden_widgets.classroom.pool import Pool, practice_set_of
from garden_widgets.kit.controls import html
from garden_widgets.kit.notation import several
from garden_widgets.kit.ports import TOP_MARK, Feedback
from garden_widgets.teaching.model.outline import Asked
from garden_widgets.teaching.model.work import Answer, Work
from garden_widgets.teaching.practice import SKILLS, progress

_STUCK_AFTER = 2
"""Wrong tries, or hints."""

Opener = Callable[[str, str], h.Element]
"""Gives the link or button that opens a student's work, at a question or prompt."""


class Cell(NamedTuple):
    item: str
    sign: str
    style: str
    words: str
    """For those who cannot see it."""
    mistake: str = ""


@dataclass
class Grid:
    """A row is made again only when something in it has changed."""

    _rows: dict[str, tuple[object, Markup]] = field(default_factory=dict)

    def of(
        self,
        pool: Pool,
        opener: Opener,
        names: Mapping[str, str] | None = None,
        feedback: Mapping[str, Mapping[str, Feedback]] | None = None,
    ) -> h.Node:
        """`names` has every student, and their real name if it is known."""
        if not pool.outline:
            return None
        names, columns = names or dict.fromkeys(pool.works, ""), _columns(pool)
        rows = {}
        for who in sorted(names, key=lambda who: (names[who] or who).casefold()):
            work, given = pool.works.get(who), (feedback or {}).get(who, {})
            facts, last = (work, names[who], given, columns), self._rows.get(who)
            if not (last and last[0] == facts):
                last = facts, Markup(html(_row(pool, who, names[who], given, columns, opener)))
            rows[who] = last
        self._rows = rows
        top = h.tr[
            h.th(scope="col")["Student"],
            (h.th(scope="col", title=text)[label] for label, text in columns.values()),
        ]
        return h.section(".card")[
            h.p(".quiet")[_KEYS[pool.outline.activity]],
            h.div(".grid", tabindex=0, role="group", aria_label="Students by questions")[
                h.table[h.thead[top], h.tbody[Markup("".join(row for _, row in rows.values()))]]
            ],
        ]


_KEYS = {
    "lesson": (
        "✓ right first time · (✓) right in the end · S solution shown · ✗ not yet right · ✎ has "
        "written. Orange is stuck. Press a cell to open it."
    ),
    "test": "✓ right · ✗ wrong. Press a cell to open it.",
    "practice": (
        "A star for each level passed. Orange has missed two in a row. Press a cell to open it."
    ),
}


def _columns(pool: Pool) -> dict[str, tuple[str, str]]:
    """Each one's label and its words, by its question, prompt or skill."""
    assert pool.outline
    if pool.outline.activity == "practice":
        return {
            skill: (SKILLS[skill].title.partition(",")[0], "")
            for skill in practice_set_of(pool).skills
        }
    prompts = pool.outline.prompts.keys() | {
        name for work in pool.works.values() for name in work.notes
    }
    in_order = [*dict.fromkeys([*pool.outline.prompts, *sorted(prompts)])]
    return {
        **{asked.name: (asked.label or "Old", asked.text) for asked in pool.questions},
        **{f"/{name}": (f"Writing {n}", pool.wording(name)) for n, name in enumerate(in_order, 1)},
    }


def _row(
    pool: Pool,
    who: str,
    name: str,
    feedback: Mapping[str, Feedback],
    columns: Mapping[str, object],
    opener: Opener,
) -> h.Node:
    assert pool.outline
    work, steps = pool.works.get(who), pool.outline.steps
    if not work:
        return h.tr(data_key=who)[
            h.th(scope="row")[name or who, h.small[name and who]],
            h.td(".quiet", colspan=len(columns))["Not begun"],
        ]
    place = steps[min(work.step, len(steps) - 1)] if steps else "Handed in" * work.handed_in
    cells = (
        h.td(class_=cell.style or None)[
            opener(who, cell.item)[
                h.span(aria_hidden="true")[cell.sign],
                h.span(".unseen")[cell.words],
                cell.mistake and h.small[cell.mistake],
            ]
        ]
        for cell in _cells(pool, work, feedback, columns)
    )
    return h.tr(data_key=who)[
        h.th(scope="row")[
            opener(who, "")[name or who], h.small[" · ".join(filter(None, (name and who, place)))]
        ],
        cells,
    ]


def _cells(
    pool: Pool, work: Work, feedback: Mapping[str, Feedback], columns: Mapping[str, object]
) -> Iterator[Cell]:
    questions = {asked.name: asked for asked in pool.questions}
    for item in columns:
        if work.activity == "practice":
            yield _skill(work, item)
        elif item in questions:
            yield _question(questions[item], work.answer(item))
        else:
            prompt, is_written = item[1:], bool(work.notes.get(item[1:], "").strip())
            mark = feedback[prompt].mark if prompt in feedback else None
            sign, words = ("✎", "written") if is_written else ("", "nothing written")
            if mark is not None:
                sign = words = f"{mark}/{TOP_MARK}"
            yield Cell(prompt, sign, "written" * bool(sign), words)


def _question(asked: Asked, answer: Answer) -> Cell:
    if answer.right:
        return Cell(
            asked.name,
            "✓" if answer.unaided else "(✓)",
            "right" if answer.unaided else "late",
            answer.result,
        )
    mistake = next((asked.mistake_name(t.mistake) for t in reversed(answer.tries) if t.mistake), "")
    if answer.shown:
        return Cell(asked.name, "S", "shown", answer.result, mistake)
    wrong = len(answer.tries)
    if max(wrong, answer.hints) >= _STUCK_AFTER:
        return Cell(
            asked.name,
            "✗" * min(wrong, 3) or "?",
            "stuck",
            f"stuck, with {several(wrong, 'wrong answer')}",
            mistake,
        )
    return Cell(asked.name, "✗" * wrong, "wrong" * wrong, answer.result, mistake)


def _skill(work: Work, skill: str) -> Cell:
    past = [answer for _, answer in progress.history(work, skill) if progress.is_begun(answer)]
    missed = [
        answer for answer in past[-_STUCK_AFTER:] if not (answer.tries and answer.tries[0].right)
    ]
    mistake = next(
        (t.mistake.replace("-", " ") for a in reversed(missed) for t in a.tries if t.mistake), ""
    )
    stars = "★" * work.passed.get(skill, 0) or "☆" * bool(past)
    style = "stuck" if len(missed) == _STUCK_AFTER else "right" * progress.is_mastered(work, skill)
    return Cell(skill, stars, style, progress.standing(work, skill), mistake)
