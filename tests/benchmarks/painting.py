"""From a click, and from a request, to pixels in Chromium, beside a bare canvas in stock Voila."""

import tempfile
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from garden_engines import Record, load, win_chances
from garden_engines.odds.engine import ENGINES
from tests.benchmarks.figures import Figure
from tests.benchmarks.stock import stock_voila
from tests.browser import chromium
from tests.browser.conftest import LAPTOP, QUIET
from tests.browser.servers import running

ROUNDS, BETWEEN_CLICKS, HELD = 3, 700, 80
CLICKS = ["button", "board", "tap", "key"] * 4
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
        fill(...given) {
            shapes += 1;
            fill.apply(this, given);
            if (this.canvas.isConnected) came("canvas");  // The site draws with no buffer.
        },
        drawImage(...given) {
            drawImage.apply(this, given);
            const shown = () => (this.canvas.offsetWidth ? came("canvas") : setTimeout(shown, 4));
            if (shapes) shown();
        },
    });
    // A canvas acts when the mouse goes down, and a button when it comes up.
    const start = (event) => {
        const play = document.querySelector(".go-play");
        const acts = event.target.localName === "canvas" ? "mousedown" : "mouseup";
        if (event.type !== acts && event.type !== "keydown") return;
        [began, shapes, window.taken] = [event.timeStamp, 0, 0];
        awaited = new Set(play ? ["canvas", "words"] : ["canvas"]);
        if (!play) return;
        // The buttons, the explanation and the odds come in one message.
        const offered = () => [...play.querySelectorAll(".go-choices [data-do]")]
            .map(({ dataset }) => dataset.do + dataset.value);
        const words = () => offered() + play.querySelector("p").textContent
            + document.querySelector(".go-story").textContent;
        const before = words(), watcher = new MutationObserver(() => {
            if (words() !== before) watcher.disconnect(), came("words");
        });
        watcher.observe(play.parentNode, { subtree: true, childList: true, characterData: true });
    };
    for (const type of ["mousedown", "mouseup", "keydown"]) addEventListener(type, start, true);
})()"""
LIT_SPOT = """() => {
    const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
    if (!document.querySelector(".go-primary")) return null;
    const isLit = (clientX, clientY) => {
        const finger = { clientX, clientY, pointerType: "touch" };
        canvas.dispatchEvent(new PointerEvent("pointermove", finger));
        return canvas.style.cursor;
    };
    for (let y = Math.ceil(box.top) + 12; y < box.bottom; y += 12)
        for (let x = Math.ceil(box.left); x < box.right; x += 12)
            if (isLit(x, y) && isLit(x + 8, y - 8)) return [x + 4, y - 4];
}"""


@contextmanager
def chromium_browser():
    # Stock Voila asks a CDN for two style sheets. They fail at once, which favours it.
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, *offline])


def _taken(page):
    return page.wait_for_function("window.taken", polling=250, timeout=60_000).json_value()


def _finger(page, x, y):
    """What puts it down, and what lifts it."""
    send = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    down = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    return partial(send, down), partial(send, {"type": "touchEnd", "touchPoints": []})


def visit(browser, url, clicks, is_bare, pause=BETWEEN_CLICKS):
    """The milliseconds to the first picture with an empty browser cache, and for each click."""
    with browser.new_context(**LAPTOP) as context:
        context.add_init_script(STOPWATCH)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        if url.endswith("/"):  # On the site, the board is drawn before it is put on the page.
            page.wait_for_selector("#page[data-live]")
            page.evaluate("window.taken = 1")
        times = [("opening", _taken(page))]
        for number, kind in enumerate(clicks):
            target = page.locator("canvas" if is_bare else ".go-primary").first
            target.wait_for()
            page.wait_for_timeout(100)  # What is lit is known only once Python has answered.
            on_board = kind in ("board", "tap")
            spot = on_board and not is_bare and page.evaluate(LIT_SPOT)
            press, release = page.mouse.down, page.mouse.up
            if spot and kind == "tap":
                page.mouse.move(0, 0)
                press, release = _finger(page, *spot)
            elif kind == "key" and not is_bare:
                target.focus()
                press, release = (
                    partial(act, "Enter") for act in (page.keyboard.down, page.keyboard.up)
                )
            elif spot:
                page.mouse.move(*spot)
            else:
                target.hover(position={"x": 20 + number, "y": 20})
            page.wait_for_timeout(pause)
            press()
            page.wait_for_timeout(HELD)
            release()
            times.append(("button" if on_board and not spot else kind, _taken(page)))
        page.goto("about:blank")
    return times


def beside_a_bare_canvas(games=tuple(ENGINES)):
    times = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        stock_voila(Path(folder)) as stock,
        running("garden-odds", "serve", "--no-browser", cwd=folder) as ours,
        chromium_browser() as browser,
    ):
        pages = {name: f"{ours.url}/{name}" for name in games} | {"bare": stock.url}
        for name in games:  # The first start, which compiles, is not what is measured.
            win_chances(Record(load(name)), 0)
        for name, url in pages.items():
            visit(browser, url, CLICKS[:2], name == "bare")
        for _, (name, url) in product(range(ROUNDS), pages.items()):
            for kind, taken in visit(browser, url, CLICKS, name == "bare"):
                times[name, kind].append(taken)
    kinds = [*dict.fromkeys(CLICKS)]
    inputs = {name: median(t for kind in kinds for t in times[name, kind]) for name in pages}
    for name in games:
        yield Figure(f"Input to paint, {name}, ms; a bare canvas", inputs[name], inputs["bare"])
    for name in games:
        own, bare = (median(times[each, "opening"]) for each in (name, "bare"))
        yield Figure(f"Request to board, {name}, ms; stock Voila", own, bare, at_most=1)
