"""The product installed afresh, away from the checkout: a wheel, a git URL, and Binder's files."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from garden_engines.odds.store import one_at_a_time
from tests.browser.servers import PROGRAMS, running
from tests.browser.table import GetawayPage
from tests.browser.test_lab import run_the_first_cells
from tests.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.install]


@pytest.fixture
def source(tmp_path):
    unwanted = shutil.ignore_patterns(
        ".git", ".venv", "node_modules", ".*_cache", "__pycache__", "dist"
    )
    return shutil.copytree(ROOT, tmp_path / "source", ignore=unwanted)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Only the dependencies pass from one test to the next, since they are slow to install."""
    folder = tmp_path_factory.mktemp("clean")
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", folder])
    return folder / PROGRAMS.name


@pytest.fixture
def programs(environment, tmp_path, monkeypatch):
    # The first page compiles and solves. The others find its tables, which saves a minute each.
    monkeypatch.setenv("GARDEN_ODDS_CACHE", str(environment.parent / "tables"))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("NUMBA_OPT", "0")
    yield environment
    pip(environment, "uninstall", "--yes", "garden-odds", cwd=tmp_path)


def pip(programs, *arguments, cwd):
    command = [sys.executable, "-m", "pip", "--quiet", "--python", programs / "python", *arguments]
    subprocess.check_call(command, cwd=cwd)


def play_a_move(page):
    table = GetawayPage(page)
    table.expect_painted([0, 0, 0, 0])
    table.control("chance").click()
    expect(table.region("play")).to_contain_text("you win", timeout=90_000)
    table.root.locator(".go-move").first.click()
    expect(table.region("story")).to_contain_text("Loyal bot moved")
    table.expect_painted()
    home = page.get_by_role("link", name="Garden Odds").get_attribute("href")
    page.close()
    return home


def test_from_a_wheel_and_from_a_git_url(visit, source, programs, tmp_path):
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in ["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]:
        subprocess.check_call([*git, *arguments])
    pip(programs, "wheel", "--no-deps", source, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    pins = source / "constraints.txt"
    pip(programs, "install", "--no-compile", "--constraint", pins, wheel, cwd=tmp_path)
    with running("garden-odds", "serve", "--no-browser", cwd=tmp_path, programs=programs) as server:
        # Holding this makes the very first start's compiling last until it has been looked at.
        with one_at_a_time("compiling"):
            table = GetawayPage(visit(f"{server.url}/getaway"))
            expect(table.region("chances")).to_contain_text("Compiling the code for the odds")
            table.control("chance").click()
            table.root.locator(".go-move").first.click()
            expect(table.region("story")).to_contain_text("Loyal bot moved")
            table.expect_painted()
        expect(table.region("chances")).to_contain_text("solved", timeout=90_000)
        table.page.close()
    from_the_wheel = installed(programs)

    pip(programs, "uninstall", "--yes", "garden-odds", cwd=tmp_path)
    pip(programs, "install", "--no-compile", "--no-deps", f"git+{source.as_uri()}", cwd=tmp_path)
    assert installed(programs) == from_the_wheel
    printed = subprocess.check_output(
        [programs / "garden-odds", "odds", "getaway", "--json"], cwd=tmp_path
    )
    assert json.loads(printed)["chances"]["turtle"] == pytest.approx(1 / 4)


def installed(programs):
    """Every file of the product, with its hash."""
    (record,) = programs.parent.glob("[Ll]ib/**/garden_odds-*.dist-info/RECORD")
    files = [line for line in record.read_text().splitlines() if ".dist-info" not in line]
    for needed in "index.html.j2", "deno.lock", "runtime.ll", "MPL-2.0.txt", "worker/sw.js":
        assert any(needed in line for line in files)
    return sorted(files)


@pytest.mark.on_request
def test_binders_files_give_lab_and_the_dashboards_under_a_prefix(visit, source, programs):
    assert (source / "binder/runtime.txt").read_text().strip() == "python-3.11"
    pip(programs, "install", "--no-compile", "--requirement", "binder/requirements.txt", cwd=source)
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    subprocess.check_call(
        ["bash", "binder/postBuild"], cwd=source, env={**os.environ, "PATH": path}
    )
    options = [
        "--ip=127.0.0.1",
        "--no-browser",
        "--allow-root",
        "--ServerApp.base_url=/user/visitor/",
    ]
    with running(
        "jupyter-lab",
        *options,
        cwd=source,
        programs=programs,
    ) as server:
        prefix = f"{server.url}/user/visitor"
        page = visit(f"{prefix}/garden-odds/?token=test")
        page.get_by_role("link", name="Play Garden Getaway").click()
        assert play_a_move(page) == "/user/visitor/garden-odds/"
        notebook = "notebooks/games/getaway.ipynb?token=test"
        play_a_move(visit(f"{prefix}/voila/render/{notebook}"))
        lab = visit(f"{prefix}/lab/tree/{notebook}", viewport={"width": 1366, "height": 1000})
        run_the_first_cells(lab).expect_painted([0, 0, 0, 0])
        lab.close()
