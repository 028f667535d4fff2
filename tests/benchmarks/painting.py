"""From a click, and from a request, to pixels in Chromium, beside a bare canvas in stock Voila."""

import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from garden_engines import Record, load, win_chances
from garden_engines.games import ENGINES
from tests.benchmarks.figures import Figure
from tests.benchmarks.stock import stock_voila
from tests.browser import chromium
from tests.browser.conftest import LAPTOP, QUIET
from tests.browser.servers import running

ROUNDS, CLICKS, UNFORESEEN, BETWEEN_CLICKS, HELD = 5, 8, 4, 700, 80
STOPWATCH = """(() => {
    // A message posted from a frame's callback arrives once that frame has been rendered.
    const afterFrame = (then) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = then;
        channel.port2.postMessage(0);
    });
    let began = 0, awaited = new Set(["canvas"]), shapes = 0;
    const came = (part) => awaited.delete(part) && !awaited.size
        && afterFrame(() => (window.taken = performance.now() - began));
    const { drawImage, fill } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
        fill(...given) { shapes += 1; fill.apply(this, given); },
        drawImage(...given) {
            drawImage.apply(this, given);
            const shown = () => (this.canvas.offsetWidth ? came("canvas") : setTimeout(shown, 4));
            if (shapes || given[0] instanceof ImageBitmap) shown();
        },
    });
    // A canvas acts when the mouse goes down, and a button when it comes up.
    const start = (event) => {
        const play = document.querySelector(".go-play");
        if (event.type !== (play ? "mouseup" : "mousedown")) return;
        [began, shapes, window.taken] = [event.timeStamp, 0, 0];
        awaited = new Set(play ? ["canvas", "words"] : ["canvas"]);
        if (!play) return;
        // The buttons, the explanation and the odds come in one message.
        const offered = () => [...play.querySelectorAll(".go-choices [data-do]")]
            .map(({ dataset }) => dataset.do + dataset.value);
        const words = () => offered() + document.querySelector(".go-story").textContent;
        const before = words(), watcher = new MutationObserver(() => {
            if (words() !== before) watcher.disconnect(), came("words");
        });
        watcher.observe(play.parentNode, { subtree: true, childList: true, characterData: true });
    };
    for (const type of ["mousedown", "mouseup"]) addEventListener(type, start, true);
})()"""
NO_HINTS = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data);
        if (!/"do":"(aim|press)"/.test(text)) send.call(this, data);
    };
}"""


@contextmanager
def _browser():
    # Stock Voila asks a CDN for two style sheets. They fail at once, which favours it.
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, *offline])


def _taken(page):
    return page.wait_for_function("window.taken", polling=250, timeout=60_000).json_value()


def visit(browser, url, target, clicks):
    """The milliseconds to the first picture with an empty browser cache, and for each click."""
    with browser.new_context(**LAPTOP) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        opening, times = _taken(page), []
        for number in range(clicks):
            page.locator(target).first.hover(position={"x": 20 + number, "y": 20})
            page.wait_for_timeout(BETWEEN_CLICKS)
            page.mouse.down()
            page.wait_for_timeout(HELD)
            if number == CLICKS - 1:
                page.evaluate(NO_HINTS)
            page.mouse.up()
            times.append(_taken(page))
        page.goto("about:blank")
    return opening, times


def beside_a_bare_canvas(games=tuple(ENGINES)):
    openings, clicks, unforeseen = (defaultdict(list) for _ in range(3))
    with (
        tempfile.TemporaryDirectory() as folder,
        stock_voila(Path(folder)) as stock,
        running("garden-odds", "serve", "--no-browser", cwd=folder) as ours,
        _browser() as browser,
    ):
        pages = {name: (f"{ours.url}/{name}", ".go-primary") for name in games}
        pages["bare"] = stock.url, "canvas"
        for name in games:  # The first start, which compiles, is not what is measured.
            win_chances(Record(load(name)), 0)
        for page in pages.values():
            visit(browser, *page, clicks=2)
        for _ in range(ROUNDS):
            for name, page in pages.items():
                opening, times = visit(browser, *page, CLICKS + UNFORESEEN)
                openings[name].append(opening)
                clicks[name] += times[:CLICKS]
                unforeseen[name] += times[CLICKS:]
    for name in games:
        own, bare = median(clicks[name]), median(clicks["bare"])
        yield Figure(f"Click to paint, {name}, ms; a bare canvas", own, bare, at_most=1.5)
        own, bare = (quantiles(clicks[each], n=10)[-1] for each in (name, "bare"))
        yield Figure("  nine clicks in ten", own, bare)
        own, bare = median(unforeseen[name]), median(clicks["bare"])
        yield Figure("  a click that was not foreseen", own, bare)
    for name in games:
        own, bare = median(openings[name]), median(openings["bare"])
        yield Figure(f"Request to board, {name}, ms; stock Voila", own, bare, at_most=1)
