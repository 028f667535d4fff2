"""What only the static site does. The tests of games and lessons run on it too."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCHOOL
from tests.browser.lesson import LessonPage
from tests.browser.servers import class_server, until
from tests.browser.static_host import hosting
from tests.browser.table import ALIVE, OVERFLOWING, PHONE, GetawayPage, TablePage, violations
from tests.browser.test_keeping import saving
from tests.games import SAMPLES

pytestmark = pytest.mark.browser

OFFLINE_READY = "navigator.serviceWorker.controller"
BUSY = "void setTimeout(() => { for (const end = Date.now() + 4000; Date.now() < end; ); })"
FULL = """() => {
    const { put } = IDBObjectStore.prototype;
    self.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
        if (!self.isFull) return put.apply(this, given);
        if (given[1] !== "stamp") return;
        const value = new DOMException("", "QuotaExceededError");
        Object.defineProperty(this.transaction, "error", { value }).abort();
    };
}"""


def holding_python(held):
    return lambda page: page.context.route("**/python.bin", lambda route: held.append(route))


def test_the_first_screen_is_plain_html(visit, site):
    for device in {}, PHONE:
        page = visit(f"{site.url}/getaway/", java_script_enabled=False, **device)
        board = page.get_by_role("img", name="Turtle on Start")
        expect(board).to_be_in_viewport(ratio=1)
        expect(page.locator("[data-region=chances]")).to_contain_text(re.compile(r"48\.4%"))
    assert "needs JavaScript" in page.content()


@pytest.mark.parametrize("by", ["button", "board"])
def test_an_early_click_is_played_on_the_cards_that_were_pictured(visit, site, by):
    held = []
    page = visit(f"{site.url}/getaway/", holding_python(held), **PHONE)
    pictured = page.locator(".go-narrow svg").get_attribute("aria-label")
    expect(page.locator("#status")).to_contain_text("Getting ready")
    assert (page.evaluate(OVERFLOWING), violations(page)) == ([], [])
    if by == "button":
        page.locator(".go-narrow").tap(position={"x": 20, "y": 8})
        page.wait_for_timeout(600)
        page.locator("[data-do=chance]").tap()
    else:
        page.locator(".go-narrow text", has_text="Roll").first.tap()
    until(lambda: held, pause=lambda _: page.wait_for_timeout(50))[0].continue_()
    table = GetawayPage(page)
    expect(table.region("story")).to_contain_text("You rolled")
    cards = re.search(r"You have the \w+", pictured)[0]
    expect(table.canvas).to_have_attribute("aria-label", re.compile(cards))
    expect(page.locator("#status")).to_be_hidden()


def test_early_words_are_kept_and_python_starts_once_for_every_page(visit, site):
    held = []
    page = visit(f"{site.url}/lesson/3/", holding_python(held))
    page.get_by_label("Why do you think so?").fill("Typed early")
    page.get_by_role("link", name="Garden Odds").click()
    page.get_by_role("link", name="Is it luck").click()
    expect(page).to_have_url(f"{site.url}/lesson/10/")
    expect(page.get_by_role("main", name="Is it luck")).to_be_focused()
    page.go_back()
    page.wait_for_function("document.querySelector('.hero') && scrollY > 300")
    page.go_back()
    expect(page.get_by_label("Why do you think so?")).to_have_value("Typed early")
    page.locator(".go-entry-box input").fill("1/4")
    page.keyboard.press("Enter")
    until(lambda: held, pause=lambda _: page.wait_for_timeout(50))[0].continue_()
    expect(LessonPage(page).root).to_contain_text("Locked in")
    page.context.unroute("**/python.bin")
    (worker,) = page.workers
    page.evaluate("""() => {
        const box = document.querySelector("textarea");
        box.value += "\\ud83d";
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    worker.evaluate(BUSY)
    page.locator("[data-do=menu]").click()
    expect(page.locator(".go-unsent")).to_contain_text("Not saved yet")
    expect(saving(page)).to_have_text("✓ Saved")

    page.get_by_role("link", name="Garden Odds").click()
    page.get_by_role("link", name="Play ages 6+").click()
    TablePage(page).control("chance").click()
    page.go_back()
    page.get_by_role("link", name="pool the files").click()
    files = [SAMPLES / "lesson-hand-in-1.html", SAMPLES / "game-1.json"]
    page.get_by_label("Their files").set_input_files(files)
    page.get_by_role("button", name="Pool them").click()
    expect(page.get_by_role("alert")).to_contain_text("game-1.json: it holds no answers")
    expect(page.locator(".questions")).to_contain_text("added without the overlap")
    assert violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it all").click()
    assert "Table 4,prediction" in download.value.path().read_text(encoding="utf-8")

    page.go_back()
    page.get_by_role("link", name="print the worksheets").click()
    with page.expect_popup() as sheet:
        row = page.locator("tr, li", has_text="Can my Turtle go forward?")
        row.get_by_role("link", name="Worksheet").click()
    expect(sheet.value.locator("h1")).to_have_text("Can my Turtle go forward?")
    page.evaluate("history.go(-2)")
    expect(page.get_by_label("Why do you think so?")).to_have_value("Typed early?")
    assert page.workers == [worker]


def test_it_works_offline_and_a_new_version_keeps_the_work(visit, built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "site")
    with hosting(folder) as host:
        page = visit(f"{host.url}/")
        page.wait_for_function(OFFLINE_READY)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)
        host.refused = "/"
        page.goto(f"{host.url}/arboretum")
        table = TablePage(page)
        table.root.locator(".go-primary").click()
        expect(table.region("story")).to_contain_text("You drew")
        story = table.region("story").text_content()

        (old,) = folder.glob("v-*")
        old.rename(folder / "v-next")
        for path in (*folder.rglob("index.html"), folder / "sw.js", folder / "manifest.json"):
            path.write_bytes(path.read_bytes().replace(old.name.encode(), b"v-next"))
        update = """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (!/redundant|activated/.test(installing.state))
                await new Promise((go) => setTimeout(go, 50));
            return installing.state;
        }"""
        host.refused = "app.bin"
        assert page.evaluate(update) == "redundant"
        assert old.name in page.evaluate("async () => (await fetch('../')).text()")
        host.refused = ""
        assert page.evaluate(update) == "activated"
        host.refused = "/"
        page.get_by_role("link", name="Garden Odds").click()
        expect(page.locator("html")).to_have_attribute("data-version", "v-next")
        page.get_by_role("link", name="Arboretum", exact=True).click()
        expect(TablePage(page).region("story")).to_have_text(story)
        assert ["v-next" in worker.url for worker in page.workers] == [True]


def test_blocked_or_full_storage_is_said_and_the_download_is_offered(visit, site):
    def block(route):
        reply = route.fetch()
        refusing = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(response=reply, body=refusing + reply.text())

    def blocking(page):
        page.context.route("**/worker/storage.js", block)

    lesson = LessonPage(visit(f"{site.url}/lesson/3/", blocking, service_workers="block"))
    lesson.type("1/4")
    expect(lesson.root.get_by_role("alert")).to_contain_text("not letting the page store")
    expect(saving(lesson.page)).to_have_text("Not saved")
    with lesson.page.expect_download() as download:
        lesson.button("Download it before you leave").click()
    assert "1/4" in download.value.path().read_text(encoding="utf-8")

    page = visit(f"{site.url}/getaway/")
    table = GetawayPage(page)
    page.workers[0].evaluate(FULL)
    table.control("chance").click()
    expect(table.region("play")).to_contain_text("storage is full")
    expect(saving(page)).to_have_text("Not saved")
    table.root.locator(".go-move").first.click()
    with page.expect_download():
        table.button("Download it before you leave").click()
    page.workers[0].evaluate("self.isFull = false")
    expect(saving(page)).to_have_text("✓ Saved")
    page.reload()
    expect(GetawayPage(page).region("story")).to_contain_text("You moved")


@pytest.mark.parametrize(
    ("script", "refused", "words"),
    [
        ("delete window.DecompressionStream", "", "too old"),
        ("", "app.bin", "could not be downloaded"),
        ("", "pyodide.js", "could not be downloaded"),
        ("", "table.js", "could not be downloaded"),
    ],
)
def test_an_old_browser_or_a_failed_download_gets_a_plain_message(
    visit, built_site, script, refused, words
):
    with hosting(built_site) as host:
        host.refused = refused
        page = visit(f"{host.url}/getaway/", lambda page: page.add_init_script(script))
        expect(page.locator("#status")).to_contain_text(words)
        expect(page.get_by_role("img", name="Turtle on Start")).to_be_visible()


def framed(visit, folder, address):
    """On a page of another site."""
    (folder / "index.html").write_text(
        f'<iframe src="{address}" width="1300" height="700"></iframe>'
    )
    with hosting(folder) as other:
        page = visit(f"{other.url.replace('127.0.0.1', SCHOOL)}/", also=address)
    return page, page.frames[1]


@pytest.mark.on_request
def test_the_site_works_in_a_frame_on_another_site(visit, site, tmp_path):
    _, frame = framed(visit, tmp_path, f"{site.url}/getaway/")
    GetawayPage(frame).control("chance").click()
    expect(GetawayPage(frame).region("story")).to_contain_text("You rolled")
    frame.goto(frame.url)
    expect(GetawayPage(frame).region("play")).to_contain_text("Your game is back")


@pytest.mark.on_request
def test_voila_works_in_a_frame_on_a_named_site_but_its_teachers_page_does_not(visit, tmp_path):
    (other := tmp_path / "other").mkdir()
    with hosting(other) as host:
        school = host.url.replace("127.0.0.1", SCHOOL)
        with class_server(tmp_path, "--embed-in", school.split("/some")[0]) as server:
            (other / "index.html").write_text(
                f'<iframe src="{server.url}/{server.code}" width="1300" height="700"></iframe>'
            )
            page = visit(f"{school}/", also=server.url)
            frame = page.frames[1]
            frame.get_by_role("button", name="Join").click()
            frame.get_by_role("link", name="Choose a lesson").click()
            frame.get_by_role("link", name="Play Garden Getaway").click()
            GetawayPage(frame).control("chance").click()
            expect(GetawayPage(frame).region("story")).to_contain_text("You rolled")
            frame.goto(frame.url)
            expect(GetawayPage(frame).region("play")).to_contain_text("Your game is back")

            teacher = visit(server.url + server.teacher)
            for address in (
                "/teacher",
                "/teacher/1/projector",
                "/pool",
                "/preview/",
                "/teacher/papers",
            ):
                headers = teacher.request.get(server.url + address).headers
                assert SCHOOL not in headers["content-security-policy"]
                assert "frame-ancestors 'self'" in headers["content-security-policy"]
            for each in page, teacher:
                each.close()


def test_format_1_of_the_sites_storage_opens_whole(visit, site):
    stored = json.loads((SAMPLES / "site-storage-1.json").read_bytes())
    page = visit(f"{site.url}/papers/")
    page.evaluate(
        """async ({ database, rows, local }) => {
            for (const [key, value] of Object.entries(local))
                localStorage[key] = JSON.stringify({ ...JSON.parse(value), at: Date.now() });
            const opening = indexedDB.open(database, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
            await new Promise((go) => (opening.onsuccess = go));
            const kept = opening.result.transaction("kept", "readwrite").objectStore("kept");
            for (const [key, row] of rows) kept.put(row, key);
            await new Promise((go) => (kept.transaction.oncomplete = go));
        }""",
        stored,
    )
    page.goto(f"{site.url}/getaway/")
    expect(GetawayPage(page).region("story")).to_contain_text("You rolled")
    page.goto(f"{site.url}/lesson/3/")
    expect(LessonPage(page).root.locator("textarea")).to_have_value("Saved, and then unsent")


def test_a_returning_visitor_cannot_type_into_the_picture_of_a_page(visit, site):
    page, held = visit(f"{site.url}/score/", service_workers="block"), []
    expect(page.locator(ALIVE).first).to_be_visible(timeout=90_000)
    page.locator("[data-do=example]").click()
    page.wait_for_function("Object.keys(localStorage).some((key) => key.endsWith('score/'))")
    holding_python(held)(page)
    page.reload()
    assert page.locator("#page input").count() == page.locator("#page input[inert]").count() > 0


@pytest.mark.on_request
def test_a_link_does_not_wait_for_python_to_finish_the_last_page(visit, site):
    page = visit(f"{site.url}/getaway/")
    TablePage(page)
    page.workers[0].evaluate("void setTimeout(() => { for (;;); }, 300)")
    page.wait_for_timeout(500)
    page.get_by_role("link", name="Garden Odds").click()
    page.get_by_role("link", name="The sampler").click()
    TablePage(page).control("run", "10").click()
    expect(page.locator(".go-lab")).to_contain_text("10 trials")
