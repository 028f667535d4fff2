"""Thirty students on one server, beside stock Voila with a bare canvas page."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import monotonic

import psutil

from garden_widgets.app.server.preparing import READY
from tests.benchmarks.figures import Figure
from tests.benchmarks.stock import stock_voila
from tests.browser.servers import class_server, until
from tests.visitor import Visitor

STUDENTS, ARRIVING_OVER, BETWEEN_MOVES, PLAYING_FOR = 30, 10, (2, 4), 40
ADDRESSES = [
    *("lesson/1", "getaway", "lesson/3", "apple-go", "lesson/6"),
    *("getaway-6plus", "lesson/8", "arboretum", "lesson/9", "lesson/2"),
] * (STUDENTS // 10)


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
    finished = []
    others = [keep_experimenting(extra, finished), poll(teacher, f"{overview}?view=grid", 2)]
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
    return opening, idle, [time for times in moves for time in times], used, len(finished)


async def poll(visitor, address, seconds, place=0):
    """As the teacher's page and every student's do."""
    await asyncio.sleep(seconds * place / STUDENTS)
    while True:
        await visitor.get(address, **{"X-Live": "1"})
        await asyncio.sleep(seconds)


def beside_stock_voila():
    with tempfile.TemporaryDirectory() as folder:
        with stock_voila(Path(folder)) as server:
            served, wait, used = asyncio.run(stock(server))
        with class_server(Path(folder)) as server:
            until(lambda: READY in server.log, seconds=600)
            opening, idle, busy, later, millions = asyncio.run(ours(server))
    slowest, slowest_idle = (1_000 * quantiles(times, n=20)[-1] for times in (busy, idle))
    yield Figure("Class: pages with a board; all", opening[0], STUDENTS, at_least=1)
    yield Figure(f"  median wait, s; stock Voila, which served {served}", opening[1], wait, 0.2)
    yield Figure("  memory once open, MB; stock Voila", opening[2], used, at_most=1)
    yield Figure("  memory after play, MB; stock Voila", later, used, at_most=1)
    yield Figure("  95% of moves, ms; the idle median", slowest, 1_000 * median(idle), at_most=3)
    yield Figure("  95% of moves, ms; 95% of idle ones", slowest, slowest_idle)
    yield f"  {len(busy)} moves were made, while a million trials were run {millions} times."
