"""The site's trimmed Python gives the answers and the messages that any other does."""

import ast
import io
import json
import os
import zipfile
from unittest.mock import patch

import pytest

from garden_widgets.app.site import bundle, wasm
from garden_widgets.kit.games import PRESENTERS
from garden_widgets.teaching.practice import SKILLS
from garden_widgets.teaching.practice.quiz import Quiz
from tests.games import ROOT, SAMPLES
from tests.site import every_page, readings, workloads
from tests.site.bundles import call, unpack
from tests.site.cache import CACHE
from tests.widgets.test_real_data import workbook

pytestmark = pytest.mark.install


@pytest.fixture
def staged(built_site, tmp_path, monkeypatch):
    with patch.dict(os.environ, CACHE):
        downloads = bundle.tools.downloads()
    monkeypatch.setattr(bundle.tools, "downloads", lambda: downloads)
    return unpack(built_site, tmp_path)


def test_the_kernels_give_the_native_answers_exactly(staged):
    assert call(staged, workloads, "answers") == workloads.answers()
    for name, (dispatcher, signature) in wasm.declared().items():
        assert tuple(map(wasm.numba_type, signature)) in dispatcher.signatures, name


def test_every_lesson_and_walkthrough_is_gone_through(staged):
    lessons, walkthroughs = call(staged, every_page, "every_page", [*PRESENTERS])
    assert [errors for errors, _ in (*lessons, *walkthroughs)] == [[]] * 19
    assert min(tables for _, tables in lessons) >= 3
    assert min(steps for _, steps in walkthroughs) >= 4


def test_practice_works_and_a_test_has_the_questions_that_it_has_anywhere(staged):
    for skill, (errors, asked) in zip(
        SKILLS, call(staged, every_page, "every_skill", [*SKILLS]), strict=True
    ):
        assert errors == []
        assert asked == [
            f"{q.text} {q.working}" for q in Quiz.of(skill, 4, 1, 9).variant(1).values()
        ]


def test_whatever_the_bundles_own_modules_import_is_there(staged):
    """Late imports too, and NumPy's submodules, which it loads when they are first used."""
    wanted = set()
    for compiled in (staged / "app").glob("garden_*/**/*.pyc"):
        path = compiled.relative_to(staged / "app").with_suffix(".py")
        source = ROOT / path.parts[0].removeprefix("garden_") / path
        wanted.add(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                wanted |= {node.module} if hasattr(node, "module") else {n.name for n in node.names}
    program = f"""
import importlib, numpy
numpy.random.default_rng(0), numpy.unique([1])
for name in {sorted(wanted)!r}:
    try:
        importlib.import_module(name)
    except ImportError as error:
        print(error.name.split(".")[0] if "garden" not in error.name else error.name)
"""
    assert set(bundle.run(staged, program).split()) == {
        *("numba", "scipy", "filelock", "platformdirs", "_typeshed"),  # Each has a way round.
        *("garden_widgets.app.api.jupyter", "garden_widgets.app.api.lesson_page"),
        *("garden_widgets.app.api.table", "garden_widgets.teaching.notebook.ipython_runner"),
    }


def test_good_and_bad_files_are_read_as_elsewhere(staged):
    setup, deep = 'game = "getaway" # café\ntiles = 5', 200_000
    hand_in = (SAMPLES / "lesson-hand-in-2.html").read_text(encoding="utf-8")
    nested = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook([["a"]]))) as old,
        zipfile.ZipFile(nested, "w", 8) as new,
    ):
        for name in old.namelist():
            tags = b"<a>" * deep + b"</a>" * deep + b"<sheetData"
            new.writestr(name, old.read(name).replace(b"<sheetData", tags, 1))
    samples = [
        *(setup.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *(path.read_bytes() for path in SAMPLES.glob("*-1.*") if path.suffix in (".json", ".toml")),
        workbook([["Roll", "Face"], [1, "snail"]]),
        workbook([["a"]])[:500],
        nested.getvalue(),
        *map(
            str.encode, ["", "\0", '{"a":' * 100_000, '{"format":' + "[" * deep + "]" * deep + "}"]
        ),
        *map(str.encode, ["a = " + "[" * deep, "a = " + "{a=" * deep, "tiles = " + "9" * 5_000]),
        hand_in.encode(),
        hand_in.replace('"setup":"', '"setup":"' + "[" * deep).encode(),
        hand_in.replace('"marks":', '"marks":' + "[" * deep).encode(),
    ]
    for number, data in enumerate(samples):
        (staged / f"{number}.file").write_bytes(data)
    there, here = ([f"{top}/{n}.file" for n in range(len(samples))] for top in ("/work", staged))
    assert call(staged, readings, "outcomes", there) == readings.outcomes(here)


def test_the_teachers_notes_guides_and_keys_are_left_out(built_site, staged):
    book = json.loads((ROOT / "notebooks/lessons/03-going-forward.ipynb").read_bytes())
    notes = [cell for cell in book["cells"] if "teacher" in cell["metadata"].get("tags", ())]
    published = json.loads((staged / "app/garden_pages/lesson/3.json").read_bytes())["cells"]
    assert notes
    assert not any(cell["source"] == note["source"] for cell in published for note in notes)
    assert not (built_site / "teacher").exists()
    assert len([*built_site.glob("worksheets/*.html")]) == 15
    licences = (built_site / "licences.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("Mozilla Public", "NumPy Developers", "openpyxl"))


def test_experts_that_would_hold_up_the_page_give_way_but_not_on_the_real_track(staged):
    program = """
from garden_engines.getaway import ENGINE, Getaway
for tiles, cards in (15, "open"), (7, "secret"):
    print(ENGINE.within_reach(Getaway(players=["expert"] * 4, tiles=tiles, cards=cards)).players[0])
"""
    assert bundle.run(staged, program).split() == ["loyal", "expert"]
