"""Kernels keep to their own memory, run uncompiled, and outlive any trouble with their cache."""

import ast
import importlib
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

import garden_engines
from garden_engines import Arboretum, Getaway, Getaway6Plus, simulate, win_chances
from garden_engines.arboretum.fast import search
from tests.games import ROOT, SETUPS, playout

pytestmark = pytest.mark.slow

ENGINES = Path(garden_engines.__file__).parent
KERNEL_FILES = sorted(ENGINES.rglob("*kernel.py")) + sorted(ENGINES.rglob("kernels.py"))


def module_of(path):
    return ".".join(path.relative_to(ENGINES.parent).with_suffix("").parts)


def elsewhere(function, before="", **environment):
    program = f"{before}\nfrom {__name__} import *\nprint({function.__name__}())"
    return subprocess.check_output(
        [sys.executable, "-c", program], text=True, cwd=ROOT, env=os.environ | environment
    ).rstrip("\n")


def work_for_every_kernel():
    games = [*SETUPS.values(), Getaway6Plus(players=["expert", "random"])]
    return repr(
        [
            simulate(Arboretum(players=["greedy", "expert"]), 6, 1).chances,
            *(simulate(game, count, 1).chances for game in games for count in (1, 300)),
            win_chances(Getaway(players=["expert", "expert"], tiles=2)).chances,
            win_chances(SETUPS["apple-go-put-back"]).chances,
        ]
    )


@pytest.mark.skipif(sys.platform != "linux", reason="These are glibc's settings.")
def test_no_kernel_reads_memory_that_is_freed_or_unset(tmp_path):
    spoilt = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0", "MALLOC_PERTURB_": "165"}
    expected = work_for_every_kernel()
    assert elsewhere(work_for_every_kernel, GARDEN_ODDS_CACHE=str(tmp_path), **spoilt) == expected


def an_experts_last_choices():
    record = playout(Arboretum(players=["greedy", "greedy"]), 1)
    states = [state for state in record.states() if state.phase in ("draw", "plant", "discard")]
    views = [record.game.view(state, state.to_move) for state in states[-4:]]
    with patch.object(search, "_MOST_GAMES", 2):
        return repr([search.expert_choice.__wrapped__(view) for view in views])


def test_arboretums_expert_chooses_alike_without_numba():
    without = "import sys; sys.modules['numba'] = None"
    assert elsewhere(an_experts_last_choices, without) == an_experts_last_choices()


@pytest.mark.parametrize("game", ["arboretum", "getaway_6plus"])
def test_no_field_is_hidden_by_an_attribute_of_numpys(game):
    layout = vars(importlib.import_module(f"garden_engines.{game}.fast.layout")).values()
    fields = {name for each in layout if isinstance(each, np.dtype) for name in each.names}
    assert fields
    assert not fields & {*dir(np.record), *dir(np.recarray)}


@pytest.mark.parametrize("path", KERNEL_FILES, ids=module_of)
def test_the_cache_watches_every_file_that_a_kernel_draws_on(path):
    from garden_engines.odds import kernel_cache  # It needs Numba, which another test hides.

    imports = (n.module for n in ast.parse(path.read_text()).body if isinstance(n, ast.ImportFrom))
    own = ".".join(module_of(path).split(".")[:2]) + "."
    outside = {name for name in imports if name.startswith("garden_") and not name.startswith(own)}
    watched = {module_of(ENGINES / name) for name in kernel_cache._SHARED}
    assert outside <= watched | {
        "garden_engines.values",
        "garden_engines.odds.signatures",
    }  # Types.


class TestCache:
    @pytest.fixture(autouse=True)
    def _a_game(self, tmp_path):
        self.folder = tmp_path / "game" / "fast"
        self.folder.mkdir(parents=True)
        self.write("inner", "@kernel\ndef inner(x): return 2 * x")
        self.write("outer", "from inner import inner\n@kernel\ndef outer(x): return inner(x) + 1")

    def write(self, name, code):
        header = "from garden_engines.odds.compiling import kernel\n"
        (self.folder / f"{name}.py").write_text(header + code)

    def run(self, before=""):
        program = (
            f"{before}\nfrom outer import outer\n"
            "print(outer(3), 'compiled' if outer.stats.cache_misses else 'loaded')"
        )
        command = [sys.executable, "-B", "-c", program]
        return subprocess.check_output(command, text=True, cwd=self.folder).strip()

    def test_damaged_and_stale_files_are_replaced(self):
        assert self.run() == "7 compiled"
        emptied, altered = self.folder.rglob("*.nbc")
        emptied.write_bytes(b"")
        data = bytearray(altered.read_bytes())
        data[len(data) // 2] ^= 1
        altered.write_bytes(data)
        assert [self.run(), self.run()] == ["7 compiled", "7 loaded"]
        self.write("inner", "@kernel\ndef inner(x): return 3 * x")
        assert self.run() == "10 compiled"

    @pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size.")
    def test_a_full_disk_keeps_nothing(self):
        full = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (100, 100))"
        assert [self.run(full), self.run()] == ["7 compiled", "7 compiled"]

    def test_no_folder_need_be_writable(self, monkeypatch):
        blocked = self.folder / "__pycache__"
        blocked.write_text("A file, which stops even an administrator from making the folder.")
        for name in "HOME", "XDG_CACHE_HOME", "GARDEN_ODDS_CACHE":
            monkeypatch.setenv(name, str(blocked))
        assert self.run() == "7 compiled"
