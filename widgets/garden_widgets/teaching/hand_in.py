"""The file that a student hands in: a page for the teacher to read, with the work inside it."""

import re
from collections.abc import Iterator

import htpy as h
from markupsafe import Markup
from msgspec import structs

from garden_engines import documents
from garden_engines.checks import inside
from garden_engines.errors import BadInput
from garden_engines.seeds import game_seed
from garden_widgets.teaching import figures
from garden_widgets.teaching.lesson import Lesson
from garden_widgets.teaching.paper.document import document
from garden_widgets.teaching.plan import TALLY
from garden_widgets.teaching.work import Work, read_work

REASON = "Why do you think so?"

_ID = "garden-odds-work"
_INSIDE = re.compile(rf"""<script[^<>]{{0,80}}{_ID}[^<>]{{0,80}}>([^<]*)</script""", re.IGNORECASE)


def hand_in(lesson: Lesson, work: Work) -> tuple[str, str]:
    """Its name and its text. It holds no solution, so it can be passed around."""
    topic, plan = lesson._topic, lesson._plan
    opened = not lesson._waits_for_prediction(work)
    work = structs.replace(work, asked=lesson._asked if opened else [])
    predicted = (
        h.p[ask.text, " ", h.b[next((t.text for t in work.answer(name).tries), "No prediction")]]
        for name, ask in plan.predictions.items()
    )
    body = [
        h.p["Name: ", h.b[work.name or "not given"], f". {score(lesson, work)}"],
        h.h2["Prediction"],
        predicted,
        _results(lesson, work) if opened else h.p["The rest opens after the prediction."],
        h.h2["In my own words"],
        (
            [h.p[h.b[prompt]], h.p(".go-written")[work.notes.get(prompt) or "Nothing written."]]
            for prompt in dict.fromkeys((REASON, *lesson._prompts * opened, *work.notes))
        ),
        h.script(id=_ID, type="application/json")[Markup(work.to_text().replace("<", "\\u003c"))],
    ]
    whose = "-".join(re.findall(r"\w+", work.name)) or f"answers-{work.seed % 10_000:04}"
    name = f"lesson-{topic.number}-{whose}.html"
    return name, document(topic, topic.title, "Answers", h.div(".go-handed-in")[body])


def score(lesson: Lesson, work: Work) -> str:
    results = [work.answer(name) for name in lesson._asked]
    unaided = sum(answer.result == "right first time" for answer in results)
    right = sum(answer.right for answer in results)
    return f"{right} of {len(results)} right, {unaided} at the first try with no hint."


def read_hand_in(data: bytes, name: str) -> Work:
    mend = "Choose a file that a lesson’s Download button made."
    with inside(name):
        if len(data) > documents.MAX_FILE_BYTES:
            raise BadInput(f"it is too large to be a lesson’s answers. {mend}")
        if found := _INSIDE.search(documents.decode(data, mend)):
            return read_work(found[1])
        raise BadInput(f"it holds no answers, or it was cut short. {mend}")


def check_games(lesson: Lesson, work: Work) -> None:
    """Replays the games on its tables, so that an edited move is found."""
    for name, rounds in ("play", lesson._plan.play), ("panels", lesson._plan.table):
        if kept := work.rounds.get(name):
            with inside("a game in it", " Use the file as it was downloaded."):
                rounds.opening(game_seed(work.seed, kept.number, name)).then(*kept.actions)


def _results(lesson: Lesson, work: Work) -> h.Node:
    outcomes = lesson._plan.tally.outcomes
    return [
        h.h2["Tally"],
        h.p["; ".join(f"{label.text}: {work.marks.count(key)}" for key, label in outcomes.items())],
        h.h2["Questions"],
        figures.table(["", "Question", "Tries, in order", "Hints", "Result"], _rows(lesson, work)),
    ]


def _rows(lesson: Lesson, work: Work) -> Iterator[list[h.Node]]:
    spoilers = {name for each in lesson._keeping_a_mystery(work).values() for name in each}
    for name in lesson._asked:
        answer = work.answer(name)
        ask = lesson._plan.tally.ask(work.marks) if name == TALLY else lesson._asks[name]
        tries = (
            h.div[each.text, each.slip not in ("", each.text) and h.small[f" ({each.slip})"]]
            for each in answer.tries
        )
        text = "Not open yet." if name in spoilers and not answer.tries else ask.text
        yield [lesson._label(name), text, tries, answer.hints or "", answer.result]
