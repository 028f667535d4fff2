from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from garden_widgets.app import notebooks
from garden_widgets.app.server.forking import can_fork
from tests.browser.lesson import LessonPage
from tests.browser.servers import running, until
from tests.browser.table import GetawayPage
from tests.widgets.teaching.student import TWO_TURTLES, write_book

pytestmark = pytest.mark.browser


def test_an_edited_notebook_is_served_and_its_error_is_shown_and_logged(visit, tmp_path):
    notebooks.copy_to(tmp_path / "mine")
    path = tmp_path / "mine/games/getaway.ipynb"
    notebook = nbformat.read(path, 4)
    notebook.cells[1].source = (
        "from garden_widgets import play\n"
        "def clumsy(view, moves): return 1 / 0\n"
        "play(players=[clumsy, 'person'], tiles=2)"
    )
    nbformat.write(notebook, path)
    write_book(tmp_path / "mine", 3, TWO_TURTLES)
    with running(
        "garden-odds", "serve", "--no-browser", "--notebooks", "mine", cwd=tmp_path
    ) as server:
        table = GetawayPage(visit(f"{server.url}/getaway"))
        expect(table.region("play")).to_contain_text("Something went wrong: ZeroDivisionError")
        assert "in clumsy" in server.log
        table.expect_painted([0, 0, 0, 0])

        with_a_page = len(server.processes)
        table.page.close(run_before_unload=True)
        until(lambda: len(server.processes) == with_a_page - 1, seconds=10)

        path.write_text(path.read_text().replace("tiles=2", "tils=2"))
        page = visit(f"{server.url}/getaway")
        expect(page.get_by_text('Did you mean "tiles"?')).to_be_visible()
        page.close()

        lesson = LessonPage(visit(f"{server.url}/lesson/3"))
        lesson.type("1/2")
        lesson.go("Work it out")
        lesson.button("7: not tried").click()
        expect(lesson.root).to_contain_text("or both?")
        lesson.answer("2/3", "counted 4 rolls twice")
        lesson.answer("4/9", "Not 4/9")
        lesson.answer("5/9", "20/36")
        lesson.page.close()


@pytest.mark.parametrize(
    "address",
    [
        "/nowhere",
        "/lesson/16",
        "/lessons/03-going-forward.ipynb",
        "/voila/tree",
        "/voila/api/contents",
        "/voila/files/games/getaway.ipynb",
    ],
)
def test_other_addresses_lead_home_and_list_no_files(visit, voila, address):
    page = visit(voila.url)
    assert page.goto(voila.url + address).status == 404
    expect(page.get_by_role("link", name="See the games")).to_have_attribute("href", "/")


@pytest.mark.skipif(not can_fork(), reason="Only forked kernels stand back.")
def test_pages_have_a_lower_priority_than_the_server(visit, voila):
    GetawayPage(visit(f"{voila.url}/getaway"))
    server, warm = voila.processes[:2]
    assert warm.children()
    assert min(each.nice() for each in (warm, *warm.children())) > server.nice()
    if (session := Path(f"/proc/{warm.pid}/autogroup")).exists():
        assert session.read_text().split()[-1] == str(warm.nice())


def test_serving_opens_a_browser_and_stops_cleanly(tmp_path):
    with running("garden-odds", "serve", cwd=tmp_path, env={"BROWSER": "echo opened %s"}) as server:
        until(lambda: f"opened {server.url}/" in server.log)
    assert (server.process.returncode, "Traceback" in server.log) == (0, False)
