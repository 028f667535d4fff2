"""A class on a real server: joining, pooling, and what the teacher decides."""

import csv
import io
import re
import sqlite3
from contextlib import closing

import pytest

from garden_engines import Getaway, Record, files, questions
from tests.classroom.teacher import Teacher
from tests.visitor import Visitor
from tests.widgets.teaching.student import words

pytestmark = pytest.mark.slow

NASTY = '=1+1<img src=x onerror="alert(1)">\'); DROP TABLE students; --'


async def predicting(student, text):
    page = await student.open("/lesson/3")
    page.work("predict", {"prediction": text})
    await page.until(lambda: "Locked in" in page.lesson)
    return page


async def test_students_join_with_a_code_and_rejoin_with_their_own(server):
    teacher = await Teacher(server.url).new_class(server)
    stranger = Visitor(server.url)
    assert (await stranger.get("/")).address == "/join"
    assert (await stranger.get("/lesson/3")).address == "/join?next=lesson%2F3"
    assert f'value="{teacher.code}"' in (await stranger.get(f"/join/{teacher.code}")).text
    first, second = await teacher.students(2)
    assert first.nickname != second.nickname
    name = first.nickname
    assert (await first.join(f" {teacher.code.lower()} ")).nickname == name
    await teacher.sees("2 joined")

    await (await predicting(first, "1/4")).close()
    elsewhere = await Visitor(server.url).join(first.code.lower())
    page = await elsewhere.open("/lesson/3")
    assert (elsewhere.nickname, 'value="1/4"' in page.lesson) == (name, True)
    await page.close()


async def test_results_are_pooled_once_each_and_exported(server):
    teacher = await Teacher(server.url).new_class(server, NASTY)
    students = await teacher.students(3)
    pages = [await predicting(*each) for each in zip(students, ("1/2", "50%", "0.4"), strict=True)]
    for page, tries in zip(pages, (["1/2", "1/2", "0.5", "4/9"], ["1/2"], ["44%"]), strict=True):
        page.work("predict", {"prediction": "4/9"})
        page.work("start_again")
        page.work("name", {"text": "A real name"})
        page.work("note", {"name": "reason", "text": NASTY})
        for text in tries:
            page.work("check", {"question": "either", "either": text})
        page.work("go", "2")
        await page.until(lambda page=page: page.region("play"))
        page.press("run", "100")
        await page.until(lambda page=page: "out of 100 trials" in page.region("lab"))
    hits = [int(re.search(r"(\d+) out of 100", page.region("lab"))[1]) for page in pages]
    for page in pages:
        page.press("detail")
        await page.until(lambda page=page: 'name="seed"' in page.region("play"))
    seeds = {re.search(r'name="seed" value="(\d+)', page.region("play"))[1] for page in pages}
    assert len(seeds) == 3

    text = await teacher.sees(f"{sum(hits)} of 300")
    assert re.search(r"3 students ?Lesson 3 · Simulate", text)
    assert "added without the overlap (1/2 = 50%)2" in text.split("Questions")[0]
    assert "Answer: 4/9 ≈ 44.4% 3 1 2 added without the overlap (1/2 = 50%)2" in text
    assert "Theory: 44.4%" in text
    assert NASTY in text
    assert "<img" not in (await teacher.get(teacher.page)).text

    exported = (await teacher.get(f"{teacher.page}/export.csv")).text
    rows = [
        row
        for row in csv.DictReader(io.StringIO(exported))
        if row["student"] == students[0].nickname
    ]
    either = next(row for row in rows if "or both" in row["question"])
    assert [either[key] for key in ("first_answer", "last_answer", "tries")] == [
        "'1/2",
        "'4/9",
        "3",
    ]
    assert [row["last_answer"] for row in rows if row["kind"] == "writing"] == [f"'{NASTY}"]
    assert [(row["total"], row["trials"]) for row in rows if row["kind"] == "sample"] == [
        (str(hits[0]), "100")
    ]
    assert "A real name" not in exported
    for page in pages:
        await page.close()


async def test_the_teacher_decides_when_the_room_sees_the_pool(server):
    teacher = await Teacher(server.url).new_class(server)
    keen, other, late = await teacher.students(3)
    for student in keen, other:
        await (await predicting(student, "1/4")).close()
    topic = re.search('name="topic" value="(.*?)"', (await teacher.get(teacher.page)).text)[1]

    async def seen():
        return [
            (await keen.get("/pooled")).text,
            (await teacher.get(f"{teacher.page}/projector")).text,
        ]

    assert not any("Predictions" in text for text in await seen())
    await teacher.post(teacher.page, do="show", topic=topic)
    for text in await seen():
        assert "2 dots, from 25% to 25%" in text
        assert not re.search(f"4/9|{other.nickname}|{keen.nickname}|{keen.code}", text)
    assert "Lock in your own prediction" in (await late.get("/pooled")).text
    await teacher.post(teacher.page, do="show-theory", topic=topic)
    assert all("The answer: 4/9" in text for text in await seen())
    await teacher.post(teacher.page, do="hide", topic=topic)
    assert not any("Predictions" in text for text in await seen())


async def test_a_position_is_sent_to_everyone_with_luck_of_their_own(server):
    teacher = await Teacher(server.url).new_class(server)
    students = await teacher.students(2)
    game = Getaway(favourites=["turtle", "rabbit"], tiles=5, seed=3)
    position = Record(game, 3).then(
        "roll hedgehog x", "hedgehog +1", "roll hedgehog x", "hedgehog +1"
    )
    refused = await teacher.post(
        teacher.page, [("file", "bad.toml", 'game = "getaway"\ntiles = 1000000')], do="send"
    )
    assert "bad.toml: tiles: 1000000 will not do" in refused.text
    await teacher.post(teacher.page, [("file", "mine.json", files.to_text(position))], do="send")

    hits = 0
    for student in students:
        assert '"pushes": 1, "address": "getaway"' in (await student.get("/pulse")).text
        page = await student.open("/getaway")
        assert "Hedgehog on tile 2" in page.region("position")
        await page.move()
        page.press("experiment")
        page.press("ask", "red")
        page.press("run", "1000")
        await page.until(
            lambda page=page: "1,000 trials" in words(page.region("lab")).split("Tally")[0]
        )
        seed = int(re.search(r'name="seed" value="(\d+)', page.region("play"))[1])
        hits += int(questions(game)["red"].run(1_000, seed).count("turtle"))
        await page.close()
        page = await student.open("/getaway")
        await page.until(lambda page=page: "out of 1,000 trials" in page.region("lab"))
        await page.close()
    with closing(sqlite3.connect(server.log_file.with_name("garden-odds.sqlite3"))) as database:
        saved = database.execute(
            "SELECT text FROM kept WHERE instr(text, ?)", ['tiles\\": 5']
        ).fetchall()
    assert len({re.findall(r'seed\\": (\d+)', text)[-1] for (text,) in saved}) == 2
    assert "Theory: 16.7%" in await teacher.sees(f"{hits} of 2,000")


async def test_the_page_follows_the_class_and_sending_twice_loses_nothing(server):
    teacher = await Teacher(server.url).new_class(server)
    (student,) = await teacher.students(1)
    page = await student.open("/getaway")
    await page.move()
    own = page.region("position"), page.region("story")
    page.press("experiment")
    page.press("run", "10")
    await teacher.sees("1 sample of size 10")
    await page.close()
    page = await student.open("/apple-go")
    assert "Pooled" not in await teacher.sees("Results of what the class is doing")
    await page.close()

    short = [("file", "short.toml", 'game = "getaway"\ntiles = 3')]
    for sending in {"file": short}, {"what": "again"}:
        await teacher.post(teacher.page, do="send", **sending)
        await teacher.sees("Sent: Garden Getaway, ages 4+, with your set-up")
        assert "Go to Garden Getaway" in (await student.get("/join")).text
        await page.close()
        page = await student.open("/getaway")
        assert "after tile 3" in page.region("position")
        await page.move()
    page.press("undo")
    await page.until(lambda: (page.region("position"), page.region("story")) == own)
    await page.close()


async def test_a_deleted_class_leaves_nothing_behind(server):
    teacher = await Teacher(server.url).new_class(server)
    (student,) = await teacher.students(1)
    page = await predicting(student, "0.123456789")
    assert "Nothing was deleted" in (await teacher.post(teacher.page, do="delete", code="")).text
    await teacher.post(teacher.page, do="delete", code=teacher.code)
    assert "Export CSV" not in (await teacher.get(f"{teacher.page}/projector")).text
    assert '"joined": false' in (await student.get(f"/pulse?kernel={page.kernel}")).text
    assert (await Visitor(server.url).post("/join", code=student.code)).code == 400
    stored = b"".join(path.read_bytes() for path in server.log_file.parent.glob("*.sqlite3*"))
    assert b"0.123456789" not in stored
