"""The static site, beside our own Voila page."""

import gzip
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from signal import SIGCONT, SIGSTOP
from statistics import median
from threading import Event, Thread
from time import sleep

import psutil

from garden_engines import Record, load, win_chances
from garden_engines.odds.engine import ENGINES
from garden_widgets.app.site.build import write_site
from tests.benchmarks import painting
from tests.benchmarks.figures import Figure
from tests.browser.conftest import LAPTOP
from tests.browser.servers import running
from tests.browser.static_host import PATH, hosting
from tests.site import workloads
from tests.site.bundles import call, unpack

ROUNDS, WHILE_SHARPENING = 3, 150
START = """(() => {
    // It presses the main button as soon as there is one, and waits for the story to change.
    const afterFrame = (name) =>
        requestAnimationFrame(() => setTimeout(() => (window[name] ??= performance.now())));
    const story = () => document.querySelector(".go-story")?.textContent;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let before, drawn = false;
    CanvasRenderingContext2D.prototype.drawImage = function (...given) {
        drawImage.apply(this, given);
        drawn = true;
    };
    const look = setInterval(() => {
        const painted = drawn && document.querySelector("canvas")?.offsetWidth;
        if (painted || document.querySelector(".go-wide svg")) afterFrame("pictured");
        const button = document.querySelector(".go-primary");
        if (window.pictured && button && !before) (before = story()), button.click();
        if (before && story() !== before) afterFrame("answered"), clearInterval(look);
    }, 5);
})()"""


def renderers():
    found = psutil.Process().children(recursive=True)
    return [each for each in found if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def slowed(times):
    """Chromium's own throttle leaves workers alone, so its renderers are stopped in turns."""
    done, stopped = Event(), renderers()

    def in_turns():
        while not done.is_set():
            for signal, seconds in (SIGSTOP, 0.005 * (times - 1)), (SIGCONT, 0.005):
                for each in stopped:
                    each.send_signal(signal)
                sleep(seconds)

    thread = Thread(target=in_turns if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def start(browser, url, slower=1):
    """Milliseconds to the first picture and to the first click's answer, and then the MB used."""
    with browser.new_context(**LAPTOP) as context:
        page = context.new_page()
        # So that the page's own process is there to be slowed.
        page.goto(f"{'/'.join(url.split('/')[:3])}/favicon.ico")
        context.add_init_script(START)
        with slowed(slower):
            page.goto(url, wait_until="commit")
            page.wait_for_function("window.answered", polling=500, timeout=120_000)
        page.wait_for_timeout(3_000 if slower == 1 else 0)
        used = max(each.memory_full_info().pss for each in renderers()) / 1e6
        return *page.evaluate("[pictured, answered]"), used


def downloaded(folder, asked):
    """In MB, from a host that compresses text, as nearly all do. The offline copy is included."""
    paths = {folder / path.removeprefix(f"{PATH}/") for path in asked if path.startswith(PATH)}
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    return (
        sum(min(len(data), len(gzip.compress(data))) for data in map(Path.read_bytes, files)) / 1e6
    )


def beside_voila(games=tuple(ENGINES)):
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        write_site(folder, [], with_keys=False)
        native, there = (
            workloads.timings(),
            call(unpack(folder, Path(scratch)), workloads, "timings"),
        )
        with (
            hosting(folder) as host,
            running("garden-odds", "serve", "--no-browser", cwd=scratch) as voila,
            painting.chromium_browser() as browser,
        ):
            pages = {(name, "site"): f"{host.url}/{name}/" for name in games}
            pages |= {(name, "voila"): f"{voila.url}/{name}" for name in games}
            for name in games:
                win_chances(Record(load(name)), 0)
                start(browser, pages[name, "voila"])
            sleep(40)  # By then the server has loaded its compiled code.
            for _, (key, url) in product(range(ROUNDS), sorted(pages.items())):
                for what, value in zip(
                    ("picture", "answer", "memory"), start(browser, url), strict=True
                ):
                    times[*key, what].append(value)
                clicks = painting.visit(browser, url, painting.CLICKS[:12], False, WHILE_SHARPENING)
                times[*key, "click"] += [taken for _, taken in clicks[1:]]
            slow = [start(browser, pages[games[0], "site"], 4) for _ in range(ROUNDS)]
            size = downloaded(folder, host.asked)
    kinds = {
        "picture": ("First picture", 0.25),
        "answer": ("First click answered", 2),
        "click": ("Click to paint", 1),
    }
    for (what, (words, target)), name in product(kinds.items(), games):
        own, other = (median(times[name, where, what]) for where in ("site", "voila"))
        yield Figure(f"{words}, {name}, ms; Voila", own, other, target)
    for name, seconds in there.items():
        yield Figure(f"{name}, ms; native", 1_000 * seconds, 1_000 * native[name], 3)
    yield Figure("Download, MB; the target", size, 10, 1)
    memory = max(median(times[name, "site", "memory"]) for name in games)
    yield Figure("The page's memory, MB; the target", memory, 300, 1)
    picture, answer, _ = map(median, zip(*slow, strict=True))
    yield f"  Four times slower: the picture takes {picture:,.0f} ms, and the answer {answer:,.0f}."
