"""A game and a lesson on the site, in Firefox and in WebKit.

Playwright drives only its own builds of them. So a page plays them in a frame, and reports back.
"""

import os
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.browser.servers import until
from tests.browser.static_host import hosting

pytestmark = [pytest.mark.browser, pytest.mark.on_request]

PLAYER = """<!doctype html><iframe width="1300" height="700"></iframe><script type="module">
const frame = document.querySelector("iframe");
const find = (selector) => frame.contentDocument?.querySelector(selector);
const says = (words, selector = "#page[data-live]") => find(selector)?.textContent.includes(words);
const pause = () => new Promise((go) => setTimeout(go, 50));
async function until(check, act = () => {}) {
    for (const end = Date.now() + 120_000; !check(); await pause(), act())
        if (Date.now() > end) throw new Error(`${check} ${find("body")?.innerText.slice(0, 600)}`);
}
async function load(address) {
    await new Promise((go) => Object.assign(frame, { onload: go, src: address }));
    await until(() => find("#page[data-live]"));
}
const press = (selector) => until(() => find(selector)).then(() => find(selector).click());
const saved = async () => {
    for (let waits = 0; waits < 20; waits++) await pause();
    await until(() => frame.contentDocument.documentElement.dataset.saving === "saved");
};
async function type(text) {
    await until(() => find(".go-entry-box input:read-write"));
    find(".go-entry-box input:read-write").value = text;
    find("form button[type=submit]").click();
}
try {
    await load("getaway/");
    await until(() => says("48.4%"));
    await until(() => says("Play again"), () => find("[data-do=step]").click());
    const canvas = find("canvas"), ending = canvas.getAttribute("aria-label");
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    await until(() => new Set(new Uint32Array(pixels.buffer)).size > 50);
    await saved();
    await load("getaway/");
    await until(() => find("canvas").getAttribute("aria-label") === ending);

    await press(".go-brand");
    await press("a[href='lesson/3/']");
    await until(() => says("Lock it in"));
    await type("1/2");
    await press("[data-do=go][data-value='1']:enabled");
    await until(() => says("tally is full"), () => find(".go-primary")?.click());
    await press("[data-do=go][data-value='2']");
    await press("[data-do=run][data-value='1000']");
    await until(() => says("out of 1,000 trials"));
    await press("[data-do=go][data-value='3']");
    await press("[data-do=turn_to][data-value=either]");
    await until(() => says("or both?"));
    await type("16/36");
    await until(() => says("Right."));
    await saved();
    await load("lesson/3/");
    await until(() => says("Right."));
    fetch("outcome?played");
} catch (error) {
    fetch(`outcome?${encodeURIComponent(error)}`);
}
</script>"""


def firefox(profile):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    # It then asks nothing of its makers' servers.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    return found and [found, "--headless", "--no-remote", "--profile", profile]


def webkit(profile):
    found = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    return found and shutil.which("xvfb-run") and ["xvfb-run", "--auto-servernum", found]


@pytest.mark.parametrize("launcher", [firefox, webkit])
def test_a_game_and_a_lesson_are_played_and_kept(request, tmp_path, launcher):
    if not (command := launcher(tmp_path)):
        pytest.skip("On Debian: apt install firefox-esr webkit2gtk-driver xvfb")
    folder = shutil.copytree(request.getfixturevalue("built_site"), tmp_path / "site")
    (folder / "player.html").write_text(PLAYER, encoding="utf-8")
    with hosting(folder) as host:
        browser = subprocess.Popen(
            [*command, f"{host.url}/player.html"],
            env=os.environ | {"HOME": str(tmp_path)},
            start_new_session=True,
        )
        try:
            outcome = until(lambda: [path for path in host.asked if "outcome?" in path], 400)
        finally:
            os.killpg(browser.pid, signal.SIGTERM)
            browser.wait()
    assert unquote(outcome[0].partition("?")[2]) == "played"
