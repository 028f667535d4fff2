"""A game from another package needs only its entry points."""

import json
import os
import subprocess
from fractions import Fraction
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.servers import PROGRAMS, running
from tests.browser.table import TablePage
from tests.games import ROOT

pytestmark = pytest.mark.browser

INSTALLED = {"PYTHONPATH": str(ROOT / "tests" / "other_game")}


@cache
def mover_wins(total):
    """At random it adds 1 half the time, and 0 or 3 a quarter each: w = a + (1 - w) / 4."""
    if total >= 10:
        return Fraction(0)
    onward = (1 - mover_wins(total + 1)) / 2 + (1 - mover_wins(total + 3)) / 4
    return (onward + Fraction(1, 4)) / Fraction(5, 4)


def test_it_has_true_odds_on_the_command_line():
    command = [PROGRAMS / "garden-odds", "simulate", "race-to-ten", "--seed", "1", "--json"]
    odds = json.loads(subprocess.check_output(command, env=os.environ | INSTALLED))
    assert odds["chances"]["1"] == pytest.approx(float(mover_wins(0)), abs=0.02)


def test_it_has_a_box_a_page_a_review_and_an_experiment(visit, tmp_path):
    with running("garden-odds", "serve", "--no-browser", cwd=tmp_path, env=INSTALLED) as server:
        page = visit(server.url)
        page.locator(".shelf a[href='/race-to-ten']").click()
        table = TablePage(page)
        table.control("choose", "roll").click()
        table.control("chance").click()
        table.control("auto").click()
        expect(table.region("play").locator("[data-do=new]")).to_be_visible(timeout=90_000)
        table.control("review").click()
        expect(table.root.locator("[data-panel=ledger]")).to_be_visible()
        table.control("leave").click()
        table.control("experiment").click()
        table.control("run", "100").click()
        expect(table.region("lab")).to_contain_text("100 trials")
        assert "Traceback" not in server.log


def test_the_contract_suites_take_it_up():
    suites = "tests/engines/test_contract.py", "tests/widgets/test_contract.py"
    command = [PROGRAMS / "pytest", "-q", "-p", "no:cacheprovider", *suites, "-k", "race-to-ten"]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | INSTALLED, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
