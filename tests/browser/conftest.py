import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.servers import LIVE_GAMES, running
from tests.browser.static_host import hosting

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
SCHOOL = "school.test"
"""Another name for this computer. Over plain HTTP, a browser trusts it no more than a laptop's."""
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
STILL = {"reduced_motion": "reduce"}
"""With no graphics card, animation is a third of the work. Each game has a test that keeps it."""


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: Playwright's event loop would pass for a kernel's."""
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        assert path, "No browser was found. Run: python run.py test"
        yield playwright.chromium.launch(
            executable_path=path,
            args=[*QUIET, f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1", "--no-proxy-server"],
        )


@pytest.fixture
def visit(browser):
    """Opens pages. A page error, or a request to any other server, fails the test."""
    contexts, problems = [], []

    def open_page(url, before=None, also=None, **device):
        contexts.append(browser.new_context(**(LAPTOP | STILL | device)))
        page = contexts[-1].new_page()
        own = ("/".join(url.split("/")[:3]), "data:", "blob:")
        own += ("/".join(also.split("/")[:3]),) if also else ()
        page.on("pageerror", lambda error: problems.append(f"{error}\n{error.stack}"))
        page.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        if before:
            before(page)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture(scope="package")
def site(built_site):
    with hosting(built_site) as host:
        yield host


def pytest_generate_tests(metafunc):
    if "dashboards" in metafunc.fixturenames:
        marks = [pytest.mark.on_request] * bool(
            metafunc.definition.get_closest_marker("site_on_request")
        )
        hosts = "voila", pytest.param("site", marks=marks)
        metafunc.parametrize("dashboards", hosts, indirect=True)


@pytest.fixture
def dashboards(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="package")
def voila(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve")
    startup = folder / "profile_default" / "startup"
    startup.mkdir(parents=True)
    (startup / "fewer_games.py").write_text(
        f"from garden_engines.odds import tally; tally.LIVE_GAMES = {LIVE_GAMES}"
    )
    env = {"IPYTHONDIR": str(folder)}
    with running("garden-odds", "serve", "--no-browser", cwd=folder, env=env) as server:
        yield server
