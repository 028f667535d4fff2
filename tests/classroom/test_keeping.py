"""What is kept for a page, and pooled from files, with no server."""

import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from garden_engines import BadInput
from garden_widgets import learn, scorer
from garden_widgets.app.cli import main
from garden_widgets.classroom import register
from garden_widgets.classroom.database import database, database_path
from garden_widgets.classroom.export import pools_csv
from garden_widgets.classroom.pool import handed_in_pools
from garden_widgets.classroom.results import class_pools
from garden_widgets.hosts.jupyter.scheduler import CROWD_MARKER
from tests.classroom.pages import old_database, stepped
from tests.games import SAMPLES
from tests.widgets.driver import Driver
from tests.widgets.teaching.student import Student, edited

pytestmark = pytest.mark.usefixtures("own_database")


@pytest.mark.parametrize("name", ["getaway", "getaway-6plus", "apple-go", "arboretum"])
def test_a_game_comes_back_for_its_own_browser_only(new_page, name):
    new_page()
    first = stepped(Driver(name), 5)
    first.press("toggle", "race")
    new_page()
    again = Driver(name)
    assert (again.table.record, again.table.hidden) == (first.table.record, {"race"})
    assert "Your game is back" in again.text("play")
    new_page("a third")
    from_a_file = Driver(first.table.record)
    assert stepped(again, 4).table.record == stepped(from_a_file, 4).table.record
    new_page("another")
    assert Driver(name).controller.runner.session.turns[-1] == 0


def test_a_changed_set_up_a_function_and_a_walkthrough_come_back(new_page):
    def first(view, moves):
        return moves[0]

    new_page()
    Driver().submit(tiles="3")
    stepped(Driver(players=[first, "person"], tiles=2), 2)
    Driver("apple-go", opener=learn).press("learn_at", "4")
    scorer()._handle_custom_msg({"do": "example"}, [])
    new_page()
    assert Driver().table.game.tiles == 3
    with_a_function = Driver(players=[first, "person"], tiles=2).table
    assert (with_a_function.game.players[0], len(with_a_function.record.actions)) == (first, 3)
    assert "step 5 of" in Driver("apple-go", opener=learn).text("story")
    assert "North" in scorer().players
    assert Driver(tiles=4).table.game.tiles == 4


@pytest.mark.parametrize(
    ("setting", "cause"), [("query_only = ON", "is read-only"), ("max_page_count = 1", "is full")]
)
def test_a_game_goes_on_if_it_cannot_be_kept_and_is_kept_once_it_can(new_page, setting, cause):
    new_page("x" * 5_000)
    table = Driver()
    database().execute("DELETE FROM kept")
    database().execute("VACUUM")
    database().execute(f"PRAGMA {setting}")
    table.press("chance")
    assert "Your game is not being kept" in table.text("play")
    assert cause in table.text("play")
    assert table.moves
    table.press("save_game")
    assert table.downloads
    new_page("x" * 5_000)
    assert Driver().table.record == table.table.record


@pytest.mark.parametrize("earlier", [True, False])
def test_a_folder_that_cannot_share_memory_does_without_a_write_ahead_log(new_page, earlier):
    database_path().parent.mkdir()
    if earlier:
        with closing(sqlite3.connect(database_path())) as made:
            made.execute("PRAGMA journal_mode = WAL")
            made.executescript((SAMPLES / "class-database-1.sql").read_text(encoding="utf-8"))
    Path(f"{database_path()}-shm").symlink_to("nowhere/at/all")
    register.open_class("Network")
    assert len(register.classes()) == 1 + earlier
    assert database().execute("PRAGMA journal_mode").fetchone() == ("delete",)


def test_a_teachers_seed_still_gives_each_student_their_own_dice(new_page):
    group, seeds = register.open_class(), set()
    for student in register.join(group), register.join(group):
        new_page(student)
        table = Driver(seed=1)
        table.press("experiment")
        work = Student(edited(3, ("yellow=yellow", "yellow=yellow, seed=1"))).session.work
        seeds |= {
            table.table.record.seed,
            table.mode.experiment.seed,
            work.seed,
        }
    assert len(seeds) == 6


def test_in_a_crowd_the_odds_sharpen_only_so_far(monkeypatch, tmp_path):
    monkeypatch.setenv(CROWD_MARKER, str(tmp_path))
    table = Driver("apple-go")
    table.controller.refiner.work()
    assert table.controller.view_model().odds().games == 4_000


def test_the_first_database_still_opens(new_page):
    group, student = old_database("class-database-1.sql")
    pools = class_pools(group).values()
    assert (
        pools_csv(pools).splitlines()
        == (SAMPLES / "class-1.csv").read_text(encoding="utf-8").splitlines()
    )
    new_page(student)
    assert len(Driver().table.record.actions) == 6
    new_page(student, "lesson/3")
    assert Student(3).session.work.answer("either").right


@pytest.mark.parametrize(
    ("text", "cause"), [("PRAGMA user_version = 99", "newer"), (None, "cannot be opened")]
)
def test_a_newer_or_damaged_database_is_refused_and_left_alone(text, cause):
    database_path().parent.mkdir()
    if text:
        with closing(sqlite3.connect(database_path())) as made:
            made.execute(text)
    else:
        database_path().write_text("Not a database at all.")
    before = database_path().read_bytes()
    with pytest.raises(BadInput, match=cause):
        register.classes()
    assert database_path().read_bytes() == before


def handed_in(name, prediction, lesson=3):
    student = Student(lesson).predict(prediction)
    student.press("name", {"text": name})
    return student


def test_files_are_pooled_once_each_and_a_bad_one_is_named(tmp_path):
    twice, other = handed_in("North", "1/2"), handed_in("North", "1/4")
    early = twice.download()[1]
    twice.answer("either", "1/2")
    texts = {
        "b.html": twice.download()[1],
        "a.html": early,
        "c.html": other.download()[1],
        "essay.html": "Hello",
    }
    texts["d.html"] = handed_in("=SUM(A1)", "1/4", 6).download()[1]
    texts["e.html"] = early.replace('\\"red\\"', '\\"number\\"')
    (three, six), remarks = handed_in_pools((name, text.encode()) for name, text in texts.items())
    assert [*three.works] == ["North", "North (2)"]
    assert (three.mistakes("either"), len(six.works)) == ({"added-without-the-overlap": 1}, 1)
    assert [remark.split(":")[0] for remark in remarks] == ["a.html", "essay.html", "e.html"]

    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    result = CliRunner().invoke(main, ["pool", str(tmp_path), "--csv", str(tmp_path / "all.csv")])
    assert "Lesson 3: Can my Turtle go forward? (2 students)" in result.output
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        assert {row["student"] for row in csv.DictReader(file)} == {
            "North",
            "North (2)",
            "'=SUM(A1)",
        }


def test_two_runs_with_one_seed_count_once():
    seeded, files = edited(3, ("yellow=yellow", "yellow=yellow, seed=1")), []
    for name, trials in ("short", "100"), ("long", "1000"):
        student = Student(seeded).predict()
        student.go("Simulate")
        student.table.press("run", trials)
        files.append((name, student.download()[1].encode()))
    (samples,) = handed_in_pools(files)[0][0].samples
    assert (len(samples.each), samples.pooled.trials) == (2, 1_000)
