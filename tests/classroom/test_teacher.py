"""The teacher's page shows what the teacher expects, and reads no more than it shows."""

import re

import pytest

from garden_engines import Getaway, Record, files
from garden_widgets.app.server.room import Room
from garden_widgets.app.server.uploads import LARGEST_UPLOAD
from garden_widgets.classroom import register, results
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.visit import tables_of
from tests.classroom.teacher import Teacher
from tests.widgets.teaching.student import TWO_TURTLES, Student, words
from tests.widgets.test_review import BLUNDER


@pytest.mark.slow
async def test_the_position_on_show_is_sent_and_the_last_ones_picture_goes(server):
    teacher = await Teacher(server.url).new_class(server)
    (student,) = await teacher.students(1)
    own = await teacher.open("/getaway")
    for _ in range(6):
        own.press("step")
    for step, turn in (3, 1), (5, 2):
        own.press("jump", step)
        own.press("dialog", "files")
        await own.until(lambda: own.region("dialog"))
        await teacher.sees(f"ages 4+, at turn {turn}")
        await teacher.post(teacher.page, do="send", what="getaway 1")
        assert "Theory" not in (await teacher.get(f"{teacher.page}/projector")).text
        page = await student.open("/getaway")
        assert page.region("position") == own.region("position")
        assert "Pooled" not in await teacher.sees("Results of what the class is doing")
        for press in ("experiment",), ("ask", "winner"), ("begin_at", "here"), ("run", 10):
            page.press(*press)
        await teacher.sees(f"Who wins? (from turn {turn})")
        topic = re.search('name="topic" value="(.*?)"', (await teacher.get(teacher.page)).text)[1]
        await teacher.post(teacher.page, do="show-theory", topic=topic)
        await teacher.sees("Theory:", "/projector")
        assert "Theory:" not in page.region("lab")
        await teacher.post(teacher.page, do="send", what="again")
        await teacher.sees("With the answers")
        await page.close()
        own.press("dialog")
        await own.until(lambda: not own.region("dialog"))
    await own.close()


@pytest.mark.slow
async def test_links_lead_back_to_the_class_that_was_open(server):
    teacher = await Teacher(server.url).new_class(server, "Older")
    older = teacher.page
    await teacher.new_class(server, "Newer")
    await teacher.get(older)
    await teacher.get(teacher.page, **{"X-Live": "1"})
    assert (await teacher.get("/teacher")).address == older
    assert "Join Newer" in (await teacher.get(f"{older}/projector")).text
    assert "The projector is showing Newer" in (await teacher.get(older)).text
    assert "Join Older" in (await teacher.get(f"{older}/projector?turn")).text
    for address in "/pool", "/teacher/papers", f"{older}/students":
        assert "Back to Older" in words((await teacher.get(address)).text)
    assert "/teacher" in (await teacher.get("/")).text.split("data-facts")[1]

    for address in "/pool", older:
        refused = await teacher.post(address, [("files", "film.mp4", "x" * LARGEST_UPLOAD)])
        assert (refused.code, f'href="{address}">Choose again' in refused.text) == (413, True)


def test_a_reviews_position_is_the_one_sent_and_its_bot_waits(load):
    group, table = register.open_class(), load()
    table.upload(files.to_text(BLUNDER).encode())
    table.press("review")
    table.press("look_at", next(n for n, c in enumerate(table.mode.changes) if c.step == 2))
    assert [step for _, step in tables_of("browser").values()] == [3]
    register.push(group, "getaway", files.to_text(Record(BLUNDER.game, 1, BLUNDER.actions[:3])))
    student = register.join(group)
    for _ in range(2):
        assert not load(who=student).controller.runner.runs_by_itself


def test_positions_and_set_ups_have_names_of_their_own(load, new_page):
    group = register.open_class()
    student, game = register.join(group), Getaway(favourites=["turtle", "rabbit"])
    positions = (Record(game, 1).then(f"roll {who} x", f"{who} +1") for who in ("turtle", "rabbit"))
    for source in Getaway(), Getaway(tiles=5), *positions:
        table = load(who=student)
        table.press("leave")
        table.upload(files.to_text(source).encode())
        table.press("experiment")
        table.press("ask", "winner")
        table.press("begin_at", "here" if isinstance(source, Record) else "start")
        table.press("run", 10)
    handed_in = []
    for book in 3, TWO_TURTLES:
        new_page(student, "lesson/3")
        handed_in.append(("a.html", Student(book).predict().download()[1].encode()))
    lessons = [
        "Lesson 3: Can my Turtle go forward? (set-up 1)",
        "Lesson 3: Can my Turtle go forward? (set-up 2; yellow: changed)",
    ]
    from_a_position = "Garden Getaway, ages 4+: Who wins? (from turn 1; favourites: turtle, rabbit)"
    titles = [
        *lessons,
        "Garden Getaway, ages 4+: Who wins?",
        from_a_position,
        f"{from_a_position}, no. 2",
        "Garden Getaway, ages 4+: Who wins? (tiles: 5)",
    ]
    pools = results.class_pools(group).values()
    assert [pool.title for pool in pools] == titles
    assert all(title in pools_csv(pools) for title in titles)
    assert [pool.title for pool in handed_in_pools(handed_in)[0]] == lessons


def test_a_poll_reads_only_what_is_shown_and_has_changed(new_page, monkeypatch):
    group, pages, read = register.open_class(), {}, []
    students = [register.join(group) for _ in range(3)]
    for student, number in ((student, number) for student in students for number in (2, 3)):
        new_page(student, f"lesson/{number}")
        pages[student, number] = Student(number).predict("1/4" if student is students[0] else "0.9")
    register.show(group, pages[students[0], 3].session.lesson.key, with_theory=False)
    monkeypatch.setattr(
        results,
        "read_own_work",
        lambda text, usual=results.read_own_work: read.append(text) or usual(text),
    )
    room, group = Room(), register.class_numbered(group.id)
    first = room.shown(group, polling=False)
    pages[students[0], 2].press("go", 1)
    assert (room.shown(group, polling=False), len(read)) == (first, 3)
    pages[students[1], 3].press("go", 1)
    assert (room.shown(group, polling=False) is first, len(read)) == (False, 4)

    def marker(who):
        return re.findall(r'<ellipse cx="([\d.]+)"[^>]*#ffd21f', first.seen_by(who))

    # The line runs from 24 to 306.
    assert [marker(each.nickname) for each in students[:2]] == [["94.5"], ["277.8"]]
    assert marker("") == []
