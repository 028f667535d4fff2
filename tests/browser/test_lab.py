import re

import nbformat
import pytest
from nbformat import v4
from playwright.sync_api import expect

from tests.browser.servers import running, until
from tests.browser.table import GetawayPage

pytestmark = pytest.mark.browser

PALE_ON_PALE = """() => {
    const isPale = (colour) => colour.match(/\\d+/g).slice(0, 3).every((part) => part > 180);
    const ground = (box, colour = getComputedStyle(box).backgroundColor) =>
        colour.startsWith("rgba") ? ground(box.parentElement) : colour;
    return [...document.querySelectorAll(".go-theme :is(h1, h2, h3, p, b, th, td, button)")]
        .filter((box) => isPale(getComputedStyle(box).color) && isPale(ground(box)))
        .map((box) => box.innerText);
}"""


def run_the_first_cells(page):
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
    cell = page.locator(".jp-CodeCell").first

    def selected():
        # JupyterLab moves the focus by itself while it starts.
        cell.locator(".cm-content").click()
        page.wait_for_timeout(1000)
        return "jp-mod-active" in cell.get_attribute("class")

    until(selected)
    page.keyboard.press("Control+Enter")
    return GetawayPage(page)


def test_the_table_is_painted_and_playable_in_lab_and_after_a_reload(visit, tmp_path):
    with running("garden-odds", "lab", "mine", "--no-browser", cwd=tmp_path) as server:
        page = visit(f"{server.url}/?token=test", viewport={"width": 1366, "height": 1000})
        table = run_the_first_cells(page)
        table.expect_painted([0, 0, 0, 0])
        cells = page.locator(".jp-Cell").count()
        table.control("chance").click()
        expect(table.root.locator(".go-move").first).to_be_focused()
        # In JupyterLab, 1 would otherwise turn the cell into a heading.
        page.keyboard.press("1")
        expect(table.region("story")).to_contain_text("Loyal bot moved")
        table.expect_painted()
        positions = table.told_positions()
        assert page.locator(".jp-Cell").count() == cells

        with page.expect_response(
            lambda reply: reply.request.method == "PUT" and "contents" in reply.url
        ):
            page.locator("[data-command='docmanager:save']").click()
        page.on("dialog", lambda dialog: dialog.accept())
        page.reload()
        table = GetawayPage(page)
        table.expect_painted(positions)
        table.control("first").click()
        table.expect_painted([0, 0, 0, 0])
        page.close()


@pytest.mark.on_request
def test_a_game_its_review_and_a_lesson_can_be_read_in_the_dark_theme(visit, tmp_path):
    theme = tmp_path / "settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    theme.parent.mkdir(parents=True)
    theme.write_text('{"theme": "JupyterLab Dark"}')
    env = {"JUPYTERLAB_SETTINGS_DIR": str(tmp_path / "settings")}

    def expect_legible():
        assert page.evaluate(PALE_ON_PALE) == []
        assert page.locator(".jp-OutputArea [data-mime-type*='stderr']").count() == 0

    with running("garden-odds", "lab", "mine", "--no-browser", cwd=tmp_path, env=env) as server:
        page = visit(f"{server.url}/?token=test", viewport={"width": 1366, "height": 1400})
        table = run_the_first_cells(page)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        table.open_file('game = "getaway"\ntiles = 1\nseed = 1')
        table.control("auto").click()
        expect(table.region("chances")).to_contain_text("The game is over", timeout=90_000)
        expect_legible()
        table.control("review").click()
        expect(table.region("lab")).to_contain_text("Luck or skill?")
        expect_legible()

        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{server.url}/lab/workspaces/other/tree/lessons/03-going-forward.ipynb")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
        page.locator(".go-entry-box input").first.fill("4/9")
        page.keyboard.press("Enter")
        GetawayPage(page).control("chance").click()
        expect(page.locator(".go-tally")).to_contain_text(re.compile("[1-9] of"))
        expect_legible()
        page.close()


@pytest.mark.on_request
def test_in_notebook_7_a_table_follows_a_slider_and_is_closed_and_made_again(browser, tmp_path):
    cell = """from ipywidgets import IntSlider, VBox, dlink
from garden_engines import Getaway
from garden_widgets import play
if "table" in globals():
    table.close()
table, tiles = play(), IntSlider(3, min=1, max=9)
dlink((tiles, "value"), (table, "game"), lambda n: Getaway(tiles=n))
VBox([tiles, table])"""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(
        v4.new_notebook(cells=[v4.new_code_cell(cell)], metadata=kernel), tmp_path / "a.ipynb"
    )
    options = "--no-browser", "--ip=127.0.0.1", "--allow-root"
    with running("jupyter-notebook", *options, cwd=tmp_path) as server:
        page, errors = browser.new_page(viewport={"width": 1366, "height": 1000}), []
        page.goto(f"{server.url}/notebooks/a.ipynb?token=test")
        expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_visible()
        # Notebook has an error of its own as it starts.
        page.on("pageerror", lambda error: "notebook_core" in error.stack or errors.append(error))
        for run in 1, 2:
            page.locator(".cm-content").first.click()
            page.keyboard.press("Control+Enter")
            expect(page.locator(".jp-InputPrompt").first).to_have_text(f"[{run}]:")
            table = GetawayPage(page)
            page.locator(".noUi-base").click()
            expect(table.canvas).to_have_attribute("aria-label", re.compile("after tile 5"))
            table.control("chance").click()
            table.root.locator(".go-move").first.click()
            expect(table.region("story")).to_contain_text("Loyal bot moved")
            table.expect_painted()
        assert (page.locator("canvas").count(), errors) == (1, [])
        page.close()
