"""Who is at a shared computer, and what the teacher can do about it."""

import asyncio
import csv
import io
import re

import pytest

from garden_widgets.app.server import site, throttle
from tests.browser.servers import class_server
from tests.classroom.teacher import Teacher
from tests.classroom.test_class import predicting
from tests.visitor import Visitor
from tests.widgets.teaching.student import words

pytestmark = pytest.mark.slow


def field(reply, name):
    return re.search(rf'name="{name}" value="(\w*)"', reply.text)[1]


async def exported(teacher):
    text = (await teacher.get(f"{teacher.page}/export.csv")).text
    return [*csv.DictReader(io.StringIO(text))]


async def ids(teacher):
    text = (await teacher.get(f"{teacher.page}/students")).text
    return {name: id for id, name in re.findall(r'<option value="(\d+)">(.*?)<', text)}


async def test_the_projected_address_leads_to_the_projected_class(server):
    teacher = await Teacher(server.url).new_class(server, "Monday")
    (browser,) = await teacher.students(1)
    first, first_code, projector = browser.nickname, teacher.code, f"{teacher.page}/projector"
    await teacher.new_class(server, "Tuesday")
    shown = words((await teacher.get(projector, **{"X-Live": "1"})).text)
    address = re.search(r"Go to [\d.:]+(/\w+)", shown)[1]
    assert address == f"/{teacher.code}"
    assert first_code in (await teacher.get(f"{projector}?only")).text

    for typed in "/", "/lesson/3":
        asked = words((await browser.get(typed)).text)
        assert re.search(f"Join Tuesday.*Are you {first} in Monday\\?", asked)
    assert (await browser.get("/join", **{"X-Live": "1"})).address == "/join?who"
    assert (await browser.get("/join?who", **{"X-Live": "1"})).address == "/join?who"
    assert '"unsure": true' in (await browser.get("/pulse")).text
    form = await browser.get(address.lower())
    await browser.join(field(form, "code"))
    assert "in Tuesday" in (await browser.get("/lesson/3")).text
    await teacher.sees("1 joined")

    asked = await browser.get(f"/{first_code}")
    assert f"Are you {first} in Monday?" in words(asked.text)
    stranger = await Visitor(server.url).post("/join", yes=field(asked, "yes"))
    assert "Join your class" in stranger.text
    home = await browser.post("/join", yes=field(asked, "yes"))
    assert re.search(f"{first}.{{0,30}} in Monday", home.text)


async def test_a_returning_browser_is_asked_and_a_double_tap_joins_once(server):
    teacher, browser = await Teacher(server.url).new_class(server), Visitor(server.url)
    await browser.get("/join")

    async def tap_twice(**fields):
        twin = Visitor(server.url)
        twin.cookies = dict(browser.cookies)
        taps = (each.post("/join", code=teacher.code, **fields) for each in (browser, twin))
        (name,) = {re.search("<h1>(.*?)<", reply.text)[1] for reply in await asyncio.gather(*taps)}
        return name

    first = await tap_twice()
    await teacher.sees("1 joined")
    assert "Play the game" in (await browser.get("/", Referer=server.url)).text
    asked = await browser.get("/")
    assert f"Are you {first}" in asked.text
    assert await tap_twice(**{"not": field(asked, "not")}) != first
    await teacher.sees("2 joined")

    id, when = browser.cookies[site.CONFIRMED].split("-")
    browser.cookies[site.CONFIRMED] = f"{id}-{int(when) - 1_000 * site.SURE_FOR}"
    assert "Are you" in (await browser.get("/getaway")).text


async def test_a_whole_class_can_mistype_from_one_address(tmp_path):
    with class_server(tmp_path) as server:
        masher, students = Visitor(server.url), [Visitor(server.url) for _ in range(30)]
        for _ in range(100):
            await masher.post("/join", code="WRONG")
        for student in students * 3:
            assert (await student.post("/join", code="WRONG")).code == 400
        for student in students:
            await student.join(server.code)
        assert "30 joined" in (await masher.get(server.teacher)).text


def test_a_guesser_who_changes_browser_is_slowed_too(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(throttle, "monotonic", lambda: now[0])
    guesses, tried = throttle.Guesses(), 0
    for now[0] in range(3_600):
        while not guesses.wait("one", str(tried)):
            guesses.missed("one", str(tried))
            tried += 1
    assert tried == pytest.approx(200 + 3_600 / 2, abs=2)


async def test_two_students_are_merged_with_all_their_work(server):
    teacher = await Teacher(server.url).new_class(server)
    gone, stays = await teacher.students(2)
    for student, guess, answer in (gone, "1/3", "4/9"), (stays, "1/4", "1/2"):
        game = await student.open("/getaway")
        await game.move()
        await game.close()
        page = await predicting(student, guess)
        page.work("note", {"name": "reason", "text": f"Says {guess}"})
        page.work("check", {"question": "either", "either": answer})
        page.work("menu", "open")
        await page.until(lambda page=page: "Download a copy" in page.lesson)
    await page.close()
    found, roster = await ids(teacher), f"{teacher.page}/students"
    pair = {"gone": found[gone.nickname], "stays": found[stays.nickname]}
    assert "cannot be undone" in (await teacher.post(roster, do="merge", **pair)).text
    await teacher.sees("2 joined")
    await teacher.post(roster, do="merge-now", **pair)
    assert (await teacher.post(roster, do="merge-now", **pair)).code == 400

    rows = await exported(teacher)
    assert {row["student"] for row in rows} == {stays.nickname}
    answered = [(r["first_answer"], r["last_answer"]) for r in rows if r["last_answer"]]
    assert answered == [("'1/4", "'1/4"), ("'1/2", "'4/9"), ("", "Says 1/4\nSays 1/3")]
    assert f"Are you {stays.nickname}" in (await gone.get("/getaway")).text
    again = await Visitor(server.url).join(gone.code)
    game = await again.open("/getaway")
    game.press("my_games", 0)
    await game.until(lambda: game.region("dialog").count("open_game") == 2)
    await game.close()


async def test_a_removed_student_is_in_no_result_until_they_are_put_back(server):
    teacher = await Teacher(server.url).new_class(server)
    student, _ = await teacher.students(2)
    await predicting(student, "1/4")
    await teacher.sees("from 1 student")
    who, roster = (await ids(teacher))[student.nickname], f"{teacher.page}/students"
    await student.post(roster, do="remove", student=who)
    await teacher.sees("2 joined")
    await teacher.post(roster, do="remove", student=who)
    assert "Predictions" not in await teacher.sees("1 joined")
    assert await exported(teacher) == []
    assert '"joined": false' in (await student.get("/pulse")).text
    assert (await Visitor(server.url).post("/join", code=student.code)).code == 400
    await teacher.post(roster, do="put-back", student=who)
    await teacher.sees("from 1 student")


async def test_the_student_view_makes_no_student(server):
    teacher = await Teacher(server.url).new_class(server)
    await teacher.post(teacher.page, do="send", what="lesson/3")
    assert (await teacher.get("/preview/join")).address == "/preview/lesson/3"
    page = await teacher.open("/preview/lesson/3")
    page.work("predict", {"prediction": "1/4"})
    await page.until(lambda: "Locked in" in page.lesson)
    assert 'href="/preview/#lessons"' in page.lesson
    assert "Predictions" not in await teacher.sees("0 joined")
    await teacher.post("/preview/join")
    page = await teacher.open("/preview/lesson/3")
    assert "Lock it in" in page.lesson
    await page.close()
    (student,) = await teacher.students(1)
    for address in "/preview/", "/preview/lesson/3":
        assert (await student.get(address)).address == "/teacher"
    assert (await student.get("/preview/pooled")).code == 403
