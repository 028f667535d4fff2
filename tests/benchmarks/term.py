"""A class at the end of a term, beside the same class on its first day."""

import asyncio
import os
import re
import sqlite3
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import monotonic
from unittest.mock import patch

from garden_widgets.app.server.preparing import READY
from garden_widgets.classroom import register
from garden_widgets.classroom.database import query
from garden_widgets.classroom.visit import Visit
from garden_widgets.teaching.model.work import read_work
from tests.benchmarks.classroom import STUDENTS, arrive, get_to_the_board, keep_moving, poll
from tests.benchmarks.figures import Figure
from tests.browser.servers import class_server, until
from tests.games import SAMPLES
from tests.visitor import Visitor

LESSON, PLAYING_FOR = 3, 30
GRID = "?view=grid"


def fill(lessons):
    """Every place in the class is taken. Each has tried every question of those lessons."""
    group, sample = register.open_class(), sqlite3.connect(":memory:")
    sample.executescript((SAMPLES / "all-lessons-class-1.sql").read_text(encoding="utf-8"))
    students = [register.join(group) for _ in range(register.MOST_STUDENTS)]
    wanted = "SELECT topic, kept.text, outlines.text FROM kept JOIN outlines USING (topic)"
    for topic, text, outline in sample.execute(wanted):
        if (work := read_work(text)).lesson in lessons:
            Visit("").save("outline", topic, outline, 0)
            for student in students:
                work.seed, work.id, work.marks, work.rounds = student.id, str(student.id), [], {}
                Visit(student.owner, student=student.id).save("lesson", topic, work.to_text(), 0)
    (run,) = sample.execute("SELECT text FROM kept WHERE kind = 'sample'").fetchone()
    for number in range(20 * len(lessons[1:])):
        Visit(students[0].owner, student=students[0].id).save("sample", f"other {number}", run, 0)
    return students[:STUDENTS]


async def timed_polls(visitor, address):
    """Each follows a change, so that nothing is left over from the last."""
    times = []
    for _ in range(200):
        query(
            "UPDATE kept SET revision = revision + 1 WHERE student = 1 AND topic LIKE ?",
            f"lesson {LESSON} %",
        )
        began = monotonic()
        await visitor.get(address)
        times.append(monotonic() - began)
    return 1_000 * median(times)


async def lesson(server, students):
    """Everyone plays, with the class's results open beside the board."""
    visitors = [await Visitor(server.url).join(student.code) for student in students]
    for visitor in visitors:
        await get_to_the_board(visitor, f"lesson/{LESSON}")
    pages, _ = await arrive(visitors, [f"lesson/{LESSON}"] * STUDENTS)
    teacher = Visitor(server.url)
    overview = await teacher.get(server.teacher)
    topic = re.search('name="topic" value="(.*?)"', overview.text)[1]
    await teacher.post(overview.address, do="show-theory", topic=topic)
    polls = [poll(teacher, overview.address + end, 2) for end in (GRID, "/projector")]
    for n, page in enumerate(pages):
        polls += (
            poll(page.visitor, "/pooled", 2, n),
            poll(page.visitor, f"/pulse?kernel={page.kernel}", 2.5, n),
        )
    background = [asyncio.create_task(each) for each in polls]
    moves = await asyncio.gather(
        *(keep_moving(p, Random(n), PLAYING_FOR) for n, p in enumerate(pages))
    )
    for task in background:
        task.cancel()
    times = [1_000 * time for times in moves for time in times]
    for page in pages:
        await page.close()
    await asyncio.sleep(5)
    costs = (
        await timed_polls(teacher, overview.address + GRID),
        await timed_polls(visitors[0], "/pooled"),
    )
    return median(times), quantiles(times, n=20)[-1], *costs


def with_stored(lessons):
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, GARDEN_ODDS_DATA=folder):
        students = fill(lessons)
        with class_server(Path(folder)) as server:
            until(lambda: READY in server.log, seconds=600)
            return asyncio.run(lesson(server, students))


def beside_an_empty_store():
    empty, one, full = map(with_stored, ((), [LESSON], range(1, 11)))
    yield Figure("A term stored: median move, ms; an empty store", full[0], empty[0], at_most=2)
    yield Figure("  95% of moves, ms; an empty store", full[1], empty[1], at_most=2)
    yield Figure("  the teacher's poll, ms; one lesson stored", full[2], one[2], at_most=1.1)
    yield Figure("  a student's poll, ms; one lesson stored", full[3], one[3], at_most=1.1)
