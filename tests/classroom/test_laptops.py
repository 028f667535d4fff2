"""What macOS, Windows and school networks do to a server, as far as Linux can act it out."""

import asyncio
import errno
import re
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from garden_engines import BadInput
from garden_widgets.app.server import capacity, network
from tests.browser.servers import class_server, running
from tests.classroom.teacher import Teacher
from tests.visitor import Visitor

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It has no such limit.")


def server_after(code, folder):
    program = f"{code}\nfrom garden_widgets.app.cli import main\nmain()"
    arguments = "-c", program, "serve", "--no-browser"
    return running(Path(sys.executable).name, *arguments, cwd=folder)


@posix_only
async def test_a_low_limit_on_open_files_is_raised_and_scripts_keep_their_type(tmp_path):
    laptop = (
        "import mimetypes, resource as r\n"
        "r.setrlimit(r.RLIMIT_NOFILE, (100, 2_000))\n"
        "mimetypes.add_type('text/plain', '.js')"
    )
    with server_after(laptop, tmp_path) as server:
        visitor = Visitor(server.url)
        pages = [await visitor.open("/score") for _ in range(8)]
        scripts = re.findall(r'src="(/[^"]+\.js)', pages[-1].html)
        assert scripts
        for script in scripts:
            assert "javascript" in (await visitor.get(script)).headers["Content-Type"]


@posix_only
async def test_a_limit_that_cannot_be_raised_gives_full_in_time(tmp_path):
    laptop = "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, 256))"
    with server_after(laptop, tmp_path) as server:
        replies = await asyncio.gather(*(Visitor(server.url).get("/score") for _ in range(25)))
        assert sorted(reply.code for reply in replies) == [200] * 9 + [503] * 16
        assert "room for only 9 pages" in server.log
        assert (await Visitor(server.url).get("/")).code == 200


def test_windows_keeps_within_its_512_sockets(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    pages, idle_seconds = capacity.make_room(200)
    assert 30 <= pages < 512 / 8
    assert idle_seconds


class TestPorts:
    @pytest.fixture(autouse=True)
    def _a_pretend_network(self, monkeypatch):
        self.refused = {}

        class Bound(tuple):
            def close(self):
                pass

        def bind_sockets(port, host):
            if code := self.refused.get((host, port)):
                raise OSError(code, "No")
            return [Bound((host, port))]

        monkeypatch.setattr(network, "bind_sockets", bind_sockets)

    def test_another_server_on_loopback_takes_the_port(self):
        self.refused = {(network.LOOPBACK, 8866): errno.EADDRINUSE}
        assert network.bind(network.EVERY_NETWORK, None) == [(network.EVERY_NETWORK, 8867)]
        with pytest.raises(BadInput, match="in use"):
            network.bind(network.EVERY_NETWORK, 8866)

    @pytest.mark.parametrize(("last", "port"), [(8870, 8871), (8965, 0)])
    def test_reserved_ports_are_passed_over(self, last, port):
        self.refused = {(network.LOOPBACK, n): errno.EACCES for n in range(8866, last + 1)}
        assert network.bind(network.LOOPBACK, None) == [(network.LOOPBACK, port)]


@contextmanager
def another_program(folder, *statements):
    with closing(sqlite3.connect(folder / "garden-odds.sqlite3", isolation_level=None)) as other:
        for statement in statements:
            other.execute(statement)
        yield


async def test_a_class_goes_on_while_its_database_is_locked(tmp_path):
    with class_server(tmp_path) as server:
        teacher = await Teacher(server.url).new_class(server)
        (student,) = await teacher.students(1)
        with another_program(tmp_path, "BEGIN IMMEDIATE"):
            refused = await Visitor(server.url).post("/join", code=teacher.code)
            assert "Another program has locked" in refused.text
            page = await student.open("/lesson/3")
            page.work("predict", {"prediction": "1/2"})
            await page.until(lambda: "Next: Play" in page.lesson)
            assert "Your work is not being kept. Another program" in page.lesson
            again = Teacher(server.url)
            await again.get(server.teacher)
            assert (await again.get(f"{teacher.page}/export.csv")).code == 200
        await page.until(lambda: "not being kept" not in page.lesson)
        assert "1/2" in (await teacher.get(f"{teacher.page}/export.csv")).text
        assert "Traceback" not in server.log


async def test_open_pages_go_on_while_the_database_cannot_even_be_read(tmp_path):
    with class_server(tmp_path) as server:
        teacher = await Teacher(server.url).new_class(server)
        (student,) = await teacher.students(1)
        await student.get("/")
        hide = [f"ALTER TABLE {name} RENAME TO gone_{name}" for name in ("students", "kept")]
        with another_program(tmp_path, *hide):
            page = await student.open("/lesson/3")
            assert "Your earlier work cannot be read" in page.lesson
            assert '"open"' in (await student.get(f"/pulse?kernel={page.kernel}")).text
            reply = await teacher.get(teacher.page)
            assert (reply.code, "The server’s database failed" in reply.text) == (503, True)
        assert "Traceback" not in server.log
