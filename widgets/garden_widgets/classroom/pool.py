"""Many students' results on one topic, put together: from a class, or from files handed in."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count
from math import inf
from pathlib import PurePath
from typing import NamedTuple

import msgspec

from garden_engines.checks import inside, listed
from garden_engines.documents import check_depth
from garden_engines.errors import BadInput
from garden_widgets.classroom.remarking import remarked
from garden_widgets.kit.naming import changes, numbered, with_details
from garden_widgets.table.modes.experiment.sampling import ExperimentSample, Measured
from garden_widgets.teaching.lessons import lesson_name
from garden_widgets.teaching.lessons.outlining import outline_of
from garden_widgets.teaching.lessons.spec import LessonSpec
from garden_widgets.teaching.model.outline import Asked, Outline, topic_of_work
from garden_widgets.teaching.model.work import Attempt, Work
from garden_widgets.teaching.paper.hand_in import check_games, read_hand_in
from garden_widgets.teaching.practice.quiz import Quiz
from garden_widgets.teaching.practice.sets import PracticeSet


class Sample(NamedTuple):
    who: str
    total: float
    trials: int
    seed: int | None = None

    @property
    def value(self) -> float:
        return self.total / self.trials


@dataclass(frozen=True)
class Samples:
    measured: Measured
    each: list[Sample]

    @property
    def pooled(self) -> Sample:
        """Two runs with one seed are the same trials, so only the longer is counted."""
        longest_last = sorted(self.each, key=lambda sample: sample.trials)
        apart = {s.who if s.seed is None else s.seed: s for s in longest_last}.values()
        return Sample("", sum(s.total for s in apart), sum(s.trials for s in apart))


@dataclass
class Pool:
    topic: str
    title: str
    outline: Outline | None = None
    works: dict[str, Work] = field(default_factory=dict)
    runs: dict[str, ExperimentSample] = field(default_factory=dict)
    """In place of works, for an experiment on a game's own page."""
    unchecked: Collection[str] = ()
    """The questions whose verdicts come from handed-in files, and could not be checked."""
    shared_names: Collection[str] = ()
    """Those that more than one student's files have."""

    @property
    def position(self) -> str:
        """Where an experiment's trials begin, in words, unless that is the start."""
        return next((run.position for run in self.runs.values() if run.position), "")

    @property
    def questions(self) -> list[Asked]:
        """The lesson's, and then any that it no longer has but somebody answered."""
        if not self.outline:
            return []
        known = {asked.name for asked in (*self.outline.predictions, *self.outline.questions)}
        answered = (n for work in self.works.values() for n, a in work.answers.items() if a.tries)
        gone = (name for name in dict.fromkeys(answered) if name not in known)
        return [*self.outline.questions, *(Asked.unknown(n, self.wording(n)) for n in gone)]

    def wording(self, name: str) -> str:
        """Of a prompt or a question that has gone: the latest that is known."""
        latest = self.outline.gone | self.outline.prompts if self.outline else {}
        return latest.get(name) or _wording(name, self.works.values())

    def tries(self, name: str) -> dict[str, list[Attempt]]:
        """By who made them."""
        answers = ((who, work.answers.get(name)) for who, work in self.works.items())
        return {who: answer.tries for who, answer in answers if answer and answer.tries}

    def mistakes(self, name: str) -> Counter[str]:
        """How many students made each, on any try. One that is not known has no id."""
        made = ({t.mistake for t in tries if not t.right} for tries in self.tries(name).values())
        return Counter(mistake for mistakes in made for mistake in mistakes)

    @cached_property
    def samples(self) -> list[Samples]:
        found = self._of_lesson(self.outline) if self.outline else self._of_runs()
        return [samples for samples in found if samples.each]

    def _of_lesson(self, outline: Outline) -> Iterator[Samples]:
        tally = outline.tally
        counted = (
            Sample(who, w.marks.count(tally.outcome), len(w.marks) - w.marks.count(tally.left_out))
            for who, w in self.works.items()
        )
        yield Samples(tally, [sample for sample in counted if sample.trials])
        for name, questions in outline.experiments.items():
            runs = {who: work.runs[name] for who, work in self.works.items() if name in work.runs}
            for asked, measured in questions.items():
                longest = ((who, run.longest(asked)) for who, run in runs.items())
                each = [
                    Sample(who, found.totals.get(measured.outcome, 0), found.trials, found.seed)
                    for who, found in longest
                    if found.totals and found.trials
                ]
                yield Samples(measured, each)

    def _of_runs(self) -> Iterator[Samples]:
        """The outcome that most students follow. Any of them may have had its theory solved."""
        ((outcome, _),) = Counter(run.followed for run in self.runs.values()).most_common(1)
        measures = [run.measures[outcome] for run in self.runs.values()]
        each = [Sample(who, r.totals[outcome], r.trials, r.seed) for who, r in self.runs.items()]
        yield Samples(max(measures, key=lambda measured: measured.theory is not None), each)


def in_order(pools: Iterable[Pool]) -> list[Pool]:
    """The lessons by number, and then the experiments."""
    return sorted(pools, key=lambda p: (p.outline.number if p.outline else inf, p.title, p.topic))


def distinct_titles(titles: Sequence[tuple[str, str]]) -> list[str]:
    """Each comes with a lesson's settings, as JSON, or with nothing. The earliest is first."""
    found, earlier, counts = [], dict[str, list[str]](), Counter(title for title, _ in titles)
    for title, setup in titles:
        (alike := earlier.setdefault(title, [])).append(setup)
        if setup and counts[title] > 1:
            differing = changes(json.loads(setup), json.loads(alike[0]))
            title = with_details(title, [f"set-up {len(alike)}", *differing])
        found.append(title)
    return numbered(found)


def handed_in_pools(files: Iterable[tuple[str, bytes]]) -> tuple[list[Pool], list[str]]:
    """And a remark on each file that was left out. A bad one does not hold up the rest."""
    lessons: dict[str, LessonSpec] = {}
    latest: dict[str, tuple[str, Work]] = {}
    named_first: dict[str, str] = {}
    remarks = []
    for name, data in files:
        try:
            work = read_hand_in(data, name)
            topic = topic_of_work(work)
            with inside(name):
                if work.activity == "lesson":
                    lesson = lessons[topic] = lessons.get(topic) or _lesson_of(work)
                    check_games(lesson, work)
                elif work.activity == "practice":
                    _practice_set(work.setup)
                work = (
                    marked(work) if work.activity == "test" else remarked(work, lessons.get(topic))
                )
        except BadInput as error:
            remarks.append(str(error))
            continue
        key = f"{topic} {work.id or work.seed}"
        # On a shared computer, one student may carry on from another's work.
        if (who := name_key(work.name)) and named_first.setdefault(key, who) != who:
            key += f" {who}"
        copies = sorted([*filter(None, [latest.get(key)]), (name, work)], key=lambda c: _done(c[1]))
        latest[key] = copies[-1]
        kept = copies[-1][0]
        remarks += [
            f"{old}: "
            + ("it was given twice." if old == kept else f"it is the same work as {kept}.")
            for old, _ in copies[:-1]
        ]
    by_topic: dict[str, dict[str, Work]] = {}
    named, shared = _by_name([(w.name or PurePath(name).stem, w) for name, w in latest.values()])
    for who, work in named:
        by_topic.setdefault(topic_of_work(work), {})[who] = work
    outlines = {topic: _outline(lessons.get(topic), [*w.values()]) for topic, w in by_topic.items()}
    titles = distinct_titles(
        [(lesson_title(o), lessons[t].setup if t in lessons else "") for t, o in outlines.items()]
    )
    pools = [
        Pool(
            topic,
            title,
            outlines[topic],
            by_topic[topic],
            unchecked=_unchecked(lessons.get(topic), by_topic[topic].values()),
            shared_names=shared,
        )
        for topic, title in zip(outlines, titles, strict=True)
    ]
    return in_order(pools), remarks


def began_alike(pools: Iterable[Pool]) -> Iterator[str]:
    """A warning for each piece of work that came in under several names."""
    for pool in pools:
        names: dict[object, list[str]] = {}
        for who, work in pool.works.items():
            names.setdefault(work.id or work.seed, []).append(who)
        for alike in (each for each in names.values() if len(each) > 1):
            yield (
                f"The files of {listed(alike)} began as the same work, perhaps on a shared "
                f"computer. Each is marked, so check who did what. ({pool.title})"
            )


def practice_set_of(pool: Pool) -> PracticeSet:
    return _practice_set(next(iter(pool.works.values())).setup) if pool.works else PracticeSet()


_practice_set = lru_cache(maxsize=64)(PracticeSet.read)


def _unchecked(lesson: LessonSpec | None, works: Iterable[Work]) -> set[str]:
    answered = {name for work in works for name in work.answers}
    return answered - {*lesson.built_in, *lesson.plan.predictions} if lesson else set()


def marked(work: Work) -> Work:
    """A test's work has only what was entered."""
    return quiz_of(work.setup).marked(work) if work.activity == "test" else work


quiz_of = lru_cache(maxsize=64)(Quiz.read)


def _outline(lesson: LessonSpec | None, works: Sequence[Work]) -> Outline:
    """Numbered as most of the students' pages were. Format 1 has only the usual order."""
    if lesson is None:
        return (
            quiz_of(works[0].setup).outline
            if works[0].activity == "test"
            else PracticeSet.read(works[0].setup).outline
        )
    in_format_1 = tuple(name for name in lesson.built_in if not lesson.question(name).hands_on)
    orders = Counter(tuple(work.asked or in_format_1) for work in works if work.answers)
    answered = (name for name in lesson.built_in if any(name in w.answers for w in works))
    listed = [name for order, _ in orders.most_common() for name in order] or lesson.built_in
    lesson = replace(lesson, asked=tuple(dict.fromkeys((*listed, *answered))))
    outline = outline_of(lesson, [])
    known = {asked.name: asked for asked in outline.questions}
    # Of a teacher's own question, the files have only the words, and only if it was answered.
    questions = [
        known.get(name) or Asked.unknown(name, _wording(name, works), lesson.label(name))
        for name in lesson.asked
        if name in known or any(work.answer(name).tries for work in works)
    ]
    return msgspec.structs.replace(outline, questions=questions)


def _wording(name: str, works: Iterable[Work]) -> str:
    found = (work.wording[name] for work in works if name in work.wording)
    return next(found, f"A question that the files do not quote ({name})")


def lesson_title(outline: Outline) -> str:
    is_lesson = outline.activity == "lesson"
    return f"{lesson_name(outline.number)}: {outline.title}" if is_lesson else outline.title


def _lesson_of(work: Work) -> LessonSpec:
    try:
        check_depth(work.setup)
        return LessonSpec.of(work.lesson or None, **json.loads(work.setup))
    except (TypeError, json.JSONDecodeError):
        raise BadInput("its set-up is damaged. Ask for it to be downloaded again.") from None


def _done(work: Work) -> tuple[bool, int, int]:
    answers = *work.answers.values(), *work.practice.values()
    return work.handed_in, sum(len(answer.tries) for answer in answers), len(work.to_text())


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


def _by_name(works: Sequence[tuple[str, Work]]) -> tuple[list[tuple[str, Work]], list[str]]:
    """A name that comes twice in one topic cannot match up files, so each of those is numbered."""
    counts = Counter((name_key(name), topic_of_work(work)) for name, work in works)
    twice = {key for (key, _), times in counts.items() if times > 1}
    named, shared, taken = [], dict[str, str](), {name_key(name) for name, _ in works}
    for name, work in works:
        who = name
        if (key := name_key(name)) in shared:
            who = next(f"{name} ({n})" for n in count(2) if f"{key} ({n})" not in taken)
            taken.add(name_key(who))
        elif key in twice:
            shared[key] = name
        named.append((who, work))
    return named, [*shared.values()]
