"""What a visitor cannot do to a server that we started for the purpose."""

import asyncio
import json
import socket
import sqlite3
import struct
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner
from tornado.httpclient import HTTPClientError

from garden_widgets.app.cli import main
from garden_widgets.app.server import network, open_pages, throttle
from garden_widgets.app.server.site import Classroom, Site
from garden_widgets.app.server.standalone import announce
from garden_widgets.classroom import register
from garden_widgets.classroom.visit import HEADER, Visit
from tests.browser.servers import class_server
from tests.classroom.teacher import Teacher
from tests.visitor import Visitor, packed

pytestmark = pytest.mark.slow


async def a_student(server):
    return await Visitor(server.url).join(server.code)


async def test_the_teachers_pages_guides_and_keys_need_the_secret(server):
    teacher = await Teacher(server.url).new_class(server)
    (student,) = await teacher.students(1)
    key = "/teacher/papers/teacher/lesson-03-key.html"
    assert "16/36" in (await teacher.get(key)).text
    for address in (
        key,
        "/pool",
        "/teacher/papers",
        *(teacher.page + end for end in ("", "/projector", "/export.csv")),
    ):
        assert "<h1>For the teacher" in (await student.get(address)).text
    await student.post(teacher.page, do="delete", code=teacher.code)
    assert (await student.post("/teacher", secret=teacher.code)).code == 403
    assert (await teacher.get(teacher.page, "do=new")).code == 403
    await teacher.sees("1 joined")
    await teacher.post(teacher.page, do="sign-out")
    assert (await teacher.get(teacher.page)).address == "/teacher"


async def test_a_student_cannot_reach_anothers_work(server):
    mine, theirs = await a_student(server), await a_student(server)
    page = await theirs.open("/lesson/3")
    page.work("predict", {"prediction": "0.987"})
    await page.until(lambda: "Locked in" in page.lesson)
    with pytest.raises(HTTPClientError, match="404"):
        await mine.socket(page.kernel)
    with closing(sqlite3.connect(server.log_file.with_name("garden-odds.sqlite3"))) as database:
        (number,) = database.execute("SELECT max(id) FROM students").fetchone()
    mine.extra = {HEADER: json.dumps({"owner": f"student {number}", "student": number})}
    mine.cookies["garden-odds-visitor"] = f'"student {number}"'
    own = await mine.open("/lesson/3")
    assert "0.987" not in own.lesson
    await own.close()
    await page.close()


async def test_a_visitor_can_run_no_code_and_read_no_file(server, tmp_path):
    student, proof = await a_student(server), tmp_path / "ran"
    page = await student.open("/getaway")
    page.send("execute_request", {"code": f"open({str(proof)!r}, 'w')", "silent": False})
    await page.move()
    assert not proof.exists()
    for address in (
        "/voila/files/lessons/03-going-forward.ipynb",
        "/voila/render/lessons/03-going-forward.ipynb",
        "/voila/api/contents",
        "/api/kernels",
        "/api/terminals",
        "/garden-odds.sqlite3",
        "/voila/static/..%2F..%2Fgarden-odds%2Fconf.json",
        "/voila/templates/garden-odds/conf.json",
        "/teacher/papers/..%2Fgarden-odds.sqlite3",
    ):
        assert (await student.get(address)).code in (403, 404), address
    await page.close()


@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        b"",
        b"\xff" * 64,
        struct.pack("<Q", 2**40) + bytes(200),
        struct.pack("<7Q", 6, *[2**63] * 6),
        packed(None, {}),
        packed("comm_open", {"comm_id": "a", "target_name": "jupyter.widget", "data": {}}),
    ],
    ids=["text", "empty", "noise", "huge count", "huge offsets", "no type", "a widget"],
)
async def test_a_malformed_message_closes_only_its_own_socket(server, frame):
    student = await a_student(server)
    page = await student.open("/getaway")
    page.press("chance")
    page.socket.write_message(frame, binary=isinstance(frame, bytes))
    page.press("new")
    await page.until(lambda: page.closed, 10)
    assert page.socket.close_code == 1008
    assert (await student.get("/")).code == 200
    await page.close()


async def test_a_socket_without_the_protocol_or_with_a_flood_is_refused(server):
    student = await a_student(server)
    page = await student.open("/getaway")
    with pytest.raises(HTTPClientError, match="400"):
        await student.socket(page.kernel, protocols=())
    await page.move()
    for _ in range(3_000):
        page.send("comm_msg", {"comm_id": "none", "data": {}})
    await page.until(lambda: page.closed, 30)
    await page.close()


async def test_a_connection_cut_during_a_reply_is_no_error(server):
    student = await a_student(server)
    for _ in range(8):
        page = await student.open("/getaway")
        for _ in range(40):
            page.press("new")
        await page.until(lambda page=page: page.drawn)
        page.cut()
        await page.close()
    assert (await student.get("/")).code == 200
    assert "Traceback" not in server.log


async def test_guessing_is_slowed_and_a_full_server_says_so(tmp_path):
    with class_server(tmp_path, "--pages", "2", env={"GARDEN_ODDS_FORK": "0"}) as server:
        students = [await a_student(server) for _ in range(3)]
        pages = [await student.open("/lesson/1") for student in students[:2]]
        full = await students[2].get("/lesson/1")
        assert (full.code, "room for 2 open pages" in full.text) == (503, True)
        await students[0].open("/lesson/1")
        assert "elsewhere" in (await students[0].get(f"/pulse?kernel={pages[0].kernel}")).text
        await pages[1].close()
        await students[2].open("/lesson/1")

        guesser = Visitor(server.url)
        codes = [(await guesser.post("/join", code=f"BBBB{n}")).code for n in range(20)]
        assert (codes[:15], codes[-1]) == ([400] * 15, 429)
        assert "Wait" in (await guesser.post("/join", code=server.code)).text
        assert "3 joined" in (await guesser.get(server.teacher)).text


def test_a_guesser_gets_one_try_every_five_seconds(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(throttle, "monotonic", lambda: now[0])
    guesses, tried = throttle.Guesses(), 0
    for second in range(3_600):
        now[0] = second
        while not guesses.wait("school", "one"):
            guesses.missed("school", "one")
            tried += 1
    assert tried == pytest.approx(15 + 3_600 / 5, abs=2)
    assert guesses.wait("school", "another") == 0


def test_a_class_listens_on_every_network_and_says_where(monkeypatch, capsys, tmp_path):
    """Nothing is really opened to the network."""
    asked = []
    monkeypatch.setattr("garden_widgets.app.server.standalone.serve", asked.append)
    for options in ["--class"], [], ["--class", "--host", "127.0.0.1"]:
        CliRunner().invoke(main, ["serve", *options])
    assert [each.host for each in asked] == ["0.0.0.0", "127.0.0.1", "127.0.0.1"]

    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "wlan0": "192.168.1.20",
        "eth0": "10.0.0.7",
    }
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        psutil,
        "net_if_stats",
        lambda: {name: SimpleNamespace(isup=name != "eth0") for name in cards},
    )
    found = network.shared_addresses("0.0.0.0", 8866)
    assert found == ["http://192.168.1.20:8866/", "http://172.17.0.1:8866/"]

    monkeypatch.setenv("GARDEN_ODDS_DATA", str(tmp_path))
    group = register.open_class()
    announce(asked[0], 8866, Site("/", [], classroom=Classroom("B" * 16, found[0])))
    said = capsys.readouterr().out
    assert "listening on the local network, over plain HTTP: http://192.168.1.20:8866/" in said
    assert f"go to http://192.168.1.20:8866/ and type the code {group.code}" in said
    assert "http://127.0.0.1:8866/teacher?secret=BBBB-BBBB-BBBB-BBBB" in said


async def test_a_page_that_nobody_is_connected_to_gives_up_its_kernel(monkeypatch):
    now, kernels = [0.0], Kernels()
    monkeypatch.setattr(open_pages, "monotonic", lambda: now[0])
    pages = open_pages.OpenPages()
    for name in "asleep", "awake":
        kernels[name] = 1
        pages.started(pages.open(Visit(name), kernels), name)
    await pages._close_unused()
    kernels["asleep"] = 0
    for now[0], left in (19, ["asleep", "awake"]), (21, ["awake"]):
        await pages._close_unused()
        await asyncio.sleep(0.01)
        assert [*kernels] == left


class Kernels(dict):
    """Stands in for Jupyter's, with each one's count of sockets."""

    _kernel_connections = property(lambda self: self)

    def get_kernel(self, name):
        return SimpleNamespace(is_alive=lambda: True, stop_restarter=lambda: None)

    def shutdown_kernel(self, name, now):
        del self[name]


async def test_joining_in_the_teachers_browser_signs_the_teacher_out(server):
    browser = await Teacher(server.url).new_class(server)
    page, code, signed_in = browser.page, browser.code, dict(browser.cookies)
    await browser.join(code)
    secret_pages = page, f"{page}/export.csv", "/teacher/papers/teacher/lesson-01-key.html", "/pool"
    for address in secret_pages:
        assert (await browser.get(address)).address == "/teacher"
    await browser.post("/join", leave="1")
    browser.cookies |= signed_in
    assert (await browser.get(page)).address == "/teacher"
