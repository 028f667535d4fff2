"""The sampler is kept, sent to a class and pooled."""

import re

import pytest

from garden_engines import coin
from garden_widgets import sampler
from garden_widgets.classroom import register
from garden_widgets.classroom.results import class_pools
from garden_widgets.classroom.visit import Visit
from tests.classroom.teacher import Teacher
from tests.games import SAMPLES
from tests.widgets.driver import Driver


@pytest.fixture
def page(new_page):
    def opened(*devices, who="browser"):
        new_page(who, "sampler")
        return Driver(*devices, opener=sampler)

    return opened


def question(table):
    return table.mode.state.question.text


def test_two_tabs_that_build_different_samplers_lose_neither(page):
    one, other = page(), page()
    one.press("use_example", "socks")
    one.press("run", 100)
    other.press("use_example", "six")
    assert (question(other), other.table.rows) == (question(one), one.table.rows)
    again = page()
    again.press("undo")
    assert "number of rolls" in question(again)


def test_an_edited_notebook_begins_with_its_own_and_undo_has_the_old(page):
    page().press("use_example", "socks")
    edited = page(coin())
    assert question(edited) == "What comes out?"
    edited.press("undo")
    assert question(page(coin())) == "Are they all the same?"


def test_format_1_of_what_is_kept_opens_whole(page):
    text = (SAMPLES / "sampler-kept-1.json").read_text(encoding="utf-8")
    assert Visit("browser").save("experiment", "sampler 1 sampler", text, 0)
    table = page()
    assert [(row["source"], row["count"]) for row in table.table.rows[::2]] == [
        ("Computer", 50),
        ("Your data", 1),
    ]
    table.press("undo")
    assert question(table) == "What is the total?"


def test_alike_samplers_are_pooled_however_they_were_built(page):
    group = register.open_class()
    one, other = (page(who=register.join(group)) for _ in range(2))
    one.press("use_example", "three-coins")
    other.press("use_example", "coin")
    other.press("times", "0 3")
    other.press("question", {"record": "count"})
    for table in one, other:
        table.press("follow", "3")
        table.press("run", 100)
    (pool,) = class_pools(group).values()
    (samples,) = pool.samples
    assert (samples.pooled.trials, samples.measured.theory) == (200, 1 / 8)


@pytest.mark.slow
async def test_the_teachers_mystery_is_sent_and_pooled_but_not_given_away(server):
    teacher = await Teacher(server.url).new_class(server)
    (student,) = await teacher.students(1)
    own = await teacher.open("/sampler")
    for press in ("use_example", "socks"), ("hide_device", 0):
        own.press(*press)
    await teacher.sees("Sampler: Draw from a mystery bag twice")
    await teacher.post(teacher.page, do="send", what="sampler 1 sampler")
    page = await student.open("/sampler")
    assert "Mystery bag" in page.region("play")
    page.press("run", 100)
    await teacher.sees("1 sample of size 100")
    topic = re.search('name="topic" value="(.*?)"', (await teacher.get(teacher.page)).text)[1]
    await teacher.post(teacher.page, do="show-theory", topic=topic)
    assert "× red" not in await teacher.sees("Theory: 40.0%", "/projector") + page.region("play")
