import pytest
from playwright.sync_api import expect

from tests.browser.servers import running, until
from tests.browser.table import GetawayPage

pytestmark = pytest.mark.browser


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
        table.button("Roll the dice").click()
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
        table.button("Go to the start").click()
        table.expect_painted([0, 0, 0, 0])
        page.close()
