"""A pool as cards: for the teacher in full, and for the room with no names."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import add

import htpy as h
from markupsafe import Markup

from garden_engines.errors import BadInput
from garden_engines.intervals import wilson
from garden_engines.values import percent
from garden_widgets.classroom.charts import Dots, dots
from garden_widgets.classroom.marks import marks, practised
from garden_widgets.classroom.pool import Pool, Samples
from garden_widgets.drawing.svg import to_svg, to_tag
from garden_widgets.kit.controls import html
from garden_widgets.kit.notation import several
from garden_widgets.teaching.model.answers import readings
from garden_widgets.teaching.model.hands_on.base import from_text
from garden_widgets.teaching.model.outline import Asked

_COUNTED = "Tried", "Right first time", "Right by now"


@dataclass(frozen=True)
class Audience:
    answers: bool = True
    names: bool = True
    """Only the teacher, who also gets the questions and the written answers."""
    draw: Callable[[Dots], h.Node] = lambda chart: to_svg(chart.scene)


class RoomReport:
    """The pictures with no names. They are made once, and marked for each student who looks."""

    def __init__(self, pool: Pool, answers: bool) -> None:
        self.pool, self.answers = pool, answers
        self._charts: list[Dots] = []
        self._parts = html(report(pool, Audience(answers, False, self._draw))).split("</svg>")

    @property
    def pictures(self) -> int:
        return len(self.pool.outline.predictions if self.pool.outline else ()) + len(
            self.pool.samples
        )

    def seen_by(self, who: str) -> Markup:
        markers = (f"{to_tag(chart.marker(who))}</svg>" for chart in self._charts)
        return Markup("".join(map(add, self._parts, [*markers, ""])))

    def _draw(self, chart: Dots) -> h.Node:
        self._charts.append(chart)
        return to_svg(chart.scene)


def report(pool: Pool, audience: Audience) -> h.Node:
    predictions = pool.outline.predictions if pool.outline else []
    pictures = [
        *(_prediction(pool, asked, audience) for asked in predictions),
        *(_samples(samples, pool, audience) for samples in pool.samples),
    ]
    return [
        h.div(".cards")[pictures],
        audience.names and [marks(pool), _questions(pool), practised(pool), _writing(pool)],
    ]


def bar(words: h.Node, count: int, of: int, style: str = "") -> h.Node:
    return h.li(class_=style or None)[
        h.span[words],
        h.span(".track")[h.span(style=f"width: {count / max(of, 1):.0%}")],
        h.b[count],
    ]


def _prediction(pool: Pool, asked: Asked, audience: Audience) -> h.Node:
    made = {who: tries[0] for who, tries in pool.tries(asked.name).items()}
    chart: h.Node = h.p(".quiet")["Nobody has locked one in yet."]
    if made and asked.lanes:
        placed = [from_text(each.option) for each in made.values()]
        chart = [
            _placings(asked, placed),
            audience.answers and h.p[h.b["The answer: "], asked.answer],
            audience.names and _mistakes(pool, asked, only_known=True),
        ]
    elif made and asked.options:
        counts, right = (
            Counter(each.option for each in made.values()),
            audience.answers and asked.right,
        )
        chart = h.ul(".bars")[
            (
                bar(
                    [words, option == right and " ✓"],
                    counts[option],
                    len(made),
                    "right" * (option == right),
                )
                for option, words in asked.options.items()
            )
        ]
    elif values := dict(_numbers({who: each.text for who, each in made.items()})):
        theory = (f"The answer: {asked.answer}", asked.value or 0) if audience.answers else None
        drawn = dots(
            values,
            _share,
            "prediction",
            span=(0, 1),
            theory=theory,
            named=audience.names,
        )
        chart = [audience.draw(drawn), audience.names and _mistakes(pool, asked, only_known=True)]
    late = sorted(pool.works.keys() - made.keys()) if audience.names and made else []
    return h.section(".card")[
        h.h3["Predictions ", h.small[f"from {several(len(made), 'student')}"]],
        h.p[asked.text],
        chart,
        bool(late) and h.p(".quiet")[f"Not yet: {', '.join(late)}"],
    ]


def _placings(asked: Asked, placed: Sequence[Mapping[str, str]]) -> h.Node:
    """How many put each thing at each place on the line."""

    def cell(lane: str, place: str) -> h.Node:
        count = sum(each.get(lane) == place for each in placed)
        return h.td(style=f"--share: {count / len(placed):.0%}")[count or None]

    return h.table(".placings")[
        h.thead[h.tr[h.td, (h.th(scope="col")[words] for words in asked.places.values())]],
        h.tbody[
            (
                h.tr[h.th(scope="row")[words], (cell(lane, place) for place in asked.places)]
                for lane, words in asked.lanes.items()
            )
        ],
    ]


def _numbers(typed: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    for who, text in typed.items():
        with suppress(BadInput):  # A file may have been edited.
            yield who, _number(text)


@lru_cache(maxsize=1024)
def _number(text: str) -> float:
    return float(min(readings(text), key=lambda each: each.value > 1).value)


def _share(value: float) -> str:
    return f"{round(100 * value, 2):g}%"


def _samples(samples: Samples, pool: Pool, audience: Audience) -> h.Node:
    measured, pooled = samples.measured, samples.pooled
    write = (lambda value: f"{round(value, 2):g}") if measured.is_mean else _share
    theory = measured.theory if audience.answers else None
    interval = _interval(samples)
    # On one scale, large samples can be seen to huddle where small ones scatter.
    alike = (
        other
        for other in pool.samples
        if other is samples
        or (
            other.measured.theory == measured.theory
            and (measured.theory or other.measured.subject == measured.subject)
        )
    )
    drawn = dots(
        {each.who: each.value for each in samples.each},
        write,
        measured.subject,
        room_for=[mark for other in alike for mark in _marks(other)],
        pooled=pooled.value,
        interval=interval,
        theory=None if theory is None else ("Theory", theory),
        named=audience.names,
    )
    sizes = sorted({each.trials for each in samples.each})
    size = f"{sizes[0]:,}" + f" to {sizes[-1]:,}" * bool(sizes[1:])
    if interval is None:
        found: list[h.Node] = [
            h.b[f"Pooled: {pooled.value:,.2f}"],
            f" in {several(pooled.trials, 'trial')}.",
        ]
    else:
        low, high = map(percent, interval)
        found = [
            h.b[f"Pooled: {percent(Fraction(pooled.total) / pooled.trials)}"],
            f", {pooled.total:,.10g} of {pooled.trials:,} (95% interval {low} to {high}).",
        ]
    if theory is not None:
        found += [" ", h.b[f"Theory: {f'{theory:,.2f}' if measured.is_mean else percent(theory)}."]]
    elif audience.answers and pool.runs:
        found.append(" No exact answer has been worked out for this one.")
    return h.section(".card")[
        h.h3[measured.text, " ", h.small[f"{several(len(samples.each), 'sample')} of size {size}"]],
        audience.draw(drawn),
        h.p[found],
    ]


def _interval(samples: Samples) -> tuple[float, float] | None:
    pooled = samples.pooled
    return None if samples.measured.is_mean else wilson(pooled.total, pooled.trials)


def _marks(samples: Samples) -> list[float]:
    return [*(each.value for each in samples.each), *(_interval(samples) or ())]


def _mistakes(pool: Pool, asked: Asked, only_known: bool = False) -> h.Node:
    tried, made = len(pool.tries(asked.name)), pool.mistakes(asked.name)
    rows = [
        bar(_mistake(asked, name), count, tried, "wrong")
        for name, count in sorted(made.items(), key=lambda each: (not each[0], -each[1], each[0]))
        if name or not only_known
    ]
    return bool(rows) and h.ul(".bars")[rows]


def _mistake(asked: Asked, id: str) -> h.Node:
    name, written = asked.mistakes.get(id, (asked.mistake_name(id), ""))
    return [name or "another wrong answer", written not in ("", name) and h.small[f" ({written})"]]


def _questions(pool: Pool) -> h.Node:
    is_test = pool.outline and pool.outline.activity == "test"
    counted = ("Answered", "Right") if is_test else _COUNTED

    def row(asked: Asked) -> h.Node:
        answers = [work.answer(asked.name) for work in pool.works.values()]
        unaided = sum(answer.unaided for answer in answers)
        counts = len(pool.tries(asked.name)), unaided, sum(answer.right for answer in answers)
        return h.tr[
            h.th(scope="row")[asked.label],
            h.td[
                asked.text,
                asked.answer and h.small[f" Answer: {asked.answer}"],
                asked.name in pool.unchecked and h.small[" Marked as the files say, unchecked"],
            ],
            (h.td(data_name=name)[n] for name, n in zip(counted, counts, strict=False)),
            h.td[_mistakes(pool, asked)],
        ]

    headings = "No.", "Question", *counted, "How many made each mistake"
    return (
        pool.questions
        and h.section(".card")[
            h.h3["Questions"],
            h.div(".scrolls", tabindex=0, role="group", aria_label="Questions")[
                h.table(".questions")[
                    h.thead[h.tr[(h.th(scope="col")[each] for each in headings)]],
                    h.tbody[map(row, pool.questions)],
                ]
            ],
        ]
    ) or None


@lru_cache(maxsize=4096)
def _note(who: str, text: str) -> str:
    """A class has hundreds, and few of them change from one poll to the next."""
    return html(h.li[h.b[who, ": "], text])


def _writing(pool: Pool) -> h.Node:
    written: dict[str, list[str]] = {}
    for who, work in sorted(pool.works.items()):
        for prompt, text in work.notes.items():
            if text.strip():
                written.setdefault(prompt, []).append(_note(who, text))
    return (
        bool(written)
        and h.section(".card")[
            h.h3["In their own words"],
            (
                h.details(data_key=prompt)[
                    h.summary[pool.wording(prompt), h.small[f" {len(notes)}"]],
                    h.ul(".written")[Markup("".join(notes))],
                ]
                for prompt, notes in written.items()
            ),
        ]
    )
