"""A teacher's computer has no compiler, so every pinned package must have a wheel for it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.games import ROOT

INTEL_MAC, ARM_WINDOWS = "x86_64-apple-darwin", "aarch64-pc-windows-msvc"
PLATFORMS = [
    *(INTEL_MAC, "aarch64-apple-darwin"),
    *("x86_64-pc-windows-msvc", ARM_WINDOWS),
    *("x86_64-manylinux_2_28", "aarch64-manylinux_2_28"),
]


def resolve(platform, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml"]
    command += ["--constraint=constraints.txt", "--only-binary=:all:"]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.install
@pytest.mark.on_request
def test_the_pins_resolve_to_wheels():
    """On the oldest and the newest Python, and on the last that has Numba on an Intel Mac."""
    oldest = [(platform, "3.12" if platform == ARM_WINDOWS else "3.11") for platform in PLATFORMS]
    targets = [*oldest, *((platform, "3.14") for platform in PLATFORMS), (INTEL_MAC, "3.13")]
    with ThreadPoolExecutor(len(targets)) as pool:  # They mostly wait for the index.
        results = [*pool.map(resolve, *zip(*targets, strict=True))]
    for target, resolved in zip(targets, results, strict=True):
        assert resolved.returncode == 0, (target, resolved.stderr)
        assert ("numba==" in resolved.stdout) == (target != (INTEL_MAC, "3.14"))
