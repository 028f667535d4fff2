"""Thirty students on one server, beside stock Voila with a bare canvas page. Linux only.

python -m tests.benchmarks.classroom
"""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import monotonic

import nbformat
import psutil

from garden_widgets.app.preparing import READY
from tests.browser.servers import class_server, running, until
from tests.visitor import Visitor

STUDENTS, ARRIVING_OVER, BETWEEN_MOVES, PLAYING_FOR = 30, 10, (2, 4), 40
ADDRESSES = [
    *("lesson/1", "getaway", "lesson/3", "apple-go", "lesson/6"),
    *("getaway-6plus", "lesson/8", "arboretum", "lesson/9", "lesson/2"),
] * (STUDENTS // 10)
BARE = """
from ipycanvas import Canvas, hold_canvas

canvas = Canvas(width=880, height=400)

def draw():
    with hold_canvas():
        for n in range(100):
            canvas.fill_circle(8 * n, 4 * n, 10)

canvas.on_client_ready(draw)
canvas
"""


def memory(server):
    """Shared pages are split between the processes that share them."""
    total = 0
    for process in server.processes:
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e6


async def arrive(visitors, addresses):
    """Each one's page, and the seconds from asking for it to its first drawing."""

    async def one(number, visitor, address):
        await asyncio.sleep(number * ARRIVING_OVER / STUDENTS)
        began = monotonic()
        page = await visitor.open(f"/{address}")
        await page.until(lambda: page.drawn)
        return page, monotonic() - began

    waiting = map(one, range(STUDENTS), visitors, addresses)
    results = await asyncio.gather(*waiting, return_exceptions=True)
    return zip(*(each for each in results if not isinstance(each, Exception)), strict=True)


async def stock(server):
    await arrive([Visitor(server.url)], [""])
    pages, waits = await arrive([Visitor(server.url) for _ in ADDRESSES], [""] * STUDENTS)
    # The page that warmed the server up is still open, so one page's share is taken off.
    return len(pages), median(waits), memory(server) * STUDENTS / (STUDENTS + 1)


async def get_to_the_board(visitor, address):
    """A lesson has no board until its prediction is locked in, so that is done beforehand."""
    if address.startswith("lesson"):
        page = await visitor.open(f"/{address}")
        option = [*page.lesson.split('type="radio" name="prediction" value="')[1:], '1/2"'][0]
        page.work("predict", {"prediction": option.split('"')[0]})
        page.work("go", "1")
        await page.until(lambda: page.drawn)
        await page.close()


async def keep_moving(page, luck, seconds):
    times, end = [], monotonic() + seconds
    while monotonic() < end:
        await asyncio.sleep(luck.uniform(*BETWEEN_MOVES))
        times.append(await page.move())
    return times


async def move_one_at_a_time(pages):
    """After the busy spell, so that no page's first, slow moves are counted as idle ones."""
    await asyncio.sleep(5)
    times = []
    for page in pages * 4:
        times.append(await page.move())
        await asyncio.sleep(0.4)
    return times


async def keep_experimenting(page, finished):
    page.press("experiment")
    page.press("ask", "winner")
    while True:
        page.press("run", "1000000")
        await page.until(lambda: "out of 1,000,000" in page.region("lab"), 600)
        finished.append(monotonic())
        page.press("again")
        await page.until(lambda: "out of 1,000,000" not in page.region("lab"))


async def ours(server):
    visitors = [await Visitor(server.url).join(server.code) for _ in ADDRESSES]
    for visitor, address in zip(visitors, ADDRESSES, strict=True):
        await get_to_the_board(visitor, address)
    await asyncio.sleep(2)
    pages, waits = await arrive(visitors, ADDRESSES)
    opening = len(pages), median(waits), memory(server)
    await asyncio.sleep(10)

    teacher = Visitor(server.url)
    overview = (await teacher.get(server.teacher)).address
    extra = await (await Visitor(server.url).join(server.code)).open("/getaway-6plus")
    finished, began = [], monotonic()
    others = [keep_experimenting(extra, finished), poll(teacher, overview, 2)]
    others += [
        poll(page.visitor, f"/pulse?kernel={page.kernel}", 2.5, n) for n, page in enumerate(pages)
    ]
    background = [asyncio.create_task(each) for each in others]
    moves = await asyncio.gather(
        *(keep_moving(p, Random(n), PLAYING_FOR) for n, p in enumerate(pages))
    )
    for task in background:
        task.cancel()
    used = memory(server)
    await extra.close()
    idle = await move_one_at_a_time(pages)
    million = f"{finished[0] - began:.0f} s" if finished else "unfinished"
    return opening, idle, [time for times in moves for time in times], used, million


async def poll(visitor, address, seconds, place=0):
    """As the teacher's page and every student's do."""
    await asyncio.sleep(seconds * place / STUDENTS)
    while True:
        await visitor.get(address, **{"X-Live": "1"})
        await asyncio.sleep(seconds)


def measure_stock(folder):
    kernel = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python"}}
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)], metadata=kernel)
    nbformat.write(book, folder / "bare.ipynb")
    with running(
        "voila", "bare.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", cwd=folder
    ) as server:
        return asyncio.run(stock(server))


def measure_ours(folder):
    with class_server(folder) as server:
        until(lambda: READY in server.log, seconds=600)
        return asyncio.run(ours(server))


def main():
    with tempfile.TemporaryDirectory() as folder:
        base = measure_stock(Path(folder))
        opening, idle, busy, later, million = measure_ours(Path(folder))
    slowest, usual = quantiles(busy, n=20)[-1], median(idle)
    print(f"{'':26}{'Garden Odds':>12}{'baseline':>12}{'ratio':>8}  target")
    rows = [
        ("Pages with a board", opening[0], base[0], "", "all 30"),
        ("Median wait, s", opening[1], base[1], ".2f", "0.2"),
        ("Memory once open, MB", opening[2], base[2], ".0f", "1"),
        ("Memory after play, MB", later, base[2], ".0f", "1"),
        ("95% of moves, ms", 1_000 * slowest, 1_000 * usual, ".0f", "3, against the idle median"),
    ]
    for name, own, baseline, form, target in rows:
        print(f"{name:26}{own:12{form}}{baseline:12{form}}{own / baseline:8.2f}  {target}")
    print(
        f"{len(busy)} moves, with a median of {1_000 * median(busy):.0f} ms. Idle, 95% of "
        f"{len(idle)} "
        f"took {1_000 * quantiles(idle, n=20)[-1]:.0f} ms. The first million trials: {million}."
    )


if __name__ == "__main__":
    main()
