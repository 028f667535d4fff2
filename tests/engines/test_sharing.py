"""Processes that want the same table or the same compiled code make it once."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

WANTING = """
import sys, time
import numpy as np
from garden_engines.odds.compiling import kernel
from garden_engines.odds.store import stored

@kernel
def double(x):
    return 2 * x

@kernel
def twice(x):
    return double(double(x))

def make():
    print("solved")
    time.sleep(0.5)
    return {"values": np.ones(2)}

print(flush=True)
sys.stdin.readline()
assert stored("key", make)["values"].sum() == 2
assert twice(1) == 4
print("compiled" if twice.stats.cache_misses else "loaded")
"""


def test_three_at_once_solve_once_and_compile_once(tmp_path):
    script = tmp_path / "wanting.py"
    script.write_text(WANTING)
    env = {**os.environ, "GARDEN_ODDS_CACHE": str(tmp_path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, script], env=env, **pipes) for _ in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    said = " ".join(process.communicate()[0] for process in processes).split()
    assert sorted(said) == ["compiled", "loaded", "loaded", "solved"]
