"""A class's results, for pages that ask again and again. Only what has changed is read."""

from math import inf
from time import monotonic
from typing import NamedTuple

import msgspec

from garden_widgets.classroom import register
from garden_widgets.classroom.database import query
from garden_widgets.classroom.pool import Pool, distinct_titles, lesson_title, marked
from garden_widgets.classroom.visit import kept_outline
from garden_widgets.table.modes.experiment.sampling import ExperimentSample
from garden_widgets.teaching.model.outline import read_outline
from garden_widgets.teaching.model.work import Work, read_own_work

_OF_TOPIC = """FROM kept INDEXED BY kept_by_topic JOIN students ON students.id = student
    WHERE kind = ? AND topic = ? AND class_id = ? AND NOT removed AND merged_into IS NULL"""


class Topic(NamedTuple):
    """Something that a class has results for."""

    id: str
    kind: str
    saved: float
    changes: int
    title: str = ""
    """Empty if nobody who is still in the class has any."""
    address: str = ""
    """Of the page where its results are made."""
    lesson: float = inf
    setup: str = ""


class _Read(NamedTuple):
    topic: Topic
    at: float
    pool: Pool
    rows: dict[tuple[int, int], Work | ExperimentSample]
    """By student and revision."""


class ClassResults:
    def __init__(self, class_id: int) -> None:
        self._class_id = class_id
        self._topics: dict[str, Topic] = {}
        self._titles: dict[str, str] = {}
        self._read: dict[str, _Read] = {}

    def topics(self) -> dict[str, Topic]:
        """The lessons by number, and then the experiments. No two have one title."""
        wanted = "SELECT topic, kind, saved, changes FROM topics WHERE class_id = ? ORDER BY id"
        every = [self._named(Topic(*row)) for row in query(wanted, self._class_id)]
        found = [topic for topic in every if topic.title]
        titles = distinct_titles([(topic.title, topic.setup) for topic in found])
        found = [topic._replace(title=title) for topic, title in zip(found, titles, strict=True)]
        self._titles = {topic.id: topic.title for topic in found}
        return {t.id: t for t in sorted(found, key=lambda topic: (topic.lesson, topic.title))}

    def topic(self, id: str) -> Topic | None:
        """It reads no other, once it has been given its title."""
        wanted = "SELECT topic, kind, saved, changes FROM topics WHERE class_id = ? AND topic = ?"
        for row in query(wanted, self._class_id, id):
            if (topic := self._named(Topic(*row))).title:
                title = self._titles.get(id, "")
                return (
                    topic._replace(title=title)
                    if title.startswith(topic.title)
                    else self.topics().get(id)
                )
        return None

    def pool(self, topic: Topic, at_most_every: float = 0) -> Pool:
        """The very same object, for as long as nothing in it has changed. Do not change it."""
        last = self._read.get(topic.id)
        if last and (last.topic == topic or monotonic() < last.at + at_most_every):
            return last.pool
        pool, rows = Pool(topic.id, topic.title), {}
        if topic.kind == "lesson":
            pool.outline = read_outline(kept_outline(topic.id).text)
        wanted = f"SELECT student, nickname, revision {_OF_TOPIC} ORDER BY student"
        for student, who, revision in query(wanted, topic.kind, topic.id, self._class_id):
            known = last.rows.get((student, revision)) if last else None
            row = rows[student, revision] = known or self._row(topic, student)
            if isinstance(row, ExperimentSample):
                pool.runs[who] = row
            elif pool.outline:
                row.rename(pool.outline.new_ids)
                pool.works[who] = row
        self._read[topic.id] = _Read(topic, monotonic(), pool, rows)
        return pool

    def _row(self, topic: Topic, student: int) -> Work | ExperimentSample:
        wanted = "SELECT text FROM kept WHERE kind = ? AND topic = ? AND student = ?"
        ((text,),) = query(wanted, topic.kind, topic.id, student)
        if topic.kind == "lesson":
            return marked(read_own_work(text))
        return msgspec.json.decode(text, type=ExperimentSample)

    def _named(self, topic: Topic) -> Topic:
        known = self._topics.get(topic.id)
        if not (known and known.changes == topic.changes):
            known = self._topics[topic.id] = self._read_name(topic)
        return known

    def _read_name(self, topic: Topic) -> Topic:
        # An experiment's title is in each sample, and the latest has the latest words.
        order = "ORDER BY saved DESC" if topic.kind == "sample" else ""
        wanted = f"SELECT text {_OF_TOPIC} {order} LIMIT 1"
        for (text,) in query(wanted, topic.kind, topic.id, self._class_id):
            if topic.kind == "sample":
                run = msgspec.json.decode(text, type=ExperimentSample)
                return topic._replace(title=run.title, address=run.address.removeprefix("learn/"))
            if kept := kept_outline(topic.id).text:
                outline = read_outline(kept)
                is_lesson = outline.activity == "lesson"
                return topic._replace(
                    title=lesson_title(outline),
                    address=outline.page,
                    lesson=outline.number if is_lesson else inf,
                    setup=msgspec.json.decode(text)["setup"] if is_lesson else "",
                )
        return topic


def class_pools(group: register.Class) -> dict[str, Pool]:
    """Every one, by topic."""
    results = ClassResults(group.id)
    return {id: results.pool(topic) for id, topic in results.topics().items()}
