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
from garden_widgets.teaching.lessons.spec import REASON, STRETCH, LessonSpec
from garden_widgets.teaching.model import figures
from garden_widgets.teaching.model.questions import CheckedQuestion
from garden_widgets.teaching.model.work import Attempt, Work, read_work
from garden_widgets.teaching.notebook.prose import with_maths
from garden_widgets.teaching.paper.document import document
from garden_widgets.teaching.practice import SKILLS, progress
from garden_widgets.teaching.practice.quiz import Quiz
from garden_widgets.teaching.practice.sets import PracticeSet

_ID = "garden-odds-work"
_INSIDE = re.compile(rf"""<script[^<>]{{0,80}}{_ID}[^<>]{{0,80}}>([^<]*)</script""", re.IGNORECASE)


def hand_in(lesson: LessonSpec, work: Work) -> tuple[str, str]:
    """Its name and its text. It holds no solution, so it can be passed around."""
    topic, plan = lesson.topic, lesson.plan
    opened = not lesson.waits_for_prediction(work)
    work = structs.replace(work, asked=[*lesson.asked] if opened else [])
    predicted = (
        h.p[
            question.text,
            " ",
            h.b[
                next((t.words(question.options) for t in work.answer(name).tries), "No prediction")
            ],
        ]
        for name, question in plan.predictions.items()
    )
    prompts = {**lesson.prompts} if opened else {REASON: lesson.prompts[REASON]}
    prompts |= {id: work.wording.get(id, id) for id in work.notes if id not in prompts}
    if topic.is_blank:
        del prompts[REASON]
    body = [
        _whose(work, score(lesson, work)),
        bool(plan.predictions) and h.h2["Prediction"],
        predicted,
        _results(lesson, work) if opened else h.p["The rest opens after the prediction."],
        bool(prompts) and h.h2["In my own words"],
        (
            [
                h.p[h.b[with_maths(prompt)]],
                h.p(".go-written")[work.notes.get(id) or "Nothing written."],
            ]
            for id, prompt in prompts.items()
        ),
    ]
    return _file(f"lesson-{topic.number or 'own'}", topic.label, topic.title, body, work)


def practice_hand_in(chosen: PracticeSet, work: Work) -> tuple[str, str]:
    rows = (
        [skill.title, progress.standing(work, name)]
        for name, skill in SKILLS.items()
        if name in chosen.skills
    )
    body = [_whose(work, practice_score(chosen, work)), figures.table(["Skill", "So far"], rows)]
    return _file("practice", "Practice", "Practice", body, work)


def quiz_hand_in(quiz: Quiz, work: Work) -> tuple[str, str]:
    """It has no marks. They are worked out when it is pooled."""
    variant, marked = quiz.variant_of(work), quiz.marked(work)
    rows = (
        [name, with_maths(question.text), [each.text for each in marked.answer(name).tries]]
        for name, question in quiz.variant(variant).items()
    )
    state = "It was handed in." if work.handed_in else "It was not yet handed in."
    body = [_whose(work, state), figures.table(["", "Question", "Answer given"], rows)]
    return _file(quiz.title.lower().replace(" ", "-"), quiz.title, f"Variant {variant}", body, work)


def _whose(work: Work, then: str) -> h.Node:
    return h.p["Name: ", h.b[work.name or "not given"], f". {then}"]


def _file(prefix: str, name: str, title: str, body: h.Node, work: Work) -> tuple[str, str]:
    data = h.script(id=_ID, type="application/json")[Markup(work.to_text().replace("<", "\\u003c"))]
    whose = "-".join(re.findall(r"\w+", work.name)) or f"answers-{work.seed % 10_000:04}"
    return f"{prefix}-{whose}.html", document(
        name, title, "Answers", h.div(".go-handed-in")[body, data]
    )


def practice_score(chosen: PracticeSet, work: Work) -> str:
    if chosen.is_homework:
        return "Stars won: {} of {}.".format(*chosen.stars_won(work))
    return "{} of {} skills mastered.".format(*progress.summary(work))


def score(lesson: LessonSpec, work: Work) -> str:
    """As in the markbook, the stretch question stands apart."""
    results = [work.answer(name) for name in lesson.asked if name != STRETCH]
    extra = " The stretch question is right too." * work.answer(STRETCH).right
    unaided = sum(answer.unaided for answer in results)
    right = sum(answer.right for answer in results)
    return f"{right} of {len(results)} right, {unaided} at the first try with no hint.{extra}"


def read_hand_in(data: bytes, name: str) -> Work:
    mend = "Choose a file that a lesson’s Download button made."
    with inside(name):
        if len(data) > documents.MAX_FILE_BYTES:
            raise BadInput(f"it is too large to be a lesson’s answers. {mend}")
        if found := _INSIDE.search(documents.decode(data, mend)):
            return read_work(found[1])
        raise BadInput(f"it holds no answers, or it was cut short. {mend}")


def check_games(lesson: LessonSpec, work: Work) -> None:
    """Replays the games on its tables, so that an edited move is found."""
    for name, rounds in ("play", lesson.plan.play), ("panels", lesson.plan.table):
        if kept := work.rounds.get(name):
            with inside("a game in it", " Use the file as it was downloaded."):
                rounds.opening(game_seed(work.seed, kept.number, name)).then(*kept.actions)


def _results(lesson: LessonSpec, work: Work) -> h.Node:
    outcomes = lesson.plan.tally.outcomes
    counts = "; ".join(f"{label.text}: {work.marks.count(key)}" for key, label in outcomes.items())
    return [
        bool(outcomes) and [h.h2["Tally"], h.p[counts]],
        h.h2["Questions"],
        figures.table(["", "Question", "Tries, in order", "Hints", "Result"], _rows(lesson, work)),
    ]


def _rows(lesson: LessonSpec, work: Work) -> Iterator[list[h.Node]]:
    spoilers = {name for each in lesson.mysteries(work).values() for name in each}
    for name in lesson.asked:
        answer = work.answer(name)
        question = lesson.question(name, work.marks)
        tries = [_attempt(question, each) for each in answer.tries]
        text = (
            "Not open yet." if name in spoilers and not answer.tries else with_maths(question.text)
        )
        yield [lesson.label(name), text, tries, answer.hints or "", answer.result]


def _attempt(question: CheckedQuestion, tried: Attempt) -> h.Node:
    words, mistake = tried.words(question.options), question.mistake(tried.mistake)
    return h.div[words, h.small[f" ({mistake.name})"] if mistake and not question.options else None]
