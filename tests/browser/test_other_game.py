"""A game from another package needs only its entry points."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.servers import PROGRAMS, running
from tests.browser.table import TablePage
from tests.engines.test_own_game import mover_wins
from tests.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.install]

IN_PYTHON = """
from garden_engines import Record, check_game, load, save
from garden_widgets import play
from garden_widgets.presenting import check_presenter
from race_to_ten import RaceToTen

check_game("race-to-ten")
check_presenter(RaceToTen(goal=4))
record = Record(RaceToTen(goal=7), 3).then("roll", 3, "add one")
save(record, "mine.json")
assert load("mine.json") == record and load("mine.json").actions == ("roll", 3, "add one")
print(play(RaceToTen()))
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment of a Python that has it."""
    folder = tmp_path_factory.mktemp("other-game")
    source = shutil.copytree(ROOT / "tests" / "other_game", folder / "source")
    install = [PROGRAMS / "uv", "pip", "install", "-q", "--python", sys.executable, "--no-deps"]
    subprocess.run([*install, "--target", folder / "lib", source], check=True)
    return {"PYTHONPATH": str(folder / "lib")}


def test_it_has_true_odds_on_the_command_line(installed):
    command = [PROGRAMS / "garden-odds", "simulate", "race-to-ten", "--seed", "1", "--json"]
    odds = json.loads(subprocess.check_output(command, env=os.environ | installed))
    assert odds["chances"]["seat 1"] == pytest.approx(float(mover_wins(0)), abs=0.02)


def test_it_passes_the_checks_and_survives_its_file(installed, tmp_path):
    command = [sys.executable, "-c", IN_PYTHON]
    printed = subprocess.check_output(command, env=os.environ | installed, cwd=tmp_path, text=True)
    assert printed.startswith("<Race to Ten:")


def test_it_has_a_box_a_page_a_review_and_an_experiment(installed, visit, tmp_path):
    with running("garden-odds", "serve", "--no-browser", cwd=tmp_path, env=installed) as server:
        page = visit(server.url)
        page.locator(".shelf a[href='/race-to-ten']").click()
        table = TablePage(page)
        table.control("choose", "add one").click()
        expect(table.region("story")).to_contain_text("The count is on 1.")
        page.reload()
        table = TablePage(page)
        expect(table.region("story")).to_contain_text("The count is on 1.")
        table.control("auto").click()
        expect(table.play_again).to_be_visible(timeout=90_000)
        table.control("review").click()
        expect(table.root.locator("[data-panel=ledger]")).to_be_visible()
        table.control("leave").click()
        table.control("experiment").click()
        table.control("run", "100").click()
        expect(table.region("lab")).to_contain_text("100 trials")
        assert "Traceback" not in server.log
